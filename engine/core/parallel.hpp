#pragma once

#include <atomic>
#include <future>
#include <mutex>
#include <utility>
#include <vector>

namespace legwork {

/// Calls `work(index, worker)` for each index below `count`, on up to `threads` threads, of which
/// the caller's is worker 0. `finish(index)` follows for one index at a time, in rising order.
/// If a call throws, no more work is begun, and the exception is passed on once all threads end.
template <class Work, class Finish>
void for_each_in_parallel(std::size_t count, int threads, const Work& work, const Finish& finish) {
    std::atomic<std::size_t> next = 0;
    std::mutex mutex;  // guards the two below
    std::vector<bool> is_done(count);
    std::size_t finished = 0;
    const auto run_worker = [&](std::size_t worker) {
        try {
            for (std::size_t index = next++; index < count; index = next++) {
                work(index, worker);
                const std::lock_guard lock(mutex);
                is_done[index] = true;
                while (finished < count && is_done[finished]) finish(finished++);
            }
        } catch (...) {
            next = count;
            throw;
        }
    };
    std::vector<std::future<void>> helpers;
    for (std::size_t worker = 1; worker < count && std::cmp_less(worker, threads); ++worker)
        helpers.push_back(std::async(std::launch::async, run_worker, worker));
    run_worker(0);
    for (std::future<void>& helper : helpers) helper.get();
}

}  // namespace legwork
