#pragma once

#include "engine/fast/bitboards/tables.hpp"

// Everything in the bitboard kernel is a template on `Cpu`, which supplies `extract` (PEXT). That
// keeps the code for each instruction set apart.

namespace legwork::fast {

template <int N>
struct Reach {
    Bits<N> quiet;    // destinations, if they are empty
    Bits<N> capture;  // destinations, if they hold an enemy
};

template <class Cpu, int N>
LEGWORK_INLINE Reach<N> look_up(const ReachTable<N>& table, Square from, Bits<N> occupied) {
    Reach<N> reach{table.leaps[from].quiet, table.leaps[from].capture};
    const Lookup<N>* lookup = table.lookups.data() + from * table.lookups_per_origin;
    for (const Lookup<N>* end = lookup + table.lookups_per_origin; lookup != end; ++lookup) {
        std::uint64_t index = Cpu::extract(occupied.words[0], lookup->squares.words[0]);
        for (int word = 1; word < N; ++word) {
            index |= Cpu::extract(occupied.words[word], lookup->squares.words[word])
                     << lookup->first_bit[word];
        }
        reach.quiet |= lookup->quiet[index];
        reach.capture |= lookup->capture[index];
    }
    if (table.loose.empty()) [[likely]] {
        return reach;
    }
    for (const PathMask<N>& path : table.loose[from]) {
        if ((occupied & (path.empty | path.full)) != path.full) continue;
        if ((path.uses & moves_quietly) != 0) reach.quiet |= Bits<N>::of(path.to);
        if ((path.uses & captures) != 0) reach.capture |= Bits<N>::of(path.to);
    }
    return reach;
}

/// The board as one side sees it.
template <class Cpu, int N>
struct Scene {
    using Set = Bits<N>;

    const Tables<N>& tables;
    const Position& position;
    Colour side;
    Set own;
    Set enemy;
    Set occupied;

    LEGWORK_INLINE Scene(const Tables<N>& variant, const Position& state, Colour viewer)
        : tables(variant),
          position(state),
          side(viewer),
          own(Set::from(state.squares(viewer))),
          enemy(Set::from(state.squares(opponent(viewer)))),
          occupied(variant.whole_board - Set::from(state.vacant())) {}

    [[nodiscard]] LEGWORK_INLINE Set placed(Piece piece) const {
        return Set::from(position.squares(piece));
    }
    [[nodiscard]] LEGWORK_INLINE Set placed(Colour colour, TypeSet types) const {
        Set squares{};
        for (const PieceType type : types& position.types_on_board(colour)) {
            squares |= placed({colour, type});
        }
        return squares;
    }
    [[nodiscard]] Set of_either_side(TypeSet types) const {
        return placed(white, types) | placed(black, types);
    }

    [[nodiscard]] LEGWORK_INLINE const PieceTable<N>& table_on(Square square) const {
        return tables.of(position.at(square));
    }

    /// Returns the enemy pieces that stand on a square which `origins` lists for their type.
    [[nodiscard]] LEGWORK_INLINE Set enemies_on(const Set* origins) const {
        const Colour colour = opponent(side);
        Set found{};
        for (const PieceType type : position.types_on_board(colour)) {
            found |= origins[type] & placed({colour, type});
        }
        return found;
    }
    /// Returns the enemy pieces with a path to the square, open or not.
    [[nodiscard]] LEGWORK_INLINE Set potential_attackers(Square target) const {
        return enemies_on(tables.origins_attacking(opponent(side), target));
    }

    /// Returns the squares of `filled` that the piece can hop over.
    [[nodiscard]] LEGWORK_INLINE Set screens_for(const PieceTable<N>& table, Set filled) const {
        if (!table.restricted) return filled;
        return filled - of_either_side(tables.rules.of(table.piece).cannot_hop);
    }

    /// Returns those `destinations` that a path with that use reaches over screens that it may hop.
    [[nodiscard]] Set over_allowed_screens(const PieceTable<N>& table, Square from,
                                           Set destinations, Set filled, Uses use) const {
        Set reached{};
        if (!destinations.any()) return reached;
        const Set screens = screens_for(table, filled);
        for (const Square to : destinations) {
            for (const PathMask<N>& path : tables.paths(table, from, to)) {
                if (is_open(path, filled, screens) && (path.uses & use) != 0)
                    reached |= Set::of(to);
            }
        }
        return reached;
    }

    /// Whether nothing blocks the path, and it has all its screens.
    [[nodiscard]] LEGWORK_INLINE static bool is_open(const PathMask<N>& path, Set filled,
                                                     Set screens) {
        return !((path.empty & filled) | (path.full - screens)).any();
    }

    /// Returns where an own piece can go, ignoring check and en passant.
    [[nodiscard]] LEGWORK_INLINE Set destinations(const PieceTable<N>& table, Square from) const {
        const Reach<N> reach = look_up<Cpu>(table.moves, from, occupied);
        const Set quiet = reach.quiet - occupied;
        const Set taken = reach.capture & enemy;
        if (table.restricted) [[unlikely]] {
            return restricted_destinations(table, from, quiet, taken);
        }
        return quiet | taken;
    }

    /// Corrects the tables, which treat any piece as a screen, and any enemy as a victim.
    [[nodiscard]] Set restricted_destinations(const PieceTable<N>& table, Square from, Set quiet,
                                              Set taken) const {
        taken -= placed(opponent(side), tables.rules.of(table.piece).cannot_capture);
        return over_allowed_screens(table, from, quiet, occupied, moves_quietly) |
               over_allowed_screens(table, from, taken, occupied, captures);
    }
};

}  // namespace legwork::fast
