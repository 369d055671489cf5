#include "engine/fast/bitboards/reach_table.hpp"

#include <algorithm>
#include <cstdlib>
#include <tuple>

namespace legwork::fast {

namespace {

/// Squares that are few enough to index one table, which serves the paths that pass no others.
struct PathGroup {
    WideBits squares{};
    Offset heading;  // from the origin to the first blocker
};

using Groups = std::vector<PathGroup>;

/// A table this small stays in the cache, whatever it mixes.
constexpr int small_table_bits = 6;

using Affinity = bool (*)(Offset, Offset);

bool on_one_line(Offset a, Offset b) {
    return a.files * b.ranks == a.ranks * b.files;
}

bool of_one_shape(Offset a, Offset b) {
    const auto shape = [](Offset step) {
        const int files = std::abs(step.files);
        const int ranks = std::abs(step.ranks);
        return Offset{std::min(files, ranks), std::max(files, ranks)};
    };
    return on_one_line(shape(a), shape(b));
}

bool anyhow(Offset /*a*/, Offset /*b*/) {
    return true;
}

Groups::const_iterator group_for(const Groups& groups, const PlainPath& path) {
    return std::ranges::find_if(
        groups, [&](const PathGroup& group) { return !(path.blockers - group.squares).any(); });
}

/// Returns groups for the paths that have one of `uses`, and from 1 to `most_bits` blockers.
Groups group_by_ray(const Board& board, Square from, const std::vector<PlainPath>& paths, Uses uses,
                    int most_bits) {
    Groups groups;
    for (int count = most_bits; count > 0; --count) {
        const auto longer_groups = std::ssize(groups);
        for (const PlainPath& path : paths) {
            if (path.blocker_count == count && (path.uses & uses) != 0 &&
                group_for(groups, path) == groups.end())
                groups.push_back({path.blockers, board.offset(from, path.first_blocker)});
        }
        // Pieces that list a line's paths in different orders must still get the same groups.
        std::ranges::sort(groups.begin() + longer_groups, groups.end(), {},
                          [](const PathGroup& group) { return group.squares.words; });
    }
    return groups;
}

void merge_groups(Groups& groups, Affinity belong_together, int most_bits) {
    for (std::size_t i = 0; i < groups.size(); ++i) {
        for (std::size_t j = groups.size(); --j > i;) {
            const WideBits squares = groups[i].squares | groups[j].squares;
            if (squares.count() > most_bits ||
                !belong_together(groups[i].heading, groups[j].heading)) {
                continue;
            }
            groups[i].squares = squares;
            groups.erase(groups.begin() + static_cast<std::ptrdiff_t>(j));
        }
    }
}

std::size_t most_groups(const std::vector<Groups>& by_origin) {
    std::size_t most = 0;
    for (const Groups& groups : by_origin) most = std::max(most, groups.size());
    return most;
}

/// Groups the paths that have one of `uses`, for each origin. No group has more than `most_bits`
/// squares. Lines are kept whole, so that pieces that share a line can share its table.
std::vector<Groups> group_paths(const Board& board,
                                const std::vector<std::vector<PlainPath>>& paths, Uses uses,
                                int most_bits) {
    std::vector<Groups> best;
    for (const Square from : SquareSet::all(board)) {
        best.push_back(group_by_ray(board, from, paths[from], uses, most_bits));
    }
    // Every square gets as many look-ups as the worst, which keeps their loop predictable. So
    // larger tables are only worth it if they lower that number.
    for (const auto& [affinity, bits] : {std::pair<Affinity, int>{on_one_line, most_bits},
                                         {of_one_shape, most_bits},
                                         {anyhow, std::min(most_bits, small_table_bits)}}) {
        std::vector<Groups> merged = best;
        for (Groups& groups : merged) merge_groups(groups, affinity, bits);
        if (most_groups(merged) < most_groups(best)) best = std::move(merged);
    }
    return best;
}

IndexedPath indexed(const PlainPath& path, WideBits group_squares) {
    IndexedPath found{.to = path.to};
    std::uint16_t bit = 1;
    for (const Square square : group_squares) {
        if (path.blockers.has(square)) found.fixed |= bit;
        if (path.screens.has(square)) found.values |= bit;
        bit <<= 1;
    }
    return found;
}

template <int N>
std::vector<Bits<N>> tabulate_destinations(const IndexedGroup& group) {
    std::vector<Bits<N>> table(std::size_t{1} << WideBits{group.squares}.count());
    for (const IndexedPath& path : group.paths) {
        const unsigned free = static_cast<unsigned>(table.size() - 1) & ~path.fixed;
        for (unsigned rest = free;; rest = (rest - 1) & free) {
            table[path.values | rest].insert(path.to);
            if (rest == 0) break;
        }
    }
    return table;
}

/// Returns a look-up by those squares that has no tables yet.
template <int N>
Lookup<N> lookup_by(WideBits squares) {
    Lookup<N> lookup{Bits<N>::from(squares)};
    for (int word = 1; word < N; ++word) {
        lookup.first_bit[word] = static_cast<std::uint8_t>(
            lookup.first_bit[word - 1] + std::popcount(lookup.squares.words[word - 1]));
    }
    return lookup;
}

/// Wider entries get shorter indexes, so that the tables of a large board still fit the cache.
template <int N>
constexpr int index_bits = N == 4 ? 8 : 10;

/// Past this, pieces get small tables only, and their long paths are tried one by one.
constexpr std::size_t table_budget_bytes = std::size_t{40} << 20;
constexpr int frugal_index_bits = 4;

}  // namespace

template <int N>
const Bits<N>* ReachTableMaker<N>::destinations_of(IndexedGroup& group) {
    std::ranges::sort(group.paths);
    const auto [known, is_new] = known_.try_emplace(group);
    if (is_new) {
        known->second = entries_.emplace_back(tabulate_destinations<N>(group)).data();
        bytes_ += entries_.back().size() * sizeof(Bits<N>);
    }
    return known->second;
}

template <int N>
ReachTable<N> ReachTableMaker<N>::make(const Board& board,
                                       const std::vector<std::vector<PlainPath>>& paths,
                                       Uses quiet_use, Uses capture_use) {
    const int most_bits = bytes_ < table_budget_bytes ? index_bits<N> : frugal_index_bits;
    const std::vector<Groups> by_origin =
        group_paths(board, paths, quiet_use | capture_use, most_bits);
    ReachTable<N> table{.lookups_per_origin = most_groups(by_origin)};
    table.leaps.resize(by_origin.size());
    std::vector<std::vector<PathMask<N>>>& loose = loose_.emplace_back();
    // By group: the paths for the two sets.
    std::vector<IndexedGroup> quiet(table.lookups_per_origin);
    std::vector<IndexedGroup> capture(table.lookups_per_origin);
    for (std::size_t from = 0; from < by_origin.size(); ++from) {
        const Groups& groups = by_origin[from];
        for (const PlainPath& path : paths[from]) {
            const Uses uses = ((path.uses & quiet_use) != 0 ? moves_quietly : 0) |
                              ((path.uses & capture_use) != 0 ? captures : 0);
            if (uses == 0) continue;
            if (path.blocker_count == 0) {
                if ((uses & moves_quietly) != 0) table.leaps[from].quiet.insert(path.to);
                if ((uses & captures) != 0) table.leaps[from].capture.insert(path.to);
            } else if (path.blocker_count > most_bits) {
                loose.resize(by_origin.size());
                loose[from].emplace_back(PathMask<N>::of(path)).uses = uses;
            } else {
                const auto home = group_for(groups, path);
                const IndexedPath condition = indexed(path, home->squares);
                const auto index = home - groups.begin();
                if ((uses & moves_quietly) != 0) quiet[index].paths.push_back(condition);
                if ((uses & captures) != 0) capture[index].paths.push_back(condition);
            }
        }
        for (std::size_t index = 0; index < table.lookups_per_origin; ++index) {
            const WideBits squares = index < groups.size() ? groups[index].squares : WideBits{};
            quiet[index].squares = capture[index].squares = squares.words;
            Lookup<N>& lookup = table.lookups.emplace_back(lookup_by<N>(squares));
            lookup.quiet = destinations_of(quiet[index]);
            lookup.capture = destinations_of(capture[index]);
            quiet[index].paths.clear();
            capture[index].paths.clear();
        }
    }
    table.loose = loose;
    return table;
}

template class ReachTableMaker<1>;
template class ReachTableMaker<2>;
template class ReachTableMaker<4>;

}  // namespace legwork::fast
