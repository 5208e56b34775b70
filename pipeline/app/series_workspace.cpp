#include "pipeline/app/series_workspace.hpp"

#include "pipeline/stages/series/series.hpp"

namespace vedette::app {

std::optional<SeriesWorkspace> SeriesWorkspace::at(const Path& path) {
    const std::optional<Path> file = series_file_at(path);
    if (!file) {
        return std::nullopt;
    }
    SeriesWorkspace opened;
    opened.name_ = file->stem() == "series"
                       ? std::filesystem::absolute(*file).lexically_normal().parent_path().filename()
                       : file->stem();
    opened.series_ = std::make_shared<const Series>(read_series(*file));
    for (const Phase& phase : opened.series_->phases) {
        Diagnostics none;
        within_phase(phase, none,
                     [&](Diagnostics& /*warnings*/) { opened.phases_.emplace_back(opened.series_->folder_of(phase)); });
    }
    return opened;
}

std::vector<const Workspace*> SeriesWorkspace::phases() const {
    std::vector<const Workspace*> all;
    std::ranges::transform(phases_, std::back_inserter(all), [](const Workspace& phase) { return &phase; });
    return all;
}

} // namespace vedette::app
