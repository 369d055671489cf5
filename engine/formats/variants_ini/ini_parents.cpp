// A built-in variant as the parent of a section: its definition is turned back into the keys of a
// variants.ini.

#include <algorithm>

#include "engine/core/text.hpp"
#include "engine/formats/variants_ini/ini_state.hpp"
#include "engine/formats/variants_ini/parent_keys.hpp"
#include "engine/rules/vocabulary.hpp"

namespace legwork {
namespace {

std::string text_of(const Setting* setting) {
    return setting != nullptr ? setting->text : "";
}

class IniExporter {
public:
    IniExporter(const Setting& definition, const SourceLocation& where)
        : definition_(definition), keys_(Setting::map(where)) {
        if (const Setting* board = definition.find("board")) board_ = parse_board(board->text);
    }

    Setting run() {
        require(board_.files <= largest_ini_board.files && board_.ranks <= largest_ini_board.ranks);
        require(board_ == Board{board_.files, board_.ranks});
        require_known_keys();
        keys_.set("maxFile", std::to_string(board_.files));
        keys_.set("maxRank", std::to_string(board_.ranks));
        keys_.set("startFen", std::string(trimmed(definition_.at("start").text)));
        for (const SharedFlag& flag : shared_flags) {
            const Setting& holder =
                flag.mechanism != nullptr ? section(flag.mechanism) : definition_;
            // Fairy-Stockfish plays such a rule without its keys, as `reach` of `full_board_ends`.
            const Setting* value = holder.find(flag.key);
            const bool has_keys = value != nullptr && value->kind == Setting::Kind::map;
            put_flag(flag.ini_key, has_keys || holder.flag(flag.key));
        }
        put_flag("doubleStep", false);
        for (const Setting* piece : entries_of(definition_, "pieces")) export_piece(*piece);
        export_promotion();
        export_castling();
        export_drops();
        export_effects();
        export_restrictions();
        export_endings();
        return keys_;
    }

private:
    void require(bool expressible) const {
        if (!expressible) keys_.refuse("the parent has rules that a variants.ini cannot express");
    }

    void require_only(const Setting& setting, const std::string& keys) const {
        for (const Setting* map : one_or_many(setting)) {
            for (const Setting& child : map->children) {
                if (child.kind == Setting::Kind::null || has_word(keys, child.key)) continue;
                keys_.refuse("the parent has the key " + in_quotes(child.key) +
                             ", which a variants.ini cannot express");
            }
        }
    }

    /// Refuses any key that the export does not read, which would otherwise be lost in silence.
    void require_known_keys() const {
        std::string top =
            "board start pieces duplicates aliases side_aliases wall_alias promotion_limits "
            "no_drop_mate forced_drop petrify flipping giving_check facing passing gating "
            "opening_leaps";
        for (const SharedFlag& flag : shared_flags) {
            if (flag.mechanism == nullptr) top += std::string(" ") + flag.key;
        }
        for (const auto& [key, inner] : std::initializer_list<std::pair<const char*, const char*>>{
                 {"en_passant", "zone promotes yields_to_quiet_move"},
                 {"promotion", "pieces to zone when optional on_capture"},
                 {"promotion_in_place", "pieces to zone"},
                 {"castling", "king partners kingside queenside after_drop rank king_file"},
                 {"drops",
                  "captures keep_promotion either_face endless opposite_colours zone zones "
                  "per_file"},
                 {"placing", "rule opening"},
                 {"explosion", "spares immune"},
                 {"walls", "rule zone"},
                 {"extinction", "pieces at opponent_has last_reply"},
                 {"goal", "pieces zone reply safe"}}) {
            top += std::string(" ") + key;
            require_only(section(key), inner);
        }
        require_only(definition_, top);
        require(text_of(definition_.find("duplicates")) != "count");
        for (const char* wing : {"kingside", "queenside"}) {
            const Setting* files = section("castling").find(wing);
            require(files == nullptr || words(files->text).size() == 1);
        }
        for (const Setting* piece : entries_of(definition_, "pieces")) {
            require(piece->key.size() - piece->key.find_first_not_of('+') == 1);
            require_only(*piece,
                         "name betza as also first_move first_move_zone confined_to royal "
                         "spare_royals cannot_capture cannot_hop duplicates aliases sfen");
        }
    }

    /// Returns the mechanism's setting, or an empty map.
    [[nodiscard]] const Setting& section(const char* key) const {
        static const Setting none = Setting::map();
        const Setting* setting = definition_.find(key);
        return setting != nullptr ? *setting : none;
    }
    [[nodiscard]] bool has(const char* key) const { return definition_.find(key) != nullptr; }

    void put_flag(const std::string& key, bool on) { keys_.set(key, on ? "true" : "false"); }
    void put_text(const std::string& key, const Setting* value) {
        if (value != nullptr) keys_.set(key, value->text);
    }
    void append(const std::string& key, const std::string& more) {
        keys_.set(key, text_of(keys_.find(key)) + more);
    }
    void put_word(const std::string& key, const Setting* value, const IniWords& meanings) {
        for (const auto& [ini_word, word] : meanings) {
            if (text_of(value) == word) keys_.set(key, ini_word);
        }
    }

    static std::string letters_of(const Setting* pieces) {
        std::string letters;
        for (const std::string& word : pieces != nullptr ? pieces->as_words() : words("")) {
            if (word != "none") letters += word == "all" ? "*" : word;
        }
        return letters.empty() ? "-" : letters;
    }
    void put_sided_letters(const std::string& key, const Setting* pieces) {
        for (const Colour colour : colours) {
            keys_.set(key + colour_name(colour), letters_of(for_side(pieces, colour)));
        }
    }

    /// Whole ranks stay whole, so that they grow with a wider board.
    [[nodiscard]] std::string region_of(const SquareSet& zone) const {
        const std::vector<std::string> parts = rank_and_square_names(board_, zone, "*");
        return parts.empty() ? "-" : joined(parts, " ");
    }
    void put_sided_region(const std::string& key, const Setting* zone,
                          const std::string& slot = "") {
        if (zone == nullptr) return;
        for (const Colour colour : colours) {
            keys_.set(slot.empty() ? key + colour_name(colour) : mobility_key(colour, slot),
                      region_of(read_zone(board_, *zone)[colour]));
        }
    }

    std::string slot_for(const Setting& piece, const std::string& betza) {
        if (text_of(piece.find("royal")) == "always") return "king";
        for (const PieceSlot& slot : predefined_slots) {
            if (slot.xbetza == betza && keys_.find(slot.key) == nullptr) return slot.key;
        }
        std::vector<std::string> ignored;
        (void)xbetza_from_dialect(betza, false, ignored);
        if (!ignored.empty()) {
            keys_.refuse("the parent's piece " + in_quotes(piece.key) + " moves as " +
                         in_quotes(betza) + ", which a variants.ini cannot express");
        }
        return "customPiece" + std::to_string(++custom_pieces_);
    }

    /// Exports a piece's `also`, and returns the moves of the predefined piece that has it. A
    /// variants.ini has two such rules: moves along `diagonalLines`, and the soldier's sideways
    /// step from `soldierPromotionRank` on.
    std::string export_zone_moves(const Setting& piece) {
        const std::string& betza = piece.at("betza").text;
        const Setting& also = piece.at("also");
        const std::string extra = text_of(also.find("betza"));
        const ByColour<SquareSet> from = read_zone(board_, also, "from");
        if (also.find("to") != nullptr) {
            const auto has_them = [&](const PieceSlot& slot) {
                return slot.xbetza == betza && slot.on_diagonal_lines == extra;
            };
            require(std::ranges::any_of(predefined_slots, has_them));
            require(from == read_zone(board_, also, "to") && from[white] == from[black]);
            keys_.set("diagonalLines", region_of(from[white]));
            return betza;
        }
        require(betza == "fW" && extra == "sW" && !from[white].empty());
        const std::string rank = std::to_string(board_.rank_of(from[white].first()) + 1);
        require(from == read_zone(board_, Setting::of(rank + "..-1")));
        keys_.set("soldierPromotionRank", rank);
        return "fsW";
    }

    void export_piece(const Setting& piece) {
        if (piece.key.starts_with('+')) {
            require(piece.find("as") != nullptr);
            return append("promotedPieceType",
                          piece.key.substr(1) + ":" + piece.at("as").text + " ");
        }
        require(piece.find("betza") != nullptr);
        const std::string betza =
            piece.find("also") != nullptr ? export_zone_moves(piece) : piece.at("betza").text;
        const std::string slot = slot_for(piece, betza);
        const bool custom = slot == "king" || slot.starts_with("customPiece");
        keys_.set(slot, piece.key + (custom ? ":" + betza : ""));
        put_sided_region("", piece.find("confined_to"), slot);
        if (const Setting* zone = piece.find("first_move_zone");
            zone != nullptr && zone->text != "none") {
            put_flag("doubleStep", true);
            put_sided_region("doubleStepRegion", zone);
        }
        if (betza.find('e') != std::string::npos) append("enPassantTypes", piece.key);
        if (piece.find("cannot_capture") != nullptr && piece.find("cannot_hop") == nullptr) {
            append("mutuallyImmuneTypes", piece.key);
        }
        if (const std::string royal = text_of(piece.find("royal"));
            royal == "last" || royal == "duple") {
            put_flag("extinctionPseudoRoyal", true);
            put_flag("dupleCheck", royal == "duple");
            keys_.set("extinctionValue", "loss");
            append("extinctionPieceTypes", piece.key);
            put_text("extinctionPieceCount", piece.find("spare_royals"));
        }
    }

    void export_promotion() {
        put_sided_region("enPassantRegion", section("en_passant").find("zone"));
        for (const Setting* limit : entries_of(definition_, "promotion_limits")) {
            append("promotionLimit", limit->key + ":" + limit->text + " ");
        }
        put_flag("sittuyinPromotion", has("promotion_in_place"));
        for (const Setting* rule :
             one_or_many(section(has("promotion") ? "promotion" : "promotion_in_place"))) {
            const std::string to = text_of(rule->find("to"));
            put_sided_region("promotionRegion", rule->find("zone"));
            if (to == "promoted" || to == "other_face") {
                put_flag("mandatoryPiecePromotion", !rule->flag("optional"));
                put_flag("pieceDemotion", to == "other_face");
                put_flag("piecePromotionOnCapture", rule->flag("on_capture"));
            } else if (rule->find("to") != nullptr) {
                put_sided_letters("promotionPawnTypes", rule->find("pieces"));
                put_sided_letters("promotionPieceTypes", rule->find("to"));
                put_flag("mandatoryPawnPromotion", !rule->flag("optional"));
            }
        }
    }

    void export_castling() {
        const Setting& castling = section("castling");
        put_flag("castling", has("castling"));
        if (!has("castling")) return;
        put_sided_letters("castlingKingPiece", castling.find("king"));
        put_sided_letters("castlingRookPieces", castling.find("partners"));
        for (const auto& [ini_key, key] : {std::pair{"castlingKingsideFile", "kingside"},
                                           {"castlingQueensideFile", "queenside"}}) {
            const std::string file = castling.at(key).text;
            const std::optional<int> from_right = parse_int(file);
            keys_.set(ini_key, from_right ? std::to_string(board_.files + *from_right + 1) : file);
        }
        put_text("castlingKingFile", castling.find("king_file"));
        // The rank is the one on which White's king starts.
        const SquareSymbols start = symbols_in_fen(board_, trimmed(definition_.at("start").text));
        const auto king = std::ranges::find(start, upper_case(castling.at("king").text));
        if (king != start.end() && !castling.flag("after_drop"))
            keys_.set("castlingRank", std::to_string((king - start.begin()) / board_.files + 1));
    }

    void export_drops() {
        const Setting& drops = section("drops");
        put_flag("pieceDrops", has("drops"));
        put_flag("freeDrops", drops.find("endless") != nullptr);
        put_flag("dropOppositeColoredBishop", drops.find("opposite_colours") != nullptr);
        put_sided_region("dropRegion", drops.find("zone"));
        for (const Setting* zone : entries_of(drops, "zones")) {
            if (zone->key == text_of(keys_.find("rook"))) put_flag("sittuyinRookDrop", true);
            if (zone->key != text_of(keys_.find("pawn"))) continue;
            put_flag("firstRankPawnDrops", read_zone(board_, *zone)[white].contains(0));
        }
        for (const Setting* cap : entries_of(drops, "per_file")) {
            keys_.set("dropNoDoubled", cap->key);
            keys_.set("dropNoDoubledCount", cap->text);
        }
        put_flag("mustDrop", has("forced_drop"));
        if (has("forced_drop")) keys_.set("mustDropType", letters_of(&section("forced_drop")));
        put_word("enclosingDrop", section("placing").find("rule"), placing_words);
        if (const Setting* opening = section("placing").find("opening"))
            keys_.set("enclosingDropStart", region_of(read_zone(board_, *opening)[white]));
        put_flag("gating", has("gating") || has("opening_leaps"));
        put_flag("seirawanGating", has("gating"));
        put_flag("cambodianMoves", has("opening_leaps"));
    }

    void export_effects() {
        put_flag("blastOnCapture", has("explosion"));
        keys_.set("blastImmuneTypes", letters_of(section("explosion").find("immune")));
        keys_.set("petrifyOnCaptureTypes", letters_of(definition_.find("petrify")));
        put_word("flipEnclosedPieces", definition_.find("flipping"), flipping_words);
        put_word("wallingRule", section("walls").find("rule"), wall_words);
        put_sided_region("wallingRegion", section("walls").find("zone"));
    }

    void export_restrictions() {
        put_flag("checking", section("giving_check").text != "never");
        put_flag("dropChecks", section("giving_check").text != "not_by_drop");
        put_flag("flyingGeneral", section("facing").text == "illegal");
        put_flag("bikjangRule", section("facing").text == "challenge");
        put_flag("pass", section("passing").text == "always");
        put_flag("passOnStalemate", section("passing").text == "when_stuck");
    }

    void export_endings() {
        if (const Setting* extinction = definition_.find("extinction")) {
            keys_.set("extinctionValue", "loss");
            keys_.set("extinctionPieceTypes", letters_of(extinction->find("pieces")));
            put_text("extinctionPieceCount", extinction->find("at"));
            put_text("extinctionOpponentPieceCount", extinction->find("opponent_has"));
        }
        if (const Setting* goal = definition_.find("goal")) {
            put_sided_letters("flagPiece", goal->find("pieces"));
            put_sided_region("flagRegion", goal->find("zone"));
        }
    }

    const Setting& definition_;
    Setting keys_;
    Board board_;
    int custom_pieces_ = 0;
};

const std::vector<IniSection>& parent_sections() {
    static const std::vector<IniSection> sections = read_ini_sections(ini_parent_keys, "");
    return sections;
}

}  // namespace

bool is_built_into_fairy_stockfish(const std::string& name) {
    return has_word(parent_sections().front().keys.at("variants").text, name);
}

IniState state_of_parent(const std::string& name, const Setting& definition,
                         const SourceLocation& where) {
    Setting keys = IniExporter(definition, where).run();
    std::vector<Setting> layers;
    for (const IniSection& section : parent_sections()) {
        if (!has_word(section.keys.at("variants").text, name)) continue;
        Setting& layer = layers.emplace_back(Setting::map(where));
        for (const Setting& value : section.keys.children) {
            if (value.key == "swap") {
                const std::vector<std::string> slots = words(value.text);
                std::swap(keys[slots.at(0)].text, keys[slots.at(1)].text);
            } else if (value.key != "variants") {
                layer.set(value.key, value.text);
            }
        }
    }
    IniState state;
    state.apply(keys);
    for (const Setting& layer : layers) state.apply(layer);
    state.inherit_aliases(definition);
    if (!is_built_into_fairy_stockfish(name)) {
        state.warn(where, "Fairy-Stockfish has no variant " + in_quotes(name) +
                              ", and so cannot play this section");
    }
    return state;
}

}  // namespace legwork
