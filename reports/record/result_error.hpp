#pragma once

#include "legwork/input_error.hpp"

namespace legwork::reports {
using ResultError = InputError;
}  // namespace legwork::reports
