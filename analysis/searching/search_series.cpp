#include "analysis/searching/search_series.hpp"

#include <algorithm>
#include <array>

#include "analysis/positions/features.hpp"

namespace legwork {
namespace {

bool has_rule_for(const Position& start, Feature feature) {
    return std::ranges::count(features_of_rules(start.rules()), feature) != 0;
}

bool has_rights_to_lose(const Position& start) {
    return !start.castlers().empty() || has_rule_for(start, Feature::en_passant);
}

bool has_special_moves(const Position& start) {
    return has_rights_to_lose(start) || has_rule_for(start, Feature::promotion);
}

// A search costs 120 units of work.
constexpr std::array every_search_series{
    Series{reports::Part::rules, "only moves", ask_only_moves, 70'000},
    Series{reports::Part::rules, "tempting moves", ask_tempting_moves, 56'000},
    Series{reports::Part::rules, "lost rights", ask_lost_rights, 20'000, Series::tests_castling,
           has_rights_to_lose},
    Series{reports::Part::rare_meetings, "telling moments of games", ask_telling_moments, 16'000},
    Series{reports::Part::rare_meetings, "short lines", ask_short_lines, 5'000},
    Series{reports::Part::reading_moves, "after special moves", ask_after_special_moves, 10'000,
           Series::plays_moves, has_special_moves},
    Series{reports::Part::reading_moves, "each sort of move", ask_each_sort_of_move, 6'000,
           Series::plays_moves},
    Series{reports::Part::reading_moves, "long games", ask_long_games, 3'000, Series::plays_moves},
    Series{reports::Part::reading_positions, "forms of FEN", ask_fen_forms, 3'000},
    Series{reports::Part::capacity, "crowded positions", ask_crowded_positions, 2'500,
           Series::without_castling},
};

constexpr std::array series_of_games{
    Series{reports::Part::rules, "telling moments of games", ask_telling_moments, 20'000},
    Series{reports::Part::reading_moves, "long games", ask_long_games, 3'000, Series::plays_moves},
};

}  // namespace

std::span<const Series> search_series(const Counter& engine, const Rules& rules) {
    if (engine.takes_only_games(rules)) return series_of_games;
    return every_search_series;
}

}  // namespace legwork
