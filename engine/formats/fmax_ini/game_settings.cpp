#include <algorithm>
#include <map>

#include "engine/core/text.hpp"
#include "engine/formats/fmax_ini/game.hpp"

namespace legwork::fmax {
namespace {

constexpr PieceNumber usual_promotion = 7;
constexpr PieceNumber other_army_promotion = 9;
constexpr int pawn_rank_of_file_promotion = 4;

/// Which piece each FEN letter stands for. A letter that the file repeats is White's first such
/// piece and Black's last, unless the game gives that side another of them.
class Lettering {
public:
    explicit Lettering(Game& game) : game_(game) {
        for (PieceNumber number = 1; game.defines(number); ++number) {
            const auto entry =
                pieces_.try_emplace(game.piece(number).letter, ByColour<int>{number});
            entry.first->second[black] = number;
        }
    }

    /// Returns the letter of a piece that the side can own. If the side has another piece with
    /// that letter, this piece gets a free letter, with a warning.
    char claim(Colour colour, PieceNumber number) {
        std::map<PieceNumber, char>& claimed = claimed_[colour];
        if (claimed.contains(number)) return claimed[number];
        const PieceLine& piece = game_.piece(number);
        const auto holds_letter = [&](const auto& entry) { return entry.second == piece.letter; };
        const auto rival = std::ranges::find_if(claimed, holds_letter);
        if (rival == claimed.end()) {
            pieces_[piece.letter][colour] = number;
            return claimed[number] = piece.letter;
        }
        const PieceLine& other = game_.piece(rival->first);
        const bool ordinary = !piece.royal() && !other.royal() && !is_pawn(rival->first);
        if (ordinary && piece.descriptors == other.descriptors) return piece.letter;

        char free = 'z';
        while (free >= 'a' && pieces_.contains(free)) --free;
        if (free < 'a')
            throw InputError(
                piece.where,
                "too many pieces have the same letter; give them letters of their own");
        pieces_[free] = {number, number};
        game_.warn(piece.where, std::string(colour_name(colour)) +
                                    " has two pieces with the letter '" + piece.letter +
                                    "', so in FEN piece " + std::to_string(number) + " is '" +
                                    free + "'");
        return claimed[number] = free;
    }

    [[nodiscard]] const std::map<char, ByColour<PieceNumber>>& pieces() const { return pieces_; }

private:
    Game& game_;
    std::map<char, ByColour<PieceNumber>> pieces_;
    ByColour<std::map<PieceNumber, char>> claimed_;
};

class SettingsWriter {
public:
    explicit SettingsWriter(Game& game)
        : game_(game), board_(game.board), lettering_(game), builder_(game.board, game.where) {}

    Setting write() {
        // The pieces come last, since their letters depend on which ones the sides own.
        write_start();
        write_promotion();
        Setting& keys = builder_.keys;
        keys["castling"].set("safety", "after");
        if (!game_.gated.empty()) keys["gating"].set("partner_square", "false");
        if (game_.defines(3) && game_.piece(3).value == -2) write_centre_goal();
        for (const auto& [letter, numbers] : lettering_.pieces()) {
            Setting& piece =
                keys["pieces"].set(std::string{letter}, description(letter, numbers[white], white));
            const Setting of_black = description(letter, numbers[black], black);
            if (numbers[black] != numbers[white] ||
                of_black.at("fmax").text != piece.at("fmax").text) {
                piece.set("black", of_black);
            }
        }
        return std::move(keys);
    }

private:
    std::string letter(Colour colour, PieceNumber number) {
        if (number == 0) return "";
        return {lettering_.claim(colour, number)};
    }

    /// Returns the letter of a piece that a rule brings in. Throws InputError if the file lacks it.
    std::string needed_letter(Colour colour, PieceNumber number, const std::string& purpose) {
        if (game_.defines(number) && !is_pawn(number)) return letter(colour, number);
        throw InputError(game_.where, purpose + " needs a piece number " + std::to_string(number) +
                                          " that is not a pawn");
    }

    void write_start() {
        SquareSymbols start(board_.squares());
        std::string hands;
        for (const Colour colour : colours) {
            const std::string pawn = symbol_for(colour, letter(colour, pawn_numbers[colour]));
            for (int file = 0; file < board_.files; ++file) {
                start[board_.at(file, board_.relative_rank(colour, game_.pawn_rank() - 1))] = pawn;
                start[board_.at(file, board_.relative_rank(colour, 0))] =
                    symbol_for(colour, letter(colour, game_.arrays[colour][file]));
            }
            for (const PieceNumber number : game_.gated)
                hands += symbol_for(colour, needed_letter(colour, number, "gating"));
        }
        builder_.set_start(start, hands.empty() ? "" : "[" + hands + "]",
                           upper_case(rights_of(white)) + rights_of(black));
    }

    /// Returns one side's castling rights, and the files of the gates that they do not imply.
    [[nodiscard]] std::string rights_of(Colour colour) const {
        const std::vector<PieceNumber>& array = game_.arrays[colour];
        std::vector<PieceNumber> gates = array;
        std::string rights;
        for (const bool kingside : {true, false}) {
            const int corner = kingside ? board_.files - 1 : 0;
            const auto towards = [&](CastlingStep step) { return (step.files > 0) == kingside; };
            const auto king = std::ranges::find_if(array, [&](PieceNumber number) {
                return number != 0 && std::ranges::any_of(legs_of(game_, number).castling, towards);
            });
            if (king == array.end() || array[corner] == 0) continue;
            rights += kingside ? 'k' : 'q';
            gates[corner] = gates[king - array.begin()] = 0;
        }
        for (int file = 0; file < board_.files && !game_.gated.empty(); ++file) {
            if (gates[file] != 0 && !is_pawn(gates[file])) rights += file_name(file);
        }
        return rights;
    }

    void add_promotion(const ByColour<PieceNumber>& to, const std::string& zone) {
        builder_.add_promotion({for_each_side({letter(white, pawn_numbers[white]),
                                               letter(black, pawn_numbers[black])}),
                                for_each_side({needed_letter(white, to[white], "promotion"),
                                               needed_letter(black, to[black], "promotion")}),
                                Setting::of(zone)},
                               game_.where);
    }

    void write_promotion() {
        const bool other_army = game_.starting_count(white, usual_promotion) > 0 &&
                                game_.starting_count(black, usual_promotion) == 0 &&
                                game_.starting_count(black, other_army_promotion) > 0;
        const bool on_last_rank = game_.promotion_rank() == board_.ranks;
        const std::string zone = std::to_string(game_.promotion_rank());
        if (game_.pawn_rank() != pawn_rank_of_file_promotion) {
            if (other_army && !on_last_rank) {
                game_.warn(game_.where,
                           "Black promotes to piece 7, since Fairy-Max "
                           "takes piece 9 only on the last rank");
            }
            const bool to_nine = other_army && on_last_rank;
            add_promotion({usual_promotion, to_nine ? other_army_promotion : usual_promotion},
                          zone);
            return builder_.unlist_lone_promotion();
        }
        if (other_army) {
            throw InputError(game_.where, "with pawns on rank 4, Black cannot promote to piece 9");
        }
        write_promotion_by_file();
        if (!on_last_rank) add_promotion({usual_promotion, usual_promotion}, zone);
    }

    /// A pawn promotes to the piece of White's array on its file or, if that piece is royal, to
    /// the piece on its left.
    void write_promotion_by_file() {
        for (int file = 0; file < board_.files; ++file) {
            PieceNumber to = game_.arrays[white][file];
            if (to != 0 && game_.piece(to).royal())
                to = file > 0 ? game_.arrays[white][file - 1] : 0;
            if (to == 0) {
                throw InputError(game_.where,
                                 "pawns on rank 4 promote by file, and White's array "
                                 "has no piece for file " +
                                     file_name(file));
            }
            add_promotion({to, to}, board_.name(board_.at(file, board_.ranks - 1)));
        }
    }

    /// Fairy-Max's centre is on the fourth and fifth rank from the top, whatever the board.
    void write_centre_goal() {
        const int right = board_.files / 2;
        const std::string centre =
            board_.name(board_.at(std::max(0, right - 1), std::max(0, board_.ranks - 5))) + ".." +
            board_.name(board_.at(right, board_.ranks - 4));
        ByColour<std::string> royals;
        for (const auto& [letter, numbers] : lettering_.pieces()) {
            for (const Colour colour : colours) {
                if (game_.piece(numbers[colour]).royal()) royals[colour] += {letter, ' '};
            }
        }
        builder_.keys["goal"].set("pieces", for_each_side(royals));
        builder_.keys["goal"].set("zone", for_each_side({centre, centre}));
    }

    [[nodiscard]] Setting description(char letter, PieceNumber number, Colour colour) const {
        const PieceLine& line = game_.piece(number);
        std::vector<std::string> descriptors = line.descriptors;
        for (const std::string& step : line.cramped[colour]) std::erase(descriptors, step);
        Setting piece = Setting::map(line.where);
        piece.set("name", upper_case({&letter, 1}) + " (piece " + std::to_string(number) + ")");
        piece.set("fmax", joined(descriptors, " "));
        piece.set("fmax_pawn", is_pawn(number) ? "true" : "false");
        piece.set("as_written", "true");
        const char* spare_rule = number >= first_duple_number ? "duple" : "last";
        piece.set("royal", !line.royal() ? "none" : line.value == -1 ? "always" : spare_rule);
        return piece;
    }

    Game& game_;
    Board board_;
    Lettering lettering_;
    DefinitionBuilder builder_;
};

}  // namespace

Setting game_settings(Game& game) {
    return SettingsWriter(game).write();
}

}  // namespace legwork::fmax
