#pragma once

#include "pipeline/app/workspace.hpp"
#include "pipeline/view/drawn_map.hpp"
#include "pipeline/view/view.hpp"

// Maps and dispatches for a screen. They are made when they are asked for, so they need no render and are never behind
// the journal, and the last few are kept.

namespace vedette::app {

/// A view with its map.
struct Board {
    View view;
    std::shared_ptr<const DrawnMap> map;
    /// For a reader who cannot see it.
    std::string description;
};

struct DispatchPage {
    /// A whole document, which names its pictures by their bare file names.
    std::string html;
    std::map<std::string, std::string> pictures;
};

/// `stamp` is that of the position, from before the view was made.
Board board_of(Workspace& workspace, View view, const std::string& stamp);
/// A player's or a side's, as it is mailed, but without an order form. `present` is as in an Envelope.
std::shared_ptr<const DispatchPage> dispatch_page(Workspace& workspace, int day, const Audience& reader,
                                                  const std::shared_ptr<const View>& present);

} // namespace vedette::app
