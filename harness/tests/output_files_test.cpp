#include <fcntl.h>
#include <gmock/gmock.h>
#include <sys/file.h>
#include <unistd.h>

#include <filesystem>
#include <string>
#include <vector>

#include "harness/tests/engine_runs.hpp"
#include "harness/tests/program.hpp"
#include "variants/text_file.hpp"

namespace legwork::harness {
namespace {

using testing::HasSubstr;
using testing::StartsWith;

class ExistingOutput : public testing::Test {
protected:
    using Words = std::vector<std::string>;

    [[nodiscard]] Outcome write_to(Words command, const std::string& name) const {
        command.push_back(name);
        return run_legwork(command, {.folder = folder.path()});
    }

    void expect_kept(const Words& command, const std::string& name, const std::string& text) const {
        SCOPED_TRACE(command.front() + " " + command.back() + " over " + text.substr(0, 60));
        folder.write(name, text);
        const Outcome outcome = write_to(command, name);
        EXPECT_EQ(outcome.status, 2);
        EXPECT_THAT(outcome.err, HasSubstr("--force"));
        EXPECT_EQ(outcome.out, "") << "the check must come before the work";
        EXPECT_EQ(folder.read(name), text);
    }

    TemporaryFolder folder;
    const std::string suite_text = "cases:\n- perft: [20]\n";
    const std::string suite = folder.write("suite.yaml", suite_text);
    const std::string engine = planted("none", "uci") + " game=chess";
};

TEST_F(ExistingOutput, AReportReplacesOnlyItsOwnKind) {
    ASSERT_EQ(write_to({"run", suite, "--json"}, "result.json").status, 0);
    const std::vector<Words> commands{{"run", suite, "--json"},
                                      {"run", suite, "--junit"},
                                      {"run", suite, "--markdown"},
                                      {"run", suite, "--html"},
                                      {"report", "result.json", "--benchmark-json"},
                                      {"compare", "result.json", "result.json", "--json"},
                                      {"compare", "result.json", "result.json", "--markdown"}};
    for (const Words& command : commands) {
        folder.write("own", "");
        ASSERT_EQ(write_to(command, "own").status, 0) << command.back();
        EXPECT_EQ(write_to(command, "own").status, 0) << command.back();
        for (const Words& other : commands) {
            if (other != command) expect_kept(other, "other", folder.read("own"));
        }
    }
}

TEST_F(ExistingOutput, PeoplesFilesAreKept) {
    expect_kept({"run", suite, "--json"}, "a.yaml", suite_text);
    expect_kept({"run", suite, "--json"}, "a.json", R"({"format": 1, "cases": []})");
    expect_kept({"run", suite, "--json"}, "engine", std::string("\177ELF\0\1", 6));
    expect_kept({"bench", suite, "--benchmark-json"}, "b.json",
                R"({"context": {"num_cpus": 1}, "benchmarks": []})");
    expect_kept({"run", suite, "--markdown"}, "README.md", "## Using legwork: notes\n");
    expect_kept({"run", suite, "--html"}, "index.html",
                "<!DOCTYPE html>\n<title>legwork: my notes</title>\n");
    expect_kept({"run", suite, "--junit"}, "unit.xml",
                "<?xml version=\"1.0\"?>\n<testsuites name=\"AllTests\"/>\n");
    expect_kept({"probe", "--engine", engine, "--output"}, "a.yaml", suite_text);
    expect_kept({"hunt", "--engine", engine, "--output"}, "a.yaml", suite_text);
}

TEST_F(ExistingOutput, ForceReplacesAnythingButAnInput) {
    folder.write("notes", "mine");
    EXPECT_EQ(write_to({"run", suite, "--force", "--json"}, "notes").status, 0);
    EXPECT_THAT(folder.read("notes"), StartsWith("{"));
    EXPECT_EQ(write_to({"run", suite, "--force", "--json"}, suite).status, 2);
    EXPECT_EQ(folder.read("suite.yaml"), suite_text);
}

TEST_F(ExistingOutput, AResultOfAnEarlierReleaseAndAStreamAreWrittenTo) {
    folder.write("old", read_bytes(source_path("reports/tests/samples/result-format-1.json")));
    EXPECT_EQ(write_to({"run", suite, "--json"}, "old").status, 0);
    EXPECT_THAT(write_to({"run", suite, "--json"}, "/dev/stdout").out, HasSubstr("\"machine\""));
}

TEST_F(ExistingOutput, AnEngineFileIsReplacedUntilItIsEdited) {
    const Words probe{"probe", "--engine", engine, "--variant", "chess", "--output"};
    ASSERT_EQ(write_to(probe, "engine.yaml").status, 0);
    EXPECT_EQ(write_to(probe, "engine.yaml").status, 0);
    const std::string saved = folder.read("engine.yaml");
    expect_kept(probe, "engine.yaml", saved + "timeout: 5\n");
    expect_kept(probe, "engine.yaml", "timeout: 5\n" + saved);
}

TEST_F(ExistingOutput, TemporaryFilesOfKilledRunsAreRemovedAndThoseInUseStay) {
    const std::string abandoned = folder.write(".legwork-1-0.tmp", "cases:");
    const std::string in_use = folder.write(".legwork-2-0.tmp", "cases:");
    const std::string foreign = folder.write(".legwork-my-notes.tmp", "mine");
    const int writer = open(in_use.c_str(), O_WRONLY | O_CLOEXEC);
    ASSERT_EQ(flock(writer, LOCK_EX), 0);
    EXPECT_EQ(write_to({"add", "--depth", "1"}, "new.yaml").status, 0);
    close(writer);
    EXPECT_FALSE(std::filesystem::exists(abandoned));
    EXPECT_TRUE(std::filesystem::exists(in_use));
    EXPECT_TRUE(std::filesystem::exists(foreign));
}

}  // namespace
}  // namespace legwork::harness
