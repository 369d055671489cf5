#include "analysis/searching/appraiser.hpp"

#include <algorithm>
#include <utility>

#include "analysis/positions/position_editor.hpp"
#include "engine/referee/referee.hpp"

namespace legwork {
namespace {

// In chess this makes a pawn worth 3, a knight 9 and a queen 28.
constexpr int worth_of_any_piece = 1;
constexpr int worth_of_a_mate = 10'000;
/// An engine's positional terms seldom outweigh so much.
constexpr int clear_lead = 6;
/// A reply, and the recapture.
constexpr int plies_foreseen = 2;

}  // namespace

Appraiser::Appraiser(Generator generator)
    : generator_(std::move(generator)), worths_(Piece::index_limit, worth_of_any_piece) {
    const Rules& rules = *generator_.rules();
    const Square centre = rules.board.at(rules.board.files / 2, rules.board.ranks / 2);
    for (const Colour colour : colours) {
        for (const PieceType type : rules.all_types() - rules.royals[colour]) {
            const Piece piece(colour, type);
            Position alone(generator_.rules());
            alone.turn().side = colour;
            alone.put(centre, piece);
            MoveList moves;
            generator_.referee().pseudo_legal_moves(alone, moves, Listing::by_policy);
            SquareSet reach;
            for (const Move& move : moves) {
                if (move.from == centre) reach.insert(move.to);
            }
            worths_[piece.index()] += std::max<int>(2, reach.size());
        }
    }
}

int Appraiser::worth(Piece piece) const {
    return piece.is_piece() ? worths_[piece.index()] : 0;
}

int Appraiser::balance(const Position& position) const {
    ByColour<int> sums{};
    for (const Colour colour : colours) {
        for (const Square square : position.squares(colour))
            sums[colour] += worth(position.at(square));
        for (const PieceType type : position.types_in_hand(colour))
            sums[colour] += worth({colour, type}) * position.in_hand({colour, type});
    }
    return sums[position.side()] - sums[opponent(position.side())];
}

int Appraiser::gain_of(const Position& position, const Move& move) const {
    int gain = move.kind == MoveKind::castling ? 0 : worth(move.taken);
    for (const Square square : move.victims()) gain += worth(position.at(square));
    return gain + (move.promotes ? worth(move.arrives) - worth(move.piece) : 0);
}

bool Appraiser::mates(Position& position, const Move& move) const {
    generator_.play(position, move);
    const bool is_mate = generator_.in_check(position) && generator_.legal_moves(position).empty();
    position.undo();
    return is_mate;
}

int Appraiser::outcome_of(Position& position, const Move& move, int plies) const {
    const int gain = gain_of(position, move);
    if (plies == 0) return gain;
    const Colour side = position.side();
    generator_.play(position, move);
    int loss = 0;
    // An engine that leaves its king in check does not see the check, nor what follows from it.
    if (!generator_.referee().in_check(position, side)) {
        const MoveList replies = generator_.legal_moves(position);
        if (replies.empty() && generator_.in_check(position)) loss = -worth_of_a_mate;
        for (const Move& reply : replies) {
            if (plies == plies_foreseen && mates(position, reply)) {
                loss = worth_of_a_mate;
                break;
            }
            if (gain_of(position, reply) > loss)
                loss = std::max(loss, outcome_of(position, reply, plies - 1));
        }
    }
    position.undo();
    return gain - loss;
}

int Appraiser::rivals_of(Position& position, const Move& lure, int at_most) const {
    const int enough = outcome_of(position, lure, plies_foreseen) - clear_lead;
    int rivals = 0;
    for (const Move& move : generator_.legal_moves(position)) {
        if (move == lure || (gain_of(position, move) <= enough && !mates(position, move))) continue;
        if (outcome_of(position, move, plies_foreseen) > enough && ++rivals > at_most) break;
    }
    return rivals;
}

bool Appraiser::is_lost(Position& position, int moves) const {
    const auto after = [&](const Move& move, const auto& question) {
        generator_.play(position, move);
        const bool answer = question();
        position.undo();
        return answer;
    };
    const auto is_refuted = [&] {
        return std::ranges::any_of(generator_.legal_moves(position), [&](const Move& reply) {
            return after(reply, [&] { return is_lost(position, moves - 1); });
        });
    };
    return std::ranges::all_of(generator_.legal_moves(position), [&](const Move& move) {
        return moves > 0 && after(move, is_refuted);
    });
}

}  // namespace legwork
