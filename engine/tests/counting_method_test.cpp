#include <gtest/gtest.h>

#include "engine/core/text.hpp"
#include "engine/tests/game.hpp"
#include "legwork/variants.hpp"

namespace legwork {
namespace {

/// Returns "method: reason" for a built-in variant with more keys laid over it.
std::string counting_of(const std::string& parent, const std::string& keys = "") {
    const Generator generator(Game(parent, keys).rules());
    return to_string(generator.counting().method) + (": " + generator.counting().reason);
}

TEST(CountingMethod, NeedsNoReasonForBitSlicing) {
    EXPECT_EQ(counting_of("chess"), "bit-slicing: ");
}

TEST(CountingMethod, NamesTheRuleThatRulesOutAFasterOne) {
    EXPECT_EQ(counting_of("duck"), "bitboards: the rule 'walls'");
    EXPECT_EQ(counting_of("chess", "explosion: {immune: q}"),
              "partial bitboards: the rule 'explosion'");
    EXPECT_EQ(counting_of("alice"), "move lists: the rule 'transfer'");
    EXPECT_EQ(
        counting_of("chess", "petrify: q, paralysis: true"),
        "move lists: the rule 'petrify' together with the rule 'paralysis'; the rule 'paralysis'");
}

TEST(CountingMethod, NamesThePieceThatRulesOutAFasterOne) {
    EXPECT_EQ(counting_of("plain", "pieces: {w: {name: Eater, betza: WdW}}"),
              "bitboards: the Eater, which takes its own pieces");
}

TEST(CountingMethod, GivesBothReasonsWhereTheKernelsFailForDifferentOnes) {
    EXPECT_EQ(
        counting_of("chess", "explosion: {immune: q}, forced_capture: true"),
        "move lists: the rule 'explosion'; the rule 'explosion' together with forced captures");
}

TEST(CountingMethod, KeepsBitSlicingForARuleThatOnlyThatKernelImplements) {
    const std::string promotion = "promotion: {pieces: p, to: q, zone: all, on_capture: true}";
    EXPECT_EQ(counting_of("chess", promotion), "bit-slicing: ");
    EXPECT_EQ(counting_of("chess", promotion + ", passing: when_stuck"),
              "move lists: the rule 'passing'; the rule 'promotion'");
}

TEST(CountingMethod, SaysWhyTheReferenceGeneratorRuns) {
    const std::string empty_ranks = "17/17/17/17/17/17/17/17/17/17/17/17/17/17/17/";
    const Game large("plain", "board: 17x16, start: " + empty_ranks + "R16 w");
    const Generator too_large(large.rules());
    EXPECT_EQ(too_large.kind(), GeneratorKind::reference);
    EXPECT_EQ(too_large.counting().method, CountingMethod::move_lists);
    EXPECT_EQ(too_large.counting().reason, "a board of more than 256 squares");

    const std::string ring =
        "board: ring 9x26, start: " + joined(std::vector<std::string>(25, "9"), "/") + "/R8 w, ";
    EXPECT_EQ(counting_of("plain",
                          ring + "duplicates: merge, pieces: {r: {betza: QcpR}, w: {betza: QcpR}}"),
              "move lists: pieces with too many paths in all");

    const Generator chosen(Catalogue().find("chess")->rules(), GeneratorKind::reference);
    EXPECT_EQ(chosen.counting().reason, "the choice of the reference generator");
}

}  // namespace
}  // namespace legwork
