#pragma once

#include "legwork/input_error.hpp"
#include "legwork/perft.hpp"

namespace legwork {

/// Throws InputError unless the generator can count that deep from the position.
inline void check_request(const Generator& generator, const Position& position, int depth,
                          int least_depth) {
    if (depth < least_depth || depth > max_perft_depth) {
        throw InputError("the depth must be from " + std::to_string(least_depth) + " to " +
                         std::to_string(max_perft_depth));
    }
    if (position.shared_rules() != generator.rules()) {
        throw InputError("the position and the generator were made from different rules");
    }
}

}  // namespace legwork
