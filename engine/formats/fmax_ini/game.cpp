#include "engine/formats/fmax_ini/game.hpp"

#include <algorithm>
#include <optional>

#include "engine/core/text.hpp"
#include "engine/notation/fmax/descriptor.hpp"

namespace legwork::fmax {
namespace {

constexpr int max_ranks = 16;
constexpr int max_pieces = 15;
constexpr int max_slots = 256;  // pieces and descriptors together

constexpr std::string_view blanks = " \t\r\n";
constexpr std::string_view number_characters = "+-0123456789";

bool starts_piece(std::string_view text) {
    return text.size() > 1 && is_letter(text[0]) && text[1] == ':';
}

/// Reads tokens as the program's fscanf does, to which a line break is a blank like any other.
class GameParser {
public:
    GameParser(std::string_view text, SourceLocation start) : rest_(text), at_(std::move(start)) {}

    Game parse() {
        // The piece table and the parent variant concern only the GUI.
        for (int i = 0; i < 2 && (skip_blanks(), take('#')); ++i) {
            skip_blanks();
            advance(rest_.find_first_of(blanks));
        }
        read_board();
        for (const Colour colour : colours) read_array(colour);
        while (read_piece() || read_descriptor()) continue;
        check_end_of_list();
        check_pieces();
        return std::move(game_);
    }

private:
    std::string_view advance(std::size_t length) {
        const std::string_view taken = rest_.substr(0, length);
        rest_.remove_prefix(taken.size());
        for (const char c : taken) {
            at_.line += c == '\n' ? 1 : 0;
            at_.column = c == '\n' ? 1 : at_.column + 1;
        }
        return taken;
    }
    std::string_view take_all(std::string_view characters) {
        return advance(rest_.find_first_not_of(characters));
    }
    void skip_blanks() { take_all(blanks); }
    bool take(char wanted) { return rest_.starts_with(wanted) && !advance(1).empty(); }
    [[nodiscard]] std::string_view next_word() const {
        return rest_.substr(0, rest_.find_first_of(blanks));
    }

    [[noreturn]] void expected(const std::string& what) const {
        throw InputError(at_, "expected " + what + ", not " +
                                  (rest_.empty() ? "the end of the game" : in_quotes(next_word())));
    }

    int number(const std::string& what) {
        skip_blanks();
        take('+');
        const std::size_t length = rest_.find_first_not_of(number_characters);
        const std::optional<int> value = parse_int(rest_.substr(0, length));
        if (!value) expected(what);
        advance(length);
        return *value;
    }

    void read_board() {
        const std::string size = "a board size such as 8x8";
        skip_blanks();
        game_.where = at_;
        game_.board.files = number(size);
        if (!take('x')) expected(size);
        game_.board.ranks = number(size);
        if (take('=')) game_.zone = number("a number after '='");
        const int files = game_.board.files;
        const int ranks = game_.board.ranks;
        if (files < 1 || files > max_files || ranks < 4 || ranks > max_ranks) {
            throw InputError(game_.where,
                             "Fairy-Max's boards have up to 12 files and 4 to 16 ranks");
        }
        if (game_.zone == 0 || game_.zone < -ranks || game_.pawn_rank() > ranks / 2) {
            throw InputError(game_.where, "'=" + std::to_string(game_.zone) +
                                              "' leaves the pawns no rank of their own");
        }
    }

    void read_array(Colour colour) {
        for (int file = 0; file < game_.board.files; ++file) {
            game_.arrays[colour].push_back(number(std::to_string(game_.board.files) +
                                                  " piece numbers for " + colour_name(colour)));
        }
    }

    bool read_piece() {
        skip_blanks();
        if (!starts_piece(rest_)) return false;
        PieceLine piece{.where = at_};
        piece.letter = lower_case(advance(2)).front();
        piece.value = number("the piece's value");
        game_.pieces.push_back(std::move(piece));
        use_slot();
        return true;
    }

    bool read_descriptor() {
        if (!looks_like_descriptor(next_word())) return false;
        if (game_.pieces.empty()) expected("a piece, as LETTER:VALUE");
        std::string descriptor(take_all(number_characters));
        for (const std::string_view characters :
             {std::string_view("0123456789abcdefABCDEFxX"), number_characters}) {
            if (!take(',')) break;
            skip_blanks();
            descriptor += ',';
            descriptor += take_all(characters);
        }
        game_.pieces.back().descriptors.push_back(std::move(descriptor));
        use_slot();
        return true;
    }

    void use_slot() {
        if (++slots_ > max_slots || std::ssize(game_.pieces) > max_pieces) {
            throw InputError(at_, "a game has at most 15 pieces, and 256 pieces and descriptors");
        }
    }

    /// Any other text ends the list. A mistyped descriptor is refused, and a comment is suspect if
    /// moves follow on its line or the next.
    void check_end_of_list() {
        const std::string_view line = rest_.substr(0, rest_.find('\n'));
        const bool comment = line.empty() || is_letter(line[0]) || line.find_first_of("#/;") == 0;
        if (!comment && line.find(',') != std::string_view::npos) {
            expected("a descriptor such as -16,3, or a piece as LETTER:VALUE");
        }
        const std::size_t next_line = rest_.find_first_not_of(blanks, rest_.find('\n'));
        const std::vector<std::string> near = words(rest_.substr(0, rest_.find('\n', next_line)));
        if (std::ranges::none_of(near, looks_like_descriptor)) return;
        game_.warnings.push_back({at_, in_quotes(next_word()) +
                                           " ends the list of pieces, so "
                                           "Fairy-Max and legwork ignore the moves after it"});
    }

    void check_pieces() const {
        if (!game_.defines(pawn_numbers[black])) expected("pieces 1 and 2, the pawns");
        for (const Colour colour : colours) {
            for (const PieceNumber piece : game_.arrays[colour]) {
                if (piece == 0 || game_.defines(piece)) continue;
                throw InputError(at_, std::string(colour_name(colour)) + " starts with piece " +
                                          std::to_string(piece) +
                                          ", but the list ends here, after " +
                                          std::to_string(game_.pieces.size()) + " pieces");
            }
        }
    }

    std::string_view rest_;
    SourceLocation at_;
    Game game_;
    int slots_ = 0;
};

}  // namespace

int Game::starting_count(Colour colour, PieceNumber number) const {
    return static_cast<int>(std::ranges::count(arrays[colour], number));
}

Game parse_game(std::string_view text, const SourceLocation& start) {
    return GameParser(text, start).parse();
}

}  // namespace legwork::fmax
