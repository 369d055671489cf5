#include <gmock/gmock.h>

#include "analysis/suite/suite_editor.hpp"
#include "analysis/suite/suite_writer.hpp"
#include "variants/yaml.hpp"

namespace legwork {
namespace {

using testing::HasSubstr;

TEST(SuiteWriter, QuotesWhatYamlWouldMisread) {
    for (const std::string text : {"*4/5[Qn] w", "a: b", "a #b", "null", "~", "007", "1", " x",
                                   "- x", "é\"\\\n\t\x01", "a, b", "[x]"}) {
        const Case test{.name = text, .moves = ExpectedMoves{{text}}};
        const Setting read = parse_yaml(case_yaml(test), "f").children.at(0);
        EXPECT_EQ(read.at("name").as_text(), text);
        EXPECT_EQ(read.at("moves").children.at(0).as_text(), text);
    }
    EXPECT_EQ(case_yaml({.name = "1", .perft = {{1, 20}}}), "- name: \"1\"\n  perft: {1: 20}\n");
}

/// Returns the text after `change` has said what is to become of it.
template <class Change>
std::string after_edit(const std::string& text, Change change) {
    const SuiteEditor editor(text, "suite.yaml");
    SuiteChanges changes;
    change(editor.suite(), changes);
    return editor.edited(changes);
}

std::string with_new_case(const std::string& text) {
    return after_edit(text, [](const Suite&, SuiteChanges& changes) {
        changes.new_cases = {{.name = "b", .variant = "v", .perft = {{1, 2}}, .source = "s"}};
    });
}

/// Makes the first case's deepest count, or a first one, 99.
std::string with_new_count(const std::string& text) {
    return after_edit(text, [](const Suite& suite, SuiteChanges& changes) {
        Case& test = changes.recounted[0] = suite.cases.at(0);
        if (test.perft.empty()) test.perft.emplace_back();
        test.perft.back().nodes = 99;
        test.source = "new";
        if (test.moves) test.moves->moves = {"a1a2"};
    });
}

TEST(SuiteEdits, ANewCaseFollowsTheLastAtItsIndent) {
    const std::string added = "- name: b\n  variant: v\n  perft: {1: 2}\n  source: s\n";
    EXPECT_EQ(with_new_case("# top\ncases:\n- perft: [1] # one\n\n# next\nformat: 1\n"),
              "# top\ncases:\n- perft: [1] # one\n" + added + "\n# next\nformat: 1\n");
    EXPECT_EQ(with_new_case("cases:\n- perft: [1]\n...\n"),
              "cases:\n- perft: [1]\n" + added + "...\n");
}

TEST(SuiteEdits, AnEmptyOrAbsentListBecomesABlock) {
    const std::string added = "  - name: b\n    variant: v\n    perft: {1: 2}\n    source: s\n";
    EXPECT_EQ(with_new_case(""), "format: 1\ncases:\n" + added);
    EXPECT_EQ(with_new_case("# plans"), "# plans\nformat: 1\ncases:\n" + added);
    EXPECT_EQ(with_new_case("cases: [] # none\n"), "cases: # none\n" + added);
    EXPECT_EQ(with_new_case("cases:\nformat: 1\n"), "cases:\n" + added + "format: 1\n");
}

TEST(SuiteEdits, JsonStaysJson) {
    EXPECT_EQ(with_new_case(R"({"format": 1, "cases": [{"name": "]"} ]})"),
              R"({"format": 1, "cases": [{"name": "]"}, )"
              R"({"name": "b", "variant": "v", "perft": {"1": 2}, "source": "s"} ]})");
    EXPECT_EQ(with_new_count(R"({"format": 1, "cases": [{}]})"),
              R"({"format": 1, "cases": [{"perft": {"1": 99}, "source": "new"}]})");
}

TEST(SuiteEdits, OnlyTheChangedTextsAreReplaced) {
    const std::vector<std::pair<std::string, std::string>> edits{
        {"- Perft:\n    2: '5' # deep\n    1: 1_000\n  source: old # who\n",
         "- Perft:\n    2: 99 # deep\n    1: 1_000\n  source: new # who\n"},
        {"- {name: é, perft: [1, 5]} # c\n", "- {name: é, perft: [1, 99], source: new} # c\n"},
        {"- source: >\n    long\n    text\n  perft:\n  name: a\n",
         "- source: new\n  perft: {1: 99}\n  name: a\n"},
        {"- moves:\n  - a1b1\n  - a1b2\n- name: b\n",
         "- moves: [a1a2]\n  perft: {1: 99}\n  source: new\n- name: b\n"}};
    for (const auto& [before, after] : edits) {
        EXPECT_EQ(with_new_count("cases:\n" + before), "cases:\n" + after);
    }
    EXPECT_EQ(with_new_count("\uFEFFcases:\r\n- perft: [5]\r\n"),
              "\uFEFFcases:\r\n- perft: [99]\r\n  source: new\r\n");
}

TEST(SuiteEdits, ASharedValueIsOverriddenWhereItIsUsed) {
    EXPECT_EQ(
        with_new_count("x-a: &a {source: old}\nx-p: &p [5]\ncases:\n- <<: *a\n  perft: *p\n"),
        "x-a: &a {source: old}\nx-p: &p [5]\ncases:\n- <<: *a\n  perft: {1: 99}\n  source: new\n");
}

TEST(SuiteEdits, OneThatWouldLoseSomethingIsRefused) {
    const auto refuses = [](const char* cause) {
        return testing::ThrowsMessage<InputError>(HasSubstr(cause));
    };
    EXPECT_THAT([] { return with_new_count("cases:\n- perft: &p [5]\n- perft: *p\n"); },
                refuses("would change more than intended"));
    EXPECT_THAT([] { return with_new_count("cases:\n- moves: [a1b1, # why\n    a1b2]\n"); },
                refuses("would lose a comment"));
}

}  // namespace
}  // namespace legwork
