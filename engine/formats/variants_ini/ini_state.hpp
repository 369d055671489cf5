#pragma once

// One section of a variants.ini. ini_state.cpp lays its keys over those of its parent
// (ini_parents.cpp), and ini_translation.cpp and ini_pieces.cpp turn them into a definition.

#include <map>
#include <string>
#include <vector>

#include "engine/formats/common/definition_builder.hpp"
#include "engine/formats/variants_ini/ini_syntax.hpp"

namespace legwork {

/// The keys in force for one section, its parents' included.
///
/// A slot is a piece key, such as `knight` or `customPiece1`. Rules name pieces by letter, but
/// remember them by slot, so a section that gives a slot a new letter keeps the rules about it.
/// A shorthand such as `pawnTypes` is stored as the keys that it stands for.
class IniState {
public:
    struct SlotPiece {
        std::string slot;
        std::string letter;
        std::string betza;  // in Fairy-Stockfish's dialect; only for the king and custom pieces
        SourceLocation where;
        std::string aliases;
        bool is_taker_by_betza = false;  // only the `e` in its moves has put it in enPassantTypes
    };

    /// Starts with the format's defaults, and no pieces.
    IniState();

    /// Lays a section's keys over the state. Throws InputError with all their faults.
    void apply(const Setting& keys);
    /// Turns off `doubleStep` if it has no regions, and the reverse, as Fairy-Stockfish does before
    /// a child inherits them.
    void drop_unused_double_step();
    /// Takes over the other letters that a built-in parent has for its pieces and sides.
    void inherit_aliases(const Setting& definition);
    [[nodiscard]] const Setting& side_aliases() const { return side_aliases_; }

    /// Returns a warning for each line, here or in a parent, that is not read as it looks.
    [[nodiscard]] const std::vector<Diagnostic>& warnings() const { return warnings_; }
    void warn(const SourceLocation& where, const std::string& message);

    [[nodiscard]] const std::vector<SlotPiece>& pieces() const { return pieces_; }
    /// Returns "" if the slot has no piece.
    [[nodiscard]] std::string letter_of(const std::string& slot) const;

    /// Returns null if the key has no value.
    [[nodiscard]] const Setting* find(const std::string& key) const { return values_.find(key); }
    [[nodiscard]] bool flag(const std::string& key) const { return values_.flag(key); }
    /// Returns the line that gave the key its value or, for a default, the section's heading.
    [[nodiscard]] SourceLocation place_of(const std::string& key) const;
    /// Returns "" if the key has no value.
    [[nodiscard]] std::string text(const std::string& key) const;
    /// Returns whether the key has a value other than `-` or `none`.
    [[nodiscard]] bool is_set(const std::string& key) const;
    [[nodiscard]] int number(const std::string& key, int otherwise) const {
        return values_.number(key, 0, max_squares, otherwise);
    }
    /// Returns 1 for the a-file, whether it is written as a letter or a number.
    [[nodiscard]] int file_number(const std::string& key) const;
    /// Returns the definition's word for the key's value, or "" for none.
    [[nodiscard]] std::string word(const std::string& key, const IniWords& meanings) const;

    [[nodiscard]] const Board& board() const { return board_; }
    /// Returns the part of a region that lies on the board, or `otherwise` if the key is not set.
    [[nodiscard]] SquareSet region(const std::string& key, const SquareSet& otherwise = {}) const;
    /// Returns the regions of `key` + White and `key` + Black.
    [[nodiscard]] ByColour<SquareSet> regions(const std::string& key,
                                              const SquareSet& otherwise = {}) const;
    /// Returns each side's squares from that rank forward. Its back rank is 0.
    [[nodiscard]] ByColour<SquareSet> ranks_from(int first) const;

    /// Returns the letters of a set of pieces, separated by spaces; "all" for `*`.
    [[nodiscard]] std::string letters(const std::string& key) const;
    /// Returns the letters of `key` + White and `key` + Black.
    [[nodiscard]] ByColour<std::string> sided_letters(const std::string& key) const;
    /// Returns the entries of a key such as `promotionLimit`, with every piece as its letter.
    [[nodiscard]] IniWords entries(const std::string& key) const;

    /// Returns whether a set of pieces names a piece that was removed afterwards.
    [[nodiscard]] bool names_a_lost_piece(const std::string& key) const;
    /// Returns whether `promotedPieceType` promotes to a piece that was removed afterwards.
    [[nodiscard]] bool promotes_to_a_lost_piece() const;

private:
    void define_piece(const Setting& value, bool choices_follow);
    void remove_piece(const std::string& slot);
    void apply_key(const std::string& key, const Setting& value, const Setting& section);
    void apply_older_key(const Setting& value, const Setting& section);
    /// Returns what Fairy-Stockfish reads, and warns if the line seems to say something else.
    [[nodiscard]] std::string scanned(const std::string& key, const Setting& value);
    void apply_piece_set(const std::string& key, const Setting& value);
    void apply_piece_map(const Setting& value);
    void warn_of_reading(const Setting& value, const std::string& reading);
    /// Returns "" if no piece has that letter.
    [[nodiscard]] std::string slot_of(char letter) const;

    Board board_;
    std::vector<SlotPiece> pieces_;
    Setting values_ = Setting::map();
    std::map<std::string, std::vector<std::string>> sets_;
    std::map<std::string, std::map<std::string, std::string>> maps_;
    std::map<std::string, SourceLocation> places_;  // of the keys that name pieces
    SourceLocation heading_;
    Setting side_aliases_;
    std::vector<Diagnostic> warnings_;
};

[[nodiscard]] bool is_built_into_fairy_stockfish(const std::string& name);

/// Returns what a section inherits from the built-in variant with that name and definition. Throws
/// InputError at `where` if the keys of a variants.ini cannot express its rules.
[[nodiscard]] IniState state_of_parent(const std::string& name, const Setting& definition,
                                       const SourceLocation& where);

/// Returns the definition that plays these keys as Fairy-Stockfish does. Throws InputError.
[[nodiscard]] Setting translate_ini(const IniState& state, std::vector<Diagnostic>& warnings);

/// Writes the key `pieces`. A step of `translate_ini`.
void translate_ini_pieces(const IniState& state, DefinitionBuilder& builder,
                          std::vector<Diagnostic>& warnings);

/// A combination of keys that Fairy-Stockfish plays against its own description of them.
struct IniQuirk {
    const char* key;     // the line to point at
    const char* effect;  // what Fairy-Stockfish does
    bool applies;
};

/// Returns the whole table of quirks, each with whether it applies to this section.
[[nodiscard]] std::vector<IniQuirk> ini_quirks(const IniState& state);

}  // namespace legwork
