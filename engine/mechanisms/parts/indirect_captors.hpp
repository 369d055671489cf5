#pragma once

#include "engine/board/neighbours.hpp"
#include "engine/referee/mechanism_kind.hpp"

namespace legwork {

/// The pieces that capture without going where their victim stands, and what their moves take.
class IndirectCaptors {
public:
    enum Method : std::uint8_t { pinch, withdraw, coordinate, leap, method_count };

    /// A slide to an empty square.
    struct Slide {
        Piece piece;
        Square from;
        Square to;
        std::size_t direction;  // among `king_steps`
    };

    /// Refuses a piece that does not move along ranks, files and diagonals.
    IndirectCaptors(const Rules& rules, const Setting& setting);

    [[nodiscard]] TypeSet types(Colour colour) const { return types_[colour]; }
    [[nodiscard]] const Neighbours& neighbours() const { return neighbours_; }
    /// Returns the types that the piece can take by that method.
    [[nodiscard]] TypeSet prey(Piece piece, Method method) const {
        return captors_[piece.index()].prey[method];
    }
    [[nodiscard]] bool is_prey(Piece piece, Method method, Piece victim) const {
        return victim.belongs_to(opponent(piece.colour())) && prey(piece, method).contains(victim);
    }
    /// Returns how far the piece slides on an empty board.
    [[nodiscard]] int range(Piece piece, Square from, std::size_t direction) const {
        return captors_[piece.index()].ranges[from][direction];
    }
    /// Returns where the piece lands on an empty board. A zone may leave gaps in a slide.
    [[nodiscard]] const SquareSet& landings(Piece piece, Square from) const {
        return captors_[piece.index()].landings[from];
    }
    [[nodiscard]] bool pinches(Piece piece, std::size_t direction) const {
        return !prey(piece, pinch).empty() &&
               (direction < orthogonal_step_count || captors_[piece.index()].pinches_on_diagonals);
    }
    /// Returns the other two corners of the rectangle that two squares span.
    [[nodiscard]] std::array<Square, 2> corners(Square one, Square other) const {
        return {static_cast<Square>(one - files_[one] + files_[other]),
                static_cast<Square>(other - files_[other] + files_[one])};
    }
    /// Returns the direction between two squares, or `king_steps.size()` if they share no line.
    [[nodiscard]] std::size_t direction(Square from, Square to) const {
        return directions_[from * squares_ + to];
    }
    [[nodiscard]] static std::size_t reverse(std::size_t direction) { return direction ^ 2; }

    /// Calls `visit(square)` for each piece that the slide takes, before or after it is played.
    /// `kings` are the royal pieces of the sliding side.
    template <class Visit>
    void for_each_victim(const Position& position, const Slide& slide,
                         std::span<const Square> kings, const Visit& visit) const {
        const auto offer = [&](Method method, Square square) {
            if (square != no_square && is_prey(slide.piece, method, position.at(square)))
                visit(square);
        };
        if (pinches(slide.piece, slide.direction)) {
            for (std::size_t side = 0; side < orthogonal_step_count; ++side) {
                const Square beside = neighbours_.next(slide.to, side);
                if (beside == no_square || !position.at(beside).is_piece()) continue;
                const Square behind = neighbours_.next(beside, side);
                if (behind != no_square && behind != slide.from &&
                    position.at(behind).belongs_to(slide.piece.colour()))
                    offer(pinch, beside);
            }
        }
        if (!prey(slide.piece, withdraw).empty())
            offer(withdraw, neighbours_.next(slide.from, reverse(slide.direction)));
        if (!prey(slide.piece, coordinate).empty()) {
            for (const Square king : kings) {
                for (const Square corner : corners(king, slide.to)) offer(coordinate, corner);
            }
        }
        if (prey(slide.piece, leap).empty()) return;
        for (Square square = neighbours_.next(slide.from, slide.direction); square != slide.to;
             square = neighbours_.next(square, slide.direction))
            offer(leap, square);
    }

    /// Calls `visit(to, has_leapt)` for each empty square that the piece reaches in one direction.
    template <class Visit>
    void for_each_landing(const Position& position, Square from, std::size_t direction,
                          const Visit& visit) const {
        const Piece piece = position.at(from);
        const SquareSet& lands_on = landings(piece, from);
        bool has_leapt = false;
        bool is_in_flight = false;
        Square square = from;
        for (int left = range(piece, from, direction); left > 0; --left) {
            square = neighbours_.next(square, direction);
            const Piece found = position.at(square);
            if (!found.is_none() && (is_in_flight || !is_prey(piece, leap, found))) return;
            is_in_flight = !found.is_none();
            has_leapt |= is_in_flight;
            if (!is_in_flight && lands_on.contains(square)) visit(square, has_leapt);
        }
    }

private:
    struct Captor {
        std::array<TypeSet, method_count> prey;
        std::vector<std::array<std::uint8_t, king_steps.size()>> ranges;  // by square
        std::vector<SquareSet> landings;                                  // by square
        bool pinches_on_diagonals = false;
    };

    void measure(const Rules& rules, const Setting& setting, Piece piece);

    Neighbours neighbours_;
    std::size_t squares_;
    std::vector<std::uint8_t> directions_;
    std::vector<std::uint8_t> files_;  // by square, to spare a division
    std::vector<Captor> captors_{Piece::index_limit};
    ByColour<TypeSet> types_;
};

}  // namespace legwork
