#include "engine/formats/variants_ini/ini_state.hpp"

#include <algorithm>

#include "engine/core/text.hpp"

namespace legwork {
namespace {

/// Each child of a section repeats its warnings, so their number is bounded.
constexpr std::size_t most_ini_warnings = 100;

bool names_one_piece(const std::string& key) {
    return key.starts_with("flagPiece") || key.starts_with("castlingKingPiece") ||
           key == "mustDropType" || key == "dropNoDoubled";
}

std::string without_blanks(std::string_view text) {
    return lower_case(joined(words(text), ""));
}

/// Takes the next character that is not a blank off the text. Returns 0 at the end.
char take_character(std::string_view& text) {
    const std::size_t at = text.find_first_not_of(" \t");
    const char found = at == std::string_view::npos ? '\0' : text[at];
    text.remove_prefix(at == std::string_view::npos ? text.size() : at + 1);
    return found;
}

}  // namespace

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
        sets_["castlingKingPiece" + side] = {"king"};
        sets_["castlingRookPieces" + side] = {"rook"};
        sets_["flagPiece" + side] = {"*"};
    }
}

void IniState::apply(const Setting& keys) {
    FaultList faults;
    const bool choices_follow = std::ranges::any_of(keys.children, [](const Setting& value) {
        return value.key.starts_with("promotionPieceTypes");
    });
    for (const std::string& slot : ini_piece_keys()) {
        if (const Setting* value = keys.find(slot)) define_piece(*value, choices_follow);
    }
    std::vector<const Setting*> in_turn;
    in_turn.reserve(keys.children.size());
    for (const Setting& value : keys.children) in_turn.push_back(&value);
    std::ranges::stable_sort(in_turn, {},
                             [](const Setting* value) { return ini_key_turn(value->key); });
    for (const Setting* value : in_turn) {
        faults.attempt({}, [&] { apply_key(value->key, *value, keys); });
    }
    faults.throw_if_any();
    heading_ = keys.where;
    board_ = {file_number("maxFile"), number("maxRank", 0)};
}

void IniState::drop_unused_double_step() {
    if (!flag("doubleStep")) {
        for (const Colour colour : colours)
            values_.set(std::string("doubleStepRegion") + colour_name(colour), "-");
    }
    if (text("doubleStepRegionWhite") == "-" && text("doubleStepRegionBlack") == "-")
        values_.set("doubleStep", "false");
}

bool IniState::names_a_lost_piece(const std::string& key) const {
    const auto set = sets_.find(key);
    return set != sets_.end() && words(letters(key)).size() != set->second.size();
}

bool IniState::promotes_to_a_lost_piece() const {
    const auto faces = maps_.find("promotedPieceType");
    return faces != maps_.end() && std::ranges::any_of(faces->second, [&](const auto& face) {
               return !letter_of(face.first).empty() && !face.second.empty() &&
                      letter_of(face.second).empty();
           });
}

void IniState::inherit_aliases(const Setting& definition) {
    if (const Setting* sides = definition.find("side_aliases")) side_aliases_ = *sides;
    for (SlotPiece& piece : pieces_) {
        if (const Setting* aliases = definition.at("pieces").at(piece.letter).find("aliases"))
            piece.aliases = joined(aliases->as_words(), " ");
    }
}

void IniState::warn(const SourceLocation& where, const std::string& message) {
    const bool is_new = std::ranges::none_of(warnings_, [&](const Diagnostic& earlier) {
        return earlier.where.line == where.line && earlier.message == message;
    });
    if (is_new && warnings_.size() < most_ini_warnings) warnings_.push_back({where, message});
}

void IniState::warn_of_reading(const Setting& value, const std::string& reading) {
    warn(value.where, "Fairy-Stockfish reads " + in_quotes(value.text) + " as " +
                          in_quotes(reading) + " for " + in_quotes(value.key));
}

void IniState::define_piece(const Setting& value, bool choices_follow) {
    const std::string& slot = value.key;
    const std::string apparent = apparent_ini_value(value.text);
    if (!is_letter(value.text[0])) {
        if (apparent != "-") warn_of_reading(value, "-");
        return remove_piece(slot);
    }
    const std::string letter = lower_case(value.text.substr(0, 1));
    const bool is_custom = slot.starts_with("customPiece");
    std::string betza = slot == "king" ? "K" : "";
    if (is_custom || (slot == "king" && value.text.size() > 1)) {
        // All that follows the second character is moves, even a comment.
        betza = trimmed(
            std::string_view(value.text).substr(std::min<std::size_t>(2, value.text.size())));
        if (apparent.size() < 2 || apparent[1] != ':') warn_of_reading(value, letter + ":" + betza);
    } else if (apparent.size() > 1) {
        warn_of_reading(value, letter);
    }
    const std::string holder = slot_of(letter[0]);
    const bool was_a_choice = has_word(letters("promotionPieceTypesWhite"), letter) ||
                              has_word(letters("promotionPieceTypesBlack"), letter);
    if (holder == slot && was_a_choice && !choices_follow) {
        warn(value.where,
             "Fairy-Stockfish takes a piece that is defined again out of "
             "promotionPieceTypes; set that key to keep it");
    }
    if (!holder.empty()) remove_piece(holder);
    std::erase_if(pieces_, [&](const SlotPiece& piece) { return piece.slot == slot; });
    pieces_.push_back({slot, letter, betza, value.where});
    if (!is_custom || betza.find('e') == std::string::npos) return;
    for (const std::string& key : ini_shorthand_for("enPassantTypes")) {
        pieces_.back().is_taker_by_betza = std::erase(sets_[key], slot) == 0;
        sets_[key].push_back(slot);
    }
}

void IniState::remove_piece(const std::string& slot) {
    std::erase_if(pieces_, [&](const SlotPiece& piece) { return piece.slot == slot; });
    std::erase(sets_["promotionPieceTypesWhite"], slot);
    std::erase(sets_["promotionPieceTypesBlack"], slot);
}

void IniState::apply_key(const std::string& key, const Setting& value, const Setting& section) {
    switch (ini_key_kind(key)) {
        case IniKeyKind::unknown:
            value.refuse("the key " + in_quotes(key) + " is unknown or not supported" +
                         did_you_mean(key, known_ini_keys()));
        case IniKeyKind::piece:
        case IniKeyKind::ignored:
            return;
        case IniKeyKind::shorthand:
            for (const std::string& meant : ini_shorthand_for(key))
                apply_key(meant, value, section);
            return;
        case IniKeyKind::piece_set:
            return apply_piece_set(key, value);
        case IniKeyKind::piece_map:
            return apply_piece_map(value);
        default:
            if (ini_key_turn(key) == ini_key_turn("promotionRank"))
                return apply_older_key(value, section);
            values_.set(key, Setting::of(scanned(key, value), value.where));
    }
}

std::string IniState::scanned(const std::string& key, const Setting& value) {
    std::string reading = scan_ini_value(key, value);
    std::string apparent = apparent_ini_value(value.text);
    if (ini_key_kind(key) == IniKeyKind::region)
        apparent = joined(words(lower_case(apparent)), " ");
    if (reading != apparent) warn_of_reading(value, reading);
    return reading;
}

void IniState::apply_older_key(const Setting& value, const Setting& section) {
    const std::string& key = value.key;
    const std::string reading = scanned(key, value);
    if (key == "dropOnTop") {
        if (reading == "true") values_.set("enclosingDrop", Setting::of("top", value.where));
        return;
    }
    if (key == "doubleStepRankMin" && section.find("doubleStepRank") != nullptr) {
        if (reading != "2")
            warn(value.where, "Fairy-Stockfish skips this line: 'doubleStepRank' is set too");
        return;
    }
    const int ranks = *parse_int(text("maxRank"));
    const int rank = *parse_int(reading);
    const int first = key == "doubleStepRank" ? 2 : rank;
    const int last = key == "promotionRank" ? ranks : key == "doubleStepRank" ? rank : 2;
    if (rank > ranks) value.refuse(in_quotes(key) + " is beyond maxRank");
    for (const Colour colour : colours) {
        std::vector<std::string> areas;
        for (int own = first; own <= last; ++own)
            areas.push_back("*" + std::to_string(colour == white ? own : ranks + 1 - own));
        // A promotion zone is open towards the far side, should a child have more ranks.
        for (int more = ranks + 1;
             key == "promotionRank" && colour == white && more <= largest_ini_board.ranks; ++more)
            areas.push_back("*" + std::to_string(more));
        values_.set((key == "promotionRank" ? "promotionRegion" : "doubleStepRegion") +
                        std::string(colour_name(colour)),
                    Setting::of(areas.empty() ? "-" : joined(areas, " "), value.where));
    }
}

void IniState::apply_piece_set(const std::string& key, const Setting& value) {
    // Fairy-Stockfish reads `*` as "no piece", which only these keys take for "all pieces".
    const bool none_is_all = key.starts_with("flagPiece") || key == "mustDropType";
    const bool knows_all = none_is_all || key == "extinctionPieceTypes";
    for (SlotPiece& piece : pieces_) piece.is_taker_by_betza &= !key.starts_with("enPassantTypes");
    std::vector<std::string>& slots = sets_[key] = {};
    std::string reading;
    for (const char letter : without_blanks(value.text)) {
        const std::string slot = letter == '*' ? "*" : slot_of(letter);
        if (slot.empty()) break;
        if (names_one_piece(key)) {
            slots.clear();
            reading.clear();
        }
        if (slot == "*" && !knows_all) continue;
        slots.push_back(slot);
        reading += letter;
    }
    if (slots.empty() && none_is_all) slots = {"*"};
    if (reading.empty()) reading = none_is_all ? "*" : "-";
    std::string apparent = without_blanks(apparent_ini_value(value.text));
    if (apparent == "-" && none_is_all) apparent = "*";
    if (reading != apparent) warn_of_reading(value, reading);
    places_[key] = value.where;
}

void IniState::apply_piece_map(const Setting& value) {
    std::vector<std::string> reading;
    std::string_view rest = value.text;
    for (bool goes_on = true; goes_on;) {
        const char letter = take_character(rest);
        const std::string slot = slot_of(letter);
        if (slot.empty() || take_character(rest) == '\0' || trimmed(rest).empty()) break;
        std::string meaning;
        if (value.key == "promotionLimit") {
            const std::optional<int> limit = take_ini_number(rest);
            goes_on = limit.has_value();
            maps_[value.key][slot] = meaning = std::to_string(limit.value_or(0));
        } else {
            meaning = {take_character(rest)};
            if (meaning != "-" && slot_of(meaning[0]).empty()) break;
            maps_[value.key][slot] = slot_of(meaning[0]);
        }
        reading.push_back(letter + (":" + meaning));
    }
    const std::string text = reading.empty() ? "-" : joined(reading, " ");
    if (without_blanks(text) != without_blanks(apparent_ini_value(value.text)))
        warn_of_reading(value, text);
    places_[value.key] = value.where;
}

std::string IniState::slot_of(char letter) const {
    const auto piece = std::ranges::find(pieces_, lower_case({&letter, 1}), &SlotPiece::letter);
    return piece != pieces_.end() ? piece->slot : "";
}

SourceLocation IniState::place_of(const std::string& key) const {
    if (const Setting* value = find(key)) return value->where.line != 0 ? value->where : heading_;
    const auto piece = std::ranges::find(pieces_, key, &SlotPiece::slot);
    if (piece != pieces_.end()) return piece->where;
    return places_.contains(key) ? places_.at(key) : heading_;
}

std::string IniState::letter_of(const std::string& slot) const {
    const auto piece = std::ranges::find(pieces_, slot, &SlotPiece::slot);
    return piece != pieces_.end() ? piece->letter : "";
}

std::string IniState::text(const std::string& key) const {
    const Setting* value = find(key);
    return value != nullptr ? value->text : "";
}

bool IniState::is_set(const std::string& key) const {
    return find(key) != nullptr && text(key) != "-" && text(key) != "none";
}

int IniState::file_number(const std::string& key) const {
    const std::string& file = values_.at(key).text;
    return parse_int(file).value_or(file[0] - 'a' + 1);
}

std::string IniState::word(const std::string& key, const IniWords& meanings) const {
    std::vector<std::string> choices{"none"};
    for (const auto& meaning : meanings) choices.push_back(meaning.first);
    const std::size_t index = values_.choice(key, choices);
    return index == 0 ? "" : meanings[index - 1].second;
}

SquareSet IniState::region(const std::string& key, const SquareSet& otherwise) const {
    if (find(key) == nullptr) return otherwise;
    // `scan_ini_value` has left only words such as d4, *1 and a*.
    const std::vector<std::string> areas = words(text(key));
    return squares_where(board_, [&](Square square) {
        const std::string name = board_.name(square);
        const std::array ways_to_say{name, "*" + name.substr(1), name.substr(0, 1) + "*"};
        return std::ranges::find_first_of(areas, ways_to_say) != areas.end();
    });
}

ByColour<SquareSet> IniState::regions(const std::string& key, const SquareSet& otherwise) const {
    return {region(key + colour_name(white), otherwise),
            region(key + colour_name(black), otherwise)};
}

ByColour<SquareSet> IniState::ranks_from(int first) const {
    const auto is_for_white = [&](Square at) { return board_.rank_of(at) >= first; };
    const auto is_for_black = [&](Square at) { return is_for_white(board_.mirrored(at)); };
    return {squares_where(board_, is_for_white), squares_where(board_, is_for_black)};
}

ByColour<std::string> IniState::sided_letters(const std::string& key) const {
    return {letters(key + colour_name(white)), letters(key + colour_name(black))};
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

IniWords IniState::entries(const std::string& key) const {
    IniWords found;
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
