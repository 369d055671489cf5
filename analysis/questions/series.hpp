#pragma once

#include <span>
#include <string_view>

#include "analysis/questions/questioner.hpp"
#include "reports/record/result.hpp"

/// The questions that legwork derives from a variant's definition. None knows a particular bug.
namespace legwork {

/// One way of generating questions.
struct Series {
    /// What the questions are, as far as that decides who gets them and what a wrong answer means.
    enum Trait : std::uint8_t {
        plays_moves = 1,        // they test how an engine reads moves
        shows_state = 2,        // they are about the engine's own FEN and hash key
        counts_deeply = 4,      // they need a perft command
        tests_castling = 8,     // they are all about castling
        without_castling = 16,  // no position has a castling right
        unreachable = 32,       // the positions cannot arise in play
        unusual_fen = 64,       // the FENs are in forms that an engine need not read
    };

    reports::Part part;
    std::string_view name;
    void (*ask)(Questioner&);
    double work;  // in the default run, in the units of a Questioner
    int traits = 0;
    /// Says whether a variant has the rules that the series is about. Null stands for any variant.
    bool (*applies_to)(const Position& start) = nullptr;

    [[nodiscard]] bool has(Trait trait) const { return (traits & trait) != 0; }
    /// Returns whether the questions are such that a right engine need not handle them.
    [[nodiscard]] bool gives_remarks() const { return has(unreachable) || has(unusual_fen); }
    /// Returns whether the variant and the engine allow the series.
    [[nodiscard]] bool suits(const Position& start, const Counter& engine) const;
};

/// Returns every series, in the order of their parts.
[[nodiscard]] std::span<const Series> all_series();

/// Returns the series that needs nothing but a start position, whatever that is.
[[nodiscard]] const Series& random_games_series();

/// Returns the series that counts the given positions of its options, each as deep as is cheap.
[[nodiscard]] const Series& series_of_given_positions(bool are_unreachable);

// games.cpp

/// Counts the positions of random games, from their FENs and after their last moves.
void ask_random_games(Questioner& questioner);
/// Sends very long games, and short ones move by move as a GUI does.
void ask_long_games(Questioner& questioner);

// sweep.cpp

/// Counts small positions with pins, checks, rights and special moves, the rarer the more often.
void ask_small_positions(Questioner& questioner);
/// Puts each piece on each square that it can reach.
void ask_every_square(Questioner& questioner);

// short_lines.cpp

/// Plays short lines in which rules act one after another, or on one square.
void ask_short_lines(Questioner& questioner);
/// Sends each sort of move, and plain moves that are spelt like special ones.
void ask_each_sort_of_move(Questioner& questioner);

// en_passant.cpp

/// Covers every way in which an en passant capture can meet one line piece that aims at the king.
void ask_en_passant(Questioner& questioner);
/// Covers the rest of those positions, which no legal double step leads to.
void ask_set_up_en_passant(Questioner& questioner);

// castling.cpp

/// Covers every way in which castling can meet one more piece.
void ask_castling(Questioner& questioner);

// transpositions.cpp

/// Counts deep enough to transpose, first where two lines lead to one board in different states.
void ask_transpositions(Questioner& questioner);

// fen_forms.cpp

/// Sends each form that a FEN's fields may take, and large numbers.
void ask_fen_forms(Questioner& questioner);
/// Sends forms that are common, but that no standard allows.
void ask_unusual_fens(Questioner& questioner);
/// Sends positions that differ in one field, one after the other.
void ask_neighbours(Questioner& questioner);

// capacity.cpp

/// Counts positions with the most moves, captures, promoted pieces and pieces in hand.
void ask_crowded_positions(Questioner& questioner);

}  // namespace legwork
