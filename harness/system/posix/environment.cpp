#include "harness/system/environment.hpp"

#include <cstdlib>
#include <new>

namespace legwork::harness {

void set_in_environment(const std::string& name, const std::string& value) {
    if (setenv(name.c_str(), value.c_str(), 1) != 0) throw std::bad_alloc();
}

}  // namespace legwork::harness
