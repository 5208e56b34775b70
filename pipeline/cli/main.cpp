#include "pipeline/cli/commands.hpp"

#include <malloc.h>

int main(int argc, char** argv) {
    // Each map is drawn in the memory that the last one left. To hand it back and fetch it again costs a tenth of a
    // day.
    mallopt(M_MMAP_THRESHOLD, 32 << 20);
    mallopt(M_TRIM_THRESHOLD, 64 << 20);
    return static_cast<int>(vedette::run_command_line(argc, argv));
}
