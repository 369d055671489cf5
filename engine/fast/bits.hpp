#pragma once

#include <array>
#include <bit>
#include <cassert>
#include <cstdint>
#include <iterator>

#include "legwork/square_set.hpp"

// Always inlined, so that each use is compiled for the instruction set of its caller. With
// assertions and a sanitizer's checks in every copy, that would take minutes to compile.
#if defined(NDEBUG) && defined(__GNUC__)
#define LEGWORK_INLINE [[gnu::always_inline]] inline
#define LEGWORK_INLINE_LAMBDA __attribute__((always_inline))
#define LEGWORK_NEVER_INLINE __attribute__((noinline))
#else
#define LEGWORK_INLINE inline
#define LEGWORK_INLINE_LAMBDA
#define LEGWORK_NEVER_INLINE
#endif

// Where the kernels are compiled a second time, for AVX2 and BMI2.
#if defined(__x86_64__) && defined(__GNUC__)
#define LEGWORK_NATIVE_KERNELS
#endif

namespace legwork::fast {

/// The place of a bit in an integer, from 0 to 63.
using BitIndex = unsigned;

/// The places of an integer's set bits, lowest first, for a range-based loop.
struct SetBits {
    std::uint64_t rest;

    [[nodiscard]] LEGWORK_INLINE SetBits begin() const { return *this; }
    [[nodiscard]] LEGWORK_INLINE static std::default_sentinel_t end() { return {}; }
    LEGWORK_INLINE BitIndex operator*() const { return std::countr_zero(rest); }
    LEGWORK_INLINE void operator++() { rest &= rest - 1; }
    LEGWORK_INLINE bool operator==(std::default_sentinel_t /*end*/) const { return rest == 0; }
};

/// Returns an integer with the lowest `count` bits set, for a count from 1 to 64.
[[nodiscard]] constexpr std::uint64_t low_bits(std::size_t count) {
    return ~std::uint64_t{0} >> (64 - count);
}

/// A bitboard of N words. It is its own iterator, and yields squares in ascending order.
template <int N>
struct Bits {
    std::array<std::uint64_t, N> words;

    LEGWORK_INLINE static Bits none() { return Bits{}; }
    LEGWORK_INLINE static Bits all() { return ~Bits{}; }
    LEGWORK_INLINE static Bits of(unsigned square) {
        assert(square < 64 * N);
        return make([&](int i) {
            return std::uint64_t{N == 1 || square / 64 == static_cast<unsigned>(i)}
                   << (square % 64);
        });
    }
    LEGWORK_INLINE static Bits from(const SquareSet& set) {
        return make([&](int i) { return set.word(i); });
    }
    template <int Wider>
    LEGWORK_INLINE static Bits from(const Bits<Wider>& wider) {
        return make([&](int i) { return wider.words[i]; });
    }
    [[nodiscard]] SquareSet to_set() const {
        SquareSet set;
        for (int i = 0; i < N; ++i) set.set_word(i, words[i]);
        return set;
    }

    [[nodiscard]] LEGWORK_INLINE bool any() const {
        std::uint64_t merged = 0;
        for (int i = 0; i < N; ++i) merged |= words[i];
        return merged != 0;
    }
    [[nodiscard]] LEGWORK_INLINE int count() const {
        int total = 0;
        for (int i = 0; i < N; ++i) total += std::popcount(words[i]);
        return total;
    }
    [[nodiscard]] LEGWORK_INLINE bool several() const {
        if constexpr (N == 1) return (words[0] & (words[0] - 1)) != 0;
        return count() > 1;
    }
    [[nodiscard]] LEGWORK_INLINE bool has(unsigned square) const {
        assert(square < 64 * N);
        if constexpr (N == 2)
            return ((square < 64 ? words[0] : words[1]) >> (square % 64) & 1) != 0;
        return (words[N == 1 ? 0 : square / 64] >> (square % 64) & 1) != 0;
    }
    LEGWORK_INLINE void insert(unsigned square) {
        assert(square < 64 * N);
        words[square / 64] |= std::uint64_t{1} << (square % 64);
    }
    /// The lowest square of a set that has one.
    [[nodiscard]] LEGWORK_INLINE Square first() const {
        assert(any());
        std::uint64_t word = words[N - 1];
        int base = 64 * (N - 1);
        for (int i = N - 2; i >= 0; --i) {
            base = words[i] != 0 ? 64 * i : base;
            word = words[i] != 0 ? words[i] : word;
        }
        return static_cast<Square>(base + std::countr_zero(word));
    }

    LEGWORK_INLINE Bits operator~() const {
        return make([&](int i) { return ~words[i]; });
    }
    LEGWORK_INLINE Bits operator&(Bits other) const {
        return make([&](int i) { return words[i] & other.words[i]; });
    }
    LEGWORK_INLINE Bits operator|(Bits other) const {
        return make([&](int i) { return words[i] | other.words[i]; });
    }
    LEGWORK_INLINE Bits operator^(Bits other) const {
        return make([&](int i) { return words[i] ^ other.words[i]; });
    }
    LEGWORK_INLINE Bits operator-(Bits other) const {
        return make([&](int i) { return words[i] & ~other.words[i]; });
    }
    LEGWORK_INLINE Bits& operator&=(Bits other) { return *this = *this & other; }
    LEGWORK_INLINE Bits& operator|=(Bits other) { return *this = *this | other; }
    LEGWORK_INLINE Bits& operator-=(Bits other) { return *this = *this - other; }
    LEGWORK_INLINE bool operator==(const Bits& other) const { return !(*this ^ other).any(); }
    template <int Wider>
    [[nodiscard]] LEGWORK_INLINE bool meets(const Bits<Wider>& other) const {
        return (*this & from(other)).any();
    }

    [[nodiscard]] LEGWORK_INLINE Bits begin() const { return *this; }
    [[nodiscard]] LEGWORK_INLINE static std::default_sentinel_t end() { return {}; }
    LEGWORK_INLINE Square operator*() const { return first(); }
    LEGWORK_INLINE bool operator==(std::default_sentinel_t /*end*/) const { return !any(); }
    LEGWORK_INLINE Bits& operator++() {
        // Subtracting one borrows through the empty words, which avoids a branch on each.
        std::uint64_t borrow = 1;
        for (int i = 0; i < N; ++i) {
            const std::uint64_t word = words[i];
            words[i] = word & (word - borrow);
            borrow &= std::uint64_t{word == 0};
        }
        return *this;
    }

private:
    template <class Word>
    LEGWORK_INLINE static Bits make(const Word& word) {
        if constexpr (N == 1) {
            return {{word(0)}};
        } else if constexpr (N == 2) {
            return {{word(0), word(1)}};
        } else {
            return {{word(0), word(1), word(2), word(3)}};
        }
    }
};

/// Wide enough for any board that the fast generator takes.
using WideBits = Bits<4>;
inline constexpr int max_fast_squares = 256;
static_assert(sizeof(WideBits) * 8 == max_fast_squares);

}  // namespace legwork::fast
