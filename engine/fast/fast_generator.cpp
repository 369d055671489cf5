#include "engine/fast/fast_generator.hpp"

#include <mutex>

#include "engine/fast/bit_slicing/prelude.hpp"
#include "engine/fast/bitboards/tables.hpp"

namespace legwork::fast {
namespace {

/// The builds of the kernels that suit the processor.
struct Kernels {
    MakeBitboardParts* bitboards = portable_bitboard_parts;
    MakeSlicedCounter* bit_slicing = portable_sliced_counter;
    MakeStoneCounter* stones = portable_stone_counter;
};

Kernels kernels_for([[maybe_unused]] bool portable) {
    Kernels kernels;
#ifdef LEGWORK_NATIVE_KERNELS
    if (!portable && __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi2")) {
        kernels.bit_slicing = native_sliced_counter;
        kernels.stones = native_stone_counter;
        // Before Zen 3, AMD's PEXT takes longer than the portable loop.
        if (!__builtin_cpu_is("amdfam15h") && !__builtin_cpu_is("amdfam17h"))
            kernels.bitboards = native_bitboard_parts;
    }
#endif
    return kernels;
}

/// Making a subtree counter takes longer than a shallow count, so they are kept and lent again.
struct SubtreeCounterPool {
    std::function<std::unique_ptr<SubtreeCounter>()> make;  // it owns the tables
    std::mutex mutex;
    std::vector<std::unique_ptr<SubtreeCounter>> made;
    std::vector<SubtreeCounter*> idle;

    /// The pool must outlive the result.
    std::shared_ptr<SubtreeCounter> lend() {
        std::unique_lock lock(mutex);
        if (idle.empty()) {
            made.push_back(make());
            idle.reserve(made.size());  // so that taking one back cannot throw
            idle.push_back(made.back().get());
        }
        SubtreeCounter* const lent = idle.back();
        idle.pop_back();
        lock.unlock();
        const auto take_back = [this](SubtreeCounter* counter) {
            const std::scoped_lock again(mutex);
            idle.push_back(counter);
        };
        return {lent, take_back};
    }
};

}  // namespace

GeneratorParts make_fast_generator(const Rules& rules, bool portable) {
    CountingPlan plan = plan_counting(rules);
    const Kernels kernels = kernels_for(portable);
    GeneratorParts parts = plan.paths ? kernels.bitboards(rules, plan) : GeneratorParts{};
    parts.counting = plan.choice;
    if (plan.slices == nullptr && plan.stones == nullptr) return parts;
    const auto pool = std::make_shared<SubtreeCounterPool>();
    pool->make = [kernels, fallback = parts.counter,
                  slices = std::shared_ptr<const SliceTables>(std::move(plan.slices)),
                  stones = std::shared_ptr<const StoneTables>(std::move(plan.stones))] {
        return stones ? kernels.stones(*stones, fallback->referee())
                      : kernels.bit_slicing(*slices, *fallback);
    };
    parts.lend_subtree_counter = [pool] { return pool->lend(); };
    return parts;
}

}  // namespace legwork::fast
