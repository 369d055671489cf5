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

/// A subcommand. Every one is made at start-up, so constructors and `declare` do no work.
class Command {
public:
    virtual ~Command() = default;

    [[nodiscard]] virtual CommandHelp help() const = 0;
    /// Binds options to members, which are filled in before `run`.
    virtual void declare(Options& options) = 0;
    /// An InputError that escapes is printed, and gives ExitStatus::bad_input.
    virtual ExitStatus run() = 0;
};

using CommandTable = std::vector<std::unique_ptr<Command>>;

}  // namespace legwork::harness
