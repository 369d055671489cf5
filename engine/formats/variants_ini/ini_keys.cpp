#include "engine/formats/variants_ini/ini_keys.hpp"

#include <algorithm>
#include <map>

#include "engine/core/text.hpp"

namespace legwork {
namespace {

constexpr int custom_piece_slots = 25;

// In these lists a final '%' stands for both White and Black.

constexpr auto ini_keys_by_kind = std::to_array<std::pair<IniKeyKind, const char*>>({
    // These keys settle who has won, or help a GUI or the search. None of them changes a perft.
    {IniKeyKind::ignored,
     "variantTemplate pieceToCharTable pocketSize pieceValueMg pieceValueEg nnueAlias twoBoards "
     "nMoveRule nMoveRuleTypes nMoveRuleTypes% nFoldRule nFoldValue nFoldValueAbsolute "
     "perpetualCheckIllegal moveRepetitionIllegal chasingRule stalemateValue stalematePieceCount "
     "checkmateValue shogiPawnDropMateIllegal shatarMateRule materialCounting countingRule "
     "connectValue"},
    {IniKeyKind::piece_set,
     "promotionPawnTypes% promotionPieceTypes% enPassantTypes% blastImmuneTypes "
     "mutuallyImmuneTypes petrifyOnCaptureTypes castlingKingPiece% castlingRookPieces% "
     "mustDropType dropNoDoubled extinctionPieceTypes flagPiece% connectPieceTypes"},
    {IniKeyKind::piece_map, "promotionLimit promotedPieceType"},
    {IniKeyKind::flag,
     "sittuyinPromotion piecePromotionOnCapture mandatoryPawnPromotion mandatoryPiecePromotion "
     "pieceDemotion blastOnCapture doubleStep castling checking dropChecks mustDrop pieceDrops "
     "freeDrops firstRankPawnDrops promotionZonePawnDrops sittuyinRookDrop "
     "dropOppositeColoredBishop gating seirawanGating cambodianMoves pass% passOnStalemate% "
     "flyingGeneral bikjangRule extinctionPseudoRoyal dupleCheck connectVertical "
     "connectHorizontal connectDiagonal dropOnTop"},
    {IniKeyKind::number,
     "dropNoDoubledCount extinctionPieceCount extinctionOpponentPieceCount flagPieceCount connectN "
     "connectNxN collinearN"},
    {IniKeyKind::rank,
     "maxRank castlingRank soldierPromotionRank promotionRank doubleStepRank doubleStepRankMin"},
    {IniKeyKind::file,
     "maxFile castlingKingsideFile castlingQueensideFile castlingKingFile castlingRookKingsideFile "
     "castlingRookQueensideFile"},
    {IniKeyKind::region,
     "promotionRegion% doubleStepRegion% tripleStepRegion% enPassantRegion% enclosingDropStart "
     "dropRegion% wallingRegion% diagonalLines flagRegion% connectRegion1% connectRegion2%"},
    {IniKeyKind::word, "enclosingDrop flipEnclosedPieces wallingRule extinctionValue"},
    {IniKeyKind::rights, "castlingWins"},
    {IniKeyKind::text, "startFen"},
});

/// Fairy-Stockfish reads these first, wherever they stand, so that any newer key overrides them.
constexpr const char* older_ini_keys =
    "promotionRank doubleStepRank doubleStepRankMin whiteFlag blackFlag castlingRookPiece "
    "whiteDropRegion blackDropRegion dropOnTop";

const std::map<std::string, std::string> ini_shorthands{
    {"pawnTypes", "promotionPawnTypes% enPassantTypes%"},
    {"promotionPawnTypes", "promotionPawnTypes%"},
    {"promotionPieceTypes", "promotionPieceTypes%"},
    {"enPassantTypes", "enPassantTypes%"},
    {"enPassantRegion", "enPassantRegion%"},
    {"castlingKingPiece", "castlingKingPiece%"},
    {"castlingRookPiece", "castlingRookPieces%"},
    {"castlingRookPieces", "castlingRookPieces%"},
    {"wallingRegion", "wallingRegion%"},
    {"pass", "pass%"},
    {"passOnStalemate", "passOnStalemate%"},
    {"flagPiece", "flagPiece%"},
    {"flagRegion", "flagRegion%"},
    {"whiteFlag", "flagRegionWhite"},
    {"blackFlag", "flagRegionBlack"},
    {"whiteDropRegion", "dropRegionWhite"},
    {"blackDropRegion", "dropRegionBlack"},
};

std::vector<std::string> expanded_keys(const std::string& list) {
    std::vector<std::string> keys;
    for (std::string& key : words(list)) {
        if (key.ends_with('%')) {
            key.pop_back();
            keys.push_back(key + "White");
            key += "Black";
        }
        keys.push_back(std::move(key));
    }
    return keys;
}

const std::map<std::string, IniKeyKind>& ini_key_table() {
    static const auto table = [] {
        std::map<std::string, IniKeyKind> kinds;
        for (const auto& [kind, list] : ini_keys_by_kind) {
            for (const std::string& key : expanded_keys(list)) kinds[key] = kind;
        }
        for (const SharedFlag& flag : shared_flags()) kinds[flag.ini_key] = IniKeyKind::flag;
        for (const auto& [key, meaning] : ini_shorthands) kinds[key] = IniKeyKind::shorthand;
        for (const std::string& slot : ini_piece_keys()) {
            kinds[slot] = IniKeyKind::piece;
            for (const Colour colour : colours)
                kinds[mobility_key(colour, slot)] = IniKeyKind::region;
        }
        return kinds;
    }();
    return table;
}

}  // namespace

std::span<const PieceSlot> predefined_slots() {
    static constexpr auto slots = std::to_array<PieceSlot>({
        {"pawn", "Pawn", "fmWfceFifmnD"},
        {"knight", "Knight", "N"},
        {"bishop", "Bishop", "B"},
        {"rook", "Rook", "R", "B"},
        {"queen", "Queen", "Q"},
        {"fers", "Ferz", "F"},
        {"alfil", "Alfil", "A"},
        {"fersAlfil", "Ferz-Alfil", "FA"},
        {"silver", "Silver", "FfW"},
        {"aiwok", "Aiwok", "RNF"},
        {"bers", "Bers", "RF"},
        {"archbishop", "Archbishop", "BN"},
        {"chancellor", "Chancellor", "RN"},
        {"amazon", "Amazon", "QN"},
        {"knibis", "Knibis", "mNcB"},
        {"biskni", "Biskni", "mBcN"},
        {"kniroo", "Kniroo", "mNcR"},
        {"rookni", "Rookni", "mRcN"},
        {"shogiPawn", "Shogi Pawn", "fW"},
        {"lance", "Lance", "fR"},
        {"shogiKnight", "Shogi Knight", "fN"},
        {"gold", "Gold", "WfF"},
        {"dragonHorse", "Dragon Horse", "BW"},
        {"clobber", "Clobber", "cW"},
        {"breakthrough", "Breakthrough", "fmWfF"},
        {"immobile", "Immobile", ""},
        {"cannon", "Cannon", "mRcpR"},
        {"janggiCannon", "Janggi Cannon", "pR", "pB"},
        {"soldier", "Soldier", "fsW", "fF"},
        {"horse", "Horse", "afsW"},
        {"elephant", "Elephant", "nA"},
        {"janggiElephant", "Janggi Elephant", "afsafW"},
        {"banner", "Banner", "RcpRafsW"},
        {"wazir", "Wazir", "W", "F"},
        {"commoner", "Commoner", "K"},
        {"centaur", "Centaur", "KN"},
    });
    return slots;
}

IniKeyKind ini_key_kind(const std::string& key) {
    const auto found = ini_key_table().find(key);
    return found == ini_key_table().end() ? IniKeyKind::unknown : found->second;
}

int ini_key_turn(const std::string& key) {
    static const std::vector<std::string> older = words(older_ini_keys);
    if (key == "maxRank") return 0;  // the older keys count ranks from each side
    if (std::ranges::find(older, key) != older.end()) return 1;
    if (key == "pawnTypes") return 2;
    if (key == "wallingRegion") return 5;  // the only key for both sides that beats those for one
    return ini_key_kind(key) == IniKeyKind::shorthand ? 3 : 4;
}

std::vector<std::string> ini_shorthand_for(const std::string& key) {
    return expanded_keys(ini_shorthands.at(key));
}

const std::vector<std::string>& ini_piece_keys() {
    static const auto keys = [] {
        std::vector<std::string> all;
        for (const PieceSlot& slot : predefined_slots()) all.emplace_back(slot.key);
        for (int number = 1; number <= custom_piece_slots; ++number) {
            all.push_back("customPiece" + std::to_string(number));
        }
        all.emplace_back("king");
        return all;
    }();
    return keys;
}

std::vector<std::string> known_ini_keys() {
    std::vector<std::string> keys;
    for (const auto& [key, kind] : ini_key_table()) keys.push_back(key);
    return keys;
}

std::string mobility_key(Colour colour, const std::string& slot) {
    return std::string("mobilityRegion") + colour_name(colour) + upper_case(slot.substr(0, 1)) +
           slot.substr(1);
}

const std::vector<SharedFlag>& shared_flags() {
    static const std::vector<SharedFlag> flags{
        {"chess960", "chess960"},
        {"mustCapture", "forced_capture"},
        {"immobilityIllegal", "must_stay_mobile"},
        {"checkCounting", "check_count"},
        {"makpongRule", "royal_stands_in_check"},
        {"adjudicateFullBoard", "full_board_ends"},
        {"castlingDroppedPiece", "after_drop", "castling"},
        {"oppositeCastling", "opposite", "castling"},
        {"capturesToHand", "captures", "drops"},
        {"dropLoop", "keep_promotion", "drops"},
        {"dropPromoted", "either_face", "drops"},
        {"petrifyBlastPieces", "leaves_walls", "explosion"},
        {"wallOrMove", "instead_of_move", "walls"},
        {"extinctionClaim", "last_reply", "extinction"},
        {"flagPieceBlockedWin", "or_filled", "goal"},
        {"flagPieceSafe", "safe", "goal"},
        {"flagMove", "reply", "goal"},
    };
    return flags;
}

}  // namespace legwork
