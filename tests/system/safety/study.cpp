#include "tests/system/safety/study.hpp"

#include "pipeline/support/lists.hpp"
#include "pipeline/support/text.hpp"

#include <spawn.h>
#include <unistd.h>

#include <cstdlib>
#include <fstream>

namespace vedette::safety {

namespace fs = std::filesystem;

Study::Study(const std::string& campaign) : root_(fs::canonical(folder_.path())) {
    fs::copy(data_folder() / campaign, root_ / "campaign", fs::copy_options::recursive);
}

void Study::install(const std::string& program) const {
    const kit::Ran found = kit::run_program({"sh", "-c", "command -v \"$0\"", program});
    ASSERT_EQ(found.status, 0) << program << " is not installed";
    fs::remove(programs_.path() / program);
    fs::create_symlink(trim(found.out), programs_.path() / program);
}

void Study::install(const std::string& program, const std::string& script) const {
    programs_.write(program, "#!/bin/sh\n" + script + '\n');
    fs::permissions(programs_.path() / program, fs::perms::owner_all);
}

Words Study::command_line(Words words) const {
    if (contains(std::array{"day", "render", "orders", "send", "proof", "archive", "publish"}, words.front())) {
        words.insert(words.end(), {"--out", root_ / "out"});
    }
    if (words.front() != "restore") {
        words.insert(words.begin() + 1, campaign());
    }
    return words;
}

kit::Ran Study::run(const Words& words, std::map<std::string, std::string> environment) const {
    environment["PATH"] = programs_.text();
    return kit::run_vedette(command_line(words), {std::move(environment), "", campaign()});
}

pid_t Study::start(const Words& words, const std::map<std::string, std::string>& environment, int input) const {
    Words command{"/bin/sh", "-c", R"(cd "$0" && exec env "$@" >/dev/null 2>&1)", campaign(),
                  "PATH=" + programs_.text()};
    for (const auto& [name, value] : environment) {
        command.push_back(name + '=');
        command.back() += value;
    }
    command.push_back(kit::vedette_program());
    std::ranges::copy(command_line(words), std::back_inserter(command));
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

kit::Ran Study::run_capped(const Words& words, const std::string& input) const {
#ifdef __SANITIZE_ADDRESS__
    const std::string caps = "ulimit -t 200; export ASAN_OPTIONS=$ASAN_OPTIONS:hard_rss_limit_mb=1536";
#else
    const std::string caps = "ulimit -t 10; ulimit -d 524288";
#endif
    Words command = command_line(words);
    command.insert(command.begin(), {"/bin/sh", "-ec", caps + R"(; exec "$0" "$@")", kit::vedette_program()});
    return kit::run_program(command, {{{"PATH", programs_.text()}}, input, campaign()});
}

std::string Study::expect(int status, const Words& words) const {
    const kit::Ran ran = run(words);
    EXPECT_EQ(ran.status, status) << join(words, " ") << '\n' << ran.out << ran.err;
    return ran.out + ran.err;
}

void Study::edit(const std::string& name, std::string_view from, std::string_view to) const {
    folder_.edit("campaign/" + name, from, to);
}

void Study::order(int day, std::string_view text) const {
    write("orders/" + std::to_string(day) + "/umpire.txt", text);
}

void Study::order_a_battle() const {
    order(1, "1 Corps move to Burg\n");
    order(2, "4 Corps attack Burg\n");
}

void Study::give_the_result() const {
    write("battles/2-burg/result.txt", "winner: French\n[1 Corps]\n1 Brigade: 2\n");
}

SavedStudy::SavedStudy(const Study& study) : root_(study.root()), files_(study.files()) {
    for (const auto& entry : fs::recursive_directory_iterator(root_)) {
        if (entry.is_directory()) {
            folders_.push_back(entry.path());
        } else {
            times_[entry.path().lexically_relative(root_)] = entry.last_write_time();
        }
    }
}

void SavedStudy::put_back() const {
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

Words differences(const Files& a, const Files& b) {
    Words names;
    for (const auto& [name, bytes] : a) {
        if (!b.contains(name) || b.at(name) != bytes) {
            names.push_back(name);
        }
    }
    for (const auto& [name, bytes] : b) {
        if (!a.contains(name)) {
            names.push_back(name);
        }
    }
    return names;
}

std::map<std::string, std::string> with_fault(const Study& study, const std::string& fault, std::size_t at) {
    const char* given = std::getenv("ASAN_OPTIONS");
    return {{"LD_PRELOAD", kit::vedette_program().parent_path() / "tests/libdisk_faults.so"},
            {"ASAN_OPTIONS", std::string(given != nullptr ? given : "") + ":verify_asan_link_order=0"},
            {"FAULT_FOLDER", study.root()},
            {"FAULT", fault},
            {"FAULT_AT", std::to_string(at)}};
}

} // namespace vedette::safety
