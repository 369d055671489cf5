// The bit-sliced kernel for x86-64 processors with AVX2. Only the code between the pragmas uses
// those instructions, and it runs only if the processor has them.

#include "engine/fast/bit_slicing/prelude.hpp"

#ifdef LEGWORK_NATIVE_KERNELS

#include <immintrin.h>

#if defined(__clang__)
#pragma clang attribute push(__attribute__((target("avx2,bmi,bmi2,popcnt"))), apply_to = function)
#else
#pragma GCC push_options
#pragma GCC target("avx2,bmi,bmi2,popcnt")
#endif

#include "engine/fast/bit_slicing/sliced_counter.hpp"

namespace legwork::fast {
namespace {

/// `__m256i` without its `may_alias` attribute, which would force all other data to be reloaded
/// after each store.
using Vector = long long __attribute__((vector_size(32)));

struct alignas(32) Avx2Word {
    /// Counts the bits of each half byte by a shuffle, and adds up each quarter's bytes.
    struct alignas(32) Sum {
        Vector by_quarter;

        LEGWORK_INLINE void add(const Avx2Word& word) {
            const __m256i bits_in =
                _mm256_setr_epi8(0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4, 0, 1, 1, 2, 1, 2,
                                 2, 3, 1, 2, 2, 3, 2, 3, 3, 4);
            // The sum of absolute differences also adds the halves, if one is taken from 4.
            const __m256i plus = _mm256_add_epi8(_mm256_set1_epi8(4), bits_in);
            const __m256i minus = _mm256_sub_epi8(_mm256_set1_epi8(4), bits_in);
            const __m256i half = _mm256_set1_epi8(0x0F);
            const __m256i low = _mm256_shuffle_epi8(plus, word.quarters & half);
            const __m256i high =
                _mm256_shuffle_epi8(minus, _mm256_srli_epi16(word.quarters, 4) & half);
            by_quarter += _mm256_sad_epu8(low, high);
        }
        [[nodiscard]] std::uint64_t total() const {
            return by_quarter[0] + by_quarter[1] + by_quarter[2] + by_quarter[3];
        }
    };

    Vector quarters;

    LEGWORK_INLINE static Avx2Word in_every_quarter(Columns columns) {
        return {_mm256_set1_epi64x(static_cast<long long>(columns))};
    }
    LEGWORK_INLINE static Avx2Word load(const std::uint64_t* four) {
        return {_mm256_loadu_si256(reinterpret_cast<const __m256i*>(four))};
    }
    /// Returns a word with a full quarter for each of the four numbers that has the bit set.
    LEGWORK_INLINE static Avx2Word where_set(const std::uint64_t* four, int bit) {
        const Avx2Word wanted = in_every_quarter(std::uint64_t{1} << bit);
        return {_mm256_cmpeq_epi64((load(four) & wanted).quarters, wanted.quarters)};
    }
    LEGWORK_INLINE static Avx2Word none() { return {_mm256_setzero_si256()}; }
    LEGWORK_INLINE static Avx2Word all() { return ~none(); }

    [[nodiscard]] LEGWORK_INLINE Columns quarter(std::size_t index) const {
        return quarters[index];
    }
    /// Returns a bit for each full quarter. Every quarter must be full or empty.
    [[nodiscard]] LEGWORK_INLINE std::uint64_t full_quarters() const {
        return _mm256_movemask_pd(_mm256_castsi256_pd(quarters));
    }
    [[nodiscard]] LEGWORK_INLINE bool any() const { return meets(*this); }
    [[nodiscard]] LEGWORK_INLINE bool meets(const Avx2Word& other) const {
        return _mm256_testz_si256(quarters, other.quarters) == 0;
    }

    LEGWORK_INLINE Avx2Word operator~() const { return {~quarters}; }
    LEGWORK_INLINE Avx2Word operator&(const Avx2Word& other) const {
        return {quarters & other.quarters};
    }
    LEGWORK_INLINE Avx2Word operator|(const Avx2Word& other) const {
        return {quarters | other.quarters};
    }
    LEGWORK_INLINE Avx2Word operator-(const Avx2Word& other) const {
        return {_mm256_andnot_si256(other.quarters, quarters)};
    }
    LEGWORK_INLINE void operator&=(const Avx2Word& other) { *this = *this & other; }
    LEGWORK_INLINE void operator|=(const Avx2Word& other) { *this = *this | other; }
    LEGWORK_INLINE void operator-=(const Avx2Word& other) { *this = *this - other; }
};

}  // namespace

std::unique_ptr<SubtreeCounter> native_sliced_counter(const SliceTables& tables,
                                                      const MoveCounter& fallback) {
    return std::make_unique<SlicedCounter<Avx2Word>>(tables, fallback);
}

}  // namespace legwork::fast

#if defined(__clang__)
#pragma clang attribute pop
#else
#pragma GCC pop_options
#endif

#endif
