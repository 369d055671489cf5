#pragma once

#include "engine/referee/mechanism_kind.hpp"

namespace legwork {

/// The keys of a definition that turn mechanisms on.
[[nodiscard]] std::vector<std::string> known_mechanism_keys();

/// A mechanism that a definition or its pieces may call for.
struct MechanismUse {
    const MechanismKind& kind;
    Setting setting;
};

/// Returns the mechanisms that a definition may need, in the order in which they act.
[[nodiscard]] std::vector<MechanismUse> mechanisms_in(const Setting& definition);

/// Builds the mechanisms, and checks that they can be combined. Throws InputError.
void add_mechanisms(Rules& rules, const std::vector<MechanismUse>& uses);

}  // namespace legwork
