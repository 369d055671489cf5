#pragma once

#include <functional>

#include "engine/fast/bit_slicing/slice_tables.hpp"
#include "engine/fast/path_store.hpp"
#include "engine/fast/stones/stone_tables.hpp"
#include "engine/referee/counter.hpp"
#include "legwork/count.hpp"

namespace legwork::fast {

/// Which of the bitboard kernel's counts serves a single position.
enum class BulkMode : std::uint8_t {
    none,   // the moves must be listed
    plain,  // only check makes a move illegal
    forced_capture,
    free_walls,
    side_effects,  // a capture may change other squares, and so expose a royal piece
};

/// How a variant is counted, and the tables that had to be built to find that out.
struct CountingPlan {
    CountingChoice choice;
    BulkMode bulk_mode = BulkMode::none;
    KernelRules kernel;
    CommonTables common;
    std::optional<PathStore> paths;             // nothing if only the reference generator can count
    std::unique_ptr<SliceTables> slices;        // null unless the method is bit-slicing
    std::unique_ptr<const StoneTables> stones;  // null unless the method is stones
};

/// Chooses the fastest method that is exact for the variant. Nothing else makes this choice, though
/// each kernel may hand single positions to a slower method. The rules must outlive the result.
[[nodiscard]] CountingPlan plan_counting(const Rules& rules);

/// What a `Generator` is made of.
struct GeneratorParts {
    std::shared_ptr<const Referee> referee;
    std::shared_ptr<MoveCounter> counter;
    CountingChoice counting;
    /// Lends a counter for one thread. It is set only where the method is bit-slicing or stones.
    std::function<std::shared_ptr<SubtreeCounter>()> lend_subtree_counter;
};

/// Builds the tables for the rules, which must outlive the result. If the board or a piece is too
/// large for tables, only `counting` is set.
[[nodiscard]] GeneratorParts make_fast_generator(const Rules& rules, bool portable);

}  // namespace legwork::fast
