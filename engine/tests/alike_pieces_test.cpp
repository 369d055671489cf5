#include "engine/rules/alike_pieces.hpp"

#include <gtest/gtest.h>

#include <algorithm>

#include "engine/core/text.hpp"
#include "engine/tests/game.hpp"
#include "legwork/perft.hpp"

namespace legwork {
namespace {

/// Returns the FEN letters of the pieces that share their paths with White's `a`, sorted.
std::string alike_to_a(const std::string& pieces) {
    const Game game("plain", "pieces: {" + pieces + "}");
    for (const AlikePieces& group : alike_pieces(*game.rules())) {
        std::string letters;
        for (const Piece piece : group) letters += game.rules()->symbol(piece);
        std::ranges::sort(letters);
        if (letters.find('A') != std::string::npos) return letters;
    }
    return "";
}

TEST(AlikePieces, ShareWhateverTheOrderOfTheirTerms) {
    EXPECT_EQ(alike_to_a("a: {betza: NF}, b: {betza: FN}"), "ABab");
    EXPECT_EQ(alike_to_a("a: {betza: fN}, b: {betza: bN}"), "Ab");
}

TEST(AlikePieces, AreKeptApartByRightsAndZones) {
    EXPECT_EQ(alike_to_a("a: {betza: N}, b: {betza: mN}"), "Aa");
    EXPECT_EQ(alike_to_a("a: {betza: N}, b: {betza: N, confined_to: a1..d3}"), "Aa");
}

TEST(AlikePieces, AreKeptApartByLegsThatDependOnTheColour) {
    EXPECT_EQ(alike_to_a("a: {betza: F*}"), "A");
}

TEST(AlikePieces, StillDifferInWhatTheyCanHopAndTake) {
    const Game game("chess",
                    "pieces: {a: {betza: mRcpR}, b: {betza: mRcpR, cannot_hop: p}, "
                    "c: {betza: mRcpR, cannot_capture: k}}");
    const Generator fast(game.rules());
    const Generator reference(game.rules(), GeneratorKind::reference);
    ASSERT_EQ(fast.counting().method, CountingMethod::bit_slicing);
    const Position position =
        read_fen(game.rules(), "4k3/3ppn2/a7/1b5c/B6C/7A/2NPP3/3K4 w - - 0 1");
    EXPECT_EQ(perft(fast, position, 3), perft(reference, position, 3));
}

}  // namespace
}  // namespace legwork
