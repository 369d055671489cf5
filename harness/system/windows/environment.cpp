#include "harness/system/environment.hpp"

#include <new>

#include "harness/system/windows/handle.hpp"

namespace legwork::harness {

void set_in_environment(const std::string& name, const std::string& value) {
    if (SetEnvironmentVariableW(wide(name).c_str(), wide(value).c_str()) == 0)
        throw std::bad_alloc();
}

}  // namespace legwork::harness
