#include "tests/system/safety/tiny.hpp"

namespace vedette::safety {

namespace fs = std::filesystem;

Umpire bare_umpire(const std::string& copy_of) {
    Umpire umpire(copy_of);
    umpire.hide_programs();
    return umpire;
}

void install_script(const Umpire& umpire, const std::string& program, const std::string& script) {
    umpire.programs.write(program, "#!/bin/sh\n" + script + '\n');
    fs::permissions(umpire.programs.path() / program, fs::perms::owner_all);
}

kit::Ran run_capped(const Umpire& umpire, const Words& words, const std::string& input) {
#ifdef __SANITIZE_ADDRESS__
    const std::string caps = "ulimit -t 200; export ASAN_OPTIONS=$ASAN_OPTIONS:hard_rss_limit_mb=1536";
#else
    const std::string caps = "ulimit -t 10; ulimit -d 524288";
#endif
    Words command = umpire.command_line(words);
    command.insert(command.begin(), {"/bin/sh", "-ec", caps + R"(; exec "$0" "$@")", kit::vedette_program()});
    return kit::run_program(command, {umpire.environment, input, umpire.home.path()});
}

void order_an_attack_on_burg(const Umpire& umpire) {
    umpire.order(1, "1 Corps move to Burg\n");
    umpire.order(2, "4 Corps attack Burg\n");
}

void give_the_result(const Umpire& umpire) {
    umpire.campaign.write("battles/2-burg/result.txt", "winner: French\n[1 Corps]\n1 Brigade: 2\n");
}

} // namespace vedette::safety
