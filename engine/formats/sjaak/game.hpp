#pragma once

// One game of SjaakII's variants.txt. sjaak_file.cpp parses it, and game_settings.cpp and
// castling.cpp turn it into a definition.

#include <map>
#include <optional>
#include <set>

#include "engine/formats/common/definition_builder.hpp"
#include "engine/formats/sjaak/moves.hpp"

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

/// A `Castle` line. The squares are kept as names, since they may be off the board.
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
    ByColour<int> most{};  // from `Max`; 0 if there is no such line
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

/// Returns the definition that plays as SjaakII does. Adds to the game's warnings, and throws
/// InputError.
[[nodiscard]] Setting game_settings(Game& game);

/// Writes the `castling` key, if either side can castle. A step of `game_settings`.
void write_castling(Game& game, const SquareSymbols& start, DefinitionBuilder& builder);

}  // namespace legwork::sjaak
