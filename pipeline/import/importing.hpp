#pragma once

#include "pipeline/import/fitting.hpp"

namespace vedette::intake {

struct ImportChoices {
    MapChoices map;
    std::vector<TypedPin> pins;
    /// For a folder that has no campaign.xml yet.
    std::string name;
    std::string start = "1813-05-01";
    std::string rules = "1813";
    /// Whether a file that is in the way is given another name. Otherwise it stops the import.
    bool again = false;
};

struct Imported {
    /// A sentence for each file that was written, kept or set aside.
    std::vector<std::string> news;
    /// What the umpire has to add to his own campaign.xml.
    std::vector<std::string> to_do;
    bool has_map = false;
};

/// Makes map.xml, armies.xml and, where there is none, campaign.xml. They are checked as a campaign before any is
/// written, with each mistake at its line in the umpire's own file. Throws BadInput or Failure.
Imported import_files(const Path& folder, const std::vector<Path>& files, const ImportChoices& choices,
                      Diagnostics& warnings);

/// Writes the three spreadsheets, with headings alone, and gives their paths. Throws Failure rather than overwrite.
std::vector<std::string> write_blank_spreadsheets(const Path& folder);

} // namespace vedette::intake
