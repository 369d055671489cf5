#include "harness/runs/long_runs/work_units.hpp"

#include <algorithm>
#include <unordered_map>
#include <utility>

#include "harness/runs/long_runs/journal_text.hpp"
#include "harness/system/stop.hpp"
#include "legwork/fen.hpp"

namespace legwork::harness {
namespace {

constexpr std::size_t enough_units = 2000;
constexpr std::size_t most_units = 150'000;
/// A unit of more plies than this can take minutes, and a kill loses the units under way.
constexpr int longest_unit_plies = 6;

/// The units at one ply. Transpositions share one unit, which is counted once.
class UnitLayer {
public:
    /// Adds the position after `move`, to which the lines of `shares` lead.
    void add(const Generator& generator, Position& position, const Move& move,
             const std::vector<WorkUnit::Share>& shares) {
        generator.play(position, move);
        position.turn().halfmove_clock = 0;  // no count depends on it, and it hides transpositions
        std::string fen = write_fen(position);
        position.undo();
        const auto [place, is_new] = places_.try_emplace(fen, units_.size());
        if (is_new) units_.push_back({std::move(fen)});
        std::vector<WorkUnit::Share>& sums = units_[place->second].shares;
        for (const WorkUnit::Share& share : shares) {
            const auto sum = std::ranges::find(sums, share.root_move, &WorkUnit::Share::root_move);
            if (sum == sums.end()) {
                sums.push_back(share);
            } else {
                sum->lines = checked_sum(sum->lines, share.lines);
            }
        }
    }

    [[nodiscard]] std::size_t size() const { return units_.size(); }
    [[nodiscard]] std::vector<WorkUnit> take() { return std::move(units_); }

private:
    std::vector<WorkUnit> units_;
    std::unordered_map<std::string, std::size_t> places_;
};

/// Returns the units one ply deeper, or nothing if there would be too many.
std::optional<std::vector<WorkUnit>> next_layer(const Generator& generator,
                                                const std::vector<WorkUnit>& units, bool chess960) {
    UnitLayer layer;
    for (const WorkUnit& unit : units) {
        if (stop_flag()) throw Interrupted();
        Position position = reread_fen(generator.rules(), unit.fen, chess960);
        for (const Move& move : generator.legal_moves(position)) {
            layer.add(generator, position, move, unit.shares);
        }
        if (layer.size() > most_units) return std::nullopt;
    }
    return layer.take();
}

bool wants_another_ply(const WorkSplit& split, int depth) {
    const int left = depth - split.plies;
    return left > longest_unit_plies || (left > 1 && split.units.size() < enough_units);
}

void shuffle_units(std::vector<WorkUnit>& units) {
    std::vector<std::pair<std::uint64_t, WorkUnit>> keyed;
    keyed.reserve(units.size());
    for (WorkUnit& unit : units) keyed.emplace_back(checksum(unit.fen), std::move(unit));
    std::ranges::sort(keyed, {}, [](const auto& entry) { return entry.first; });
    for (std::size_t at = 0; at < units.size(); ++at) units[at] = std::move(keyed[at].second);
}

}  // namespace

std::vector<MoveCount> WorkSplit::divide(const std::vector<Count>& unit_nodes) const {
    std::vector<MoveCount> counts = moves;
    for (std::size_t unit = 0; unit < units.size(); ++unit) {
        for (const auto& [root_move, lines] : units[unit].shares) {
            Count& nodes = counts[root_move].nodes;
            nodes = checked_sum(nodes, checked_product(lines, unit_nodes.at(unit)));
        }
    }
    return counts;
}

WorkSplit split_work(const Generator& generator, const Position& root, int depth,
                     std::optional<int> plies) {
    // The moves come from `divide`, so that they are listed as they are without a journal.
    WorkSplit split{.moves = legwork::divide(generator, root, 1)};
    Position position = root;
    UnitLayer first;
    for (std::size_t index = 0; index < split.moves.size(); ++index) {
        MoveCount& move = split.moves[index];
        first.add(generator, position, move.move, {{index, std::exchange(move.nodes, 0)}});
    }
    split.units = first.take();
    while (plies ? split.plies < *plies : wants_another_ply(split, depth)) {
        auto next = next_layer(generator, split.units, root.chess960());
        if (!next) break;
        split.units = std::move(*next);
        ++split.plies;
    }
    shuffle_units(split.units);
    return split;
}

}  // namespace legwork::harness
