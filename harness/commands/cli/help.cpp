#include "harness/commands/cli/command.hpp"

#include <map>

#include "engine/core/text.hpp"
#include "harness/system/system.hpp"

namespace legwork::harness {
namespace {

constexpr std::size_t help_width = 96;
constexpr std::string_view program_summary =
    "perft and regression harness for chess-variant move generators";
constexpr std::string_view exit_statuses =
    "0 if all is well; 1 for a finding (a mismatch, a duplicate move, an engine's crash or "
    "time-out, a slowdown) or an unfinished run; 2 for bad input or usage, or if no case ran.";

/// Returns `start`, followed by `text` wrapped into lines that begin at column `indent`.
std::string wrapped(std::string start, std::string_view text, std::size_t indent) {
    std::string done;
    std::string line = std::move(start);
    const auto break_line = [&] {
        done += line + '\n';
        line.clear();
    };
    if (!line.empty() && line.size() + 2 > indent) break_line();
    for (const std::string& word : words(text)) {
        if (line.size() > indent && line.size() + 1 + word.size() > help_width) break_line();
        line.resize(line.size() > indent ? line.size() + 1 : indent, ' ');
        line += word;
    }
    return done + line + '\n';
}

std::string spelling_of(const Option& option) {
    if (option.is_positional()) return option.name + (option.is_repeatable ? "..." : "");
    return option.value_name.empty() ? option.name : option.name + " " + option.value_name;
}

std::string usage_of(const std::string& name, const Options& options) {
    std::string usage = "legwork " + name;
    bool has_more = false;
    for (const Option& option : options.all()) {
        if (option.is_required) {
            usage += " " + spelling_of(option);
        } else if (option.is_positional()) {
            usage += " [" + spelling_of(option) + "]";
        } else {
            has_more = true;
        }
    }
    return has_more ? usage + " [OPTIONS]" : usage;
}

/// Escapes the text as one line that roff prints literally.
std::string roff_line(std::string_view text) {
    static const std::map<char, std::string> escapes{
        {'\\', "\\e"}, {'-', "\\-"}, {'\'', "\\(aq"}, {'\n', " "}};
    std::string line = "\\&";
    for (const char c : text) line += escapes.contains(c) ? escapes.at(c) : std::string(1, c);
    return line + '\n';
}

std::string man_section(Command& command) {
    const CommandHelp help = command.help();
    Options options;
    command.declare(options);
    std::string text = ".SS\n" + roff_line(usage_of(help.name, options));
    text += roff_line(help.summary + ". " + help.details);
    for (const Option& option : options.all()) {
        text += ".TP\n.B\n" + roff_line(spelling_of(option)) + roff_line(option.help);
    }
    for (const Example& example : help.examples) {
        text += ".PP\n" + roff_line(example.purpose + ":");
        text += ".RS\n.EX\n" + roff_line(example.command) + ".EE\n.RE\n";
    }
    return text;
}

}  // namespace

std::string program_help(const CommandTable& commands) {
    constexpr std::size_t summary_column = 12;
    std::string text = "legwork: " + std::string(program_summary) + "\n\n";
    text += "Usage: legwork COMMAND [OPTIONS]\n";
    text += "       legwork --help | --version | --man\n\nCommands:\n";
    for (const auto& command : commands) {
        const CommandHelp help = command->help();
        text += wrapped("  " + help.name, help.summary, summary_column);
    }
    text += "\n'legwork COMMAND --help' gives a command's options, with examples.\n\n";
    return text + wrapped("", "Exit status: " + std::string(exit_statuses), 0);
}

std::string command_help(Command& command) {
    constexpr std::size_t help_column = 26;
    const CommandHelp help = command.help();
    Options options;
    command.declare(options);
    std::string text = "Usage: " + usage_of(help.name, options) + "\n\n";
    text += wrapped("", help.summary + ". " + help.details, 0);
    if (!options.all().empty()) text += "\nOptions:\n";
    for (const Option& option : options.all()) {
        text += wrapped("  " + spelling_of(option), option.help, help_column);
    }
    text += "\nExamples:\n";
    for (const Example& example : help.examples) {
        text += "  # " + example.purpose + "\n  " + example.command + "\n";
    }
    return text;
}

std::string man_page(const CommandTable& commands) {
    std::string text = ".TH LEGWORK 1 \"\" \"legwork " + version() + "\"\n";
    text += ".SH NAME\nlegwork \\- " + std::string(program_summary) + "\n";
    text += ".SH SYNOPSIS\n.B legwork\n.I COMMAND\n.RI [ OPTIONS ]\n.SH COMMANDS\n";
    for (const auto& command : commands) text += man_section(*command);
    text += ".SH EXIT STATUS\n" + roff_line(exit_statuses);
    text += ".SH ENVIRONMENT\n.TP\n.B NO_COLOR\nIf set and not empty, output has no colour.\n";
    text += ".SH FILES\n.TP\n.I PREFIX/share/legwork/suites\nThe shipped suites.\n";
    return text + ".TP\n.I PREFIX/share/doc/legwork\nThe manual.\n";
}

}  // namespace legwork::harness
