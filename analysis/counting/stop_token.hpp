#pragma once

#include <atomic>
#include <string>

#include "legwork/perft.hpp"

namespace legwork {

/// Tells long work that its caller wants it to end. A default token never does.
struct StopToken {
    const std::atomic<bool>* flag = nullptr;
    /// Says what set the flag, such as "SIGINT".
    std::string (*cause)() = [] { return std::string("a request"); };

    [[nodiscard]] bool is_requested() const { return flag != nullptr && *flag; }
    void throw_if_requested() const {
        if (is_requested()) throw Interrupted();
    }
};

}  // namespace legwork
