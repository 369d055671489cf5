#pragma once

#include <map>
#include <set>
#include <span>

#include "engine/formats/diagram/items.hpp"
#include "legwork/square_set.hpp"

namespace legwork::diagram {

struct GamePiece {
    std::string name;
    std::string id;
    std::string move;
    ByColour<SquareSet> squares;
    ByColour<int> hand{};
    std::set<std::string> trade_groups;  // it takes no piece with which it shares one
    SourceLocation where;
};

/// A parameter's value.
struct Value {
    std::string text;
    SourceLocation where;
};

/// A definition as the applet holds it once it has read the text.
struct Game {
    Board board;
    std::vector<GamePiece> pieces;
    std::map<std::string, std::vector<Value>, std::less<>> parameters;
    std::vector<Diagnostic> warnings;
    std::vector<Diagnostic> open_points;
    SourceLocation where;

    /// The last value given, or null.
    [[nodiscard]] const Value* find(std::string_view name) const;
    [[nodiscard]] int number(std::string_view name, int otherwise) const;
    /// The places in `pieces` of the types that a repeatable parameter names, by number or id.
    [[nodiscard]] std::set<std::size_t> types(std::string_view name) const;
};

/// Throws InputError with the faults of all items.
[[nodiscard]] Game parse_game(std::span<const Item> items);

}  // namespace legwork::diagram
