#include <gmock/gmock.h>

#include "engine/tests/game.hpp"
#include "engine/tests/mechanism_samples.hpp"
#include "legwork/perft.hpp"

namespace legwork {
namespace {

const Samples contagion_samples("contagion", {"contagion.pieces=b;",
                                              "contagion.pieces=a c; contagion.immune=p;"});

TEST(Contagion, TakesThePlaceOfPromotionAndSparesTheKing) {
    const Game game("werewolf");
    EXPECT_EQ(game.moves("w3k3/1P6/8/8/8/8/8/4K3 w - -", "b7a"), "b7a8");
    EXPECT_EQ(game.board("w3k3/1P6/8/8/8/8/8/4K3 w - - moves b7a8"), "W3k3/8/8/8/8/8/8/4K3");
    EXPECT_EQ(game.board("4k3/8/8/8/8/8/4w3/4K3 w - - moves e1e2"), "4k3/8/8/8/8/8/4K3/8");
}

TEST(Contagion, OnlyOneSidesPieceIsContagious) {
    const Game game("plain", "contagion: {pieces: {black: s}}");
    EXPECT_EQ(game.board("4/4/s3/W3 w moves a1a2"), "4/4/S3/4");
    EXPECT_EQ(game.board("4/4/S3/w3 b moves a1a2"), "4/4/w3/4");
}

TEST(Contagion, InfectsAPieceThatTakesEnPassant) {
    const std::string leaper = "pieces: {a: {betza: WnnD}}, ";
    // The victim has become contagious by its capture, has been so before, or has promoted.
    for (const auto& [keys, fen] : std::vector<std::pair<std::string, std::string>>{
             {leaper + "contagion: {pieces: q}", "8/3a2k1/8/3QP3/8/8/8/K7 b - - 0 1"},
             {leaper + "contagion: {pieces: a}", "8/3a4/2k5/4P3/8/8/8/K7 b - - 0 1"},
             {"contagion: {pieces: q}, promotion: {pieces: p, to: q, zone: 4}",
              "8/3p2k1/8/4P3/8/8/8/K7 b - - 0 1"},
             // At the third ply, e5d6 is legal only since the cannon cannot hop the new queen.
             {"pieces: {a: {betza: WnnD}, c: {betza: mRcpR, cannot_hop: q}}, contagion: {pieces: "
              "q}",
              "1k6/3a4/c6K/3QP3/8/8/P7/8 w - - 0 1"}}) {
        const Game game("chess", keys);
        const Generator fast(game.rules());
        const Generator reference(game.rules(), GeneratorKind::reference);
        ASSERT_EQ(fast.counting().method, CountingMethod::bit_slicing) << keys;
        const Position position = read_fen(game.rules(), fen);
        for (const int depth : {2, 3, 4})
            EXPECT_EQ(perft(fast, position, depth), perft(reference, position, depth)) << keys;
    }
}

}  // namespace
}  // namespace legwork
