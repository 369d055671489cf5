#include <gmock/gmock.h>

#include "engine/tests/game.hpp"
#include "engine/tests/mechanism_samples.hpp"

namespace legwork {
namespace {

/// Whether White, who has just moved, has ended the game.
bool is_connected(const std::string& keys, const std::string& board) {
    return Game("plain", "connection: {" + keys + "}").ending(board + " b") == "connection";
}

const Samples connection_samples("connection", {"connection.row=4;",
                                                "connection.block=2; connection.pieces=p a;"});

TEST(Connection, ARowIsUnbrokenAndCollinearPiecesNeedNotBe) {
    EXPECT_TRUE(is_connected("row: 3", "4/4/4/1SSS"));
    EXPECT_FALSE(is_connected("row: 3", "4/4/4/SsSS"));
    EXPECT_TRUE(is_connected("collinear: 3", "4/4/4/SsSS"));
    EXPECT_FALSE(is_connected("collinear: 3", "4/4/S3/2SS"));
}

TEST(Connection, CountsOnlyItsPiecesOfTheSideThatHasMoved) {
    EXPECT_TRUE(is_connected("row: 2", "4/4/4/SW2"));
    EXPECT_FALSE(is_connected("row: 2, pieces: s", "4/4/4/SW2"));
    EXPECT_FALSE(is_connected("row: 2", "4/4/4/ss2"));
}

TEST(Connection, EachKindOfLineCanBeLeftOut) {
    for (const auto& [key, board] : {std::pair{"horizontal", "4/4/4/SS2"},
                                     {"vertical", "4/4/S3/S3"},
                                     {"diagonal", "4/4/S3/1S2"}}) {
        EXPECT_TRUE(is_connected("row: 2", board)) << key;
        EXPECT_FALSE(is_connected(std::string("row: 2, ") + key + ": false", board)) << key;
    }
}

TEST(Connection, ABlockIsASolidSquare) {
    EXPECT_TRUE(is_connected("block: 2", "2SS/2SS/4/4"));
    EXPECT_FALSE(is_connected("block: 2", "2SS/1SS1/4/4"));
}

TEST(Connection, AChainJoinsTwoZonesAndMayTurn) {
    EXPECT_TRUE(is_connected("from: a, to: d", "4/1SS1/S2S/4"));
    EXPECT_FALSE(is_connected("from: a, to: d, diagonal: false", "4/1SS1/S2S/4"));
    EXPECT_FALSE(is_connected("from: a, to: d", "3S/4/SSS1/4"));
}

TEST(Connection, EachSideConnectsItsOwnPieces) {
    const Game game("plain", "connection: {row: 2, pieces: {white: w, black: r}}");
    EXPECT_EQ(game.ending("4/4/4/WW2 b"), "connection");
    EXPECT_EQ(game.ending("ww2/4/4/4 w"), "");
    EXPECT_EQ(game.ending("rr2/4/4/4 w"), "connection");
}

}  // namespace
}  // namespace legwork
