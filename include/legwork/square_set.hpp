#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <iterator>

#include "board.hpp"

namespace legwork {

/// A set of squares of any board. Iteration is in ascending order.
class SquareSet {
public:
    static constexpr int word_count = (max_squares + 63) / 64;

    class Iterator {
    public:
        explicit Iterator(const SquareSet& set) : set_(&set), rest_(set.words_[0]) { settle(); }
        Square operator*() const {
            return static_cast<Square>(word_ * 64 + std::countr_zero(rest_));
        }
        Iterator& operator++() {
            rest_ &= rest_ - 1;
            settle();
            return *this;
        }
        bool operator==(std::default_sentinel_t /*end*/) const { return rest_ == 0; }

    private:
        void settle() {
            while (rest_ == 0 && ++word_ < word_count) rest_ = set_->words_[word_];
        }

        const SquareSet* set_;
        std::uint64_t rest_;
        int word_ = 0;
    };

    [[nodiscard]] static SquareSet of(Square square) {
        SquareSet set;
        set.insert(square);
        return set;
    }
    /// Returns two squares of one rank, with those between them.
    [[nodiscard]] static SquareSet between(Square one, Square other) {
        SquareSet set;
        for (Square square = std::min(one, other); square <= std::max(one, other); ++square)
            set.insert(square);
        return set;
    }
    /// Returns a whole rank of the first level.
    [[nodiscard]] static SquareSet of_rank(const Board& board, int rank) {
        return between(board.at(0, rank), board.at(board.files - 1, rank));
    }
    [[nodiscard]] static SquareSet all(const Board& board) {
        SquareSet set;
        const int squares = board.squares();
        for (int i = 0; i < squares / 64; ++i) set.words_[i] = ~std::uint64_t{0};
        set.words_[squares / 64] = bit(static_cast<Square>(squares)) - 1;
        return set;
    }

    [[nodiscard]] bool contains(Square square) const {
        return (words_[square / 64] & bit(square)) != 0;
    }
    void insert(Square square) { words_[square / 64] |= bit(square); }
    void erase(Square square) { words_[square / 64] &= ~bit(square); }
    void toggle(Square square) { words_[square / 64] ^= bit(square); }

    [[nodiscard]] bool empty() const {
        std::uint64_t any = 0;
        for (const std::uint64_t word : words_) any |= word;
        return any == 0;
    }
    [[nodiscard]] int size() const {
        int total = 0;
        for (const std::uint64_t word : words_) {
            if (word != 0) total += std::popcount(word);
        }
        return total;
    }
    /// The lowest square, or `no_square`.
    [[nodiscard]] Square first() const {
        const Iterator lowest = begin();
        return lowest == end() ? no_square : *lowest;
    }
    [[nodiscard]] bool intersects(const SquareSet& other) const {
        std::uint64_t shared = 0;
        for (int i = 0; i < word_count; ++i) shared |= words_[i] & other.words_[i];
        return shared != 0;
    }

    /// Squares 64 * index and up, for bitboards.
    [[nodiscard]] std::uint64_t word(int index) const { return words_[index]; }
    void set_word(int index, std::uint64_t word) { words_[index] = word; }

    SquareSet& operator|=(const SquareSet& other) {
        for (int i = 0; i < word_count; ++i) words_[i] |= other.words_[i];
        return *this;
    }
    SquareSet& operator&=(const SquareSet& other) {
        for (int i = 0; i < word_count; ++i) words_[i] &= other.words_[i];
        return *this;
    }
    SquareSet& operator-=(const SquareSet& other) {
        for (int i = 0; i < word_count; ++i) words_[i] &= ~other.words_[i];
        return *this;
    }
    friend SquareSet operator|(SquareSet left, const SquareSet& right) { return left |= right; }
    friend SquareSet operator&(SquareSet left, const SquareSet& right) { return left &= right; }
    friend SquareSet operator-(SquareSet left, const SquareSet& right) { return left -= right; }
    friend bool operator==(const SquareSet&, const SquareSet&) = default;

    [[nodiscard]] Iterator begin() const { return Iterator(*this); }
    [[nodiscard]] static std::default_sentinel_t end() { return {}; }

private:
    static std::uint64_t bit(Square square) { return std::uint64_t{1} << (square % 64); }

    std::array<std::uint64_t, word_count> words_{};
};

}  // namespace legwork
