#include <gmock/gmock.h>

#include "engine/tests/game.hpp"

namespace legwork {
namespace {

using testing::HasSubstr;

std::string fen_of_sfen(const std::string& variant, const std::string& sfen) {
    try {
        return write_fen(read_sfen(Game(variant).rules(), sfen));
    } catch (const InputError& error) {
        return error.what();
    }
}

TEST(Sfen, CallsTheUpperCaseSideBAndCountsPlies) {
    EXPECT_EQ(fen_of_sfen("minishogi", "4k/5/5/5/K4 b 2Pr 5"), "4k/5/5/5/K4[PPr] w - - 0 3");
    EXPECT_EQ(fen_of_sfen("minishogi", "sfen 4k/5/5/5/K4 w - 6"), "4k/5/5/5/K4[] b - - 0 3");
    EXPECT_EQ(fen_of_sfen("minishogi", "4k/5/5/5/K4 b"), "4k/5/5/5/K4[] w - - 0 1");
}

TEST(Sfen, InChuShogiNamesWhereALionWasTaken) {
    const std::string board = "k11/12/12/12/12/12/12/12/4R7/12/12/11K";
    EXPECT_EQ(fen_of_sfen("chushogi", board + " w 8i 2"), board + " b - - 0 1 {prize=e4}");
    EXPECT_THAT(fen_of_sfen("chushogi", board + " w 13a 2"), HasSubstr("a square, such as 7c"));
}

TEST(Sfen, RefusalsNameTheCause) {
    EXPECT_THAT(fen_of_sfen("minishogi", "4k/5/5/5/K4"), HasSubstr("an SFEN is a board, b or w"));
    EXPECT_THAT(fen_of_sfen("minishogi", "4k/5/5/5/K4 b - x"), HasSubstr("bad move number 'x'"));
}

}  // namespace
}  // namespace legwork
