#pragma once

#include "pipeline/app/series_workspace.hpp"
#include "pipeline/cli/command.hpp"

namespace vedette {

/// For a command that takes a campaign or a series: gives `work` whichever DIR is, opened, and the folder for its
/// files.
auto on_campaign_or_series(const Arguments& arguments, const auto& work) {
    if (auto series = app::SeriesWorkspace::at(arguments.text("DIR").value())) {
        return work(*series, arguments.out(series->name()));
    }
    app::Workspace workspace = arguments.workspace();
    return work(workspace, arguments.out(workspace.name()));
}

inline Option campaign_or_series_option() {
    return offering(Offers::files, {"DIR", Takes::text, "The campaign's folder, or a series file"});
}

} // namespace vedette
