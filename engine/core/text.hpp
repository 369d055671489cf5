#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace legwork {

/// Character tests and case changes are ASCII only, so that no locale changes what a file means.
[[nodiscard]] constexpr bool is_digit(char c) {
    return c >= '0' && c <= '9';
}
[[nodiscard]] constexpr bool is_lower(char c) {
    return c >= 'a' && c <= 'z';
}
[[nodiscard]] constexpr bool is_upper(char c) {
    return c >= 'A' && c <= 'Z';
}
[[nodiscard]] constexpr bool is_letter(char c) {
    return is_lower(c) || is_upper(c);
}
[[nodiscard]] std::string lower_case(std::string_view text);
[[nodiscard]] std::string upper_case(std::string_view text);

[[nodiscard]] std::string_view trimmed(std::string_view text);
void replace_all(std::string& text, std::string_view old, std::string_view with);
/// Turns no-break and thin spaces, as from a web page, into plain ones, and drops zero-width ones.
[[nodiscard]] std::string with_plain_spaces(std::string_view text);

/// The runs of characters between white space.
[[nodiscard]] std::vector<std::string> words(std::string_view text);
/// The parts between separators, empty ones included.
[[nodiscard]] std::vector<std::string> split(std::string_view text, char separator);
[[nodiscard]] std::string joined(const std::vector<std::string>& parts, std::string_view separator);

/// Where the digits from `start` on end.
[[nodiscard]] std::size_t end_of_number(std::string_view text, std::size_t start);
/// A whole decimal number with an optional minus sign, or nothing.
[[nodiscard]] std::optional<int> parse_int(std::string_view text);

/// `text` in single quotes for a message, cut short if it is long.
[[nodiscard]] std::string in_quotes(std::string_view text);

/// "; did you mean 'x'?" for the nearest candidate, or "" if none is near.
[[nodiscard]] std::string did_you_mean(std::string_view word,
                                       const std::vector<std::string>& candidates);

}  // namespace legwork
