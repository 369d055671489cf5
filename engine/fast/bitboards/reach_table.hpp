#pragma once

#include <deque>
#include <map>
#include <span>
#include <vector>

#include "engine/fast/path_store.hpp"

namespace legwork::fast {

/// A path as a condition on a table's index, whose lowest bit is the group's lowest square.
struct IndexedPath {
    Square to = 0;
    std::uint16_t fixed = 0;   // the bits that matter
    std::uint16_t values = 0;  // what those must be

    friend auto operator<=>(const IndexedPath&, const IndexedPath&) = default;
};

/// All that decides a table of destinations: the squares of its index, and its paths.
struct IndexedGroup {
    std::array<std::uint64_t, 4> squares{};
    std::vector<IndexedPath> paths;

    friend auto operator<=>(const IndexedGroup&, const IndexedGroup&) = default;
};

/// A plain path as bitboards.
template <int N>
struct PathMask {
    Bits<N> empty;  // squares that must be empty
    Bits<N> full;   // squares that must hold something: its screens
    Square to;
    Uses uses;

    [[nodiscard]] static PathMask of(const PlainPath& path) {
        return {Bits<N>::from(path.blockers - path.screens), Bits<N>::from(path.screens), path.to,
                path.uses};
    }
};

/// One group of paths, tabulated by the occupancy of its squares.
template <int N>
struct Lookup {
    Bits<N> squares;
    const Bits<N>* quiet;
    const Bits<N>* capture;
    std::array<std::uint8_t, N> first_bit;  // where each word's bits go in the index
};

/// Where one piece goes from each square, by occupancy.
template <int N>
struct ReachTable {
    struct Leaps {
        Bits<N> quiet;
        Bits<N> capture;
    };

    std::vector<Leaps> leaps;  // by origin
    std::size_t lookups_per_origin = 0;
    std::vector<Lookup<N>> lookups;
    std::span<const std::vector<PathMask<N>>> loose;  // by origin; empty if no origin has any
};

/// Builds reach tables, and owns their entries. Equal groups share them.
template <int N>
class ReachTableMaker {
public:
    /// The table's `capture` sets hold the destinations of paths with `capture_use`.
    [[nodiscard]] ReachTable<N> make(const Board& board,
                                     const std::vector<std::vector<PlainPath>>& paths,
                                     Uses quiet_use, Uses capture_use);
    /// Frees what only `make` needs.
    void finish() { known_ = {}; }

private:
    /// Returns the group's destinations for each index. It sorts the group's paths.
    [[nodiscard]] const Bits<N>* destinations_of(IndexedGroup& group);

    std::deque<std::vector<Bits<N>>> entries_;
    std::deque<std::vector<std::vector<PathMask<N>>>> loose_;
    std::size_t bytes_ = 0;
    std::map<IndexedGroup, const Bits<N>*> known_;
};

}  // namespace legwork::fast
