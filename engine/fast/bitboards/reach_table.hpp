#pragma once

#include <deque>
#include <map>
#include <span>
#include <vector>

#include "engine/fast/path_store.hpp"

namespace legwork::fast {

struct PathGroup;

/// A plain path as bitboards.
template <int N>
struct PathMask {
    Bits<N> empty;  // squares that must be empty
    Bits<N> full;   // squares that must hold something: its screens
    Square to;
    Uses uses;

    friend bool operator==(const PathMask&, const PathMask&) = default;

    [[nodiscard]] static PathMask of(const PlainPath& path) {
        PathMask mask{{}, {}, path.to, path.uses};
        for (const PlainPath::Blocker& blocker : path.blockers) {
            (blocker.must_be_full ? mask.full : mask.empty) |= Bits<N>::of(blocker.square);
        }
        return mask;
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
    std::vector<std::vector<PathMask<N>>> loose;  // by origin; empty if no origin has any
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
    [[nodiscard]] Lookup<N> lookup_for(const PathGroup& group, Uses quiet_use, Uses capture_use);
    [[nodiscard]] const Bits<N>* store(const std::vector<WideBits>& entries);

    std::deque<std::vector<Bits<N>>> entries_;
    std::size_t bytes_ = 0;
    std::map<std::vector<std::uint32_t>, Lookup<N>> known_;
};

}  // namespace legwork::fast
