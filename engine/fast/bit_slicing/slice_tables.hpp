#pragma once

#include "engine/fast/bit_slicing/attack_index.hpp"
#include "engine/fast/bit_slicing/step_tree.hpp"
#include "engine/fast/common_tables.hpp"

namespace legwork::fast {

/// All that the bit-sliced kernel knows of one piece of one colour.
struct SlicedPiece {
    Piece piece;
    Royalty royalty = Royalty::none;
    /// Some attack passes it, or what it promotes to, differently from most pieces of its side, as
    /// a cannon that may not hop a cannon does. Near a hopper, the check mask does not hold for it.
    bool is_special_screen = false;
    bool survives_blasts = false;
    PieceTrees trees;
    AttackIndex attacks;
};

/// What a batch looks up when it puts a piece, a wall or nothing on a square.
struct SquareContent {
    const SlicedPiece* piece = nullptr;
    const PieceTrees::FromSquare* trees = nullptr;  // by square
    const AttackIndex::Targets* targets = nullptr;  // by square
    PlaneSet planes = 0;                            // those that are then true of the square
    bool royal = false;
    bool takes_en_passant = false;
};

/// All that the bit-sliced kernel knows of one variant. Members by colour are for the side to move.
struct SliceTables {
    SliceTables(const Rules& variant, KernelRules kernel_rules);
    /// Adds a piece. Returns null, or why a batch cannot hold it, as a phrase that follows its
    /// name. `alike` is the piece itself, or an earlier one with the same paths.
    [[nodiscard]] const char* add(Piece piece, const PathsByOrigin& paths, Piece alike);
    /// Completes the tables once every piece has been added.
    void finish(const CommonTables& common_tables);

    [[nodiscard]] const SlicedPiece& of(Piece piece) const { return pieces[piece.index()]; }

    const Rules& rules;
    KernelRules kernel;
    CommonTables common;
    int squares;
    ByColour<Planes> planes;
    StepStore steps;
    std::vector<SlicedPiece> pieces;
    ByColour<std::vector<SquareContent>> contents;  // by `Piece::index()`
    ByColour<PlaneSet> ordinary_planes{};  // those of an own piece that is no special screen
    ByColour<Plane> explodes{};            // the plane of the pieces that a blast removes
    ByColour<Plane> worthy{};              // the plane of the enemies that make a trade legal
    ByColour<Plane> protected_enemy{};     // set only where a trade on the way is barred
    /// A batch cannot hold a hand with one of these: a royal piece, a forced drop, or any piece if
    /// the squares for drops depend on the position.
    ByColour<TypeSet> unsliced_drops;
    ByColour<TypeSet> limited_promotions;
    /// By target: the origins and stops of all the enemy's attacks on it.
    ByColour<std::vector<WideBits>> attack_squares;
    std::vector<const Mechanism*> may_need_listing;  // the mechanisms that must be asked
    std::vector<const Mechanism*> watchers;          // those that are shown the lanes
    std::vector<const Mechanism*> restraints;        // those that keep some pieces from taking
    const Mechanism* leaves_leftovers = nullptr;     // set only if a leftover can matter for check
    /// Each piece can take all enemy royal pieces, or none, wherever the other pieces stand.
    bool treats_royals_alike = true;
    bool captures_have_side_effects = false;
    bool plays_capturing_replies = false;  // since a column cannot show those side effects
    /// No rule but check can forbid a royal piece to leap to an open square.
    bool royal_leaps_are_free = false;
    /// A move may do more than it says, so each root move is played once to see what it changes.
    bool has_decisive_squares = false;
};

}  // namespace legwork::fast
