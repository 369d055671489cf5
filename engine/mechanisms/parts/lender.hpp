#pragma once

#include "engine/mechanisms/parts/path_table.hpp"
#include "engine/referee/mechanism_kind.hpp"

namespace legwork {

/// Moves that a piece has for now, besides its own.
struct Loan {
    Square holder;
    const PathsFromSquare* reach;
    const SquareSet* zone;                   // where they may end
    Rights uses = may::move | may::capture;  // whether they may be quiet, and capture
};

/// All the loans of one side.
struct Loans {
    std::vector<Loan> list;
    SquareSet replaced;  // the holders that lose their own moves
    /// A move of the other side changes no loan unless it leaves or enters one of these.
    SquareSet decisive;
};

/// A rule that lends pieces the moves of others. Such moves give check, but neither take nor can
/// be taken en passant.
class Lender : public Mechanism {
public:
    explicit Lender(const Setup& setup)
        : Mechanism(setup, {.changes_moves = true, .changes_replies = true}) {}

    [[nodiscard]] virtual Loans loans(const Position& position, Colour side) const = 0;

    [[nodiscard]] std::shared_ptr<const Geometry> reshape(
        std::shared_ptr<const Geometry> geometry) const override;
    [[nodiscard]] bool adds_plain_move(const Position& position, Square from,
                                       Square to) const override;
};

}  // namespace legwork
