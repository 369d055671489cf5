#include "engine/formats/diagram/game.hpp"

#include <algorithm>

#include "engine/core/text.hpp"
#include "legwork/piece.hpp"

namespace legwork::diagram {
namespace {

constexpr std::string_view rule_parameters =
    "files ranks firstRank symmetry shuffle castleFlip autoGate maxPromote promoZone promoOffset "
    "promoChoice holdingsType royal extinction baring iron antiTrade protected counterStrike";
constexpr std::string_view idle_parameters =
    "stalemate graphicsDir graphicsType whitePrefix blackPrefix squareSize lightShade darkShade "
    "startShade rimColor coordColor holeColor borders useMarkers shady satellite enableAI newClick "
    "theme background oddShade";
constexpr std::string_view unsourced_parameters =
    "morph captureMatrix spell trackPieces contagious spellZone blastZone";

/// The move that a piece gets from its name if its line gives none.
constexpr std::array<std::pair<std::string_view, std::string_view>, 26> usual_moves{{
    {"pawn", "ifmnDfmWfceF"},
    {"knight", "N"},
    {"bishop", "B"},
    {"rook", "R"},
    {"queen", "Q"},
    {"archbishop cardinal", "BN"},
    {"chancellor marshall", "RN"},
    {"amazon", "QN"},
    {"lion", "KNADcaKcabKmabK"},
    {"mao horse", "mafsW"},
    {"elephant", "mafF"},
    {"cannon pao", "mRcpR"},
    {"advisor ferz", "F"},
    {"lance", "fR"},
    {"copper", "vWfF"},
    {"silver silvergeneral", "FfW"},
    {"gold goldgeneral", "WfF"},
    {"man commoner", "K"},
    {"camel", "C"},
    {"zebra", "Z"},
    {"nightrider", "N0"},
    {"grasshopper", "gQ"},
    {"griffon gryphon", "yafsF"},
    {"wizard", "FC"},
    {"champion", "WAD"},
    {"falcon", "mafmafsKmafsmafKmaflmafrKmafrmaflK"},
}};

bool is_full_width(std::string_view text) {
    return text.starts_with("\xEF\xBC") || text.starts_with("\xEF\xBD");
}

/// Returns whether the text is commented out, or is a web address, whose query may have a `=`.
bool is_remark(std::string_view name) {
    return name.find_first_of("#;/") == 0 || name.starts_with("<!--") ||
           name.find("://") != std::string_view::npos;
}

/// Returns whether the word ends in a square, such as a2, that no letter precedes.
bool ends_in_a_square(std::string_view word) {
    const std::size_t file = word.find_last_not_of("0123456789,");
    return file != std::string_view::npos && is_lower(word[file]) && file + 1 < word.size() &&
           is_digit(word[file + 1]) && (file == 0 || !is_letter(word[file - 1]));
}

/// Checks text that the applet skips. Titles and prose are harmless, but a mistyped parameter or
/// piece line would leave a rule out.
void check_other_text(const std::string& text) {
    if (is_remark(text)) return;
    const std::string name(text.begin(), std::ranges::find_if_not(text, is_letter));
    const std::vector<std::string> parts = words(text);
    if (has_word(rule_parameters, name) && (parts.size() <= 2 || parts.front() != name))
        throw InputError(in_quotes(text) + " lacks a plain '='; write " + name + "=VALUE");
    const bool has_fields = std::ranges::count(text, ':') > 1 ||
                            text.find("\xEF\xBC\x9A") != std::string::npos;  // a full-width colon
    if (has_fields ? std::ranges::any_of(parts, ends_in_a_square)
                   : std::ranges::all_of(parts, ends_in_a_square)) {
        throw InputError(in_quotes(text) +
                         " is no whole piece line; write name:id:move:image:squares on one line, "
                         "with four plain colons");
    }
}

int number_in(const Setting& value, std::string_view name) {
    const std::optional<int> number = parse_int(value.text);
    if (!number || std::abs(*number + 0LL) > max_squares)
        value.refuse(in_quotes(name) + " takes a small number, not " + in_quotes(value.text));
    return *number;
}

class GameReader {
public:
    Game read(std::span<const Item> items) {
        game_.where = items.front().where;
        FaultList faults;
        for (const Item& item : items) {
            faults.attempt(item.where, [&] {
                if (item.is_parameter()) return read_parameter(item);
                if (item.is_piece()) return read_piece(item);
                check_other_text(item.text);
            });
        }
        faults.throw_if_any();
        if (game_.pieces.empty()) throw InputError(game_.where, "the Diagram has no piece line");
        return std::move(game_);
    }

private:
    void read_parameter(const Item& item) {
        const std::size_t sign = item.text.find('=');
        const std::string name(trimmed(item.text.substr(0, sign)));
        const Setting value =
            Setting::of(std::string(trimmed(item.text.substr(sign + 1))), item.where);
        if (has_word(unsourced_parameters, name))
            throw InputError(in_quotes(name) +
                             " changes the rules, and legwork knows no description of its syntax");
        if (name == "tradeThreshold")
            throw InputError(
                "'tradeThreshold' depends on the applet's own estimates of the pieces' worth");
        if (name == "zonal" && number_in(value, name) != 0)
            throw InputError("'zonal' confines pieces by a script, and legwork runs no script");
        if (has_word(idle_parameters, name) || name == "zonal" || is_remark(name)) return;
        if (!has_word(rule_parameters, name)) {
            const std::string hint = did_you_mean(
                name, words(std::string(rule_parameters) + " " + std::string(idle_parameters)));
            throw InputError("the parameter " + in_quotes(name) + " is unknown" +
                             (hint.empty() ? "; remove it if it changes no rule" : hint));
        }
        if (name == "antiTrade" && !game_.pieces.empty()) {
            game_.pieces.back().trade_groups.insert(value.text);
            return;
        }
        if (name == "symmetry" && !has_word("mirror rotate none", value.text))
            throw InputError("'symmetry' is mirror, rotate or none, not " + in_quotes(value.text));
        if (name == "files" || name == "ranks") resize(name, number_in(value, name));
        game_.parameters[name].push_back(value);
    }

    void resize(const std::string& name, int size) {
        int& side = name == "files" ? game_.board.files : game_.board.ranks;
        if (size < 1 || size > max_board_side)
            throw InputError(in_quotes(name) + " must be from 1 to " +
                             std::to_string(max_board_side));
        if (size != side && has_placed_)
            throw InputError(in_quotes(name) +
                             " must come before the piece lines, which it acts on");
        side = size;
    }

    [[nodiscard]] Offset place_named(std::string_view text) const {
        const std::optional<int> number = text.empty() ? std::nullopt : parse_int(text.substr(1));
        if (!number || !is_lower(text[0]) || *number > max_squares)
            throw InputError(in_quotes(text) + " is not a square");
        const Offset place{text[0] - 'a', *number - game_.number("firstRank", 1)};
        if (!game_.board.contains(place.files, place.ranks))
            throw InputError(in_quotes(text) + " is off the " + game_.board.text() + " board");
        return place;
    }

    [[nodiscard]] SquareSet rectangle_named(std::string_view text) const {
        const std::size_t dash = text.find('-');
        const Offset one = place_named(trimmed(text.substr(0, dash)));
        const Offset other =
            dash == std::string_view::npos ? one : place_named(trimmed(text.substr(dash + 1)));
        const auto [low, high] = std::minmax(one.ranks, other.ranks);
        SquareSet squares;
        for (int rank = low; rank <= high; ++rank)
            squares |= SquareSet::between(game_.board.at(one.files, rank),
                                          game_.board.at(other.files, rank));
        return squares;
    }

    [[nodiscard]] ByColour<SquareSet> squares_named(std::string_view list) const {
        ByColour<SquareSet> squares;
        Colour colour = white;
        for (const std::string& part : split(list, ',')) {
            if (trimmed(part).empty()) {
                colour = black;
            } else {
                squares[colour] |= rectangle_named(trimmed(part));
            }
        }
        const Setting* symmetry = game_.find("symmetry");
        if (symmetry != nullptr && symmetry->text == "none") return squares;
        const bool rotates = symmetry != nullptr && symmetry->text == "rotate";
        for (const Square square : squares[white])
            squares[black].insert(rotates ? game_.board.squares() - 1 - square
                                          : game_.board.mirrored(square));
        return squares;
    }

    [[nodiscard]] std::string move_by_name(const std::string& name) const {
        if (name == "king") return game_.board.files > 8 ? "KisO3" : "KisO2";
        for (const auto& [names, move] : usual_moves) {
            if (has_word(names, name)) return std::string(move);
        }
        throw InputError("the line gives no move, and none is known for the name " +
                         in_quotes(name) +
                         "; write its XBetza in the third field, or - if it cannot move");
    }

    static ByColour<int> hand_of(const std::string& text) {
        if (text.empty()) return {};
        const std::vector<std::string> counts = split(text, ',');
        return {number_in(Setting::of(counts.front()), "hand"),
                number_in(Setting::of(counts.back()), "hand")};
    }

    void read_piece(const Item& item) {
        std::vector<std::string> fields;
        for (const std::string& field : split(item.text, ':')) fields.emplace_back(trimmed(field));
        if (fields.size() > 6)
            throw InputError("a piece line is name:id:move:image:squares, and perhaps :hand");
        fields.resize(6);
        if (is_remark(fields[0]))
            throw InputError(
                "the applet has no comments, and would place this piece; remove the line");
        if (fields[0].empty() && fields[3].empty())
            return game_.warn(item.where, "a piece with neither name nor image is left out");
        GamePiece piece{lower_case(fields[0]), fields[1], fields[2], squares_named(fields[4]),
                        hand_of(fields[5]),    {},        item.where};
        const SquareSet squares = piece.squares[white] | piece.squares[black];
        has_placed_ |= !squares.empty();
        if (piece.name == "hole") {
            for (const Square square : squares) game_.board.add_hole(square);
        } else if (piece.squares[white].intersects(piece.squares[black])) {
            throw InputError(
                "both sides have this piece on one square; is 'symmetry=none' missing?");
        }
        for (GamePiece& earlier : game_.pieces) {
            if ((earlier.squares[white] | earlier.squares[black]).intersects(squares))
                game_.warn(item.where, "this line takes a square from the " + earlier.name);
            for (SquareSet& own : earlier.squares) own -= squares;
        }
        if (piece.name == "hole") return;
        if (game_.pieces.size() == max_piece_types)
            throw InputError("a game has at most " + std::to_string(max_piece_types) +
                             " piece types");
        if (piece.id.empty()) piece.id = upper_case(piece.name.substr(0, 1));
        if (is_full_width(piece.id) && !fields[1].empty())
            throw InputError("the id " + in_quotes(piece.id) +
                             " is in full-width letters; retype it");
        if (piece.move.empty()) piece.move = move_by_name(piece.name);
        if (piece.move == "-") piece.move.clear();
        game_.pieces.push_back(std::move(piece));
    }

    Game game_;
    bool has_placed_ = false;
};

}  // namespace

const Setting* Game::find(std::string_view name) const {
    const auto found = parameters.find(name);
    return found == parameters.end() ? nullptr : &found->second.back();
}

int Game::number(std::string_view name, int otherwise) const {
    const Setting* value = find(name);
    return value != nullptr ? number_in(*value, name) : otherwise;
}

std::set<std::size_t> Game::types(std::string_view name) const {
    std::set<std::size_t> places;
    const auto found = parameters.find(name);
    if (found == parameters.end()) return places;
    for (const Setting& value : found->second) {
        std::vector<std::size_t> named;
        for (std::size_t place = 0; place < pieces.size(); ++place) {
            if (value.text == pieces[place].id || value.text == std::to_string(place + 1))
                named.push_back(place);
        }
        if (named.size() != 1) {
            value.refuse(in_quotes(name) + " needs the number or id of one piece, not " +
                         in_quotes(value.text));
        }
        places.insert(named.front());
    }
    return places;
}

std::string piece_line(const Board& board, const GamePiece& piece) {
    std::vector<std::string> squares;
    for (const Square square : piece.squares[white]) squares.push_back(board.name(square));
    // Two commas in a row come before Black's squares.
    if (!piece.squares[black].empty()) squares.resize(std::max<std::size_t>(squares.size(), 1) + 1);
    for (const Square square : piece.squares[black]) squares.push_back(board.name(square));
    std::vector<std::string> fields{piece.name, piece.id, piece.move, "", joined(squares, ",")};
    if (piece.hand != ByColour<int>{})
        fields.push_back(std::to_string(piece.hand[white]) + ',' +
                         std::to_string(piece.hand[black]));
    return joined(fields, ":") + '\n';
}

Game parse_game(std::span<const Item> items) {
    return GameReader().read(items);
}

}  // namespace legwork::diagram
