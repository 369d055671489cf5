#include "engine/legs/walker.hpp"

#include <algorithm>
#include <array>

#include "engine/legs/stepping.hpp"

namespace legwork {
namespace {

/// A stack of squares that never allocates.
template <std::size_t Capacity>
class SquareStack {
public:
    [[nodiscard]] std::span<const Square> squares() const { return {squares_.data(), size_}; }
    [[nodiscard]] std::size_t size() const { return size_; }
    void push(Square square) { squares_.at(size_++) = square; }
    void push_if_new(Square square) {
        if (std::ranges::count(squares(), square) == 0) push(square);
    }
    void shrink_to(std::size_t size) { size_ = size; }
    /// Replaces the content with that of `other`, less one square.
    void copy_without(const SquareStack& other, Square left_out) {
        size_ = 0;
        for (const Square square : other.squares()) {
            if (square != left_out) push(square);
        }
    }

private:
    std::array<Square, Capacity> squares_;  // not cleared: that would cost more than most walks
    std::size_t size_ = 0;
};

/// Whether all of the path lies on one line, and `aim`, seen from its start, does not.
bool runs_past(const Leg* path, Offset aim) {
    const int files = path->step.files;
    const int ranks = path->step.ranks;
    if (aim.files * ranks == aim.ranks * files) return false;
    for (const Leg* leg = path;; ++leg) {
        if (leg->step.files * ranks != leg->step.ranks * files || leg->wraps_files ||
            leg->wraps_ranks)
            return false;
        if (leg->remaining == 0) return true;
    }
}

class Walker {
public:
    Walker(const Board& board, const Mover& mover, const SquareView& offered,
           const std::function<void(const Walk&)>& visit)
        : board_(board), mover_(mover), offered_(offered), visit_(visit) {}

    /// Says whether the path gave a move.
    bool walk_path(std::span<const Leg> path) {
        moved_ = false;
        if (may_start(board_, path.front(), mover_)) walk_leg(path, mover_.square, 1, no_square);
        return moved_;
    }

private:
    [[nodiscard]] Rights offer_of(Square square, const Leg& leg) const {
        if (square != mover_.square) return offered_(square);
        return leg.origin_blocks ? may::hop_friend : may::move;
    }

    void walk_leg(std::span<const Leg> path, Square start, int slid, Square unload) {
        const Leg& leg = path.front();
        const StepRange range = step_range(board_, leg, mover_, slid);
        const std::size_t passed_before = passed_.size();
        if (leg.unloads) unload = start;
        Square square = start;
        for (int steps = 1; steps <= range.most; ++steps) {
            square = take_step(board_, leg, square);
            if (square == no_square) break;
            const Rights offer = offer_of(square, leg);
            const bool empty = (offer & may::move) != 0;
            if (square == start && empty && (leg.wraps_files || leg.wraps_ranks)) break;
            if (leg.opens_en_passant) passed_.push_if_new(square);
            if (steps >= range.least) {
                if (path.size() == 1) {
                    land(leg, square, offer, unload);
                } else {
                    go_on(path, square, offer, range.slides ? steps : slid, unload);
                }
            }
            if (!empty) break;
        }
        passed_.shrink_to(passed_before);
    }

    void go_on(std::span<const Leg> path, Square square, Rights offer, int slid, Square unload) {
        const Rights rights = path.front().rights;
        const std::size_t via_before = via_.size();
        if ((rights & may::ignore) == may::ignore) {
            walk_leg(path.subspan(1), square, slid, unload);
        } else if ((rights & offer & may::ignore) != 0) {
            via_.push(square);
            walk_leg(path.subspan(1), square, slid, unload);
            via_.shrink_to(via_before);
        }
        if ((rights & offer & may::remove) != 0) {
            const std::size_t victims_before = victims_.size();
            via_.push(square);
            victims_.push_if_new(square);
            walk_leg(path.subspan(1), square, slid, unload);
            victims_.shrink_to(victims_before);
            via_.shrink_to(via_before);
        }
    }

    void land(const Leg& leg, Square to, Rights offer, Square unload) {
        if (leg.spares_royals && (offer & may::capture_royal) != 0) return;
        const Rights shared = leg.rights & offer;
        if ((shared & may::move) != 0) report(to, false, no_square);
        if ((shared & may::remove) != 0) report(to, false, unload);
        if ((shared & may::en_passant) != 0) report(to, true, no_square);
    }

    void report(Square to, bool en_passant, Square unload) {
        SquareStack<max_victims> victims;
        SquareStack<max_squares> passed;
        victims.copy_without(victims_, to);
        passed.copy_without(passed_, to);
        visit_({to, en_passant, unload, victims.squares(), passed.squares(), via_.squares()});
        moved_ = true;
    }

    const Board& board_;
    const Mover& mover_;
    const SquareView& offered_;
    const std::function<void(const Walk&)>& visit_;
    SquareStack<max_victims> victims_;
    SquareStack<max_squares> passed_;
    SquareStack<max_legs_in_path> via_;
    bool moved_ = false;
};

}  // namespace

void walk_legs(const Board& board, std::span<const Leg> legs, const Mover& mover,
               const SquareView& offered, const std::function<void(const Walk&)>& visit,
               Square aim) {
    Walker walker(board, mover, offered, visit);
    const Offset to_aim = aim == no_square ? Offset{} : board.offset(mover.square, aim);
    bool route_walked = false;
    // By pointer: with a library's assertions on, spans cost more here than the walks do.
    const Leg* const end = legs.data() + legs.size();
    for (const Leg* path = legs.data(); path < end; path += path->remaining + 1) {
        if (!path->same_route || !route_walked)
            route_walked =
                !runs_past(path, to_aim) && walker.walk_path({path, path->remaining + 1U});
    }
}

}  // namespace legwork
