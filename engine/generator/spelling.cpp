#include <algorithm>

#include "engine/board/square_names.hpp"
#include "engine/core/text.hpp"
#include "engine/mechanisms/castling.hpp"
#include "engine/mechanisms/promotion.hpp"
#include "engine/referee/reference_geometry.hpp"
#include "legwork/generator.hpp"

namespace legwork {
namespace {

/// Whether the legs of the piece on `from` take it to `to`, with no capture on the way.
bool has_plain_move(const Position& position, Square from, Square to) {
    bool found = false;
    for_each_walk(position, from, [&](const Walk& /*walk*/, const Move& other) {
        found |= other.to == to && other.victim_count == 0;
    });
    return found || std::ranges::any_of(position.rules().mechanisms, [&](const auto& mechanism) {
               return mechanism->adds_plain_move(position, from, to);
           });
}

bool reads_as_plain_move(const Position& position, const Move& move) {
    // A castling of one step reads as a king's move, even while the partner stands on that square.
    if (move.kind == MoveKind::castling && std::abs(move.to - move.from) <= 1) return true;
    return has_plain_move(position, move.from, move.to);
}

/// Returns the second square of the usual spelling of a castling.
Square castling_target(const Position& position, const Move& move) {
    return position.chess960() || reads_as_plain_move(position, move) ? move.partner : move.to;
}

/// Whether the king has another castling whose way is free, and that the same two squares fit.
bool reads_as_other_castling(const Position& position, const Move& move, bool names_partner) {
    const Castling& castling = *position.rules().mechanism<Castling>();
    MoveList routes;
    for (const Square partner : position.castlers() & position.squares(move.piece.colour())) {
        if (partner != move.from)
            castling.add_routes(position.rules(), move.piece, move.from, partner, routes);
    }
    return std::ranges::any_of(routes, [&](const Move& other) {
        if (other.to == move.to && other.partner == move.partner) return false;
        if (!(Castling::crossed_squares(other) - position.vacant()).empty()) return false;
        return names_partner ? other.partner == move.partner
                             : castling_target(position, other) == castling_target(position, move);
    });
}

std::string spell_castling(const Position& position, const Move& move) {
    const Board& board = position.board();
    const bool gates_behind_partner = move.placed.is_piece() && move.placed_on == move.partner;
    const std::string king = name_in_move(board, move.from);
    const std::string partner = name_in_move(board, move.partner);
    const bool takes_partner = !gates_behind_partner &&
                               castling_target(position, move) == move.partner &&
                               has_plain_move(position, move.from, move.partner);
    if (takes_partner || reads_as_other_castling(position, move, gates_behind_partner)) {
        const std::string first = king + name_in_move(board, move.to);
        const std::string second = partner + name_in_move(board, move.partner_to());
        return gates_behind_partner ? second + "&" + first : first + "&" + second;
    }
    return gates_behind_partner ? partner + king
                                : king + name_in_move(board, castling_target(position, move));
}

/// Whether the piece can also take the one that it unloads, and go on to where that is put.
bool reads_as_locust_capture(const Position& position, const Move& move) {
    bool found = false;
    for_each_walk(position, move.from, [&](const Walk& /*walk*/, const Move& other) {
        found |= other.to == move.partner && other.victim_count == move.victim_count + 1 &&
                 other.victims().back() == move.to;
    });
    return found;
}

std::string spell_route(const Position& position, const Move& move) {
    const Board& board = position.board();
    if (move.kind == MoveKind::castling) return spell_castling(position, move);
    const bool short_form = move.kind == MoveKind::en_passant && move.victim_count == 1 &&
                            !reads_as_plain_move(position, move);
    std::string text = name_in_move(board, move.from);
    if (!short_form) {
        for (const Square victim : move.victims())
            text += name_in_move(board, victim) + "," + name_in_move(board, victim);
    }
    text += name_in_move(board, move.to);
    // The unloaded piece's move is spelt like one more leg.
    if (move.partner == no_square) return text;
    return text + (reads_as_locust_capture(position, move) ? "&" : ",") +
           name_in_move(board, move.to) + name_in_move(board, move.partner);
}

std::string bare_symbol(const Rules& rules, Piece piece) {
    std::string symbol = rules.symbol({black, piece.type()});
    if (symbol.ends_with('~')) symbol.pop_back();
    return symbol;
}

std::string promotion_suffix(const Rules& rules, const Move& move) {
    const TypeRules& before = rules.types[move.piece.type()];
    if (before.other_face != move.arrives.type()) return bare_symbol(rules, move.arrives);
    return before.is_promoted_face ? "-" : "+";
}

/// Whether the letter of a gated piece could be taken for that of a promotion.
bool could_promote_to(const Rules& rules, const Move& move, Piece gated) {
    return std::ranges::any_of(rules.mechanisms, [&](const auto& mechanism) {
        const bool by_moving = mechanism.get() == rules.mechanism<Promotion>();
        if (by_moving && mechanism->arrivals(move.piece, move.from, move.to).empty()) return false;
        for (const PieceType outcome : mechanism->outcomes(move.piece)) {
            if (rules.types[outcome].declared == gated.type()) return true;
        }
        return false;
    });
}

}  // namespace

std::string spell(const Position& position, const Move& move) {
    const Rules& rules = position.rules();
    const Board& board = rules.board;
    if (move.kind == MoveKind::lift)
        return upper_case(bare_symbol(rules, move.piece)) + "^" + board.name(move.from);
    std::string text = move.kind == MoveKind::drop ? upper_case(bare_symbol(rules, move.arrives)) +
                                                         "@" + name_in_move(board, move.to)
                                                   : spell_route(position, move);
    if (move.promotes) text += promotion_suffix(rules, move);
    if (move.placed.is_piece()) {
        const bool ambiguous = !move.promotes && (could_promote_to(rules, move, move.placed) ||
                                                  rules.types[move.placed.type()].is_promoted_face);
        text += (ambiguous ? "/" : "") + bare_symbol(rules, move.placed);
    }
    if (move.placed.is_wall()) {
        const bool names_partner =
            move.kind == MoveKind::castling && text.ends_with(name_in_move(board, move.partner));
        text += "," + name_in_move(board, names_partner ? move.partner : move.to) +
                name_in_move(board, move.placed_on);
    }
    return text;
}

}  // namespace legwork
