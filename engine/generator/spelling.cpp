#include "engine/core/text.hpp"
#include "engine/generator/generator.hpp"
#include "engine/generator/reference_geometry.hpp"

namespace legwork {
namespace {

/// Whether the piece's legs also take it to the same square, with no capture on the way.
bool has_plain_twin(const Position& position, const Move& move) {
    // A castling king's step counts as a twin even while its partner stands there.
    if (move.kind == MoveKind::castling && std::abs(move.to - move.from) <= 1) return true;
    bool found = false;
    for_each_walk(position, move.from, [&](const Walk& /*walk*/, const Move& other) {
        found |= other.to == move.to && other.victim_count == 0;
    });
    return found;
}

std::string spell_route(const Position& position, const Move& move) {
    const Board& board = position.board();
    if (move.kind == MoveKind::castling) {
        const bool onto_partner = position.chess960() || has_plain_twin(position, move);
        if (move.placed.is_piece() && move.placed_on == move.partner) {
            return board.name(move.partner) + board.name(move.from);
        }
        return board.name(move.from) + board.name(onto_partner ? move.partner : move.to);
    }
    const bool short_form = move.kind == MoveKind::en_passant && move.victim_count == 1 &&
                            !has_plain_twin(position, move);
    std::string text = board.name(move.from);
    if (!short_form) {
        for (const Square victim : move.victims())
            text += board.name(victim) + "," + board.name(victim);
    }
    text += board.name(move.to);
    // The unloaded piece's journey reads like one more leg.
    if (move.partner != no_square) text += "," + board.name(move.to) + board.name(move.partner);
    return text;
}

std::string bare_symbol(const Rules& rules, Piece piece) {
    std::string symbol = rules.types[piece.type()].symbol;
    if (symbol.ends_with('~')) symbol.pop_back();
    return symbol;
}

std::string promotion_suffix(const Rules& rules, const Move& move) {
    const TypeRules& before = rules.types[move.piece.type()];
    if (before.other_face != move.arrives.type()) return bare_symbol(rules, move.arrives);
    return before.symbol.starts_with('+') ? "-" : "+";
}

}  // namespace

std::string spell(const Position& position, const Move& move) {
    const Rules& rules = position.rules();
    const Board& board = rules.board;
    std::string text = move.kind == MoveKind::drop ? upper_case(bare_symbol(rules, move.arrives)) +
                                                         "@" + board.name(move.to)
                                                   : spell_route(position, move);
    if (move.promotes) text += promotion_suffix(rules, move);
    if (move.placed.is_piece()) text += bare_symbol(rules, move.placed);
    if (move.placed.is_wall()) {
        const bool names_partner =
            move.kind == MoveKind::castling && text.ends_with(board.name(move.partner));
        text +=
            "," + board.name(names_partner ? move.partner : move.to) + board.name(move.placed_on);
    }
    return text;
}

}  // namespace legwork
