#include "engine/fen/en_passant_field.hpp"

#include <algorithm>
#include <map>

#include "engine/board/square_names.hpp"
#include "engine/core/text.hpp"
#include "engine/referee/en_passant.hpp"
#include "engine/referee/reference_geometry.hpp"
#include "engine/rules/piece_paths.hpp"

namespace legwork {
namespace {

bool could_have_become(const Rules& rules, Piece mover, const Path& path, Square from, Piece now) {
    if (rules.after_move(now) == rules.after_move(mover)) return true;
    return std::ranges::any_of(rules.mechanisms, [&](const auto& mechanism) {
        return mechanism->arrivals(mover, from, path.to).contains(now);
    });
}

/// The pieces that can just have passed all of `named`, each with the squares that it must then
/// have passed.
std::map<Square, SquareSet> possible_victims(const Position& position, const SquareSet& named) {
    const Rules& rules = position.rules();
    const Colour colour = opponent(position.side());
    const bool origin_may_be_filled = has_effect(rules, &Effects::fills_origin);
    std::map<Square, SquareSet> victims;
    for (const PieceType type : rules.all_types()) {
        const Piece mover(colour, type);
        if (!rules.of(mover).opens_en_passant) continue;
        const bool unmoved = rules.types[type].moved != type;
        for (const Square from : SquareSet::all(rules.board)) {
            if (position.at(from).is_piece() && !origin_may_be_filled) continue;
            if (unmoved && rules.start_array[from] != rules.after_move(mover)) continue;
            for (const Path& path : piece_paths(rules, mover, from).value_or(std::vector<Path>{})) {
                SquareSet passed;
                for (const Square square : path.passed) passed.insert(rules.board.across(square));
                const Square victim = rules.board.across(path.to);
                if (!(named - passed).empty() || !position.at(victim).belongs_to(colour) ||
                    !could_have_become(rules, mover, path, from, position.at(victim))) {
                    continue;
                }
                victims.try_emplace(victim, passed).first->second &= passed;
            }
        }
    }
    return victims;
}

/// The same for the squares of the field, one of which may be the victim's own.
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
    const SquareSet named = read_square_run(board, field);
    std::map<Square, SquareSet> victims = victims_fitting(position, named);
    if (victims.empty() && board.shape == Shape::pair) {
        SquareSet on_other_board;
        for (const Square square : named) on_other_board.insert(board.across(square));
        victims = victims_fitting(position, on_other_board);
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

SquareSet read_square_run(const Board& board, std::string_view text) {
    SquareSet squares;
    const std::string lower = lower_case(text);
    for (std::size_t start = 0; start < lower.size();) {
        const std::size_t end =
            start + length_of_name(board, std::string_view(lower).substr(start));
        const std::optional<Square> square = board.parse_square(lower.substr(start, end - start));
        if (!square) {
            throw InputError(in_quotes(text) + " in the FEN should be '-' or squares of the board");
        }
        squares.insert(*square);
        start = end;
    }
    return squares;
}

std::string write_square_run(const Board& board, const SquareSet& squares) {
    std::string text;
    for (const Square square : squares) text += board.name(square);
    return text;
}

}  // namespace legwork
