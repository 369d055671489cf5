#pragma once

#include <cstdlib>
#include <string>

namespace legwork {

/// A number of random trials, scaled by the percentage in LEGWORK_TEST_EFFORT.
inline int with_effort(int trials) {
    const char* percent = std::getenv("LEGWORK_TEST_EFFORT");
    return percent == nullptr ? trials : trials * std::stoi(percent) / 100 + 1;
}

}  // namespace legwork
