#include "analysis/positions/reachability.hpp"

#include "legwork/fen.hpp"

namespace legwork::inline analysis {

bool has_impossible_castling_right(const Position& position) {
    if (!position.chess960()) return false;
    const Board& board = position.board();
    const auto kings_that_may_castle = [](const Position& where, Colour colour) {
        return where.castlers() & where.squares(colour, where.rules().royals[colour]);
    };
    for (const Colour colour : colours) {
        for (const Square king : kings_that_may_castle(position, colour)) {
            if (board.file_of(king) != 0 && board.file_of(king) != board.files - 1) continue;
            const Position start = start_position(position.shared_rules(), {.chess960 = true});
            const Square home = kings_that_may_castle(start, colour).first();
            bool has_left_partner = false;
            bool has_right_partner = false;
            for (const Square partner : start.castlers() & start.squares(colour)) {
                has_left_partner = has_left_partner || partner < home;
                has_right_partner = has_right_partner || partner > home;
            }
            if (home != no_square && has_left_partner && has_right_partner) return true;
        }
    }
    return false;
}

}  // namespace legwork::inline analysis
