#include "legwork/notation.hpp"

#include <algorithm>
#include <cstdlib>
#include <optional>

#include "engine/core/text.hpp"
#include "engine/notation/fmax/descriptor.hpp"
#include "engine/notation/leg_builder.hpp"
#include "legwork/input_error.hpp"

namespace legwork::fmax {
namespace {

constexpr int second_push_rank = 3;

/// A descriptor that is being compiled.
struct Ray {
    const Descriptor& descriptor;
    const FmaxOptions& options;
    LegBuilder& builder;

    /// Returns what the capture and move bits of a digit allow.
    [[nodiscard]] Rights rights(unsigned bits) const {
        const Rights capture = may::capture | (options.pawn ? may::en_passant : 0);
        return ((bits & digit::move) != 0 ? may::move : 0) |
               ((bits & digit::capture) != 0 ? capture : 0);
    }

    [[nodiscard]] Leg leg(int step, int min_steps, int max_steps, Rights may_end) const {
        // Only these rays can come back to the mover, which Fairy-Max leaves on its square.
        const bool can_return =
            descriptor.cylinder || descriptor.hops() || descriptor.second_step != descriptor.step;
        return {.step = decode_step(step),
                .min_steps = static_cast<std::uint8_t>(min_steps),
                .max_steps = static_cast<std::uint8_t>(max_steps),
                .rights = may_end,
                .wraps_files = descriptor.cylinder,
                .origin_blocks = can_return};
    }

    /// Adds the path that takes `steps` of the first step over empty squares, and then `last`.
    void finish_after(int steps, const Leg& last) const {
        if (descriptor.second_step != descriptor.step) {
            return builder.finish_with({leg(descriptor.step, steps, steps, may::move), last});
        }
        const int most = std::min<int>(steps + last.max_steps, unlimited_steps);
        builder.finish_with({leg(descriptor.step, steps + 1, most, last.rights)});
    }

    void warn(std::string_view warning) const { builder.term().warnings.emplace_back(warning); }
};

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

/// Refuses or warns of steps that Fairy-Max's 16-square rows make ambiguous on this board.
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

/// Adds the paths of a descriptor whose low digit is not 4.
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

void add_jump(const Ray& ray) {
    const Descriptor& descriptor = ray.descriptor;
    if (descriptor.delay != 0 || descriptor.cylinder) {
        throw InputError("a first-move jump (mode E4 or F4) takes no delay and does not wrap");
    }
    Leg first = ray.leg(descriptor.step, 1, 1, may::ignore);
    first.first_move_only = true;
    ray.builder.finish_with(
        {first, ray.leg(descriptor.second_step, 1, 1, ray.rights(descriptor.toggle))});
}

/// Adds a push of `passed` steps over empty squares and one to land, under the conditions set in
/// `start`.
void add_push(const Ray& ray, int passed, bool records_all, const Leg& start) {
    const Descriptor& descriptor = ray.descriptor;
    const bool opens = (descriptor.toggle & digit::no_en_passant) == 0;
    Leg first = ray.leg(descriptor.step, passed, passed, may::move);
    first.first_move_only = start.first_move_only;
    first.later_move_rank = start.later_move_rank;
    first.opens_en_passant = opens;
    const Leg last = ray.leg(descriptor.second_step, 1, 1, ray.rights(descriptor.toggle));
    if (opens && passed > 1 && !records_all) {
        ray.warn(
            "only the last square passed is open to en passant; Fairy-Max opens both only on "
            "10 ranks, with the triple step as the pawn's first descriptor");
        Leg recorded = ray.leg(descriptor.step, 1, 1, may::move);
        recorded.opens_en_passant = true;
        first.opens_en_passant = false;
        first.min_steps = first.max_steps = 1;
        return ray.builder.finish_with({first, recorded, last});
    }
    if (last.step != first.step) return ray.builder.finish_with({first, last});
    first.min_steps = first.max_steps = static_cast<std::uint8_t>(passed + 1);
    first.rights = last.rights;
    ray.builder.finish_with({first});
}

void add_pawn_push(const Ray& ray, bool long_en_passant) {
    const Descriptor& descriptor = ray.descriptor;
    if ((descriptor.toggle & digit::no_en_passant) != 0 &&
        (descriptor.delay != 0 || descriptor.cylinder)) {
        throw InputError("a push without en passant (mode 64) takes no delay and does not wrap");
    }
    add_push(ray, descriptor.delay == 0 ? 1 : 2, long_en_passant, {.first_move_only = true});
    if (descriptor.delay > 1) add_push(ray, 1, true, {.later_move_rank = second_push_rank});
}

void add_castling_step(const Ray& ray) {
    const Descriptor& descriptor = ray.descriptor;
    const bool sideways = std::abs(descriptor.step) == 1;
    // The partner lands one second step from the king's origin, and the king next to it.
    const Offset partner = decode_step(descriptor.second_step);
    if (!sideways || partner.ranks != 0 || partner.files * descriptor.step < 0) {
        return ray.warn(crooked_castling_warning);
    }
    ray.builder.list().castling.push_back({descriptor.step + partner.files});
    ray.builder.term().castles_or_drops = true;
}

/// Adds the pawn's push, the jump or the castling of a descriptor with low digit 4.
void add_first_move(const Ray& ray, bool long_en_passant) {
    const unsigned toggle = ray.descriptor.toggle;
    if (ray.descriptor.multi_path) throw InputError("a first-move step cannot be multi-path");
    if (ray.rights(toggle) == 0) return;
    check_width(ray);
    if ((toggle & digit::passes_pieces) == 0) {
        return ray.options.pawn ? add_pawn_push(ray, long_en_passant) : add_castling_step(ray);
    }
    if ((toggle & digit::no_en_passant) != 0) return add_jump(ray);
    ray.warn("Fairy-Max makes no move from bit 80 without bit 40; use mode E4 or F4");
}

template <class Step>
void blaming_descriptor(const std::string& word, Step&& step) {
    try {
        step();
    } catch (const InputError& error) {
        throw InputError("in the Fairy-Max descriptor " + in_quotes(word) + ": " + error.what());
    }
}

}  // namespace
}  // namespace legwork::fmax

namespace legwork {

LegList compile_fmax(std::string_view descriptors, const Board& board, const FmaxOptions& options) {
    if (!board.is_square_grid() || board.shape == Shape::ring) {
        throw InputError("Fairy-Max descriptors have no meaning on the board " +
                         in_quotes(board.text()) + "; use XBetza");
    }
    const std::vector<std::string> written = words(descriptors);
    std::vector<fmax::Descriptor> parsed;
    for (const std::string& word : written) {
        fmax::blaming_descriptor(word, [&] { parsed.push_back(fmax::parse_descriptor(word)); });
    }
    FmaxOptions reading = options;
    reading.pawn |= std::ranges::any_of(parsed, fmax::is_for_pawns_only);

    LegBuilder builder(board);
    for (std::size_t i = 0; i < parsed.size(); ++i) {
        builder.begin_term(written[i]);
        const fmax::Ray ray{parsed[i], reading, builder};
        if (!options.pawn && fmax::is_for_pawns_only(parsed[i])) {
            ray.warn("only a pawn has this first move, so the piece is read as one");
        }
        fmax::blaming_descriptor(written[i], [&] {
            if (!parsed[i].first_move_only()) return fmax::add_ray(ray);
            fmax::add_first_move(ray, fmax::enables_long_en_passant(parsed.front(), board));
        });
    }
    return std::move(builder.list());
}

}  // namespace legwork
