#pragma once

#include <gtest/gtest.h>

#include <string>
#include <vector>

#include "harness/tests/program.hpp"
#include "reports/record/result.hpp"

namespace legwork::harness {

/// The command for the test engine with this fault; planted/main.cpp lists the protocols.
[[nodiscard]] std::string planted(const std::string& fault, const std::string& protocol = "uci");

/// The same, with some of the settings that planted/main.cpp lists.
[[nodiscard]] std::string planted_with(const std::string& fault, const std::string& protocol,
                                       const std::vector<std::string>& dialect);

struct EngineRun {
    Outcome outcome;
    reports::RunResult result;

    /// Those of one case, each as its kind and move: "missing e5d6".
    [[nodiscard]] std::vector<std::string> faults(std::size_t case_index = 0) const;
    [[nodiscard]] const reports::Finding& last_finding(std::size_t case_index = 0) const {
        const std::vector<reports::Finding>& findings = result.cases.at(case_index).findings;
        return findings.at(findings.size() - 1);
    }
};

/// For tests that run the real program with an engine.
class EngineTest : public testing::Test {
protected:
    /// Runs a command that takes `--json`, and reads the result back.
    EngineRun with_result(std::vector<std::string> arguments);
    /// `legwork run` on a suite with this text.
    EngineRun run(const std::string& engine, const std::string& suite,
                  const std::vector<std::string>& flags = {});
    /// Writes an executable shell script, and returns the command for it.
    std::string script(const std::string& name, const std::string& body);

    TemporaryFolder folder;
};

/// A suite of one case. `more` is further keys, each after a comma.
[[nodiscard]] std::string one_case(const std::string& variant, const std::string& fen,
                                   const std::string& perft, const std::string& more = "");

/// The path, quoted as one word of an engine command.
[[nodiscard]] std::string as_word(const std::string& path);

}  // namespace legwork::harness
