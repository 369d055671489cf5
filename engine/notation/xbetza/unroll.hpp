#pragma once

#include <functional>
#include <span>
#include <string_view>

#include "engine/notation/leg_builder.hpp"
#include "engine/notation/xbetza/plan.hpp"

namespace legwork::xbetza {

/// The warning of a term in brackets whose meaning in the Interactive Diagram is not known.
inline constexpr std::string_view unknown_bend_warning =
    "before any bend, legwork takes this 'q' or 'z' for both sides; the Interactive Diagram may "
    "not";

/// Calls `visit` for each combination of directions and lengths that the stages allow and the
/// board can hold, with its legs as the builder's current path.
void unroll(std::span<const Stage> stages, LegBuilder& builder, const std::function<void()>& visit);

}  // namespace legwork::xbetza
