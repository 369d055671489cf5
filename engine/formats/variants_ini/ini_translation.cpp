#include "engine/formats/variants_ini/ini_translation.hpp"

#include <algorithm>

#include "engine/core/text.hpp"
#include "engine/formats/variants_ini/ini_keys.hpp"
#include "engine/formats/variants_ini/ini_pieces.hpp"

namespace legwork {
namespace {

/// Writes a definition, one topic a method.
class IniTranslator {
public:
    IniTranslator(const IniState& state, const SourceLocation& where)
        : state_(state),
          values_(state, where),
          everywhere_(SquareSet::all(values_.board())),
          definition_(Setting::map(where)) {}

    Setting run(std::vector<Diagnostic>& warnings) {
        const Board& board = values_.board();
        definition_.set("board", std::to_string(board.files) + "x" + std::to_string(board.ranks));
        definition_.set("start", *state_.find("startFen"));
        definition_.set("duplicates", "merge");
        definition_.set("pieces", translate_ini_pieces(values_, warnings));
        for (const Setting& piece : definition_.at("pieces").children) {
            has_royals_ |= piece.find("royal") != nullptr;
        }
        for (const SharedFlag& flag : shared_flags()) {
            if (state_.flag(flag.ini_key)) definition_.set(flag.key, *state_.find(flag.ini_key));
        }
        if (state_.side_aliases().kind == Setting::Kind::map)
            definition_.set("side_aliases", state_.side_aliases());
        refuse_misplayed_rules();
        translate_en_passant();
        translate_castling();
        translate_promotion();
        translate_drops();
        translate_gates();
        translate_effects();
        translate_restrictions();
        translate_endings();
        translate_connection();
        return definition_;
    }

private:
    /// Starts a mechanism's setting, at the line of the key that calls for it.
    Setting& open(const char* key, const char* ini_key) {
        return definition_.set(key, values_.map_for(ini_key));
    }
    void copy_flag(Setting& setting, const char* key, const char* ini_key) const {
        if (state_.flag(ini_key)) setting.set(key, "true");
    }
    void copy_number(Setting& setting, const char* key, const char* ini_key) const {
        const int number = values_.number(ini_key, 0);
        if (number != 0) setting.set(key, std::to_string(number));
    }
    void copy_zone(Setting& setting, const char* key, const char* ini_key) const {
        const ByColour<SquareSet> zone = values_.regions(ini_key, everywhere_);
        if ((zone[white] & zone[black]) != everywhere_) setting.set(key, values_.zone(zone));
    }
    static void put_letters(Setting& setting, const char* key, const std::string& letters) {
        if (!letters.empty()) setting.set(key, letters);
    }

    /// Fairy-Stockfish plays these against its own description of them. Either reading would give
    /// someone a confident wrong count.
    void refuse_misplayed_rules() const {
        const auto refuse = [&](const char* key, const std::string& how) {
            values_.map_for(key).refuse(in_quotes(key) + " is not supported" + how);
        };
        const ByColour<SquareSet> ends = values_.regions("connectRegion1");
        if (!(ends[white] | ends[black]).empty()) {
            refuse("connectRegion1White", ": Fairy-Stockfish misses chains that turn back");
        }
        if (state_.text("enclosingDrop") == "anyside") {
            refuse("enclosingDrop",
                   " as anyside: in Fairy-Stockfish such drops pass through pieces");
        }
        if (state_.text("enclosingDrop") == "reversi" &&
            state_.text("startFen").find('*') != std::string::npos) {
            refuse("enclosingDrop", " with walls: Fairy-Stockfish encloses pieces across them");
        }
        for (const char* key : {"castlingKingPieceWhite", "castlingKingPieceBlack"}) {
            if (state_.flag("castling") && state_.letters(key).empty() &&
                !state_.names_a_lost_piece(key)) {
                throw InputError(state_.place_of(key),
                                 "'castlingKingPiece' names no piece, and Fairy-Stockfish then "
                                 "lets any piece castle; write castling = false");
            }
        }
        const bool leaves_walls =
            !state_.letters("petrifyOnCaptureTypes").empty() || state_.flag("petrifyBlastPieces");
        if (leaves_walls && state_.flag("blastOnCapture") && has_royals_) {
            refuse("petrifyOnCaptureTypes",
                   " with explosions and royal pieces: Fairy-Stockfish judges check without the "
                   "new wall");
        }
    }

    void translate_en_passant() {
        Setting& en_passant = open("en_passant", "doubleStep");
        en_passant.set("promotes", "false");
        const auto is_custom_taker = [&](const Setting& piece) {
            const Setting* betza = piece.find("betza");
            return betza != nullptr && piece.key != state_.letter_of("pawn") &&
                   (betza->text.find('e') != std::string::npos || piece.find("black") != nullptr);
        };
        const std::vector<Setting>& pieces = definition_.at("pieces").children;
        if (std::any_of(pieces.begin(), pieces.end(), is_custom_taker)) {
            en_passant.set("yields_to_quiet_move", "true");
        }
        copy_zone(en_passant, "zone", "enPassantRegion");
    }

    void translate_castling() {
        const ByColour<std::string> kings = values_.sided_letters("castlingKingPiece");
        const int rank = values_.number("castlingRank", 1);
        if (!state_.flag("castling") || (kings[white] + kings[black]).empty() ||
            rank > values_.board().ranks) {
            return;
        }
        Setting& castling = open("castling", "castling");
        castling.set("king", IniValues::by_side(kings));
        castling.set("partners", IniValues::by_side(values_.sided_letters("castlingRookPieces")));
        castling.set("rank", std::to_string(rank));
        for (const auto& [key, ini_key] : {std::pair{"kingside", "castlingKingsideFile"},
                                           {"queenside", "castlingQueensideFile"},
                                           {"king_file", "castlingKingFile"},
                                           {"kingside_partner", "castlingRookKingsideFile"},
                                           {"queenside_partner", "castlingRookQueensideFile"}}) {
            if (state_.find(ini_key) == nullptr) continue;
            castling.set(key,
                         std::string(1, static_cast<char>('a' + values_.file_number(ini_key) - 1)));
        }
        copy_flag(castling, "after_drop", "castlingDroppedPiece");
        copy_flag(castling, "opposite", "oppositeCastling");
        if (const std::string wins = state_.text("castlingWins"); wins != "-")
            put_letters(castling, "wins", wins);
    }

    [[nodiscard]] Setting promotion_rule(Setting pieces, Setting to, bool optional) const {
        Setting rule = values_.map_for("promotionRegionWhite");
        rule.set("pieces", std::move(pieces));
        rule.set("to", std::move(to));
        rule.set("zone", values_.zone(values_.regions("promotionRegion")));
        if (optional) rule.set("optional", "true");
        return rule;
    }

    void translate_promotion() {
        for (const auto& [letter, most] : state_.entries("promotionLimit")) {
            definition_["promotion_limits"].set(letter, most);
        }
        const std::string pawn = state_.letter_of("pawn");
        const ByColour<std::string> choices = values_.sided_letters("promotionPieceTypes");
        ByColour<std::string> pawns = values_.sided_letters("promotionPawnTypes");
        for (std::string& letters : pawns) {
            if (letters.find(pawn) == std::string::npos)
                letters += (letters.empty() ? "" : " ") + pawn;
        }
        const bool pawn_may_stay = !state_.flag("mandatoryPawnPromotion");
        std::vector<Setting> rules;
        if (state_.flag("sittuyinPromotion")) {
            definition_.set("promotion_in_place",
                            promotion_rule(IniValues::by_side({pawn, pawn}),
                                           IniValues::by_side(choices), false));
        } else if (!(pawns[white] + pawns[black]).empty()) {
            rules.push_back(promotion_rule(IniValues::by_side(pawns), IniValues::by_side(choices),
                                           pawn_may_stay));
        }

        std::vector<std::string> two_faced;
        const auto faces = state_.entries("promotedPieceType");
        for (const auto& [letter, promoted] : faces) {
            refuse_second_promotion(promoted, faces);
            if (letter == pawn) {
                rules.push_back(
                    promotion_rule(Setting::of(pawn), Setting::of("promoted"), pawn_may_stay));
                copy_flag(rules.back(), "on_capture", "piecePromotionOnCapture");
            } else {
                two_faced.push_back(letter);
            }
            if (state_.flag("pieceDemotion")) two_faced.push_back("+" + letter);
        }
        if (!two_faced.empty()) {
            rules.push_back(promotion_rule(Setting::of(joined(two_faced, " ")),
                                           Setting::of("other_face"),
                                           !state_.flag("mandatoryPiecePromotion")));
            rules.back().set("when", "touching");
            copy_flag(rules.back(), "on_capture", "piecePromotionOnCapture");
        }
        if (!rules.empty())
            definition_.set("promotion", rules.size() == 1 ? rules[0] : Setting::list(rules));
    }

    void refuse_second_promotion(const std::string& promoted, const IniWords& faces) const {
        for (const auto& face : faces) {
            if (face.first != promoted) continue;
            definition_.refuse("'promotedPieceType' promotes to " + in_quotes(promoted) +
                               ", which promotes again; that is not supported");
        }
    }

    /// There, whatever has promoted like a pawn goes to the hand as the last of promotionPawnTypes.
    void translate_reversion(Setting& drops) const {
        const std::string pawn = state_.letter_of("pawn");
        ByColour<std::string> last;
        bool matters = false;
        for (const Colour colour : colours) {
            const std::vector<std::string> listed =
                words(values_.sided_letters("promotionPawnTypes")[colour]);
            last[colour] = listed.empty() ? pawn : listed.back();
            matters |= listed.size() > 1 || (!pawn.empty() && last[colour] != pawn);
        }
        if (!matters) return;
        for (const Colour colour : colours)
            put_letters(drops["revert_to"], colour == white ? "white" : "black", last[colour]);
    }

    void translate_drops() {
        if (!state_.flag("pieceDrops") && !state_.flag("capturesToHand")) return;
        Setting drops = values_.map_for("pieceDrops");
        copy_flag(drops, "captures", "capturesToHand");
        copy_flag(drops, "keep_promotion", "dropLoop");
        copy_flag(drops, "either_face", "dropPromoted");
        copy_zone(drops, "zone", "dropRegion");
        if (state_.flag("capturesToHand") && !state_.flag("dropLoop")) translate_reversion(drops);
        if (!state_.flag("pieceDrops")) drops.set("zone", "none");
        if (state_.flag("freeDrops")) drops.set("endless", "all");
        if (state_.flag("dropOppositeColoredBishop")) {
            put_letters(drops, "opposite_colours", state_.letter_of("bishop"));
        }
        if (const std::string pawn = state_.letter_of("pawn"); !pawn.empty()) {
            ByColour<SquareSet> zone;
            for (const Colour colour : colours) {
                zone[colour] = values_.ranks(colour, state_.flag("firstRankPawnDrops") ? 0 : 1,
                                             max_board_side);
                if (state_.flag("promotionZonePawnDrops")) continue;
                zone[colour] -= values_.regions("promotionRegion")[colour];
            }
            drops["zones"].set(pawn, values_.zone(zone));
        }
        if (state_.flag("sittuyinRookDrop") && !state_.letter_of("rook").empty()) {
            drops["zones"].set(state_.letter_of("rook"), "1");
        }
        for (const std::string& letter : words(state_.letters("dropNoDoubled"))) {
            drops["per_file"].set(letter, state_.text("dropNoDoubledCount"));
        }
        definition_.set("drops", std::move(drops));
        if (state_.flag("mustDrop"))
            put_letters(definition_, "forced_drop", state_.letters("mustDropType"));
        if (const std::string rule = values_.word("enclosingDrop", placing_words); !rule.empty()) {
            Setting& placing = open("placing", "enclosingDrop");
            placing.set("rule", rule);
            const SquareSet opening = values_.region("enclosingDropStart");
            if (!opening.empty()) placing.set("opening", values_.zone({opening, opening}));
        }
    }

    void translate_gates() {
        if (!state_.flag("gating")) return;
        if (state_.flag("seirawanGating")) open("gating", "seirawanGating");
        if (!state_.flag("cambodianMoves")) return;
        Setting& leaps = open("opening_leaps", "cambodianMoves");
        for (const auto& [slot, betza] : {std::pair{"king", "fsmN"}, {"fers", "fmD"}}) {
            if (!state_.letter_of(slot).empty())
                leaps["pieces"][state_.letter_of(slot)].set("betza", betza);
        }
        put_letters(leaps, "royal_loses_to", state_.letter_of("rook"));
    }

    void translate_effects() {
        if (state_.flag("blastOnCapture")) {
            Setting& explosion = open("explosion", "blastOnCapture");
            put_letters(explosion, "spares", state_.letter_of("pawn"));
            put_letters(explosion, "immune", state_.letters("blastImmuneTypes"));
            copy_flag(explosion, "leaves_walls", "petrifyBlastPieces");
        }
        put_letters(definition_, "petrify", state_.letters("petrifyOnCaptureTypes"));
        put_letters(definition_, "flipping", values_.word("flipEnclosedPieces", flipping_words));
        if (const std::string rule = values_.word("wallingRule", wall_words); !rule.empty()) {
            Setting& walls = open("walls", "wallingRule");
            walls.set("rule", rule);
            copy_zone(walls, "zone", "wallingRegion");
            copy_flag(walls, "instead_of_move", "wallOrMove");
        }
    }

    void translate_restrictions() {
        ByColour<std::string> passing;
        for (const Colour colour : colours) {
            const std::string side = colour_name(colour);
            passing[colour] = state_.flag("pass" + side) ? "always" : "never";
            if (state_.flag("passOnStalemate" + side)) passing[colour] = "when_stuck";
        }
        if (passing[white] != "never" || passing[black] != "never") {
            definition_.set("passing", IniValues::by_side(passing));
        }
        // There, these rules concern the king alone, and do nothing without one.
        if (state_.letter_of("king").empty()) {
            if (state_.flag("checkCounting") && has_royals_) {
                state_.find("checkCounting")
                    ->refuse("'checkCounting' is not supported without a king");
            }
            return;
        }
        if (!state_.flag("dropChecks")) definition_.set("giving_check", "not_by_drop");
        if (!state_.flag("checking")) definition_.set("giving_check", "never");
        if (state_.flag("bikjangRule")) definition_.set("facing", "challenge");
        if (state_.flag("flyingGeneral")) definition_.set("facing", "illegal");
    }

    void translate_endings() {
        const std::string precious = state_.letters("extinctionPieceTypes");
        const bool decides =
            !values_.word("extinctionValue", {{"win", "ends"}, {"loss", "ends"}, {"draw", "ends"}})
                 .empty();
        // A guarded piece is never taken, so only an explosion can make it extinct.
        if (decides && !precious.empty() &&
            (!state_.flag("extinctionPseudoRoyal") || state_.flag("blastOnCapture"))) {
            Setting& extinction = open("extinction", "extinctionValue");
            extinction.set("pieces", precious);
            copy_number(extinction, "at", "extinctionPieceCount");
            copy_number(extinction, "opponent_has", "extinctionOpponentPieceCount");
            copy_flag(extinction, "last_reply", "extinctionClaim");
        }
        const ByColour<SquareSet> flags = values_.regions("flagRegion");
        if ((flags[white] | flags[black]).empty()) return;
        Setting& goal = open("goal", "flagRegionWhite");
        goal.set("pieces", IniValues::by_side(values_.sided_letters("flagPiece")));
        goal.set("zone", values_.zone(flags));
        copy_number(goal, "count", "flagPieceCount");
        copy_flag(goal, "or_filled", "flagPieceBlockedWin");
        copy_flag(goal, "safe", "flagPieceSafe");
        const std::string king = state_.letter_of("king");
        if (values_.sided_letters("flagPiece") != ByColour<std::string>{king, king})
            copy_flag(goal, "or_one_more", "flagPieceSafe");
        copy_flag(goal, "reply", "flagMove");
    }

    void translate_connection() {
        Setting connection = values_.map_for("connectN");
        copy_number(connection, "row", "connectN");
        copy_number(connection, "collinear", "collinearN");
        copy_number(connection, "block", "connectNxN");

        if (connection.children.empty()) return;
        connection.set("pieces", IniValues::by_side({state_.letters("connectPieceTypes"),
                                                     state_.letters("connectPieceTypes")}));
        for (const auto& [key, ini_key] : {std::pair{"horizontal", "connectHorizontal"},
                                           {"vertical", "connectVertical"},
                                           {"diagonal", "connectDiagonal"}}) {
            if (!state_.flag(ini_key)) connection.set(key, "false");
        }
        definition_.set("connection", std::move(connection));
    }

    const IniState& state_;
    IniValues values_;
    SquareSet everywhere_;
    Setting definition_;
    bool has_royals_ = false;
};

}  // namespace

Setting translate_ini(const IniState& state, const SourceLocation& where,
                      std::vector<Diagnostic>& warnings) {
    return IniTranslator(state, where).run(warnings);
}

}  // namespace legwork
