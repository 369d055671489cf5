#pragma once

// One game of SjaakII's variants.txt. sjaak_file.cpp parses it, moves.cpp translates its moves
// into XBetza, and game_settings.cpp and castling.cpp turn it into a definition.

#include <map>
#include <optional>
#include <set>

#include "engine/formats/common/definition_builder.hpp"

namespace legwork::sjaak {

using Zones = ByColour<SquareSet>;

/// One direction of one kind of move, as XBetza would write it for its side.
struct Way {
    enum class Kind : std::uint8_t {
        plain,
        step,  // like `plain`, but only this kind has en passant
        hop,
        lame,  // `step` to an empty square, and then `second`
        lion,
        last_step,  // exactly `range` steps, over empty squares
    };
    static constexpr int unlimited = 0;

    Kind kind = Kind::plain;
    Offset step;
    int range = 1;
    Offset second;

    friend auto operator<=>(const Way&, const Way&) = default;
};

using Ways = std::set<Way>;

/// The lines of one key, such as `Move`.
struct Moves {
    ByColour<Ways> ways;
    std::set<std::string> kinds;  // "leap", "step" and so on; SjaakII cannot combine two alike

    /// Adds a line such as `leap (2,1)`. Throws InputError.
    void add(std::string_view description, std::vector<std::string>& warnings);
    [[nodiscard]] bool empty() const { return ways[white].empty(); }
};

/// Returns the XBetza of quiet moves and captures. `takes_en_passant` applies to the steps.
[[nodiscard]] std::string betza_of(const Ways& quiet, const Ways& captures, bool takes_en_passant);

/// Returns the XBetza of special moves, with `prefix` before each term.
[[nodiscard]] std::string special_betza_of(const Ways& ways, const std::string& prefix,
                                           bool opens_en_passant);

/// Returns whether `special` makes every move that `usual` does.
[[nodiscard]] bool covers(const Ways& special, const Ways& usual);
/// Returns the moves of `special` that `usual` lacks.
[[nodiscard]] Ways beyond(const Ways& special, const Ways& usual);

/// Returns the squares from which any of the moves leads to another square on an empty board.
[[nodiscard]] Zones live_squares(const Board& board, const Moves& moves);

/// Some ways, and the squares from which a piece has them.
struct WaysFrom {
    Ways ways;
    SquareSet from;
};

/// Returns what a `Block` zone leaves of the ways. SjaakII takes the zone's squares for occupied,
/// so a way may end on such a square, but not pass it. Throws InputError for a hop or a double
/// leap.
[[nodiscard]] std::vector<WaysFrom> ways_up_to_block(const Board& board, Colour colour,
                                                     const Ways& ways, const SquareSet& block);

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

struct Game : ForeignGame {
    Line fen;
    Zones flags;  // by the side that must reach them
    std::vector<GamePiece> pieces;
    std::vector<CastleLine> castles;
    std::map<std::string, SourceLocation> rules;  // those that bear on moves or end the game
    int checks_to_win = 0;
};

/// Returns the definition that plays as SjaakII does. Adds to the game's warnings, and throws
/// InputError.
[[nodiscard]] Setting game_settings(Game& game);

/// Writes the `castling` key, if either side can castle. A step of `game_settings`.
void write_castling(Game& game, const SquareSymbols& start, DefinitionBuilder& builder);

}  // namespace legwork::sjaak
