#include "pipeline/stages/archive/archive.hpp"

#include "limits/limits.hpp"
#include "pipeline/reports/map/day_map.hpp"
#include "pipeline/stages/archive/book.hpp"
#include "pipeline/stages/archive/tables.hpp"
#include "pipeline/stages/render/backdrops.hpp"
#include "pipeline/support/file_names.hpp"
#include "pipeline/support/lists.hpp"
#include "pipeline/support/text.hpp"
#include "pipeline/transport/bundle/bundle.hpp"
#include "renderers/animation/gif.hpp"

#include <set>

namespace vedette {
namespace {

constexpr int replay_size = 1200;

std::string replay_of(const Series& series, const Annals& phase, const Job& job) {
    const MapPainter painter(backdrops_in(series.folder_of(phase.phase)));
    return animation::animated_gif(
        phase.last_day + 1,
        [&](int day) {
            job.stop_if_asked();
            return painter.png(phase.history->day(day).view(phase.audience));
        },
        replay_size);
}

/// Hidden files, such as .git and .netrc, stay behind; and so do rendered pages, which can be made again.
void gather_files(const Path& top, const Path& beneath, const Path& out, std::set<std::string>& files,
                  Diagnostics& warnings) {
    for (const std::string& name : names_in(top / beneath)) {
        const Path file = beneath / name;
        const Path path = top / file;
        if (std::filesystem::is_symlink(path) && (std::filesystem::is_directory(path) || !is_within(path, top))) {
            warnings.warn({file}, "this is a link, so it is not in the bundle. Put a copy in its place.");
        } else if (std::filesystem::is_directory(path)) {
            if (!std::filesystem::equivalent(path, out) && !std::filesystem::exists(path / ".vedette")) {
                gather_files(top, file, out, files, warnings);
            }
        } else if (!may_be_bundled(file.string()) || !std::filesystem::is_regular_file(path) ||
                   std::filesystem::file_size(path) > limit::file_bytes) {
            warnings.warn({file},
                          "this is not in the bundle: it is too large, is no plain file, or has a \\ in its name.");
        } else if (file != checksums_name && !is_within(path, out / "archive")) {
            files.insert(file);
        }
    }
}

} // namespace

Path write_archive_bundle(const Series& series, const std::vector<Annals>& phases, const Path& out,
                          Diagnostics& warnings) {
    const std::string name =
        portable_name(slug(series.is_lone_campaign() ? phases.front().theatre->name : series.name));
    Path bundle = out / "archive/umpire" / (name + ".tar.gz");
    std::filesystem::create_directories(out);
    std::set<std::string> files;
    for (const Phase& phase : series.phases) {
        gather_files(series.folder, phase.folder, out, files, warnings);
    }
    if (!series.is_lone_campaign()) {
        files.insert(series.file);
        gather_files(series.folder, "templates", out, files, warnings);
    }
    write_bundle(series.folder, {files.begin(), files.end()}, bundle);
    return bundle;
}

Archived write_archive(const Series& series, const std::vector<Annals>& phases, const std::vector<ArchivePart>& parts,
                       const Path& out, const Job& job) {
    const auto of_a_side =
        std::ranges::find_if(phases, [](const Annals& phase) { return phase.audience.side.has_value(); });
    Archived archived{out / "archive" / (of_a_side != phases.end() ? *of_a_side : phases.front()).audience.folder()};
    const auto put = [&](const std::string& name, const std::string& bytes) {
        write_file(archived.files.emplace_back(archived.folder / name), bytes);
    };
    if (contains(parts, ArchivePart::book)) {
        archived.files = write_book(series, phases, archived.folder, job, archived.warnings);
    }
    if (contains(parts, ArchivePart::csv)) {
        for (const auto& [name, bytes] : tables_of(phases)) {
            put(name, bytes);
        }
    }
    for (const Annals& phase : phases) {
        if (contains(parts, ArchivePart::replay) && phase.last_day >= 0) {
            put(series.is_lone_campaign() ? "replay.gif" : "replay-" + phase.phase.slug + ".gif",
                replay_of(series, phase, job));
        }
    }
    return archived;
}

} // namespace vedette
