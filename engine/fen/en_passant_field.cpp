#include <algorithm>
#include <map>

#include "engine/board/square_names.hpp"
#include "engine/core/text.hpp"
#include "engine/fen/fields.hpp"
#include "engine/referee/en_passant.hpp"
#include "engine/referee/reference_geometry.hpp"
#include "engine/rules/piece_paths.hpp"

namespace legwork {
namespace {

bool could_have_become(const Rules& rules, Piece mover, const EnPassantOpening& opening,
                       Piece now) {
    if (rules.after_move(now) == rules.after_move(mover)) return true;
    return std::ranges::any_of(rules.mechanisms, [&](const auto& mechanism) {
        return mechanism->arrivals(mover, opening.from, opening.to).contains(now);
    });
}

/// Returns the squares of the pieces that can just have passed all of `named`, each with the
/// squares that it must then have passed.
std::map<Square, SquareSet> possible_victims(const Position& position, const SquareSet& named) {
    const Rules& rules = position.rules();
    const Colour colour = opponent(position.side());
    const bool origin_may_be_filled = has_effect(rules, &Effects::fills_origin);
    std::map<Square, SquareSet> victims;
    for (const PieceType type : rules.all_types()) {
        const Piece mover(colour, type);
        if (!rules.of(mover).opens_en_passant) continue;
        SquareSet origins = origin_may_be_filled
                                ? SquareSet::all(rules.board)
                                : position.vacant() | position.squares(Piece::wall());
        if (rules.is_unmoved(mover))
            origins &= rules.start_squares(colour, TypeSet::of(rules.types[type].moved));
        for (const EnPassantOpening& opening : en_passant_openings(rules, mover, origins)) {
            const Piece now = position.at(opening.victim);
            if ((named - opening.passed).empty() && now.belongs_to(colour) &&
                could_have_become(rules, mover, opening, now))
                victims.try_emplace(opening.victim, opening.passed).first->second &= opening.passed;
        }
    }
    return victims;
}

/// Returns the possible victims for the squares of the field, one of which may be the victim's own.
std::map<Square, SquareSet> victims_fitting(const Position& position, const SquareSet& named) {
    const SquareSet passed = named & position.vacant();
    const SquareSet occupied = named - passed - position.squares(Piece::wall());
    const auto* mechanism = position.rules().mechanism<EnPassant>();
    if (mechanism == nullptr || !passed.intersects(mechanism->zone(position.side()))) return {};
    std::map<Square, SquareSet> victims = possible_victims(position, passed);
    std::erase_if(victims, [&](const auto& victim) {
        return !occupied.empty() && occupied != SquareSet::of(victim.first);
    });
    return victims;
}

}  // namespace

void read_en_passant_field(Position& position, std::string_view field,
                           std::vector<std::string>& warnings) {
    if (field == "-") return;
    const Board& board = position.board();
    std::map<Square, SquareSet> victims;
    for (const SquareSet& named : readings_in_move(board, read_square_run(board, field))) {
        if (victims.empty()) victims = victims_fitting(position, named);
    }
    if (victims.empty()) {
        warnings.push_back("dropped the en passant square " + in_quotes(field) +
                           ": no piece that can be taken there has just passed it");
        return;
    }
    const auto& [victim, squares] = *victims.begin();
    const EnPassant& mechanism = *position.rules().mechanism<EnPassant>();
    position.set_en_passant(victim, squares & mechanism.zone(position.side()));
    if (victims.size() > 1 && !usable_en_passant_squares(position).empty()) {
        throw InputError("the en passant square " + in_quotes(field) + " fits the pieces on " +
                         board.name(victim) + " and " + board.name(victims.rbegin()->first) +
                         "; add the one that has just moved, as in " + std::string(field) +
                         board.name(victim));
    }
}

void refuse_miswritten_en_passant(const Position& position, std::string_view field) {
    const auto* mechanism = position.rules().mechanism<EnPassant>();
    if (field == "-" || mechanism == nullptr || position.turn().en_passant_victim != no_square)
        return;
    const Board& board = position.board();
    const SquareSet named = read_square_run(board, field);
    for (const Square passed : mechanism->zone(position.side()) & position.vacant()) {
        for (const auto& [victim, squares] : possible_victims(position, SquareSet::of(passed))) {
            if (!named.contains(victim) && !named.contains(passed)) continue;
            Position meant = position;
            meant.set_en_passant(victim, SquareSet::of(passed));
            if (usable_en_passant_squares(meant).empty()) continue;
            throw InputError("the en passant field " + in_quotes(field) +
                             " must name the squares that one piece has just passed; write " +
                             write_en_passant_field(meant) + " if the " +
                             position.rules().of(position.at(victim)).name + " on " +
                             board.name(victim) + " has just moved, or else '-'");
        }
    }
}

SquareSet usable_en_passant_squares(const Position& position) {
    SquareSet usable;
    if (position.turn().en_passant_victim == no_square) return usable;
    for (const Square from : position.squares(position.side())) {
        if (!position.rules().of(position.at(from)).takes_en_passant) continue;
        for_each_walk(position, from, [&](const Walk& walk, const Move& /*move*/) {
            if (walk.en_passant) usable.insert(walk.to);
        });
    }
    return usable;
}

std::string write_en_passant_field(const Position& position) {
    SquareSet named = usable_en_passant_squares(position);
    if (named.empty()) return "-";
    const Board& board = position.board();
    const Square victim = position.turn().en_passant_victim;
    const Offset ahead = board.offset(named.first(), victim);
    const bool straight = ahead.files == 0 && (ahead.ranks > 0) == (position.side() == black);
    if (!straight || possible_victims(position, named).size() > 1) named.insert(victim);
    std::string text;
    for (const Square square : named) text += name_in_move(board, square);
    return text;
}

}  // namespace legwork
