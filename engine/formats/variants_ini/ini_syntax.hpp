#pragma once

// How Fairy-Stockfish reads the text of a variants.ini: its keys, its lines, its values and its
// Betza dialect.

#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "legwork/board.hpp"
#include "legwork/setting.hpp"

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

inline constexpr auto predefined_slots = std::to_array<PieceSlot>({
    {"pawn", "Pawn", "fmWfceFifmnD"},
    {"knight", "Knight", "N"},
    {"bishop", "Bishop", "B"},
    {"rook", "Rook", "R", "B"},
    {"queen", "Queen", "Q"},
    {"fers", "Ferz", "F"},
    {"alfil", "Alfil", "A"},
    {"fersAlfil", "Ferz-Alfil", "FA"},
    {"silver", "Silver", "FfW"},
    {"aiwok", "Aiwok", "RNF"},
    {"bers", "Bers", "RF"},
    {"archbishop", "Archbishop", "BN"},
    {"chancellor", "Chancellor", "RN"},
    {"amazon", "Amazon", "QN"},
    {"knibis", "Knibis", "mNcB"},
    {"biskni", "Biskni", "mBcN"},
    {"kniroo", "Kniroo", "mNcR"},
    {"rookni", "Rookni", "mRcN"},
    {"shogiPawn", "Shogi Pawn", "fW"},
    {"lance", "Lance", "fR"},
    {"shogiKnight", "Shogi Knight", "fN"},
    {"gold", "Gold", "WfF"},
    {"dragonHorse", "Dragon Horse", "BW"},
    {"clobber", "Clobber", "cW"},
    {"breakthrough", "Breakthrough", "fmWfF"},
    {"immobile", "Immobile", ""},
    {"cannon", "Cannon", "mRcpR"},
    {"janggiCannon", "Janggi Cannon", "pR", "pB"},
    {"soldier", "Soldier", "fsW", "fF"},
    {"horse", "Horse", "afsW"},
    {"elephant", "Elephant", "nA"},
    {"janggiElephant", "Janggi Elephant", "afsafW"},
    {"banner", "Banner", "RcpRafsW"},
    {"wazir", "Wazir", "W", "F"},
    {"commoner", "Commoner", "K"},
    {"centaur", "Centaur", "KN"},
});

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

inline constexpr auto shared_flags = std::to_array<SharedFlag>({
    {"chess960", "chess960"},
    {"mustCapture", "forced_capture"},
    {"immobilityIllegal", "must_stay_mobile"},
    {"checkCounting", "check_count"},
    {"makpongRule", "royal_stands_in_check"},
    {"adjudicateFullBoard", "full_board_ends"},
    {"castlingDroppedPiece", "after_drop", "castling"},
    {"oppositeCastling", "opposite", "castling"},
    {"capturesToHand", "captures", "drops"},
    {"dropLoop", "keep_promotion", "drops"},
    {"dropPromoted", "either_face", "drops"},
    {"petrifyBlastPieces", "leaves_walls", "explosion"},
    {"wallOrMove", "instead_of_move", "walls"},
    {"extinctionClaim", "last_reply", "extinction"},
    {"flagPieceBlockedWin", "or_filled", "goal"},
    {"flagPieceSafe", "safe", "goal"},
    {"flagMove", "reply", "goal"},
});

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

struct IniSection {
    std::string name;
    std::string parent;
    Setting keys;  // each value as Fairy-Stockfish gets it, with any comment and trailing blanks
    std::vector<Diagnostic> faults;
    std::vector<Diagnostic> warnings;
    std::vector<Diagnostic> hints;  // likely causes, shown only beside a fault or a warning
};

/// Divides the text as Fairy-Stockfish does, and warns of each line that Fairy-Stockfish skips.
[[nodiscard]] std::vector<IniSection> read_ini_sections(std::string_view text,
                                                        const std::string& file);

/// Returns the value as a person sees it: without a comment, or blanks at its end.
[[nodiscard]] std::string apparent_ini_value(std::string_view written);

/// Takes a whole number off the front of the text, after any blanks.
[[nodiscard]] std::optional<int> take_ini_number(std::string_view& text);

/// Returns what Fairy-Stockfish makes of a value. It reads from a stream, and keeps what it has at
/// the first character that does not fit. Throws InputError where Fairy-Stockfish would fail, or
/// play with a value out of its range.
[[nodiscard]] std::string scan_ini_value(const std::string& key, const Setting& value);

/// Returns the XBetza of the piece that Fairy-Stockfish makes of a description. Each part that it
/// silently ignores is added to `ignored`. With `takes_en_passant`, every capture may be en
/// passant, since in a variants.ini that right belongs to the whole piece. Throws InputError.
[[nodiscard]] std::string xbetza_from_dialect(std::string_view description, bool takes_en_passant,
                                              std::vector<std::string>& ignored);

}  // namespace legwork
