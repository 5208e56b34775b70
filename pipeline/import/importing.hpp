#pragma once

#include "pipeline/import/requests.hpp"
#include "pipeline/support/files.hpp"

namespace vedette::intake {

/// Makes map.xml, armies.xml and, where there is none, campaign.xml. They are checked as a campaign before any is
/// written, with each mistake at its line in the umpire's own file. Throws BadInput or Failure.
Imported import_files(const Path& folder, const std::vector<Path>& files, const ImportChoices& choices,
                      Diagnostics& warnings);

/// Writes the three spreadsheets, with headings alone, and gives their paths. Throws Failure rather than overwrite.
std::vector<std::string> write_blank_spreadsheets(const Path& folder);

} // namespace vedette::intake
