#include "pipeline/cli/commands.hpp"

int main(int argc, char** argv) {
    return static_cast<int>(vedette::run_command_line(argc, argv));
}
