#pragma once

// What the rules must obey whichever generator plays them, since both share the rules. Each check
// is given the legal moves, and returns a complaint, or "".

#include <algorithm>
#include <map>

#include "engine/perft/position_key.hpp"
#include "engine/referee/referee.hpp"
#include "engine/referee/royal_safety.hpp"
#include "legwork/duplicates.hpp"
#include "legwork/fen.hpp"

namespace legwork {

/// Mirrored by rank, with each side given the other's pieces, rights and turn.
inline Position with_colours_swapped(const Position& position) {
    const Board& board = position.board();
    const auto mirrored = [&](Square square) {
        return square == no_square ? square : board.mirrored(square);
    };
    Position swapped(position.shared_rules());
    swapped.set_chess960(position.chess960());
    for (const Square square : SquareSet::all(board)) {
        const Piece piece = position.at(square);
        swapped.put(mirrored(square),
                    piece.is_piece() ? Piece(opponent(piece.colour()), piece.type()) : piece,
                    position.marks(square));
    }
    for (const Colour colour : colours) {
        for (const PieceType type : position.types_in_hand(colour))
            swapped.add_to_hand({opponent(colour), type}, position.in_hand(Piece(colour, type)));
    }
    Turn& turn = swapped.turn() = position.turn();
    turn.side = opponent(turn.side);
    // Slots that are each side's own are named after it.
    const auto has_twin_name = [](const Slot& one, const Slot& other) {
        return one.name.substr(0, 6) != other.name.substr(0, 6) &&
               one.name.ends_with(other.name.substr(5));
    };
    for (const Slot& slot : position.rules().slots) {
        if (slot.kind == Slot::Kind::mark) continue;
        int value = position.turn().get(slot);
        for (const Slot& other : position.rules().slots) {
            if ((other.name.starts_with("white_") || other.name.starts_with("black_")) &&
                has_twin_name(slot, other))
                value = position.turn().get(other);
        }
        if (slot.kind == Slot::Kind::square) value = mirrored(value);
        if (slot.kind == Slot::Kind::piece && Piece::with_index(value).is_piece()) value ^= 1;
        turn.set(slot, value);
    }
    SquareSet passed;
    for (const Square square : position.en_passant_squares()) passed.insert(mirrored(square));
    swapped.set_en_passant(mirrored(turn.en_passant_victim), passed);
    return swapped;
}

/// Moves share a spelling only as the paths of one move, and only under `duplicates: count`.
inline std::string spellings_differ(const Generator& generator, Position& position,
                                    const MoveList& moves) {
    std::map<std::string, PositionKey> results;
    for (const Move& move : moves) {
        const std::string text = spell(position, move);
        generator.play(position, move);
        const PositionKey result = placement_key(position);
        position.undo();
        const auto [earlier, is_new] = results.try_emplace(text, result);
        if (is_new) continue;
        if (earlier->second != result) return "spells two moves as " + text;
        if (position.rules().of(move.piece).duplicates != DuplicatePolicy::count)
            return "counts " + text + " twice";
    }
    return "";
}

/// Whatever gives a move its second path, the policy applies.
inline std::string duplicates_are_flagged(const Generator& generator, Position& position,
                                          const MoveList& moves) {
    const auto flags = [&](const Move& move) {
        return position.rules().of(move.piece).duplicates == DuplicatePolicy::flag;
    };
    const bool has_duplicate = std::ranges::count_if(generator.legal_paths(position), flags) >
                               std::ranges::count_if(moves, flags);
    if (has_duplicate != find_duplicates(generator, position, 1).empty()) return "";
    return has_duplicate ? "does not flag a duplicate" : "flags a move that has one path";
}

/// No move leaves any guarded piece attacked, but for the exceptions that the manual names.
inline std::string every_royal_is_safe(const Generator& generator, Position& position,
                                       const MoveList& moves) {
    const Referee& referee = generator.referee();
    const RoyalSafety* safety = referee.royal_safety();
    if (safety == nullptr) return "";
    const Colour side = position.side();
    for (const Move& move : moves) {
        if (move.kind == MoveKind::pass || safety->disturbs(move)) continue;
        if (referee.after(position, move, [&] { return referee.in_check(position, side); }))
            return "leaves a royal piece in check by " + spell(position, move);
    }
    return "";
}

/// Under compulsion, there is no other move.
inline std::string compulsion_holds(const Generator& /*generator*/, Position& position,
                                    const MoveList& moves) {
    if (!position.rules().uses("forced_capture")) return "";
    const auto captures = std::ranges::count_if(moves, &Move::captures);
    return captures == 0 || captures == std::ssize(moves) ? "" : "lets a capture be declined";
}

inline std::string rules_hold(const Generator& generator, Position& position,
                              const MoveList& moves) {
    for (const auto check :
         {spellings_differ, duplicates_are_flagged, every_royal_is_safe, compulsion_holds}) {
        if (std::string complaint = check(generator, position, moves); !complaint.empty())
            return complaint;
    }
    return "";
}

}  // namespace legwork
