#pragma once

#include <optional>
#include <vector>

#include "analysis/positions/position_editor.hpp"
#include "analysis/suite/node.hpp"

namespace legwork {

/// Builds small positions in which rules meet: pieces are aimed at kings, lined up for pins, and
/// left with their rights. A seed gives the same positions on every machine. Each function returns
/// nothing if its attempt has led to an illegal position.
/// Such a sketch is a node whose root is built rather than played. Only the moves of its line give
/// check or create an en passant square, so it has no check that could not arise in play.
class Sketcher : public PositionEditor {
public:
    Sketcher(Generator generator, const Position& start, std::uint64_t seed);

    [[nodiscard]] std::optional<Node> fresh();
    /// Changes a piece or two, or the last move.
    [[nodiscard]] std::optional<Node> varied(const Node& sketch);
    /// Changes a piece or two, and keeps the moves.
    [[nodiscard]] std::optional<Node> rearranged(const Node& sketch);
    /// Reads the sketch back from its FEN. The positions at both ends must have plain FENs.
    [[nodiscard]] std::optional<Node> as_read(const Node& sketch) const;

    /// Finds the line's moves in a root that has changed. Returns false if a move or the root is
    /// illegal.
    [[nodiscard]] bool replay(Node& sketch, bool may_be_in_check) const;

    /// Returns a position with only the pieces without which the game would be over, on random
    /// squares. A side may be in check.
    [[nodiscard]] std::optional<Position> bare();

private:
    void thin_out(Position& position);
    void shuffle_castlers(Position& position);
    void prepare_double_step(Node& sketch);
    void edit(Node& sketch);
    void extend_line(Node& sketch);

    std::vector<Position> played_;  // positions from random games, which `fresh` thins out
};

}  // namespace legwork
