#include "analysis/searching/mistakes.hpp"

#include <algorithm>
#include <set>

#include "analysis/diagnosis/rulings.hpp"
#include "analysis/positions/situation.hpp"
#include "engine/referee/referee.hpp"

namespace legwork {

std::string sort_in_words(const Position& position, const Move& move) {
    if (move.kind == MoveKind::en_passant) return "en passant";
    if (move.kind == MoveKind::castling) return "castling";
    if (move.kind == MoveKind::pass) return "a pass";
    if (move.promotes) return "a promotion";
    if (move.opens_en_passant) return "a double step";
    return (move.kind == MoveKind::drop ? "a drop of the " : "a move of the ") +
           position.rules().of(move.piece).name;
}

std::string mistake_of(const Generator& generator, Position& position, const std::string& move) {
    const Rules& rules = position.rules();
    const Colour side = position.side();
    const auto is_it = [&](const Move& other) { return spell(position, other) == move; };
    for (const auto& [other, situation] : survey(generator, position)) {
        if (situation.is_legal() || !is_it(other)) continue;
        const bool is_checked =
            other.kind != MoveKind::castling && generator.referee().after(position, other, [&] {
                return generator.referee().in_check(position, side);
            });
        if (!is_checked) return mistake_in(situation, rules);
        if (other.kind == MoveKind::en_passant)
            return "takes en passant when that leaves its king in check";
        return rules.royals[side].contains(other.piece)
                   ? "moves its king into check"
                   : "plays a move that leaves its king in check";
    }
    const MoveList tempting = tempting_moves(generator, position);
    const auto found = std::ranges::find_if(tempting, is_it);
    if (found == tempting.end()) return "";
    if (found->kind == MoveKind::castling) {
        const bool has_right = position.castlers().contains(found->partner);
        return has_right ? "castles when the rules forbid it" : castling_without_right;
    }
    return "makes " + sort_in_words(position, *found) + " that the rules forbid";
}

std::string only_sort_of(const Generator& generator, Position& position) {
    std::set<std::string> sorts;
    for (const Move& move : generator.legal_moves(position))
        sorts.insert(sort_in_words(position, move));
    return sorts.size() == 1 ? *sorts.begin() : "";
}

}  // namespace legwork
