#include "engine/formats/variants_ini/ini_quirks.hpp"

#include <algorithm>

#include "engine/core/text.hpp"
#include "engine/formats/variants_ini/ini_keys.hpp"
#include "engine/formats/variants_ini/ini_values.hpp"

namespace legwork {
namespace {

using SlotPiece = IniState::SlotPiece;

/// Each finding comes from Fairy-Stockfish's generator, and from playing random sections in both.
class QuirkSearch {
public:
    QuirkSearch(const IniState& state, const SourceLocation& where,
                std::vector<Diagnostic>& open_points)
        : state_(state), values_(state, where), where_(where), open_points_(open_points) {}

    void run() {
        check_lost_pieces();
        check_walls_and_gates();
        check_promotion();
        check_royal_pieces();
        check_strays();
        check_castling();
        for (const char right : {'K', 'Q', 'k', 'q'}) check_start_right(right);
        check_compulsion_and_endings();
    }

private:
    void note_if(bool holds, const std::string& key, const std::string& quirk) {
        if (!holds) return;
        const SourceLocation place = state_.place_of(key);
        open_points_.push_back(
            {place.line != 0 ? place : where_,
             "counts may differ from Fairy-Stockfish's: with " + in_quotes(key) + ", it " + quirk});
    }

    [[nodiscard]] bool on(const std::string& key) const { return state_.flag(key); }
    [[nodiscard]] bool is_set(const std::string& key) const {
        const std::string text = state_.text(key);
        return !text.empty() && text != "-" && text != "none";
    }
    [[nodiscard]] bool has(const std::string& slot) const {
        return !state_.letter_of(slot).empty();
    }
    /// Of a key for one side, or for both without its side.
    [[nodiscard]] std::vector<std::string> letters(const std::string& key) const {
        return words(state_.letters(key) + " " + state_.letters(key + "White") + " " +
                     state_.letters(key + "Black"));
    }
    [[nodiscard]] bool lists(const std::string& key, const std::string& letter) const {
        return std::ranges::count(letters(key), letter) != 0;
    }
    [[nodiscard]] bool lists_other_than_pawn(const std::string& key) const {
        return std::ranges::any_of(letters(key), [&](const std::string& letter) {
            return letter != state_.letter_of("pawn");
        });
    }
    [[nodiscard]] bool has_faces() const { return !state_.entries("promotedPieceType").empty(); }
    [[nodiscard]] bool has_pseudo_royals() const {
        return on("extinctionPseudoRoyal") && !letters("extinctionPieceTypes").empty();
    }
    [[nodiscard]] bool has_gates() const { return on("gating") && on("seirawanGating"); }
    [[nodiscard]] bool has_any(std::initializer_list<const char*> slots) const {
        return std::ranges::any_of(slots, [&](const char* slot) { return has(slot); });
    }
    [[nodiscard]] bool is_confined(const std::string& slot) const {
        return has(slot) &&
               (is_set(mobility_key("White", slot)) || is_set(mobility_key("Black", slot)));
    }
    template <class Test>
    [[nodiscard]] bool any_piece(const Test& test) const {
        return std::ranges::any_of(state_.pieces(), test);
    }
    [[nodiscard]] bool has_confined_pieces() const {
        return any_piece([&](const SlotPiece& piece) { return is_confined(piece.slot); });
    }
    /// Whether the description of the king, or with "" of any piece, has one of these letters.
    [[nodiscard]] bool moves_with(const std::string& slot, const char* modifiers) const {
        return any_piece([&](const SlotPiece& piece) {
            return (slot.empty() || piece.slot == slot) &&
                   piece.betza.find_first_of(modifiers) != std::string::npos;
        });
    }
    [[nodiscard]] bool promotes_like_a_pawn() const {
        return has("pawn") || !letters("promotionPawnTypes").empty();
    }
    [[nodiscard]] bool turns_from_or_to(const std::string& letter) const {
        return std::ranges::any_of(state_.entries("promotedPieceType"), [&](const auto& face) {
            return face.first == letter || face.second == letter;
        });
    }
    /// How often the letter is on the board or in the hands at the start.
    [[nodiscard]] std::ptrdiff_t at_start(char letter) const {
        const std::string fen = state_.text("startFen");
        return std::ranges::count(fen.substr(0, fen.find(' ')), letter);
    }

    [[nodiscard]] bool passes() const {
        return on("passWhite") || on("passBlack") || on("passOnStalemateWhite") ||
               on("passOnStalemateBlack");
    }
    [[nodiscard]] bool can_have_spares(const std::string& letter) const {
        const auto most = std::max(at_start(letter[0]), at_start(upper_case(letter)[0]));
        return most > values_.number("extinctionPieceCount", 0) + 1 ||
               lists("promotionPieceTypes", letter) || turns_from_or_to(letter) || on("freeDrops");
    }

    [[nodiscard]] bool can_be_in_hand(const std::string& letter) const {
        const std::string placement = words(state_.text("startFen") + " -").front();
        const bool has_hand_as_rank = std::ranges::count(placement, '/') >= values_.board().ranks;
        const std::size_t hand = has_hand_as_rank ? placement.rfind('/') : placement.find('[');
        return on("capturesToHand") || on("freeDrops") || turns_from_or_to(letter) ||
               lower_case(placement).find(letter, hand) != std::string::npos;
    }

    void check_lost_pieces() {
        note_if(!state_.slots_without_their_face().empty(), "promotedPieceType",
                "still promotes to a piece that has lost its letter, and that cannot move");
        note_if(is_set("extinctionValue") && state_.names_a_lost_piece("extinctionPieceTypes"),
                "extinctionPieceTypes", "counts a piece that has lost its letter as extinct");
    }

    void check_walls_and_gates() {
        const bool walls = is_set("wallingRule");
        note_if(walls && on("pieceDrops"), "wallingRule", "places no proper wall after a drop");
        note_if(walls && (has_faces() || on("sittuyinPromotion")), "wallingRule",
                "places no wall after some promotions");
        note_if(state_.text("wallingRule") == "arrow" &&
                    (promotes_like_a_pawn() || has_any({"king", "soldier", "janggiCannon"}) ||
                     has_confined_pieces() || moves_with("", "i") || is_set("diagonalLines")),
                "wallingRule", "shoots by the plain moves of the piece as it was before its move");
        note_if(state_.text("flipEnclosedPieces") == "reversi" &&
                    any_piece([](const SlotPiece& piece) { return piece.slot != "immobile"; }),
                "flipEnclosedPieces",
                "lets a moving piece enclose others from the square that it has left");
        note_if(on("capturesToHand") && !letters("petrifyOnCaptureTypes").empty(),
                "petrifyOnCaptureTypes",
                "gives the piece that turns to stone to the opponent's hand");
        note_if(on("immobilityIllegal") &&
                    (walls || at_start('*') != 0 || !letters("petrifyOnCaptureTypes").empty() ||
                     on("petrifyBlastPieces")),
                "immobilityIllegal",
                "takes a piece that only a wall blocks for one that can never move");
        note_if(state_.text("wallingRule") == "arrow" &&
                    (on("blastOnCapture") || !letters("petrifyOnCaptureTypes").empty()),
                "wallingRule", "lets a piece shoot that its capture has destroyed");
        const bool has_hoppers =
            has_any({"cannon", "janggiCannon", "banner"}) || moves_with("", "pg");
        note_if((walls || has_gates()) && has_hoppers && has("king"),
                walls ? "wallingRule" : "seirawanGating",
                "lets what a move leaves behind become a hopper's screen against the own king");
        const bool is_free =
            state_.text("wallingRule") == "edge" || state_.text("wallingRule") == "static";
        note_if(on("wallOrMove") && (!is_free || has_pseudo_royals()), "wallOrMove",
                "takes a turn with a wall alone for a pass");
        note_if(on("gating") && passes(), "gating", "lets a pass close a gate");
        note_if(has_gates() && (has_faces() || on("sittuyinPromotion")), "seirawanGating",
                "gates no piece behind some promotions");
    }

    void check_promotion() {
        const auto promotes_again = [&](const auto& face) {
            return face.second == state_.letter_of("pawn") ||
                   lists("promotionPawnTypes", face.second);
        };
        note_if(std::ranges::any_of(state_.entries("promotedPieceType"), promotes_again),
                "promotedPieceType",
                "forgets the other face of a piece that goes on to promote like a pawn");
        const auto is_limited_pawn = [&](const auto& face) {
            return face.first == state_.letter_of("pawn") &&
                   std::ranges::any_of(state_.entries("promotionLimit"), [&](const auto& limit) {
                       return limit.first == face.second;
                   });
        };
        note_if(std::ranges::any_of(state_.entries("promotedPieceType"), is_limited_pawn),
                "promotionLimit", "turns a pawn over whatever the limit");
        note_if(on("sittuyinPromotion") && lists_other_than_pawn("promotionPawnTypes"),
                "sittuyinPromotion", "still lets other pieces promote by moving");
        const std::string king = state_.letter_of("king");
        note_if(has("king") && turns_from_or_to(king), "promotedPieceType",
                "does not support a king that comes or goes");
        for (const char* key : {"promotionPawnTypes", "promotionPieceTypes"})
            note_if(has("king") && lists(key, king), key,
                    "does not support a king that comes or goes");
        note_if(on("doubleStep") && has("pawn") &&
                    lists("mutuallyImmuneTypes", state_.letter_of("pawn")),
                "mutuallyImmuneTypes", "still lets a pawn take a pawn en passant");
        note_if(is_confined("pawn") && on("doubleStep"), "doubleStep",
                "stops a pawn at a square on the way that is outside its mobility region");
        note_if(on("immobilityIllegal") &&
                    (has_confined_pieces() || has("clobber") ||
                     (has("soldier") && values_.number("soldierPromotionRank", 1) > 1)),
                "immobilityIllegal", "judges a piece by its quiet moves alone, without its zones");
    }

    void check_royal_pieces() {
        const bool royals = has("king") || has_pseudo_royals();
        note_if(has("king") && on("blastOnCapture"), "blastOnCapture", "does not support a king");
        note_if(royals && on("blastOnCapture") && !letters("blastImmuneTypes").empty(),
                "blastImmuneTypes", "does not support royal pieces");
        const auto is_royal = [&](const std::string& letter) {
            return letter == state_.letter_of("king") ||
                   (has_pseudo_royals() && lists("extinctionPieceTypes", letter));
        };
        note_if(std::ranges::any_of(letters("mutuallyImmuneTypes"), is_royal),
                "mutuallyImmuneTypes", "does not support royal pieces");
        note_if(has("king") && lists("petrifyOnCaptureTypes", state_.letter_of("king")),
                "petrifyOnCaptureTypes", "lets a king turn to stone");
        const std::string king = state_.letter_of("king");
        note_if(has("king") && std::max(at_start(king[0]), at_start(upper_case(king)[0])) > 1,
                "startFen", "guards only one king of a side");
        note_if(moves_with("king", "pgni"), "king",
                "does not support a king that hops, is lame or has first moves");
        note_if(has("king") && on("flyingGeneral") && on("bikjangRule"), "bikjangRule",
                "also obeys 'flyingGeneral'");
        note_if(has("king") && has_confined_pieces() && (!on("checking") || on("checkCounting")),
                on("checking") ? "checkCounting" : "checking",
                "sees checks from beyond a mobility region");
        if (!has_pseudo_royals()) return;
        for (const char* key : {"checkCounting", "makpongRule", "bikjangRule"})
            note_if(on(key), key, "heeds only the king, and no pseudo-royal piece");
        note_if(has("king") && is_set("wallingRule"), "wallingRule",
                "lets a wall shield a pseudo-royal piece, but not the king");
        note_if(has("janggiCannon"), "janggiCannon",
                "judges its attacks on a pseudo-royal piece as before the move");
        note_if(on("pieceDrops") && std::ranges::any_of(letters("extinctionPieceTypes"),
                                                        [&](const std::string& letter) {
                                                            return can_have_spares(letter) &&
                                                                   can_be_in_hand(letter);
                                                        }),
                "extinctionPseudoRoyal", "guards a dropped piece even if it has spares");
        note_if(passes(), "extinctionPseudoRoyal",
                "spells a pass with the first piece, and not the royal one");
    }

    /// Whether the test holds for the letter and square of a piece on the board at the start.
    template <class Test>
    [[nodiscard]] bool any_at_start(const Test& test) const {
        const Board& board = values_.board();
        const std::vector<std::string> rows =
            split(words(state_.text("startFen") + " -").front(), '/');
        for (int rank = 0; rank < board.ranks && std::ssize(rows) >= board.ranks; ++rank) {
            std::string_view row = rows[board.ranks - 1 - rank];
            for (int file = 0; !row.empty() && file < board.files;) {
                if (is_digit(row.front())) {
                    file += std::min(take_ini_number(row).value_or(board.files), board.files);
                    continue;
                }
                if (test(row.front(), board.at(file, rank))) return true;
                file += row.front() == '+' || row.front() == '~' ? 0 : 1;
                row.remove_prefix(1);
            }
        }
        return false;
    }

    /// Only on the diagonal lines does an attack ignore the attacker's mobility region.
    void check_strays() {
        const auto is_stray = [&](char letter, Square square) {
            return any_piece([&](const SlotPiece& piece) {
                if (piece.letter != lower_case({&letter, 1})) return false;
                const SquareSet region =
                    values_.region(mobility_key(is_upper(letter) ? "White" : "Black", piece.slot));
                return !region.empty() && !region.contains(square);
            });
        };
        note_if(is_set("diagonalLines") && any_at_start(is_stray), "startFen",
                "lets a piece outside its mobility region check along diagonalLines");
    }

    void check_castling() {
        const bool castles = on("castling") && !letters("castlingKingPiece").empty();
        note_if(castles && is_set("flipEnclosedPieces"), "flipEnclosedPieces",
                "leaves a piece that changes sides its castling right");
        note_if(on("gating") && !castles && state_.text("castlingRank") != "1", "castlingRank",
                "puts the gates on that rank, even without castling");
        const auto is_custom_king = [](const SlotPiece& piece) {
            return piece.slot == "king" && piece.betza != "K";
        };
        note_if(on("gating") && on("cambodianMoves") && any_piece(is_custom_king), "cambodianMoves",
                "lists a leap twice if the king has that move too");
        note_if(
            on("gating") && on("cambodianMoves") && (is_confined("king") || is_confined("fers")),
            "cambodianMoves", "lets a piece leap out of its mobility region");
        const std::string rights = words(state_.text("startFen") + " - - -").at(2);
        for (const char* key : {"castlingKingsideFile", "castlingQueensideFile"}) {
            const auto stays = [&](char letter, Square square) {
                return std::ranges::any_of(rights, is_upper(letter) ? is_upper : is_lower) &&
                       lists("castlingKingPiece", lower_case({&letter, 1})) &&
                       values_.board().file_of(square) + 1 == values_.file_number(key);
            };
            note_if(castles && !on("chess960") && any_at_start(stays), key,
                    "spells a castling in which the king stays like a pass");
        }
        const auto is_commoner = [&](const std::string& letter) {
            return letter != state_.letter_of("king");
        };
        note_if(on("castling") && has("king") &&
                    std::ranges::any_of(letters("castlingKingPiece"), is_commoner),
                "castlingKingPieceWhite", "castles with the king all the same");
        note_if(is_set("castlingWins") && (!on("castling") || letters("castlingKingPiece").empty()),
                "castlingWins", "ends the game at once if there is no castling");
    }

    /// Fairy-Stockfish seeks the partner that K or Q means along the whole rank, past the king.
    void check_start_right(char right) {
        const std::string rights = words(state_.text("startFen") + " - - -").at(2);
        if (!on("castling") || rights.find(right) == std::string::npos) return;
        const Board& board = values_.board();
        const Colour colour = is_upper(right) ? white : black;
        const int rank = board.relative_rank(colour, values_.number("castlingRank", 1) - 1);
        const auto has_on = [&](const std::string& key, int file) {
            const std::vector<std::string> listed = words(values_.sided_letters(key)[colour]);
            return any_at_start([&](char letter, Square square) {
                return board.file_of(square) == file && board.rank_of(square) == rank &&
                       is_upper(letter) == (colour == white) &&
                       std::ranges::count(listed, lower_case({&letter, 1})) != 0;
            });
        };
        const bool is_kingside = right == 'K' || right == 'k';
        const auto partner_file = [&](bool of_kingside) {
            const char* key =
                of_kingside ? "castlingRookKingsideFile" : "castlingRookQueensideFile";
            int file = of_kingside ? board.files - 1 : 0;
            if (is_set(key)) file = std::min(values_.file_number(key), board.files) - 1;
            while (board.contains(file, 0) && !has_on("castlingRookPieces", file))
                file += of_kingside ? -1 : 1;
            return file;
        };
        const int file = partner_file(is_kingside);
        const int edge = is_kingside ? board.files - 1 : 0;
        const int inward = is_kingside ? -1 : 1;
        const bool is_found = board.contains(file, 0);
        const char other_right = (colour == white ? "KQ" : "kq")[is_kingside ? 1 : 0];
        const bool repeats_other_right =
            rights.find(other_right) != std::string::npos && partner_file(!is_kingside) == file;
        bool is_past_king = is_found && has_on("castlingKingPiece", file);
        for (int outer = edge; is_found && !repeats_other_right && outer != file; outer += inward)
            is_past_king |= has_on("castlingKingPiece", outer);
        const char* landing = is_kingside ? "castlingKingsideFile" : "castlingQueensideFile";
        note_if(is_found && values_.file_number(landing) == board.files - edge, landing,
                "keeps the right " + in_quotes({&right, 1}) +
                    ", though the partner would land off the board");
        const std::string subject = "takes the right " + in_quotes({&right, 1});
        note_if(is_past_king, "startFen", subject + " for a partner on the other wing");
        note_if(!is_found && on("gating"), "startFen",
                subject + " for gates, though no partner is there");
    }

    void check_compulsion_and_endings() {
        const auto leaves_board = [&](const std::string& key) {
            return state_.text(key).find('*') != std::string::npos;
        };
        const std::string never_full =
            "finds empty squares beyond the edge in a region with a whole rank or file";
        note_if(is_set("enclosingDrop") && leaves_board("enclosingDropStart"), "enclosingDropStart",
                never_full);
        note_if(on("flagPieceBlockedWin") && values_.number("flagPieceCount", 1) > 1 &&
                    (leaves_board("flagRegionWhite") || leaves_board("flagRegionBlack")),
                "flagPieceBlockedWin", never_full);
        note_if(on("dropOppositeColoredBishop") && has("bishop") && is_set("enclosingDrop"),
                "dropOppositeColoredBishop",
                "counts only the squares that 'enclosingDrop' allows now");
        note_if(on("mustCapture") && on("mustDrop") && on("pieceDrops"), "mustDrop",
                "may leave no move when a capture is compulsory too");
        note_if(on("flagPieceSafe") && on("blastOnCapture"), "flagPieceSafe",
                "does not see explosions");
    }

    const IniState& state_;
    IniValues values_;
    SourceLocation where_;
    std::vector<Diagnostic>& open_points_;
};

}  // namespace

void find_quirks(const IniState& state, const SourceLocation& where,
                 std::vector<Diagnostic>& open_points) {
    QuirkSearch(state, where, open_points).run();
}

}  // namespace legwork
