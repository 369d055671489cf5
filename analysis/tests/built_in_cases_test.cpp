#include <gmock/gmock.h>

#include <algorithm>
#include <array>
#include <map>
#include <set>

#include "analysis/suite/built_in_cases.hpp"
#include "analysis/suite/suite_reader.hpp"
#include "analysis/suite/suite_writer.hpp"
#include "variants/text_file.hpp"

namespace legwork {
namespace {

std::string flattened(const Setting& tree) {
    std::string text = tree.key + "@" + std::to_string(tree.key_where.line) + "=" + tree.text + "(";
    for (const Setting& child : tree.children) text += flattened(child);
    return text + ")";
}

/// Returns each case that `is_wanted` accepts as text, after the name of its suite.
template <class Predicate>
std::vector<std::string> case_texts(const std::vector<Suite>& suites, Predicate is_wanted) {
    std::vector<std::string> texts;
    for (const Suite& suite : suites) {
        for (const Case& test : suite.cases) {
            if (is_wanted(test)) texts.push_back(suite.name + case_yaml(test));
        }
    }
    return texts;
}

TEST(BuiltIn, VariantsAndCasesAreExactlyThoseOfTheShippedSuites) {
    std::vector<Suite> shipped;
    std::map<std::string, std::string> definitions;
    std::vector<Diagnostic> notes;
    for (const std::string& path : suite_files({LEGWORK_SOURCE_DIR "/suites"}, notes)) {
        FaultList faults;
        const Suite& suite = shipped.emplace_back(parse_suite(read_text_file(path), path, faults));
        faults.throw_if_any();
        for (const Definition& definition : suite.variants) {
            EXPECT_TRUE(definitions.emplace(definition.name, flattened(definition.settings)).second)
                << definition.name << " is defined twice";
        }
        std::set<std::string> names;
        for (const Case& test : suite.cases)
            EXPECT_TRUE(names.insert(test.name).second) << test.name;
    }
    const Catalogue catalogue;
    ASSERT_EQ(catalogue.names().size(), definitions.size());
    for (const auto& [name, settings] : definitions)
        EXPECT_EQ(flattened(catalogue.definition(name).settings), settings);
    EXPECT_TRUE(catalogue.contains(default_variant()));

    // A case must spell its variant as the catalogue does, and not by an alias.
    const auto is_misspelt = [&](const Case& test) { return !definitions.contains(test.variant); };
    EXPECT_THAT(case_texts(shipped, is_misspelt), testing::IsEmpty());

    // Each variant is asked for once and left out once.
    const auto any = [](const Case&) { return true; };
    std::array<std::vector<std::string>, 2> halves;
    std::size_t index = 0;
    for (const std::string& name : catalogue.names()) halves.at(index++ % 2).push_back(name);
    for (const std::vector<std::string>& half : halves) {
        const auto is_of_half = [&](const Case& test) {
            return std::ranges::count(half, test.variant) != 0;
        };
        EXPECT_EQ(case_texts(built_in_suites(half), any), case_texts(shipped, is_of_half));
    }
    const auto is_start = [](const Case& test) { return test.fen.empty() && test.after.empty(); };
    EXPECT_EQ(case_texts(built_in_suites(catalogue.names(), WhichCases::first_few), is_start),
              case_texts(shipped, is_start));
}

TEST(BuiltIn, ACaseIsFoundHoweverItIsWritten) {
    for (const char* text :
         {"cases:\n  - {variant: b, perft: [1]}\n  - {perft: [7], variant: a}\n",
          ("cases:\n- variant: b\n  perft: [1]\n# Small positions\n"
           "- Variant:   'A'\n  perft:\n  - 7\nformat: 1"),
          "variant: a\ncases:\n  - {variant: b, perft: [1]}\n  - perft: [7]  # was variant: b\n",
          "variant: a\ncases:\n  - {name: 'not variant: b, this', perft: [7]}\n",
          "cases:\n  - {variant: b, perft: &counts [7]}\n  - {variant: a, perft: *counts}\n",
          R"({"cases": [{"variant": "b", "perft": [1]}, {"variant": "a", "perft": [7]}]})"}) {
        const Suite suite = cases_of_variants({"f", 1, text}, {"a"});
        ASSERT_EQ(suite.cases.size(), 1) << text;
        EXPECT_EQ(suite.cases[0].perft.at(0).nodes, 7) << text;
    }
}

}  // namespace
}  // namespace legwork
