#pragma once

// XBetza on hexagons and in a box, where steps do not lie 45 degrees apart.

#include <optional>
#include <string_view>
#include <vector>

#include "engine/notation/xbetza/syntax.hpp"

namespace legwork::xbetza {

/// Gives a written step its leap on this board. Throws InputError for what has no meaning there.
void fit_to_board(TermSyntax& term, const Board& board);

/// The steps that direction letters select: as White sees the board or, on a later leg, as seen
/// along the `previous` step. Throws InputError.
[[nodiscard]] std::vector<Offset> lattice_steps(const Board& board, const Atom& atom,
                                                std::string_view letters,
                                                std::optional<Offset> previous);

}  // namespace legwork::xbetza
