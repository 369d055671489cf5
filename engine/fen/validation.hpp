#pragma once

#include "engine/position/position.hpp"

namespace legwork {

/// Throws InputError if the rules give the position no meaning. One that merely cannot arise in
/// play is fine.
void validate_position(Position& position);

}  // namespace legwork
