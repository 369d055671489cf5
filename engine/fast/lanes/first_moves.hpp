#pragma once

#include "engine/fast/lanes/lane_tables.hpp"
#include "engine/referee/counter.hpp"

namespace legwork::fast {

/// What a move leaves on one square.
struct Placement {
    Square square;
    Piece content;
    Marks marks = 0;
};

/// The most squares that lanes let one move change.
inline constexpr std::size_t max_placements = 12;

/// A move, as what it changes.
struct Line {
    const Move* move = nullptr;
    std::span<const Square> passed;  // where the piece that has moved can be taken en passant
    TypeSet hand;                    // its own side's, afterwards
    /// It empties one square, and then puts one of its side's pieces on another, with no marks.
    bool is_plain = false;
    std::uint32_t placement_count = 0;
    std::array<Placement, max_placements> placements{};
    WideBits
        decisive{};  // for the replies to it; set only for three plies, if every move is played
};

/// The legal moves of a position.
class FirstMoves {
public:
    FirstMoves(const LaneTables& tables, const ListingCounter& counter)
        : tables_(tables), counter_(counter), referee_(counter.referee()) {}

    /// Moves that end the game are left out. Those that lanes cannot show are `set_aside`.
    void list(Position& position, int plies);

    [[nodiscard]] std::span<const Line> lines() const { return {lines_.data(), line_count_}; }
    [[nodiscard]] const MoveList& set_aside() const { return set_aside_; }

private:
    [[nodiscard]] bool write_by_playing(Position& position, Line& line);
    [[nodiscard]] std::span<const Square> passed_by(const Move& move) const;
    [[nodiscard]] bool write_from_position(Position& position, Line& line);

    const LaneTables& tables_;
    const MoveCounter& counter_;
    const Referee& referee_;
    bool needs_decisive_squares_ = false;
    MoveList moves_;
    MoveList set_aside_;
    std::vector<Line> lines_;
    std::size_t line_count_ = 0;
};

/// Whether lanes can count the moves of the side to move, and those that follow.
[[nodiscard]] bool suits_lanes(const LaneTables& tables, const Referee& referee,
                               Position& position);

}  // namespace legwork::fast
