#include "engine/notation/xbetza/plan.hpp"

#include <algorithm>
#include <cstdlib>

#include "engine/notation/xbetza/directions.hpp"
#include "legwork/input_error.hpp"

namespace legwork::xbetza {
namespace {

constexpr int max_circular_steps = 7;  // the eighth would end where the ride began

using Continuation = std::function<void()>;

/// The direction of the path so far.
struct Heading {
    Offset step;
    char bend = 's';  // the side of the latest turn, 'l' or 'r'; 's' before any

    [[nodiscard]] Heading then(Offset next) const {
        const int leftward = step.files * next.ranks - step.ranks * next.files;
        if (leftward == 0) return {next, bend};
        return {next, leftward > 0 ? 'l' : 'r'};
    }
};

/// How far a ride that is unrolled leap by leap has come.
struct Ride {
    Heading heading;  // of the next leap
    int turn = 0;     // after that leap, in eighths clockwise
    int leaps = 0;
    Offset travelled;
    bool passed_screen = false;
};

Leg leg_of(const Stage& stage, Offset step, int min_steps, int max_steps, Rights rights) {
    Leg leg = stage.pattern;
    leg.step = step;
    leg.min_steps = static_cast<std::uint8_t>(min_steps);
    leg.max_steps = max_steps == no_limit ? unlimited_steps : static_cast<std::uint8_t>(max_steps);
    leg.rights = rights;
    return leg;
}

/// Returns the leg without the flags that belong to the first leg of its stage.
Leg following(Leg leg) {
    leg.first_move_only = false;
    leg.unloads = false;
    return leg;
}

/// A later slide that circles the board ends at the mover's square, as a first slide does.
Leg stopping_at_origin(Leg leg) {
    leg.origin_blocks =
        (leg.wraps_files || leg.wraps_ranks) && leg.max_steps > 1 && (leg.rights & may::hop) == 0;
    return leg;
}

std::string with_turns_resolved(std::string directions, char bend) {
    const char other_way = bend == 's' ? 's' : static_cast<char>('l' + 'r' - bend);
    std::ranges::replace(directions, 'q', bend);
    std::ranges::replace(directions, 'z', other_way);
    return directions;
}

class Unroller {
public:
    Unroller(std::span<const Stage> stages, LegBuilder& builder, const Continuation& visit)
        : stages_(stages), builder_(builder), visit_(visit) {}

    void from_stage(std::size_t index, Heading heading) {
        if (index == stages_.size()) return visit_();
        const Stage& stage = stages_[index];
        for (const Offset step : steps_of(index, heading)) {
            const Heading next = heading.then(step);
            const Continuation rest = [&] { from_stage(index + 1, next); };
            if (stage.curve != Curve::none) {
                const int turn = stage.curve == Curve::crooked ? 2 : 1;
                ride(index, {next, -turn});
                ride(index, {next, turn});
            } else if (stage.underfoot != Underfoot::anything) {
                ride(index, {next});
            } else if (stage.screen != Screen::none) {
                hop(stage, step, rest);
            } else if (stage.skips_first_square) {
                const int beyond = stage.range == no_limit ? no_limit : stage.range - 1;
                slide_past(stage, leg_of(stage, step, 1, 1, may::ignore), beyond, rest);
            } else {
                const Leg leg = leg_of(stage, step, 1, stage.range, stage.pattern.rights);
                const bool goes_on = index > 0 && step != -1 * heading.step;
                builder_.with({goes_on ? stopping_at_origin(leg) : leg}, rest);
            }
        }
    }

private:
    [[nodiscard]] std::vector<Offset> steps_of(std::size_t index, Heading heading) const {
        const Stage& stage = stages_[index];
        if (stage.atom.only_step && (index == 0 || stage.own_atom)) {
            if (!stage.directions.empty()) throw InputError("a step in < > takes no directions");
            return {*stage.atom.only_step};
        }
        Atom atom = stage.atom;
        atom.only_step.reset();
        if (!builder_.board().is_square_grid()) {
            const bool outward = index > 0 && stage.own_atom && stage.directions.empty();
            return lattice_steps(builder_.board(), atom, outward ? "f" : stage.directions,
                                 index > 0 ? std::optional(heading.step) : std::nullopt);
        }
        if (index == 0) return first_steps(atom, stage.directions);
        const std::string letters = with_turns_resolved(
            stage.directions, stage.own_atom ? bend_in_brackets(stage, heading) : heading.bend);
        return stage.own_atom ? chained_steps(heading.step, atom, letters)
                              : continued_steps(heading.step, letters);
    }

    /// Before any bend, `fq` turns from a diagonal to the file, as in the Ship's [F?fqR]. What the
    /// Interactive Diagram does in other such cases is not known.
    [[nodiscard]] char bend_in_brackets(const Stage& stage, Heading heading) const {
        if (heading.bend != 's' || stage.directions.find_first_of("qz") == std::string::npos)
            return heading.bend;
        const Offset step = heading.step;
        if (stage.directions == "fq" && std::abs(step.files) == std::abs(step.ranks))
            return step.files * step.ranks > 0 ? 'l' : 'r';
        builder_.term().warnings = {std::string(unknown_bend_warning)};
        return heading.bend;
    }

    /// Adds the leg `to_square`, and a slide of up to `beyond` steps from there in its direction.
    void slide_past(const Stage& stage, const Leg& to_square, int beyond,
                    const Continuation& rest) {
        const Leg onward = leg_of(stage, to_square.step, 1, beyond, stage.pattern.rights);
        builder_.with({to_square, stopping_at_origin(following(onward))}, rest);
    }

    void hop(const Stage& stage, Offset step, const Continuation& rest) {
        const auto add = [&](int nearest, int furthest, int beyond) {
            slide_past(stage, leg_of(stage, step, nearest, furthest, may::hop), beyond, rest);
        };
        const bool cannon = stage.screen == Screen::cannon;
        if (stage.range == no_limit) return add(1, no_limit, cannon ? no_limit : 1);
        if (stage.range == 1) return add(1, 1, cannon ? 1 : no_limit);
        // A written range counts the steps on both sides of the screen.
        if (!cannon) return add(1, stage.range - 1, 1);
        for (int before = 1; before < stage.range; ++before) {
            add(before, before, stage.range - before);
        }
    }

    void ride(std::size_t index, const Ride& so_far) {
        const Stage& stage = stages_[index];
        const Offset step = so_far.heading.step;
        Ride next = so_far;
        if (so_far.turn != 0) next.heading = so_far.heading.then(turned(step, so_far.turn));
        next.turn = stage.curve == Curve::crooked ? -so_far.turn : so_far.turn;
        next.travelled = so_far.travelled + step;
        ++next.leaps;
        if (builder_.comes_round(next.travelled, stage.pattern)) return;

        const bool needs_screen = stage.screen != Screen::none && !so_far.passed_screen;
        if (!needs_screen) {
            leap(stage, so_far, stage.pattern.rights, true,
                 [&] { from_stage(index + 1, so_far.heading); });
        }
        const bool ends = next.leaps == stage.range ||
                          (stage.curve == Curve::circular && next.leaps == max_circular_steps) ||
                          (stage.screen == Screen::grasshopper && so_far.passed_screen);
        if (ends) return;
        const Continuation ride_on = [&] { ride(index, next); };
        leap(stage, so_far, may::move, false, ride_on);
        if (needs_screen) {
            next.passed_screen = true;
            leap(stage, so_far, may::hop, false, ride_on);
        }
    }

    void leap(const Stage& stage, const Ride& so_far, Rights rights, bool final,
              const Continuation& rest) {
        const Offset step = so_far.heading.step;
        Leg leg = leg_of(stage, step, 1, 1, rights);
        if (so_far.leaps > 0) leg = following(leg);
        if (stage.underfoot == Underfoot::anything) return builder_.with({leg}, rest);

        // A lame rider creates e.p. rights only by a move of one leap.
        leg.opens_en_passant &= final && so_far.leaps == 0;
        const int length = stage.atom.leap.ranks;
        // Rounding towards zero makes a knight's first step orthogonal, as the xiangqi horse's is.
        leg.step = {step.files / length, step.ranks / length, step.levels / length};
        if (stage.underfoot == Underfoot::empty && !stage.atom.oblique()) {
            leg.min_steps = leg.max_steps = static_cast<std::uint8_t>(length);
            return builder_.with({leg}, rest);
        }
        Leg second = following(leg);
        second.step = step + -1 * leg.step;
        leg.rights = stage.underfoot == Underfoot::empty ? may::move : may::hop;
        builder_.with({leg, second}, rest);
    }

    std::span<const Stage> stages_;
    LegBuilder& builder_;
    const Continuation& visit_;
};

}  // namespace

void unroll(std::span<const Stage> stages, LegBuilder& builder,
            const std::function<void()>& visit) {
    Unroller(stages, builder, visit).from_stage(0, {});
}

}  // namespace legwork::xbetza
