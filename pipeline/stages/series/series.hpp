#pragma once

#include "pipeline/support/files.hpp"

#include <functional>

namespace vedette {

/// One campaign's folder, as a part of a longer history.
struct Phase {
    /// From the series' folder; empty for a campaign on its own.
    std::string folder;
    /// Empty unless the series has theatres.
    std::string theatre;
    /// Its folder in the series' site.
    std::string slug;
};

/// A series file; or a campaign on its own, as a series of one phase with no name.
struct Series {
    Path folder;
    /// "series.xml"
    std::string file;
    std::string name;
    std::string background;
    std::string theme;
    /// In the order of the file.
    std::vector<Phase> phases;

    bool is_lone_campaign() const { return file.empty(); }
    Path folder_of(const Phase& phase) const { return is_lone_campaign() ? folder : folder / phase.folder; }
};

/// The series file that a path is, or that it holds in place of a campaign.xml; else nothing.
std::optional<Path> series_file_at(const Path& path);

/// Throws BadInput with all its mistakes.
Series read_series(const Path& file);

Series lone_campaign(const Path& folder);

/// Does some work on a phase, and names the phase's folder in any warning or error about its files.
void within_phase(const Phase& phase, Diagnostics& warnings, const std::function<void(Diagnostics&)>& work);

} // namespace vedette
