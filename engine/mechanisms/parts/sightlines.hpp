#pragma once

#include <functional>

#include "engine/legs/path.hpp"
#include "engine/referee/lanes.hpp"

namespace legwork {

/// The paths along which pieces attack or observe a square, for testing in lanes. Each asks of its
/// stops only whether they are occupied.
class Sightlines {
public:
    struct Line {
        std::uint32_t first_stop;
        std::uint32_t stops_end;
    };

    using PathSource = std::function<std::optional<std::vector<Path>>(Piece piece, Square from)>;
    using PathTest = bool (*)(const Path& path);

    /// Keeps the paths of those pieces for which `counts` holds. Returns nothing if a piece needs
    /// more than occupancy to see, or if the table would be too large.
    [[nodiscard]] static std::optional<Sightlines> of(const Rules& rules,
                                                      const ByColour<TypeSet>& pieces,
                                                      const PathSource& paths, PathTest counts);

    /// Keeps the paths by which any piece attacks the `victims`. Also returns nothing if that
    /// depends on the victim's type, or if a rule restrains attacks.
    [[nodiscard]] static std::optional<Sightlines> of_attacks_on(const Rules& rules,
                                                                 const ByColour<TypeSet>& victims);

    /// Whether some line needs a screen.
    [[nodiscard]] bool has_screens() const { return has_screens_; }

    [[nodiscard]] std::span<const Line> between(Piece piece, Square from, Square target) const {
        const std::uint32_t* const first = &first_line_[piece.index()][target * squares_ + from];
        return {lines_.data() + first[0], lines_.data() + first[1]};
    }
    [[nodiscard]] std::span<const Stop> stops_of(const Line& line) const {
        return {stops_.data() + line.first_stop, stops_.data() + line.stops_end};
    }

    /// Returns those of `lanes` in which the line is open once the side to move has made `made`.
    [[nodiscard]] Lanes open(const LanePositions& positions, const Move& made, const Line& line,
                             Lanes lanes) const {
        for (const Stop& stop : stops_of(line)) {
            const Lanes vacant = positions.vacant_after(made, stop.square);
            lanes &= stop.needs == may::move ? vacant : ~vacant;
        }
        return lanes;
    }
    /// Returns those of `lanes` in which the piece on `from` then sees the target.
    [[nodiscard]] Lanes sees(const LanePositions& positions, const Move& made, Piece piece,
                             Square from, Square target, const Lanes& lanes) const {
        Lanes found;
        for (const Line& line : between(piece, from, target))
            found |= open(positions, made, line, lanes);
        return found;
    }

private:
    [[nodiscard]] bool add(const Rules& rules, Piece piece, const PathSource& paths,
                           PathTest counts);

    std::size_t squares_ = 0;
    /// By piece, then by target and origin. One more entry ends the last.
    std::vector<std::vector<std::uint32_t>> first_line_;
    std::vector<Line> lines_;
    std::vector<Stop> stops_;
    bool has_screens_ = false;
};

}  // namespace legwork
