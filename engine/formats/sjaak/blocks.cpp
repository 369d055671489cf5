#include "engine/formats/sjaak/blocks.hpp"

#include <algorithm>
#include <map>
#include <optional>

#include "legwork/input_error.hpp"

namespace legwork::sjaak {
namespace {

/// Nothing if the way always passes the block.
std::optional<Way> shortened(const Board& board, Colour colour, Square from, Way way,
                             const SquareSet& block) {
    const Offset step = (colour == white ? 1 : -1) * way.step;
    const bool is_lame = way.kind == Way::Kind::lame;
    const int steps = is_lame ? 2 : way.range == Way::unlimited ? max_board_side : way.range;
    Square square = from;
    for (int taken = 1; taken < steps; ++taken) {
        const int file = board.file_of(square) + step.files;
        const int rank = board.rank_of(square) + step.ranks;
        if (!board.contains(file, rank)) break;
        square = board.at(file, rank);
        if (!block.contains(square)) continue;
        if (is_lame || way.kind == Way::Kind::last_step) return std::nullopt;
        way.range = taken;
        break;
    }
    return way;
}

}  // namespace

std::vector<WaysFrom> ways_up_to_block(const Board& board, Colour colour, const Ways& ways,
                                       const SquareSet& block) {
    std::map<Way, SquareSet> origins;
    for (const Way& way : ways) {
        if (way.kind == Way::Kind::hop || way.kind == Way::Kind::lion)
            throw InputError("'Block' is not supported for a piece that hops or has a double leap");
        for (const Square from : SquareSet::all(board)) {
            if (const std::optional<Way> left = shortened(board, colour, from, way, block))
                origins[*left].insert(from);
        }
    }
    std::vector<WaysFrom> parts;
    for (const auto& [way, from] : origins) {
        const auto part = std::ranges::find(parts, from, &WaysFrom::from);
        (part != parts.end() ? *part : parts.emplace_back(WaysFrom{{}, from})).ways.insert(way);
    }
    return parts;
}

}  // namespace legwork::sjaak
