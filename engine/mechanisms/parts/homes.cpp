#include "engine/mechanisms/parts/homes.hpp"

#include <functional>

#include "engine/core/text.hpp"
#include "engine/rules/vocabulary.hpp"

namespace legwork {
namespace {

SquareSet candidates(const Rules& rules, const Setting& setting, Piece piece) {
    const Board& board = rules.board;
    const PieceType declared = rules.types[piece.type()].declared;
    for (const Setting* given : entries_of(setting, "homes")) {
        if (read_type(rules, *given, given->key) == declared)
            return read_zone(board, *given)[piece.colour()];
    }
    const SquareSet squares = rules.start_squares(piece);
    // In chess problems, a piece that is not in the start position is reborn on the promotion rank.
    return squares.empty() ? read_zone(board, Setting::of("-1"))[piece.colour()] : squares;
}

/// Returns, for each square of a capture, the one home that has the same `trait`. Returns nothing
/// if some square has none, or several.
template <class Trait>
std::vector<Square> chosen(const Board& board, const SquareSet& squares, const Trait& trait) {
    std::vector<Square> homes(board.squares(), no_square);
    for (const Square square : SquareSet::all(board)) {
        if (board.is_hole(square)) continue;
        for (const Square home : squares) {
            if (board.is_hole(home) ||
                std::invoke(trait, board, square) != std::invoke(trait, board, home))
                continue;
            if (homes[square] != no_square) return {};
            homes[square] = home;
        }
        if (homes[square] == no_square) return {};
    }
    return homes;
}

}  // namespace

Homes::Homes(const Rules& rules, const Setting& setting, const ByColour<TypeSet>& pieces) {
    const Board& board = rules.board;
    for (const Piece piece : pieces_in(pieces)) {
        const SquareSet squares = candidates(rules, setting, piece);
        std::vector<Square>& homes = homes_[piece.index()];
        homes = chosen(board, squares, [](const Board& /*board*/, Square /*square*/) { return 0; });
        if (homes.empty()) homes = chosen(board, squares, &Board::file_of);
        if (homes.empty()) homes = chosen(board, squares, &Board::shade_of);
        if (!homes.empty()) continue;
        setting.refuse(in_quotes(setting.key) + " cannot tell where " +
                       colour_name(piece.colour()) + "'s " + rules.of(piece).name +
                       " is reborn: under 'homes', give " +
                       in_quotes(rules.types[rules.types[piece.type()].declared].symbol) +
                       " one square, one on each file or one of each colour");
    }
}

void Homes::revive(Position& position, Piece piece, Square home) const {
    position.put(home, position.rules().before_moving(piece));
    if (castling_ != nullptr) castling_->renew_right(position, home);
}

}  // namespace legwork
