#pragma once

// The bitboard kernel's tables, and every header that its templates need. `native.cpp` includes
// this file before it switches on newer instructions, so that no shared code is compiled with them.

#include <algorithm>
#include <iterator>
#include <memory>
#include <optional>
#include <span>

#include "engine/fast/bitboards/reach_table.hpp"
#include "engine/fast/fast_generator.hpp"
#include "engine/referee/royal_safety.hpp"

namespace legwork::fast {

template <int N>
struct OfferSets {
    Bits<N> zone;
    std::array<Bits<N>, 2> destinations;
    const PromotionOffer* offer;
};

/// All that is tabulated for one piece of one colour.
template <int N>
struct PieceTable {
    Piece piece;
    Piece moved;
    bool irregular = false;   // only the path store knows its moves and attacks
    bool listed = false;      // its moves come from the path store: irregular, or counted by path
    bool restricted = false;  // it cannot hop or cannot take some pieces
    bool gives_special_checks = false;  // so that `checks` is not `moves`

    ReachTable<N> moves;
    ReachTable<N> checks;
    Bits<N> transforming_origins{};  // where it may promote, or reach a square it cannot leave
    Bits<N> live_squares{};
    std::vector<OfferSets<N>> offers;

    // Pieces that move alike share these.
    std::span<const PathMask<N>> paths;         // by destination, then origin
    std::span<const std::uint32_t> first_path;  // by destination * squares + origin, and one more

    std::vector<Bits<N>> opening_moves;  // by origin: destinations that open en passant

    [[nodiscard]] const ReachTable<N>& check_table() const {
        return gives_special_checks ? checks : moves;
    }
};

/// The fast generator's knowledge of one variant, for bitboards of N words.
template <int N>
struct Tables {
    /// Takes the paths and the common tables out of the plan.
    Tables(const Rules& variant, CountingPlan& plan);

    [[nodiscard]] const PieceTable<N>& of(Piece piece) const { return pieces[piece.index()]; }
    [[nodiscard]] std::span<const PathMask<N>> paths(const PieceTable<N>& table, Square from,
                                                     Square to) const {
        const std::uint32_t* first = &table.first_path[to * squares + from];
        return {table.paths.data() + first[0], table.paths.data() + first[1]};
    }
    /// Returns, by type, the squares from which a piece of that colour could ever attack the
    /// target.
    [[nodiscard]] const Bits<N>* origins_attacking(Colour by, Square target) const {
        return &attack_origins[(target * 2 + by) * types];
    }
    /// Returns the same for all the squares to which an enemy king on `king` could move or castle.
    [[nodiscard]] const Bits<N>* origins_near(Colour by, Square king) const {
        return &near_origins[(king * 2 + by) * types];
    }

    const Rules& rules;
    KernelRules kernel;
    CommonTables common;
    PathStore store;
    std::size_t squares;
    std::size_t types;
    Bits<N> whole_board;
    std::vector<PieceTable<N>> pieces;
    std::vector<Bits<N>> attack_origins;
    std::vector<Bits<N>> near_origins;
    std::vector<Bits<N>> file_through;  // by square
    ByColour<TypeSet> listed_types;
    ByColour<TypeSet> immobile_types;

    BulkMode bulk_mode;
    /// No rule but check can forbid a reply, so that a safe square for the king is an escape.
    bool forbids_only_check;
    const RoyalSafety* royal_safety;
    std::vector<const Mechanism*> drop_restrictions;

    ReachTableMaker<N> maker;
    // These own what the pieces' `paths` and `first_path` show.
    std::vector<std::vector<PathMask<N>>> path_lists;
    std::vector<std::vector<std::uint32_t>> path_indexes;
};

/// Builds the referee and the move counter for one instruction set, and uses up the plan's tables.
using MakeBitboardParts = GeneratorParts(const Rules& rules, CountingPlan& plan);
MakeBitboardParts portable_bitboard_parts;
MakeBitboardParts native_bitboard_parts;

}  // namespace legwork::fast
