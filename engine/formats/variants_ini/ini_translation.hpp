#pragma once

// From the keys in force in a section to a definition, and to the places where Fairy-Stockfish may
// count otherwise.

#include "engine/formats/common/definition_builder.hpp"
#include "engine/formats/variants_ini/ini_keys.hpp"
#include "engine/formats/variants_ini/ini_state.hpp"

namespace legwork {

/// Reads the values of a section's keys as numbers, regions and lists of letters.
class IniValues {
public:
    IniValues(const IniState& state, SourceLocation where);

    [[nodiscard]] const IniState& state() const { return state_; }
    [[nodiscard]] const Board& board() const { return board_; }
    /// Returns the line that sets the key, or else the section's heading.
    [[nodiscard]] SourceLocation place_of(const std::string& key) const;

    [[nodiscard]] int number(const std::string& key, int otherwise) const;
    /// Returns 1 for the a-file, whether it is written as a letter or a number.
    [[nodiscard]] int file_number(const std::string& key) const;
    /// Returns the definition's word for the key's value, or "" for none.
    [[nodiscard]] std::string word(const std::string& key, const IniWords& meanings) const;

    /// Returns the part of a region that lies on the board, or `otherwise` if the key is not set.
    [[nodiscard]] SquareSet region(const std::string& key, const SquareSet& otherwise = {}) const;
    /// Returns the regions of `key` + White and `key` + Black.
    [[nodiscard]] ByColour<SquareSet> regions(const std::string& key,
                                              const SquareSet& otherwise = {}) const;
    /// Returns each side's squares from that rank forward. Its back rank is 0.
    [[nodiscard]] ByColour<SquareSet> ranks_from(int first) const;
    /// Returns the letters of `key` + White and `key` + Black.
    [[nodiscard]] ByColour<std::string> sided_letters(const std::string& key) const;

private:
    const IniState& state_;
    SourceLocation where_;
    Board board_;
};

/// Returns the definition that plays these keys as Fairy-Stockfish does. Throws InputError.
[[nodiscard]] Setting translate_ini(const IniValues& values, std::vector<Diagnostic>& warnings);

/// Writes the key `pieces`. A step of `translate_ini`.
void translate_ini_pieces(const IniValues& values, DefinitionBuilder& builder,
                          std::vector<Diagnostic>& warnings);

/// A combination of keys that Fairy-Stockfish plays against its own description of them.
struct IniQuirk {
    const char* key;     // the line to point at
    const char* effect;  // what Fairy-Stockfish does
    bool applies;
};

/// Returns the whole table of quirks, each with whether it applies to this section.
[[nodiscard]] std::vector<IniQuirk> ini_quirks(const IniValues& values);

}  // namespace legwork
