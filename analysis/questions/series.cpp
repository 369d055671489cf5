#include "analysis/questions/series.hpp"

#include <array>

#include "engine/rules/piece_paths.hpp"

namespace legwork {
namespace {

bool has_en_passant_and_check(const Position& start) {
    const Rules& rules = start.rules();
    ByColour<bool> opens{};
    ByColour<bool> takes{};
    for (const Square square : all_pieces(start)) {
        const Piece piece = start.at(square);
        opens[piece.colour()] |= !en_passant_openings(rules, piece, SquareSet::of(square)).empty();
        takes[piece.colour()] |= rules.of(piece).takes_en_passant;
    }
    return rules.has_royals() && ((opens[white] && takes[black]) || (opens[black] && takes[white]));
}

bool has_castling_rights(const Position& start) {
    return !start.castlers().empty();
}

void ask_given_positions(Questioner& questioner) {
    // A right that is wrongly lost or kept shows only after several moves.
    constexpr int deepest = 5;
    constexpr Count most_nodes = 20'000;
    for (const Node& node : questioner.given()) {
        if (questioner.wants_more()) questioner.ask(node, deepest, most_nodes);
    }
}

using Part = reports::Part;
constexpr int state_after_moves = Series::shows_state | Series::plays_moves;

// The work of `en passant` and `castling` is enough to cover all of chess and Chess960.
constexpr std::array every_series{
    Series{Part::rules, "random games", ask_random_games, 5'000},
    Series{Part::rare_meetings, "small positions", ask_small_positions, 24'000},
    Series{Part::rare_meetings, "short lines", ask_short_lines, 14'000},
    Series{Part::rare_meetings, "every piece on every square", ask_every_square, 4'000,
           Series::without_castling},
    Series{Part::rare_meetings, "en passant", ask_en_passant, 24'000, Series::without_castling,
           has_en_passant_and_check},
    Series{Part::rare_meetings, "en passant in set-up positions", ask_set_up_en_passant, 8'000,
           Series::unreachable | Series::without_castling, has_en_passant_and_check},
    Series{Part::rare_meetings, "castling", ask_castling, 24'000, Series::tests_castling,
           has_castling_rights},
    Series{Part::hashing, "transpositions", ask_transpositions, 14'000, Series::counts_deeply},
    Series{Part::reading_moves, "each sort of move", ask_each_sort_of_move, 4'000,
           Series::plays_moves},
    Series{Part::reading_moves, "long games", ask_long_games, 3'000, Series::plays_moves},
    Series{Part::reading_positions, "forms of FEN", ask_fen_forms, 2'500},
    Series{Part::reading_positions, "unusual FENs", ask_unusual_fens, 300, Series::unusual_fen},
    Series{Part::reading_positions, "neighbouring positions", ask_neighbours, 3'000},
    Series{Part::capacity, "crowded positions", ask_crowded_positions, 2'500,
           Series::without_castling},
    Series{Part::own_state, "state after short lines", ask_short_lines, 6'000, state_after_moves},
    Series{Part::own_state, "state after each sort of move", ask_each_sort_of_move, 2'000,
           state_after_moves},
    Series{Part::own_state, "state after long games", ask_long_games, 600, state_after_moves},
    Series{Part::own_state, "state after forms of FEN", ask_fen_forms, 1'200, state_after_moves},
    Series{Part::own_state, "state of crowded positions", ask_crowded_positions, 200,
           state_after_moves | Series::without_castling},
};

}  // namespace

bool Series::suits(const Position& start, const Counter& engine) const {
    return (applies_to == nullptr || applies_to(start)) &&
           (!has(plays_moves) || engine.takes_moves()) &&
           (!has(shows_state) || engine.shows_state()) &&
           (!has(counts_deeply) || engine.max_depth() > 1);
}

std::span<const Series> all_series() {
    return every_series;
}

const Series& random_games_series() {
    return every_series.front();
}

const Series& series_of_given_positions(bool are_unreachable) {
    constexpr double work_for_all = 1e9;
    static constexpr std::array both{
        Series{Part::rules, "given positions", ask_given_positions, work_for_all},
        Series{Part::rules, "given set-up positions", ask_given_positions, work_for_all,
               Series::unreachable}};
    return both.at(are_unreachable ? 1 : 0);
}

}  // namespace legwork
