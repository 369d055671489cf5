#include "harness/engines/move_listing.hpp"

#include <algorithm>

#include "engine/core/text.hpp"

namespace legwork::harness {
namespace {

Lines shallow_search(Protocol& engine, const PerftRequest& request, const std::string& limits) {
    return engine.ask("go depth 1" + limits, request, is_best_move).lines;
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
    const Lines lines = shallow_search(engine, request, " searchmoves " + move);
    return lower_case(parse_best_move(lines.back())) == lower_case(move);
}

}  // namespace

void check_listing_serves(MoveListing listing, const Abilities& abilities,
                          std::size_t legal_moves) {
    // No GUI asks for a search without moves, so an engine may do anything there.
    if (listing != MoveListing::refusals && legal_moves == 0) {
        throw CannotAsk("the engine cannot be asked to search a position without moves");
    }
    if (listing == MoveListing::multipv && legal_moves >= abilities.most_lines) {
        throw CannotAsk("the engine's MultiPV stops at " + std::to_string(abilities.most_lines) +
                        " moves, which is too few for the position");
    }
}

std::vector<std::string> list_moves(const Dialogue& dialogue, const Restarter& engine,
                                    const PerftRequest& request, const std::vector<Offer>& offers) {
    const MoveListing listing = dialogue.listing;
    if (listing == MoveListing::multipv) {
        engine.running().set_up(request);
        return parse_searched_moves(shallow_search(engine.running(), request, ""));
    }
    std::vector<std::string> taken;
    bool is_set_up = false;
    for (const Offer& offer : offers) {
        if (!is_set_up) engine.running().set_up(request);
        try {
            const bool is_taken = takes_move(dialogue, engine.running(), request, offer.move);
            if (is_taken) taken.push_back(offer.move);
            // The position is set up anew, since `undo` would put a second command to the test.
            is_set_up = !is_taken && listing == MoveListing::refusals;
            if (engine.running().conversation().is_in_order()) continue;
        } catch (const EngineFailure& failure) {
            // No protocol promises anything for an illegal move, and the engine has not played it.
            if (offer.is_legal || failure.kind != reports::FindingKind::crash) throw;
        }
        engine.end();
        is_set_up = false;
    }
    return taken;
}

}  // namespace legwork::harness
