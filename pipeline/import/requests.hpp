#pragma once

#include "pipeline/import/readers/choices.hpp"
#include "pipeline/support/cures.hpp"

namespace vedette::intake {

/// A place, and the pixel of a picture at its middle.
struct TypedPin {
    std::string place;
    int x = 0;
    int y = 0;
};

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
    std::vector<ReportLine> to_do;
    bool has_map = false;
};

} // namespace vedette::intake
