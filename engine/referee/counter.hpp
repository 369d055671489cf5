#pragma once

#include <cstdint>

#include "engine/referee/referee.hpp"

namespace legwork {

/// Counts the last few plies of a perft at once. Each thread needs its own.
class SubtreeCounter {
public:
    virtual ~SubtreeCounter() = default;

    /// Returns the most plies that `count` should be asked for from this position.
    [[nodiscard]] virtual int most_plies(const Position& position) const = 0;
    /// Counts at least two plies. Returns nothing if this position must be counted in another way.
    [[nodiscard]] virtual std::optional<std::uint64_t> count(Position& position, int plies) = 0;
};

/// Counts the moves of one position by listing them, which is right under any rules. The bitboard
/// kernel overrides it.
class MoveCounter {
public:
    explicit MoveCounter(std::shared_ptr<const Referee> referee) : referee_(std::move(referee)) {}
    virtual ~MoveCounter() = default;

    /// Returns the number of legal moves.
    [[nodiscard]] virtual std::uint64_t moves(Position& position) const;
    /// Replaces the list by the legal moves, in any order.
    virtual void list(Position& position, MoveList& moves) const {
        referee_->legal_moves(position, moves);
    }

    /// Returns the number of legal replies to one move.
    [[nodiscard]] std::uint64_t replies_to(Position& position, const Move& move) const;
    /// Returns the perft of depth 2, for which it plays each legal move.
    [[nodiscard]] std::uint64_t two_plies(Position& position) const;

    [[nodiscard]] const Referee& referee() const { return *referee_; }

protected:
    /// Returns the number of legal moves along the legs of some pieces; with `only`, of that kind.
    [[nodiscard]] std::uint64_t moves_of(Position& position, const SquareSet& origins,
                                         std::optional<MoveKind> only = std::nullopt) const;
    /// Returns this thread's list for the last ply, emptied. `moves` and `moves_of` overwrite it.
    [[nodiscard]] static MoveList& empty_scratch_list();

private:
    std::shared_ptr<const Referee> referee_;
};

}  // namespace legwork
