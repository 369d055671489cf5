#include <gmock/gmock.h>

#include "engine/tests/game.hpp"
#include "engine/tests/mechanism_samples.hpp"

namespace legwork {
namespace {

using testing::HasSubstr;

const Samples conversion_samples("conversion", {"conversion=true; pieces.k.royal=none;"});

TEST(Conversion, TurnsWhatTheMovedPieceObserves) {
    EXPECT_EQ(Game("plain", "conversion: true").board("s3/s3/2sw/R3 w moves a1a2"), "s3/S3/R1Sw/4");
}

TEST(Conversion, OnlySuspendsTheRightToCastle) {
    const Game game("benedict");
    const std::string converted = "4k3/8/8/8/8/7r/5B2/4K2R b K - moves h3h2";
    EXPECT_THAT(game.fen(converted), HasSubstr("suspended=h1"));
    EXPECT_EQ(game.moves("4k3/7r/8/8/8/8/2B5/4K2R b K - moves h7h5 c2e4 e8d8", "e1g"), "e1g1");
}

}  // namespace
}  // namespace legwork
