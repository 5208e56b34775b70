#include "tests/kit/kit.hpp"

#include <gio/gio.h>

#include <cstdlib>
#include <memory>
#include <utility>

namespace vedette::kit {
namespace {

template <class Object>
using Held = std::unique_ptr<Object, decltype(&g_object_unref)>;

Path new_temporary_folder() {
    std::string pattern = (std::filesystem::temp_directory_path() / "vedette-XXXXXX").string();
    if (::mkdtemp(pattern.data()) == nullptr) {
        throw Failure("cannot make " + pattern);
    }
    return std::filesystem::canonical(pattern);
}

} // namespace

Folder::Folder() : FolderRef(new_temporary_folder()) {}

Folder::Folder(const std::string& copy_of) : Folder() {
    std::filesystem::copy(data_folder() / copy_of, path(), std::filesystem::copy_options::recursive);
}

Folder::Folder(Folder&& other) noexcept : FolderRef(other.path()), is_owner_(std::exchange(other.is_owner_, false)) {}

Folder::~Folder() {
    if (is_owner_) {
        std::error_code ignored;
        std::filesystem::remove_all(path(), ignored);
    }
}

void FolderRef::write(const std::string& name, std::string_view bytes) const {
    write_file(path_ / name, bytes);
}

std::string FolderRef::read(const std::string& name) const {
    return read_file(path_ / name);
}

bool FolderRef::has(const std::string& name) const {
    return std::filesystem::exists(path_ / name);
}

void FolderRef::edit(const std::string& name, std::string_view from, std::string_view to) const {
    std::string text = read(name);
    const std::size_t at = text.find(from);
    if (at == std::string::npos) {
        throw Failure(name + " has no " + std::string(from));
    }
    write(name, text.replace(at, from.size(), to));
}

void FolderRef::remove(const std::string& name) const {
    std::filesystem::remove_all(path_ / name);
}

Files FolderRef::files(const std::string& sub_folder) const {
    Files found;
    const Path top = (path_ / sub_folder).lexically_normal();
    if (std::filesystem::exists(top)) {
        for (const auto& entry : std::filesystem::recursive_directory_iterator(top)) {
            if (entry.is_regular_file()) {
                found[entry.path().lexically_relative(top).string()] = read_file(entry.path());
            }
        }
    }
    return found;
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

Ran run_program(const std::vector<std::string>& command, const Surroundings& surroundings) {
    const Folder scratch;
    scratch.write("in", surroundings.input);
    const Held<GSubprocessLauncher> launcher(g_subprocess_launcher_new(G_SUBPROCESS_FLAGS_NONE), g_object_unref);
    g_subprocess_launcher_set_stdin_file_path(launcher.get(), (scratch.path() / "in").c_str());
    g_subprocess_launcher_set_stdout_file_path(launcher.get(), (scratch.path() / "stdout").c_str());
    g_subprocess_launcher_set_stderr_file_path(launcher.get(), (scratch.path() / "stderr").c_str());
    const Path& start_in = surroundings.working_folder.empty() ? scratch.path() : surroundings.working_folder;
    g_subprocess_launcher_set_cwd(launcher.get(), start_in.c_str());
    for (const auto& [name, value] : surroundings.environment) {
        g_subprocess_launcher_setenv(launcher.get(), name.c_str(), value.c_str(), TRUE);
    }
    std::vector<const char*> words;
    words.reserve(command.size() + 1);
    for (const std::string& word : command) {
        words.push_back(word.c_str());
    }
    words.push_back(nullptr);

    const Held<GSubprocess> child(g_subprocess_launcher_spawnv(launcher.get(), words.data(), nullptr), g_object_unref);
    if (!child || g_subprocess_wait(child.get(), nullptr, nullptr) == 0) {
        throw Failure("cannot run " + command.at(0));
    }
    const int status = g_subprocess_get_if_exited(child.get()) != 0 ? g_subprocess_get_exit_status(child.get())
                                                                    : 128 + g_subprocess_get_term_sig(child.get());
    return {status, scratch.read("stdout"), scratch.read("stderr")};
}

Path vedette_program() {
    Path above = std::filesystem::read_symlink("/proc/self/exe");
    while (above != above.root_path() && !std::filesystem::exists(above / "CMakeCache.txt")) {
        above = above.parent_path();
    }
    return above / "vedette";
}

Ran run_vedette(std::vector<std::string> arguments, const Surroundings& surroundings) {
    arguments.insert(arguments.begin(), vedette_program().string());
    return run_program(arguments, surroundings);
}

} // namespace vedette::kit
