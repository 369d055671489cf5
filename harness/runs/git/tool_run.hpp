#pragma once

#include <map>
#include <string>
#include <vector>

#include "harness/engines/process/conversation.hpp"

namespace legwork::harness {

/// What git or a build is given besides its arguments.
struct ToolInput {
    std::string text;                              // its standard input
    std::map<std::string, std::string> variables;  // unset afterwards, whatever they were before
};

/// What came of running git or a build.
struct ToolRun {
    std::string output;   // its end, if there was much
    std::string errors;   // likewise
    std::string trouble;  // such as "exited with status 2"; empty if it succeeded
};

/// Runs a command in `folder`. Throws Interrupted after a stop request.
[[nodiscard]] ToolRun run_tool(std::vector<std::string> command, const std::string& folder,
                               Seconds patience, const ToolInput& input = {});

}  // namespace legwork::harness
