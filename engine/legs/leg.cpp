#include "engine/legs/leg.hpp"

namespace legwork {

LegList turned_round(LegList list) {
    for (Leg& leg : list.legs) leg.step = {-leg.step.files, -leg.step.ranks};
    for (CastlingStep& castling : list.castling) castling.files = -castling.files;
    return list;
}

}  // namespace legwork
