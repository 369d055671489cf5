#include "analysis/suite/built_in_cases.hpp"

#include <algorithm>

#include "analysis/suite/yaml_suite.hpp"
#include "engine/core/text.hpp"
#include "variants/yaml.hpp"

namespace legwork::inline analysis {
namespace {

std::string text_to_parse(std::string_view text, const std::vector<std::string>& variants,
                          SmallCases small) {
    const std::size_t small_start = std::min(text.find("  # Small positions"), text.size());
    std::string kept(text.substr(0, small_start));
    if (small == SmallCases::left_out) return kept;
    for (const std::string& line : split(text.substr(small_start), '\n')) {
        const auto names = [&](const std::string& variant) {
            return line.find(" variant: " + variant + ',') != std::string::npos;
        };
        if (!line.starts_with("  - {") || std::ranges::any_of(variants, names)) kept += line + '\n';
    }
    return kept;
}

}  // namespace

std::vector<Suite> built_in_suites(const std::vector<std::string>& variants, SmallCases small) {
    std::vector<Suite> suites;
    for (const SuiteExcerpt& file : embedded_suites()) {
        // Most runs need two or three of the files, and parsing is what takes the time.
        const auto is_named = [&](const std::string& variant) {
            return file.text.find("variant: " + variant) != std::string_view::npos;
        };
        if (std::ranges::none_of(variants, is_named)) continue;
        const std::string path(file.file);
        FaultList faults;
        Suite suite = suite_from_tree(parse_yaml(text_to_parse(file.text, variants, small), path),
                                      path, faults);
        faults.throw_if_any();
        suite.path.clear();
        suite.variants.clear();  // the catalogue has them
        std::erase_if(suite.cases, [&](const Case& test) {
            return std::ranges::find(variants, test.variant) == variants.end();
        });
        for (Case& test : suite.cases) test.where = {};
        if (!suite.cases.empty()) suites.push_back(std::move(suite));
    }
    return suites;
}

std::vector<PlannedCase> built_in_cases(const Catalogue& catalogue,
                                        const std::vector<std::string>& variants,
                                        SmallCases small) {
    return cases_of_suites(built_in_suites(variants, small), catalogue);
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

}  // namespace legwork::inline analysis
