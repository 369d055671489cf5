// Sends one position by several routes: as a FEN, by a move, and inside a deeper count.

#include <algorithm>

#include "analysis/diagnosis/naming/inquiry.hpp"
#include "analysis/positions/shrink.hpp"

namespace legwork {
namespace {

using reports::Routine;

/// Returns a node that reaches the position by a move which takes nothing.
std::optional<Node> reached_by_a_move(const ReferenceAndEngine& counters,
                                      const Position& position) {
    const Generator& generator = counters.generator;
    const Colour mover = opponent(position.side());
    for (const Square to : position.squares(mover) - position.castlers()) {
        for (const Square from : position.vacant()) {
            Position before = position;
            before.clear_en_passant();
            before.turn().side = mover;
            before.put(from, position.at(to));
            before.remove(to);
            const MoveList moves = generator.legal_moves(before);
            const auto move = std::ranges::find_if(moves, [&](const Move& one) {
                return one.from == from && one.to == to && !one.promotes;
            });
            if (move == moves.end() || king_can_be_taken(generator, before)) continue;
            std::optional<Node> node = counters.node_from_fen(before);
            if (node && node->extend(generator, {spell(before, *move)}) &&
                !field_of_difference(node->position(generator), position))
                return node;
        }
    }
    return std::nullopt;
}

/// What an engine counts below a node's first move, by each route.
struct CountsByRoute {
    Count in_perft = 0;
    Count sent = 0;
    Count given = 0;  // the FEN after the move
};

/// An engine that prints only totals is asked about all moves of the position together.
std::optional<CountsByRoute> counts_by_route(Inquiry& inquiry, const Node& node, int depth) {
    const Generator& generator = inquiry.generator();
    Node root = node.first_moves(0);
    const std::optional<Divide> above = inquiry.divide(root, depth + 1);
    if (!above) return std::nullopt;
    CountsByRoute counts{above->total};
    MoveList moves = generator.legal_moves(root.root);
    if (!above->moves.empty()) {
        moves = {node.line.front()};
        const auto line =
            std::ranges::find(above->moves, spell(root.root, moves[0]), &MoveNodes::move);
        if (line == above->moves.end()) return std::nullopt;
        counts.in_perft = line->nodes;
    }
    for (const Move& move : moves) {
        const auto given = inquiry.counters().node_from_fen(root.after(move).position(generator));
        const std::optional<Count> after_move = inquiry.total(root.after(move), depth);
        const std::optional<Count> from_fen = given ? inquiry.total(*given, depth) : std::nullopt;
        if (!after_move || !from_fen) return std::nullopt;
        counts.sent += *after_move;
        counts.given += *from_fen;
    }
    return counts;
}

}  // namespace

bool needs_the_fen(Inquiry& inquiry) {
    const std::optional<Node> reached = reached_by_a_move(inquiry.counters(), inquiry.node().root);
    if (!reached || !inquiry.engine().takes_moves()) return false;
    const std::optional<DivideDiff> diff = inquiry.diff(*reached, 1);
    // A total alone may be right by chance.
    return diff && !diff->differs() &&
           (diff->has_move_lists ||
            (inquiry.engine().max_depth() > 1 && inquiry.miscounts(*reached, 2) == false));
}

std::optional<Routine> routine_of_line(Inquiry& inquiry, const Node& node) {
    constexpr Count most_nodes = 300'000;
    const int plies = static_cast<int>(node.line.size());
    // The first depth at which the line's last position is counted may not show the fault.
    constexpr int deepest = 6;
    for (int depth = plies;
         depth <= plies + 2 && depth < std::min(deepest, inquiry.engine().max_depth()); ++depth) {
        if (inquiry.right_total(node.first_moves(0), depth + 1) > most_nodes) break;
        const std::optional<CountsByRoute> counts = counts_by_route(inquiry, node, depth);
        if (!counts) break;
        if (counts->sent != counts->given) {
            if (counts->in_perft == counts->given) return Routine::reading_moves;
            if (counts->in_perft == counts->sent) return Routine::making_moves;
            break;
        }
        // The first move is played rightly either way, and the perft also makes the others rightly.
        const int left = depth + 1 - plies;
        if (plies > 1 && inquiry.total(node, left) != inquiry.right_total(node, left) &&
            inquiry.miscounts(node.first_moves(0), depth + 1) == false)
            return Routine::reading_moves;
    }
    return std::nullopt;
}

}  // namespace legwork
