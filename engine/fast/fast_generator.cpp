#include "engine/fast/fast_generator.hpp"

#include <mutex>

#include "engine/fast/bit_slicing/prelude.hpp"
#include "engine/fast/bitboards/tables.hpp"

namespace legwork::fast {
namespace {

/// The builds of the two kernels that suit the processor.
struct Kernels {
    MakeBitboardParts* bitboards = portable_bitboard_parts;
    MakeSlicedCounter* bit_slicing = portable_sliced_counter;
};

Kernels kernels_for([[maybe_unused]] bool portable) {
    Kernels kernels;
#ifdef LEGWORK_NATIVE_KERNELS
    if (!portable && __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi2")) {
        kernels.bit_slicing = native_sliced_counter;
        // Before Zen 3, AMD's PEXT takes longer than the portable loop.
        if (!__builtin_cpu_is("amdfam15h") && !__builtin_cpu_is("amdfam17h"))
            kernels.bitboards = native_bitboard_parts;
    }
#endif
    return kernels;
}

/// Making a bit-sliced counter takes longer than a shallow count, so they are kept and lent again.
struct SlicedCounterPool {
    MakeSlicedCounter* make;
    std::unique_ptr<const SliceTables> tables;
    std::shared_ptr<const MoveCounter> fallback;
    std::mutex mutex;
    std::vector<std::unique_ptr<SubtreeCounter>> made;
    std::vector<SubtreeCounter*> idle;

    /// The pool must outlive the result.
    std::shared_ptr<SubtreeCounter> lend() {
        std::unique_lock lock(mutex);
        if (idle.empty()) {
            made.push_back(make(*tables, *fallback));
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
    if (plan.slices == nullptr) return parts;
    const auto pool = std::make_shared<SlicedCounterPool>();
    pool->make = kernels.bit_slicing;
    pool->tables = std::move(plan.slices);
    pool->fallback = parts.counter;
    parts.lend_subtree_counter = [pool] { return pool->lend(); };
    return parts;
}

}  // namespace legwork::fast
