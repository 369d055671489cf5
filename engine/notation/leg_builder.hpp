#pragma once

#include <array>
#include <initializer_list>
#include <vector>

#include "legwork/leg.hpp"

namespace legwork {

/// Builds the paths of a leg list by depth-first search, for both compilers. It drops what cannot
/// fit on the board, and throws InputError as soon as a description outgrows the limits.
class LegBuilder {
public:
    explicit LegBuilder(const Board& board) : board_(board) {}

    [[nodiscard]] const Board& board() const { return board_; }
    [[nodiscard]] LegList& list() { return list_; }

    /// Starts a term, to which the following paths belong.
    void begin_term(std::string text);
    [[nodiscard]] Term& term() { return list_.terms.back(); }

    /// Calls `rest` with `legs` added to the current path, unless they must leave the board.
    template <class Rest>
    void with(std::initializer_list<Leg> legs, Rest&& rest) {
        const std::size_t length = path_.size();
        bool fits = true;
        for (const Leg& leg : legs) fits = fits && push(leg);
        if (fits) rest();
        path_.resize(length);
        reach_.resize(length);
    }

    /// Adds the current path to the list.
    void finish_path();
    /// Adds the current path, continued by `legs`.
    void finish_with(std::initializer_list<Leg> legs) {
        with(legs, [this] { finish_path(); });
    }

    /// Returns whether a displacement leads back to its start, under the wrapping of `leg`.
    [[nodiscard]] bool comes_round(Offset displacement, const Leg& leg) const;

private:
    /// The files or ranks on which a path can end, from any start.
    struct Interval {
        int low = 0;
        int high = 0;
    };
    using Reach = std::array<Interval, 3>;  // files, ranks and levels

    bool push(const Leg& leg);
    void append(std::span<const Leg> path, std::vector<Leg>& legs) const;

    Board board_;
    LegList list_;
    std::vector<Leg> path_;
    std::vector<Reach> reach_;  // after each leg of `path_`
    int legs_tried_ = 0;
    std::size_t induction_legs_ = 0;
    double walks_ = 0;  // an upper bound, for all finished paths
};

}  // namespace legwork
