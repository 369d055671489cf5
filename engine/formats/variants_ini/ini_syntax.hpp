#pragma once

// How Fairy-Stockfish reads the text of a variants.ini: its lines, its values and its Betza
// dialect.

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "legwork/setting.hpp"

namespace legwork {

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

/// What Fairy-Stockfish makes of a value. It reads from a stream, and keeps what it has at the
/// first character that does not fit.
struct IniReading {
    std::string text;
    bool is_apparent = true;  // false if the line seems to say something else
};

/// Throws InputError where Fairy-Stockfish would fail, or play with a value out of its range.
[[nodiscard]] IniReading scan_ini_value(const std::string& key, const Setting& value);

/// Returns the XBetza of the piece that Fairy-Stockfish makes of a description. Each part that it
/// silently ignores is added to `ignored`. With `takes_en_passant`, every capture may be en
/// passant, since in a variants.ini that right belongs to the whole piece. Throws InputError.
[[nodiscard]] std::string xbetza_from_dialect(std::string_view description, bool takes_en_passant,
                                              std::vector<std::string>& ignored);

}  // namespace legwork
