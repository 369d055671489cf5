#include "engine/piece_checks/equivalence.hpp"

#include <algorithm>

#include "engine/piece_checks/witness.hpp"

namespace legwork {
namespace {

template <class Item>
bool same_members(const std::vector<Item>& first, const std::vector<Item>& second) {
    const auto within = [](const std::vector<Item>& part, const std::vector<Item>& whole) {
        return std::ranges::all_of(
            part, [&](const Item& item) { return std::ranges::count(whole, item) != 0; });
    };
    return within(first, second) && within(second, first);
}

std::optional<MoveDifference> find_move_difference(const Board& board, Colour colour,
                                                   const LegList& first, const LegList& second) {
    std::vector<Leg> all_legs = first.legs;
    all_legs.insert(all_legs.end(), second.legs.begin(), second.legs.end());
    for (const Mover& mover : movers_for(board, colour, all_legs)) {
        const std::vector<Path> first_paths = paths_to_study(board, first.legs, mover);
        const std::vector<Path> second_paths = paths_to_study(board, second.legs, mover);
        for (const bool in_first : {true, false}) {
            for (const Path& path : in_first ? first_paths : second_paths) {
                std::optional<Arrangement> arrangement =
                    arrangement_for_only(board, mover, path, in_first ? second_paths : first_paths);
                if (arrangement) return MoveDifference{std::move(*arrangement), path.to, in_first};
            }
        }
    }
    return std::nullopt;
}

}  // namespace

Comparison compare_pieces(const Board& board, Colour colour, const LegList& first,
                          const LegList& second) {
    return {find_move_difference(board, colour, first, second),
            same_members(first.castling, second.castling), same_members(first.drops, second.drops)};
}

}  // namespace legwork
