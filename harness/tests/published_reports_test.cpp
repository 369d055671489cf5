#include <gmock/gmock.h>

#include <filesystem>
#include <string>
#include <vector>

#include "harness/engines/process/command_words.hpp"
#include "harness/system/files.hpp"
#include "harness/tests/program.hpp"

namespace legwork::harness {
namespace {

using testing::HasSubstr;
using testing::Not;

class PublishedReports : public testing::Test {
protected:
    void SetUp() override {
        std::filesystem::create_directory(home);
        std::filesystem::create_symlink(PLANTED_ENGINE, home + "/engine");
        folder.write("ada_&_co/wrong.yaml", "variant: chess\ncases:\n- perft: [21]\n");
    }

    [[nodiscard]] Outcome run_at_home(const std::vector<std::string>& arguments) const {
        return run_legwork(arguments, {.environment = {"HOME=" + home}, .folder = folder.path()});
    }

    void expect_no_home_in(const std::string& report) const {
        const std::string text = folder.read(report);
        EXPECT_THAT(text, Not(HasSubstr(folder.path()))) << report;
        EXPECT_THAT(text, Not(HasSubstr("\"host"))) << report;
    }

    TemporaryFolder folder;
    const std::string home = folder.path("ada_&_co");
    const std::string engine = command_text({home + "/engine", "none", "uci", "game=chess"});
};

TEST_F(PublishedReports, ShowNoHomeFolderAndTheRepeatCommandStillWorks) {
    const std::vector<std::string> formats{"json", "junit", "markdown", "html", "benchmark-json"};
    std::vector<std::string> command{"run", home + "/wrong.yaml", "--engine", engine};
    for (const std::string& format : formats)
        command.insert(command.end(), {"--" + format, format});
    ASSERT_EQ(run_at_home(command).status, 1);
    for (const std::string& format : formats) expect_no_home_in(format);

    const std::string repeat = read_result_file(folder.path("json")).cases.at(0).command;
    const std::string script = "legwork() { \"$LEGWORK\" \"$@\"; }; " + repeat;
    const Outcome repeated =
        run_legwork({"-c", script},
                    {.program = "sh", .environment = {"HOME=" + home, "LEGWORK=" LEGWORK_PROGRAM}});
    EXPECT_EQ(repeated.status, 1) << repeat << repeated.err;
}

TEST_F(PublishedReports, ShowNoHomeFolderThatAStoredResultHas) {
    ASSERT_EQ(run_legwork({"run", home + "/wrong.yaml", "--engine", engine, "--json", "old"},
                          {.environment = {"HOME=/"}, .folder = folder.path()})
                  .status,
              1);
    ASSERT_THAT(folder.read("old"), HasSubstr(home));
    EXPECT_EQ(run_at_home({"report", "old", "--json", "converted"}).status, 1);
    expect_no_home_in("converted");
    EXPECT_NE(run_at_home({"compare", "old", "old", "--json", "compared"}).out, "");
    expect_no_home_in("compared");
}

}  // namespace
}  // namespace legwork::harness
