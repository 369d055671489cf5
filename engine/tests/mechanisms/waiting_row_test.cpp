#include <gmock/gmock.h>

#include "engine/tests/game.hpp"
#include "engine/tests/mechanism_samples.hpp"

namespace legwork {
namespace {

const Samples waiting_row_samples("waiting_row", {"waiting_row=true;"});

TEST(WaitingRow, APieceEntersBehindItsFriendOrIsLostWithIt) {
    const Game game("musketeer");
    const std::string position = "********/1r2k3/8/8/8/8/8/8/1N2K3/*C****** ";
    EXPECT_EQ(game.board(position + "w - - moves b1c3"),
              "********/1r2k3/8/8/8/8/2N5/8/1C2K3/********");
    EXPECT_EQ(game.board(position + "b - - moves b8b1"), "********/4k3/8/8/8/8/8/8/1r2K3/********");
}

}  // namespace
}  // namespace legwork
