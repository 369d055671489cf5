#pragma once

// One game of a variants.txt, as its lines say it.

#include <map>
#include <optional>
#include <set>
#include <span>

#include "engine/formats/sjaak/moves.hpp"
#include "legwork/input_error.hpp"
#include "legwork/square_set.hpp"

namespace legwork::sjaak {

using Zones = ByColour<SquareSet>;

/// `Key: value`, without its comment.
struct Line {
    std::string key;
    std::string value;
    SourceLocation where;
};

struct PromotionLine {
    Zones zones;
    std::string choices;
    SourceLocation where;
};

/// Its squares are names, since they need not be on the board.
struct CastleLine {
    Colour colour = white;
    std::string king;
    std::vector<std::string> destinations;
    std::string partner;
    SourceLocation where;
};

struct GamePiece {
    std::string name;
    SourceLocation where;
    std::string symbol;  // Black's
    Moves moves;
    std::optional<Moves> captures;
    Moves special;
    Zones special_zones;
    Moves initial;
    std::vector<PromotionLine> promotions;
    std::optional<Zones> optional_promotion;
    std::optional<Zones> prison;
    std::optional<Zones> block;
    std::optional<Zones> drop_zones;
    std::optional<std::string> victims;
    ByColour<int> most{};  // 0 leaves the default
    std::set<std::string> flags;

    [[nodiscard]] const Ways& capturing(Colour colour) const {
        return (captures ? *captures : moves).ways[colour];
    }
};

struct Game {
    SourceLocation where;
    Board board;
    Line fen;
    Zones flags;  // by the side that must reach them
    std::vector<GamePiece> pieces;
    std::vector<CastleLine> castles;
    std::map<std::string, SourceLocation> rules;  // those that bear on moves or end the game
    int checks_to_win = 0;
    std::vector<Diagnostic> warnings;
};

/// Throws InputError with every faulty line.
[[nodiscard]] Game parse_game(std::span<const Line> lines, const SourceLocation& where);

}  // namespace legwork::sjaak
