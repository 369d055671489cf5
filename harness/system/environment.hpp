#pragma once

#include <string>

namespace legwork::harness {

/// For the programs that are started from now on. No other thread may be running.
void set_in_environment(const std::string& name, const std::string& value);

}  // namespace legwork::harness
