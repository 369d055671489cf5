#include "reports/record/result.hpp"

#include <array>

namespace legwork::reports {

const char* to_string(Status status) {
    constexpr std::array names{"pass", "fail", "skip", "error"};
    return names.at(static_cast<std::size_t>(status));
}

const char* to_string(CellShape shape) {
    return std::array{"square", "hexagon", "sector"}.at(static_cast<std::size_t>(shape));
}

const char* to_string(FindingKind kind) {
    constexpr std::array names{"count", "missing", "extra",    "duplicate",
                               "crash", "timeout", "protocol", "state"};
    return names.at(static_cast<std::size_t>(kind));
}

}  // namespace legwork::reports
