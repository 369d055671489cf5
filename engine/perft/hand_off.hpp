#pragma once

#if defined(__has_feature)
#if __has_feature(thread_sanitizer)
#define LEGWORK_TSAN
#endif
#endif
#if defined(LEGWORK_TSAN) || defined(__SANITIZE_THREAD__)
#include <sanitizer/tsan_interface.h>
#define LEGWORK_UNDER_TSAN(call) call
#else
#define LEGWORK_UNDER_TSAN(call)
#endif

namespace legwork {

/// Tells ThreadSanitizer of the order that TBB ensures, which it cannot see in a library that is
/// not instrumented: tasks begin after this object is made, and end before it is destroyed.
class HandOff {
public:
    HandOff() { LEGWORK_UNDER_TSAN(__tsan_release(&start_)); }
    HandOff(const HandOff&) = delete;
    HandOff& operator=(const HandOff&) = delete;
    ~HandOff() { LEGWORK_UNDER_TSAN(__tsan_acquire(&finish_)); }

    template <class Work>
    [[nodiscard]] auto task(const Work& work) {
        return [&] {
            LEGWORK_UNDER_TSAN(__tsan_acquire(&start_));
            work();
            LEGWORK_UNDER_TSAN(__tsan_release(&finish_));
        };
    }

private:
    // Only their addresses matter. With just one, a task that ends would seem to precede the next.
    [[maybe_unused]] char start_ = 0;
    [[maybe_unused]] char finish_ = 0;
};

}  // namespace legwork
