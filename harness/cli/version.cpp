#include "harness/cli/version.hpp"

namespace legwork::harness {

std::string version() {
    return LEGWORK_VERSION;
}

}  // namespace legwork::harness
