#include "harness/commands/cli/command.hpp"

#include <CLI/CLI.hpp>
#include <algorithm>
#include <new>

#include "engine/core/text.hpp"
#include "harness/system/console.hpp"
#include "harness/system/stop.hpp"
#include "harness/system/system.hpp"
#include "legwork/input_error.hpp"
#include "legwork/perft.hpp"

namespace legwork::harness {
namespace {

Command& command_named(const CommandTable& commands, const std::string& name) {
    std::vector<std::string> names;
    for (const auto& command : commands) {
        names.push_back(command->help().name);
        if (names.back() == name) return *command;
    }
    const std::string hint = did_you_mean(name, names);
    throw InputError("unknown command " + in_quotes(name) +
                     (hint.empty() ? "; 'legwork --help' lists them" : hint));
}

CLI::Option* add_to_parser(CLI::App& parser, const Option& option) {
    if (!option.is_positional() && option.value_name.empty()) return parser.add_flag(option.name);
    CLI::Option* added = parser.add_option(option.name)->required(option.is_required);
    if (!option.is_repeatable) return added->expected(1);
    added->multi_option_policy(CLI::MultiOptionPolicy::TakeAll);
    return option.is_positional() ? added->expected(1, -1)->allow_extra_args() : added->expected(1);
}

void refuse_leftovers(const std::vector<std::string>& leftovers, const Options& options) {
    std::vector<std::string> names;
    for (const Option& option : options.all()) names.push_back(option.name);
    for (const std::string& word : leftovers) {
        if (word == "--") continue;
        if (!word.starts_with('-')) throw InputError("unexpected argument " + in_quotes(word));
        const std::string name = split(word, '=').front();
        throw InputError("unknown option " + in_quotes(name) + did_you_mean(name, names));
    }
}

void store_values(const Option& option, const CLI::Option& parsed) {
    for (const std::string& value : parsed.results()) {
        if (!option.is_positional() && option.value_name.empty() && value != "true") {
            throw InputError(option.name + " takes no value");
        }
        try {
            option.store(value);
        } catch (const InputError& error) {
            throw InputError(option.name + ": " + error.what());
        }
    }
}

ExitStatus run_command(Command& command, const std::vector<std::string>& arguments) {
    Options options;
    command.declare(options);
    CLI::App parser;
    parser.allow_extras();
    std::vector<const CLI::Option*> parsed;
    for (const Option& option : options.all()) parsed.push_back(add_to_parser(parser, option));
    try {
        parser.parse(std::vector<std::string>(arguments.rbegin(), arguments.rend()));
    } catch (const CLI::CallForHelp&) {
        print(command_help(command));
        return ExitStatus::ok;
    } catch (const CLI::ParseError& error) {
        refuse_leftovers(parser.remaining(), options);  // a misspelling is the likelier cause
        throw InputError(std::string(error.what()) + "; see 'legwork " + command.help().name +
                         " --help'");
    }
    refuse_leftovers(parser.remaining(), options);
    for (std::size_t i = 0; i < parsed.size(); ++i) store_values(options.all()[i], *parsed[i]);
    return command.run();
}

ExitStatus dispatch(const CommandTable& commands, const std::vector<std::string>& arguments) {
    if (arguments.empty()) {
        print_aside(program_help(commands));
        return ExitStatus::bad_input;
    }
    const std::string& first = arguments.front();
    if (first == "--version") {
        print("legwork " + version() + "\n");
    } else if (first == "--man") {
        print(man_page(commands));
    } else if (first == "--help" || first == "-h" || first == "help") {
        print(arguments.size() > 1 ? command_help(command_named(commands, arguments[1]))
                                   : program_help(commands));
    } else {
        return run_command(command_named(commands, first),
                           {arguments.begin() + 1, arguments.end()});
    }
    return ExitStatus::ok;
}

ExitStatus status_of(const CommandTable& commands, const std::vector<std::string>& arguments) {
    try {
        const ExitStatus status = dispatch(commands, arguments);
        finish_output();
        return status;
    } catch (const InputError& error) {
        for (const Diagnostic& fault : error.faults()) print_error(fault);
    } catch (const Interrupted&) {
        print_note({{}, "stopped by " + stop_cause()});
        return ExitStatus::finding;
    } catch (const std::bad_alloc&) {
        print_error({{}, "out of memory"});
    } catch (const std::exception& error) {
        print_error({{}, error.what()});
    }
    return ExitStatus::bad_input;
}

/// Returns whether the arguments have `--git-bisect`, even misspelt. This cannot be left to the
/// parser, since parsing may be what failed.
bool is_for_git_bisect(const std::vector<std::string>& arguments) {
    return std::ranges::any_of(arguments, [](const std::string& word) {
        return word.starts_with('-') &&
               !did_you_mean(split(word, '=').front(), {"--git-bisect"}).empty();
    });
}

}  // namespace

ExitStatus run_command_line(const CommandTable& commands, int argc, const char* const* argv) {
    const std::vector<std::string> arguments(argv + 1, argv + argc);
    const ExitStatus status = status_of(commands, arguments);
    // To `git bisect run`, status 2 means that the commit is bad.
    const bool would_blame_commit = status == ExitStatus::bad_input && is_for_git_bisect(arguments);
    return would_blame_commit ? ExitStatus::stop_bisecting : status;
}

}  // namespace legwork::harness
