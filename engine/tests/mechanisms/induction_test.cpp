#include <gmock/gmock.h>

#include "engine/tests/game.hpp"
#include "engine/tests/mechanism_samples.hpp"

namespace legwork {
namespace {

const Samples induction_samples(
    "induction",
    {"pieces.b.betza=mNxaN;", "pieces.a.betza=WxR; pieces.k.betza=KbxW; induction.replaces=true;",
     "pieces.p.betza=fWxK; induction.pieces=p; induction.zones.p=2..-2;"});

TEST(Induction, RelaysAMoveToAFriend) {
    EXPECT_EQ(Game("plain", "pieces: {s: {betza: xaN}}").moves("4/1W2/4/S3 w"),
              "b3a3 b3b2 b3b4 b3c1 b3c3 b3d2 b3d4");
}

TEST(Induction, BorrowsTheMovesOfAFriend) {
    const std::string borrower = "pieces: {p: {betza: fWsxW}}";
    EXPECT_EQ(Game("plain", borrower).moves("4/4/4/PR2 w", "a1"), "a1a2 a1a3 a1a4");
    EXPECT_EQ(Game("plain", borrower + ", induction: {replaces: true}").moves("4/4/4/PS2 w", "a1"),
              "");
}

TEST(Induction, ALentMoveGivesCheck) {
    // The pawn on e7 moves as the rook behind it, until the gold takes that.
    EXPECT_EQ(Game("annanshogi").moves("k2Gr4/4p4/9/9/9/9/9/9/4K4[] w", "d9"), "d9e9");
}

TEST(Induction, ADropMayMateByALentMove) {
    // As in shogiops, which bans only the pawn that is dropped in front of the king.
    EXPECT_EQ(Game("annanshogi").moves("7K1/9/9/+l2+sp4/g3k4/5R3/9/+pP7/4G4[PNLr] w", "P@f5"),
              "P@f5");
}

}  // namespace
}  // namespace legwork
