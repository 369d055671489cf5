// The bitboard kernel for x86-64 processors with AVX2 and BMI2. Only the code between the pragmas
// uses those instructions, and it runs only if the processor has them.

#include "engine/fast/bitboards/tables.hpp"

#ifdef LEGWORK_NATIVE_KERNELS

#if defined(__clang__)
#pragma clang attribute push(__attribute__((target("avx2,bmi,bmi2,popcnt"))), apply_to = function)
#else
#pragma GCC push_options
#pragma GCC target("avx2,bmi,bmi2,popcnt")
#endif

#include "engine/fast/bitboards/bulk_counter.hpp"

namespace legwork::fast {
namespace {

struct Bmi2Cpu {
    LEGWORK_INLINE static std::uint64_t extract(std::uint64_t value, std::uint64_t mask) {
        return __builtin_ia32_pext_di(value, mask);
    }
};

}  // namespace

GeneratorParts native_bitboard_parts(const Rules& rules, CountingPlan& plan) {
    return bitboard_parts<Bmi2Cpu>(rules, plan);
}

}  // namespace legwork::fast

#if defined(__clang__)
#pragma clang attribute pop
#else
#pragma GCC pop_options
#endif

#endif
