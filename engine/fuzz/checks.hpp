#pragma once

#include <string>

#include "legwork/generator.hpp"

/// What must hold for whatever a parser accepts. A failed check throws std::logic_error.
namespace legwork::fuzz {

void require(bool holds, const std::string& claim);

/// Runs `step`, for which refusing its input is a good answer. Returns whether it accepted.
template <class Step>
bool accepts(Step&& step) {
    return FaultList().attempt({}, step);
}

/// Counts shallowly from the position and along a short line of play. Both generators must agree,
/// and so must each position and the reading of its FEN.
void check_counts(const Generator& fast, const Generator& reference, Position position);

/// Runs `check_counts` on the start position. Returns false if the definition is refused.
bool check_definition(const Definition& definition);

}  // namespace legwork::fuzz
