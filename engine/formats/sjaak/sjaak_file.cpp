#include <algorithm>
#include <map>
#include <span>
#include <utility>

#include "engine/core/text.hpp"
#include "engine/formats/common/readers.hpp"
#include "engine/formats/sjaak/game.hpp"

namespace legwork::sjaak {
namespace {

constexpr std::size_t most_zones = 256;
constexpr std::size_t most_pieces = 64;

bool is_among(std::string_view list, std::string_view word) {
    return std::ranges::count(split(list, ','), word) != 0;
}

std::vector<std::string> items_of(std::string_view text) {
    std::vector<std::string> items;
    for (const std::string& item : split(text, ',')) {
        if (!trimmed(item).empty()) items.emplace_back(trimmed(item));
    }
    return items;
}

/// Returns the first text in double quotes for index 0, and the second for 1.
std::string quoted_text(const std::string& value, std::size_t index) {
    const std::vector<std::string> parts = split(value, '"');
    if (parts.size() < 2 * index + 3) throw InputError("expected a text in double quotes");
    return parts[2 * index + 1];
}

/// Reads the lines after `Variant:`. Throws InputError with every faulty line.
class GameParser {
public:
    explicit GameParser(const SourceLocation& where) { game_.where = where; }

    Game parse(std::span<const Line> lines) {
        FaultList faults;
        for (const Line& line : lines) {
            faults.attempt(line.where, [&] { read_line(line); });
            for (const std::string& warning : std::exchange(warnings_, {}))
                game_.warn(line.where, warning);
            if (!has_board_) break;
        }
        if (lines.empty() || (has_board_ && game_.fen.key.empty()))
            faults.add(game_.where, "the variant needs a 'Board' line and a 'FEN' line");
        faults.throw_if_any();
        for (GamePiece& piece : game_.pieces) {
            for (PromotionLine& line : piece.promotions) drop_undefined_choices(line);
        }
        return std::move(game_);
    }

private:
    void read_line(const Line& line) {
        const std::string& key = line.key;
        if ((key == "Board") == has_board_)
            throw InputError("a variant has one 'Board' line, which comes first");
        if (key == "Board") {
            game_.board = parse_board(line.value);
            if (game_.board != Board{game_.board.files, game_.board.ranks})
                throw InputError("expected files x ranks, such as 10x8");
            zones_ = {{"empty", {}}, {"all", SquareSet::all(game_.board)}};
            has_board_ = true;
        } else if (key == "FEN") {
            game_.fen = {key, quoted_text(line.value, 0), line.where};
        } else if (key == "Zone") {
            read_zone(line.value);
        } else if (key == "Exclude") {
            for (const Square square : squares_of(line.value)) game_.board.add_hole(square);
        } else if (key == "WhiteFlag" || key == "BlackFlag") {
            game_.flags[key == "WhiteFlag" ? black : white] |= squares_of(line.value);
        } else if (key == "Rule") {
            for (const std::string& rule : items_of(line.value)) read_rule(rule, line.where);
        } else if (key == "Piece") {
            if (game_.pieces.size() == most_pieces) throw InputError("more than 64 pieces");
            game_.pieces.push_back({line.value, line.where});
        } else if (!is_among("Value,XBoard pieces,WinBoard pieces,XBoard parent,WinBoard parent",
                             key)) {
            read_piece_line(line);
        }
    }

    void drop_undefined_choices(PromotionLine& line) {
        std::string defined;
        for (std::size_t at = 0; at < line.choices.size();) {
            const std::string choice =
                line.choices.substr(at, line.choices.substr(at + 1).starts_with('~') ? 2 : 1);
            at += choice.size();
            if (choice == "+" ||
                std::ranges::count(game_.pieces, lower_case(choice), &GamePiece::symbol) != 0) {
                defined += choice;
            } else {
                game_.warn(line.where,
                           "no piece has the symbol " + in_quotes(choice) +
                               ", so it is left out of the promotion choices, as in SjaakII");
            }
        }
        if (defined.empty() && !line.choices.empty())
            throw InputError(line.where,
                             "no piece has any of the symbols " + in_quotes(line.choices));
        line.choices = defined;
    }

    /// SjaakII numbers the squares rank by rank, and does not check that a name is on the board.
    /// Returns `name` itself unless it is off the board and has a bit in SjaakII's bitboards.
    [[nodiscard]] std::string zone_square(const std::string& name) {
        const Board& board = game_.board;
        const int rank = parse_int(name.substr(1)).value_or(0);
        if (board.parse_square(name) || !is_lower(name[0]) || rank < 1 || rank > max_squares)
            return name;
        const int number = name[0] - 'a' + (rank - 1) * board.files;
        const int bits = board.squares() <= 64 ? 64 : 128;
        if (number >= bits) return name;
        std::string read = number < board.squares()
                               ? board.name(board.at(number % board.files, number / board.files))
                               : "";
        warnings_.push_back(in_quotes(name) + " is off the board; as in SjaakII, it is " +
                            (read.empty() ? "left out" : "read as " + read));
        return read;
    }

    [[nodiscard]] SquareSet squares_of(std::string text) const {
        SquareSet squares;
        std::erase(text, ';');
        for (const std::string& name : items_of(text)) {
            const std::optional<Square> square = game_.board.parse_square(name);
            if (!square) throw InputError(in_quotes(name) + " is not a square of the board");
            squares.insert(*square);
        }
        return squares;
    }

    void read_zone(const std::string& value) {
        const std::size_t equals = value.find('=');
        if (equals == std::string::npos) throw InputError("expected NAME = SQUARES");
        if (zones_.size() == most_zones) throw InputError("more than 256 zones");
        std::vector<std::string> names = items_of(value.substr(equals + 1));
        for (std::string& name : names) name = zone_square(name);
        zones_.emplace_back(trimmed(value.substr(0, equals)), squares_of(joined(names, ",")));
    }

    /// Removes the names of White's zone and Black's from the front of `text`, and returns the
    /// zones.
    Zones take_zones(std::string& text) {
        Zones zones;
        for (SquareSet& zone : zones) {
            const std::size_t end = std::min(text.find(','), text.size());
            const std::string name(trimmed(text.substr(0, end)));
            text = trimmed(text.substr(std::min(end + 1, text.size())));
            const auto found = std::ranges::find_if(
                zones_, [&](const auto& known) { return name.starts_with(known.first); });
            if (found == zones_.end())
                throw InputError("expected White's zone and Black's; " + in_quotes(name) +
                                 " is no zone");
            if (found->first != name) {
                warnings_.push_back("as in SjaakII, " + in_quotes(name) + " means the zone " +
                                    in_quotes(found->first) + ", with whose name it begins");
            }
            zone = found->second;
        }
        return zones;
    }

    void read_rule(const std::string& text, const SourceLocation& where) {
        std::string name(trimmed(text.substr(0, text.find('='))));
        const std::size_t digits = name.find_last_not_of("0123456789") + 1;
        const int number = parse_int(name.substr(digits)).value_or(0);
        name.resize(digits);
        if (name.ends_with(" drops")) name.pop_back();
        // These say who wins, and leave every move legal.
        if (is_among("checkmate,stalemate,repeat,perpetual,loneking,nopieces,movecountdraw,"
                     "chase rule,shak rule",
                     name))
            return;
        if (!is_among("check,captureanyflag,captureallflags,taboo,keep capture,forced capture,"
                      "duplecheck,check any king,allow pickup,allow drop,force drop,gate drop,"
                      "special init,bare rule,en-passant check",
                      name))
            throw InputError("the rule " + in_quotes(text) + " is not supported");
        if (name == "check") game_.checks_to_win = number;
        game_.rules.emplace(name, where);
    }

    void read_piece_line(const Line& line) {
        const std::string& key = line.key;
        if (!is_among("Move,Capture,Special,Initial,Castle,Symbol,Promotion,Optional promotion,"
                      "Prison,Block,Drop zone,Allowed victims,Max,Flags",
                      key))
            throw InputError("the key " + in_quotes(key) + " is not supported");
        if (game_.pieces.empty())
            throw InputError(in_quotes(key) + " needs a 'Piece' line before it");
        GamePiece& piece = game_.pieces.back();
        std::string value = line.value;
        if (key == "Move") piece.moves.add(value, warnings_);
        if (key == "Initial") piece.initial.add(value, warnings_);
        if (key == "Capture")
            (piece.captures ? *piece.captures : piece.captures.emplace()).add(value, warnings_);
        if (key == "Special") {
            piece.special_zones = take_zones(value);
            piece.special.add(value, warnings_);
        }
        if (key == "Promotion" || key == "Optional promotion") {
            const Zones zones = take_zones(value);
            if (key == "Promotion" || !value.empty())
                piece.promotions.push_back({zones, quoted_text(value, 0), line.where});
            if (key == "Promotion") return;
            const Zones earlier = piece.optional_promotion.value_or(Zones{});
            piece.optional_promotion = {earlier[white] | zones[white],
                                        earlier[black] | zones[black]};
        }
        if (key == "Prison") piece.prison = take_zones(value);
        if (key == "Block") piece.block = take_zones(value);
        if (key == "Drop zone") piece.drop_zones = take_zones(value);
        if (key == "Allowed victims") piece.victims = quoted_text(value, 0);
        if (key == "Castle") read_castle(line);
        if (key == "Symbol") piece.symbol = symbol_of(quoted_text(value, 1));
        if (key == "Max") piece.most = limits_of(value);
        if (key == "Flags") read_flags(piece, value);
    }

    static std::string symbol_of(const std::string& both) {
        const std::vector<std::string> sides = items_of(both);
        if (sides.size() != 2 || sides[1] != lower_case(sides[0]) ||
            sides[0] != upper_case(sides[1]))
            throw InputError("expected one FEN letter in both cases, as in \"N,n\"");
        return sides[1];
    }

    static ByColour<int> limits_of(const std::string& value) {
        const std::vector<std::string> numbers = split(value, ',');
        const ByColour<int> most{parse_int(trimmed(numbers.front())).value_or(-1),
                                 parse_int(trimmed(numbers.back())).value_or(-1)};
        if (numbers.size() > 2 || std::min(most[white], most[black]) < 0)
            throw InputError("expected a number, or White's and Black's");
        return most;
    }

    static void read_flags(GamePiece& piece, const std::string& value) {
        for (const std::string& flag : items_of(value)) {
            if (!is_among("royal,set_ep,take_ep,drop_no_check,drop_no_mate,drop_one_file,drop_dead,"
                          "assimilate,no_retaliate,endangered,iron,capture_flag,shak,castle",
                          flag))
                throw InputError("the flag " + in_quotes(flag) + " is not supported");
            piece.flags.insert(flag);
        }
    }

    void read_castle(const Line& line) {
        std::string text = line.value;
        std::ranges::replace_if(
            text, [](char c) { return c == '-' || c == ','; }, ' ');
        const std::vector<std::string> parts = words(text);
        if (parts.size() < 5 || !is_among("white,black", parts[0]) ||
            parts[parts.size() - 2] != "with")
            throw InputError("expected a castling such as: white e1-g1 with h1");
        game_.castles.push_back({parts[0] == "white" ? white : black,
                                 parts[1],
                                 {parts.begin() + 2, parts.end() - 2},
                                 parts.back(),
                                 line.where});
    }

    Game game_;
    bool has_board_ = false;
    std::vector<std::string> warnings_;  // of the line that is being read
    std::vector<std::pair<std::string, SquareSet>> zones_;
};

std::vector<Line> lines_in(std::string_view text, const std::string& file) {
    std::vector<Line> lines;
    int number = 0;
    for (const std::string& whole : split(with_plain_spaces(text), '\n')) {
        ++number;
        const std::string_view line = trimmed(std::string_view(whole).substr(0, whole.find('#')));
        if (line.empty()) continue;
        const std::size_t colon = std::min(line.find(':'), line.size());
        lines.push_back({std::string(trimmed(line.substr(0, colon))),
                         std::string(trimmed(line.substr(std::min(colon + 1, line.size())))),
                         {file, number, 1}});
    }
    return lines;
}

/// Returns the name that SjaakII makes of a title: the words before any punctuation but a hyphen.
std::string short_name(std::string_view title) {
    const auto end = std::ranges::find_if(title, [](char c) {
        return !is_letter(c) && !is_digit(c) && c != ' ' && c != '\t' && c != '-';
    });
    return joined(words(lower_case({title.begin(), end})), "_");
}

Definition read_variant(const Line& heading, std::span<const Line> lines) {
    // A game without a name is refused under the one that was meant, or else a built-in variant
    // would take its place.
    const auto first =
        std::ranges::find_if(heading.value, [](char c) { return is_letter(c) || is_digit(c); });
    std::string name = short_name(heading.value);
    const bool has_name = !name.empty();
    if (name.empty()) name = short_name({first, heading.value.end()});
    if (name.empty()) name = "line-" + std::to_string(heading.where.line);
    return translate_game(name, heading.where, [&] {
        if (!has_name)
            throw InputError(heading.where,
                             "'Variant:' needs a name that begins with a letter or digit");
        if (heading.key != "Variant")
            throw InputError(heading.where, "SjaakII sees no variant here; write 'Variant:'");
        return GameParser(heading.where).parse(lines);
    });
}

}  // namespace
}  // namespace legwork::sjaak

namespace legwork {

bool looks_like_sjaak_file(std::string_view text) {
    // A suite may have the key `Variant` too, but not `Piece` or `Symbol`.
    const std::vector<std::string> lines = split(text, '\n');
    const auto has_line = [&](std::string_view key) {
        return std::ranges::any_of(
            lines, [&](const std::string& line) { return trimmed(line).starts_with(key); });
    };
    return has_line("Variant:") && (has_line("Piece:") || has_line("Symbol:"));
}

std::vector<Definition> read_sjaak_file(std::string_view text, const std::string& file) {
    const std::vector<sjaak::Line> lines = sjaak::lines_in(text, file);
    const auto is_heading = [](const sjaak::Line& line) {
        return lower_case(line.key) == "variant";
    };
    std::vector<Definition> games;
    std::map<std::string, std::size_t> index_of;
    for (auto heading = std::ranges::find_if(lines, is_heading); heading != lines.end();) {
        const auto next = std::find_if(heading + 1, lines.end(), is_heading);
        Definition game = sjaak::read_variant(*heading, {heading + 1, next});
        if (const auto [first, is_new] = index_of.try_emplace(game.name, games.size()); is_new) {
            games.push_back(std::move(game));
        } else {
            games[first->second].warnings.push_back(
                {heading->where, "a second variant of this name is ignored"});
        }
        heading = next;
    }
    return games;
}

}  // namespace legwork
