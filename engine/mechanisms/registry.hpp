#pragma once

#include <memory>

#include "engine/referee/mechanism.hpp"

namespace legwork {

/// The keys of a definition that turn mechanisms on.
[[nodiscard]] std::vector<std::string> known_mechanism_keys();

/// Builds the mechanisms that the definition and the pieces call for. Throws InputError.
void add_mechanisms(Rules& rules, const Setting& definition);

using MechanismPointer = std::shared_ptr<const Mechanism>;

/// Reads a mechanism from its setting, or returns null if the variant does not need it. `true`
/// arrives as an empty map. The rules hold the pieces, and the mechanisms that act earlier.
using MechanismReader = MechanismPointer(const Rules& rules, const Setting& setting);

MechanismReader read_en_passant, read_castling, read_drops, read_placing, read_opening_leaps,
    read_promotion_limits, read_promotion, read_promotion_in_place, read_must_stay_mobile,
    read_explosion, read_petrify, read_flipping, read_facing, read_royal_safety,
    read_royal_stands_in_check, read_gating, read_walls, read_giving_check, read_drop_mate,
    read_protected_pieces, read_forced_capture, read_forced_drop, read_passing, read_check_count,
    read_extinction, read_goal, read_connection, read_full_board;

}  // namespace legwork
