#include "harness/system/system.hpp"

namespace legwork::harness {

std::string version() {
    return LEGWORK_VERSION;
}

std::string build_type() {
    return LEGWORK_BUILD_TYPE;
}

std::string compiler() {
    return LEGWORK_COMPILER;
}

}  // namespace legwork::harness
