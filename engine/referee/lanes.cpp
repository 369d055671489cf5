#include "engine/referee/lanes.hpp"

namespace legwork {

Lanes LanePositions::at_least(std::size_t number, Colour colour, TypeSet types,
                              const SquareSet* zone) const {
    if (number == 1) {
        Lanes found;
        for_each_piece(colour, types, [&](Piece /*piece*/, Square square, const Lanes& lanes) {
            if (zone == nullptr || zone->contains(square)) found |= lanes;
        });
        return found;
    }
    at_least_.assign(1, Lanes::all());
    for_each_piece(colour, types, [&](Piece /*piece*/, Square square, const Lanes& lanes) {
        if (zone != nullptr && !zone->contains(square)) return;
        if (at_least_.size() <= number) at_least_.emplace_back();
        for (std::size_t reached = at_least_.size() - 1; reached > 0; --reached)
            at_least_[reached] |= at_least_[reached - 1] & lanes;
    });
    return number < at_least_.size() ? at_least_[number] : Lanes{};
}

void LanePositions::reset(const Position& root, Colour side, TypeSet in_hand,
                          const Lanes& may_be_in_check) {
    thread_local std::uint64_t batches = 0;
    serial_ = ++batches;
    in_hand_ = in_hand;
    root_ = &root;
    side_ = side;
    may_be_in_check_ = may_be_in_check;
    for (const Colour colour : colours) {
        for (const PieceType type : on_board_[colour]) latest_[Piece(colour, type).index()] = 0;
    }
    on_board_ = {};
    added_ = 0;
}

}  // namespace legwork
