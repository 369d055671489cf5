#pragma once

#include <memory>
#include <string>
#include <vector>

#include "harness/commands/cli/options.hpp"

namespace legwork::harness {

enum class ExitStatus : int {
    ok = 0,
    finding = 1,    // a mismatch, a duplicate, an engine's failure, a slowdown, an unfinished run
    bad_input = 2,  // also bad usage, and a run that checked nothing or could not decide
    // These two are for `git bisect run`.
    untestable = 125,
    stop_bisecting = 128,
};

struct Example {
    std::string purpose;  // "Count five plies from the start"
    std::string command;  // "legwork perft --variant V --depth 5"
};

struct CommandHelp {
    std::string name;
    std::string summary;  // one line
    std::string details;  // an optional paragraph
    std::vector<Example> examples;
};

/// A subcommand. All commands are made at start-up, so constructors and `declare` must be cheap.
class Command {
public:
    virtual ~Command() = default;

    [[nodiscard]] virtual CommandHelp help() const = 0;
    /// Binds options to members, which are filled in before `run`.
    virtual void declare(Options& options) = 0;
    /// An InputError that escapes is printed, and gives ExitStatus::bad_input. Interrupted gives a
    /// note, and ExitStatus::finding.
    virtual ExitStatus run() = 0;
};

using CommandTable = std::vector<std::unique_ptr<Command>>;

/// Parses the arguments, runs the command that they name, and prints any error that it throws.
[[nodiscard]] ExitStatus run_command_line(const CommandTable& commands, int argc,
                                          const char* const* argv);

[[nodiscard]] std::string program_help(const CommandTable& commands);
[[nodiscard]] std::string command_help(Command& command);
/// Returns the help of every command, in roff.
[[nodiscard]] std::string man_page(const CommandTable& commands);

}  // namespace legwork::harness
