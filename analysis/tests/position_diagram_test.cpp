#include "analysis/pieces/position_diagram.hpp"

#include <gmock/gmock.h>

#include "engine/core/text.hpp"
#include "legwork/fen.hpp"
#include "legwork/variants.hpp"

namespace legwork {
namespace {

/// Returns the sign of each of the pieces, with `!` after that of a royal one.
std::string signs_in(const std::string& variant, const std::string& letters) {
    const auto rules = Catalogue().find(variant)->rules();
    std::vector<std::string> signs;
    for (const std::string& letter : words(letters)) {
        const PieceType type = rules->find_type(letter).value();
        const reports::PieceSign piece = sign_of(*rules, {white, type});
        EXPECT_EQ(sign_of(*rules, {black, type}).sign, piece.sign) << variant << ' ' << letter;
        signs.push_back(piece.sign + (piece.royal ? "!" : ""));
    }
    return joined(signs, " ");
}

TEST(PieceSign, IsAChessFigureOnAnyBoard) {
    for (const char* game : {"chess", "glinski", "mccooey", "circular", "raumschach", "alice"})
        EXPECT_EQ(signs_in(game, "k q r b n p"), "king! queen rook bishop knight pawn") << game;
    EXPECT_EQ(signs_in("capablanca", "a c"), "bishop-knight rook-knight");
    EXPECT_EQ(signs_in("musketeer", "k q r"), "king! queen rook");
    EXPECT_EQ(signs_in("antichess", "k"), "king");
}

TEST(PieceSign, FollowsTheMovesAndNotTheLetter) {
    EXPECT_EQ(signs_in("makruk", "k s m n r p"), "king! disc disc knight rook pawn");
    EXPECT_EQ(signs_in("shatranj", "b q"), "disc disc");
    EXPECT_EQ(signs_in("berolina", "p"), "disc");
    EXPECT_EQ(signs_in("knightmate", "k m"), "knight! disc");
}

TEST(PieceSign, IsATokenInGamesThatHaveNoFigures) {
    for (const char* game : {"xiangqi", "janggi"})
        EXPECT_EQ(signs_in(game, "k n b r p"), "disc! disc disc disc disc") << game;
    EXPECT_EQ(signs_in("shogi", "k r +p"), "wedge! wedge wedge");
    EXPECT_EQ(signs_in("ataxx", "p"), "stone");
    EXPECT_EQ(signs_in("flipello", "p"), "stone");
}

TEST(PositionDiagram, HasTheHandsTheSideAndASignForEachPiece) {
    const auto rules = Catalogue().find("crazyhouse")->rules();
    const std::vector<Square> drop{rules->board.at(4, 3)};
    const reports::Diagram diagram =
        position_diagram(read_fen(rules, "4k3/8/8/8/8/8/8/Q~3K3[Nppp] b"), drop);
    EXPECT_EQ(diagram.side, "black");
    EXPECT_EQ(diagram.to, "e4");
    EXPECT_THAT(diagram.hand, testing::UnorderedElementsAre("N", "p", "p", "p"));
    EXPECT_EQ(diagram.signs.size(), 5);
    EXPECT_THAT(diagram.signs, testing::Contains(reports::PieceSign{"Q~", "Queen", "queen"}));
}

}  // namespace
}  // namespace legwork
