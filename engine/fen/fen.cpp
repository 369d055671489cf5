#include "legwork/fen.hpp"

#include <algorithm>
#include <deque>

#include "engine/core/text.hpp"
#include "engine/fen/fields.hpp"

namespace legwork {
namespace {

constexpr int most_checks = 255;
constexpr int largest_clock = 1'000'000;

using FenFields = std::deque<std::string>;

std::string take_field(FenFields& fields) {
    std::string field = std::move(fields.front());
    fields.pop_front();
    return field;
}

/// Whether a castling or en passant field comes next. Short FENs leave them out, and go on with a
/// number.
bool next_is_word(const FenFields& fields) {
    return !fields.empty() && !is_digit(fields.front()[0]) && fields.front()[0] != '+';
}

/// Removes and returns a field such as "3+3" or "+2+0".
std::optional<std::string> take_check_field(FenFields& fields) {
    for (std::size_t index = 1; index < fields.size(); ++index) {
        if (fields[index].find('+') == std::string::npos || fields[index][0] == '{') continue;
        std::string field = std::move(fields[index]);
        fields.erase(fields.begin() + static_cast<std::ptrdiff_t>(index));
        return field;
    }
    return std::nullopt;
}

ByColour<int> read_check_pair(const std::string& field) {
    const std::vector<std::string> parts = split(field.substr(field[0] == '+' ? 1 : 0), '+');
    const ByColour<int> pair{parse_int(parts.front()).value_or(-1),
                             parse_int(parts.back()).value_or(-1)};
    if (parts.size() != 2 || std::min(pair[white], pair[black]) < 0 ||
        std::max(pair[white], pair[black]) > most_checks) {
        throw InputError("bad check count " + in_quotes(field) +
                         " in the FEN; expected the checks left, as 3+3, or those given, as +2+0, "
                         "each at most " +
                         std::to_string(most_checks));
    }
    return pair;
}

const Slot& checks_left(const Rules& rules, Colour colour) {
    return *rules.find_slot(lower_case(colour_name(colour)) + "_checks");
}

void read_checks(Position& position, const std::optional<std::string>& field) {
    const Rules& rules = position.rules();
    if (!rules.uses("check_count")) {
        if (field) throw InputError("the FEN counts checks, but " + rules.name + " does not");
        return;
    }
    const std::vector<std::string> start_words = words(rules.start_fen);
    FenFields start(start_words.begin(), start_words.end());
    ByColour<int> left = read_check_pair(take_check_field(start).value_or("1+1"));
    if (field) {
        const ByColour<int> stated = read_check_pair(*field);
        for (const Colour colour : colours) {
            left[colour] = field->starts_with('+') ? left[colour] - stated[colour] : stated[colour];
        }
    }
    for (const Colour colour : colours)
        position.turn().set(checks_left(rules, colour), std::max(left[colour], 0));
}

void read_side_to_move(Position& position, const std::string& field) {
    const std::string side = lower_case(field);
    for (const Colour colour : colours) {
        position.turn().side = colour;
        if (side == (colour == white ? "w" : "b") || side == position.rules().side_aliases[colour])
            return;
    }
    throw InputError("the side to move in the FEN must be w or b, not " + in_quotes(field));
}

void read_clocks(Position& position, FenFields& fields) {
    for (int* clock : {&position.turn().halfmove_clock, &position.turn().move_number}) {
        if (fields.empty()) return;
        const std::string field = take_field(fields);
        const std::optional<int> value = parse_int(field);
        if (!value || *value < 0 || *value > largest_clock) {
            throw InputError("bad move counter " + in_quotes(field) + " in the FEN");
        }
        *clock = *value;
    }
    if (!fields.empty()) {
        throw InputError("unexpected " + in_quotes(fields.front()) + " at the end of the FEN");
    }
}

/// A position, with what the reader may have dropped from its FEN.
struct Reading {
    Position position;
    std::string dropped_rights;
    std::string en_passant;
};

Reading read_unvalidated(const std::shared_ptr<const Rules>& rules, std::string_view fen,
                         bool chess960, std::vector<std::string>& warnings) {
    const std::vector<std::string> all = words(fen);
    FenFields fields(all.begin(), all.end());
    Position position(rules);
    position.set_chess960(chess960 || rules->chess960);
    std::string extra;
    if (fields.size() > 1 && fields.back().starts_with('{')) {
        extra = fields.back();
        fields.pop_back();
    }
    const std::optional<std::string> checks = take_check_field(fields);

    const Placement placement = read_placement(*rules, fields.empty() ? "" : take_field(fields));
    for (const Square square : SquareSet::all(rules->board)) {
        position.put(square, placement.squares[square]);
    }
    for (const Piece piece : placement.hand) position.add_to_hand(piece, 1);
    if (!fields.empty()) read_side_to_move(position, take_field(fields));
    std::string dropped_rights =
        read_rights(position, next_is_word(fields) ? take_field(fields) : "-", warnings);
    infer_unmoved_pieces(position);
    std::string en_passant = "-";
    if (next_is_word(fields)) {
        en_passant = take_field(fields);
    } else if (fields.size() == 3 && parse_int(fields.front())) {
        // Games with a counting rule put its limit where the e.p. square would be.
        fields.pop_front();
    }
    read_en_passant_field(position, en_passant, warnings);
    read_checks(position, checks);
    read_clocks(position, fields);
    if (!extra.empty()) read_extra_field(position, extra);
    // An item of the last field overrules the usual one.
    if (has_item(extra, "castlers")) dropped_rights.clear();
    if (has_item(extra, "ep")) en_passant = "-";
    return {std::move(position), std::move(dropped_rights), std::move(en_passant)};
}

}  // namespace

Position read_fen(const std::shared_ptr<const Rules>& rules, std::string_view fen,
                  const FenOptions& options) {
    if (trimmed(fen) == "startpos") fen = rules->start_fen;
    std::vector<std::string> ignored_warnings;
    Reading read =
        read_unvalidated(rules, from_uai_fen(*rules, fen), options.chess960,
                         options.warnings != nullptr ? *options.warnings : ignored_warnings);
    refuse_chess960_rights(read.position, read.dropped_rights);
    refuse_miswritten_en_passant(read.position, read.en_passant);
    validate_position(read.position, has_item(fen, "kings"));
    return std::move(read.position);
}

Position reread_fen(const std::shared_ptr<const Rules>& rules, std::string_view fen,
                    bool chess960) {
    std::vector<std::string> ignored_warnings;
    return read_unvalidated(rules, fen, chess960, ignored_warnings).position;
}

Position start_position(const std::shared_ptr<const Rules>& rules, const FenOptions& options) {
    return read_fen(rules, rules->start_fen, options);
}

std::string write_plain_fen(const Position& position) {
    const Turn& turn = position.turn();
    std::vector<std::string> fields{write_placement(position), turn.side == white ? "w" : "b",
                                    write_rights(position), write_en_passant_field(position)};
    if (position.rules().uses("check_count")) {
        fields.push_back(std::to_string(turn.get(checks_left(position.rules(), white))) + "+" +
                         std::to_string(turn.get(checks_left(position.rules(), black))));
    }
    fields.push_back(std::to_string(std::min(turn.halfmove_clock, largest_clock)));
    fields.push_back(std::to_string(std::min(turn.move_number, largest_clock)));
    return joined(fields, " ");
}

std::string write_fen(const Position& position) {
    const std::string plain = write_plain_fen(position);
    const std::string extra = write_extra_field(
        position, reread_fen(position.shared_rules(), plain, position.chess960()));
    return extra.empty() ? plain : plain + " " + extra;
}

}  // namespace legwork
