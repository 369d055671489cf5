#pragma once

#include <gtest/gtest.h>

#include <string>
#include <vector>

#include "engine/core/text.hpp"
#include "harness/tests/engine_runs.hpp"

namespace legwork::harness {

/// A repository whose build writes a script that starts the planted engine.
class History : public testing::Test {
protected:
    History() {
        git({"init", "--quiet"});
        // The king has three moves, and the pawn promotes in four ways.
        suite = outside.write("suite.yaml", one_case("chess", "k7/4P3/8/8/8/8/8/7K w", "[7]"));
    }

    /// Runs git in that folder, or else in the checkout.
    std::string git(std::vector<std::string> arguments, const std::string& folder = "") {
        arguments.insert(arguments.begin(),
                         {"git", "-c", "user.name=test", "-c", "user.email=test@example.org", "-c",
                          "protocol.file.allow=always"});
        const Outcome done = run_legwork(
            arguments,
            {.program = "/usr/bin/env", .folder = folder.empty() ? checkout.path() : folder});
        EXPECT_EQ(done.status, 0) << done.err;
        return std::string(trimmed(done.out));
    }

    std::string commit_build(const std::string& script) {
        checkout.write("build.sh", script + "\n# " + std::to_string(++commits_) + '\n');
        git({"add", "build.sh"});
        git({"commit", "--quiet", "-m", "change " + std::to_string(commits_)});
        return git({"rev-parse", "HEAD"});
    }

    std::string commit_engine(const std::string& command) {
        return commit_build("cat >engine <<'END'\n#!/bin/sh\nexec " + command +
                            "\nEND\nchmod +x engine");
    }

    std::string commit(const std::string& fault) { return commit_engine(planted(fault)); }

    Outcome bisect(const std::string& good, std::vector<std::string> more = {},
                   const std::vector<std::string>& environment = {}) {
        more.insert(more.begin(), {"bisect", "--good", good, "--bad", "HEAD", "--build",
                                   "sh build.sh", "--engine", "./engine", suite});
        return run_legwork(more, {.environment = environment, .folder = checkout.path()});
    }

    TemporaryFolder checkout;
    TemporaryFolder outside;
    std::string suite;

private:
    int commits_ = 0;
};

}  // namespace legwork::harness
