#include "analysis/searching/position_builder.hpp"

#include <limits>

#include "analysis/positions/features.hpp"
#include "engine/referee/referee.hpp"

namespace legwork {
namespace {

/// `end` is the position that the root leads to, before the change.
void change_a_piece(Sketcher& sketcher, Position& root, const Position& end, Square focus) {
    const Colour mover = end.side();
    const Colour enemy = opponent(mover);
    const Board& board = root.board();
    const Square own = sketcher.any_of(end.squares(mover));
    const Square royal = sketcher.any_of(royal_squares(end, mover));
    if (own == no_square) return;
    const SquareSet flights = squares_around(board, royal != no_square ? royal : own);
    const auto remove_any = [&](const SquareSet& squares) {
        const SquareSet others = non_royal_squares(root, white) | non_royal_squares(root, black);
        if (const Square square = sketcher.any_of(squares & others); square != no_square)
            root.remove(square);
    };
    switch (sketcher.below(12)) {
        case 0:
            return remove_any(root.squares(mover));
        case 1:
            for (const PieceType type : root.types_in_hand(mover) - root.rules().royals[mover]) {
                if (sketcher.below(2) == 0) return root.add_to_hand({mover, type}, -1);
            }
            return remove_any(all_pieces(root));
        case 2:
            return sketcher.relocate(root, sketcher.any_of(all_pieces(root)), root.vacant());
        case 3:
            if (const Square from = sketcher.any_of(all_pieces(root)); from != no_square)
                sketcher.relocate(root, from, squares_around(board, from));
            return;
        case 4:
            return sketcher.relocate(
                root, sketcher.any_of(royal_squares(root, sketcher.any_colour())), root.vacant());
        case 5:
            return sketcher.add_piece(root, mover, flights);
        case 6:
            return sketcher.add_piece(root, sketcher.any_colour(), squares_around(board, own));
        case 7:
            if (focus == no_square) return sketcher.aim_at(root, own, enemy);
            remove_any(SquareSet::of(focus));
            return sketcher.add_piece(root, enemy, SquareSet::of(focus));
        case 8:
            return sketcher.aim_at(root, own, enemy);
        default:
            if (const Square flight = sketcher.any_of(flights); flight != no_square)
                sketcher.aim_at(root, flight, enemy);
    }
}

}  // namespace

std::optional<Node> built_towards(const Generator& generator, Sketcher& sketcher, Node node,
                                  const DistanceToGoal& distance, int steps, Square focus) {
    const auto checkers = [&](const Position& root) {
        return generator.referee().checkers(root, root.side());
    };
    Position end = node.position(generator);
    std::optional<int> left = distance(node, end, std::numeric_limits<int>::max());
    for (; left && *left > 0 && steps > 0; --steps) {
        Node changed = node;
        for (std::size_t changes = sketcher.below(4) == 0 ? 2 : 1; changes > 0; --changes)
            change_a_piece(sketcher, changed.root, end, focus);
        if (!(checkers(changed.root) - checkers(node.root)).empty() ||
            !sketcher.replay(changed, true))
            continue;
        Position reached = changed.position(generator);
        const std::optional<int> now = distance(changed, reached, *left);
        // A change that gains nothing is kept only if it does not crowd the board.
        if (!now || *now > *left ||
            (*now == *left && all_pieces(reached).size() > all_pieces(end).size() &&
             sketcher.below(4) != 0))
            continue;
        left = now;
        node = std::move(changed);
        end = std::move(reached);
    }
    if (left != 0) return std::nullopt;
    // Reading the FEN drops the rights of pieces that have been moved.
    std::optional<Position> root = through_plain_fen(node.root);
    if (!root) return std::nullopt;
    node.root = std::move(*root);
    if (!sketcher.replay(node, true)) return std::nullopt;
    end = node.position(generator);
    return distance(node, end, 0) == 0 ? std::optional(std::move(node)) : std::nullopt;
}

}  // namespace legwork
