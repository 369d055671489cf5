#pragma once

// What the readers of all foreign formats share. A reader works out what its own program plays, and
// tells a DefinitionBuilder, which knows how legwork's keys say it.
//
// A journal's fingerprint covers the definition's values, so a stored journal no longer resumes if
// a reader writes the same rule in other words.

#include <optional>
#include <set>
#include <string>
#include <vector>

#include "legwork/setting.hpp"
#include "legwork/square_set.hpp"

namespace legwork {

/// What the games of all formats have in common.
struct ForeignGame {
    SourceLocation where;
    Board board;
    std::vector<Diagnostic> warnings;
    std::vector<Diagnostic> open_points;  // where the other program may count otherwise

    void warn(const SourceLocation& at, const std::string& text) { warnings.push_back({at, text}); }
};

/// Returns the definition of the game that `parse` returns, by that format's `game_settings`. If
/// either throws InputError, the definition has those refusals instead.
template <class Parse>
Definition translate_game(const std::string& name, const SourceLocation& where, Parse parse) {
    try {
        auto&& game = parse();
        const Setting settings = game_settings(game);
        return {name, settings, {}, game.warnings, false, game.open_points};
    } catch (const InputError& error) {
        return {name, Setting::map(where), error.faults()};
    }
}

/// Returns the squares of the board that pass the test.
template <class Test>
[[nodiscard]] SquareSet squares_where(const Board& board, Test test) {
    SquareSet squares;
    for (const Square square : SquareSet::all(board)) {
        if (test(square)) squares.insert(square);
    }
    return squares;
}

/// The FEN symbol on each square, such as "K" or "+p", and "" on an empty square.
using SquareSymbols = std::vector<std::string>;

/// Returns the pieces of a FEN, without its walls. Nothing is checked here: a faulty FEN is refused
/// when the definition is compiled.
[[nodiscard]] SquareSymbols symbols_in_fen(const Board& board, std::string_view fen);

/// Returns a lower-case symbol in the case that FEN gives that side.
[[nodiscard]] std::string symbol_for(Colour colour, const std::string& symbol);

/// Returns "a" for file 0.
[[nodiscard]] std::string file_name(int file);

/// Returns the names of the squares, with `rank_prefix` and its number in place of a whole rank.
[[nodiscard]] std::vector<std::string> rank_and_square_names(const Board& board,
                                                             const SquareSet& squares,
                                                             const std::string& rank_prefix);

/// Returns `{white: ..., black: ...}`.
[[nodiscard]] Setting for_each_side(const ByColour<std::string>& values);
/// Returns the same, but a single value if the sides agree. "" becomes "none".
[[nodiscard]] Setting by_side(ByColour<std::string> values);

/// Returns whether `word` is among the words of `list`.
[[nodiscard]] bool has_word(std::string_view list, std::string_view word);

/// Appends an XBetza term, with a space where two atoms would run together: "WW" is a rider.
void append_term(std::string& betza, const std::string& term);

/// One side's castling, with each file as its letter. `king` is empty if the side cannot castle.
struct CastlingPlan {
    struct Wing {
        std::set<std::string> king_files;  // where the king may land; none if it cannot go this way
        std::string partner_file;
        std::string partner;
    };

    std::string king;
    std::string king_file = "a";  // written even for a side that cannot castle
    std::array<Wing, 2> wings;    // the kingside first
};

/// One item of the key `promotion`.
struct PromotionItem {
    Setting pieces;
    Setting to;
    Setting zone;
    std::string when{};  // empty for the default
    bool optional = false;
    bool on_capture = false;

    [[nodiscard]] Setting setting(const SourceLocation& where) const;
};

class DefinitionBuilder {
public:
    DefinitionBuilder(const Board& board, const SourceLocation& where);

    /// Sets the start position, with White to move. `hands` includes its brackets.
    void set_start(const SquareSymbols& symbols, const std::string& hands,
                   const std::string& rights);
    /// Makes the squares holes, if there are any.
    void set_holes(const SquareSet& holes);

    /// Returns a piece's keys. The piece is added if it is new.
    Setting& piece(const std::string& symbol) { return keys["pieces"][symbol]; }
    /// Adds a piece with no keys yet, and returns it.
    Setting& add_piece(const std::string& symbol, const SourceLocation& where);
    /// Gives a piece moves that it has only from some squares, and perhaps only to some.
    void add_zone_moves(Setting& piece, const std::string& betza, const ByColour<SquareSet>& from,
                        const std::optional<ByColour<SquareSet>>& to = std::nullopt) const;

    void add_promotion(const PromotionItem& item, const SourceLocation& where);
    /// Writes a lone promotion as a map instead of a list, so that `extends` can change one key.
    void unlist_lone_promotion();
    void limit_promotion(const std::string& symbol, const ByColour<int>& most);

    /// Sets `castling`, and returns whether either side can castle.
    bool set_castling(const ByColour<CastlingPlan>& plans);

    /// Returns the value that `read_zone` reads as these squares.
    [[nodiscard]] Setting zone(const ByColour<SquareSet>& squares) const;

    Setting keys;  // the definition so far; a reader sets the other keys directly
    bool lists_whole_ranks_first = false;  // in a zone; otherwise it goes from rank 1 upwards

private:
    Board board_;
};

}  // namespace legwork
