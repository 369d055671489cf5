#pragma once

#include <functional>
#include <span>

#include "engine/notation/leg_builder.hpp"
#include "engine/notation/xbetza/plan.hpp"

namespace legwork::xbetza {

/// Calls `visit` for each combination of directions and lengths that the stages allow and the
/// board can hold, with its legs as the builder's current path.
void unroll(std::span<const Stage> stages, LegBuilder& builder, const std::function<void()>& visit);

}  // namespace legwork::xbetza
