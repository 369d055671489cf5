#include "engine/formats/diagram/scripts.hpp"

#include <algorithm>
#include <array>

#include "engine/core/text.hpp"

namespace legwork::diagram {
namespace {

/// `Shade` is not among them, since it only colours the squares.
constexpr std::array rule_functions{"WeirdPromotion", "CustomPromotion", "BadZone", "Setup"};

/// Whether the name at `at` stands in `function NAME(` or in `NAME =`.
bool is_defined_at(std::string_view page, std::size_t at, std::string_view name) {
    constexpr std::string_view blanks = " \t\r\n";
    const auto is_in_a_name = [](char c) { return is_letter(c) || is_digit(c) || c == '_'; };
    std::string_view before = page.substr(0, at);
    std::string_view after = page.substr(at + name.size());
    if (!before.empty() && is_in_a_name(before.back())) return false;
    before = before.substr(0, before.find_last_not_of(blanks) + 1);
    after.remove_prefix(std::min(after.find_first_not_of(blanks), after.size()));
    return (before.ends_with("function") && after.starts_with('(')) ||
           (after.starts_with('=') && !after.starts_with("=="));
}

}  // namespace

std::vector<Diagnostic> script_refusals(std::string_view page, const std::string& file) {
    const std::string text = with_plain_spaces(page);
    std::vector<Diagnostic> refusals;
    for (const std::string_view name : rule_functions) {
        std::size_t at = text.find(name);
        while (at != std::string::npos && !is_defined_at(text, at, name))
            at = text.find(name, at + 1);
        if (at == std::string::npos) continue;
        const auto line = 1 + std::ranges::count(text.substr(0, at), '\n');
        refusals.push_back(
            {{file, static_cast<int>(line), 1},
             "the page's script " + in_quotes(name) +
                 " changes the rules, and legwork runs no script; save the Diagram "
                 "without it, and write its rule in a variant that extends that one"});
    }
    return refusals;
}

}  // namespace legwork::diagram
