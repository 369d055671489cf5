#include <gmock/gmock.h>

#include "engine/tests/game.hpp"
#include "engine/tests/mechanism_samples.hpp"

namespace legwork {
namespace {

const Samples promotion_in_place_samples(
    "promotion_in_place",
    {"promotion_in_place.pieces=p; promotion_in_place.to=a b; promotion_in_place.zone=all;",
     "promotion_in_place.pieces=p a; promotion_in_place.to=k; promotion_in_place.zone=2 3;"});

TEST(PromotionInPlace, NeedsTheZoneOrTheLastPawn) {
    const Game sittuyin("sittuyin");
    EXPECT_EQ(sittuyin.moves("7k/8/8/3P4/8/8/7P/K7[] w", "d5"),
              "d5c4f d5c6f d5d5f d5d6 d5e4f d5e6f");
    EXPECT_EQ(sittuyin.moves("7k/8/8/3P4/8/8/7P/K7[] w", "h2"), "h2h3");
    EXPECT_EQ(sittuyin.moves("7k/8/8/8/8/8/7P/K7[] w", "h2"), "h2g1f h2g3f h2h2f h2h3");
}

TEST(PromotionInPlace, KeepsToTheLimits) {
    EXPECT_EQ(Game("sittuyin").moves("7k/8/8/8/8/8/7P/KF6[] w", "h2"), "h2h3");
}

TEST(PromotionInPlace, MayNotCaptureAttackOrUncoverCheck) {
    const Game sittuyin("sittuyin");
    EXPECT_EQ(sittuyin.moves("7k/8/8/8/8/6n1/7P/K7[] w", "h2"), "h2g1f h2g3 h2h3");
    EXPECT_EQ(sittuyin.moves("7k/8/8/8/8/8/7P/K6R[] w", "h2"), "h2h2f h2h3");
}

}  // namespace
}  // namespace legwork
