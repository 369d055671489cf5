#include "engine/fast/stones/stone_tables.hpp"

#include "engine/rules/piece_paths.hpp"
#include "engine/rules/vocabulary.hpp"

namespace legwork::fast {
namespace {

/// Returns the paths of a slide that goes on to the edge of the board.
std::vector<Path> slide_from(const Board& board, Square from, Offset step) {
    std::vector<Path> paths;
    std::vector<Stop> stops;
    for (Square to = board.step(from, step); to != no_square; to = board.step(to, step)) {
        paths.push_back({.stops = stops, .to = to});
        stops.push_back({to, may::move});
    }
    return paths;
}

/// Removes the slide's paths. Returns false, and removes none, unless every origin has them all.
bool take_slide(const Board& board, Offset step, PathsByOrigin& paths) {
    PathsByOrigin rest = paths;
    bool has_stops = false;
    for (const Square from : SquareSet::all(board)) {
        for (const Path& wanted :
             board.is_hole(from) ? std::vector<Path>{} : slide_from(board, from, step)) {
            const auto is_wanted = [&](const Path& path) {
                return path.to == wanted.to && path.stops == wanted.stops;
            };
            if (std::erase_if(rest[from], is_wanted) == 0) return false;
            has_stops |= !wanted.stops.empty();
        }
    }
    if (has_stops) paths = std::move(rest);
    return has_stops;
}

std::optional<StoneMoves> stone_moves(const Rules& rules, Piece piece) {
    const PieceRules& own = rules.of(piece);
    const auto takes = [](const Leg& leg) { return (leg.rights & may::remove) != 0; };
    if (any_leg(own, takes) || rules.is_unmoved(piece) ||
        (own.may_duplicate && own.duplicates == DuplicatePolicy::count))
        return std::nullopt;
    PathsByOrigin paths;
    for (const Square from : SquareSet::all(rules.board)) {
        std::optional<std::vector<Path>> from_here = piece_paths(rules, piece, from);
        if (!from_here) return std::nullopt;
        std::erase_if(*from_here, [](const Path& path) { return (path.lands & may::move) == 0; });
        paths.push_back(std::move(*from_here));
    }
    StoneMoves moves;
    moves.moves = !std::ranges::all_of(paths, &std::vector<Path>::empty);
    for (std::size_t line = 0; line < line_steps.size(); ++line) {
        moves.slides_up[line] = take_slide(rules.board, line_steps[line], paths);
        moves.slides_down[line] = take_slide(rules.board, -1 * line_steps[line], paths);
        moves.slides |= moves.slides_up[line] || moves.slides_down[line];
    }
    for (const Square from : SquareSet::all(rules.board)) {
        WideBits& leaps = moves.leaps.emplace_back();
        for (const Path& path : paths[from]) {
            if (!path.stops.empty() || path.to == from) return std::nullopt;
            leaps.insert(path.to);
        }
    }
    return moves;
}

/// Whether any move shows that the board is not full, so that only a pass has to look.
bool moves_stay_within_reach(const StoneTables& tables, int reach) {
    const Board& board = tables.rules.board;
    const StoneRules& stones = tables.stones;
    if (reach >= max_board_side) return true;
    const bool drops_touch_a_stone = (stones.placing == PlacingRule::beside_friend ||
                                      stones.placing == PlacingRule::enclosing) &&
                                     (stones.opening[white] | stones.opening[black]).empty();
    if (stones.has_drops && !drops_touch_a_stone) return false;
    for (const StoneMoves& moves : tables.moves) {
        for (std::size_t from = 0; from < moves.leaps.size(); ++from) {
            for (const Square to : moves.leaps[from]) {
                const Offset apart = board.offset(static_cast<Square>(from), to);
                if (std::max(std::abs(apart.files), std::abs(apart.ranks)) > reach) return false;
            }
        }
    }
    return true;
}

}  // namespace

std::unique_ptr<const StoneTables> make_stone_tables(const Rules& rules) {
    const Board& board = rules.board;
    if (board.shape != Shape::rectangle || board.levels != 1 || board.files < 2) return nullptr;
    for (const Colour side : colours) {
        const auto starts = [&](PieceType type) {
            return std::ranges::count(rules.start_array, Piece(side, type)) != 0;
        };
        int types = 0;
        for (const PieceType type : rules.all_types()) types += starts(type) ? 1 : 0;
        if (types > 1) return nullptr;
    }
    auto tables = std::make_unique<StoneTables>(StoneTables{rules});
    for (const auto& mechanism : rules.mechanisms) {
        if (!mechanism->describe_stones(rules, tables->stones)) return nullptr;
    }
    tables->moves.resize(2 * rules.types.size() + 2);
    for (const Piece piece : every_piece(rules)) {
        std::optional<StoneMoves> moves = stone_moves(rules, piece);
        if (!moves) return nullptr;
        tables->moves[piece.index()] = std::move(*moves);
    }
    const std::optional<int> reach = tables->stones.full_board_reach;
    if (reach && !moves_stay_within_reach(*tables, *reach)) return nullptr;
    return tables;
}

}  // namespace legwork::fast
