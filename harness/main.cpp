#include "harness/commands/commands.hpp"
#include "harness/system/system.hpp"

int main(int argc, char** argv) {
    legwork::harness::prepare_standard_streams();
    return static_cast<int>(
        legwork::harness::run_command_line(legwork::harness::all_commands(), argc, argv));
}
