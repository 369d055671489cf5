#include "analysis/diagnosis/causes.hpp"

#include <algorithm>
#include <map>

#include "analysis/diagnosis/findings.hpp"
#include "analysis/positions/features.hpp"
#include "engine/core/text.hpp"
#include "legwork/fen.hpp"

namespace legwork {
namespace {

/// Returns the FEN without what engines write in several right ways: clocks, and a chance of en
/// passant that no legal move takes.
std::string essential_fen(const Generator& generator, Position position) {
    position.turn().halfmove_clock = Turn{}.halfmove_clock;
    position.turn().move_number = Turn{}.move_number;
    if (std::ranges::count(generator.legal_moves(position), MoveKind::en_passant, &Move::kind) == 0)
        position.clear_en_passant();
    return write_plain_fen(position);
}

/// Does the same for the FEN that an engine prints for the position `right`, or returns "" if
/// legwork cannot read that FEN. Reading drops castling rights whose pieces are gone, but refuses
/// those that would fit Chess960; the rights of `right` then stand in.
std::string essential_fen(const Generator& generator, const std::string& fen,
                          const Position& right) {
    constexpr std::size_t rights_field = 2;
    std::vector<std::string> fields = words(fen);
    if (fields.size() > rights_field)
        fields[rights_field] = words(write_plain_fen(right)).at(rights_field);
    for (const std::string& text : {fen, joined(fields, " ")}) {
        try {
            return essential_fen(generator,
                                 read_fen(generator.rules(), text, {.chess960 = right.chess960()}));
        } catch (const InputError&) {
            continue;
        }
    }
    return "";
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

std::optional<reports::Finding> state_fault_of_line(const Generator& generator, Counter& engine,
                                                    const Node& node) {
    Position position = node.position(generator);
    if (!engine.can_hold(position) || generator.ending(position)) return std::nullopt;
    const ShownState played = engine.state(node);
    const ShownState given = engine.state({position});
    const std::string ours = essential_fen(generator, position);
    const bool reads_back = essential_fen(generator, given.fen, position) == ours;
    // Some engines put each double step into the key, and legwork's FEN has only a usable one.
    const bool has_unusable_en_passant =
        position.turn().en_passant_victim != no_square &&
        std::ranges::count(generator.legal_moves(position), MoveKind::en_passant, &Move::kind) == 0;
    // Nor need a key follow a hand that FEN leaves out, or that only gating empties.
    const bool has_odd_hand = std::ranges::any_of(node.line, [&](const Move& move) {
        return move.placed.is_piece() ||
               (move.kind == MoveKind::drop && node.root.in_hand(move.piece) == 0);
    });
    const std::vector<std::string> line = node.spelt_line(generator);
    reports::Finding finding = finding_at(position, reports::FindingKind::state, line.back(), "");
    finding.path = line;
    if (reads_back && !played.fen.empty() &&
        essential_fen(generator, played.fen, position) != ours) {
        finding.message = "After " + line.back() + " the engine's position is " + played.fen + ".";
        finding.notes = {
            "The engine prints the right position when it is given that as a FEN, so the fault is "
            "in making the move."};
        finding.fault = "state: position";
    } else if (!has_unusable_en_passant && !has_odd_hand && !played.key.empty() &&
               !given.key.empty() && played.key != given.key &&
               print_alike(played.fen, given.fen)) {
        finding.message = "After " + line.back() + " the engine's hash key is " + played.key +
                          ", but from the FEN of that position it is " + given.key + ".";
        finding.notes = {"The move updates the key wrongly. No count shows that without a hash."};
        finding.fault = "state: key";
    } else {
        return std::nullopt;
    }
    position.undo();
    for (const Feature feature : apparent_features(position, node.line.back()))
        finding.fault += std::string(", ") + feature_name(feature);
    return finding;
}

}  // namespace

std::optional<reports::Finding> state_fault_at(const Generator& generator, Counter& engine,
                                               const Node& node) {
    if (!engine.shows_state()) return std::nullopt;
    // Stockfish, for one, mixes a high halfmove clock into its key.
    constexpr std::size_t most_moves = 8;
    Node before{node.root};
    before.root.turn().halfmove_clock = 0;
    for (const Move& move : std::span(node.line).first(std::min(most_moves, node.line.size()))) {
        before.line.push_back(move);
        if (auto fault = state_fault_of_line(generator, engine, before)) return fault;
    }
    return std::nullopt;
}

std::optional<reports::Finding> state_fault_below(const Generator& generator, Counter& engine,
                                                  const Node& node) {
    constexpr std::size_t most_sorts = 6;
    if (!engine.shows_state()) return std::nullopt;
    if (auto fault = state_fault_at(generator, engine, node)) return fault;
    Position position = node.position(generator);
    if (!engine.can_hold(position)) return std::nullopt;
    // The rarest sort of move comes first. Moving a piece that has a right is a sort of its own.
    std::map<std::pair<std::vector<Feature>, int>, Move, std::greater<>> sorts;
    for (const Move& move : generator.legal_moves(position)) {
        const bool has_right = move.from != no_square && position.marks(move.from) != 0;
        std::vector<Feature> features = apparent_features(position, move);
        std::ranges::reverse(features);
        sorts.try_emplace({std::move(features), has_right ? move.piece.index() : 0}, move);
    }
    std::size_t left = most_sorts;
    for (auto sort = sorts.begin(); sort != sorts.end() && left-- > 0; ++sort) {
        auto fault = state_fault_at(generator, engine, {position, {sort->second}});
        if (!fault) continue;
        fault->path = node.after(sort->second).spelt_line(generator);
        return fault;
    }
    return std::nullopt;
}

}  // namespace legwork
