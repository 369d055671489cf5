#include <gmock/gmock.h>

#include "engine/core/text.hpp"
#include "harness/tests/suite_runs.hpp"

namespace legwork::harness {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::StartsWith;

std::string suite_refusal(const std::string& text, const Launch& launch = {}) {
    const SuiteRun run = run_suite_text(text, {"--variant", "chess"}, launch);
    EXPECT_EQ(run.status, 2) << text.substr(0, 200);
    EXPECT_EQ(run.out, "");
    return run.err;
}

std::string repeated_text(const std::string& text, std::size_t times) {
    std::string all;
    for (std::size_t i = 0; i < times; ++i) all += text;
    return all;
}

TEST(BadSuite, AllFaultsAreListedInOrderWithPlaceAndSuggestion) {
    const std::string faults = suite_refusal(R"(format: 1
variants:
  unused:
    extends: chess
    pieces: {h: {betza: afsV}}
  self: {extends: self}
cases:
  - name: one
    name: again
    varient: chess
    perft: [20]
  - variant: capablanka
    perft: [28]
  - fen: 9/8/8/8/8/8/8/8 w
    perft: {1: many}
)");
    const auto fault = [](const char* place, const char* cause) {
        return AllOf(StartsWith(std::string("suite.yaml:") + place), HasSubstr(cause));
    };
    EXPECT_THAT(split(trimmed(faults), '\n'),
                ElementsAre(fault("5:25: ", "'V'"), fault("6:19: ", "cycle"),
                            fault("9:5: ", "repeated key 'name'"),
                            fault("10:5: ", "did you mean 'variant'"),
                            fault("12:14: ", "did you mean 'capablanca'"), fault("14:10: ", "FEN"),
                            fault("15:16: ", "not 'many'")));
}

TEST(BadSuite, WhatWouldCheckNothingOrTheWrongThingIsRefused) {
    const std::pair<const char*, const char*> refusals[] = {
        {"", "empty"},
        {"format: 1", "no cases"},
        {"cases: []", "no cases"},
        {"cases: [{name: a}]", "expects nothing"},
        {"cases: [{perft: []}]", "counts by depth"},
        {"cases: [{perft: 20}]", "counts by depth"},
        {"cases: [{fen: , perft: [20]}]", "'fen' has no value"},
        {"cases: [{fen: '', perft: [20]}]", "position is empty"},
        {"cases: [{fen: 4k3/8/8/8/8/8/8/4K3 w \u2013, perft: [5]}]", "typographic dash"},
        {"```yaml\ncases: [{perft: [20]}]\n```", "Markdown fences"},
        {"format:\u00a01\ncases: [{perft: [20]}]", "no-break spaces"},
        {"cases: [{fen: a, sfen: b, perft: [20]}]", "not both"},
        {"cases: [{perft: [20], Perft: [21]}]", "repeated key"},
        {"cases: [{perft: {1: 20, 01: 21}}]", "given twice"},
        {"cases: [{perft: [20, 400, 8,902]}]", "'902' may be a count or the end of one"},
        {"cases: [{perft: [-20]}]", "expected a count"},
        {"cases: [{perft: [340282366920938463463374607431768211456]}]", "expected a count"},
        {"cases: [{perft: [20], moves: [e2e4]}]", "list every legal move"},
        {"cases: [{perft: [20], benchmark: 2}]", "no count for the benchmark"},
        {"variants: {a: 1}\ncases: [{perft: [20]}]", "a variant is a map"},
    };
    for (const auto& [text, cause] : refusals) {
        EXPECT_THAT(suite_refusal(text), AllOf(StartsWith("suite.yaml:"), HasSubstr(cause)));
    }
}

TEST(BadSuite, ANewerFormatIsTheOnlyFaultNamed) {
    EXPECT_EQ(suite_refusal("format: 2\ncases: [{new_key: 1}]"),
              "suite.yaml:1:9: suite format 2 is newer than this legwork, which reads format 1; "
              "upgrade legwork\n");
}

TEST(BadSuite, ControlCharactersDoNotReachTheTerminal) {
    EXPECT_THAT(suite_refusal("cases: [{\"\\e[0m\": 1}]"), HasSubstr("'\\x1b[0m'"));
}

const Launch under_a_memory_cap{.memory_megabytes = 512};

TEST(Limits, AFileWithoutEndIsRefused) {
    const Outcome outcome = run_legwork({"run", "/dev/zero"}, under_a_memory_cap);
    EXPECT_EQ(outcome.status, 2);
    EXPECT_THAT(outcome.err, HasSubstr("limit of 64 MiB"));
}

TEST(Limits, DeepNestingIsRefused) {
    for (const std::string& nest :
         {repeated_text("[", 100), repeated_text("[", 5'000'000), repeated_text("- ", 100'000)}) {
        EXPECT_THAT(suite_refusal("cases:\n  " + nest, under_a_memory_cap),
                    HasSubstr("deeper than the limit of 64"));
    }
}

TEST(Limits, TooManyValuesAreRefused) {
    EXPECT_THAT(suite_refusal("cases: [" + repeated_text("1,", 4'000'001), under_a_memory_cap),
                HasSubstr("limit of 4000000 values"));
}

TEST(Limits, AliasesThatMultiplyAreRefused) {
    std::string text = "format: 1\nx-0: &a0 [1]\n";
    for (int level = 1; level < 30; ++level) {
        const std::string below = "*a" + std::to_string(level - 1) + ", ";
        text += "x-" + std::to_string(level) + ": &a" + std::to_string(level) + " [" +
                repeated_text(below, 9) + "1]\n";
    }
    EXPECT_THAT(suite_refusal(text, under_a_memory_cap),
                HasSubstr("aliases expand past the limit"));

    const std::string long_text =
        "format: 1\nx-a: &a " + repeated_text("a", 1'000'000) + "\nx-b: [";
    EXPECT_THAT(suite_refusal(long_text + repeated_text("*a, ", 9999) + "1]", under_a_memory_cap),
                HasSubstr("aliases expand past the limit"));
}

TEST(Limits, DepthAndInheritanceAreBounded) {
    EXPECT_THAT(suite_refusal("cases: [{perft: {256: 1}}]"), HasSubstr("limit of 255"));
    std::string text = "cases: [{perft: [20]}]\nvariants:\n  v0: {extends: chess}\n";
    for (int link = 1; link <= 100; ++link) {
        text += "  v" + std::to_string(link) + ": {extends: v" + std::to_string(link - 1) + "}\n";
    }
    EXPECT_THAT(suite_refusal(text), HasSubstr("longer than the limit of 100"));
}

}  // namespace
}  // namespace legwork::harness
