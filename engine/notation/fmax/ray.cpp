#include "engine/notation/fmax/descriptor.hpp"

#include <algorithm>
#include <cstdlib>
#include <optional>

#include "legwork/input_error.hpp"

namespace legwork::fmax {
namespace {

int range_of(unsigned bits) {
    return (bits & digit::stop) != 0 ? 1 : unlimited_steps;
}

/// Returns the second move that a wide step makes, by running off one of Fairy-Max's rows of 16 and
/// onto the board in the next.
std::optional<Offset> alias_of(int step, const Board& board) {
    const Offset offset = decode_step(step);
    if (board.files > max_files || std::abs(offset.files) <= 16 - board.files) return std::nullopt;
    const int side = offset.files > 0 ? 1 : -1;
    return Offset{offset.files - 16 * side, offset.ranks - side};
}

void add_leap(const Ray& ray) {
    Leg leg = ray.leg(ray.descriptor.step, 1, 1, ray.rights(ray.descriptor.low));
    ray.builder.finish_with({leg});
    const std::optional<Offset> alias = alias_of(ray.descriptor.step, ray.builder.board());
    if (!alias || ray.descriptor.cylinder) return check_width(ray);
    leg.step = *alias;
    ray.builder.finish_with({leg});
    ray.warn("on this board the step is also a leap of " + std::to_string(alias->files) +
             " files, because Fairy-Max's rows are 16 squares apart");
}

/// Adds the Falcon's move: two steps of one kind and one of another, in any order.
void add_multi_path(const Ray& ray) {
    const Descriptor& descriptor = ray.descriptor;
    const int twice = descriptor.high_bits;
    const int once = descriptor.step - 2 * twice;
    const auto is_king_step = [](int step) {
        return std::abs(step) == 1 || (std::abs(step) >= 15 && std::abs(step) <= 17);
    };
    if (!is_king_step(twice) || !is_king_step(once)) {
        throw InputError(
            "a multi-path leap must be three king steps, the repeated one in the "
            "mode's high digits, as in 13,FFFFF207");
    }
    if (descriptor.cylinder || descriptor.hops() || range_of(descriptor.low) != 1) {
        throw InputError("the multi-path bit (200) is supported only on a plain leap");
    }
    const Rights rights = ray.rights(descriptor.low);
    const std::size_t legs_before = ray.builder.list().legs.size();
    for (int odd_one = 0; odd_one < 3 && rights != 0; ++odd_one) {
        const auto leg = [&](int place, Rights may_end) {
            return ray.leg(place == odd_one ? once : twice, 1, 1, may_end);
        };
        Leg first = leg(0, may::move);
        first.same_route = ray.builder.list().legs.size() > legs_before;
        ray.builder.finish_with({first, leg(1, may::move), leg(2, rights)});
    }
}

void add_hopper(const Ray& ray) {
    const Descriptor& descriptor = ray.descriptor;
    const unsigned after = descriptor.low ^ descriptor.toggle;
    if ((after & digit::hop) != 0) {
        throw InputError("a hopper must stop hopping at its screen; add 80 to the mode");
    }
    if (after == digit::stop && ray.rights(descriptor.toggle) != 0) {
        throw InputError("a hopper that turns into a first-move step (low digit 4) is undefined");
    }
    const int range = range_of(descriptor.low);
    if (const Rights before = ray.rights(descriptor.low); before != 0) {
        ray.builder.finish_with({ray.leg(descriptor.step, 1, range, before)});
    }

    Rights screens = descriptor.hops_friends_only() ? may::hop_friend : may::hop;
    // Meeting a friend with the right to capture ends the ray before the hop is considered.
    if ((descriptor.low & digit::capture) != 0) screens &= ~may::hop_friend;
    if (screens == 0 || ray.rights(after) == 0) return;
    const Leg approach = ray.leg(descriptor.step, 1, range, screens);
    const Leg onward = ray.leg(descriptor.second_step, 1, range_of(after), ray.rights(after));
    if (!descriptor.collides()) return ray.builder.finish_with({approach, onward});
    Leg step_back = ray.leg(descriptor.step, 1, 1, may::ignore);
    step_back.step = -1 * approach.step;
    ray.builder.finish_with({approach, step_back, onward});
}

/// Adds a ride as in Fairy-Max 5: step and rights switch once, after the first step and the delay.
void add_switching_ride(const Ray& ray) {
    const Descriptor& descriptor = ray.descriptor;
    if (ray.options.pawn && descriptor.delay > 1) {
        throw InputError(
            "on a pawn, Fairy-Max takes a delay of 800 or C00 for a special double "
            "step; it is supported only with low digit 4");
    }
    const unsigned after = descriptor.low ^ descriptor.toggle;
    const Rights early = ray.rights(descriptor.low);
    const Rights late = ray.rights(after);
    const int early_steps = descriptor.delay + 1;
    const bool straight = descriptor.second_step == descriptor.step;
    if (straight && early == late && early != 0) {
        const int range = std::min<int>(early_steps + range_of(after), unlimited_steps);
        return ray.builder.finish_with({ray.leg(descriptor.step, 1, range, early)});
    }
    if (early != 0) ray.builder.finish_with({ray.leg(descriptor.step, 1, early_steps, early)});
    if (late == 0) return;
    ray.finish_after(early_steps, ray.leg(descriptor.second_step, 1, range_of(after), late));
}

/// Adds a ride by the older rule: step and rights swap after every step.
void add_alternating_ride(const Ray& ray, int steps_taken, Offset travelled) {
    const Descriptor& descriptor = ray.descriptor;
    const bool second = steps_taken % 2 == 1;
    const unsigned bits = second ? descriptor.low ^ descriptor.toggle : descriptor.low;
    Leg leg = ray.leg(second ? descriptor.second_step : descriptor.step, 1, 1, ray.rights(bits));
    travelled = travelled + leg.step;
    if (ray.builder.comes_round(travelled, leg)) return;
    if (leg.rights != 0) ray.builder.finish_with({leg});
    if ((bits & digit::stop) != 0) return;
    leg.rights = may::move;
    ray.builder.with({leg}, [&] { add_alternating_ride(ray, steps_taken + 1, travelled); });
}

}  // namespace

Rights Ray::rights(unsigned bits) const {
    Rights rights = (bits & digit::move) != 0 ? may::move : 0;
    if ((bits & digit::capture) != 0) rights |= may::capture | (options.pawn ? may::en_passant : 0);
    return rights;
}

Leg Ray::leg(int step, int min_steps, int max_steps, Rights rights) const {
    // Only these rays can come back to the mover, which Fairy-Max leaves on its square.
    const bool can_return =
        descriptor.cylinder || descriptor.hops() || descriptor.second_step != descriptor.step;
    return {.step = decode_step(step),
            .min_steps = static_cast<std::uint8_t>(min_steps),
            .max_steps = static_cast<std::uint8_t>(max_steps),
            .rights = rights,
            .wraps_files = descriptor.cylinder,
            .origin_blocks = can_return};
}

void Ray::finish_after(int steps, const Leg& last) const {
    if (descriptor.second_step != descriptor.step) {
        return builder.finish_with({leg(descriptor.step, steps, steps, may::move), last});
    }
    const int most = std::min<int>(steps + last.max_steps, unlimited_steps);
    builder.finish_with({leg(descriptor.step, steps + 1, most, last.rights)});
}

void check_width(const Ray& ray) {
    const Board& board = ray.builder.board();
    for (const int step : {ray.descriptor.step, ray.descriptor.second_step}) {
        const int files = decode_step(step).files;
        if (!ray.descriptor.cylinder && alias_of(step, board)) {
            throw InputError("the step " + std::to_string(step) + " is ambiguous on " +
                             std::to_string(board.files) + " files, where only a plain leap may " +
                             "cross more than " + std::to_string(16 - board.files));
        }
        if (ray.descriptor.cylinder && (files < -2 || files > 14 - board.files)) {
            return ray.warn(wide_wrap_warning);
        }
    }
}

void add_ray(const Ray& ray) {
    const Descriptor& descriptor = ray.descriptor;
    if (descriptor.multi_path) return add_multi_path(ray);
    if (!descriptor.hops() && range_of(descriptor.low) == 1) return add_leap(ray);
    check_width(ray);
    if (descriptor.hops()) return add_hopper(ray);

    const bool changes = descriptor.toggle != 0 || descriptor.second_step != descriptor.step;
    if (!changes || (descriptor.toggle & digit::hop) != 0) {
        if (changes) ray.warn("with bit 80 and no hop, the ray never switches step or rights");
        const Rights rights = ray.rights(descriptor.low);
        if (rights == 0) return;
        return ray.builder.finish_with({ray.leg(descriptor.step, 1, unlimited_steps, rights)});
    }
    if (!ray.options.alternate) return add_switching_ride(ray);
    if (descriptor.delay != 0) throw InputError("the alternating rule has no delay (400, 800)");
    add_alternating_ride(ray, 0, {});
}

}  // namespace legwork::fmax
