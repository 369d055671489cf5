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
    /// The rules must outlive it.
    Referee(const Rules& rules, std::shared_ptr<const Geometry> geometry);

    /// As the mechanisms have reshaped it.
    [[nodiscard]] const Geometry& geometry() const { return *geometry_; }
    /// The geometry that it was given, in which each piece has its own legs and no more.
    [[nodiscard]] const Geometry& own_legs() const { return *own_legs_; }
    [[nodiscard]] bool is_reshaped() const { return geometry_ != own_legs_; }
    /// Null in a variant without royal pieces.
    [[nodiscard]] const RoyalSafety* royal_safety() const { return royal_safety_; }

    /// The pieces to which a mechanism may give a move that they have already.
    [[nodiscard]] TypeSet repeaters(Colour side) const { return repeaters_[side]; }

    /// The mechanism that has ended the game, or null.
    [[nodiscard]] const Mechanism* ending(Position& position) const {
        for (const Mechanism* mechanism : endings_) {
            if (mechanism->ends_game({*this, position, position.side()})) return mechanism;
        }
        return nullptr;
    }
    [[nodiscard]] bool in_check(const Position& position, Colour side) const;
    [[nodiscard]] SquareSet checkers(const Position& position, Colour side) const;
    [[nodiscard]] bool needs_listing(Position& position) const {
        for (const Mechanism* mechanism : exceptions_) {
            if (mechanism->needs_listing({*this, position, position.side()})) return true;
        }
        return false;
    }

    [[nodiscard]] SquareSet decisive_squares(Position& position) const;

    /// The number of legal moves. `scratch` is left in any state.
    [[nodiscard]] std::size_t count_moves(Position& position, MoveList& scratch) const;
    /// These replace the list's content.
    void legal_moves(Position& position, MoveList& moves,
                     Listing listing = Listing::by_policy) const;
    /// The moves that are on offer before any is forbidden.
    void pseudo_legal_moves(Position& position, MoveList& moves, Listing listing) const;
    /// The legal moves along the legs of some pieces, whether or not the game has ended. Rules
    /// that weigh one move against others, such as forced capture, see these moves alone.
    void moves_of(Position& position, const SquareSet& origins, MoveList& moves) const;
    /// Turns some moves into the legal ones that they offer, on the same terms.
    void keep_legal(Position& position, MoveList& moves) const;
    /// Removes the moves that the mechanisms forbid.
    void filter(Position& position, MoveList& moves) const;

    /// `position.undo()` takes it back.
    void play(Position& position, const Move& move) const;

    /// What `question()` answers once the move has been played.
    template <class Question>
    auto after(Position& position, const Move& move, Question&& question) const {
        const Experiment experiment(position);
        carry_out(position, move);
        return question();
    }

private:
    using Stage = std::vector<const Mechanism*>;

    void carry_out(Position& position, const Move& move) const;

    std::shared_ptr<const Geometry> own_legs_;
    std::shared_ptr<const Geometry> geometry_;
    const RoyalSafety* royal_safety_;
    const EnPassant* en_passant_;
    Stage endings_;
    Stage sources_;
    Stage expanders_;
    Stage filters_;
    Stage closers_;
    Stage effects_;
    Stage exceptions_;
    Stage deciders_;
    ByColour<TypeSet> repeaters_;
};

}  // namespace legwork
