#pragma once

#include <algorithm>
#include <vector>

#include "legwork/square_set.hpp"

namespace legwork {

/// A way to mirror or turn the board, which leaves each piece its colour and its level.
class Symmetry {
public:
    /// Files and ranks are mirrored first, and then swapped.
    struct Moves {
        bool mirrors_files = false;
        bool mirrors_ranks = false;
        bool swaps_axes = false;  // only on a board with as many files as ranks
    };

    Symmetry(const Board& board, const Moves& moves) : moves_(moves) {
        for (const Square square : SquareSet::all(board)) {
            int file = board.file_of(square);
            int rank = board.rank_of(square);
            if (moves.mirrors_files) file = board.files - 1 - file;
            if (moves.mirrors_ranks) rank = board.ranks - 1 - rank;
            if (moves.swaps_axes) std::swap(file, rank);
            images_.push_back(board.on_level(board.at(file, rank), board.level_of(square)));
        }
    }

    [[nodiscard]] Square operator()(Square square) const {
        return square == no_square ? no_square : images_[square];
    }
    [[nodiscard]] Offset operator()(Offset step) const {
        if (moves_.mirrors_files) step.files = -step.files;
        if (moves_.mirrors_ranks) step.ranks = -step.ranks;
        if (moves_.swaps_axes) std::swap(step.files, step.ranks);
        return step;
    }

    [[nodiscard]] bool keeps_files() const { return !moves_.swaps_axes; }
    [[nodiscard]] bool keeps(const SquareSet& zone) const {
        for (const Square square : zone) {
            if (!zone.contains(images_[square])) return false;
        }
        return true;
    }
    [[nodiscard]] bool keeps(const std::array<SquareSet, 2>& zones) const {
        return keeps(zones[0]) && keeps(zones[1]);
    }

private:
    Moves moves_;
    std::vector<Square> images_;
};

}  // namespace legwork
