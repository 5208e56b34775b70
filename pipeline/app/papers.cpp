#include "pipeline/app/papers.hpp"

#include "limits/limits.hpp"
#include "pipeline/app/access.hpp"
#include "pipeline/support/file_names.hpp"
#include "pipeline/support/hash.hpp"
#include "pipeline/support/lists.hpp"
#include "pipeline/support/text.hpp"
#include "renderers/picture/picture.hpp"

#include <fmt/core.h>

namespace vedette::app {
namespace {

/// The file, if its name is of so many plain parts and it does not lead out of the campaign's folder.
Path path_within(const Workspace& workspace, const std::string& name, std::size_t depth) {
    const std::vector<std::string> parts = split(name, "/");
    const bool is_plain = parts.size() == depth && join(parts, "/") == name && name.find('\0') == std::string::npos &&
                          std::ranges::none_of(parts, [](const std::string& part) { return part.starts_with('.'); });
    if (!is_plain || !is_within(workspace.folder() / name, workspace.folder())) {
        throw Failure(fmt::format("\"{}\" is not one of this campaign's notes, results or photographs.", name), {},
                      Trouble::bad_input);
    }
    return workspace.folder() / name;
}

Path path_of_paper(const Workspace& workspace, const std::string& name) {
    const bool is_text = name.ends_with(".txt") || name.ends_with(".md");
    if (is_text && (name.starts_with("notes/") || name.starts_with("dice/"))) {
        return path_within(workspace, name, 2);
    }
    return path_within(workspace, name, is_text && name.starts_with("battles/") ? 3 : 0);
}

/// The first of `path`, and that with "-2" and so on before its ending, for which `will_do` holds.
Path first_like(const Path& path, const std::function<bool(const Path&)>& will_do) {
    Path candidate = path;
    for (int copy = 2; !will_do(candidate); ++copy) {
        candidate.replace_filename(fmt::format("{}-{}{}", path.stem().string(), copy, path.extension().string()));
    }
    return candidate;
}

Path place_for_old(const Workspace& workspace, const std::string& name) {
    return first_like(workspace.folder() / "post/replaced" / name,
                      [](const Path& path) { return !std::filesystem::exists(path); });
}

std::string in_folder_of(const BattleId& battle, const std::string& name) {
    return fmt::format("battles/{}/{}", battle.text, name);
}

} // namespace

Paper read_paper(Workspace& workspace, const std::string& name) {
    if (!std::filesystem::exists(path_of_paper(workspace, name))) {
        return {name, "", fingerprint("")};
    }
    Diagnostics diagnostics;
    const std::string text = replace_all(read_text(workspace.folder(), name, diagnostics).value_or(""), "\r\n", "\n");
    diagnostics.stop_on_errors();
    return {name, text, fingerprint(text)};
}

Paper save_paper(Workspace& workspace, const Paper& edited) {
    const Path path = path_of_paper(workspace, edited.name);
    if (edited.text.size() > limit::text_bytes || edited.text.find('\0') != std::string::npos) {
        throw BadInput({edited.name}, "that is too long, or is not text, so nothing was saved.");
    }
    const Turn turn(workspace, Need::change);
    Paper present = read_paper(workspace, edited.name);
    if (present.text == edited.text) {
        return present;
    }
    if (present.version != edited.version) {
        throw Failure(fmt::format("{} has been changed since you opened it, so nothing was saved.", edited.name), {},
                      Trouble::stale);
    }
    const std::string old = std::filesystem::exists(path) ? read_file(path) : "";
    if (!old.empty()) {
        write_durably(place_for_old(workspace, edited.name), old);
    }
    write_durably(path, old.find("\r\n") == std::string::npos ? edited.text : replace_all(edited.text, "\n", "\r\n"));
    return read_paper(workspace, edited.name);
}

std::string keep_photograph(Workspace& workspace, const BattleId& battle, const std::string& name,
                            std::string_view bytes) {
    if (!picture::is_picture_name(name)) {
        throw BadInput({name}, "a photograph must be a JPEG or a PNG.");
    }
    try {
        constexpr int thumbnail = 64;
        picture::pixels_of(bytes, thumbnail);
    } catch (const picture::BadPicture& trouble) {
        throw BadInput({name}, fmt::format("this {}", trouble.what()));
    }
    const Path given(name);
    const std::string stem = slug(given.stem().string());
    const Path wanted = path_within(
        workspace,
        in_folder_of(battle, portable_name(stem.empty() ? "photograph" : stem) + fold(given.extension().string())), 3);
    const Turn turn(workspace, Need::change);
    const Path path = first_like(
        wanted, [&](const Path& each) { return !std::filesystem::exists(each) || read_file(each) == bytes; });
    write_durably(path, bytes);
    return path.filename();
}

void remove_photograph(Workspace& workspace, const BattleId& battle, const std::string& name) {
    const std::string file = in_folder_of(battle, name);
    const Path path = path_within(workspace, file, 3);
    const Turn turn(workspace, Need::change);
    if (contains(photographs_of(workspace, battle), name)) {
        move_durably(path, place_for_old(workspace, file));
    }
}

std::vector<std::string> photographs_of(const Workspace& workspace, const BattleId& battle) {
    std::vector<std::string> names = names_in(path_within(workspace, "battles/" + battle.text, 2));
    std::erase_if(names, [](const std::string& name) { return !picture::is_picture_name(name); });
    return names;
}

} // namespace vedette::app
