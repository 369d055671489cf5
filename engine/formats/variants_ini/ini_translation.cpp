#include <algorithm>

#include "engine/core/text.hpp"
#include "engine/formats/variants_ini/ini_state.hpp"

namespace legwork {
namespace {

class IniTranslator {
public:
    explicit IniTranslator(const IniState& state)
        : state_(state), builder_(state.board(), state.place_of("")) {}

    Setting run(std::vector<Diagnostic>& warnings) {
        definition_.set("start", *state_.find("startFen"));
        definition_.set("duplicates", "merge");
        translate_ini_pieces(state_, builder_, warnings);
        for (const Setting& piece : definition_.at("pieces").children) {
            has_royals_ |= piece.find("royal") != nullptr;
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
        copy_shared_flags();
        return definition_;
    }

private:
    /// Starts a mechanism's setting, at the line of the key that calls for it.
    Setting& open(const char* key, const char* ini_key) {
        return definition_.set(key, Setting::map(state_.place_of(ini_key)));
    }
    /// Copies the flags of the mechanisms that are in use.
    void copy_shared_flags() {
        for (const auto& [ini_key, key, mechanism] : shared_flags) {
            if (!state_.flag(ini_key)) continue;
            if (mechanism == nullptr) {
                definition_.set(key, *state_.find(ini_key));
            } else if (definition_.find(mechanism) != nullptr) {
                definition_[mechanism].set(key, "true");
            }
        }
    }
    void copy_number(Setting& setting, const char* key, const char* ini_key) const {
        const int number = state_.number(ini_key, 0);
        if (number != 0) setting.set(key, std::to_string(number));
    }
    void copy_zone(Setting& setting, const char* key, const char* ini_key) const {
        const SquareSet everywhere = SquareSet::all(state_.board());
        const ByColour<SquareSet> zone = state_.regions(ini_key, everywhere);
        if ((zone[white] & zone[black]) != everywhere) setting.set(key, builder_.zone(zone));
    }
    static void put_letters(Setting& setting, const char* key, const std::string& letters) {
        if (!letters.empty()) setting.set(key, letters);
    }

    /// Refuses rules that Fairy-Stockfish nearly always plays against its own description.
    /// Following either the code or the description would give someone a confident wrong count.
    void refuse_misplayed_rules() const {
        const auto refuse = [&](const char* key, const std::string& how) {
            throw InputError(state_.place_of(key), in_quotes(key) + " is not supported" + how);
        };
        const ByColour<SquareSet> ends = state_.regions("connectRegion1");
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
        if (std::ranges::any_of(definition_.at("pieces").children, is_custom_taker)) {
            en_passant.set("yields_to_quiet_move", "true");
        }
        copy_zone(en_passant, "zone", "enPassantRegion");
    }

    void translate_castling() {
        const ByColour<std::string> kings = state_.sided_letters("castlingKingPiece");
        const int rank = state_.number("castlingRank", 1);
        if (!state_.flag("castling") || (kings[white] + kings[black]).empty() ||
            rank > state_.board().ranks) {
            return;
        }
        Setting& castling = open("castling", "castling");
        castling.set("king", by_side(kings));
        castling.set("partners", by_side(state_.sided_letters("castlingRookPieces")));
        castling.set("rank", std::to_string(rank));
        for (const auto& [key, ini_key] : {std::pair{"kingside", "castlingKingsideFile"},
                                           {"queenside", "castlingQueensideFile"},
                                           {"king_file", "castlingKingFile"},
                                           {"kingside_partner", "castlingRookKingsideFile"},
                                           {"queenside_partner", "castlingRookQueensideFile"}}) {
            if (state_.find(ini_key) == nullptr) continue;
            castling.set(key, file_name(state_.file_number(ini_key) - 1));
        }
        if (state_.is_set("castlingWins")) castling.set("wins", state_.text("castlingWins"));
    }

    void translate_promotion() {
        for (const auto& [letter, most] : state_.entries("promotionLimit")) {
            definition_["promotion_limits"].set(letter, most);
        }
        const std::string pawn = state_.letter_of("pawn");
        const ByColour<std::string> choices = state_.sided_letters("promotionPieceTypes");
        ByColour<std::string> pawns = state_.sided_letters("promotionPawnTypes");
        for (std::string& letters : pawns) {
            if (letters.find(pawn) == std::string::npos)
                letters += (letters.empty() ? "" : " ") + pawn;
        }
        const SourceLocation where = state_.place_of("promotionRegionWhite");
        const Setting zone = builder_.zone(state_.regions("promotionRegion"));
        const bool pawn_may_stay = !state_.flag("mandatoryPawnPromotion");
        if (state_.flag("sittuyinPromotion")) {
            const PromotionItem in_place{by_side({pawn, pawn}), by_side(choices), zone};
            definition_.set("promotion_in_place", in_place.setting(where));
        } else if (!(pawns[white] + pawns[black]).empty()) {
            builder_.add_promotion({by_side(pawns), by_side(choices), zone, "", pawn_may_stay},
                                   where);
        }

        const bool on_capture = state_.flag("piecePromotionOnCapture");
        std::vector<std::string> two_faced;
        const auto faces = state_.entries("promotedPieceType");
        for (const auto& [letter, promoted] : faces) {
            if (std::ranges::count(faces, promoted, &IniWords::value_type::first) != 0) {
                definition_.refuse("'promotedPieceType' promotes to " + in_quotes(promoted) +
                                   ", which promotes again; that is not supported");
            }
            if (letter == pawn) {
                builder_.add_promotion({Setting::of(pawn), Setting::of("promoted"), zone, "",
                                        pawn_may_stay, on_capture},
                                       where);
            } else {
                two_faced.push_back(letter);
            }
            if (state_.flag("pieceDemotion")) two_faced.push_back("+" + letter);
        }
        if (!two_faced.empty()) {
            builder_.add_promotion(
                {Setting::of(joined(two_faced, " ")), Setting::of("other_face"), zone, "touching",
                 !state_.flag("mandatoryPiecePromotion"), on_capture},
                where);
        }
        builder_.unlist_lone_promotion();
    }

    /// In Fairy-Stockfish, a captured piece that has promoted like a pawn goes to the hand as the
    /// last of `promotionPawnTypes`.
    void translate_reversion(Setting& drops) const {
        const std::string pawn = state_.letter_of("pawn");
        ByColour<std::string> last;
        bool matters = false;
        for (const Colour colour : colours) {
            const std::vector<std::string> listed =
                words(state_.sided_letters("promotionPawnTypes")[colour]);
            last[colour] = listed.empty() ? pawn : listed.back();
            matters |= listed.size() > 1 || (!pawn.empty() && last[colour] != pawn);
        }
        if (!matters) return;
        for (const Colour colour : colours)
            put_letters(drops["revert_to"], colour == white ? "white" : "black", last[colour]);
    }

    void translate_drops() {
        if (!state_.flag("pieceDrops") && !state_.flag("capturesToHand")) return;
        Setting drops = Setting::map(state_.place_of("pieceDrops"));
        copy_zone(drops, "zone", "dropRegion");
        if (state_.flag("capturesToHand") && !state_.flag("dropLoop")) translate_reversion(drops);
        if (!state_.flag("pieceDrops")) drops.set("zone", "none");
        if (state_.flag("freeDrops")) drops.set("endless", "all");
        if (state_.flag("dropOppositeColoredBishop")) {
            put_letters(drops, "opposite_colours", state_.letter_of("bishop"));
        }
        if (const std::string pawn = state_.letter_of("pawn"); !pawn.empty()) {
            ByColour<SquareSet> zone = state_.ranks_from(state_.flag("firstRankPawnDrops") ? 0 : 1);
            for (const Colour colour : colours) {
                if (!state_.flag("promotionZonePawnDrops"))
                    zone[colour] -= state_.regions("promotionRegion")[colour];
            }
            drops["zones"].set(pawn, builder_.zone(zone));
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
        if (const std::string rule = state_.word("enclosingDrop", placing_words); !rule.empty()) {
            Setting& placing = open("placing", "enclosingDrop");
            placing.set("rule", rule);
            const SquareSet opening = state_.region("enclosingDropStart");
            if (!opening.empty()) placing.set("opening", builder_.zone({opening, opening}));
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
        }
        put_letters(definition_, "petrify", state_.letters("petrifyOnCaptureTypes"));
        put_letters(definition_, "flipping", state_.word("flipEnclosedPieces", flipping_words));
        if (const std::string rule = state_.word("wallingRule", wall_words); !rule.empty()) {
            Setting& walls = open("walls", "wallingRule");
            walls.set("rule", rule);
            copy_zone(walls, "zone", "wallingRegion");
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
            definition_.set("passing", by_side(passing));
        }
        // In Fairy-Stockfish, these rules concern the king alone, and do nothing without one.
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
        // A pseudo-royal piece is never captured, so only an explosion can make it extinct.
        if (state_.is_set("extinctionValue") && !precious.empty() &&
            (!state_.flag("extinctionPseudoRoyal") || state_.flag("blastOnCapture"))) {
            Setting& extinction = open("extinction", "extinctionValue");
            extinction.set("pieces", precious);
            copy_number(extinction, "at", "extinctionPieceCount");
            copy_number(extinction, "opponent_has", "extinctionOpponentPieceCount");
        }
        const ByColour<SquareSet> flags = state_.regions("flagRegion");
        if ((flags[white] | flags[black]).empty()) return;
        Setting& goal = open("goal", "flagRegionWhite");
        goal.set("pieces", by_side(state_.sided_letters("flagPiece")));
        goal.set("zone", builder_.zone(flags));
        copy_number(goal, "count", "flagPieceCount");
        const std::string king = state_.letter_of("king");
        if (state_.flag("flagPieceSafe") &&
            state_.sided_letters("flagPiece") != ByColour<std::string>{king, king})
            goal.set("or_one_more", "true");
    }

    void translate_connection() {
        Setting connection = Setting::map(state_.place_of("connectN"));
        copy_number(connection, "row", "connectN");
        copy_number(connection, "collinear", "collinearN");
        copy_number(connection, "block", "connectNxN");
        if (connection.children.empty()) return;
        connection.set("pieces", by_side({state_.letters("connectPieceTypes"),
                                          state_.letters("connectPieceTypes")}));
        for (const auto& [key, ini_key] : {std::pair{"horizontal", "connectHorizontal"},
                                           {"vertical", "connectVertical"},
                                           {"diagonal", "connectDiagonal"}}) {
            if (!state_.flag(ini_key)) connection.set(key, "false");
        }
        definition_.set("connection", std::move(connection));
    }

    const IniState& state_;
    DefinitionBuilder builder_;
    Setting& definition_ = builder_.keys;
    bool has_royals_ = false;
};

}  // namespace

Setting translate_ini(const IniState& state, std::vector<Diagnostic>& warnings) {
    return IniTranslator(state).run(warnings);
}

}  // namespace legwork
