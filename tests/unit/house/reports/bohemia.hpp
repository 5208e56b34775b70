#pragma once

#include "pipeline/support/text.hpp"
#include "tests/kit/umpire/umpire.hpp"

namespace vedette {

/// tests/cases/house-news, not yet played, on a computer without Pandoc.
inline Umpire bohemia() {
    Umpire umpire("tests/cases/house-news");
    umpire.hide_programs();
    return umpire;
}

inline void add_house_rules(const Umpire& umpire, const std::string& xml) {
    umpire.campaign.edit("campaign.xml", "</rules>", xml + "</rules>");
}

/// A page's Markdown, without its escapes.
inline std::string plain_page(const Umpire& umpire, const std::string& folder) {
    return replace_all(umpire.out.read(folder + "/index.md"), "\\", "");
}

} // namespace vedette
