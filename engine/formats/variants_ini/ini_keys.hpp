#pragma once

// The keys of a variants.ini, and those of their values that a definition has under another name.

#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "legwork/board.hpp"

namespace legwork {

/// The largest board of a variants.ini. Regions are written for it, whatever the variant's board.
inline constexpr Board largest_ini_board{12, 10};

/// A key that gives a letter to one of Fairy-Stockfish's own piece types.
struct PieceSlot {
    const char* key;
    const char* name;
    const char* xbetza;
    std::string_view on_diagonal_lines{};  // its further moves along `diagonalLines`
};

[[nodiscard]] std::span<const PieceSlot> predefined_slots();

enum class IniKeyKind {
    unknown,
    ignored,
    shorthand,
    piece,
    piece_set,
    piece_map,
    // Single values, which `scan_ini_value` reads:
    flag,
    number,
    rank,
    file,
    region,
    word,
    rights,
    text
};

[[nodiscard]] IniKeyKind ini_key_kind(const std::string& key);

/// Returns when Fairy-Stockfish reads the key. Of two keys for one setting, the later one wins.
[[nodiscard]] int ini_key_turn(const std::string& key);

/// Returns the keys that a shorthand, such as `pawnTypes`, sets.
[[nodiscard]] std::vector<std::string> ini_shorthand_for(const std::string& key);

/// Returns every piece key, in the order in which Fairy-Stockfish reads them.
[[nodiscard]] const std::vector<std::string>& ini_piece_keys();

[[nodiscard]] std::vector<std::string> known_ini_keys();

/// Returns the key of the region to which a side's piece is confined.
[[nodiscard]] std::string mobility_key(Colour colour, const std::string& slot);

/// A true-or-false key that is one such key of a definition too. Reading a section and exporting a
/// built-in parent both use this table.
struct SharedFlag {
    const char* ini_key;
    const char* key;
    const char* mechanism = nullptr;  // the key lies under this one; null at the top
};
[[nodiscard]] const std::vector<SharedFlag>& shared_flags();

/// The words that a key takes, each with the word that a definition uses.
using IniWords = std::vector<std::pair<std::string, std::string>>;

inline const IniWords placing_words{{"reversi", "enclosing"},
                                    {"ataxx", "beside_friend"},
                                    {"snort", "apart_from_enemy"},
                                    {"top", "falling"}};
inline const IniWords flipping_words{
    {"reversi", "enclosed"}, {"ataxx", "adjacent"}, {"quadwrangle", "adjacent_supported"}};
inline const IniWords wall_words{{"arrow", "shot"},
                                 {"duck", "moving"},
                                 {"edge", "edge"},
                                 {"past", "origin"},
                                 {"static", "anywhere"}};

}  // namespace legwork
