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

/// Tells ThreadSanitizer of an order that TBB ensures, which it cannot see in a library that is
/// not instrumented: what precedes `send` happens before what follows `receive`.
struct HandOff {
    void send() { LEGWORK_UNDER_TSAN(__tsan_release(this)); }
    void receive() { LEGWORK_UNDER_TSAN(__tsan_acquire(this)); }
};

}  // namespace legwork
