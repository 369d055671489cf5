#include "engine/piece_checks/symmetry.hpp"

#include <algorithm>

#include "engine/piece_checks/witness.hpp"

namespace legwork {
namespace {

Offset shortest_move(std::span<const Leg> path) {
    Offset total;
    for (const Leg& leg : path) {
        total.files += leg.step.files * leg.min_steps;
        total.ranks += leg.step.ranks * leg.min_steps;
    }
    return total;
}

std::vector<Leg> mirrored(std::span<const Leg> path) {
    std::vector<Leg> image(path.begin(), path.end());
    for (Leg& leg : image) leg.step.files = -leg.step.files;
    image.front().same_route = false;
    return image;
}

/// The image need not be written alike: a slide can hold the mirror image of a step.
bool can_make(const Board& board, Colour colour, std::span<const Leg> legs,
              std::span<const Leg> image) {
    return std::ranges::all_of(movers_for(board, colour, legs), [&](const Mover& mover) {
        const std::vector<Path> own = paths_to_study(board, legs, mover);
        return std::ranges::none_of(paths_to_study(board, image, mover), [&](const Path& path) {
            return arrangement_for_only(board, mover, path, own).has_value();
        });
    });
}

bool is_written(const std::vector<std::span<const Leg>>& paths, std::span<const Leg> image) {
    const auto same_but_for_source = [](Leg first, const Leg& second) {
        first.term = second.term;
        first.same_route = second.same_route;
        return first == second;
    };
    return std::ranges::any_of(paths, [&](std::span<const Leg> path) {
        return std::ranges::equal(path, image, same_but_for_source);
    });
}

}  // namespace

std::vector<LonePath> lone_paths(const Board& board, Colour colour, std::span<const Leg> legs) {
    const std::vector<std::span<const Leg>> paths = split_paths(legs);
    std::vector<LonePath> lone;
    std::size_t paired = 0;
    for (const std::span<const Leg> path : paths) {
        if (std::ranges::all_of(path, [](const Leg& leg) { return leg.step.files == 0; })) continue;
        const std::vector<Leg> image = mirrored(path);
        if (is_written(paths, image) || can_make(board, colour, legs, image)) {
            ++paired;
        } else {
            lone.push_back({path.front().term, shortest_move(path)});
        }
    }
    if (2 * lone.size() > paired) lone.clear();
    return lone;
}

}  // namespace legwork
