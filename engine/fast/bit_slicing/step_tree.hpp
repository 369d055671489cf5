#pragma once

#include <deque>
#include <span>
#include <vector>

#include "engine/fast/bit_slicing/planes.hpp"
#include "engine/legs/path.hpp"
#include "engine/referee/kernel_rules.hpp"

namespace legwork::fast {

inline constexpr int max_tree_depth = 64;

/// The move that an open path makes if its destination suits. Each choice of promotion has its own.
struct Landing {
    WordIndex word = word::none;  // the lanes in which the destination suits
    std::uint8_t to = 0;
    Piece arrives;
    std::uint32_t details : 31 = 0;  // its index among the piece's `MoveDetails`; 0 has none
    std::uint32_t promotes : 1 = 0;
};

/// What only a few moves have, and is therefore kept apart from their `Landing`.
struct MoveDetails {
    std::vector<Square> victims;  // the pieces that it takes elsewhere than on its destination
    std::vector<Square> passed;   // where it can then be taken en passant
    std::vector<Square> crossed;  // where the royal piece that makes it may not be attacked
    /// For each earlier path that makes the same move, the words that it tests. This path counts
    /// only in the lanes in which none of those is open.
    std::vector<std::vector<WordIndex>> duplicates;
    bool promotes_to_royal = false;
    bool is_protected_trade = false;  // a protected piece takes another, and may be barred from it
    bool may_trade_on_the_way = false;  // the same, in the lanes in which a victim is protected
    bool needs_referee = false;
};

/// A node of a tree. It keeps those of its parent's lanes that pass a test, and may make a move.
struct Step {
    Landing landing;
    WordIndex test = word::all;
    std::uint8_t depth = 0;
    std::uint32_t size = 1;  // of its subtree, which follows it
};

/// The moves from one square. Paths that begin alike share steps, so a ray is walked once.
struct StepTree {
    const Step* first = nullptr;
    const Step* first_test = nullptr;  // the steps before it are leaps, which test nothing
    const Step* end = nullptr;

    [[nodiscard]] bool empty() const { return first == end; }
    [[nodiscard]] std::span<const Step> steps() const { return {first, end}; }
};

/// Owns the steps of many trees.
using StepStore = std::deque<std::vector<Step>>;

/// All the moves of one piece of one colour, as tests on the words of a batch.
struct PieceTrees {
    struct FromSquare {
        StepTree plain;               // the check mask decides whether these are legal
        bool has_rare_moves = false;  // special ones, opening leaps or castling
        StepTree special;             // moves that `SpecialMoves` judges
        StepTree en_passant;
        StepTree opening_leaps;
    };

    std::vector<MoveDetails> details{1};
    std::vector<FromSquare> from;
    FromSquare from_hand;
    TypeSet arrivals;  // the types that it can be after a move
};

/// Returns the mechanism whose leftovers may decide whether a capture is legal, or null.
[[nodiscard]] const Mechanism* rule_with_leftovers(const Rules& rules);

/// Fills a piece's trees. Returns null, or why a batch cannot hold the piece, as a phrase that
/// follows its name.
[[nodiscard]] const char* build_trees(const Rules& rules, const KernelRules& kernel, Planes& planes,
                                      StepStore& store, Piece piece, const PathsByOrigin& paths,
                                      PieceTrees& trees);

}  // namespace legwork::fast
