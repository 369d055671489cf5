#pragma once

// One Interactive Diagram. diagram_file.cpp finds its lines in a page, game.cpp parses them, and
// game_settings.cpp and promotion.cpp turn it into a definition. "The applet" is the Diagram's
// script.

#include <algorithm>
#include <map>
#include <set>
#include <span>

#include "engine/formats/common/definition_builder.hpp"

namespace legwork::diagram {

/// A parameter, a piece line, or other text among them, which the applet skips.
struct Item {
    std::string text;
    SourceLocation where;

    [[nodiscard]] bool is_parameter() const { return text.find('=') != std::string::npos; }
    [[nodiscard]] bool is_piece() const {
        return !is_parameter() && std::ranges::count(text, ':') >= 4;
    }
};

/// A piece line, name:id:move:image:squares:hand.
struct GamePiece {
    std::string name;
    std::string id;
    std::string move;
    ByColour<SquareSet> squares;
    ByColour<int> hand{};
    std::set<std::string> trade_groups;  // two pieces in one group cannot take each other
    SourceLocation where;
};

/// A definition as the applet holds it once it has read the text.
struct Game : ForeignGame {
    std::vector<GamePiece> pieces;
    std::map<std::string, std::vector<Setting>, std::less<>> parameters;

    /// Returns the last value of a parameter, or null.
    [[nodiscard]] const Setting* find(std::string_view name) const;
    [[nodiscard]] int number(std::string_view name, int otherwise) const;
    /// Returns the indices in `pieces` that a repeatable parameter names, by number or id.
    [[nodiscard]] std::set<std::size_t> types(std::string_view name) const;
};

/// Throws InputError with the faults of all items.
[[nodiscard]] Game parse_game(std::span<const Item> items);

/// Returns the line that `parse_game` reads as this piece, under `symmetry=none`.
[[nodiscard]] std::string piece_line(const Board& board, const GamePiece& piece);

/// Returns the definition. Adds to the game's warnings and open points, and throws InputError.
[[nodiscard]] Setting game_settings(Game& game);

/// Returns the type that this type becomes by shogi-style promotion, if it has that.
[[nodiscard]] std::optional<std::size_t> promoted_type(const Game& game, std::size_t type);

/// Writes `promotion` and its limits. Returns the types that some piece promotes to.
std::set<std::size_t> write_promotion(Game& game, const std::vector<std::string>& symbols,
                                      DefinitionBuilder& builder);

}  // namespace legwork::diagram
