// The kernel for stones on x86-64 processors with AVX2. Only the code between the pragmas uses
// those instructions, and it runs only if the processor has them.

#include "engine/fast/stones/stone_tables.hpp"

#ifdef LEGWORK_NATIVE_KERNELS

#include <immintrin.h>

#if defined(__clang__)
#pragma clang attribute push(__attribute__((target("avx2,bmi,bmi2,popcnt"))), apply_to = function)
#else
#pragma GCC push_options
#pragma GCC target("avx2,bmi,bmi2,popcnt")
#endif

#include "engine/fast/stones/stone_counter.hpp"

namespace legwork::fast {
namespace {

struct alignas(32) Avx2Quad {
    /// `__m256i` without its `may_alias` attribute.
    using Four = long long __attribute__((vector_size(32)));

    Four four;

    LEGWORK_INLINE static Avx2Quad of(const std::array<std::uint64_t, 4>& numbers) {
        return {_mm256_loadu_si256(reinterpret_cast<const __m256i*>(numbers.data()))};
    }
    LEGWORK_INLINE static Avx2Quad each(std::uint64_t number) {
        return {_mm256_set1_epi64x(static_cast<long long>(number))};
    }
    [[nodiscard]] LEGWORK_INLINE std::uint64_t united() const {
        const __m128i two = _mm256_castsi256_si128(four) | _mm256_extracti128_si256(four, 1);
        return _mm_cvtsi128_si64(two | _mm_unpackhi_epi64(two, two));
    }

    [[nodiscard]] LEGWORK_INLINE int count() const {
        const auto bits_in = [&](int index) LEGWORK_INLINE_LAMBDA {
            return std::popcount(static_cast<std::uint64_t>(four[index]));
        };
        return bits_in(0) + bits_in(1) + bits_in(2) + bits_in(3);
    }

    LEGWORK_INLINE Avx2Quad operator&(const Avx2Quad& other) const { return {four & other.four}; }
    LEGWORK_INLINE Avx2Quad operator|(const Avx2Quad& other) const { return {four | other.four}; }
    LEGWORK_INLINE Avx2Quad operator<<(const Avx2Quad& bits) const {
        return {_mm256_sllv_epi64(four, bits.four)};
    }
    LEGWORK_INLINE Avx2Quad operator>>(const Avx2Quad& bits) const {
        return {_mm256_srlv_epi64(four, bits.four)};
    }
};

}  // namespace

std::unique_ptr<SubtreeCounter> native_stone_counter(const StoneTables& tables,
                                                     const Referee& referee) {
    return stone_counter<Avx2Quad>(tables, referee);
}

}  // namespace legwork::fast

#if defined(__clang__)
#pragma clang attribute pop
#else
#pragma GCC pop_options
#endif

#endif
