#include "engine/fast/bitboards/reach_table.hpp"

#include <algorithm>
#include <cstdlib>
#include <tuple>

namespace legwork::fast {

/// Paths whose blockers lie within few enough squares to be tabulated together.
struct PathGroup {
    WideBits squares{};
    std::vector<const PlainPath*> paths;
    Offset heading;  // from the origin to the first blocker
};

namespace {

struct GroupedPaths {
    std::vector<const PlainPath*> leaps;  // without blockers
    std::vector<PathGroup> groups;
    std::vector<const PlainPath*> loose;  // with too many blockers for a table
};

WideBits blocker_squares(const PlainPath& path) {
    WideBits squares{};
    for (const PlainPath::Blocker& blocker : path.blockers) squares |= WideBits::of(blocker.square);
    return squares;
}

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

GroupedPaths group_by_ray(const Board& board, Square from, const std::vector<PlainPath>& all,
                          Uses uses, int most_bits) {
    std::vector<const PlainPath*> paths;
    for (const PlainPath& path : all) {
        if ((path.uses & uses) != 0) paths.push_back(&path);
    }
    std::ranges::sort(paths, [](const PlainPath* a, const PlainPath* b) {
        if (a->blockers.size() != b->blockers.size())
            return a->blockers.size() > b->blockers.size();
        return std::tie(a->to, a->blockers) < std::tie(b->to, b->blockers);
    });
    GroupedPaths grouped;
    for (const PlainPath* path : paths) {
        const WideBits squares = blocker_squares(*path);
        if (!squares.any() || squares.count() > most_bits) {
            (squares.any() ? grouped.loose : grouped.leaps).push_back(path);
            continue;
        }
        auto home = std::ranges::find_if(grouped.groups, [&](const PathGroup& group) {
            return !(squares - group.squares).any();
        });
        if (home == grouped.groups.end()) {
            home = grouped.groups.insert(
                home, {squares, {}, board.offset(from, path->blockers[0].square)});
        }
        home->paths.push_back(path);
    }
    return grouped;
}

void merge_groups(std::vector<PathGroup>& groups, Affinity belong_together, int most_bits) {
    for (std::size_t i = 0; i < groups.size(); ++i) {
        for (std::size_t j = groups.size(); --j > i;) {
            const WideBits squares = groups[i].squares | groups[j].squares;
            if (squares.count() > most_bits ||
                !belong_together(groups[i].heading, groups[j].heading)) {
                continue;
            }
            groups[i].squares = squares;
            groups[i].paths.insert(groups[i].paths.end(), groups[j].paths.begin(),
                                   groups[j].paths.end());
            groups.erase(groups.begin() + static_cast<std::ptrdiff_t>(j));
        }
    }
}

std::size_t most_groups(const std::vector<GroupedPaths>& by_origin) {
    std::size_t most = 0;
    for (const GroupedPaths& grouped : by_origin) most = std::max(most, grouped.groups.size());
    return most;
}

/// A condition on a table's index: the bits that matter, and their values.
struct IndexPattern {
    unsigned fixed = 0;
    unsigned values = 0;

    void require(const PathGroup& group, const PlainPath::Blocker& blocker) {
        unsigned bit = 1;
        for (const Square square : group.squares) bit <<= square < blocker.square ? 1 : 0;
        fixed |= bit;
        if (blocker.must_be_full) values |= bit;
    }

    void mark(std::vector<WideBits>& table, Square square) const {
        const unsigned free = static_cast<unsigned>(table.size() - 1) & ~fixed;
        for (unsigned rest = free;; rest = (rest - 1) & free) {
            table[values | rest].words[square / 64] |= std::uint64_t{1} << (square % 64);
            if (rest == 0) return;
        }
    }
};

/// Groups the paths that have one of `uses`, for each origin. No group has more than `most_bits`
/// squares. Lines are kept whole, so that pieces that share a line can share its table.
std::vector<GroupedPaths> group_paths(const Board& board,
                                      const std::vector<std::vector<PlainPath>>& paths, Uses uses,
                                      int most_bits) {
    std::vector<GroupedPaths> best;
    for (const Square from : SquareSet::all(board)) {
        best.push_back(group_by_ray(board, from, paths[from], uses, most_bits));
    }
    // Every square gets as many look-ups as the worst, which keeps their loop predictable. So
    // larger tables are only worth it if they lower that number.
    for (const auto& [affinity, bits] : {std::pair<Affinity, int>{on_one_line, most_bits},
                                         {of_one_shape, most_bits},
                                         {anyhow, std::min(most_bits, small_table_bits)}}) {
        std::vector<GroupedPaths> merged = best;
        for (GroupedPaths& grouped : merged) merge_groups(grouped.groups, affinity, bits);
        if (most_groups(merged) < most_groups(best)) best = std::move(merged);
    }
    return best;
}

/// Returns the group's destinations for each occupancy of its squares, the lowest being bit 0.
std::vector<WideBits> tabulate_destinations(const PathGroup& group, Uses use) {
    std::vector<WideBits> table(std::size_t{1} << group.squares.count());
    for (const PlainPath* path : group.paths) {
        if ((path->uses & use) == 0) continue;
        IndexPattern open;
        for (const PlainPath::Blocker& blocker : path->blockers) open.require(group, blocker);
        open.mark(table, path->to);
    }
    return table;
}

/// Wider entries get shorter indexes, so that the tables of a large board still fit the cache.
template <int N>
constexpr int index_bits = N == 4 ? 8 : 10;

/// Past this, pieces get small tables only, and their long paths are tried one by one.
constexpr std::size_t table_budget_bytes = std::size_t{40} << 20;
constexpr int frugal_index_bits = 4;

/// Returns a key that is equal for groups whose tables are equal.
std::vector<std::uint32_t> group_identity(const PathGroup& group, Uses quiet_use,
                                          Uses capture_use) {
    std::vector<std::vector<std::uint32_t>> paths;
    paths.reserve(group.paths.size());
    for (const PlainPath* path : group.paths) {
        std::vector<std::uint32_t>& codes = paths.emplace_back();
        codes.reserve(path->blockers.size() + 1);
        codes.push_back(path->to | ((path->uses & quiet_use) != 0 ? 1U << 16 : 0) |
                        ((path->uses & capture_use) != 0 ? 1U << 17 : 0));
        for (const PlainPath::Blocker& blocker : path->blockers) {
            codes.push_back(blocker.square | (blocker.must_be_full ? 1U << 18 : 0));
        }
    }
    std::ranges::sort(paths);
    std::vector<std::uint32_t> identity;
    for (const std::vector<std::uint32_t>& codes : paths) {
        identity.insert(identity.end(), codes.begin(), codes.end());
    }
    return identity;
}

}  // namespace

template <int N>
const Bits<N>* ReachTableMaker<N>::store(const std::vector<WideBits>& entries) {
    std::vector<Bits<N>>& narrow = entries_.emplace_back();
    narrow.reserve(entries.size());
    for (const WideBits& entry : entries) narrow.push_back(Bits<N>::from(entry));
    bytes_ += narrow.size() * sizeof(Bits<N>);
    return narrow.data();
}

template <int N>
Lookup<N> ReachTableMaker<N>::lookup_for(const PathGroup& group, Uses quiet_use, Uses capture_use) {
    const auto [known, is_new] = known_.try_emplace(group_identity(group, quiet_use, capture_use));
    Lookup<N>& lookup = known->second;
    if (!is_new) return lookup;

    lookup.squares = Bits<N>::from(group.squares);
    for (int word = 1; word < N; ++word) {
        lookup.first_bit[word] = static_cast<std::uint8_t>(
            lookup.first_bit[word - 1] + std::popcount(lookup.squares.words[word - 1]));
    }
    const std::vector<WideBits> quiet = tabulate_destinations(group, quiet_use);
    const std::vector<WideBits> capture = tabulate_destinations(group, capture_use);
    lookup.quiet = store(quiet);
    lookup.capture = capture == quiet ? lookup.quiet : store(capture);
    return lookup;
}

template <int N>
ReachTable<N> ReachTableMaker<N>::make(const Board& board,
                                       const std::vector<std::vector<PlainPath>>& paths,
                                       Uses quiet_use, Uses capture_use) {
    const std::vector<GroupedPaths> by_origin =
        group_paths(board, paths, quiet_use | capture_use,
                    bytes_ < table_budget_bytes ? index_bits<N> : frugal_index_bits);
    ReachTable<N> table;
    table.lookups_per_origin = most_groups(by_origin);
    for (const GroupedPaths& grouped : by_origin) {
        if (!grouped.loose.empty()) table.loose.resize(by_origin.size());
        for (const PlainPath* path : grouped.loose) {
            PathMask<N>& mask =
                table.loose[table.leaps.size()].emplace_back(PathMask<N>::of(*path));
            mask.uses = ((path->uses & quiet_use) != 0 ? moves_quietly : 0) |
                        ((path->uses & capture_use) != 0 ? captures : 0);
        }
        auto& leaps = table.leaps.emplace_back();
        for (const PlainPath* path : grouped.leaps) {
            if ((path->uses & quiet_use) != 0) leaps.quiet |= Bits<N>::of(path->to);
            if ((path->uses & capture_use) != 0) leaps.capture |= Bits<N>::of(path->to);
        }
        const PathGroup padding;
        for (std::size_t index = 0; index < table.lookups_per_origin; ++index) {
            const PathGroup& group =
                index < grouped.groups.size() ? grouped.groups[index] : padding;
            table.lookups.push_back(lookup_for(group, quiet_use, capture_use));
        }
    }
    return table;
}

template class ReachTableMaker<1>;
template class ReachTableMaker<2>;
template class ReachTableMaker<4>;

}  // namespace legwork::fast
