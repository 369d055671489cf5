#include "analysis/diagnosis/printed_state.hpp"

#include <algorithm>
#include <array>

#include "engine/core/text.hpp"
#include "engine/fen/fields.hpp"
#include "engine/rules/vocabulary.hpp"

namespace legwork {
namespace {

constexpr std::size_t field_of_castling = 2;
constexpr std::size_t field_of_en_passant = 3;

/// Returns the FEN without its clocks, and without an en passant square that no legal move uses.
std::string essential_fen(const Generator& generator, Position position) {
    position.turn().halfmove_clock = Turn{}.halfmove_clock;
    position.turn().move_number = Turn{}.move_number;
    if (!can_take_en_passant(generator, position)) position.clear_en_passant();
    return write_plain_fen(position);
}

/// Returns whether any en passant field would do: after a double step that cannot be taken, and
/// where no piece takes en passant.
bool is_en_passant_idle(const Generator& generator, const Position& position) {
    if (position.turn().en_passant_victim != no_square)
        return !can_take_en_passant(generator, position);
    const Rules& rules = position.rules();
    return std::ranges::none_of(every_piece(rules),
                                [&](Piece piece) { return rules.of(piece).takes_en_passant; });
}

std::optional<Position> read_if_right(const Generator& generator,
                                      const std::vector<std::string>& fields,
                                      const Position& right) {
    try {
        std::vector<std::string> dropped;
        Position read =
            read_fen(generator.rules(), joined(fields, " "), {right.chess960(), &dropped});
        if (dropped.empty() && essential_fen(generator, read) == essential_fen(generator, right))
            return read;
    } catch (const InputError&) {
        // Such a FEN is not that of the position.
    }
    return std::nullopt;
}

/// Returns the node after two moves, which add to the halfmove clock where any move does.
std::optional<Node> after_two_quiet_moves(const Generator& generator, Node node) {
    while (node.line.size() < 2) {
        Position position = node.position(generator);
        const MoveList moves = generator.legal_moves(position);
        const auto quiet = std::ranges::find_if(moves, [&](const Move& move) {
            return move.kind == MoveKind::normal && !move.captures() &&
                   !position.rules().of(move.piece).resets_clock;
        });
        if (moves.empty()) return std::nullopt;
        node = node.after(quiet == moves.end() ? moves.front() : *quiet);
    }
    return node;
}

}  // namespace

std::string field_name(FenField field) {
    constexpr std::array names{
        "board",          "marks of promoted pieces", "pieces in hand",      "side to move",
        "castling field", "en passant square",        "variant's own fields"};
    return names.at(static_cast<std::size_t>(field));
}

std::optional<FenField> field_of_difference(const std::string& first, const std::string& second) {
    const auto fields_of = [](const std::string& fen) {
        std::vector<std::string> all = words(fen);
        all.resize(std::max(all.size(), field_of_en_passant + 1));
        const std::size_t hand = std::min(all[0].find('['), all[0].size());
        std::string unmarked = all[0].substr(0, hand);
        std::erase(unmarked, '~');
        std::string held = all[0].substr(hand);
        std::ranges::sort(held);
        std::vector<std::string> rest(all.begin() + field_of_en_passant + 1, all.end());
        std::erase_if(rest, [](const std::string& word) { return parse_int(word).has_value(); });
        return std::array{unmarked, all[0].substr(0, hand), held, all[1], all[2],
                          all[3],   joined(rest, " ")};
    };
    const auto ours = fields_of(first);
    const auto theirs = fields_of(second);
    const auto index = std::ranges::mismatch(ours, theirs).in1 - ours.begin();
    return index == std::ssize(ours) ? std::nullopt : std::optional(static_cast<FenField>(index));
}

std::optional<FenField> field_of_difference(const Position& first, const Position& second) {
    return field_of_difference(write_plain_fen(first), write_plain_fen(second));
}

bool lacks_en_passant_field(const std::string& fen) {
    const std::vector<std::string> fields = words(fen);
    return fields.size() <= field_of_en_passant || parse_int(fields[field_of_en_passant]);
}

bool can_take_en_passant(const Generator& generator, Position position) {
    return position.turn().en_passant_victim != no_square &&
           std::ranges::count(generator.legal_moves(position), MoveKind::en_passant, &Move::kind) !=
               0;
}

std::optional<Position> printed_position(const Generator& generator, const std::string& fen,
                                         const Position& right) {
    std::vector<std::string> fields = words(fen);
    if (!lacks_en_passant_field(fen) && is_en_passant_idle(generator, right))
        fields[field_of_en_passant] = "-";
    std::optional<Position> read = read_if_right(generator, fields, right);
    if (read || fields.size() <= field_of_castling) return read;
    // A file letter may be a castling right, or a gate that can no longer be used.
    fields[field_of_castling] = without_idle_gates(right, fields[field_of_castling]);
    return read_if_right(generator, fields, right);
}

FenField wrong_field(const Generator& generator, const std::string& fen, const Position& right) {
    const std::string right_fen = write_plain_fen(right);
    const std::vector<std::string> printed = words(fen);
    std::vector<std::string> mended = words(right_fen);
    // A field may be right in another spelling, so each is read in the right FEN's place.
    for (std::size_t index = 0;
         index < std::min({printed.size(), mended.size(), field_of_en_passant + 1}); ++index) {
        const std::string own = std::exchange(mended[index], printed[index]);
        if (!printed_position(generator, joined(mended, " "), right))
            return field_of_difference(joined(mended, " "), right_fen).value_or(FenField::other);
        mended[index] = own;
    }
    return FenField::other;
}

KeptState kept_state(const Generator& generator, Counter& engine, bool chess960) {
    Position start = start_position(generator.rules(), {.chess960 = chess960});
    for (const Square square : SquareSet(start.castlers())) start.unmark(square, castling_mark);
    start.turn().halfmove_clock = 3;
    start.turn().move_number = 7;
    const std::optional<Position> sent = through_plain_fen(start);
    if (!sent || !engine.can_hold(*sent)) return {};
    const ShownState shown = engine.state({*sent});
    const std::optional<Position> printed = printed_position(generator, shown.fen, *sent);
    if (!printed) return {.key = !shown.key.empty()};

    const Turn& first = printed->turn();
    Turn later = first;
    if (const std::optional<Node> played = after_two_quiet_moves(generator, {*sent})) {
        const std::optional<Position> position =
            printed_position(generator, engine.state(*played).fen, played->position(generator));
        if (position) later = position->turn();
    }
    const auto is_kept = [&](int Turn::*clock, int step) {
        // An SFEN has no halfmove clock, and XBoard's `edit` has no clock at all.
        Position other = *sent;
        ++(other.turn().*clock);
        if (engine.text_of(other) == engine.text_of(*sent)) return false;
        return first.*clock == sent->turn().*clock || later.*clock == first.*clock + step;
    };
    // Some engines count plies in the last field, as SFEN does.
    const bool counts_plies = later.move_number == first.move_number + 2;
    return {.fen = true,
            .key = !shown.key.empty(),
            .halfmove_clock = is_kept(&Turn::halfmove_clock, 2),
            .move_number =
                is_kept(&Turn::move_number, 1) && !counts_plies && !start.rules().uses("turns")};
}

}  // namespace legwork
