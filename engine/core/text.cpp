#include "engine/core/text.hpp"

#include <algorithm>
#include <charconv>

namespace legwork {
namespace {

constexpr std::string_view white_space = " \t\r\n\f\v";
constexpr std::size_t longest_quotation = 120;

/// Edits that turn one word into the other; swapping two neighbours is one edit.
std::size_t edit_distance(const std::string& a, const std::string& b) {
    std::vector<std::vector<std::size_t>> cost(a.size() + 1,
                                               std::vector<std::size_t>(b.size() + 1));
    for (std::size_t i = 0; i <= a.size(); ++i) {
        for (std::size_t j = 0; j <= b.size(); ++j) {
            if (i == 0 || j == 0) {
                cost[i][j] = i + j;
                continue;
            }
            cost[i][j] = std::min({cost[i - 1][j] + 1, cost[i][j - 1] + 1,
                                   cost[i - 1][j - 1] + (a[i - 1] == b[j - 1] ? 0 : 1)});
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1]) {
                cost[i][j] = std::min(cost[i][j], cost[i - 2][j - 2] + 1);
            }
        }
    }
    return cost[a.size()][b.size()];
}

}  // namespace

std::string lower_case(std::string_view text) {
    std::string result(text);
    for (char& c : result) c = is_upper(c) ? static_cast<char>(c - 'A' + 'a') : c;
    return result;
}

std::string upper_case(std::string_view text) {
    std::string result(text);
    for (char& c : result) c = is_lower(c) ? static_cast<char>(c - 'a' + 'A') : c;
    return result;
}

std::string_view trimmed(std::string_view text) {
    const std::size_t first = text.find_first_not_of(white_space);
    if (first == std::string_view::npos) return {};
    return text.substr(first, text.find_last_not_of(white_space) - first + 1);
}

void replace_all(std::string& text, std::string_view old, std::string_view with) {
    for (std::size_t at = text.find(old); at != std::string::npos;
         at = text.find(old, at + with.size()))
        text.replace(at, old.size(), with);
}

std::string with_plain_spaces(std::string_view text) {
    std::string plain(text);
    for (const char* space : {"\u00A0", "\u2009", "\u202F"}) replace_all(plain, space, " ");
    for (const char* invisible : {"\u200B", "\uFEFF"}) replace_all(plain, invisible, "");
    return plain;
}

std::vector<std::string> words(std::string_view text) {
    std::vector<std::string> result;
    std::size_t start = text.find_first_not_of(white_space);
    while (start != std::string_view::npos) {
        const std::size_t end = text.find_first_of(white_space, start);
        result.emplace_back(text.substr(start, end - start));
        start = text.find_first_not_of(white_space, end);
    }
    return result;
}

std::vector<std::string> split(std::string_view text, char separator) {
    std::vector<std::string> parts;
    for (;;) {
        const std::size_t end = text.find(separator);
        parts.emplace_back(text.substr(0, end));
        if (end == std::string_view::npos) return parts;
        text.remove_prefix(end + 1);
    }
}

std::string joined(const std::vector<std::string>& parts, std::string_view separator) {
    std::string text;
    for (const std::string& part : parts) {
        if (&part != parts.data()) text += separator;
        text += part;
    }
    return text;
}

std::size_t end_of_number(std::string_view text, std::size_t start) {
    return std::min(text.find_first_not_of("0123456789", start), text.size());
}

std::optional<int> parse_int(std::string_view text) {
    int value = 0;
    const char* const end = text.data() + text.size();
    const auto [stop, error] = std::from_chars(text.data(), end, value);
    if (error != std::errc{} || stop != end) return std::nullopt;
    return value;
}

std::string in_quotes(std::string_view text) {
    std::string result = "'";
    result += text.substr(0, longest_quotation);
    return result + (text.size() > longest_quotation ? "...'" : "'");
}

std::string did_you_mean(std::string_view word, const std::vector<std::string>& candidates) {
    if (word.size() > longest_quotation) return "";
    const std::string typed = lower_case(word);
    const std::string* nearest = nullptr;
    std::size_t too_far = std::min<std::size_t>(typed.size() / 3, 2) + 2;
    for (const std::string& candidate : candidates) {
        if (candidate.size() > typed.size() + too_far) continue;
        const std::size_t distance = edit_distance(typed, lower_case(candidate));
        if (distance < too_far && distance < typed.size()) {
            too_far = distance;
            nearest = &candidate;
        }
    }
    return nearest == nullptr ? "" : "; did you mean " + in_quotes(*nearest) + "?";
}

}  // namespace legwork
