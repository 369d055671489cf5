// The part of Engine that finds out whether an engine without perft has a move, by sending that
// move.

#include <algorithm>
#include <cstdlib>

#include "analysis/positions/reachability.hpp"
#include "harness/engines/engine.hpp"
#include "legwork/fen.hpp"

namespace legwork::harness {
namespace {

/// Returns a move of the start position's first piece to a square that no rule lets it reach.
std::optional<Move> impossible_first_move(const Generator& generator, Position start) {
    MoveList moves = generator.legal_moves(start);
    const auto plain = std::ranges::find_if(moves, &Move::is_plain);
    if (plain == moves.end()) return std::nullopt;
    std::optional<Move> impossible;
    for (const Square square : start.vacant()) {
        const Offset step = start.board().offset(plain->from, square);
        const int files = std::abs(step.files);
        const int ranks = std::abs(step.ranks);
        if (files == 0 || ranks == 0 || files == ranks || files + ranks <= 3 ||
            std::ranges::count(moves, square, &Move::to) != 0)
            continue;
        impossible = *plain;
        impossible->to = square;
    }
    return impossible;
}

/// Returns a line for each other promotion between the move's squares: the move, a reply, and a
/// move of the new piece that is legal only after that other promotion.
std::vector<Node> lines_of_other_promotions(const Generator& generator, Position position,
                                            const Move& move) {
    const auto line_for = [&](const Move& other) -> std::optional<Node> {
        Position after = Node{position, {move}}.position(generator);
        for (const Move& reply : generator.legal_moves(after)) {
            const Node right{position, {move, reply}};
            Node mistaken{position, {other}};
            if (!mistaken.extend(generator, {spell(after, reply)})) continue;
            Position end = right.position(generator);
            Position other_end = mistaken.position(generator);
            for (const Move& last : generator.legal_moves(other_end)) {
                if (last.from == move.to && !generator.find_move(end, spell(other_end, last)))
                    return right.after(last);
            }
        }
        return std::nullopt;
    };
    std::vector<Node> lines;
    for (const Move& other : generator.legal_moves(position)) {
        if (other.from != move.from || other.to != move.to || other.arrives == move.arrives)
            continue;
        if (std::optional<Node> line = line_for(other)) lines.push_back(std::move(*line));
    }
    return lines;
}

}  // namespace

bool Engine::refuses_impossible_moves(const std::shared_ptr<const Rules>& rules) {
    if (spec_.observed.refuses_impossible_moves) return *spec_.observed.refuses_impossible_moves;
    Position start = start_position(rules);
    const std::optional<Move> move = impossible_first_move(generator_.value(), start);
    bool refuses = false;
    if (move && takes_moves()) {
        const PerftRequest request = request_for({start}, "", 1, timeout_for(0));
        if (is_legal_as_spelt(start, best_move_after(request, {}))) {
            try {
                refuses = plays_last_move(request, {start, {*move}}) != true;
            } catch (const EngineFailure& failure) {
                refuses = failure.is_crash();
            }
        }
        stop();
    }
    spec_.observed.refuses_impossible_moves = refuses;
    return refuses;
}

/// A search may leave out a move that the generator has: `searchmoves` is little used, and often
/// misreads castling or promotions. An engine that takes only its own moves from `position` shows
/// there that it has the move, by then searching for the other side.
MoveList Engine::played_when_sent(const PerftRequest& request, Position& position,
                                  const MoveList& moves) {
    if (moves.empty() || !refuses_impossible_moves(position.shared_rules())) return {};
    if (!is_legal_as_spelt(position, best_move_after(request, {}))) {
        refuse_dead_draw(position);
        return {};
    }
    const Generator& generator = generator_.value();
    const auto plays = [&](const Node& line) -> std::optional<bool> {
        try {
            return plays_last_move(request, line);
        } catch (const EngineFailure&) {
            stop();
            return std::nullopt;
        }
    };
    MoveList played;
    for (const Move& move : moves) {
        const Node sent{position, {move}};
        Position after = sent.position(generator);
        // A right engine may do anything once the game is over.
        const bool is_over = generator.legal_moves(after).empty() || may_be_dead_draw(after);
        // An engine may take a promotion for another one between the same squares.
        if (plays(sent).value_or(is_over) &&
            std::ranges::none_of(lines_of_other_promotions(generator, position, move),
                                 [&](const Node& line) { return plays(line) == true; }))
            played.push_back(move);
    }
    return played;
}

std::optional<bool> Engine::plays_last_move(const PerftRequest& request, const Node& line) {
    Lines moves;
    Position before = line.root;
    for (const Move& move : line.line) {
        moves.push_back(dialect_.spelling.move(before, move));
        if (&move != &line.line.back()) generator_.value().play(before, move);
    }
    const std::string reply = best_move_after(request, moves);
    return reply.empty() ? std::nullopt : std::optional(!is_legal_as_spelt(before, reply));
}

}  // namespace legwork::harness
