#pragma once

#include <string>
#include <vector>

#include "legwork/setting.hpp"

namespace legwork {

/// The newest format of suites. Older ones still open.
inline constexpr int suite_format = 1;

/// All that a suite says, but with its cases still unread.
struct SuiteHead {
    std::string name;
    std::vector<Definition> variants;
    Setting variant;     // for the cases that name none
    std::string source;  // for the cases that give none
    Setting cases;       // a list
};

/// Reads a tree in the shape of the suite format. Faults go to `faults`.
[[nodiscard]] SuiteHead read_suite_head(Setting tree, const std::string& path, FaultList& faults);

/// Turns a map's keys into lower case, since they may be typed in any.
void lower_keys(Setting& map, FaultList& faults);

}  // namespace legwork
