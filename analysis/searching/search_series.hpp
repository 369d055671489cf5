#pragma once

#include <span>

#include "analysis/questions/series.hpp"

/// The questions for an engine that can only search. Its one answer tells something only if the
/// position leaves it no way round the rule under test.
namespace legwork {

/// Returns the series for such an engine, in the order of their parts.
[[nodiscard]] std::span<const Series> search_series(const Counter& engine, const Rules& rules);

// forced_moves.cpp

/// Builds a position for each sort of legal move, in which no other move is legal.
void ask_only_moves(Questioner& questioner);
/// Builds a position for each sort of illegal move, in which that move would be by far the best.
void ask_tempting_moves(Questioner& questioner);
/// Builds positions in which castling or en passant is by far the best, and takes the right away.
void ask_lost_rights(Questioner& questioner);

// telling_lines.cpp

/// Sends a special move, after which no move is legal both on the right board and on the board of
/// an engine that has made the move wrongly.
void ask_after_special_moves(Questioner& questioner);
/// Sends random games from the start, up to a moment with few legal moves or a tempting illegal
/// one.
void ask_telling_moments(Questioner& questioner);

}  // namespace legwork
