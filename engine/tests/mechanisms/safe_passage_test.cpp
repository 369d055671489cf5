#include <gmock/gmock.h>

#include "engine/tests/game.hpp"
#include "engine/tests/mechanism_samples.hpp"

namespace legwork {
namespace {

using testing::HasSubstr;

const Samples safe_passage_samples(
    "safe_passage", {"safe_passage=true; pieces.k.betza=Q;",
                     "safe_passage.moves=first; safe_passage.leaps=true; pieces.k.betza=KimDimN;"});

TEST(SafePassage, ARoyalSliderStopsBeforeAnAttackedSquare) {
    EXPECT_EQ(Game("plain", "pieces: {k: {betza: R, royal: always}}, safe_passage: true")
                  .moves("2r1/4/4/K3 w"),
              "a1a2 a1a3 a1b1");
}

TEST(SafePassage, AKingsLeapCrossesTheSquaresBetween) {
    const Game game("metamachy");
    EXPECT_EQ(game.moves("k5r5/12/12/12/12/12/12/12/12/12/5K6/12 w F -"),
              "f2d1 f2d2 f2d3 f2d4 f2e1 f2e2 f2e3 f2e4 f2f1 f2f3 f2f4");
    EXPECT_EQ(game.moves("k4r6/12/12/12/12/12/12/12/12/12/5K6/12 w F -"),
              "f2e1 f2e2 f2e3 f2g1 f2g2 f2g3");
}

TEST(SafePassage, RefusesALeapWhoseSquaresDoNotShowItsWay) {
    const auto fault_with = [](const std::string& board, const std::string& betza) {
        return definition_fault("plain", "board: " + board + ", safe_passage: {leaps: true}, " +
                                             "pieces: {k: {betza: " + betza + ", royal: always}}");
    };
    EXPECT_THAT(fault_with("ring 4x4", "N"), HasSubstr("half-way round a ring"));
    EXPECT_THAT(fault_with("4x4", "oW"), HasSubstr("across the edge"));
    EXPECT_EQ(fault_with("ring 4x4", "W"), "");
}

}  // namespace
}  // namespace legwork
