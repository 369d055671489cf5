#include "harness/commands/commands.hpp"

namespace legwork::harness {

CommandTable all_commands() {
    CommandTable table;
    return table;
}

}  // namespace legwork::harness
