#pragma once

#include <functional>
#include <string>
#include <vector>

#include "legwork/generator.hpp"

namespace legwork::inline analysis {

/// A mistake in making some moves.
struct Slip {
    /// Asked before the move.
    std::function<bool(const Position&, const Move&)> strikes;
    /// Called after it, to change the position within the move's group of changes.
    std::function<void(Position&, const Move&)> spoil;
    int depth = 3;  // of a count that shows it, the move included
    /// The rights that the move would end stay.
    bool keeps_rights = false;
    /// It does not look whether the partner is there.
    bool castles_with_ghosts = false;
    bool needs_rights = false;
    bool misreads_en_passant = false;  // it ignores that field of a FEN
};

using NamedSlips = std::vector<std::pair<std::string, Slip>>;

/// Those that the variant's rules leave room for.
[[nodiscard]] NamedSlips slips_of(const Generator& generator);

}  // namespace legwork::inline analysis
