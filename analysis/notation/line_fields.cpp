#include "analysis/notation/line_fields.hpp"

#include <algorithm>

#include "engine/core/text.hpp"

namespace legwork {
namespace {

std::size_t leading_digits(std::string_view text) {
    return std::min(text.find_first_not_of("0123456789"), text.size());
}

std::size_t grouped_length(std::string_view text, std::initializer_list<std::string_view> marks) {
    const std::size_t first = leading_digits(text);
    if (first == 0 || first > 3 || text.front() == '0') return first;
    for (const std::string_view mark : marks) {
        std::size_t length = first;
        while (text.substr(length).starts_with(mark) &&
               leading_digits(text.substr(length + mark.size())) == 3) {
            length += mark.size() + 3;
        }
        if (length != first) return length;
    }
    return first;
}

std::size_t move_length(std::string_view text) {
    std::size_t length = 0;
    bool is_in_name = false;
    for (; length < text.size(); ++length) {
        if (length != 0) length += en_passant_mark_length(text.substr(length));
        if (length == text.size()) break;
        const char c = text[length];
        const char next = length + 1 < text.size() ? text[length + 1] : ' ';
        // These signs may also separate a move from its count: `e2e4=20`, `e2e4,20`, `e2e4->20`.
        const bool joins = ((c == '=' || c == ',' || c == '/' || c == '&') && is_letter(next)) ||
                           (c == '-' && next != '>');
        // Parentheses belong to the move in a long piece name, as in `a7a8(dk)`, but not around a
        // count.
        is_in_name = c == '(' ? is_letter(next) && length != 0 &&
                                    text.substr(length, 5).find(')') != std::string_view::npos
                              : is_in_name;
        const bool is_bracket = is_in_name && (c == '(' || c == ')');
        const bool is_sign = is_bracket || c == '^' || c == '@' || c == '*' || c == '+' || c == '#';
        if (!is_letter(c) && !is_digit(c) && !is_sign && !(joins && length != 0)) break;
    }
    return looks_like_move(text.substr(0, length)) ? length : 0;
}

}  // namespace

std::size_t en_passant_mark_length(std::string_view text) {
    for (const std::string_view mark : {"e.p.", " e.p.", "(ep)", " (ep)", "ep", " ep"}) {
        if (text.starts_with(mark) && (text == mark || !is_letter(text[mark.size()])))
            return mark.size();
    }
    return 0;
}

std::size_t find_square_name(std::string_view text) {
    for (std::size_t i = 0; i + 1 < text.size(); ++i) {
        if (is_lower(text[i]) && is_digit(text[i + 1])) return i;
    }
    return std::string_view::npos;
}

bool looks_like_move(std::string_view word) {
    const std::string text = lower_case(word);
    const bool is_usi_square = text.size() >= 4 && is_digit(text[2]) && is_lower(text[3]);
    return find_square_name(text) != std::string::npos || is_usi_square ||
           text.starts_with("o-o") || text.starts_with("0-0") || text == "0000" || text == "@@@@" ||
           text == "pass" || text == "null";
}

std::size_t field_length(std::string_view name, std::string_view text) {
    if (name == "move") return move_length(text);
    if (name == "depth") return leading_digits(text);
    if (name == "spaced_count") return grouped_length(text, {" "});
    std::size_t length = grouped_length(text, {",", ".", "_", "'", "\u00a0", "\u202f", "\u2019"});
    if (length == 0) return 0;
    const std::size_t fraction =
        text.substr(length).starts_with('.') ? leading_digits(text.substr(length + 1)) : 0;
    if (fraction == 0) return length;
    return name == "number" ? length + 1 + fraction : 0;
}

std::optional<Count> value_of_digits(std::string_view text) {
    std::string digits(text);
    std::erase_if(digits, [](char c) { return !is_digit(c); });
    return parse_count(digits);
}

}  // namespace legwork
