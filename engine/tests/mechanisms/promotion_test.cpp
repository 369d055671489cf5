#include <gmock/gmock.h>

#include "engine/tests/game.hpp"
#include "engine/tests/mechanism_samples.hpp"

namespace legwork {
namespace {

const Samples promotion_samples(
    "promotion",
    {"promotion.pieces=p; promotion.to=k a; promotion.zone=3..-1;",
     "promotion.pieces=k a; promotion.to=b k; promotion.zone=all; promotion.optional=true;",
     "pieces.+k.betza=K; pieces.+k.royal=always; promotion.pieces=k; promotion.to=promoted; "
     "promotion.zone=2..-1; promotion.optional=true;"});

TEST(Promotion, IsCompulsoryAndOffersEachChoice) {
    EXPECT_EQ(Game("chess").moves("7k/P7/8/8/8/8/8/K7 w", "a7"), "a7a8b a7a8n a7a8q a7a8r");
}

TEST(Promotion, CanBeOptional) {
    EXPECT_EQ(Game("plain", "promotion: {pieces: p, to: r, zone: -1, optional: true}")
                  .moves("4/P3/4/4 w"),
              "a3a4 a3a4r");
}

TEST(Promotion, ChoicesCanDifferBySide) {
    const Game game("plain", "promotion: {pieces: p, to: {white: r, black: w s}, zone: -1}");
    EXPECT_EQ(game.moves("4/P3/3p/4 w"), "a3a4r");
    EXPECT_EQ(game.moves("4/P3/3p/4 b"), "d2d1s d2d1w");
}

TEST(Promotion, EachRuleOfAListHasItsOwnZone) {
    const Game game("plain",
                    "promotion: [{pieces: p, to: r, zone: a4 b4}, {pieces: p, to: r w, zone: b4}]");
    EXPECT_EQ(game.moves("4/PPP1/4/4 w"), "a3a4r b3b4r b3b4w c3c4");
}

TEST(Promotion, WhenSaysWhichMovesEarnIt) {
    const auto moves = [](const std::string& when, const std::string& fen) {
        return Game("plain", "promotion: {pieces: w, to: r, zone: 3..4, when: " + when + "}")
            .moves(fen);
    };
    EXPECT_EQ(moves("ending", "4/W3/4/4 w"), "a3a2 a3a4r a3b3r");
    EXPECT_EQ(moves("touching", "4/W3/4/4 w"), "a3a2r a3a4r a3b3r");
    EXPECT_EQ(moves("entering", "4/W3/4/4 w"), "a3a2 a3a4 a3b3");
    EXPECT_EQ(moves("entering", "4/4/W3/4 w"), "a2a1 a2a3r a2b2");
}

TEST(Promotion, CanNeedACapture) {
    EXPECT_EQ(Game("plain", "promotion: {pieces: w, to: r, zone: all, on_capture: true}")
                  .moves("4/4/s3/W3 w"),
              "a1a2r a1b1");
}

TEST(Promotion, OnlyOtherFaceTurnsAPieceBack) {
    const std::string keys = "pieces: {+p: {betza: bW}}, promotion: {zone: all, to: ";
    EXPECT_EQ(Game("plain", keys + "promoted}").moves("4/4/P+P2/4 w"), "a2a3+ b2b1");
    EXPECT_EQ(Game("plain", keys + "other_face}").moves("4/4/P+P2/4 w"), "a2a3+ b2b1-");
}

const Samples promotion_limits_samples(
    "promotion_limits",
    {"promotion.pieces=p; promotion.to=a b; promotion.zone=3..-1; promotion_limits.b=2;"});

TEST(PromotionLimits, CountTheOwnPiecesOnTheBoard) {
    const Game game("plain",
                    "promotion: {pieces: p, to: r w, zone: -1}, promotion_limits: {r: 1, w: 2}");
    EXPECT_EQ(game.moves("4/P3/4/1rW1 w", "a3"), "a3a4r a3a4w");
    EXPECT_EQ(game.moves("4/P3/4/1RW1 w", "a3"), "a3a4w");
    EXPECT_EQ(game.moves("4/P3/4/1RWW w", "a3"), "");
}

TEST(PromotionLimits, LeaveAPieceWithTwoFacesItsOwn) {
    const Game game("plain",
                    "pieces: {+p: {as: s}}, promotion: {to: promoted, zone: -1}, "
                    "promotion_limits: {s: 1}");
    EXPECT_EQ(game.moves("4/P3/4/4 w"), "a3a4+");
    EXPECT_EQ(game.moves("4/P3/4/3S w"), "a3a4");
}

}  // namespace
}  // namespace legwork
