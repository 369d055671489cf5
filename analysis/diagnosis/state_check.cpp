#include <algorithm>
#include <map>

#include "analysis/diagnosis/causes.hpp"
#include "analysis/diagnosis/findings.hpp"
#include "analysis/positions/features.hpp"
#include "analysis/positions/neighbours.hpp"
#include "analysis/positions/reachability.hpp"
#include "analysis/positions/shrink.hpp"
#include "engine/core/text.hpp"
#include "engine/fen/fields.hpp"
#include "engine/referee/mechanism.hpp"
#include "engine/rules/vocabulary.hpp"
#include "legwork/fen.hpp"

namespace legwork {
namespace {

constexpr std::size_t field_of_en_passant = 3;

bool can_take_en_passant(const Generator& generator, Position position) {
    return position.turn().en_passant_victim != no_square &&
           std::ranges::count(generator.legal_moves(position), MoveKind::en_passant, &Move::kind) !=
               0;
}

/// Returns the FEN without its clocks, and without an en passant square that no legal move uses.
std::string essential_fen(const Generator& generator, Position position) {
    position.turn().halfmove_clock = Turn{}.halfmove_clock;
    position.turn().move_number = Turn{}.move_number;
    if (!can_take_en_passant(generator, position)) position.clear_en_passant();
    return write_plain_fen(position);
}

/// Returns whether two FENs agree in all but their clocks, which are numbers.
bool print_alike(const std::string& first, const std::string& second) {
    const auto fields = [](const std::string& fen) {
        std::vector<std::string> all = words(fen);
        std::erase_if(all, [](const std::string& word) { return parse_int(word).has_value(); });
        return all;
    };
    return fields(first) == fields(second);
}

/// Returns whether all programs agree on the halfmove clock after the line. They agree on captures,
/// on the moves of a chess pawn, and on the plain moves of pieces that are nothing like a pawn.
bool has_settled_clock(const Node& node) {
    const KernelRules kernel = kernel_rules(node.root.rules());
    bool is_settled = true;
    for (const Move& move : node.line) {
        if (!move.piece.is_piece() || (move.kind != MoveKind::normal && !move.captures() &&
                                       move.kind != MoveKind::castling)) {
            is_settled = false;
            continue;
        }
        const PieceRules& piece = node.root.rules().of(move.piece);
        if (move.captures() || (piece.resets_clock && piece.opens_en_passant)) {
            is_settled = true;
        } else if (move.promotes || !move.placed.is_none() || piece.resets_clock ||
                   piece.opens_en_passant || piece.takes_en_passant ||
                   !kernel.pieces[move.piece.index()].offers.empty()) {
            is_settled = false;
        }
    }
    return is_settled;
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

/// Returns the position of a printed FEN, if legwork can read all of it and it is `right`.
std::optional<Position> printed_position(const Generator& generator, const std::string& fen,
                                         const Position& right) {
    std::vector<std::string> fields = words(fen);
    if (fields.size() > field_of_en_passant && !parse_int(fields[field_of_en_passant]) &&
        is_en_passant_idle(generator, right))
        fields[field_of_en_passant] = "-";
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

/// What an engine prints in a way that legwork can check.
struct KeptState {
    bool fen = false;
    bool key = false;
    bool halfmove_clock = false;
    bool move_number = false;
};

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

/// Asks about the start position without its rights. An engine that gets this wrong has a notation
/// of its own. It keeps a clock if it reads that from a FEN, or counts it on after moves.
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

/// Compares what an engine prints for one node with the rules, and with what it prints otherwise.
class StateCheck {
public:
    StateCheck(const Generator& generator, Counter& engine, const Node& node)
        : generator_(generator),
          engine_(engine),
          node_(node),
          position_(node.position(generator)),
          line_(node.spelt_line(generator)) {}

    std::optional<reports::Finding> fault() {
        if (!engine_.can_hold(position_) || has_unclear_castling_field(position_))
            return std::nullopt;
        if (generator_.ending(position_)) return wrong_last_fen();
        const bool is_given = node_.line.empty() && node_.verbatim_fen.empty();
        played_ = engine_.state(node_);
        given_ = is_given ? played_ : engine_.state({position_});
        for (const auto check : {&StateCheck::wrong_fen, &StateCheck::wrong_clock,
                                 &StateCheck::wrong_key, &StateCheck::blind_key}) {
            if (auto finding = (this->*check)()) return finding;
        }
        return std::nullopt;
    }

private:
    using Fault = std::optional<reports::Finding>;

    [[nodiscard]] std::optional<Position> read_as(const std::string& fen,
                                                  const Position& right) const {
        return printed_position(generator_, fen, right);
    }

    [[nodiscard]] KeptState kept() const {
        return kept_state(generator_, engine_, position_.chess960());
    }

    [[nodiscard]] reports::Finding finding(const std::string& fault, const std::string& message,
                                           const std::string& note) const {
        reports::Finding found = finding_at(
            position_, reports::FindingKind::state, line_.empty() ? "" : line_.back(),
            (line_.empty() ? "In this position " : "After " + line_.back() + ' ') + message);
        found.path = line_;
        found.notes = {note};
        found.fault = "state: " + fault;
        if (line_.empty()) return found;
        const Position before = node_.first_moves(line_.size() - 1).position(generator_);
        for (const Feature feature : apparent_features(before, node_.line.back()))
            found.fault += std::string(", ") + feature_name(feature);
        return found;
    }

    [[nodiscard]] Fault wrong_fen() const {
        if (played_.fen.empty() || read_as(played_.fen, position_)) return std::nullopt;
        const std::string message = "the engine's position is " + played_.fen + ".";
        if (!line_.empty() && read_as(given_.fen, position_)) {
            return finding(
                "position", message,
                "The engine prints the right position when it is given that as a FEN, so "
                "the fault is in making the move.");
        }
        if (!kept().fen) return std::nullopt;
        reports::Finding found = finding(
            "", message,
            "The engine prints the start position rightly, so the fault is in reading or writing "
            "this FEN.");
        found.fault = "state: FEN";
        return found;
    }

    /// An engine need not take the FEN of a game that is over, so only the moves lead there.
    [[nodiscard]] Fault wrong_last_fen() const {
        if (line_.empty()) return std::nullopt;
        const std::string fen = engine_.state(node_).fen;
        if (fen.empty() || read_as(fen, position_) || !kept().fen) return std::nullopt;
        return finding("position", "the engine's position is " + fen + ".",
                       "The move ends the game.");
    }

    [[nodiscard]] Fault wrong_clock() const {
        // A game with a counting rule has its limit in place of the en passant square.
        const std::vector<std::string> fields = words(played_.fen);
        const std::optional<Position> printed = read_as(played_.fen, position_);
        if (!printed || fields.size() <= field_of_en_passant ||
            parse_int(fields[field_of_en_passant]))
            return std::nullopt;
        const Turn& right = position_.turn();
        const auto check = [&](int Turn::*clock, bool KeptState::*is_kept,
                               const std::string& name) -> Fault {
            if (printed->turn().*clock == right.*clock || !(kept().*is_kept)) return std::nullopt;
            return finding(name,
                           "the engine's " + name + " is " +
                               std::to_string(printed->turn().*clock) + ", but should be " +
                               std::to_string(right.*clock) + ".",
                           "The engine prints " + played_.fen + ".");
        };
        // An engine may stop counting once a draw can be claimed.
        constexpr int clock_of_a_draw = 100;
        const int clock = printed->turn().halfmove_clock;
        const bool has_stopped = clock >= clock_of_a_draw && clock < right.halfmove_clock;
        if (clock != right.halfmove_clock && !has_stopped && has_settled_clock(node_)) {
            if (Fault fault =
                    check(&Turn::halfmove_clock, &KeptState::halfmove_clock, "halfmove clock"))
                return fault;
        }
        if (node_.root.turn().move_number < 1) return std::nullopt;
        return check(&Turn::move_number, &KeptState::move_number, "move number");
    }

    [[nodiscard]] Fault wrong_key() const {
        if (played_.key.empty() || given_.key.empty() || played_.key == given_.key)
            return std::nullopt;
        // Some engines put each double step into the key, and legwork's FEN has only a usable one.
        // Such an engine's own FEN must then name the square, unless a capture is only illegal,
        // which Polyglot's keys do not look at.
        const bool has_unusable_en_passant =
            position_.turn().en_passant_victim != no_square &&
            !can_take_en_passant(generator_, position_) &&
            (played_.fen.empty() || !usable_en_passant_squares(position_).empty());
        // Nor need a key follow a hand that FEN leaves out, or that only gating empties.
        const bool has_odd_hand = std::ranges::any_of(node_.line, [&](const Move& move) {
            return move.placed.is_piece() ||
                   (move.kind == MoveKind::drop && !captures_go_to_hand(position_.rules()) &&
                    node_.root.in_hand(move.piece) == 0);
        });
        // Stockfish, for one, mixes a high halfmove clock into its key.
        constexpr std::size_t highest_low_clock = 8;
        const bool may_differ_in_clock =
            (played_.fen.empty() ? !has_settled_clock(node_) : played_.fen != given_.fen) &&
            node_.root.turn().halfmove_clock + line_.size() > highest_low_clock;
        if (has_unusable_en_passant || has_odd_hand || may_differ_in_clock ||
            !print_alike(played_.fen, given_.fen))
            return std::nullopt;
        const bool has_idle_square = position_.turn().en_passant_victim != no_square &&
                                     usable_en_passant_squares(position_).empty();
        return finding("key",
                       "the engine's hash key is " + played_.key +
                           ", but from the FEN of that position it is " + given_.key + ".",
                       has_idle_square
                           ? "The key may hold the en passant square, which no pawn can use and "
                             "the engine's own FEN leaves out."
                       : line_.empty() ? "The key depends on how the FEN is written."
                                       : "The move updates the key wrongly. No count shows that "
                                         "without a hash.");
    }

    /// Looks for a neighbouring position that has the same key, although it has other moves.
    [[nodiscard]] Fault blind_key() const {
        using Field = Neighbour::Field;
        if (!line_.empty() || given_.key.empty()) return std::nullopt;
        for (const auto& [field, neighbour] : neighbours_of(generator_, position_)) {
            const char* const part =
                field == Field::side_to_move ? "the side to move"
                : field == Field::castling   ? "a castling right"
                : field == Field::en_passant && can_take_en_passant(generator_, position_)
                    ? "the en passant square"
                : field == Field::hand && captures_go_to_hand(position_.rules()) ? "a piece in hand"
                                                                                 : nullptr;
            if (part == nullptr || !engine_.can_hold(neighbour) ||
                engine_.state({neighbour}).key != given_.key)
                continue;
            return finding(std::string("key without ") + part,
                           "the engine's hash key is " + given_.key + ", as it is in " +
                               write_fen(neighbour) + ".",
                           std::string("The key does not depend on ") + part + ".");
        }
        return std::nullopt;
    }

    const Generator& generator_;
    Counter& engine_;
    const Node& node_;
    Position position_;
    const std::vector<std::string> line_;
    ShownState played_;  // after the node's FEN and moves
    ShownState given_;   // after legwork's FEN of the position
};

}  // namespace

std::optional<reports::Finding> state_fault_at(const Generator& generator, Counter& engine,
                                               const Node& node) {
    return engine.shows_state() ? StateCheck(generator, engine, node).fault() : std::nullopt;
}

std::vector<std::string> unchecked_state(const Generator& generator, Counter& engine,
                                         bool chess960) {
    const KeptState kept = kept_state(generator, engine, chess960);
    std::vector<std::string> parts;
    if (!kept.key) parts.emplace_back("the hash key, since the engine prints none");
    if (!kept.fen) {
        parts.emplace_back("the FEN, since the engine prints none that legwork can read");
    } else if (!kept.halfmove_clock || !kept.move_number) {
        parts.push_back(std::string(kept.halfmove_clock ? "the move number"
                                    : kept.move_number  ? "the halfmove clock"
                                                        : "the clocks") +
                        ", which the engine does not keep as FEN does");
    }
    return parts;
}

reports::Finding smallest_state_fault(const Generator& generator, Counter& engine, Node node,
                                      reports::Finding finding) {
    const auto adopts = [&](const Node& other, bool must_be_alike) {
        std::optional<reports::Finding> fault =
            engine.can_hold(other.root) ? state_fault_at(generator, engine, other) : std::nullopt;
        if (!fault || (must_be_alike && fault->fault != finding.fault)) return false;
        finding = std::move(*fault);
        return true;
    };
    node = node.first_moves(least_that(node.line.size(), [&](std::size_t moves) {
        return adopts(node.first_moves(moves), false);
    }));
    node = shrink_node(generator, node, [&](const Node& other) { return adopts(other, true); });
    add_case(finding, generator, {node, 1, Question::Kind::state});
    return finding;
}

std::optional<reports::Finding> state_fault_below(const Generator& generator, Counter& engine,
                                                  const Node& node) {
    constexpr std::size_t most_sorts = 6;
    if (!engine.shows_state()) return std::nullopt;
    std::vector<Node> nodes{node};
    // The rarest sort of move comes first. Moving a piece that has a right is a sort of its own.
    Position position = node.position(generator);
    std::map<std::pair<std::vector<Feature>, int>, Move, std::greater<>> sorts;
    for (const Move& move : generator.legal_moves(position)) {
        const bool has_right = move.from != no_square && position.marks(move.from) != 0;
        std::vector<Feature> features = apparent_features(position, move);
        std::ranges::reverse(features);
        sorts.try_emplace({std::move(features), has_right ? move.piece.index() : 0}, move);
    }
    for (const auto& [sort, move] : sorts) {
        if (nodes.size() <= most_sorts) nodes.push_back(node.after(move));
    }
    for (const Node& one : nodes) {
        std::optional<reports::Finding> fault = state_fault_at(generator, engine, one);
        if (!fault) continue;
        const reports::Finding small = smallest_state_fault(generator, engine, one, *fault);
        fault->fault = small.fault;
        fault->shrunk_fen = small.shrunk_fen;
        fault->case_yaml = small.case_yaml;
        return fault;
    }
    return std::nullopt;
}

}  // namespace legwork
