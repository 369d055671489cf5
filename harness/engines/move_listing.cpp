// The part of Engine that finds the legal moves of an engine without a perft command.

#include <algorithm>
#include <iterator>
#include <set>
#include <tuple>

#include "analysis/diagnosis/rulings.hpp"
#include "analysis/positions/reachability.hpp"
#include "engine/core/text.hpp"
#include "harness/engines/engine.hpp"
#include "legwork/fen.hpp"

namespace legwork::harness {
namespace {

Lines shallow_search(Protocol& engine, const PerftRequest& request, const std::string& limits) {
    return engine.ask("go depth 1" + limits, request, is_best_move).lines;
}

bool is_best_of(Protocol& engine, const PerftRequest& request, const std::string& searched,
                const std::string& move) {
    const Lines lines = shallow_search(engine, request, " searchmoves " + searched);
    return lower_case(parse_best_move(lines.back())) == lower_case(move);
}

bool takes_move(const Dialogue& dialogue, Protocol& engine, const PerftRequest& request,
                const std::string& move) {
    if (dialogue.listing == MoveListing::refusals) {
        return std::ranges::none_of(engine.offer(move, request.timeout), [&](const auto& line) {
            return dialogue.illegal_move.empty() ? is_xboard_refusal(line)
                                                 : line.starts_with(dialogue.illegal_move);
        });
    }
    // Given a move that they do not have, engines search all their moves, or none.
    return is_best_of(engine, request, move, move);
}

}  // namespace

std::string Engine::shallow_best_move(const Node& node, const std::optional<Move>& only) {
    const PerftRequest request = request_for(node, "", 1, timeout_for(0));
    Position position = node.position(generator_.value());
    const Spelling& spelling = dialect_.spelling;
    try {
        running().set_up(request);
        const Lines lines = shallow_search(
            running(), request, only ? " searchmoves " + spelling.move(position, *only) : "");
        std::vector<MoveNodes> best{{parse_best_move(lines.back()), 1}};
        if (best[0].move.empty()) return "";
        spelling.read_moves(generator_.value(), position, best);
        return best.at(0).move;
    } catch (...) {
        stop();
        throw;
    }
}

void Engine::refuse_dead_draw(const Position& position) {
    if (may_be_dead_draw(position))
        throw CannotAsk("the engine may take the position for a draw, for lack of material");
}

bool Engine::is_legal_as_spelt(Position& position, const std::string& move) const {
    std::vector<MoveNodes> read{{move, 1}};
    dialect_.spelling.read_moves(generator_.value(), position, read);
    return generator_.value().find_move(position, read.at(0).move).has_value();
}

std::string Engine::best_move_after(PerftRequest request, const Lines& moves) {
    std::ranges::copy(moves, std::back_inserter(request.fields.moves));
    running().set_up(request);
    return parse_best_move(shallow_search(running(), request, "").back());
}

/// An engine that is told to search only an illegal move may name that move for want of another.
bool Engine::prefers_to_a_legal_move(const PerftRequest& request, Position& position,
                                     const std::string& move) {
    return std::ranges::any_of(generator_.value().legal_moves(position), [&](const Move& legal) {
        running().set_up(request);
        const std::string both = move + ' ' + dialect_.spelling.move(position, legal);
        return is_best_of(running(), request, both, move);
    });
}

/// An engine may fill the lines that it has left with moves that it would never play, or with those
/// of an earlier search. So an illegal move counts only if it heads a line whose score is not
/// hopeless, in a fresh process too.
Lines Engine::moves_of_multipv(const PerftRequest& request, Position& position) {
    const auto is_legal = [&](const std::string& move) {
        return is_legal_as_spelt(position, move);
    };
    Lines moves;
    const auto lists_only_legal_moves = [&] {
        running().set_up(request);
        const SearchedMoves found = parse_searched_moves(shallow_search(running(), request, ""));
        moves.assign(found.valued.begin(), found.valued.end());
        std::ranges::copy_if(found.doubtful, std::back_inserter(moves), is_legal);
        return std::ranges::all_of(found.valued, is_legal);
    };
    if (!lists_only_legal_moves()) std::ignore = holds_in_fresh_process(lists_only_legal_moves);
    std::vector<MoveNodes> listed;
    for (const std::string& move : moves) listed.push_back({move, 1});
    dialect_.spelling.read_moves(generator_.value(), position, listed);
    MoveList left_out = generator_.value().legal_moves(position);
    std::erase_if(left_out, [&](const Move& move) {
        return std::ranges::count(listed, spell(position, move), &MoveNodes::move) != 0;
    });
    for (const Move& move : played_when_sent(request, position, left_out))
        moves.push_back(dialect_.spelling.move(position, move));
    return moves;
}

/// An engine may answer with the best move of its last search, if that was of the same position.
bool Engine::searches_move_afresh(const PerftRequest& request, const Position& position,
                                  const std::string& move) {
    const auto is_taken = [&] {
        running().set_up(request);
        return takes_move(spec_.dialogue, running(), request, move);
    };
    const PerftRequest other =
        request_for({start_position(position.shared_rules())}, "", 1, request.timeout);
    running().set_up(other);
    std::ignore = shallow_search(running(), other, "");
    return is_taken() || holds_in_fresh_process(is_taken);
}

/// Returns false without trying if the latest restarts have all changed nothing.
bool Engine::holds_in_fresh_process(const std::function<bool()>& test) {
    constexpr int most_needless_restarts = 8;
    if (needless_restarts_ == most_needless_restarts) return false;
    stop();
    const bool holds = test();
    needless_restarts_ = holds ? 0 : needless_restarts_ + 1;
    return holds;
}

/// A search with MultiPV lists the moves by itself. The other ways find only moves that are
/// offered.
Lines Engine::accepted_moves(const PerftRequest& request, Position& position) {
    const MoveListing listing = spec_.dialogue.listing;
    MoveList offers = generator_.value().legal_moves(position);
    const std::size_t legal_moves = offers.size();
    // No GUI asks for a search without moves, so an engine may do anything there.
    if (listing != MoveListing::refusals && legal_moves == 0)
        throw CannotAsk("the engine cannot be asked to search a position without moves");
    // An engine that has declared a draw takes no further move, and may leave if it is sent one.
    if (listing == MoveListing::refusals && request.fields.moves.size() > 1 && legal_moves != 0)
        refuse_dead_draw(position);
    if (listing == MoveListing::multipv) {
        if (const std::size_t most = running().abilities().most_lines; legal_moves >= most) {
            throw CannotAsk("the engine's MultiPV stops at " + std::to_string(most) +
                            " moves, which is too few for the position");
        }
        return moves_of_multipv(request, position);
    }
    // Each move that is offered takes a new game, and no GUI plays thousands of those in a process.
    constexpr std::size_t most_offers_to_a_process = 2000;
    if (offers_made_ > most_offers_to_a_process) stop();
    offers_made_ += legal_moves;
    for (const Move& move : tempting_moves(generator_.value(), position)) offers.push_back(move);
    std::set<std::string> offered;
    Lines taken;
    MoveList left_out;  // the legal moves that `searchmoves` does not give
    bool is_set_up = false;
    for (std::size_t index = 0; index < offers.size(); ++index) {
        const std::string move = dialect_.spelling.move(position, offers[index]);
        if (!offered.insert(move).second) continue;
        if (!is_set_up) running().set_up(request);
        try {
            bool is_taken = takes_move(spec_.dialogue, running(), request, move);
            if (listing == MoveListing::searchmoves && is_taken != (index < legal_moves)) {
                if (!is_taken) left_out.push_back(offers[index]);
                is_taken = is_taken && prefers_to_a_legal_move(request, position, move);
            }
            if (is_taken) taken.push_back(move);
            // The position is set up anew, since `undo` would put a second command to the test.
            is_set_up = !is_taken && listing == MoveListing::refusals;
            if (running().conversation().is_in_order()) continue;
        } catch (const EngineFailure& failure) {
            // No protocol promises anything for an illegal move, and the engine has not played it.
            if (index < legal_moves || !failure.is_crash()) throw;
        }
        stop();
        is_set_up = false;
    }
    const MoveList played = played_when_sent(request, position, left_out);
    for (const Move& legal : left_out) {
        const std::string move = dialect_.spelling.move(position, legal);
        if (std::ranges::count(played, legal) != 0 || searches_move_afresh(request, position, move))
            taken.push_back(move);
    }
    if (taken.empty() && legal_moves != 0) refuse_dead_draw(position);
    return taken;
}

}  // namespace legwork::harness
