#include "legwork/leg.hpp"

namespace legwork {

LegList turned_round(LegList list) {
    const auto turn = [](std::vector<Leg>& legs) {
        for (Leg& leg : legs) leg.step = -1 * leg.step;
    };
    turn(list.legs);
    for (Induction& induction : list.inductions) {
        turn(induction.to_friend);
        turn(induction.relayed);
    }
    for (CastlingStep& castling : list.castling) castling.files = -castling.files;
    return list;
}

std::vector<std::span<const Leg>> split_paths(std::span<const Leg> legs) {
    std::vector<std::span<const Leg>> paths;
    while (!legs.empty()) {
        paths.push_back(legs.first(legs.front().remaining + 1));
        legs = legs.subspan(paths.back().size());
    }
    return paths;
}

}  // namespace legwork
