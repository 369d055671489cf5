#pragma once

// An XBetza term becomes legs in two steps. plan.cpp reads its modifiers into stages, and
// unroll.cpp writes those out for every direction and length.

#include <functional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "engine/notation/leg_builder.hpp"
#include "engine/notation/xbetza/syntax.hpp"

namespace legwork::xbetza {

enum class Curve { none, crooked, circular };

/// What the squares that a leap passes over must hold.
enum class Underfoot { anything, empty, occupied };

/// A `p` or `g` on a last leg: one piece must be passed on the way.
enum class Screen { none, cannon, grasshopper };

/// One leg as XBetza writes it, before a direction is chosen. It may unroll into several Legs.
struct Stage {
    Atom atom;
    std::string directions;  // on a later leg, also the relative turns `z` and `q`
    bool own_atom = false;   // the leg is in brackets, where each has an atom of its own
    int range = 1;
    Leg pattern;  // the rights and flags of its Legs
    Curve curve = Curve::none;
    bool cut_short = false;  // a curve without `m` makes one step, as in the Interactive Diagram
    Underfoot underfoot = Underfoot::anything;
    bool skips_first_square = false;
    Screen screen = Screen::none;
    bool toggles_range = false;

    /// Returns whether the stage becomes just one Leg for each direction.
    [[nodiscard]] bool plain() const {
        return curve == Curve::none && underfoot == Underfoot::anything && !skips_first_square &&
               screen == Screen::none;
    }
};

/// The stages of one kind of move.
using Plan = std::vector<Stage>;

/// Returns the plan of an atom whose modifiers have no parentheses. Throws InputError.
[[nodiscard]] Plan plan_phrase(std::string_view modifiers, const Atom& atom);

/// Returns the plans of a term in brackets, one for each place where the move may stop. Throws
/// InputError.
[[nodiscard]] std::vector<Plan> plan_chain(const TermSyntax& term);

/// The warning of a term in brackets whose meaning in the Interactive Diagram is not known.
inline constexpr std::string_view unknown_bend_warning =
    "before any bend, legwork takes this 'q' or 'z' for both sides; the Interactive Diagram may "
    "not";

/// Calls `visit` for each combination of directions and lengths that the stages allow and the
/// board can hold, with its legs as the builder's current path.
void unroll(std::span<const Stage> stages, LegBuilder& builder, const std::function<void()>& visit);

}  // namespace legwork::xbetza
