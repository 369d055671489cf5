#include "harness/engines/learning/complaints.hpp"

#include <algorithm>

#include "engine/core/text.hpp"

namespace legwork::harness {
namespace {

/// Whether one of the line's runs of letters, in lower case, is among `wanted`.
bool has_any_word(std::string_view line, std::initializer_list<std::string_view> wanted) {
    std::string text = lower_case(line);
    std::ranges::replace_if(
        text, [](char c) { return !is_letter(c); }, ' ');
    return std::ranges::any_of(words(text), [&](const std::string& word) {
        return std::ranges::find(wanted, word) != wanted.end();
    });
}

}  // namespace

bool looks_like_complaint(std::string_view line) {
    // XBoard engines mark their debugging output with #.
    return !line.starts_with('#') &&
           has_any_word(line, {"illegal", "invalid", "error", "unknown", "unsupported"});
}

bool seems_to_reject(std::string_view command, std::span<const std::string> lines) {
    const std::string_view verb = command.substr(0, command.find(' '));
    return std::ranges::any_of(lines, [&](const std::string& line) {
        return looks_like_complaint(line) && has_any_word(line, {"command", verb});
    });
}

}  // namespace legwork::harness
