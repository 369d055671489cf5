#include <algorithm>
#include <map>
#include <optional>

#include "engine/core/text.hpp"
#include "engine/formats/common/readers.hpp"
#include "engine/formats/fmax_ini/game.hpp"
#include "engine/formats/fmax_ini/named_rules.hpp"
#include "engine/notation/fmax/descriptor.hpp"

namespace legwork::fmax {
namespace {

constexpr int max_ranks = 16;
constexpr int max_pieces = 15;
constexpr int max_slots = 256;  // pieces and descriptors together

constexpr std::string_view blanks = " \t\r\n";
constexpr std::string_view number_characters = "+-0123456789";

/// Reads one game as Fairy-Max's fscanf does, which takes a line break for a space. Whatever
/// follows the list of pieces is ignored.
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
            throw InputError(game_.where,
                             "'=" + std::to_string(game_.zone) +
                                 "' gives the pawns no starting rank in their own half");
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
        if (rest_.size() < 2 || !is_letter(rest_[0]) || rest_[1] != ':') return false;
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

    /// Any other text ends the list of pieces. Refuses a mistyped descriptor there, and warns of a
    /// comment that cuts off descriptors on its own line or the next.
    void check_end_of_list() {
        const std::string_view line = rest_.substr(0, rest_.find('\n'));
        const bool comment = line.empty() || is_letter(line[0]) || line.find_first_of("#/;") == 0;
        if (!comment && line.find(',') != std::string_view::npos) {
            expected("a descriptor such as -16,3, or a piece as LETTER:VALUE");
        }
        const std::size_t next_line = rest_.find_first_not_of(blanks, rest_.find('\n'));
        const std::vector<std::string> near = words(rest_.substr(0, rest_.find('\n', next_line)));
        if (std::ranges::none_of(near, looks_like_descriptor)) return;
        game_.warn(at_, in_quotes(next_word()) +
                            " ends the list of pieces, so "
                            "Fairy-Max and legwork ignore the moves after it");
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

constexpr std::string_view version_tag = "version 4.8(w)";
constexpr std::string_view game_label = "\nGame:";

/// Returns the pieces that a game of this name holds for gating.
std::vector<PieceNumber> gated_pieces(const std::string& name) {
    std::vector<PieceNumber> pieces;
    for (const std::string& line : split(named_rules, '\n')) {
        const std::vector<std::string> fields = words(line);
        if (fields.size() < 2 || fields[0] != name || fields[1] != "gating") continue;
        for (std::size_t i = 2; i < fields.size(); ++i) pieces.push_back(std::stoi(fields[i]));
    }
    return pieces;
}

Definition read_game(const std::string& name, std::string_view text, const SourceLocation& start) {
    Game game;
    Definition definition = translate_game(name, start, [&]() -> Game& {
        game = GameParser(text, start).parse();
        check_game(game);
        game.gated = gated_pieces(name);
        if (!game.gated.empty())
            game.warn(game.where,
                      "Fairy-Max turns gating on for a game of this name; so does legwork");
        return game;
    });
    definition.warnings = game.warnings;  // even if the game is refused, since they may say why
    definition.open_points = game.open_points;
    return definition;
}

/// Removes the text up to the next `Game:` line from `rest`, and returns it.
std::string_view take_section(std::string_view& rest) {
    const std::string_view section = rest.substr(0, rest.find(game_label));
    rest.remove_prefix(std::min(rest.size(), section.size() + game_label.size()));
    return section;
}

/// Returns the name that the author meant. A game with a mistyped name is refused under this name,
/// or else a built-in variant of that name would be used in its place.
std::string apparent_name(const std::string& name, int line) {
    std::string plain = with_plain_spaces(name);
    if (plain.starts_with('"')) std::erase(plain, '"');
    const std::vector<std::string> parts = words(plain);
    return parts.empty() ? "line-" + std::to_string(line) : parts.front();
}

bool starts_with_digit(std::string_view text) {
    return !trimmed(text).empty() && is_digit(trimmed(text).front());
}

/// Refuses each game whose `Game:` is indented or in another case, unless its name is taken.
void add_unseen_games(std::string_view text, const std::string& file,
                      std::vector<Definition>& games) {
    const std::string label = lower_case(game_label.substr(1));
    const std::vector<std::string> lines = split(text, '\n');
    for (int line = 1; line < std::ssize(lines); ++line) {
        const std::string_view heading = trimmed(lines[line - 1]);
        if (!lower_case(heading).starts_with(label) || !starts_with_digit(lines[line])) continue;
        const std::string name = apparent_name(std::string(heading.substr(label.size())), line);
        if (std::ranges::count(games, name, &Definition::name) != 0) continue;
        const SourceLocation where{file, line, 1};
        games.push_back(
            {name,
             Setting::map(where),
             {{where, "Fairy-Max sees no game here; write 'Game:' at the start of the line"}}});
    }
}

}  // namespace
}  // namespace legwork::fmax

namespace legwork {

bool looks_like_fmax_file(std::string_view text) {
    const std::string_view version = "version ";
    text = trimmed(text);
    if (text.starts_with(version)) return fmax::starts_with_digit(text.substr(version.size()));
    const std::size_t game = text.starts_with("Game:") ? 0 : text.find(fmax::game_label);
    const std::size_t line_end = game == std::string_view::npos ? game : text.find('\n', game + 1);
    return line_end != std::string_view::npos && fmax::starts_with_digit(text.substr(line_end));
}

std::vector<Definition> read_fmax_file(std::string_view text, const std::string& file) {
    if (!text.starts_with(fmax::version_tag)) {
        throw InputError({file, 1, 1}, "an fmax.ini must open with " +
                                           in_quotes(fmax::version_tag) + ", even for Fairy-Max 5");
    }
    const auto column_after = [](std::size_t length) { return static_cast<int>(length) + 1; };
    const auto lines_in = [](std::string_view section) {
        return static_cast<int>(std::ranges::count(section, '\n')) + 1;
    };
    const std::string_view whole = text;
    std::vector<Definition> games;
    text.remove_prefix(fmax::version_tag.size());
    const std::string_view preamble = fmax::take_section(text);
    if (fmax::starts_with_digit(preamble)) {
        games.push_back(fmax::read_game("unnamed", preamble,
                                        {file, 1, column_after(fmax::version_tag.size())}));
    }
    std::map<std::string, std::size_t> index_of;
    for (int line = 1 + lines_in(preamble); !text.empty();) {
        const std::string_view section = fmax::take_section(text);
        const std::size_t name_end = std::min(
            section.size(), section.find_first_of(" \t\r\n", section.find_first_not_of(" \t")));
        const std::string written(trimmed(section.substr(0, name_end)));
        const std::string name = fmax::apparent_name(written, line);
        if (const auto [first, is_new] = index_of.try_emplace(name, games.size()); is_new) {
            const SourceLocation start{file, line,
                                       column_after(fmax::game_label.size() - 1 + name_end)};
            games.push_back(fmax::read_game(name, section.substr(name_end), start));
            if (name != written) {
                games.back().refusals = {
                    {{file, line, 1},
                     "'Game:' needs a name on its line, without quotes or no-break spaces"}};
            }
        } else {
            games[first->second].warnings.push_back(
                {{file, line, 1}, "a second game of this name is ignored, as in Fairy-Max"});
        }
        line += lines_in(section);
    }
    fmax::add_unseen_games(whole, file, games);
    return games;
}

}  // namespace legwork
