#include <algorithm>

#include "engine/core/text.hpp"
#include "engine/formats/variants_ini/ini_translation.hpp"

namespace legwork {

IniValues::IniValues(const IniState& state, SourceLocation where)
    : state_(state), where_(std::move(where)) {
    board_ = {file_number("maxFile"), state.find("maxRank")->as_number(1, largest_ini_board.ranks)};
}

SourceLocation IniValues::place_of(const std::string& key) const {
    const SourceLocation place = state_.place_of(key);
    return place.line != 0 ? place : where_;
}

int IniValues::number(const std::string& key, int otherwise) const {
    const Setting* value = state_.find(key);
    return value != nullptr ? value->as_number(0, max_squares) : otherwise;
}

int IniValues::file_number(const std::string& key) const {
    const Setting& value = *state_.find(key);
    const std::string text = lower_case(value.text);
    if (text.size() == 1 && largest_ini_board.contains(text[0] - 'a', 0)) return text[0] - 'a' + 1;
    return value.as_number(1, largest_ini_board.files);
}

std::string IniValues::word(const std::string& key, const IniWords& meanings) const {
    const Setting* value = state_.find(key);
    if (value == nullptr) return "";
    std::vector<std::string> choices{"none"};
    for (const auto& meaning : meanings) choices.push_back(meaning.first);
    const std::size_t index = value->as_choice(choices);
    return index == 0 ? "" : meanings[index - 1].second;
}

SquareSet IniValues::region(const std::string& key, const SquareSet& otherwise) const {
    const Setting* value = state_.find(key);
    if (value == nullptr) return otherwise;
    const std::vector<std::string> areas = words(value->text);
    SquareSet squares;
    // `scan_ini_value` has left only words such as d4, *1 and a*.
    for (const Square square : SquareSet::all(board_)) {
        const std::string name = board_.name(square);
        for (const std::string& area : {name, "*" + name.substr(1), name.substr(0, 1) + "*"}) {
            if (std::ranges::count(areas, area) != 0) squares.insert(square);
        }
    }
    return squares;
}

ByColour<SquareSet> IniValues::regions(const std::string& key, const SquareSet& otherwise) const {
    return {region(key + colour_name(white), otherwise),
            region(key + colour_name(black), otherwise)};
}

ByColour<SquareSet> IniValues::ranks_from(int first) const {
    ByColour<SquareSet> squares;
    for (const Square square : SquareSet::all(board_)) {
        if (board_.rank_of(square) < first) continue;
        squares[white].insert(square);
        squares[black].insert(board_.mirrored(square));
    }
    return squares;
}

ByColour<std::string> IniValues::sided_letters(const std::string& key) const {
    return {state_.letters(key + colour_name(white)), state_.letters(key + colour_name(black))};
}

}  // namespace legwork
