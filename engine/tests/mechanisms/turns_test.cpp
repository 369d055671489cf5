#include <gmock/gmock.h>

#include "engine/tests/game.hpp"
#include "engine/tests/mechanism_samples.hpp"

namespace legwork {
namespace {

using testing::HasSubstr;

const Samples turns_samples("turns",
                            {"turns.moves=2;",
                             "turns.moves=3; turns.en_passant=any_move; turns.check=last_move;",
                             "turns.moves=2; turns.en_passant=in_a_row;"});

TEST(Turns, FenHoldsTheMiddleOfATurn) {
    EXPECT_EQ(Game("marseillais").fen("start moves e2e3 a7a6"),
              "rnbqkbnr/1ppppppp/p7/8/8/4P3/PPPP1PPP/RNBQKBNR b KQkq - 0 1 {played=1}");
    EXPECT_THAT(Game("marseillais").refusal("4k3/8/8/8/8/8/8/4K3 w - - 0 1 {played=1}"),
                HasSubstr("below 1"));
}

TEST(Turns, GrowWithTheMoveNumber) {
    const Game game("progressive");
    EXPECT_THAT(game.fen("start moves a2a3 a7a6 b7b6 b2b3 c2c3"),
                HasSubstr(" w KQkq - 0 2 {played=2}"));
    EXPECT_THAT(game.fen("start moves a2a3 a7a6 b7b6 b2b3 c2c3 d2d3"), HasSubstr(" b KQkq - 0 2"));
}

TEST(Turns, ACheckEndsTheTurnOrMustWait) {
    const std::string position = "4k3/8/8/8/8/8/8/R3K3 w - - 0 2";
    EXPECT_EQ(Game("marseillais").fen(position + " moves a1a8"), "R3k3/8/8/8/8/8/8/4K3 b - - 1 2");
    EXPECT_EQ(Game("marseillais", "turns: {check: last_move}").moves(position, "a1a8"), "");
}

TEST(Turns, SayWhichDoubleStepsCanBeTakenEnPassant) {
    const std::string both = "4k3/p6p/8/1P4P1/8/8/8/4K3 b - - 0 2 moves a7a5 h7h5";
    EXPECT_EQ(Game("chess", "turns: {moves: 2}").moves(both, "b5"), "b5b6");
    EXPECT_EQ(Game("chess", "turns: {moves: 2, en_passant: any_move}").moves(both, "b5"),
              "b5a6 b5b6");
    EXPECT_EQ(Game("chess", "turns: {moves: 2, en_passant: any_move}").moves(both + " b5a6", "g5"),
              "g5g6");
    EXPECT_EQ(Game("marseillais").moves(both + " b5a6", "g5"), "g5g6 g5h6");
    EXPECT_EQ(Game("marseillais").moves(both + " g5h6", "b5"), "b5a6 b5b6");
    EXPECT_EQ(Game("marseillais").moves(both + " e1e2", "g5"), "g5g6");
}

}  // namespace
}  // namespace legwork
