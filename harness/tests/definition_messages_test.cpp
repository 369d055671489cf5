// What the commands say about a user's definitions.

#include <gmock/gmock.h>

#include "harness/tests/suite_runs.hpp"

namespace legwork::harness {
namespace {

using testing::HasSubstr;

TEST(AnIdleKey, IsAnErrorUnlessItIsInheritedOrAProgramWroteIt) {
    const std::string cases = "cases: [{variant: v, fen: 7k/8/8/8/8/8/8/K7 w, perft: [3]}]\n";
    const SuiteRun own =
        run_suite_text("variants:\n  v: {extends: chess, drops: {keep_promotion: true}}\n" + cases);
    EXPECT_EQ(own.status, 2);
    EXPECT_THAT(own.err, HasSubstr("suite.yaml:2:31: 'keep_promotion' can have no effect"));

    const SuiteRun inherited =
        run_suite_text("variants:\n  v: {extends: chess, pieces: {p: {betza: fW}}}\n" + cases);
    EXPECT_EQ(inherited.status, 0);
    EXPECT_THAT(inherited.err, testing::Not(HasSubstr("no effect")));

    const SuiteRun imported = run_suite_text(
        "format: 1\nvariants:\n  v: {start: 7k/8/8/8/8/8/8/K7 w, pieces: {k: {betza: K}}, "
        "en_passant: {promotes: false}}\n" +
        cases);
    EXPECT_EQ(imported.status, 0);
    EXPECT_THAT(imported.err, HasSubstr("warning: 'en_passant' can have no effect"));
}

TEST(Aliases, NameTheSameVariantAndStart) {
    EXPECT_THAT(
        run_legwork({"perft", "--variant", "Chess960", "--fen", "startpos", "--depth", "2"}).out,
        HasSubstr("Nodes searched: 400"));
    EXPECT_THAT(run_legwork({"variants", "chess960"}).out, HasSubstr("fischerandom:"));
}

TEST(IniWarnings, AreShownOnceWhenASectionOrItsChildIsUsed) {
    const TemporaryFolder folder;
    const std::string ini =
        folder.write("v.ini", "stray\n[a:chess]\nmustCapture = True\n[b:a]\n[c:chess]\n");
    const auto errors_of = [&](const char* name) {
        return run_legwork({"perft", "--load", ini, "--variant", name, "--depth", "1"}).err;
    };
    EXPECT_THAT(errors_of("b"),
                testing::AllOf(HasSubstr("v.ini:1:1: warning"), HasSubstr("v.ini:3:1: warning")));
    EXPECT_THAT(errors_of("c"), testing::Not(HasSubstr("warning")));
    EXPECT_THAT(run_legwork({"lint", ini}).out, HasSubstr("2 warnings"));
}

}  // namespace
}  // namespace legwork::harness
