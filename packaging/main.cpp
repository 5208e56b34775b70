#include "packaging/describe.hpp"
#include "pipeline/cli/commands.hpp"
#include "pipeline/cli/environment.hpp"
#include "pipeline/support/text.hpp"
#include "pipeline/support/version.hpp"

namespace vedette {
namespace {

int fill_in_forms(int argc, char** argv) {
    if (argc != 3) {
        remark("Usage: describe FORMS OUT. Fills in the .in files of one folder, and writes them to the other.");
        return static_cast<int>(Exit::wrong_usage);
    }
    heed_data_variable();
    const std::vector<Command> commands = all_commands();
    for (const auto& [name, text] : {std::pair<std::string, std::string>{"vedette.1", describe::for_man(commands)},
                                     {"vedette.bash", describe::for_bash(commands)},
                                     {"vedette.zsh", describe::for_zsh(commands)},
                                     {"vedette.fish", describe::for_fish(commands)}}) {
        const std::string form = replace_all(read_file(Path(argv[1]) / (name + ".in")), "@VERSION@", program_version);
        write_file(Path(argv[2]) / name, replace_all(form, "@COMMANDS@\n", text));
    }
    return 0;
}

} // namespace
} // namespace vedette

int main(int argc, char** argv) {
    return vedette::fill_in_forms(argc, argv);
}
