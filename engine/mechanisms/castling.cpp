#include "engine/mechanisms/castling.hpp"

#include <algorithm>

#include "engine/referee/referee.hpp"
#include "engine/referee/royal_safety.hpp"

namespace legwork {
namespace {

template <class Visit>
void for_each_crossed(const Move& castling, const Visit& visit) {
    const auto [low, high] =
        std::minmax({castling.from, castling.to, castling.partner, castling.partner_to()});
    for (Square square = low; square <= high; ++square) {
        if (square != castling.from && square != castling.partner) visit(square);
    }
}

bool is_blocked(const Position& position, const Move& castling) {
    bool found = false;
    for_each_crossed(castling, [&](Square square) { found |= !position.at(square).is_none(); });
    return found;
}

}  // namespace

void Castling::add_routes(const Rules& rules, Piece king, Square from, Square partner,
                          MoveList& moves) const {
    const Board& board = rules.board;
    const bool rightward = partner > from;
    const std::size_t first = moves.size();
    const auto add = [&](int file) {
        if (!board.contains(file, 0) || !board.contains(rightward ? file - 1 : file + 1, 0)) return;
        const Move move{.from = from,
                        .to = board.at(file, board.rank_of(from)),
                        .piece = king,
                        .arrives = rules.after_move(king),
                        .kind = MoveKind::castling,
                        .partner = partner};
        const auto earlier = moves.begin() + static_cast<std::ptrdiff_t>(first);
        if (std::find(earlier, moves.end(), move) == moves.end()) moves.push_back(move);
    };
    if (!by_legs_[king.colour()]) {
        for (const int file : king_files_[king.colour()][rightward ? kingside : queenside])
            add(file);
        return;
    }
    const int inset = rightward ? board.files - 1 - board.file_of(partner) : board.file_of(partner);
    for (const CastlingStep& step : rules.of(king).castling) {
        if ((step.files > 0) == rightward && step.partner_inset == inset) {
            add(board.file_of(from) + step.files);
        }
    }
}

SquareSet Castling::crossed_squares(const Move& castling) {
    SquareSet squares;
    for_each_crossed(castling, [&](Square square) { squares.insert(square); });
    return squares;
}

void Castling::describe(const Rules& rules, KernelRules& kernel) const {
    kernel.castling_kings = kings_;
    kernel.castling_partners = partners_;
    kernel.castling_rank = rank_;
    for (const Colour colour : colours) {
        const SquareSet rank = SquareSet::of_rank(rules.board, rank_[colour]);
        for (const PieceType type : kings_[colour]) {
            MoveList moves;
            for (const Square from : rank) {
                for (const Square partner : rank - SquareSet::of(from))
                    add_routes(rules, {colour, type}, from, partner, moves);
            }
            for (const Move& move : moves) {
                kernel.pieces[move.piece.index()].castlings.push_back(
                    {move, crossed_squares(move), SquareSet::between(move.from, move.to)});
            }
        }
    }
}

void Castling::add_moves(const Context& context, MoveList& moves) const {
    const Position& position = context.position;
    const SquareSet marked = position.castlers() & position.squares(context.side);
    const std::size_t first = moves.size();
    for (const Square king : marked) {
        if (!kings_[context.side].contains(position.at(king))) continue;
        for (const Square partner : marked) {
            if (!partners_[context.side].contains(position.at(partner)) || partner == king)
                continue;
            add_routes(position.rules(), position.at(king), king, partner, moves);
        }
    }
    const auto blocked = [&](const Move& move) { return is_blocked(position, move); };
    moves.erase(
        std::remove_if(moves.begin() + static_cast<std::ptrdiff_t>(first), moves.end(), blocked),
        moves.end());
}

Square Castling::attacked_square(const Context& context, const Move& move) const {
    Position& position = context.position;
    const RoyalSafety* safety = context.referee.royal_safety();
    if (safety == nullptr || !safety->guarded(position, context.side).contains(move.from)) {
        return no_square;
    }
    // If the king is not `royal: always`, or attacks depend on other pieces, it is lifted from its
    // square as it walks. The test for check then covers its last square.
    const bool walks =
        position.rules().of(move.piece).royalty != Royalty::always || context.referee.is_reshaped();
    const auto first_attacked = [&] {
        for (const Square square : SquareSet::between(move.from, move.to)) {
            if (walks && square == move.to && square != move.from) continue;
            const Experiment experiment(position);
            if (walks) position.remove(move.from);
            const auto threatened = [&] {
                position.put(square, move.piece);
                return safety->threatened(context.referee.geometry(), position, square);
            };
            // A wall that the move places already shelters the way.
            const Move wall{.from = move.from,
                            .to = move.from,
                            .placed = move.placed,
                            .kind = MoveKind::pass,
                            .placed_on = move.placed_on};
            if (move.placed.is_wall() ? context.referee.after(position, wall, threatened)
                                      : threatened()) {
                return square;
            }
        }
        return no_square;
    };
    return safety_ == Safety::after ? context.referee.after(position, move, first_attacked)
                                    : first_attacked();
}

bool Castling::fails_another_way(const Context& context, const Move& move) const {
    if (safety_ != Safety::all_ways) return false;
    MoveList ways;
    add_routes(context.position.rules(), move.piece, move.from, move.partner, ways);
    return std::ranges::any_of(ways, [&](const Move& way) {
        return is_blocked(context.position, way) || attacked_square(context, way) != no_square;
    });
}

bool Castling::needs_listing(const Context& context) const {
    MoveList castlings;
    add_moves(context, castlings);
    return !castlings.empty();
}

void Castling::filter_moves(const Context& context, MoveList& moves) const {
    if (!context.position.castlers().intersects(context.position.squares(context.side))) return;
    std::erase_if(moves, [&](const Move& move) {
        return move.kind == MoveKind::castling &&
               (attacked_square(context, move) != no_square || fails_another_way(context, move));
    });
}

std::string Castling::objection(const Context& context, const Move& move) const {
    const Square square = attacked_square(context, move);
    if (square == no_square)
        return "castles although another way of castling with that partner is blocked or attacked";
    if (square == move.from) return "castles out of check";
    return (square == move.to ? "castles into check on " : "castles through check on ") +
           context.position.board().name(square);
}

}  // namespace legwork
