#include "engine/variants_ini/ini_state.hpp"

#include <algorithm>

#include "engine/core/text.hpp"
#include "engine/variants_ini/ini_keys.hpp"

namespace legwork {

IniState::IniState() {
    for (const char* key :
         {"mandatoryPawnPromotion", "doubleStep", "castling", "checking", "dropChecks",
          "connectVertical", "connectHorizontal", "connectDiagonal"}) {
        values_.set(key, "true");
    }
    for (const auto& [key, value] : std::initializer_list<std::pair<const char*, const char*>>{
             {"maxRank", "8"},
             {"maxFile", "8"},
             {"startFen", "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1"},
             {"promotionRegionWhite", "*8"},
             {"promotionRegionBlack", "*1"},
             {"doubleStepRegionWhite", "*2"},
             {"doubleStepRegionBlack", "*7"},
             {"castlingKingsideFile", "g"},
             {"castlingQueensideFile", "c"},
             {"castlingKingFile", "e"},
             {"castlingRank", "1"},
             {"dropNoDoubledCount", "1"}}) {
        values_.set(key, value);
    }
    sets_["mustDropType"] = sets_["connectPieceTypes"] = {"*"};
    for (const std::string side : {"White", "Black"}) {
        sets_["promotionPawnTypes" + side] = sets_["enPassantTypes" + side] = {"pawn"};
        sets_["promotionPieceTypes" + side] = {"queen", "rook", "bishop", "knight"};
        sets_["castlingKingPiece" + side] = {"king"};
        sets_["castlingRookPieces" + side] = {"rook"};
        sets_["flagPiece" + side] = {"*"};
    }
}

void IniState::apply(const Setting& keys) {
    FaultList faults;
    for (const std::string& slot : ini_piece_keys()) {
        if (const Setting* value = keys.find(slot))
            faults.attempt({}, [&] { define_piece(slot, *value); });
    }
    // The broader a key, the earlier it is applied, wherever it stands in the section.
    std::vector<std::pair<std::size_t, const Setting*>> by_breadth;
    for (const Setting& value : keys.children) {
        const bool shorthand = ini_key_kind(value.key) == IniKeyKind::shorthand;
        by_breadth.emplace_back(shorthand ? ini_shorthand_for(value.key).size() : 0, &value);
    }
    std::sort(by_breadth.begin(), by_breadth.end(), [](const auto& a, const auto& b) {
        return a.first != b.first ? a.first > b.first : a.second < b.second;
    });
    for (const auto& entry : by_breadth) {
        faults.attempt({}, [&] { apply_key(entry.second->key, *entry.second); });
    }
    faults.throw_if_any();
}

void IniState::define_piece(const std::string& slot, const Setting& value) {
    if (value.text == "-") return remove_piece(slot);
    const bool takes_betza = slot == "king" || slot.starts_with("customPiece");
    const bool has_betza = value.text.size() > 1 && value.text[1] == ':';
    if (value.text.empty() || !is_letter(value.text[0]) ||
        (value.text.size() > 1 && !(has_betza && takes_betza))) {
        value.refuse(in_quotes(slot) + " must be a letter" +
                     (takes_betza ? " and its moves, as in a:BN" : "") +
                     ", or - for no such piece");
    }
    const std::string letter = lower_case(value.text.substr(0, 1));
    std::string betza = slot == "king" ? "K" : "";
    if (has_betza) betza = trimmed(std::string_view(value.text).substr(2));
    for (const SlotPiece& other : std::vector(pieces_)) {
        if (other.letter == letter && other.slot != slot) remove_piece(other.slot);
    }
    std::erase_if(pieces_, [&](const SlotPiece& piece) { return piece.slot == slot; });
    pieces_.push_back({slot, letter, betza, value.where});
}

void IniState::remove_piece(const std::string& slot) {
    std::erase_if(pieces_, [&](const SlotPiece& piece) { return piece.slot == slot; });
    std::erase(sets_["promotionPieceTypesWhite"], slot);
    std::erase(sets_["promotionPieceTypesBlack"], slot);
}

void IniState::apply_key(const std::string& key, const Setting& value) {
    switch (ini_key_kind(key)) {
        case IniKeyKind::unknown:
            value.refuse("the key " + in_quotes(key) + " is unknown or not supported" +
                         did_you_mean(key, known_ini_keys()));
        case IniKeyKind::piece:
        case IniKeyKind::ignored:
            return;
        case IniKeyKind::shorthand:
            for (const std::string& meant : ini_shorthand_for(key)) apply_key(meant, value);
            return;
        case IniKeyKind::value:
            values_.set(key, value);
            return;
        case IniKeyKind::piece_set:
            sets_[key].clear();
            for (const char letter : value.text) {
                if (letter != '-' && letter != ' ') sets_[key].push_back(slot_of(letter, value));
            }
            return;
        case IniKeyKind::piece_map:
            for (const std::string& entry : words(value.text)) {
                if (entry.size() < 3 || entry[1] != ':') {
                    value.refuse(in_quotes(key) + " takes entries such as q:1 or p:g, not " +
                                 in_quotes(entry));
                }
                const bool names_piece = key == "promotedPieceType" && entry[2] != '-';
                maps_[key][slot_of(entry[0], value)] =
                    names_piece ? slot_of(entry[2], value) : entry.substr(2);
            }
            return;
    }
}

std::string IniState::slot_of(char letter, const Setting& value) const {
    if (letter == '*') return "*";
    for (const SlotPiece& piece : pieces_) {
        if (piece.letter == lower_case({&letter, 1})) return piece.slot;
    }
    value.refuse(in_quotes(value.key) + " names " + in_quotes({&letter, 1}) +
                 ", which is no piece of this variant");
}

std::string IniState::letter_of(const std::string& slot) const {
    for (const SlotPiece& piece : pieces_) {
        if (piece.slot == slot) return piece.letter;
    }
    return "";
}

std::string IniState::text(const std::string& key) const {
    const Setting* value = find(key);
    return value != nullptr ? value->text : "";
}

std::string IniState::letters(const std::string& key) const {
    const auto set = sets_.find(key);
    if (set == sets_.end()) return "";
    std::vector<std::string> found;
    for (const std::string& slot : set->second) {
        const std::string letter = slot == "*" ? "all" : letter_of(slot);
        if (!letter.empty()) found.push_back(letter);
    }
    return joined(found, " ");
}

std::vector<std::pair<std::string, std::string>> IniState::entries(const std::string& key) const {
    std::vector<std::pair<std::string, std::string>> found;
    const auto map = maps_.find(key);
    if (map == maps_.end()) return found;
    for (const auto& [slot, value] : map->second) {
        const std::string meaning = key == "promotedPieceType" ? letter_of(value) : value;
        if (!letter_of(slot).empty() && !meaning.empty() && meaning != "0") {
            found.emplace_back(letter_of(slot), meaning);
        }
    }
    return found;
}

}  // namespace legwork
