#pragma once

// The templates of this folder take a `Quad`: four 64-bit integers with `&`, `|`, and a shift of
// each by its own distance.

#include "engine/fast/stones/stone_tables.hpp"

namespace legwork::fast {

/// Whether a step along a line leads to higher squares, or to lower ones.
enum class Way : std::uint8_t { up, down };

/// A set of squares for each of the four `line_steps`.
template <class Quad, int N>
struct SetByLine {
    std::array<Quad, N> words;

    LEGWORK_INLINE static SetByLine each(const Bits<N>& squares) {
        SetByLine sets;
        for (int i = 0; i < N; ++i) sets.words[i] = Quad::each(squares.words[i]);
        return sets;
    }
    /// `squares(line)` returns the set of one line.
    template <class Squares>
    static SetByLine of(const Squares& squares) {
        SetByLine sets;
        for (int i = 0; i < N; ++i)
            sets.words[i] = Quad::of({squares(0).words[i], squares(1).words[i], squares(2).words[i],
                                      squares(3).words[i]});
        return sets;
    }
    [[nodiscard]] LEGWORK_INLINE Bits<N> united() const {
        Bits<N> squares;
        for (int i = 0; i < N; ++i) squares.words[i] = words[i].united();
        return squares;
    }

    /// Returns the sum of the sizes of the four sets.
    [[nodiscard]] LEGWORK_INLINE int count() const {
        int total = 0;
        for (int i = 0; i < N; ++i) total += words[i].count();
        return total;
    }

    LEGWORK_INLINE SetByLine operator&(const SetByLine& other) const {
        SetByLine both;
        for (int i = 0; i < N; ++i) both.words[i] = words[i] & other.words[i];
        return both;
    }
    LEGWORK_INLINE SetByLine operator|(const SetByLine& other) const {
        SetByLine either;
        for (int i = 0; i < N; ++i) either.words[i] = words[i] | other.words[i];
        return either;
    }
};

/// Moves sets of squares along all four lines of a rectangular board at once.
template <class Quad, int N>
class Lines {
public:
    using Set = Bits<N>;
    using Sets = SetByLine<Quad, N>;

    explicit Lines(const Board& board)
        : files_(board.files), double_steps_((std::max(board.files, board.ranks) - 3) / 2) {
        std::array<std::array<Set, line_steps.size()>, 2> entered{};
        std::array<std::uint64_t, line_steps.size()> distances{};
        for (std::size_t line = 0; line < line_steps.size(); ++line) {
            const Offset step = line_steps[line];
            distances[line] = step.ranks * board.files + step.files;
            for (const Square from : SquareSet::all(board)) {
                const Square to = board.shifted(from, step, false, false);
                if (to == no_square) continue;
                entered[0][line].insert(to);
                entered[1][line].insert(from);
            }
        }
        for (int way = 0; way < 2; ++way)
            entered_[way] = Sets::of([&](std::size_t line) { return entered[way][line]; });
        entered_rightward_ = entered[0][0];
        entered_leftward_ = entered[1][0];
        for (std::uint64_t steps = 1; steps <= 2; ++steps) {
            std::array<std::uint64_t, line_steps.size()> bits{};
            std::array<std::uint64_t, line_steps.size()> rest{};
            for (std::size_t line = 0; line < line_steps.size(); ++line) {
                bits[line] = steps * distances[line];
                rest[line] = 64 - bits[line];
            }
            distances_[steps - 1] = {Quad::of(bits), Quad::of(rest)};
        }
    }

    /// Returns the squares one step on. What would leave the board is lost.
    template <Way Where>
    [[nodiscard]] LEGWORK_INLINE Sets stepped(const Sets& from) const {
        return shifted<Where>(from, distances_[0]) & entered<Where>();
    }

    /// Returns the squares of `through` that lie in an unbroken run after a square of `from`. A run
    /// from one edge to the other may lack its last square.
    template <Way Where>
    [[nodiscard]] LEGWORK_INLINE Sets runs(const Sets& from, Sets through) const {
        through = through & entered<Where>();
        Sets found = shifted<Where>(from, distances_[0]) & through;
        found = found | (shifted<Where>(found, distances_[0]) & through);
        const Sets through_two = shifted<Where>(through, distances_[0]) & through;
        for (int done = 0; done < double_steps_; ++done)
            found = found | (shifted<Where>(found, distances_[1]) & through_two);
        return found;
    }

    /// Returns the squares that slides reach over `vacant` ones.
    template <Way Where>
    [[nodiscard]] LEGWORK_INLINE Sets slides(const Sets& from, const Sets& vacant) const {
        return stepped<Where>(from | runs<Where>(from, vacant)) & vacant;
    }

    // The results of these four may have squares beyond the last one of the board.

    [[nodiscard]] LEGWORK_INLINE Set above(const Set& squares) const {
        return raised(squares, files_);
    }
    [[nodiscard]] LEGWORK_INLINE Set sideways(const Set& squares) const {
        return (raised(squares, 1) & entered_rightward_) |
               (lowered(squares, 1) & entered_leftward_);
    }
    [[nodiscard]] LEGWORK_INLINE Set above_or_below(const Set& squares) const {
        return raised(squares, files_) | lowered(squares, files_);
    }
    /// Returns the squares together with all their neighbours.
    [[nodiscard]] LEGWORK_INLINE Set widened(const Set& squares) const {
        const Set in_rank = squares | sideways(squares);
        return in_rank | above_or_below(in_rank);
    }

private:
    struct Distances {
        Quad bits;
        Quad rest;  // of the 64 in a word
    };

    template <Way Where>
    [[nodiscard]] LEGWORK_INLINE const Sets& entered() const {
        return entered_[static_cast<int>(Where)];
    }

    template <Way Where>
    [[nodiscard]] LEGWORK_INLINE static Sets shifted(const Sets& sets, const Distances& by) {
        Sets moved;
        for (int i = 0; i < N; ++i)
            moved.words[i] = Where == Way::up ? sets.words[i] << by.bits : sets.words[i] >> by.bits;
        for (int i = 1; i < N; ++i) {
            Quad& carried_into = moved.words[Where == Way::up ? i : i - 1];
            carried_into = carried_into | (Where == Way::up ? sets.words[i - 1] >> by.rest
                                                            : sets.words[i] << by.rest);
        }
        return moved;
    }

    [[nodiscard]] LEGWORK_INLINE static Set raised(const Set& squares, int bits) {
        Set moved;
        for (int i = 0; i < N; ++i) moved.words[i] = squares.words[i] << bits;
        for (int i = 1; i < N; ++i) moved.words[i] |= squares.words[i - 1] >> (64 - bits);
        return moved;
    }
    [[nodiscard]] LEGWORK_INLINE static Set lowered(const Set& squares, int bits) {
        Set moved;
        for (int i = 0; i < N; ++i) moved.words[i] = squares.words[i] >> bits;
        for (int i = 1; i < N; ++i) moved.words[i - 1] |= squares.words[i] << (64 - bits);
        return moved;
    }

    static_assert(2 * (max_board_side + 1) < 64, "two steps must shift by less than a word");

    std::array<Sets, 2> entered_;         // by way: the squares on which a step can end
    std::array<Distances, 2> distances_;  // of one step, and of two
    Set entered_rightward_;
    Set entered_leftward_;
    int files_;
    int double_steps_;  // that make a run of two as long as an enclosed one can be
};

}  // namespace legwork::fast
