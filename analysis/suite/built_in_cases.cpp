#include "analysis/suite/built_in_cases.hpp"

#include <algorithm>
#include <map>

#include "analysis/suite/importers/line_text.hpp"
#include "analysis/suite/suite_reader.hpp"
#include "analysis/suite/yaml_layout.hpp"
#include "variants/yaml.hpp"

namespace legwork {
namespace {

constexpr int first_few_cases = 6;

/// Returns the variant of an item of `cases`, if the item plainly names one and defines no anchor.
std::optional<std::string_view> plain_variant(std::string_view item) {
    constexpr std::string_view key = "variant: ";
    const std::size_t at = item.find(key);
    if (at == std::string_view::npos || has_part(item.substr(at + 1), key) || has_part(item, "&"))
        return std::nullopt;
    // The key must not be part of a quoted text or of a comment.
    const std::string_view before = item.substr(0, at);
    if (std::ranges::count(before, '"') % 2 != 0 || has_part(before, ": '") ||
        has_part(before, "#"))
        return std::nullopt;
    const std::string_view rest = item.substr(at + key.size());
    const std::string_view name = trimmed(rest.substr(0, rest.find_first_of(",}#\n")));
    const auto is_plain = [](char c) { return is_lower(c) || is_digit(c) || c == '-'; };
    return !name.empty() && std::ranges::all_of(name, is_plain) ? std::optional(name)
                                                                : std::nullopt;
}

/// Returns the suite's text without the cases that are plainly not wanted, or nothing if none is
/// left. This only saves time, since parsing is slow: whatever is written in another way goes to
/// the parser.
std::optional<std::string> text_to_parse(std::string_view text,
                                         const std::vector<std::string>& variants,
                                         WhichCases which) {
    const YamlLayout layout{std::string(text)};
    const std::size_t key = std::min(text.find("\ncases:"), text.size());
    const std::size_t first = key < text.size() ? layout.content_from(layout.after_key(key)) : key;
    const std::vector<std::string_view> items = layout.items(first);
    if (items.empty()) return layout.text();
    std::map<std::string_view, int> seen;
    std::vector<std::string> kept;
    for (const std::string_view item : items) {
        const std::optional<std::string_view> name = plain_variant(item);
        if (!name || (std::ranges::find(variants, *name) != variants.end() &&
                      (which == WhichCases::all || ++seen[*name] <= first_few_cases)))
            kept.emplace_back(item);
    }
    if (kept.empty()) return std::nullopt;
    const std::size_t end = items.back().data() + items.back().size() - layout.text().data();
    return layout.text().substr(0, first) +
           joined(kept, '\n' + std::string(layout.column(first), ' ')) + layout.text().substr(end);
}

}  // namespace

Suite cases_of_variants(const SuiteExcerpt& file, const std::vector<std::string>& variants,
                        WhichCases which) {
    const std::optional<std::string> text = text_to_parse(file.text, variants, which);
    if (!text) return {};
    const std::string path(file.file);
    FaultList faults;
    Suite suite = suite_from_tree(parse_yaml(*text, path), path, faults);
    faults.throw_if_any();
    std::erase_if(suite.cases, [&](const Case& test) {
        return std::ranges::count(variants, lower_case(test.variant)) == 0;
    });
    for (Case& test : suite.cases) test.where = {};
    return {.name = suite.name, .cases = std::move(suite.cases)};
}

std::vector<Suite> built_in_suites(const std::vector<std::string>& variants, WhichCases which) {
    std::vector<Suite> suites;
    for (const SuiteExcerpt& file : embedded_suites()) {
        const auto is_mentioned = [&](const std::string& name) {
            return has_part(file.text, name);
        };
        if (std::ranges::none_of(variants, is_mentioned)) continue;
        Suite suite = cases_of_variants(file, variants, which);
        if (!suite.cases.empty()) suites.push_back(std::move(suite));
    }
    return suites;
}

std::vector<PlannedCase> built_in_cases(const Catalogue& catalogue,
                                        const std::vector<std::string>& variants,
                                        WhichCases which) {
    return cases_of_suites(built_in_suites(variants, which), catalogue);
}

std::vector<PlannedCase> cases_of_suites(std::vector<Suite> suites, const Catalogue& catalogue) {
    std::vector<PlannedCase> cases;
    for (Suite& read : suites) {
        const auto suite = std::make_shared<const Suite>(std::move(read));
        for (const Case& test : suite->cases) {
            cases.emplace_back(suite, test, catalogue.find(test.variant));
        }
    }
    return cases;
}

}  // namespace legwork
