#include "harness/commands/repeat_command.hpp"

#include "analysis/diagnosis/fresh_start.hpp"
#include "analysis/suite/suite_writer.hpp"
#include "engine/core/text.hpp"
#include "harness/engines/process/command_words.hpp"

namespace legwork::harness {
namespace {

constexpr std::size_t longest_case_in_a_command = 600;

std::vector<std::string> command_that_runs(const Case& test) {
    // `perft` sends neither a FEN as it is written, nor earlier positions.
    if (test.verbatim || !test.preceded_by.empty() || test.perft.empty()) {
        Setting tree = case_tree(test);
        for (const char* key : {"name", "source"}) tree.erase(key);
        return {"legwork", "run", "--inline", yaml_flow(tree)};
    }
    std::vector<std::string> command{"legwork",    "perft", "--variant",
                                     test.variant, "--fen", test.fen};
    if (!test.after.empty()) command.insert(command.end(), {"--moves", joined(test.after, " ")});
    command.insert(command.end(), {"--depth", std::to_string(test.perft.back().depth)});
    if (test.chess960) command.emplace_back("--chess960");
    return command;
}

}  // namespace

std::string repeat_command(const Case& test, const std::vector<std::string>& flags) {
    std::vector<std::string> command = command_that_runs(test);
    if (joined(command, " ").size() > longest_case_in_a_command) return "";
    command.insert(command.end(), flags.begin(), flags.end());
    return shell_command(command);
}

void add_repeat_commands(std::vector<reports::Finding>& findings,
                         const std::vector<std::string>& flags) {
    for (reports::Finding& finding : findings) {
        if (const std::optional<Case> test = case_in(finding))
            finding.command = repeat_command(*test, flags);
    }
}

std::vector<std::string> repeat_flags(const std::vector<std::string>& definition_files,
                                      const std::vector<std::string>& engine_flags) {
    std::vector<std::string> flags;
    for (const std::string& file : definition_files) flags.insert(flags.end(), {"--load", file});
    flags.insert(flags.end(), engine_flags.begin(), engine_flags.end());
    return flags;
}

}  // namespace legwork::harness
