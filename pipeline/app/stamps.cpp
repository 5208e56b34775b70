#include "pipeline/app/stamps.hpp"

#include "pipeline/stages/orders/sheets.hpp"
#include "pipeline/support/hash.hpp"
#include "pipeline/support/lists.hpp"

#include <fmt/core.h>
#include <sys/stat.h>

#include <array>

namespace vedette::app {
namespace {

/// What is written in the course of play.
constexpr std::array folders_of_play{"battles", "dice", "journal", "notes", "orders", "out", "post", "undone"};

void add_stamps(const Path& folder, bool is_top, std::string& stamps) {
    std::error_code missing;
    for (const auto& entry : std::filesystem::directory_iterator(folder, missing)) {
        const std::string name = entry.path().filename();
        struct stat status{};
        if (name.starts_with('.') || OrderSheet::is_file_of_one(name) || (is_top && contains(folders_of_play, name)) ||
            ::stat(entry.path().c_str(), &status) != 0) {
            continue;
        }
        if (!S_ISDIR(status.st_mode)) {
            stamps += fmt::format("{} {} {} {}.{}\n", name, status.st_ino, status.st_size, status.st_ctim.tv_sec,
                                  status.st_ctim.tv_nsec);
        } else if (!entry.is_symlink(missing) && !std::filesystem::exists(entry.path() / ".vedette", missing)) {
            add_stamps(entry.path(), false, stamps);
        }
    }
}

std::string stamp_of(const Path& folder, bool is_top) {
    std::string stamps;
    add_stamps(folder, is_top, stamps);
    return fingerprint(stamps);
}

} // namespace

std::string stamp_of_setup(const Workspace& workspace) {
    return stamp_of(workspace.folder(), true);
}

std::string stamp_of_position(const Workspace& workspace) {
    return stamp_of_setup(workspace) + workspace.seal().text;
}

std::string stamp_of_folder(const Workspace& workspace, const std::string& folder) {
    return stamp_of(workspace.folder() / folder, false);
}

} // namespace vedette::app
