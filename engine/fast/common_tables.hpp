#pragma once

#include "engine/fast/bits.hpp"
#include "engine/legs/path.hpp"
#include "engine/referee/kernel_rules.hpp"

namespace legwork::fast {

/// One way to castle, with the king and its partner on given squares.
struct CastlingRoute {
    Move move;
    WideBits crossed;  // must be empty
    WideBits walked;   // may not be attacked
    /// The squares from which an enemy's attack on `walked` could pass through a square that the
    /// castling changes. An attack map cannot judge such an attack.
    WideBits x_ray_origins{};
    std::vector<Square> crossed_squares;  // `crossed` as a list
};

/// The tables that both kernels use: castling, en passant and the reach of explosions.
class CommonTables {
public:
    CommonTables() = default;
    CommonTables(const Rules& rules, const KernelRules& kernel);
    void add(Piece piece, const PathsByOrigin& paths);
    /// Completes the tables once every piece has been added.
    void finish();

    /// Whether the piece can castle as the king, and not just as the partner.
    [[nodiscard]] bool can_castle(Piece king) const { return !routes_[king.index()].empty(); }
    /// Returns the king's routes with a partner. Both stand on their side's castling rank.
    [[nodiscard]] const std::vector<CastlingRoute>& castlings(Piece king, Square from,
                                                              Square partner) const {
        return routes_[king.index()][pair_index(king.colour(), from, partner)];
    }
    /// Returns all the piece's routes, in groups.
    [[nodiscard]] const auto& castlings(Piece king) const { return routes_[king.index()]; }

    ByColour<TypeSet> en_passant_takers;
    /// By the side that takes, then by the square passed: where a taker may stand.
    ByColour<std::vector<WideBits>> en_passant_origins;
    /// By the square of a capture: the other squares that its side effects may change.
    std::vector<WideBits> blasts;

private:
    /// Numbers the pairs of squares on a side's castling rank.
    [[nodiscard]] std::size_t pair_index(Colour side, Square first, Square second) const {
        assert(is_on_rank(side, first) && is_on_rank(side, second));
        return (first - rank_start_[side]) * files_ + second - rank_start_[side];
    }
    [[nodiscard]] bool is_on_rank(Colour side, Square square) const {
        return square >= rank_start_[side] && square < rank_start_[side] + files_;
    }
    void note_x_rays(Colour side, Square from, const Path& path);

    int files_ = 0;
    ByColour<Square> rank_start_{};
    std::vector<std::vector<std::vector<CastlingRoute>>> routes_;  // by king, then by pair
    /// By the pair of a target and a square on the way: the origins of such attacks on that side.
    ByColour<std::vector<WideBits>> x_rays_;
};

}  // namespace legwork::fast
