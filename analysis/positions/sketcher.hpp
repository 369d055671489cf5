#pragma once

#include <optional>
#include <random>
#include <vector>

#include "engine/referee/kernel_rules.hpp"
#include "legwork/generator.hpp"

namespace legwork::inline analysis {

/// A position that is built, and a few moves from it. Only those moves give check or open en
/// passant, so it has no check that could not arise in play.
struct Sketch {
    Position root;
    MoveList line;

    [[nodiscard]] Position position(const Generator& generator) const;
};

/// Builds small positions in which rules meet: pieces are aimed at kings, lined up for pins, and
/// left with their rights. No side has more than its material, or a piece where none can stand.
/// A seed gives the same ones on every machine.
class Sketcher {
public:
    Sketcher(Generator generator, const Position& start, std::uint64_t seed);

    /// Each gives nothing if its attempt has led to no sound position.
    [[nodiscard]] std::optional<Sketch> fresh();
    /// With a piece or two changed, or another last move.
    [[nodiscard]] std::optional<Sketch> varied(const Sketch& sketch);
    /// With pieces changed, and the same moves.
    [[nodiscard]] std::optional<Sketch> rearranged(const Sketch& sketch);

    /// The sketch as its FEN reads back. Nothing if that, or the one after its moves, is no FEN
    /// that other programs take.
    [[nodiscard]] std::optional<Sketch> as_read(const Sketch& sketch) const;

    [[nodiscard]] std::size_t below(std::size_t limit) { return random_() % limit; }

private:
    void thin_out(Position& position);
    void shuffle_castlers(Position& position);
    void prepare_double_step(Sketch& sketch);
    void edit(Sketch& sketch);
    void line_up(Position& position, Square middle);
    void hem_in(Position& position, Colour side);
    void aim_at(Position& position, Square target, Colour attacker);
    void add_piece(Position& position, Colour colour, const SquareSet& squares);
    void add_to_hand(Position& position);
    void relocate(Position& position, Square from, const SquareSet& squares);
    void extend_line(Sketch& sketch);
    [[nodiscard]] bool replay(Sketch& sketch, bool may_be_in_check) const;

    [[nodiscard]] bool has_spare(const Position& position, Piece piece) const;
    [[nodiscard]] bool may_hold_another(const Position& position, Piece piece) const;
    [[nodiscard]] SquareSet room_for(const Position& position, Piece piece) const;
    [[nodiscard]] std::optional<Piece> spare_piece(const Position& position, Colour colour);
    [[nodiscard]] Square any_of(const SquareSet& squares);
    [[nodiscard]] Colour any_colour() { return colours.at(below(2)); }

    Generator generator_;
    Position start_;
    KernelRules kernel_;
    std::vector<SquareSet> standing_squares_;
    ByColour<std::vector<Piece>> commoners_;  // those that may be added
    std::vector<Position> played_;            // to thin out
    std::mt19937_64 random_;
};

}  // namespace legwork::inline analysis
