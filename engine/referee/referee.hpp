#pragma once

#include <memory>

#include "engine/referee/geometry.hpp"
#include "engine/referee/mechanism.hpp"

namespace legwork {

class EnPassant;
class RoyalSafety;

/// Combines a geometry with a variant's mechanisms into legal moves, and plays them.
class Referee {
public:
    /// The rules must outlive the referee.
    Referee(const Rules& rules, std::shared_ptr<const Geometry> geometry);

    /// Returns the geometry as the mechanisms have reshaped it.
    [[nodiscard]] const Geometry& geometry() const { return *geometry_; }
    /// Returns the geometry before reshaping, in which each piece has just its own legs.
    [[nodiscard]] const Geometry& own_legs() const { return *own_legs_; }
    [[nodiscard]] bool is_reshaped() const { return geometry_ != own_legs_; }
    /// Returns null in a variant without royal pieces.
    [[nodiscard]] const RoyalSafety* royal_safety() const { return royal_safety_; }

    /// Returns the types to which a mechanism may give a move that they have already.
    [[nodiscard]] TypeSet repeaters(Colour side) const { return repeaters_[side]; }

    /// Returns the mechanism that has ended the game, or null.
    [[nodiscard]] const Mechanism* ending(Position& position) const {
        for (const Mechanism* mechanism : with(hook::ends_game)) {
            if (mechanism->ends_game({*this, position, position.side()})) return mechanism;
        }
        return nullptr;
    }
    [[nodiscard]] bool in_check(const Position& position, Colour side) const;
    [[nodiscard]] SquareSet checkers(const Position& position, Colour side) const;
    [[nodiscard]] bool needs_listing(Position& position) const {
        for (const Mechanism* mechanism : with(hook::needs_listing)) {
            if (mechanism->needs_listing({*this, position, position.side()})) return true;
        }
        return false;
    }

    [[nodiscard]] SquareSet decisive_squares(Position& position) const;

    /// Returns the number of legal moves. `scratch` is left in any state.
    [[nodiscard]] std::size_t count_moves(Position& position, MoveList& scratch) const;
    /// Replaces the list by the legal moves.
    void legal_moves(Position& position, MoveList& moves,
                     Listing listing = Listing::by_policy) const;
    /// Replaces the list by the moves that exist before any rule forbids some.
    void pseudo_legal_moves(Position& position, MoveList& moves, Listing listing) const;
    /// Replaces the list by the legal moves along the legs of some pieces, even if the game has
    /// ended. A rule that compares moves, such as forced capture, sees only these.
    void moves_of(Position& position, const SquareSet& origins, MoveList& moves) const;
    /// Expands some moves into their choices and keeps the legal ones, as `moves_of` does.
    void keep_legal(Position& position, MoveList& moves) const;
    /// Removes the moves that the mechanisms forbid.
    void filter(Position& position, MoveList& moves) const;

    /// Plays a move. `position.undo()` takes it back.
    void play(Position& position, const Move& move) const;

    /// Plays the move, calls `question()`, takes the move back, and returns the answer.
    template <class Question>
    auto after(Position& position, const Move& move, Question&& question) const {
        const Experiment experiment(position);
        carry_out(position, move);
        return question();
    }

private:
    /// Returns the mechanisms that have the hook, in the order in which they act.
    [[nodiscard]] const std::vector<const Mechanism*>& with(Hooks hook) const {
        return by_hook_[std::countr_zero(hook)];
    }

    void carry_out(Position& position, const Move& move) const;

    std::shared_ptr<const Geometry> own_legs_;
    std::shared_ptr<const Geometry> geometry_;
    const RoyalSafety* royal_safety_;
    const EnPassant* en_passant_;
    std::array<std::vector<const Mechanism*>, hook::count> by_hook_;
    ByColour<TypeSet> repeaters_;
};

}  // namespace legwork
