#include <gmock/gmock.h>

#include "engine/tests/game.hpp"
#include "engine/tests/mechanism_samples.hpp"

namespace legwork {
namespace {

const Samples castling_samples(
    "castling",
    {"castling.king=k; castling.partners=a b;",
     "castling.king=k; castling.partners=a; castling.kingside=c; castling.opposite=true;",
     "pieces.k.betza=KisO1isO2; chess960=true;"});

TEST(Castling, PutsThePartnerOnTheKingsInnerSide) {
    EXPECT_EQ(Game("chess").fen("r3k2r/8/8/8/8/8/8/R3K2R w KQkq moves e1g1 e8c8"),
              "2kr3r/8/8/8/8/8/8/R4RK1 w - - 2 2");
}

TEST(Castling, NeedsEverySquareThatEitherPieceCrosses) {
    EXPECT_EQ(Game("chess").moves("4k3/8/8/8/8/8/3PPP2/RN2K1nR w KQ", "e1"), "e1d1 e1f1");
}

TEST(Castling, IsBarredOutOfThroughAndIntoCheck) {
    const Game chess("chess");
    EXPECT_EQ(chess.moves("k3r3/8/8/8/8/8/8/4K2R w K", "e1g"), "");
    EXPECT_EQ(chess.moves("k4r2/8/8/8/8/8/8/4K2R w K", "e1g"), "");
    EXPECT_EQ(chess.moves("k5r1/8/8/8/8/8/8/4K2R w K", "e1g"), "");
}

TEST(Castling, LetsThePartnerBeAttackedOrCrossAnAttack) {
    EXPECT_EQ(Game("chess").moves("rr5k/8/8/8/8/8/8/R3K3 w Q", "e1c"), "e1c1");
}

TEST(Castling, IgnoresAttacksOnAKingThatIsNotRoyal) {
    EXPECT_EQ(
        Game("chess", "pieces: {k: {royal: none}}").moves("k3rrr1/8/8/8/8/8/8/4K2R w K", "e1g"),
        "e1g1");
}

TEST(Castling, RightsGoWithAMoveOrACapture) {
    const Game chess("chess");
    const std::string play = "r3k2r/8/8/8/8/8/8/R3K2R w KQkq moves ";
    EXPECT_EQ(chess.fen(play + "e1e2"), "r3k2r/8/8/8/8/8/4K3/R6R b kq - 1 1");
    EXPECT_EQ(chess.fen(play + "h1h8"), "r3k2R/8/8/8/8/8/8/R3K3 b Qq - 0 1");
}

TEST(Castling, KeysChooseThePiecesAndTheirDestinations) {
    const Game game("chess",
                    "start: n3q2n/8/8/8/8/8/8/N3Q2N w KQkq, pieces: {q: {betza: ''}}, "
                    "castling: {king: q, partners: n, kingside: -1, queenside: b}");
    EXPECT_EQ(game.moves("start", "e1"), "e1b1 e1h1");
    EXPECT_EQ(game.board("start moves e1b1 e8h8"), "n5nq/8/8/8/8/8/8/1QN4N");
}

TEST(Castling, HappensOnTheKingsRankOrTheOneGiven) {
    const std::string raised = "8/4k2r/8/8/8/8/4K2R/8 w Kk";
    EXPECT_EQ(Game("chess", "start: " + raised).moves("start", "e2g"), "e2g2");
    EXPECT_EQ(Game("chess", "castling: {rank: 2}").moves(raised, "e2g"), "e2g2");
    EXPECT_EQ(Game("chess").moves(raised, "e2g"), "");
}

TEST(Castling, KingFileChoosesAmongSeveralKings) {
    const Game game("chess",
                    "start: 4k3/8/8/8/8/8/8/1K2K2R w K, pieces: {k: {royal: none}}, "
                    "castling: {king_file: e}");
    EXPECT_EQ(game.board("start moves e1g1"), "4k3/8/8/8/8/8/8/1K3RK1");
}

TEST(Castling, PartnerFilesLeaveOutThePiecesBeyondThem) {
    const Game game("chess",
                    "start: 4k3/8/8/8/8/8/8/RR2K1RR w KQ, "
                    "castling: {kingside_partner: g, queenside_partner: b}");
    EXPECT_EQ(game.board("start moves e1g1"), "4k3/8/8/8/8/8/8/RR3RKR");
    EXPECT_EQ(game.board("start moves e1c1"), "4k3/8/8/8/8/8/8/R1KR2RR");
}

TEST(Castling, SafetyAfterLetsThePartnerShieldTheKingsOrigin) {
    // The piece on g2 attacks e1 only by way of f1, where the rook lands.
    const std::string keys = "pieces: {m: {betza: afsF}}, castling: {safety: ";
    const std::string fen = "k7/8/8/8/8/8/6m1/4K2R w K";
    EXPECT_EQ(Game("chess", keys + "before}").moves(fen, "e1g"), "");
    EXPECT_EQ(Game("chess", keys + "after}").moves(fen, "e1g"), "e1g1");
}

TEST(Castling, AfterDropGrantsTheRight) {
    const std::string dropped = "4k3/8/8/8/8/8/8/7R[K] w moves K@e1 e8e7";
    EXPECT_EQ(Game("placement").moves(dropped, "e1g"), "e1g1");
    EXPECT_EQ(Game("placement", "castling: {after_drop: false}").moves(dropped, "e1g"), "");
    EXPECT_EQ(Game("placement").moves("4k3/8/8/8/8/8/8/7R[K] w moves K@d1 e8e7", "d1g"), "");
}

TEST(Castling, OppositeBarsTheWingThatTheOpponentChose) {
    EXPECT_EQ(Game("chess", "castling: {opposite: true}")
                  .fen("r3k2r/8/8/8/8/8/8/R3K2R w KQkq moves e1g1"),
              "r3k2r/8/8/8/8/8/8/R4RK1 b q - 1 1");
}

TEST(Castling, WinsEndsTheGameWhenTheRightIsUsedOrLost) {
    const Game game("chess", "castling: {wins: K}");
    const std::string play = "4k3/8/8/8/8/8/8/R3K2R w KQ moves ";
    EXPECT_EQ(game.ending(play + "e1g1"), "castling");
    EXPECT_EQ(game.ending(play + "h1h2"), "castling");
    EXPECT_EQ(game.ending(play + "a1a2"), "");
}

TEST(Castling, NeedsNoKeyWhereThePieceDescribesIt) {
    const Game game("chess", "castling: null, pieces: {k: {betza: KisO3}}");
    EXPECT_EQ(game.board("4k3/8/8/8/8/8/8/R3K2R w KQ moves e1b1"), "4k3/8/8/8/8/8/8/1KR4R");
}

TEST(Castling, ByFairyMaxDescriptorTakesAnyPartner) {
    const Game game("chess", "castling: null, pieces: {k: {fmax: '1,34 -1,34'}}");
    EXPECT_EQ(game.board("4k3/8/8/8/8/8/8/4K2N w K moves e1g1"), "4k3/8/8/8/8/8/8/5NK1");
}

TEST(Castling, InChess960TheKingMayStayOrSwap) {
    const Game game("chess", "chess960: true");
    EXPECT_EQ(game.board("4k3/8/8/8/8/8/8/6KR w H moves g1h1"), "4k3/8/8/8/8/8/8/5RK1");
    EXPECT_EQ(game.board("4k3/8/8/8/8/8/8/5KR1 w G moves f1g1"), "4k3/8/8/8/8/8/8/5RK1");
}

TEST(Castling, MayNotUncoverAnAttackFromBehindThePartner) {
    EXPECT_EQ(Game("fischerandom").moves("4k3/8/8/8/8/8/8/rR2K3 w B", "e1b"), "");
}

TEST(Castling, BothSidesCastleOnTheRankWhereKingAndPartnerStart) {
    const Game game("chess", "pieces: {k: {royal: last}}, start: r3k3/1k6/8/8/8/8/1K6/R3K3 w Qq");
    EXPECT_EQ(game.moves("start", "e1c"), "e1c1");
    EXPECT_EQ(game.moves("start moves b2b3", "e8c"), "e8c8");
}

}  // namespace
}  // namespace legwork
