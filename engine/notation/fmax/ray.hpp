#pragma once

#include <string>
#include <string_view>

#include "engine/notation/fmax/descriptor.hpp"
#include "engine/notation/leg_builder.hpp"
#include "legwork/notation.hpp"

namespace legwork::fmax {

/// The warning of a descriptor that legwork plays as meant, and Fairy-Max does not.
inline constexpr std::string_view wide_wrap_warning =
    "Fairy-Max wraps a leap this wide wrongly; legwork wraps it properly";

/// A descriptor that is being compiled.
struct Ray {
    const Descriptor& descriptor;
    const FmaxOptions& options;
    LegBuilder& builder;

    /// What the capture and move bits of a digit allow.
    [[nodiscard]] Rights rights(unsigned bits) const;
    [[nodiscard]] Leg leg(int step, int min_steps, int max_steps, Rights rights) const;
    /// Adds the path that takes `steps` of the first step over empty squares, and then `last`.
    void finish_after(int steps, const Leg& last) const;
    void warn(std::string_view warning) const { builder.term().warnings.emplace_back(warning); }
};

/// Adds the paths of a descriptor whose low digit is not 4. Throws InputError.
void add_ray(const Ray& ray);

/// Refuses or warns of steps that Fairy-Max's 16-square rows make ambiguous on this board.
void check_width(const Ray& ray);

}  // namespace legwork::fmax
