#pragma once

#include "pipeline/app/workspace.hpp"

#include <vector>

namespace vedette {
struct Series;
} // namespace vedette

namespace vedette::app {

/// An open series: its file, and a Workspace for each phase.
class SeriesWorkspace {
public:
    /// Nothing unless `path` is a series file, or a folder that has one in place of a campaign.xml.
    static std::optional<SeriesWorkspace> at(const Path& path);

    /// That of its file or, for a series.xml, of its folder.
    const std::string& name() const { return name_; }
    const Series& series() const { return *series_; }
    std::vector<const Workspace*> phases() const;

private:
    SeriesWorkspace() = default;

    std::string name_;
    std::shared_ptr<const Series> series_;
    std::vector<Workspace> phases_;
};

} // namespace vedette::app
