#pragma once

#include <string_view>
#include <vector>

#include "engine/notation/xbetza/syntax.hpp"

namespace legwork::xbetza {

/// The step turned clockwise by 45 degrees, `eighths` times. Orthogonal and diagonal steps swap
/// at each turn, and an oblique leap becomes its neighbour among its eight images.
[[nodiscard]] Offset turned(Offset step, int eighths);

/// The steps that direction letters select on the first leg of a move; a space keeps two letters
/// from pairing. This and the two below throw InputError for letters that mean nothing there.
[[nodiscard]] std::vector<Offset> first_steps(const Atom& atom, std::string_view letters);

/// The steps of a leg after `a`, where the letters are relative to the previous step.
[[nodiscard]] std::vector<Offset> continued_steps(Offset previous, std::string_view letters);

/// The same for a leg in brackets, which has an atom of its own and by default goes outward.
[[nodiscard]] std::vector<Offset> chained_steps(Offset previous, const Atom& atom,
                                                std::string_view letters);

}  // namespace legwork::xbetza
