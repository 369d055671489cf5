#include "engine/notation/leg_builder.hpp"

#include <algorithm>
#include <cstdlib>
#include <limits>
#include <numeric>
#include <string>

#include "legwork/input_error.hpp"

namespace legwork {
namespace {

/// Bounds the search for descriptions whose paths nearly all leave the board.
constexpr int max_legs_tried = 20 * max_legs_in_piece;
/// Each slide of a path multiplies the ways to walk it, and a generator tries them all.
constexpr int max_walks_in_piece = 10'000'000;
constexpr int max_terms = std::numeric_limits<decltype(Leg::term)>::max();

[[noreturn]] void refuse_size(int limit, const std::string& unit) {
    throw InputError("the description expands beyond the limit of " + std::to_string(limit) + " " +
                     unit);
}

/// A leg's step along the files, the ranks or the levels, and the board's size in the same unit.
struct Axis {
    int step;
    int size;
    bool wraps;
};

std::array<Axis, 3> axes_of(const Board& board, const Leg& leg) {
    const int height = board.shape == Shape::hexagon ? 2 * board.ranks - 1 : board.ranks;
    return {{{leg.step.files, board.files, leg.wraps_files},
             {leg.step.ranks, height, leg.wraps_ranks},
             {leg.step.levels, board.levels, false}}};
}

/// Returns an upper bound on the number of squares on which the leg can end.
int most_endings(const Board& board, const Leg& leg) {
    if (leg.repeats_length) return 1;
    const auto period = [](int step, int size) { return size / std::gcd(step, size); };
    int steps = std::lcm(period(leg.step.files, board.files), period(leg.step.ranks, board.ranks));
    if (!board.is_square_grid()) steps = max_board_side;
    for (const auto [step, size, wraps] : axes_of(board, leg)) {
        if (step != 0 && !wraps) steps = std::min(steps, (size - 1) / std::abs(step));
    }
    steps = std::min<int>(steps, leg.to_half_way ? board.ranks / 2 : leg.max_steps);
    return std::max(1, steps - leg.min_steps + 1);
}

}  // namespace

void LegBuilder::begin_term(std::string text) {
    if (std::ssize(list_.terms) == max_terms) refuse_size(max_terms, "terms");
    list_.terms.push_back({std::move(text)});
}

bool LegBuilder::push(const Leg& leg) {
    if (++legs_tried_ > max_legs_tried) refuse_size(max_legs_in_piece, "legs");
    const bool open_ended = leg.to_half_way || leg.repeats_length;
    const int most = open_ended ? unlimited_steps : leg.max_steps;
    const std::array<Axis, 3> axes = axes_of(board_, leg);
    Reach reach;
    for (std::size_t i = 0; i < axes.size(); ++i) {
        const auto [step, size, wraps] = axes[i];
        const Interval whole{0, size - 1};
        const Interval from = reach_.empty() ? whole : reach_.back()[i];
        const auto [back, forth] = std::minmax({step * leg.min_steps, step * most});
        reach[i] =
            wraps ? whole
                  : Interval{std::max(0, from.low + back), std::min(size - 1, from.high + forth)};
        if (reach[i].low > reach[i].high) return false;
    }

    if (std::ssize(path_) == max_legs_in_path) refuse_size(max_legs_in_path, "legs in one move");
    path_.push_back(leg);
    reach_.push_back(reach);
    return true;
}

void LegBuilder::finish_path() {
    const auto takes = [](const Leg& leg) { return (leg.rights & may::remove) != 0; };
    if (std::count_if(path_.begin(), path_.end() - 1, takes) > max_victims) {
        refuse_size(max_victims, "pieces taken on the way of one move");
    }
    if (list_.legs.size() + path_.size() > max_legs_in_piece) {
        refuse_size(max_legs_in_piece, "legs");
    }
    double walks = 1;  // an integer could overflow
    for (const Leg& leg : path_) walks *= most_endings(board_, leg);
    walks_ += walks;
    if (walks_ > max_walks_in_piece) {
        refuse_size(max_walks_in_piece, "ways to move from one square; join fewer slides");
    }
    const auto on_friend = std::ranges::find_if(path_, &Leg::induces);
    if (on_friend == path_.end()) return append(path_, list_.legs);
    if ((induction_legs_ += path_.size()) > max_legs_in_piece)
        refuse_size(max_legs_in_piece, "legs");
    Induction& induction = list_.inductions.emplace_back();
    append({path_.begin(), on_friend + 1}, induction.to_friend);
    append({on_friend + 1, path_.end()}, induction.relayed);
    term().castles_or_drops = true;
}

void LegBuilder::append(std::span<const Leg> path, std::vector<Leg>& legs) const {
    std::size_t remaining = path.size();
    for (Leg leg : path) {
        leg.remaining = static_cast<std::uint16_t>(--remaining);
        leg.term = static_cast<std::uint16_t>(list_.terms.size() - 1);
        legs.push_back(leg);
    }
}

bool LegBuilder::comes_round(Offset displacement, const Leg& leg) const {
    if (leg.wraps_files) displacement.files %= board_.files;
    if (leg.wraps_ranks) displacement.ranks %= board_.ranks;
    return displacement == Offset{};
}

}  // namespace legwork
