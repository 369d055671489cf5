#include <algorithm>
#include <utility>

#include "engine/mechanisms/parts/path_table.hpp"
#include "engine/mechanisms/parts/restraint.hpp"

namespace legwork {
namespace {

/// A piece captures, and gives check, only while a friend observes it.
class Patrol final : public Restraint {
public:
    explicit Patrol(Setup& setup)
        : Restraint(setup),
          paths_(setup.rules, all_pieces(setup.rules), setting()),
          sight_(paths_.sightlines(setup.rules, all_pieces(setup.rules))) {
        set_bit_sliced(sight_.has_value());
    }

    void link(const Rules& rules) override {
        for (const auto& mechanism : rules.mechanisms) {
            const auto* restraint = dynamic_cast<const Restraint*>(mechanism.get());
            if (restraint != nullptr && restraint->silences_observers())
                silencers_.push_back(restraint);
        }
    }

    [[nodiscard]] bool lets_take(const Position& position, Square from,
                                 Square /*target*/) const override {
        for (const Square square : position.squares(position.at(from).colour())) {
            if (square != from && paths_.observes(position, square, from) &&
                !is_silenced(position, square, from))
                return true;
        }
        return false;
    }

    [[nodiscard]] SquareSet influences(const Position& position, Square from,
                                       Square /*target*/) const override {
        SquareSet squares;
        for (const Square square : position.squares(position.at(from).colour())) {
            const PathsFromSquare& reach = paths_.reach(position.at(square), square);
            if (!reach.targets.contains(from)) continue;
            squares |= squares_toward(reach.paths, from) | SquareSet::of(square);
            for (const Restraint* rule : silencers_)
                squares |= rule->influences(position, square, from);
        }
        return squares;
    }

    void filter_moves(const Context& context, MoveList& moves) const override {
        std::erase_if(moves, [&](const Move& move) {
            return (binds_all_moves_ ? moves_a_piece(move) : move.captures()) &&
                   !lets_take(context.position, move.from, move.to);
        });
    }

    [[nodiscard]] Lanes lets_take_in_lanes(const LanePositions& positions, const BatchMove& made,
                                           Piece piece, Square from,
                                           const Lanes& lanes) const override {
        const Sightlines& sight = sight_.value();
        Lanes observed;
        // The move is the enemy's, or none, so it brings no new observer.
        for (const Observer& observer : observers_of(positions, piece.colour(), from)) {
            if (LanePositions::changes(made.move, observer.square)) continue;
            Lanes sees = sight.sees(positions, made.move, observer.piece, observer.square, from,
                                    observer.lanes & lanes);
            for (const Restraint* rule : silencers_)
                sees = rule->lets_take_in_lanes(positions, made, observer.piece, observer.square,
                                                sees);
            observed |= sees;
        }
        return observed;
    }

    [[nodiscard]] Lanes filter_lanes(const LanePositions& positions,
                                     std::span<LaneMove> moves) const override {
        restrain_in_lanes(positions, moves, binds_all_moves_);
        return {};
    }

private:
    struct Observer {
        Lanes lanes;
        Piece piece;
        Square square;
    };

    /// Returns the side's pieces that have a line to the square, open or not. The answer is kept
    /// for the batch, since it is needed for each move that is judged.
    [[nodiscard]] std::span<const Observer> observers_of(const LanePositions& positions,
                                                         Colour side, Square target) const {
        struct Found {
            std::uint64_t batch = 0;
            std::vector<Observer> observers;
        };
        thread_local std::vector<ByColour<Found>> by_target(max_squares);
        Found& found = by_target[target][side];
        if (std::exchange(found.batch, positions.serial()) == positions.serial())
            return found.observers;
        found.observers.clear();
        positions.for_each_piece(side, positions.types_on_board(side),
                                 [&](Piece piece, Square square, const Lanes& lanes) {
                                     if (!sight_.value().between(piece, square, target).empty())
                                         found.observers.push_back({lanes, piece, square});
                                 });
        return found.observers;
    }

    [[nodiscard]] bool is_silenced(const Position& position, Square observer,
                                   Square observed) const {
        return std::ranges::any_of(silencers_, [&](const Restraint* rule) {
            return !rule->lets_take(position, observer, observed);
        });
    }

    PathTable paths_;
    std::optional<Sightlines> sight_;
    std::vector<const Restraint*> silencers_;
    const bool binds_all_moves_ = setting().choice("moves", {"captures", "all"}) == 1;
};

}  // namespace

MechanismKind patrol_kind() {
    return kind_of<Patrol>(
        {.boards = Boards::any,
         .options = "moves",
         .objection = "is made by a piece that no friend observes",
         .conflicts = {{"indirect_capture",
                        "no agreed rule says what a piece that captures indirectly observes"}}});
}

}  // namespace legwork
