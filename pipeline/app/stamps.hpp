#pragma once

#include "pipeline/app/workspace.hpp"

// A stamp changes whenever one of some files is written, made or removed, and is had without reading any. Stamps say
// when to draw or read something again for a screen. Nothing is ever played or filed on the word of one.

namespace vedette::app {

/// Of campaign.xml, and whatever else the umpire sets a campaign up with.
std::string stamp_of_setup(const Workspace& workspace);
/// Of that and the journal. It depends on secrets.
std::string stamp_of_position(const Workspace& workspace);
/// Of a folder of the campaign and all beneath it, but for order sheets.
std::string stamp_of_folder(const Workspace& workspace, const std::string& folder);

} // namespace vedette::app
