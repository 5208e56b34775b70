#include "pipeline/stages/render/frame.hpp"

#include "pipeline/knowledge/settings.hpp"
#include "pipeline/reports/words/wording.hpp"
#include "pipeline/settings/period.hpp"
#include "pipeline/settings/site.hpp"
#include "pipeline/stages/orders/order_phase.hpp"
#include "pipeline/support/lists.hpp"
#include "pipeline/support/text.hpp"
#include "renderers/document/escape.hpp"

#include <fmt/core.h>

namespace vedette {

using document::Data;

namespace {

Location where_set(const Settings& settings, const Declaration& setting) {
    const Assignment* source = settings.source(setting);
    return source != nullptr && !source->where.file.empty() ? source->where : Location{"campaign.xml"};
}

/// Empty for the public.
std::string whose_eyes(const View& view) {
    if (const Player* player = view.audience.player ? view.player(*view.audience.player) : nullptr) {
        return player->name;
    }
    if (view.audience.side) {
        return nation_of(view, *view.audience.side).name;
    }
    return view.audience.kind == AudienceKind::umpire ? "the umpire" : "";
}

document::List menu_of(const SitePage& sheet, const Links& links) {
    struct Item {
        std::string name;
        std::string folder;
        /// The start of the folders of the pages that it leads to.
        std::vector<std::string> leads_to;
        bool for_all = true;
    };
    std::vector<Item> items{{"Diary", "days", {"day"}},
                            {"Battles", "battles", {"battles"}},
                            {"Armies", "armies", {"armies", "corps", "formations", "commanders"}, false},
                            {"Towns", "towns", {"towns"}, false},
                            {"Maps", "maps", {"maps"}},
                            {"Charts", "charts", {"charts"}, false},
                            {"Search", "search", {"search"}}};
    if (sheet.view->audience == Audience::umpire() && sheet.view->settings.get(setting::fog) != Fog::none) {
        items.insert(items.begin() + 1, {"Beliefs", "beliefs", {"beliefs"}});
    }
    const std::string& folder = sheet.page.folder;
    const std::string section = folder.starts_with("day-") && folder.ends_with("/beliefs") ? "beliefs" : folder;
    document::List menu;
    for (const Item& item : items) {
        const auto leads_here = [&](const std::string& start) { return section.starts_with(start); };
        if (item.for_all || has_histories(sheet.view->audience)) {
            menu.push_back(Data::record({{"name", item.name},
                                         {"url", links.address(item.folder)},
                                         {"current", std::ranges::any_of(item.leads_to, leads_here)}}));
        }
    }
    return menu;
}

Data neighbour_data(const Neighbour& neighbour, const Links& links) {
    if (neighbour.folder.empty()) {
        return false;
    }
    return Data::record({{"title", neighbour.title}, {"url", links.address(neighbour.folder)}});
}

} // namespace

Settings settings_now(const Path& campaign_folder, const Settings& recorded) {
    try {
        Diagnostics told_by_check;
        return OrderPhase::open(campaign_folder, told_by_check).settings();
    } catch (const BadInput&) {
        return recorded;
    }
}

SiteOptions site_options(const PageMaker& maker, const Settings& recorded, Diagnostics& warnings) {
    const Settings settings = settings_now(maker.campaign_folder(), recorded);
    SiteOptions options{settings.get(setting::site_theme), settings.get(setting::site_address),
                        !settings.get(setting::words_formation).empty()};
    const std::vector<std::string> themes = maker.templates().theme_names();
    const auto theme = std::ranges::find_if(themes, [&](const std::string& name) {
        return fold(name) == fold(options.theme) || fold(name + ".css") == fold(options.theme);
    });
    if (theme == themes.end()) {
        warnings.warn(where_set(settings, setting::site_theme),
                      fmt::format("there is no theme \"{}\". {}", options.theme, suggest(options.theme, themes)));
    }
    options.theme = theme != themes.end() ? *theme : std::string(setting::site_theme.standard);
    if (!options.address.empty() && !options.address.starts_with("https://") &&
        !options.address.starts_with("http://")) {
        warnings.warn(where_set(settings, setting::site_address),
                      "site.address is not used, since it does not start with https://. Write it as in "
                      "https://example.org/1813/.");
        options.address.clear();
    }
    if (!options.address.empty()) {
        options.address = document::percent_encoded(options.address + (options.address.ends_with('/') ? "" : "/"));
    }
    return options;
}

Page at_own_addresses(Page page, const SiteOptions& options) {
    constexpr std::string_view usual = "corps/";
    if (options.avoids_corps) {
        page.text =
            replace_all(replace_all(std::move(page.text), "](corps/", "](formations/"), "../corps/", "../formations/");
        page.folder = page.folder.starts_with(usual) ? "formations/" + page.folder.substr(usual.size()) : page.folder;
    }
    return page;
}

std::vector<SitePage> joined(std::vector<std::vector<SitePage>> lists) {
    std::vector<SitePage> sheets;
    for (std::vector<SitePage>& list : lists) {
        std::ranges::move(list, std::back_inserter(sheets));
    }
    return sheets;
}

std::string framed(const PageMaker& maker, const SiteOptions& options, const SitePage& sheet, const std::string& body) {
    const View& view = *sheet.view;
    const Page& page = sheet.page;
    const Links links(view.audience, page.folder);
    const bool is_public = view.audience.kind == AudienceKind::everyone;
    const std::string base = is_public ? options.address : "";
    const std::string preview = (base.empty() ? links.root() : base) + document::percent_encoded(sheet.preview);
    return maker.templates().fill(
        "page.html",
        Data::record({
            {"campaign", campaign_data(*view.theatre)},
            {"title", page.title},
            {"summary", page.summary},
            {"kind", page.folder.empty() ? "front" : page.folder.substr(0, page.folder.find_first_of("-/"))},
            {"is_front_page", page.folder.empty()},
            {"is_public", is_public},
            {"reader", whose_eyes(view)},
            {"root", links.root()},
            {"url", base.empty() ? "" : base + Links(view.audience, "").address(page.folder)},
            {"preview", sheet.preview.empty() ? "" : preview},
            {"menu", menu_of(sheet, links)},
            {"previous", neighbour_data(sheet.neighbours.previous, links)},
            {"next", neighbour_data(sheet.neighbours.next, links)},
            {"body", document::Markup{body}},
        }));
}

} // namespace vedette
