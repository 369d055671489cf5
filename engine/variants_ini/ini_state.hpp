#pragma once

#include <map>
#include <string>
#include <vector>

#include "engine/definition/setting.hpp"

namespace legwork {

/// The keys in force for one section, its parents' included.
///
/// Rules name pieces by letter, but remember them by slot: a section that gives a slot a new letter
/// keeps the rules about it. Keys that stand for several, such as `pawnTypes`, are kept as those.
class IniState {
public:
    struct SlotPiece {
        std::string slot;
        std::string letter;
        std::string betza;  // in Fairy-Stockfish's dialect; only for the king and custom pieces
        SourceLocation where;
    };

    /// With the format's defaults, and no pieces.
    IniState();

    /// Lays a section's keys over the state. Throws InputError with all their faults.
    void apply(const Setting& keys);

    [[nodiscard]] const std::vector<SlotPiece>& pieces() const { return pieces_; }
    /// Empty if the slot has no piece.
    [[nodiscard]] std::string letter_of(const std::string& slot) const;

    /// Null if the key has no value.
    [[nodiscard]] const Setting* find(const std::string& key) const { return values_.find(key); }
    [[nodiscard]] bool flag(const std::string& key) const { return values_.flag(key); }
    /// "" if the key has no value.
    [[nodiscard]] std::string text(const std::string& key) const;
    /// The letters of a set of pieces, separated by spaces; "all" for `*`.
    [[nodiscard]] std::string letters(const std::string& key) const;
    /// The entries of a key such as `promotionLimit`, by letter; pieces among the values too.
    [[nodiscard]] std::vector<std::pair<std::string, std::string>> entries(
        const std::string& key) const;

private:
    void define_piece(const std::string& slot, const Setting& value);
    void remove_piece(const std::string& slot);
    void apply_key(const std::string& key, const Setting& value);
    [[nodiscard]] std::string slot_of(char letter, const Setting& value) const;

    std::vector<SlotPiece> pieces_;
    Setting values_ = Setting::map();
    std::map<std::string, std::vector<std::string>> sets_;
    std::map<std::string, std::map<std::string, std::string>> maps_;
};

}  // namespace legwork
