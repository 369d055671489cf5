// `compare --base` and `bisect` build each version apart, whatever kind of clone they run in.

#include <gmock/gmock.h>

#include <csignal>
#include <filesystem>
#include <map>

#include "harness/tests/history_fixture.hpp"
#include "variants/text_file.hpp"

namespace legwork::harness {
namespace {

/// The build writes an engine with the fault that the file `parts/fault` names.
class ScratchBuilds : public History {
protected:
    ScratchBuilds() {
        checkout.write("Makefile",
                       "engine: parts/fault\n\tprintf '#!/bin/sh\\nexec %s %s uci"
                       "\\n' \"" +
                           as_word(PLANTED_ENGINE) +
                           "\" $$(cat $(PWD)/parts/fault) >$@\n\tchmod +x $@\n");
        git({"config", "uploadpack.allowFilter", "true"});
        // With a complete engine file, no run has to learn the engine's dialect.
        checkout.write("engine.yaml", R"(command: ./engine
protocol: uci
position: position fen {fen}[ moves {moves}]
perft: {send: "go perft {depth}", total: "Nodes searched: {count} ...", move: "{move}: {count}"}
takes_moves: true
show: false
)");
        git({"add", "Makefile", "engine.yaml"});
    }

    void write_fault(const std::string& fault, const TemporaryFolder& in,
                     const std::string& name = "parts/fault") {
        std::filesystem::create_directories(std::filesystem::path(in.path(name)).parent_path());
        in.write(name, fault + '\n');
    }

    std::string commit_all(const std::string& folder = "") {
        git({"add", "--all"}, folder);
        git({"commit", "--quiet", "--allow-empty", "-m", "change"}, folder);
        return git({"rev-parse", "HEAD"}, folder);
    }

    /// Three commits, of which the second breaks the engine. The first is tagged `base`.
    std::string commit_history() {
        write_fault("none", checkout);
        commit_all();
        git({"tag", "base"});
        write_fault("lost-promotion", checkout);
        std::string guilty = commit_all();
        commit_all();
        return guilty;
    }

    std::string clone(std::vector<std::string> flags) {
        flags.insert(flags.begin(),
                     {"clone", "--quiet", "file://" + checkout.path(), clones.path("c")});
        git(flags);
        return clones.path("c");
    }

    /// Everything but git's stores of objects, which a fetch on demand adds to.
    static std::map<std::string, std::string> contents(const std::string& folder) {
        std::map<std::string, std::string> files;
        for (const auto& entry : std::filesystem::recursive_directory_iterator(folder)) {
            const std::string path = entry.path();
            if (entry.is_regular_file() && path.find("/objects/") == std::string::npos)
                files[path] = read_bytes(path);
        }
        return files;
    }

    Outcome compare(const std::string& folder, const std::string& engine = "engine.yaml",
                    const std::string& build = "make") {
        const auto before = contents(folder);
        Outcome done = run_legwork({"compare", "--base", "base", "--build", build, "--engine",
                                    engine, "--repeats", "0", suite},
                                   launch_in(folder));
        EXPECT_EQ(contents(folder), before);
        return done;
    }

    [[nodiscard]] Launch launch_in(const std::string& folder) const {
        return {
            .environment = {"PWD=" + folder, "TMPDIR=" + temporary.path(), "GIT_CONFIG_COUNT=1",
                            "GIT_CONFIG_KEY_0=protocol.file.allow", "GIT_CONFIG_VALUE_0=always"},
            .folder = folder};
    }

    static void expect_broken(const Outcome& done) {
        EXPECT_EQ(done.status, 1) << done.err;
        EXPECT_THAT(done.out, testing::HasSubstr("The new engine omits e7e8n"));
    }

    void expect_bisected(const std::string& folder, const std::string& guilty) {
        const Outcome done = run_legwork({"bisect", "--good", "base", "--bad", "HEAD", "--build",
                                          "make", "--engine", "engine.yaml", suite},
                                         launch_in(folder));
        EXPECT_THAT(done.out, testing::HasSubstr("is\n  " + guilty)) << done.err;
    }

    void make_in_checkout() {
        ASSERT_EQ(
            run_legwork({"-c", "make"}, {.program = "/bin/sh", .folder = checkout.path()}).status,
            0);
    }

    TemporaryFolder clones;
    TemporaryFolder temporary;
};

TEST_F(ScratchBuilds, NewSideHasUncommittedChangesAndNoStaleProgram) {
    write_fault("none", checkout);
    commit_all();
    git({"tag", "base"});
    make_in_checkout();
    EXPECT_EQ(compare(checkout.path()).status, 0);
    write_fault("lost-promotion", checkout);
    expect_broken(compare(checkout.path()));
    expect_broken(compare(checkout.path(), "./engine", "sh -c 'test -e engine || make'"));
    git({"rm", "--quiet", "--cached", "parts/fault"});
    expect_broken(compare(checkout.path()));
    std::filesystem::remove(checkout.path("parts/fault"));
    EXPECT_THAT(compare(checkout.path()).err, testing::HasSubstr("cannot build the copy"));
}

TEST_F(ScratchBuilds, AbsolutePathsOfTheCheckoutMeanEachSidesOwn) {
    commit_history();
    make_in_checkout();
    expect_broken(compare(checkout.path(), checkout.path("engine")));
    expect_broken(
        compare(checkout.path(), "sh " + checkout.path("engine"), "make -C " + checkout.path()));
}

TEST_F(ScratchBuilds, EngineFromElsewhereIsRefused) {
    commit_history();
    make_in_checkout();
    const std::string wrapper =
        outside.write("wrapper", "#!/bin/sh\nexec " + checkout.path("engine"));
    std::filesystem::permissions(wrapper, std::filesystem::perms::owner_all);
    for (const Outcome& done :
         {compare(checkout.path(), planted("lost-promotion")), compare(checkout.path(), wrapper),
          compare(checkout.path(), outside.path("installed") + " Makefile",
                  "sh -c 'make && cp engine " + outside.path("installed") + "'")}) {
        EXPECT_EQ(done.status, 2);
        EXPECT_THAT(done.err, testing::HasSubstr("every version would run the same program"));
    }
    // This one names no file of the worktree, and yet runs its engine.
    expect_broken(compare(checkout.path(), "sh -c 'exec ./engine'"));
}

TEST_F(ScratchBuilds, ShallowCloneServesAsFarAsItReaches) {
    write_fault("none", checkout);
    commit_all();
    const std::string guilty = commit_history();
    const std::string folder = clone({"--depth=1"});
    EXPECT_THAT(compare(folder).err, testing::HasSubstr("it is a shallow clone"));
    git({"fetch", "--quiet", "--depth=1", "origin", "tag", "base"}, folder);
    expect_broken(compare(folder));
    git({"fetch", "--quiet", "--depth=3"}, folder);
    expect_bisected(folder, guilty);
}

TEST_F(ScratchBuilds, PartialCloneFetchesWhatItLacks) {
    const std::string guilty = commit_history();
    const std::string folder = clone({"--filter=tree:0"});
    expect_broken(compare(folder));
    expect_bisected(folder, guilty);
}

TEST_F(ScratchBuilds, LargeFilesAreFetchedFromTheirServer) {
    git({"lfs", "install", "--local"});
    git({"lfs", "track", "parts/fault"});
    commit_history();
    const std::string folder = clone({});
    git({"lfs", "install", "--local"}, folder);
    git({"lfs", "pull"}, folder);
    expect_broken(compare(folder));
}

TEST_F(ScratchBuilds, SubmodulesAreAtTheirCommits) {
    git({"init", "--quiet"}, outside.path());
    write_fault("none", outside, "fault");
    commit_all(outside.path());
    git({"submodule", "--quiet", "add",
         "../" + std::filesystem::path(outside.path()).filename().string(), "parts"});
    commit_all();
    git({"tag", "base"});
    write_fault("lost-promotion", outside, "fault");
    commit_all(outside.path());

    write_fault("lost-promotion", checkout);
    expect_broken(compare(checkout.path()));

    git({"submodule", "--quiet", "update", "--remote", "--force"});
    const std::string guilty = commit_all();
    commit_all();
    const std::string folder = clone({});
    expect_broken(compare(folder));
    expect_bisected(folder, guilty);
    git({"submodule", "--quiet", "update", "--init", "--depth=1"}, folder);
    git({"config", "submodule.recurse", "true"}, folder);
    expect_broken(compare(folder));
}

TEST_F(ScratchBuilds, LinkInTheCheckoutLeadsToNoRemoval) {
    commit_history();
    std::filesystem::rename(checkout.path("parts"), outside.path("parts"));
    std::filesystem::create_directory_symlink(outside.path("parts"), checkout.path("parts"));
    expect_broken(compare(checkout.path()));
    EXPECT_EQ(outside.read("parts/fault"), "lost-promotion\n");
}

TEST_F(ScratchBuilds, LaterRunRemovesTheFolderOfAKilledOneOnly) {
    commit_history();
    const auto folders = [&] {
        return std::distance(std::filesystem::directory_iterator(temporary.path()), {});
    };
    RunningProgram waiting(
        {"compare", "--base", "base", "--build", "sleep 600", "--engine", "./engine", suite},
        launch_in(checkout.path()));
    ASSERT_TRUE(waiting.wait_for_output("building"));
    expect_broken(compare(checkout.path()));
    EXPECT_EQ(folders(), 1);
    waiting.send_signal(SIGKILL);
    EXPECT_EQ(waiting.wait().status, 128 + SIGKILL);
    expect_broken(compare(checkout.path()));
    EXPECT_EQ(folders(), 0);
}

}  // namespace
}  // namespace legwork::harness
