#pragma once

// The tables of the kernel for stones, and every header that its templates need. The AVX2 build
// includes this file before it switches those instructions on.

#include <algorithm>
#include <memory>

#include "engine/fast/bits.hpp"
#include "engine/referee/counter.hpp"

namespace legwork::fast {

/// The four lines through a square, each by the step that leads to higher squares.
inline constexpr std::array<Offset, 4> line_steps{{{1, 0}, {0, 1}, {1, 1}, {-1, 1}}};

/// How a stone moves: by leaps, and by slides that only another stone, a wall or the edge stops.
struct StoneMoves {
    std::vector<WideBits> leaps;  // by origin
    std::array<bool, line_steps.size()> slides_up{};
    std::array<bool, line_steps.size()> slides_down{};
    bool slides = false;
    bool moves = false;
};

struct StoneTables {
    const Rules& rules;
    StoneRules stones;
    std::vector<StoneMoves> moves;  // by `Piece::index()`
};

/// Returns null unless the variant is a game of stones. The rules must outlive the result.
[[nodiscard]] std::unique_ptr<const StoneTables> make_stone_tables(const Rules& rules);

/// Builds the counter for one instruction set.
using MakeStoneCounter = std::unique_ptr<SubtreeCounter>(const StoneTables& tables,
                                                         const Referee& referee);
MakeStoneCounter portable_stone_counter;
MakeStoneCounter native_stone_counter;

}  // namespace legwork::fast
