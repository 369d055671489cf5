#include "harness/platform/environment.hpp"

#include <new>

#include "harness/platform/windows/handle.hpp"

namespace legwork::harness {

void set_in_environment(const std::string& name, const std::string& value) {
    if (SetEnvironmentVariableW(wide(name).c_str(), wide(value).c_str()) == 0)
        throw std::bad_alloc();
}

}  // namespace legwork::harness
