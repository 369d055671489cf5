#include "harness/engines/process/command_words.hpp"

#include <algorithm>
#include <filesystem>
#include <optional>

#include "engine/core/text.hpp"
#include "harness/system/system.hpp"
#include "legwork/input_error.hpp"
#include "variants/text_file.hpp"

namespace legwork::harness {
namespace {

constexpr std::string_view word_breaks = " \t\n";
/// On Windows a backslash separates folders, and so is an ordinary character in a command.
constexpr bool backslash_escapes = std::filesystem::path::preferred_separator != '\\';

}  // namespace

std::vector<std::string> command_words(std::string_view command) {
    std::vector<std::string> found;
    bool in_word = false;
    char open_quote = 0;
    for (std::size_t i = 0; i < command.size(); ++i) {
        const char c = command[i];
        if (open_quote == 0 && word_breaks.find(c) != std::string_view::npos) {
            in_word = false;
            continue;
        }
        if (!in_word) found.emplace_back();
        in_word = true;
        if (open_quote != 0 && c == open_quote) {
            open_quote = 0;
        } else if (open_quote == 0 && (c == '"' || c == '\'')) {
            open_quote = c;
        } else if (backslash_escapes && c == '\\' && open_quote != '\'' && i + 1 < command.size()) {
            found.back() += command[++i];
        } else {
            found.back() += c;
        }
    }
    if (open_quote != 0) {
        throw InputError("the command " + in_quotes(command) + " leaves a quote open");
    }
    if (found.empty()) throw InputError("the engine command is empty");
    return found;
}

std::string command_text(const std::vector<std::string>& words) {
    std::vector<std::string> escaped;
    for (const std::string& word : words) {
        std::string& text = escaped.emplace_back(word.empty() ? "''" : "");
        for (const char c : word) {
            const bool is_special = c == '"' || c == '\'' || c == '\\';
            if (!is_special && word_breaks.find(c) == std::string_view::npos) {
                text += c;
            } else if (backslash_escapes) {
                text += {'\\', c};
            } else {
                text += c == '\\' ? "\\" : c == '"' ? "'\"'" : std::string{'"', c, '"'};
            }
        }
    }
    return joined(escaped, " ");
}

std::string shell_command(const std::vector<std::string>& words) {
    const auto is_plain = [](char c) {
        return is_letter(c) || is_digit(c) ||
               std::string_view("-_./:+").find(c) != std::string::npos;
    };
    const char quote = backslash_escapes ? '\'' : '"';
    std::vector<std::string> typed = words;
    for (std::string& word : typed) {
        if (!word.empty() && std::ranges::all_of(word, is_plain)) continue;
        word = quote + joined(split(word, quote), backslash_escapes ? R"('\'')" : R"("")") + quote;
    }
    return joined(typed, " ");
}

std::string find_program(const std::string& name, const std::string& folder) {
    const std::filesystem::path nearby = file_path(folder) / file_path(name);
    if (file_path(name).has_parent_path()) {
        if (const auto program = program_at(nearby)) return program->string();
        std::error_code ignored;
        const bool is_file = std::filesystem::is_regular_file(nearby, ignored);
        throw InputError("cannot start " + nearby.string() +
                         (is_file ? ": it is not executable; try chmod +x" : ": no such file"));
    }
    for (const std::filesystem::path& candidate : program_folders()) {
        if (const auto program =
                program_at(candidate.empty() ? nearby : candidate / file_path(name)))
            return program->string();
    }
    throw InputError("cannot find the program " + in_quotes(name) + " on the PATH" +
                     (program_at(nearby) ? "; did you mean './" + name + "'?" : ""));
}

}  // namespace legwork::harness
