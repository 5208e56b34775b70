#include "tests/system/safety/mishaps.hpp"

#include "pipeline/support/lists.hpp"

#include <spawn.h>
#include <unistd.h>

#include <cstdlib>
#include <fstream>

namespace vedette::safety {

namespace fs = std::filesystem;

kit::Environment with_fault(const Umpire& umpire, const std::string& fault, std::size_t at) {
    const char* given = std::getenv("ASAN_OPTIONS");
    return {{"LD_PRELOAD", kit::vedette_program().parent_path() / "tests/libdisk_faults.so"},
            {"ASAN_OPTIONS", std::string(given != nullptr ? given : "") + ":verify_asan_link_order=0"},
            {"FAULT_FOLDER", umpire.home.path()},
            {"FAULT", fault},
            {"FAULT_AT", std::to_string(at)}};
}

pid_t start(const Umpire& umpire, const Words& words, kit::Environment environment, int input) {
    environment.insert(umpire.environment.begin(), umpire.environment.end());
    Words command{"/bin/sh", "-c", R"(cd "$0" && exec env "$@" >/dev/null 2>&1)", umpire.home.path()};
    for (const auto& [name, value] : environment) {
        command.push_back(name + '=');
        command.back() += value;
    }
    command.push_back(kit::vedette_program());
    std::ranges::copy(umpire.command_line(words), std::back_inserter(command));
    std::vector<char*> arguments;
    std::ranges::transform(command, std::back_inserter(arguments), [](std::string& word) { return word.data(); });
    arguments.push_back(nullptr);

    posix_spawn_file_actions_t actions;
    ::posix_spawn_file_actions_init(&actions);
    ::posix_spawn_file_actions_adddup2(&actions, input, STDIN_FILENO);
    pid_t process = 0;
    const int error = ::posix_spawn(&process, arguments[0], &actions, nullptr, arguments.data(), environ);
    ::posix_spawn_file_actions_destroy(&actions);
    if (error != 0) {
        throw Failure("cannot start " + words.front());
    }
    return process;
}

SavedHome::SavedHome(const Umpire& umpire) : root_(umpire.home.path()), files_(umpire.home.files()) {
    for (const auto& entry : fs::recursive_directory_iterator(root_)) {
        if (entry.is_directory()) {
            folders_.push_back(entry.path());
        } else {
            times_[entry.path().lexically_relative(root_)] = entry.last_write_time();
        }
    }
}

void SavedHome::put_back() const {
    std::vector<Path> unwanted;
    for (const auto& entry : fs::recursive_directory_iterator(root_)) {
        const auto* time = find_in(times_, entry.path().lexically_relative(root_).string());
        if (entry.is_directory() ? !contains(folders_, entry.path())
                                 : time == nullptr || *time != entry.last_write_time() ||
                                       read_file(entry.path()) != files_.at(entry.path().lexically_relative(root_))) {
            unwanted.push_back(entry.path());
        }
    }
    std::ranges::for_each(unwanted, [](const Path& path) { fs::remove_all(path); });
    std::ranges::for_each(folders_, [](const Path& path) { fs::create_directory(path); });
    for (const auto& [name, bytes] : files_) {
        if (!fs::exists(root_ / name)) {
            std::ofstream(root_ / name, std::ios::binary) << bytes;
            fs::last_write_time(root_ / name, times_.at(name));
        }
    }
}

} // namespace vedette::safety
