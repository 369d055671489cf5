#pragma once

#include <functional>
#include <string>
#include <vector>

#include "harness/engines/protocols/protocol.hpp"

namespace legwork::harness {

/// A move to put to an engine, in its spelling.
struct Offer {
    std::string move;
    bool is_legal = false;
};

/// Gives access to an engine's process, and starts that again once it has been ended.
struct Restarter {
    std::function<Protocol&()> running;
    std::function<void()> end;
};

/// Throws CannotAsk if a position with so many legal moves cannot be examined in that way.
void check_listing_serves(MoveListing listing, const Abilities& abilities, std::size_t legal_moves);

/// Returns the moves that an engine without a perft command takes for legal. A search with MultiPV
/// lists them by itself. The other ways find only moves that are offered.
[[nodiscard]] std::vector<std::string> list_moves(const Dialogue& dialogue, const Restarter& engine,
                                                  const PerftRequest& request,
                                                  const std::vector<Offer>& offers);

}  // namespace legwork::harness
