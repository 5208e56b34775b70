#pragma once

#include "pipeline/app/outlook.hpp"
#include "pipeline/app/screen_pages.hpp"

namespace vedette::app {

struct StatusRequest {
    /// The latest, unless it is given.
    std::optional<int> day;
    /// A side, a player, "public" or "umpire".
    std::optional<std::string> reader;
};

struct Status {
    View view;
    /// Only for the latest day, with no reader named, until the umpire has revealed all.
    std::optional<Outlook> outlook;
};

Status status(Workspace& workspace, const StatusRequest& request = {});
Board board_of(Workspace& workspace, const StatusRequest& request = {});
/// `reader` is a player or a side.
std::shared_ptr<const DispatchPage> dispatch_page(Workspace& workspace, int day, const std::string& reader);

/// A view in brief.
struct StatusTable {
    std::string title;
    /// A row of one cell is a heading.
    std::vector<std::vector<std::string>> rows;
    /// Empty until there is one.
    std::string verdict;
};

StatusTable table_of(const View& view);

} // namespace vedette::app
