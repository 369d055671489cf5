#pragma once

#include <optional>
#include <random>
#include <vector>

#include "analysis/positions/reachability.hpp"
#include "analysis/suite/node.hpp"

namespace legwork {

/// Builds small positions in which rules meet: pieces are aimed at kings, lined up for pins, and
/// left with their rights. A seed gives the same positions on every machine. Each function returns
/// nothing if its attempt has led to an illegal position.
/// Such a sketch is a node whose root is built rather than played. Only the moves of its line give
/// check or create an en passant square, so it has no check that could not arise in play.
class Sketcher {
public:
    Sketcher(Generator generator, const Position& start, std::uint64_t seed);

    [[nodiscard]] std::optional<Node> fresh();
    /// Changes a piece or two, or the last move.
    [[nodiscard]] std::optional<Node> varied(const Node& sketch);
    /// Changes a piece or two, and keeps the moves.
    [[nodiscard]] std::optional<Node> rearranged(const Node& sketch);
    /// Reads the sketch back from its FEN. The positions at both ends must have plain FENs.
    [[nodiscard]] std::optional<Node> as_read(const Node& sketch) const;

    /// Returns a random number below the limit.
    [[nodiscard]] std::size_t below(std::size_t limit) { return random_() % limit; }

private:
    void thin_out(Position& position);
    void shuffle_castlers(Position& position);
    void prepare_double_step(Node& sketch);
    void edit(Node& sketch);
    void line_up(Position& position, Square middle);
    void hem_in(Position& position, Colour side);
    void aim_at(Position& position, Square target, Colour attacker);
    void add_piece(Position& position, Colour colour, const SquareSet& squares);
    void add_to_hand(Position& position);
    void relocate(Position& position, Square from, const SquareSet& squares);
    void extend_line(Node& sketch);
    [[nodiscard]] bool replay(Node& sketch, bool may_be_in_check) const;

    [[nodiscard]] std::optional<Piece> spare_piece(const Position& position, Colour colour);
    [[nodiscard]] Square any_of(const SquareSet& squares);
    [[nodiscard]] Colour any_colour() { return colours.at(below(2)); }

    Generator generator_;
    Material material_;
    std::vector<Position> played_;  // positions from random games, which `fresh` thins out
    std::mt19937_64 random_;
};

}  // namespace legwork
