#include "engine/fast/bitboards/bulk_counter.hpp"

namespace legwork::fast {
namespace {

struct AnyCpu {
    /// Gathers the bits of `value` under `mask`, as PEXT does.
    static std::uint64_t extract(std::uint64_t value, std::uint64_t mask) {
        std::uint64_t gathered = 0;
        for (std::uint64_t bit = 1; (value & mask) != 0; bit <<= 1, mask &= mask - 1) {
            gathered |= (value & mask & (~mask + 1)) != 0 ? bit : 0;
        }
        return gathered;
    }
};

}  // namespace

GeneratorParts portable_bitboard_parts(const Rules& rules, CountingPlan& plan) {
    return bitboard_parts<AnyCpu>(rules, plan);
}

}  // namespace legwork::fast
