#pragma once

#include <cstdint>

#include "engine/referee/referee.hpp"

namespace legwork {

inline constexpr int most_plies_in_lanes = 3;

/// Counts the last two or three plies of a perft at once. Each thread needs its own.
class PlyCounter {
public:
    virtual ~PlyCounter() = default;

    /// Nothing if the position does not suit it.
    [[nodiscard]] virtual std::optional<std::uint64_t> count(Position& position, int plies) = 0;
};

/// Counts the moves of single positions.
class MoveCounter {
public:
    virtual ~MoveCounter() = default;

    /// The number of legal moves.
    [[nodiscard]] virtual std::uint64_t moves(Position& position) const = 0;
    /// Replaces the list by the legal moves, in any order.
    virtual void list(Position& position, MoveList& moves) const = 0;
    /// The most that it takes in this variant.
    [[nodiscard]] virtual Shortcuts shortcuts() const { return Shortcuts::none; }
    /// Null unless `shortcuts()` is `lanes`. The counter must outlive it.
    [[nodiscard]] virtual std::shared_ptr<PlyCounter> lanes() const { return nullptr; }
};

/// Counts by listing the moves, which is right under any rules.
class ListingCounter : public MoveCounter {
public:
    explicit ListingCounter(std::shared_ptr<const Referee> referee)
        : referee_(std::move(referee)) {}

    [[nodiscard]] std::uint64_t moves(Position& position) const override;
    void list(Position& position, MoveList& moves) const override {
        referee_->legal_moves(position, moves);
    }
    /// The number of replies to all the legal moves, each of which it plays.
    [[nodiscard]] std::uint64_t replies(Position& position) const;

    /// The number of legal moves that the legs of some pieces make; with `only`, of that kind.
    [[nodiscard]] std::uint64_t moves_of(Position& position, const SquareSet& origins,
                                         std::optional<MoveKind> only = std::nullopt) const;
    /// The number of replies to one move.
    [[nodiscard]] std::uint64_t replies_to(Position& position, const Move& move) const;

    [[nodiscard]] const Referee& referee() const { return *referee_; }

protected:
    /// This thread's list for the last ply, which `moves` and `moves_of` overwrite.
    [[nodiscard]] static MoveList& empty_scratch_list();

private:
    std::shared_ptr<const Referee> referee_;
};

}  // namespace legwork
