#pragma once

#include "pipeline/stages/render/page_maker.hpp"

namespace vedette {

struct SiteOptions {
    std::string theme;
    /// Where public/ is on the web, ending in a slash; or empty.
    std::string address;
    /// The campaign has its own word for a corps.
    bool avoids_corps = false;
};

/// Where the campaign avoids the word, histories are in formations/ and not in corps/. This moves a page and its links.
Page at_own_addresses(Page page, const SiteOptions& options);

/// As campaign.xml has them now, or as recorded while it has mistakes.
Settings settings_now(const Path& campaign_folder, const Settings& recorded);

/// From campaign.xml as it is now; or, while that has mistakes, from `recorded`. Warns of what it cannot use.
SiteOptions site_options(const PageMaker& maker, const Settings& recorded, Diagnostics& warnings);

/// The page before or after.
struct Neighbour {
    std::string title;
    std::string folder;
};

struct Neighbours {
    Neighbour previous;
    Neighbour next;
};

/// A page, and all that goes round it in its audience's folder.
struct SitePage {
    Page page;
    std::shared_ptr<const View> view;
    Neighbours neighbours;
    /// For link previews, from the audience's folder; or empty.
    std::string preview;
    std::string batch;
    /// For a page that tomorrow is likely to be made again: the name under which its batch's HTML is kept.
    std::string kept_as = {};

    /// One in its folder, from the folder that is rendered into.
    std::string file(const std::string& name) const {
        return view->audience.folder() + '/' + page.folder + (page.folder.empty() ? "" : "/") + name;
    }
};

std::vector<SitePage> joined(std::vector<std::vector<SitePage>> lists);

/// The whole web page, with `body` in it.
std::string framed(const PageMaker& maker, const SiteOptions& options, const SitePage& sheet, const std::string& body);

} // namespace vedette
