#pragma once

#include <stdexcept>

namespace legwork::reports {

/// A stored result that cannot be read, or results that do not belong together.
struct ResultError : std::runtime_error {
    using std::runtime_error::runtime_error;
};

}  // namespace legwork::reports
