// Where Fairy-Stockfish c19b5f6 plays a combination of keys against its own description of them.
// legwork follows the description. Each row has a position in which the two programs differ, in
// engine/tests/formats/ini_quirks_test.cpp.

#include <algorithm>

#include "engine/core/text.hpp"
#include "engine/formats/variants_ini/ini_state.hpp"

namespace legwork {
namespace {

class QuirkTable {
public:
    explicit QuirkTable(const IniState& state)
        : state_(state),
          fen_(words(state_.text("startFen") + " - - -")),
          start_(symbols_in_fen(state.board(), fen_.front())) {}

    [[nodiscard]] std::vector<IniQuirk> walls_and_gates() const {
        const std::string rule = state_.text("wallingRule");
        const bool walls = is_set("wallingRule");
        const bool gates = on("gating") && on("seirawanGating");
        const bool special_promotions = !faces_.empty() || on("sittuyinPromotion");
        const bool hoppers = has("cannon janggiCannon banner") || moves_with("", "pg");
        const bool petrifies = !letters("petrifyOnCaptureTypes").empty();
        const bool special_moves = has("pawn king soldier janggiCannon") || has_confined_pieces() ||
                                   !letters("promotionPawnTypes").empty() || moves_with("", "i") ||
                                   is_set("diagonalLines");
        const bool leaps = on("gating") && on("cambodianMoves");
        return {
            {"wallingRule", "places no proper wall after a drop", walls && on("pieceDrops")},
            {"wallingRule", "places no wall after some promotions", walls && special_promotions},
            {"wallingRule", "shoots by the plain moves of the piece as it was before its move",
             rule == "arrow" && special_moves},
            {"wallingRule", "lets a piece shoot that its capture has destroyed",
             rule == "arrow" && (on("blastOnCapture") || petrifies)},
            {"wallingRule",
             "lets a new wall be the screen by which a hopper checks the mover's king",
             walls && hoppers && has("king")},
            {"wallOrMove", "takes a turn with a wall alone for a pass",
             on("wallOrMove") && ((rule != "edge" && rule != "static") || has_pseudo_royals())},
            {"petrifyOnCaptureTypes", "gives the piece that turns to stone to the opponent's hand",
             petrifies && on("capturesToHand")},
            {"immobilityIllegal",
             "takes a piece that only a wall blocks for one that can never move",
             on("immobilityIllegal") &&
                 (walls || at_start("*") != 0 || petrifies || on("petrifyBlastPieces"))},
            {"seirawanGating",
             "lets a gated piece be the screen by which a hopper checks the mover's king",
             gates && hoppers && has("king")},
            {"seirawanGating", "gates no piece behind some promotions",
             gates && special_promotions},
            {"gating", "lets a pass close a gate", on("gating") && passes()},
            {"castlingRank", "puts the gates on that rank, even without castling",
             on("gating") && !castles() && state_.text("castlingRank") != "1"},
            {"cambodianMoves", "lists a leap twice if the king has that move too",
             leaps && any_piece([](const auto& piece) {
                 return piece.slot == "king" && piece.betza != "K";
             })},
            {"cambodianMoves", "lets a piece leap out of its mobility region",
             leaps && (is_confined("king") || is_confined("fers"))},
        };
    }

    [[nodiscard]] std::vector<IniQuirk> pawns_and_promotion() const {
        const std::string pawn = state_.letter_of("pawn");
        const auto becomes_a_pawn = [&](const auto& face) {
            return face.second == pawn || lists("promotionPawnTypes", face.second);
        };
        const auto is_limited_pawn = [&](const auto& face) {
            return face.first == pawn &&
                   std::ranges::count(state_.entries("promotionLimit"), face.second,
                                      &IniWords::value_type::first) != 0;
        };
        const bool has_river = has("soldier") && state_.number("soldierPromotionRank", 1) > 1;
        return {
            {"promotedPieceType",
             "still promotes to a piece that has been removed, and that cannot move",
             state_.promotes_to_a_lost_piece()},
            {"promotedPieceType", "forgets what a piece was once it promotes again like a pawn",
             std::ranges::any_of(faces_, becomes_a_pawn)},
            {"promotionLimit", "ignores the limit when a pawn promotes by 'promotedPieceType'",
             std::ranges::any_of(faces_, is_limited_pawn)},
            {"sittuyinPromotion", "still lets other pieces promote by moving",
             on("sittuyinPromotion") && lists_other_than("promotionPawnTypes", pawn)},
            {"mutuallyImmuneTypes", "still lets a pawn take a pawn en passant",
             on("doubleStep") && lists("mutuallyImmuneTypes", pawn)},
            {"doubleStep", "lets no pawn pass a square outside its mobility region",
             on("doubleStep") && is_confined("pawn")},
            {"immobilityIllegal", "judges a piece by its quiet moves alone, without its zones",
             on("immobilityIllegal") && (has_confined_pieces() || has("clobber") || has_river)},
        };
    }

    [[nodiscard]] std::vector<IniQuirk> royal_pieces() const {
        const std::string king = state_.letter_of("king");
        const bool pseudo = has_pseudo_royals();
        const auto is_royal = [&](const std::string& letter) {
            return letter == king || (pseudo && lists("extinctionPieceTypes", letter));
        };
        const auto is_dropped_as_spare = [&](const std::string& letter) {
            return can_have_spares(letter) && can_be_in_hand(letter);
        };
        const bool confined = has("king") && has_confined_pieces();
        const char* const changing_king = "does not support a king that comes or goes";
        const char* const king_only = "heeds only the king, and no pseudo-royal piece";
        return {
            {"promotedPieceType", changing_king, has("king") && turns_from_or_to(king)},
            {"promotionPawnTypes", changing_king, lists("promotionPawnTypes", king)},
            {"promotionPieceTypes", changing_king, lists("promotionPieceTypes", king)},
            {"blastOnCapture", "does not support a king", has("king") && on("blastOnCapture")},
            {"blastImmuneTypes", "does not support royal pieces",
             (has("king") || pseudo) && on("blastOnCapture") &&
                 !letters("blastImmuneTypes").empty()},
            {"mutuallyImmuneTypes", "does not support royal pieces",
             std::ranges::any_of(letters("mutuallyImmuneTypes"), is_royal)},
            {"petrifyOnCaptureTypes", "lets a king turn to stone",
             lists("petrifyOnCaptureTypes", king)},
            {"startFen", "keeps only one king of a side out of check",
             has("king") && at_start(king) > 1},
            {"king", "does not support a king that hops, is lame or has first moves",
             moves_with("king", "pgni")},
            {"checking", "sees checks from beyond a mobility region", confined && !on("checking")},
            {"checkCounting", "sees checks from beyond a mobility region",
             confined && on("checking") && on("checkCounting")},
            {"startFen", "lets a piece outside its mobility region check along diagonalLines",
             is_set("diagonalLines") && starts_outside_its_region()},
            {"checkCounting", king_only, pseudo && on("checkCounting")},
            {"makpongRule", king_only, pseudo && on("makpongRule")},
            {"bikjangRule", king_only, pseudo && on("bikjangRule")},
            {"wallingRule", "lets a new wall shield a pseudo-royal piece, but not the king",
             pseudo && has("king") && is_set("wallingRule")},
            {"janggiCannon", "judges a cannon's attack on a pseudo-royal piece as before the move",
             pseudo && has("janggiCannon")},
            {"extinctionPseudoRoyal",
             "drops no pseudo-royal piece into an attack, even if it has spares",
             pseudo && on("pieceDrops") &&
                 std::ranges::any_of(letters("extinctionPieceTypes"), is_dropped_as_spare)},
            {"extinctionPseudoRoyal", "spells a pass with the first piece, and not the royal one",
             pseudo && passes()},
        };
    }

    [[nodiscard]] std::vector<IniQuirk> castling() const {
        const auto any_right = [&](const std::string& rights, PartnerFault fault) {
            return std::ranges::any_of(rights, [&](char right) { return has_fault(right, fault); });
        };
        const char* const king_stays = "spells a castling in which the king stays like a pass";
        const char* const off_board = "castles though the partner would land off the board";
        return {
            {"flipEnclosedPieces", "leaves a piece that changes sides its castling right",
             castles() && is_set("flipEnclosedPieces")},
            {"castlingKingsideFile", king_stays, king_starts_on("castlingKingsideFile")},
            {"castlingQueensideFile", king_stays, king_starts_on("castlingQueensideFile")},
            {"castlingKingPieceWhite", "castles with the king all the same",
             on("castling") && has("king") &&
                 lists_other_than("castlingKingPiece", state_.letter_of("king"))},
            {"castlingWins", "ends the game at once if there is no castling",
             is_set("castlingWins") && !castles()},
            {"castlingKingsideFile", off_board, any_right("Kk", PartnerFault::lands_off_board)},
            {"castlingQueensideFile", off_board, any_right("Qq", PartnerFault::lands_off_board)},
            {"startFen", "gives a castling right to a partner on the other wing",
             any_right("KQkq", PartnerFault::past_king)},
            {"startFen", "opens gates for a castling right that has no partner",
             on("gating") && any_right("KQkq", PartnerFault::missing)},
        };
    }

    [[nodiscard]] std::vector<IniQuirk> placing_and_endings() const {
        const auto is_unbounded = [&](const char* key) {
            return state_.text(key).find('*') != std::string::npos;
        };
        const char* const never_full =
            "finds empty squares beyond the edge in a region with a whole rank or file";
        return {
            {"flipEnclosedPieces",
             "lets a moving piece enclose others from the square that it has left",
             state_.text("flipEnclosedPieces") == "reversi" &&
                 any_piece([](const auto& piece) { return piece.slot != "immobile"; })},
            {"enclosingDropStart", never_full,
             is_set("enclosingDrop") && is_unbounded("enclosingDropStart")},
            {"dropOppositeColoredBishop", "counts only the squares that 'enclosingDrop' allows now",
             on("dropOppositeColoredBishop") && has("bishop") && is_set("enclosingDrop")},
            {"flagPieceBlockedWin", never_full,
             on("flagPieceBlockedWin") && state_.number("flagPieceCount", 1) > 1 &&
                 (is_unbounded("flagRegionWhite") || is_unbounded("flagRegionBlack"))},
            {"extinctionPieceTypes", "counts a piece that has been removed as extinct",
             is_set("extinctionValue") && state_.names_a_lost_piece("extinctionPieceTypes")},
        };
    }

private:
    enum class PartnerFault : std::uint8_t { missing, past_king, lands_off_board };

    [[nodiscard]] bool on(const std::string& key) const { return state_.flag(key); }
    [[nodiscard]] bool is_set(const std::string& key) const { return state_.is_set(key); }
    template <class Test>
    [[nodiscard]] bool any_piece(const Test& test) const {
        return std::ranges::any_of(state_.pieces(), test);
    }
    /// Returns whether the game has a piece in any of these slots.
    [[nodiscard]] bool has(std::string_view slots) const {
        return any_piece([&](const auto& piece) { return has_word(slots, piece.slot); });
    }
    /// Returns the letters that the key lists for either side.
    [[nodiscard]] std::vector<std::string> letters(const std::string& key) const {
        return words(state_.letters(key) + " " + state_.letters(key + "White") + " " +
                     state_.letters(key + "Black"));
    }
    [[nodiscard]] bool lists(const std::string& key, const std::string& letter) const {
        return std::ranges::count(letters(key), letter) != 0;
    }
    [[nodiscard]] bool lists_other_than(const std::string& key, const std::string& letter) const {
        return std::ranges::count(letters(key), letter) < std::ssize(letters(key));
    }
    [[nodiscard]] bool has_pseudo_royals() const {
        return on("extinctionPseudoRoyal") && !letters("extinctionPieceTypes").empty();
    }
    [[nodiscard]] bool castles() const {
        return on("castling") && !letters("castlingKingPiece").empty();
    }
    [[nodiscard]] bool passes() const {
        return on("passWhite") || on("passBlack") || on("passOnStalemateWhite") ||
               on("passOnStalemateBlack");
    }
    [[nodiscard]] bool is_confined(const std::string& slot) const {
        return has(slot) &&
               (is_set(mobility_key(white, slot)) || is_set(mobility_key(black, slot)));
    }
    [[nodiscard]] bool has_confined_pieces() const {
        return any_piece([&](const auto& piece) { return is_confined(piece.slot); });
    }
    /// Returns whether the piece in that slot, or with "" any piece, has one of these modifiers.
    [[nodiscard]] bool moves_with(const std::string& slot, const char* modifiers) const {
        return any_piece([&](const auto& piece) {
            return (slot.empty() || piece.slot == slot) &&
                   piece.betza.find_first_of(modifiers) != std::string::npos;
        });
    }
    [[nodiscard]] bool turns_from_or_to(const std::string& letter) const {
        return std::ranges::any_of(faces_, [&](const auto& face) {
            return face.first == letter || face.second == letter;
        });
    }
    /// Returns how many such pieces the side with more of them starts with, hands included.
    [[nodiscard]] std::ptrdiff_t at_start(const std::string& letter) const {
        return std::max(std::ranges::count(fen_.front(), letter[0]),
                        std::ranges::count(fen_.front(), upper_case(letter)[0]));
    }
    [[nodiscard]] bool can_have_spares(const std::string& letter) const {
        return at_start(letter) > state_.number("extinctionPieceCount", 0) + 1 ||
               lists("promotionPieceTypes", letter) || turns_from_or_to(letter) || on("freeDrops");
    }
    [[nodiscard]] bool can_be_in_hand(const std::string& letter) const {
        const std::string& placement = fen_.front();
        const bool has_hand_as_rank = std::ranges::count(placement, '/') >= state_.board().ranks;
        const std::size_t hand = has_hand_as_rank ? placement.rfind('/') : placement.find('[');
        return on("capturesToHand") || on("freeDrops") || turns_from_or_to(letter) ||
               lower_case(placement).find(letter, hand) != std::string::npos;
    }

    /// Returns the squares on which one side starts with any of these letters, promoted or not.
    [[nodiscard]] SquareSet start_squares(Colour colour, const std::string& listed) const {
        return squares_where(state_.board(), [&](Square square) {
            const std::string& symbol = start_[square];
            return !symbol.empty() && has_word(symbol_for(colour, listed), {&symbol.back(), 1});
        });
    }

    [[nodiscard]] bool starts_outside_its_region() const {
        return any_piece([&](const auto& piece) {
            return std::ranges::any_of(colours, [&](Colour colour) {
                const SquareSet region = state_.region(mobility_key(colour, piece.slot));
                return !region.empty() && !(start_squares(colour, piece.letter) - region).empty();
            });
        });
    }

    /// Returns whether a king with a castling right starts on the file that the key names.
    [[nodiscard]] bool king_starts_on(const std::string& file_key) const {
        if (!castles() || on("chess960")) return false;
        for (const Colour colour : colours) {
            if (std::ranges::none_of(fen_.at(2), colour == white ? is_upper : is_lower)) continue;
            for (const Square king :
                 start_squares(colour, joined(letters("castlingKingPiece"), " "))) {
                if (state_.board().file_of(king) + 1 == state_.file_number(file_key)) return true;
            }
        }
        return false;
    }

    /// Returns whether a castling right of the start position, one of KQkq, has that fault.
    /// Fairy-Stockfish seeks the partner from the corner along the whole rank, even past the king.
    [[nodiscard]] bool has_fault(char right, PartnerFault fault) const {
        const std::string& rights = fen_.at(2);
        if (!on("castling") || rights.find(right) == std::string::npos) return false;
        const Board& board = state_.board();
        const Colour colour = is_upper(right) ? white : black;
        const int rank = board.relative_rank(colour, state_.number("castlingRank", 1) - 1);
        const SquareSet kings =
            start_squares(colour, state_.sided_letters("castlingKingPiece")[colour]);
        const SquareSet partners =
            start_squares(colour, state_.sided_letters("castlingRookPieces")[colour]);
        const auto partner_file = [&](bool of_kingside) {
            const char* key =
                of_kingside ? "castlingRookKingsideFile" : "castlingRookQueensideFile";
            int file = of_kingside ? board.files - 1 : 0;
            if (is_set(key)) file = std::min(state_.file_number(key), board.files) - 1;
            while (board.contains(file, rank) && !partners.contains(board.at(file, rank)))
                file += of_kingside ? -1 : 1;
            return file;
        };
        const bool is_kingside = right == 'K' || right == 'k';
        const int file = partner_file(is_kingside);
        if (!board.contains(file, rank)) return fault == PartnerFault::missing;
        const int edge = is_kingside ? board.files - 1 : 0;
        const char* landing = is_kingside ? "castlingKingsideFile" : "castlingQueensideFile";
        if (fault == PartnerFault::lands_off_board)
            return state_.file_number(landing) == board.files - edge;

        // Finding the other right's partner a second time does no harm.
        const char other_right = (colour == white ? "KQ" : "kq")[is_kingside ? 1 : 0];
        const bool repeats =
            rights.find(other_right) != std::string::npos && partner_file(!is_kingside) == file;
        bool is_past_king = kings.contains(board.at(file, rank));
        for (int outer = edge; !repeats && outer != file; outer += is_kingside ? -1 : 1)
            is_past_king |= kings.contains(board.at(outer, rank));
        return fault == PartnerFault::past_king && is_past_king;
    }

    const IniState& state_;
    std::vector<std::string> fen_;  // the fields of the start position
    SquareSymbols start_;
    IniWords faces_ = state_.entries("promotedPieceType");
};

}  // namespace

std::vector<IniQuirk> ini_quirks(const IniState& state) {
    const QuirkTable table(state);
    std::vector<IniQuirk> all;
    for (const auto& part : {table.walls_and_gates(), table.pawns_and_promotion(),
                             table.royal_pieces(), table.castling(), table.placing_and_endings()})
        all.insert(all.end(), part.begin(), part.end());
    return all;
}

}  // namespace legwork
