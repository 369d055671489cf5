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
        const Observers& observers = observers_of(positions, piece.colour(), from);
        const Move& move = made.move;
        const bool changes_nothing =
            silencers_.empty() && move.is_plain() &&
            (move.from == no_square || !observers.squares.contains(move.from)) &&
            (move.to == no_square || !observers.squares.contains(move.to));
        return lanes & (changes_nothing ? observers.observed
                                        : observed_after(positions, made, observers, from));
    }

    [[nodiscard]] Lanes filter_lanes(const LanePositions& positions,
                                     std::vector<LaneMove>& moves) const override {
        restrain_in_lanes(positions, moves, binds_all_moves_);
        return {};
    }

private:
    struct Observer {
        Lanes lanes;
        Piece piece;
        Square square;
    };

    /// The pieces of a batch that have a line to one square, open or not.
    struct Observers {
        std::uint64_t batch = 0;
        std::vector<Observer> pieces;
        SquareSet squares;  // of those pieces, and of their lines
        Lanes observed;     // before any move
    };

    /// The answer is kept for the batch, since it is needed for each move that is judged.
    [[nodiscard]] const Observers& observers_of(const LanePositions& positions, Colour side,
                                                Square target) const {
        thread_local std::vector<ByColour<Observers>> by_target(max_squares);
        Observers& found = by_target[target][side];
        if (std::exchange(found.batch, positions.serial()) == positions.serial()) return found;
        const Sightlines& sight = sight_.value();
        found.pieces.clear();
        found.squares = {};
        positions.for_each_piece(side, positions.types_on_board(side),
                                 [&](Piece piece, Square square, const Lanes& lanes) {
                                     const std::span<const Sightlines::Line> lines =
                                         sight.between(piece, square, target);
                                     if (lines.empty()) return;
                                     found.pieces.push_back({lanes, piece, square});
                                     found.squares.insert(square);
                                     for (const Sightlines::Line& line : lines) {
                                         for (const Stop& stop : sight.stops_of(line))
                                             found.squares.insert(stop.square);
                                     }
                                 });
        found.observed = observed_after(positions, {}, found, target);
        return found;
    }

    /// The move is the enemy's, or none, so it brings no new observer.
    [[nodiscard]] Lanes observed_after(const LanePositions& positions, const BatchMove& made,
                                       const Observers& observers, Square target) const {
        Lanes observed;
        for (const Observer& observer : observers.pieces) {
            if (LanePositions::changes(made.move, observer.square)) continue;
            Lanes sees = sight_.value().sees(positions, made.move, observer.piece, observer.square,
                                             target, observer.lanes);
            for (const Restraint* rule : silencers_)
                sees = rule->lets_take_in_lanes(positions, made, observer.piece, observer.square,
                                                sees);
            observed |= sees;
        }
        return observed;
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
