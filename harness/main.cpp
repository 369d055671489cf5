#include "harness/cli/command_line.hpp"
#include "harness/commands/commands.hpp"

int main(int argc, char** argv) {
    return static_cast<int>(
        legwork::harness::run_command_line(legwork::harness::all_commands(), argc, argv));
}
