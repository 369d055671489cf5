#pragma once

#ifdef __linux__
#include <sys/mman.h>
#endif

#include <algorithm>
#include <array>
#include <atomic>
#include <cstdlib>
#include <memory>
#include <optional>

#include "engine/perft/position_key.hpp"
#include "legwork/count.hpp"
#include "legwork/input_error.hpp"

namespace legwork {

/// The transposition table: subtree counts by key, shared between threads without locks.
class CountTable {
public:
    explicit CountTable(std::size_t megabytes)
        : bucket_count_(std::max<std::size_t>(
              (std::min(megabytes, largest_table_megabytes) << 20) / sizeof(Bucket), 1)) {
        // A large block comes as fresh zero pages, which cost nothing until they are touched.
        constexpr std::size_t page = 4096;
        const std::size_t bytes = bucket_count_ * sizeof(Bucket);
        std::size_t room = bytes + page;
        void* start = memory_ = std::calloc(room, 1);
        if (start == nullptr) {
            throw InputError("not enough memory for a hash of " + std::to_string(megabytes) +
                             " MB");
        }
        buckets_ = static_cast<Bucket*>(std::align(page, bytes, start, room));
#ifdef __linux__
        madvise(buckets_, bytes, MADV_HUGEPAGE);
#endif
    }

    CountTable(const CountTable&) = delete;
    CountTable& operator=(const CountTable&) = delete;
    ~CountTable() {
        std::free(memory_);
    }

    void prefetch([[maybe_unused]] const PositionKey& key) const {
#ifdef __GNUC__
        __builtin_prefetch(&bucket_of(key));
#endif
    }
    [[nodiscard]] std::optional<Count> find(const PositionKey& key) const {
        for (Entry& entry : bucket_of(key).entries) {
            const Count count = count_in(entry);
            if (sealed({load_word(entry[2]), load_word(entry[3])}, count) == key) return count;
        }
        return std::nullopt;
    }

    void store(const PositionKey& key, Count count) {
        auto& [largest, latest] = bucket_of(key).entries;
        const auto write = [](Entry& entry, const std::array<std::uint64_t, 4>& words) {
            for (std::size_t index = 0; index < words.size(); ++index) {
                entry[index].store(words[index], std::memory_order_relaxed);
            }
        };
        const bool displaces = count >= count_in(largest);
        if (displaces) {
            write(latest, {load_word(largest[0]), load_word(largest[1]), load_word(largest[2]),
                           load_word(largest[3])});
        }
        const PositionKey seal = sealed(key, count);
        write(displaces ? largest : latest,
              {static_cast<std::uint64_t>(count), static_cast<std::uint64_t>(count >> 64), seal.low,
               seal.high});
    }

private:
    /// The count's two words, then the key's two XORed with them. An entry that two threads have
    /// written at once then matches no key.
    using Entry = std::array<std::atomic<std::uint64_t>, 4>;
    /// The first entry keeps the largest count seen, the second the latest.
    struct alignas(64) Bucket {
        std::array<Entry, 2> entries;
    };

    static constexpr std::size_t largest_table_megabytes = std::size_t{1} << 24;

    static std::uint64_t load_word(const std::atomic<std::uint64_t>& word) {
        return word.load(std::memory_order_relaxed);
    }
    static Count count_in(const Entry& entry) {
        return Count{load_word(entry[1])} << 64 | load_word(entry[0]);
    }
    static PositionKey sealed(PositionKey key, Count count) {
        key ^= {static_cast<std::uint64_t>(count), static_cast<std::uint64_t>(count >> 64)};
        return key;
    }

    [[nodiscard]] Bucket& bucket_of(const PositionKey& key) const {
        return buckets_[static_cast<std::size_t>((Count{key.low} * bucket_count_) >> 64)];
    }

    std::size_t bucket_count_;
    void* memory_;
    Bucket* buckets_;  // page-aligned, within `memory_`
};

}  // namespace legwork
