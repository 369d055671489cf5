#pragma once

#include "engine/fast/stones/lines.hpp"

namespace legwork::fast {

/// A whole position of a game of stones, as the side to move sees it.
template <int N>
struct Stones {
    Bits<N> own;
    Bits<N> enemy;
    Bits<N> vacant;
    std::uint16_t own_hand;
    std::uint16_t enemy_hand;
    bool follows_a_pass;
};

/// The rules for one side, whose stones are one particular piece.
template <class Quad, int N>
class Army {
public:
    using Set = Bits<N>;
    using Sets = SetByLine<Quad, N>;

    /// The enemy stones that lie in an unbroken run after an own one, each way.
    struct Runs {
        Sets up;
        Sets down;
    };

    Army(const StoneTables& tables, Piece piece)
        : lines_(tables.rules.board),
          stones_(tables.stones),
          own_(stones_.pieces[piece.index()]),
          moves_(tables.moves[piece.index()].moves),
          slides_(tables.moves[piece.index()].slides),
          passing_(stones_.passing[piece.colour()]),
          board_(Set::from(SquareSet::all(tables.rules.board))),
          drop_zone_(Set::from(own_.drop_zone)),
          opening_(Set::from(stones_.opening[piece.colour()])),
          wall_zone_(Set::from(stones_.wall_zone[piece.colour()])),
          goal_(Set::from(own_.goal)) {
        const StoneMoves& moves = tables.moves[piece.index()];
        for (const WideBits& leaps : moves.leaps) leaps_.push_back(Set::from(leaps));
        only_slides_ = std::ranges::none_of(leaps_, &Set::any);
        const auto all_if = [](bool holds) { return holds ? Set::all() : Set{}; };
        slides_up_ = Sets::of([&](std::size_t line) { return all_if(moves.slides_up[line]); });
        slides_down_ = Sets::of([&](std::size_t line) { return all_if(moves.slides_down[line]); });
        row_lines_ = Sets::of([&](std::size_t line) {
            return all_if(std::ranges::count(stones_.row_steps, line_steps[line]) != 0);
        });
    }

    // Moving.

    [[nodiscard]] LEGWORK_INLINE bool moves() const { return moves_; }
    [[nodiscard]] LEGWORK_INLINE bool slides() const { return slides_; }
    [[nodiscard]] LEGWORK_INLINE Set leaps(Square from, const Set& vacant) const {
        return leaps_[from] & vacant;
    }
    [[nodiscard]] LEGWORK_INLINE Set destinations(Square from, const Set& vacant) const {
        if (!slides_) return leaps(from, vacant);
        const Sets origin = Sets::each(Set::of(from));
        const Sets free = Sets::each(vacant);
        return leaps(from, vacant) |
               (lines_.template slides<Way::up>(origin, free & slides_up_) |
                lines_.template slides<Way::down>(origin, free & slides_down_))
                   .united();
    }

    /// Returns where the wall of a move may go. `vacant` is as the move leaves it.
    [[nodiscard]] LEGWORK_INLINE Set wall_sites(Square from, Square to, const Set& vacant) const {
        if (stones_.walls == WallRule::origin) return Set::of(from) & wall_zone_;
        return (stones_.walls == WallRule::shot ? destinations(to, vacant) : vacant) & wall_zone_;
    }
    /// Returns the number of moves to those destinations, each with a wall that the stone then
    /// shoots. `vacant` has the stone's origin.
    [[nodiscard]] LEGWORK_INLINE int count_shots(const Set& reached, const Set& vacant) const {
        int total = 0;
        if (!only_slides_) {
            for (const Square to : reached)
                total += (destinations(to, vacant - Set::of(to)) & wall_zone_).count();
            return total;
        }
        // Shots of one direction and length from different squares hit different squares, so all
        // the destinations shoot at once.
        const Sets free = Sets::each(vacant);
        const Sets zone = Sets::each(wall_zone_);
        Sets up = Sets::each(reached) & slides_up_;
        Sets down = Sets::each(reached) & slides_down_;
        while ((up | down).united().any()) {
            up = lines_.template stepped<Way::up>(up) & free;
            down = lines_.template stepped<Way::down>(down) & free;
            total += (up & zone).count() + (down & zone).count();
        }
        return total;
    }
    [[nodiscard]] LEGWORK_INLINE const Set& wall_zone() const { return wall_zone_; }

    // Dropping and flipping.

    [[nodiscard]] LEGWORK_INLINE int hand_after_drop(int held) const {
        return own_.is_endless ? held : held - 1;
    }
    [[nodiscard]] LEGWORK_INLINE Runs runs(const Set& own, const Set& enemy) const {
        const Sets from = Sets::each(own);
        const Sets through = Sets::each(enemy);
        return {lines_.template runs<Way::up>(from, through),
                lines_.template runs<Way::down>(from, through)};
    }

    [[nodiscard]] LEGWORK_INLINE Set drop_squares(const Stones<N>& at) const {
        if (at.own_hand == 0 && !own_.is_endless) return {};
        const Set free = at.vacant & drop_zone_;
        if (!stones_.placing) return free;
        if (opening_.meets(at.vacant)) return free & opening_;
        switch (*stones_.placing) {
            case PlacingRule::beside_friend:
                return free & lines_.widened(at.own);
            case PlacingRule::apart:
                return free - lines_.sideways(at.enemy) - lines_.above_or_below(at.enemy);
            case PlacingRule::falling:
                return free - lines_.above(at.vacant);
            case PlacingRule::enclosing:
                break;
        }
        const Runs found = runs(at.own, at.enemy);
        return free & (lines_.template stepped<Way::up>(found.up) |
                       lines_.template stepped<Way::down>(found.down))
                          .united();
    }

    /// Returns the stones that an arrival encloses: those of the runs that end next to it.
    [[nodiscard]] LEGWORK_INLINE Set enclosed(const Set& arrival, const Runs& found) const {
        const Sets from = Sets::each(arrival);
        return (lines_.template runs<Way::down>(from, found.up) |
                lines_.template runs<Way::up>(from, found.down))
            .united();
    }
    [[nodiscard]] LEGWORK_INLINE Set around(const Set& squares) const {
        return lines_.widened(squares);
    }

    // Passing, and the end of the game.

    /// Whether the side may pass. A full board leaves no other move, so only this looks for one.
    [[nodiscard]] LEGWORK_INLINE bool passes(const Stones<N>& at, bool has_moves) const {
        return may_pass(passing_, false, has_moves) && at.own.any() && (has_moves || !is_full(at));
    }

    [[nodiscard]] bool can_end_the_game() const {
        return own_.too_few >= 0 || goal_.any() || own_.row != 0;
    }
    [[nodiscard]] LEGWORK_INLINE bool has_too_few(const Set& stones, int held) const {
        return stones.count() + held <= own_.too_few;
    }
    /// Whether the side, which has just moved, has reached its goal or made its row.
    [[nodiscard]] LEGWORK_INLINE bool has_won(const Set& stones) const {
        if ((stones & goal_).count() >= own_.goal_count) return true;
        if (own_.row == 0) return false;
        const Sets all = Sets::each(stones);
        Sets ends = all & row_lines_;
        for (int length = 1; length < own_.row; ++length)
            ends = lines_.template stepped<Way::up>(ends) & all;
        return ends.united().any();
    }

private:
    [[nodiscard]] LEGWORK_NEVER_INLINE bool is_full(const Stones<N>& at) const {
        if (!stones_.full_board_reach) return false;
        Set near = at.own | at.enemy;
        for (int steps = 0; steps < *stones_.full_board_reach && !near.meets(at.vacant); ++steps)
            near = lines_.widened(near) & board_;
        return !near.meets(at.vacant);
    }

    Lines<Quad, N> lines_;
    Sets slides_up_;
    Sets slides_down_;
    Sets row_lines_;
    const StoneRules& stones_;
    const StoneRules::OfPiece& own_;
    bool moves_;
    bool slides_;
    bool only_slides_ = false;
    PassRule passing_;
    Set board_;
    Set drop_zone_;
    Set opening_;
    Set wall_zone_;
    Set goal_;
    std::vector<Set> leaps_;  // by origin
};

}  // namespace legwork::fast
