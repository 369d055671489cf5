#pragma once

#include <map>
#include <string>
#include <vector>

#include "legwork/setting.hpp"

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
    /// Returns the line that gave the key its value, or line 0 for a default.
    [[nodiscard]] SourceLocation place_of(const std::string& key) const;
    /// Returns "" if the key has no value.
    [[nodiscard]] std::string text(const std::string& key) const;
    /// Returns the letters of a set of pieces, separated by spaces; "all" for `*`.
    [[nodiscard]] std::string letters(const std::string& key) const;
    /// Returns the entries of a key such as `promotionLimit`, with every piece as its letter.
    [[nodiscard]] std::vector<std::pair<std::string, std::string>> entries(
        const std::string& key) const;

    /// Returns whether a set of pieces names a piece that was removed afterwards.
    [[nodiscard]] bool names_a_lost_piece(const std::string& key) const;
    /// Returns whether `promotedPieceType` promotes to a piece that was removed afterwards.
    [[nodiscard]] bool promotes_to_a_lost_piece() const;

private:
    void define_piece(const Setting& value, bool choices_follow);
    void remove_piece(const std::string& slot);
    void apply_key(const std::string& key, const Setting& value, const Setting& section);
    void apply_older_key(const Setting& value, const Setting& section);
    [[nodiscard]] Setting scanned(const std::string& key, const Setting& value);
    void apply_piece_set(const std::string& key, const Setting& value);
    void apply_piece_map(const Setting& value);
    void warn_of_reading(const Setting& value, const std::string& reading);
    /// Returns "" if no piece has that letter.
    [[nodiscard]] std::string slot_of(char letter) const;

    std::vector<SlotPiece> pieces_;
    Setting values_ = Setting::map();
    std::map<std::string, std::vector<std::string>> sets_;
    std::map<std::string, std::map<std::string, std::string>> maps_;
    std::map<std::string, SourceLocation> places_;  // of the keys that name pieces
    Setting side_aliases_;
    std::vector<Diagnostic> warnings_;
};

[[nodiscard]] bool is_built_into_fairy_stockfish(const std::string& name);

/// Returns what a section inherits from the built-in variant with that name and definition. Throws
/// InputError at `where` if the keys of a variants.ini cannot express its rules.
[[nodiscard]] IniState state_of_parent(const std::string& name, const Setting& definition,
                                       const SourceLocation& where);

}  // namespace legwork
