// What the recorded moves of Fairy-Max do not cover; each value follows from its rules.

#include "legwork/notation.hpp"

#include <gmock/gmock.h>

#include "engine/piece_checks/piece_checks.hpp"
#include "engine/tests/piece_arrangements.hpp"
#include "legwork/input_error.hpp"
#include "legwork/notation.hpp"

namespace legwork {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::ThrowsMessage;

constexpr const char* crooked_bishop =
    "15,1E003 17,1E003 -15,1E003 -17,1E003 15,FFFE0003 17,FFFE0003 -15,FFFE0003 -17,FFFE0003";

std::string descriptor_moves(const std::string& descriptors,
                             const ArrangementText& arrangement = {},
                             const FmaxOptions& options = {}) {
    return moves_text(compile_fmax(descriptors, arrangement.board, options), arrangement);
}

Comparison against_betza(const std::string& descriptors, const std::string& betza,
                         const FmaxOptions& options = {}, const Board& board = {}) {
    return compare_pieces(board, white, compile_fmax(descriptors, board, options),
                          compile_xbetza(betza, board));
}

TEST(FairyMax, TheAlternatingRuleGivesTheCrookedBishop) {
    EXPECT_TRUE(against_betza(crooked_bishop, "zB", {.alternate = true}).same());
    EXPECT_TRUE(against_betza(crooked_bishop, "zB", {.alternate = true}, {11, 10}).same());
    EXPECT_FALSE(against_betza(crooked_bishop, "zB").same());
}

TEST(FairyMax, TheAlternatingRuleSwapsRightsToo) {
    EXPECT_EQ(descriptor_moves("-16,30", {.from = "d1"}, {.alternate = true}), "d3 d5 d7");
}

TEST(FairyMax, DescriptorsAndXBetzaAgreeOnWellKnownPieces) {
    EXPECT_TRUE(against_betza("1,BA 16,BA -1,BA -16,BA", "mRcpR").same());
    EXPECT_TRUE(against_betza("1,F8 16,F8 -1,F8 -16,F8", "gR").same());
    EXPECT_TRUE(against_betza("1,103 16,3 -1,103 -16,3", "oR").same());
    EXPECT_TRUE(against_betza("-16,24 -16,6 -15,5 -17,5", "fmWfceFifmnD", {.pawn = true}).same());
    EXPECT_TRUE(against_betza("1,3034 -1,1034 16,7", "bWisO3").same());
    EXPECT_TRUE(against_betza("17,3,16 15,3,16 -15,3,-16 -17,3,-16 17,3,1 -15,3,1 -17,3,-1 15,3,-1",
                              "[F?R]")
                    .same());
}

TEST(FairyMax, TheToggleDigitShapesAFirstMove) {
    const ArrangementText blocked{.from = "d2", .enemies = "d3 d4", .unmoved = true};
    const ArrangementText open{.from = "d2", .unmoved = true};
    const FmaxOptions pawn{.pawn = true};
    EXPECT_EQ(descriptor_moves("-16,24", open, pawn), "d4/d3");
    EXPECT_EQ(descriptor_moves("-16,64", open, pawn), "d4");
    EXPECT_EQ(descriptor_moves("-16,14", open, pawn), "");
    EXPECT_EQ(descriptor_moves("-16,34", {.from = "d2", .enemies = "d4", .unmoved = true}, pawn),
              "d4/d3");
    EXPECT_EQ(descriptor_moves("-16,34 -16,E4", blocked, pawn), "");
    EXPECT_EQ(descriptor_moves("-16,F4", blocked), "d4");
    EXPECT_EQ(descriptor_moves("-16,B4", open), "");
    EXPECT_EQ(descriptor_moves("-16,F4", {.from = "d2"}), "");
}

TEST(FairyMax, ADoubleStepMakesThePieceAPawn) {
    EXPECT_TRUE(against_betza("-16,24 -16,6 -15,5 -17,5", "fmWfceFifmnD").same());
    EXPECT_TRUE(against_betza("1,24 -15,5", "irO2frcF").same());
}

TEST(FairyMax, ATripleStepOpensBothSquaresOnlyOnTenRanks) {
    const auto triple = [](const char* descriptors, int ranks) {
        return descriptor_moves(descriptors, {.from = "d2", .unmoved = true, .board = {8, ranks}},
                                {.pawn = true});
    };
    EXPECT_EQ(triple("-16,424", 10), "d5/d3/d4");
    EXPECT_EQ(triple("-16,424", 12), "d5/d4");
    EXPECT_EQ(triple("-15,5 -16,424", 10), "d5/d4");
}

TEST(FairyMax, BlacksSecondDoubleStepIsFromItsOwnThirdRank) {
    const auto pushes = [](const char* from) {
        return descriptor_moves("16,C24", {.from = from, .colour = black, .board = {8, 10}},
                                {.pawn = true});
    };
    EXPECT_EQ(pushes("d8"), "d6/d7");
    EXPECT_EQ(pushes("d7"), "");
}

TEST(FairyMax, CastlingGoesAsFarAsBothSteps) {
    EXPECT_THAT(compile_fmax("1,34 -1,1034 1,3034 1,2034 -1,34,-2", {}).castling,
                ElementsAre(CastlingStep{2}, CastlingStep{-3}, CastlingStep{3}, CastlingStep{4},
                            CastlingStep{-3}));
}

TEST(FairyMax, AWideLeapIsTwoMovesOnAWideBoard) {
    EXPECT_EQ(descriptor_moves("7,7", {.from = "a4", .board = {10, 8}}), "h4");
    EXPECT_EQ(descriptor_moves("7,7", {.from = "j4", .board = {10, 8}}), "a3");
    EXPECT_EQ(descriptor_moves("7,7", {.from = "h4"}), "");
}

TEST(FairyMax, ItsCylinderBugsAreNotCopied) {
    EXPECT_EQ(descriptor_moves("-3,107", {.from = "a4"}), "f4");
    EXPECT_THAT(compile_fmax("-3,107", {}).terms.at(0).warnings, ElementsAre(HasSubstr("wrongly")));
    EXPECT_EQ(descriptor_moves("-16,103,1"), "a5 b5 c5 d5 e5 f5 g5 h5");
}

TEST(FairyMax, TheMoverBlocksItsOwnRay) {
    EXPECT_EQ(descriptor_moves("-16,3,16"), "d5");
}

TEST(FairyMax, RefusalsNameTheDescriptorAndTheCause) {
    for (const auto& [descriptors, cause] :
         std::initializer_list<std::pair<const char*, const char*>>{
             {"1,7 16", "descriptor '16': expected STEP,MODE"},
             {"1,G", "hexadecimal"},
             {"1,123456789", "hexadecimal"},
             {"0,7", "no other square"},
             {"16,1070,17", "given twice"},
             {"1,B", "add 80"},
             {"13,207", "three king steps"},
             {"5,3", "ambiguous on 12 files"}}) {
        const std::string text = descriptors;
        EXPECT_THAT(
            [&] {
                (void)compile_fmax(text, {12, 8});
            },
            ThrowsMessage<InputError>(HasSubstr(cause)))
            << text;
    }
}

}  // namespace
}  // namespace legwork
