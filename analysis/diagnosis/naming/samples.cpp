#include "analysis/diagnosis/naming/samples.hpp"

#include <algorithm>
#include <set>
#include <utility>

#include "analysis/diagnosis/causes.hpp"
#include "analysis/positions/features.hpp"
#include "engine/referee/referee.hpp"
#include "legwork/fen.hpp"

namespace legwork {
namespace {

constexpr int most_sketches_of_a_game = 3'000;
constexpr std::size_t most_sketched_moves = 80'000;
/// A test stops long before it has used so many nodes, unless most show nothing.
constexpr std::size_t most_nodes_of_a_test = 40;
constexpr std::size_t enough_fresh_nodes = 16;
constexpr int most_tries_alike = 400;

bool visit_below(const Generator& generator, Position& position, int plies,
                 const SamplePositions::Test& visit, int& positions_left) {
    if (--positions_left < 0) return false;
    const MoveList legal = generator.legal_moves(position);
    if (visit(position, legal)) return true;
    return plies > 0 && std::ranges::any_of(legal, [&](const Move& move) {
               return generator.referee().after(position, move, [&] {
                   return visit_below(generator, position, plies - 1, visit, positions_left);
               });
           });
}

}  // namespace

SamplePositions::SamplePositions(const ReferenceAndEngine& counters, bool chess960)
    : generator_(counters.generator),
      sketcher_(generator_, start_position(generator_.rules(), {chess960}), 1) {
    const Position start = start_position(generator_.rules(), {chess960});
    const bool has_startpos = !chess960 && knows_startpos(counters, start);
    for (int tried = 0; tried < most_sketches_of_a_game && moves_ < most_sketched_moves; ++tried) {
        counters.stop.throw_if_requested();
        constexpr int startpos_interval = 16;
        std::optional<Node> sketch = sketcher_.fresh();
        if (sketch) sketch = sketcher_.as_read(*sketch);
        if (has_startpos && tried % startpos_interval == 0) sketch = Node{start, {}, "startpos"};
        if (sketch && counters.can_hold(sketch->root)) add_with_lines(*sketch);
    }
}

void SamplePositions::add(Node node) {
    if (node.line.empty() && node.verbatim_fen.empty()) {
        without_line_.push_back({fresh_.size(), generator_.legal_moves(node.root)});
        moves_ += without_line_.back().legal.size();
    }
    fresh_.push_back(std::move(node));
}

/// Adds the sketch, its last position as a FEN, and that again with the rarest of its moves.
void SamplePositions::add_with_lines(const Node& sketch) {
    if (!sketch.line.empty()) add(sketch);
    std::optional<Position> last = through_plain_fen(sketch.position(generator_));
    if (!last || generator_.ending(*last)) return;
    Node node{*last, {}, sketch.verbatim_fen};
    if (node.verbatim_fen.empty()) add(node);
    for (std::size_t plies = 1 + sketcher_.below(2); plies > 0; --plies) {
        MoveList moves = generator_.legal_moves(*last);
        if (moves.empty()) break;
        sketcher_.shuffle(moves);
        const auto times_played = [&](const Move& move) -> int& {
            std::vector<int> sort{move.arrives.index(),
                                  move.from != no_square ? last->marks(move.from) : 0};
            for (const Feature feature : apparent_features(*last, move))
                sort.push_back(static_cast<int>(feature));
            return times_played_[sort];
        };
        node.line.push_back(std::ranges::min(moves, {}, times_played));
        ++times_played(node.line.back());
        generator_.play(*last, node.line.back());
    }
    if (!node.line.empty()) add(std::move(node));
}

std::optional<Node> SamplePositions::like(const Node& node) {
    const std::optional<Node> other = sketcher_.rearranged({node.root, node.line});
    return other ? sketcher_.as_read(*other) : std::nullopt;
}

std::vector<Node> SamplePositions::positions_where(const Test& test) {
    std::vector<Node> found;
    std::set<std::string> seen;
    for (const auto& [index, legal] : without_line_) {
        if (found.size() == most_nodes_of_a_test) break;
        Node& node = fresh_[index];
        if (test(node.root, legal) && seen.insert(write_fen(node.root)).second)
            found.push_back(node);
    }
    return found;
}

std::vector<Node> SamplePositions::positions_where(const Test& test, const Position& example) {
    std::vector<Node> found = positions_where(test);
    std::set<std::string> seen{write_fen(example)};
    const std::size_t fresh = found.size();
    for (int tried = 0; tried < most_tries_alike && found.size() < enough_fresh_nodes; ++tried) {
        // Each change builds on an earlier one, so that little of the example is left by chance.
        const std::size_t earlier = fresh + sketcher_.below(found.size() - fresh + 1);
        std::optional<Node> other = like(earlier < found.size() ? found[earlier] : Node{example});
        if (other && test(other->root, generator_.legal_moves(other->root)) &&
            seen.insert(write_fen(other->root)).second)
            found.push_back(std::move(*other));
    }
    return found;
}

std::vector<Node> SamplePositions::moves_in(const MoveClass& moves, const Position& example) {
    // The samples are full of en passant, which must not stand for all captures by a pawn.
    bool skips_special_moves = moves.may_be_chance();
    const auto members = [&](const Position& position, const MoveList& legal) {
        MoveList found;
        std::ranges::copy_if(legal, std::back_inserter(found), [&](const Move& move) {
            const bool is_special =
                move.kind == MoveKind::en_passant || move.kind == MoveKind::castling;
            return !(skips_special_moves && is_special) && moves.has(position, legal, move);
        });
        return found;
    };
    const Test has_member = [&](Position& position, const MoveList& legal) {
        return !members(position, legal).empty();
    };
    std::vector<Node> nodes =
        moves.may_be_chance() ? positions_where(has_member) : positions_where(has_member, example);
    if (nodes.empty() && std::exchange(skips_special_moves, false))
        nodes = positions_where(has_member);
    for (Node& node : nodes)
        node.line = {sketcher_.any_of(members(node.root, generator_.legal_moves(node.root)))};
    return nodes;
}

void SamplePositions::sort_broadest_first(std::vector<MoveClass>& classes) const {
    std::map<std::string, int> members;
    for (const MoveClass& moves : classes) {
        int& number = members[moves.words];
        for (const auto& [index, legal] : without_line_) {
            for (const Move& move : legal)
                number += moves.has(fresh_[index].root, legal, move) ? 1 : 0;
        }
    }
    std::ranges::stable_sort(classes, {}, [&](const MoveClass& moves) {
        return std::pair(moves.is_narrowed(), -members.at(moves.words));
    });
}

bool any_position_below(const Generator& generator, const Node& node, int plies,
                        const SamplePositions::Test& visit) {
    int positions_left = 50'000;
    Position position = node.position(generator);
    return visit_below(generator, position, plies, visit, positions_left);
}

bool line_has(const Generator& generator, const Node& node, const MoveClass& moves) {
    Position position = node.root;
    return std::ranges::any_of(node.line, [&](const Move& move) {
        const bool is_member = moves.has(position, generator.legal_moves(position), move);
        generator.play(position, move);
        return is_member;
    });
}

bool count_has(const Generator& generator, const Node& node, int depth, const MoveClass& moves) {
    return any_position_below(
        generator, node, depth - 1, [&](Position& position, const MoveList& legal) {
            MoveList tried;
            generator.referee().pseudo_legal_moves(position, tried, Listing::by_policy);
            return std::ranges::any_of(
                tried, [&](const Move& move) { return moves.has(position, legal, move); });
        });
}

}  // namespace legwork
