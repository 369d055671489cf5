#include "engine/fast/bit_slicing/sliced_counter.hpp"

namespace legwork::fast {
namespace {

/// A word of four plain integers, which a compiler may still put into vector registers.
struct PortableWord {
    struct Sum {
        std::uint64_t lanes = 0;

        LEGWORK_INLINE void add(const PortableWord& word) { lanes += word.quarters.count(); }
        [[nodiscard]] std::uint64_t total() const { return lanes; }
    };

    Bits<quarter_count> quarters;

    LEGWORK_INLINE static PortableWord in_every_quarter(Columns columns) {
        return {{{columns, columns, columns, columns}}};
    }
    LEGWORK_INLINE static PortableWord load(const std::uint64_t* four) {
        return {{{four[0], four[1], four[2], four[3]}}};
    }
    /// Returns a word with a full quarter for each of the four numbers that has the bit set.
    LEGWORK_INLINE static PortableWord where_set(const std::uint64_t* four, int bit) {
        const auto spread = [&](int index) { return Columns{} - (four[index] >> bit & 1); };
        return {{{spread(0), spread(1), spread(2), spread(3)}}};
    }
    LEGWORK_INLINE static PortableWord none() { return in_every_quarter(0); }
    LEGWORK_INLINE static PortableWord all() { return ~none(); }

    [[nodiscard]] LEGWORK_INLINE Columns quarter(std::size_t index) const {
        return quarters.words[index];
    }
    /// Returns a bit for each full quarter. Every quarter must be full or empty.
    [[nodiscard]] LEGWORK_INLINE std::uint64_t full_quarters() const {
        return (quarter(0) & 1) | (quarter(1) & 2) | (quarter(2) & 4) | (quarter(3) & 8);
    }
    [[nodiscard]] LEGWORK_INLINE bool any() const { return quarters.any(); }
    [[nodiscard]] LEGWORK_INLINE bool meets(const PortableWord& other) const {
        return quarters.meets(other.quarters);
    }

    LEGWORK_INLINE PortableWord operator~() const { return {~quarters}; }
    LEGWORK_INLINE PortableWord operator&(const PortableWord& other) const {
        return {quarters & other.quarters};
    }
    LEGWORK_INLINE PortableWord operator|(const PortableWord& other) const {
        return {quarters | other.quarters};
    }
    LEGWORK_INLINE PortableWord operator-(const PortableWord& other) const {
        return {quarters - other.quarters};
    }
    LEGWORK_INLINE void operator&=(const PortableWord& other) { quarters &= other.quarters; }
    LEGWORK_INLINE void operator|=(const PortableWord& other) { quarters |= other.quarters; }
    LEGWORK_INLINE void operator-=(const PortableWord& other) { quarters -= other.quarters; }
};

}  // namespace

std::unique_ptr<SubtreeCounter> portable_sliced_counter(const SliceTables& tables,
                                                        const MoveCounter& fallback) {
    return std::make_unique<SlicedCounter<PortableWord>>(tables, fallback);
}

}  // namespace legwork::fast
