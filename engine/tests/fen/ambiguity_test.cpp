// Fields that the board does not bear out, but that would mean something if read another way.

#include <gmock/gmock.h>

#include "engine/tests/game.hpp"

namespace legwork {
namespace {

using testing::AllOf;
using testing::HasSubstr;

TEST(FenAmbiguity, RightsThatFitOnlyChess960AreRefused) {
    const Game chess("chess");
    const Game shuffled("chess", "chess960: true");
    for (const std::string fen :
         {"rk5r/8/8/8/8/8/8/RK5R w KQkq", "1r2k2r/8/8/8/8/8/8/1R2K2R w KQkq",
          "4k3/8/8/8/8/8/8/5KR1 w K", "rk6/8/8/8/8/8/8/4K3 w q",
          "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBKQBNR w KQkq"}) {
        EXPECT_THAT(chess.refusal(fen),
                    AllOf(HasSubstr("fit only Chess960"), HasSubstr("--chess960")))
            << fen;
        EXPECT_EQ(shuffled.warnings(fen), "") << fen;
    }
    EXPECT_THAT(chess.refusal("4k3/8/8/8/8/8/8/RK6 w Q"), HasSubstr("King is on b1, not e1"));
}

TEST(FenAmbiguity, RightsThatNoShuffleExplainsAreStale) {
    const Game chess("chess");
    for (const std::string fen : {"4k3/8/8/8/8/8/8/RK6 w KQkq", "4k3/8/8/8/8/8/8/K6R w K"})
        EXPECT_THAT(chess.fen(fen), HasSubstr(" w - - ")) << fen;
}

TEST(FenAmbiguity, RightsThatOneMoveHasLeftBehindAreStale) {
    const Game chess("chess");
    EXPECT_THAT(chess.fen("r3k2r/8/8/8/8/8/8/R4K1R w KQkq"), HasSubstr(" w kq - "));
    EXPECT_THAT(chess.fen("r3k2r/8/8/8/8/8/8/2R1K2R w KQkq"), HasSubstr(" w Kkq - "));
}

TEST(FenAmbiguity, AnEnPassantFieldThatMissesAnOpenCaptureIsRefused) {
    const Game chess("chess");
    for (const std::string field : {"d5", "a6d6"}) {
        EXPECT_THAT(chess.refusal("4k3/8/8/p2pP3/8/8/8/4K3 w - " + field),
                    HasSubstr("write d6 if the Pawn on d5 has just moved"));
    }
    EXPECT_THAT(chess.warnings("4k3/8/8/p2pP3/8/8/8/4K3 w - a5"), HasSubstr("dropped"));
}

TEST(FenAmbiguity, AThirdNumberDoesNotShiftTheClocks) {
    EXPECT_THAT(Game("chess").refusal("4k3/8/8/8/8/8/8/4K3 w - - 0 1 5"),
                HasSubstr("unexpected '5'"));
    EXPECT_THAT(Game("chess").fen("4k3/8/8/8/8/8/8/4K3 w - 128 7 9"), HasSubstr(" w - - 7 9"));
}

}  // namespace
}  // namespace legwork
