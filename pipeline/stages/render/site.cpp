#include "pipeline/stages/render/site.hpp"

#include "pipeline/reports/map/terms_of.hpp"
#include "pipeline/reports/site/digest_texts.hpp"
#include "pipeline/reports/words/wording.hpp"
#include "pipeline/stages/render/note_text.hpp"
#include "pipeline/stages/render/search_index.hpp"
#include "pipeline/support/calendar.hpp"
#include "pipeline/support/hash.hpp"
#include "pipeline/support/lists.hpp"
#include "pipeline/support/text.hpp"

#include <fmt/core.h>

namespace vedette {

using document::Data;

namespace {

constexpr std::size_t days_in_feed = 30;
constexpr const char* site_batch = "site";

std::string searchable_notes(const std::string& markdown) {
    const std::string words = with_pictures_replaced(markdown, [](const std::string&) { return std::nullopt; });
    return join(split(words, "\n#*_`\\"), " ");
}

/// The prose of a battle's page, from the Markdown that its reader has been given: its story and the umpire's notes,
/// without the title, the pictures, the tables or the appendix.
std::string searchable_story(const std::string& markdown) {
    std::string prose;
    for (const std::string& line : lines_of(markdown.substr(0, markdown.rfind("\n## Appendix")))) {
        const bool is_link = line.starts_with('[') && line.ends_with("index.html)");
        const bool is_prose = !line.starts_with('#') && !line.starts_with('|') && !line.starts_with("![") && !is_link;
        prose += is_prose ? line + '\n' : "";
    }
    return searchable_notes(replace_all(replace_all(prose, "\\", ""), "**", ""));
}

std::string searchable_day(const Digest& day, const Theatre& theatre) {
    const Noun* own = find_in(theatre.nouns, "headquarters");
    std::vector<std::string> text = day.summary;
    text.push_back(searchable_notes(day.notes));
    for (const PieceDigest& piece : day.pieces) {
        const std::string subject = own != nullptr && piece.kind == PieceKind::headquarters
                                        ? piece.name + "'s " + own->one
                                        : subject_of({.name = piece.name, .kind = piece.kind});
        text.push_back(piece.account.empty() ? "" : subject + ' ' + piece.account);
    }
    return paragraph(text);
}

/// The words of a day or a battle are gathered again only if its page has been printed again.
std::string search_script(const RenderContext& context, const Diary& diary, const Chronicle& chronicle,
                          const std::vector<SitePage>& sheets) {
    const Audience& audience = chronicle.latest->audience;
    const Path home = context.output.folder() / audience.folder();
    const bool has_old = !context.output.intact_files(audience.folder() + "/search/index.js").empty();
    SearchIndex index(has_old ? read_file(home / "search/index.js") : "");
    const Links links(audience, "");
    const auto is_kept = [&](const std::string& folder) {
        return !diary.has_printed(audience, folder) && index.keep(links.address(folder));
    };
    for (const SitePage& sheet : sheets) {
        // A closed stretch of history would add only its dates.
        if (sheet.page.folder.find('/') != std::string::npos && sheet.batch == site_batch) {
            index.add({sheet.page.title, links.address(sheet.page.folder), sheet.page.summary});
        }
    }
    for (const BattleDigest* battle : chronicle.battles()) {
        if (const std::string folder = battle_folder({battle->id}); !is_kept(folder)) {
            index.add({battle->title, links.address(folder), searchable_story(read_file(home / folder / "index.md"))});
        }
    }
    for (const Digest& day : chronicle.days) {
        if (const std::string folder = day_folder(day.day); !is_kept(folder)) {
            index.add({day.title, links.address(folder), searchable_day(day, *chronicle.latest->theatre)});
        }
    }
    return std::move(index).script();
}

/// Dated by the campaign's own calendar, since no page may depend on the clock.
Data feed_data(const Chronicle& chronicle, const SiteOptions& options, const FairDice& dice) {
    const Theatre& theatre = *chronicle.latest->theatre;
    const auto nightfall = [&](int day) {
        return iso_date(date_for_posting(theatre.start, theatre.turn, day)) + "T20:00:00Z";
    };
    const std::string id = "urn:vedette:" + dice.hash.substr(0, 16) + ':' + iso_date(theatre.start);
    document::List entries;
    for (auto day = chronicle.days.rbegin(); day != chronicle.days.rend() && entries.size() < days_in_feed; ++day) {
        const std::string folder = day_folder(day->day);
        entries.push_back(Data::record({{"id", fmt::format("{}:{}", id, folder)},
                                        {"title", day->title},
                                        {"url", options.address + folder + "/index.html"},
                                        {"updated", nightfall(day->day)},
                                        {"summary", day->summary},
                                        {"map", picture_data({options.address + folder + "/map.png", day->map_alt})}}));
    }
    return Data::record({{"campaign", campaign_data(theatre)},
                         {"id", id},
                         {"address", options.address},
                         {"updated", nightfall(chronicle.latest->clock.day)},
                         {"entries", entries}});
}

std::string words_in(const Data& data) {
    std::string words = data.text() + (data.flag() ? "+" : "\n");
    for (const Data& item : data.items()) {
        words += words_in(item);
    }
    for (const document::Field& field : data.fields()) {
        words += words_in(field.value);
    }
    return words;
}

std::string assets_joined(const TemplateFiles& templates, std::initializer_list<std::string> names) {
    std::string joined;
    for (const std::string& name : names) {
        const std::string* text = templates.asset(name);
        joined += text != nullptr ? *text + '\n' : "";
    }
    return joined;
}

} // namespace

std::vector<SitePage> put_site(const RenderContext& context, const Diary& diary, Chronicle chronicle,
                               const FairDice& dice) {
    const Audience& audience = chronicle.latest->audience;
    const std::string preview = chronicle.days.empty() ? "" : day_folder(chronicle.days.back().day) + "/map.png";
    // All that today's view gives to a page of old days: `campaign`, its frame, and whether dates have their years.
    const std::string look = fmt::format("{} {} {} {} {} {} {}", words_in(campaign_data(*chronicle.latest->theatre)),
                                         terms_of(*chronicle.latest->theatre).version, context.options.avoids_corps,
                                         context.look, context.has_pandoc, chronicle.date_of(0),
                                         framed(context.maker, context.options, {.view = chronicle.latest}, ""));
    std::map<std::string, std::string> closed_batches;
    chronicle.is_wanted = [&](const Report& page, int first, int last) {
        const std::string batch =
            fingerprint(fmt::format("{} {} {} {} {} {}", look, audience.folder(), page.folder, page.title, page.summary,
                                    diary.version_of_days(first, last)));
        closed_batches[page.folder] = batch;
        return !context.output.keep_batch(batch);
    };
    const Parlance parlance = parlance_of(chronicle);
    std::vector<SitePage> sheets;
    for (Report& report : site_pages(chronicle, dice)) {
        const bool is_front = report.folder.empty();
        const std::string* closed = find_in(closed_batches, report.folder);
        sheets.push_back({.page = at_own_addresses(context.maker.print(std::move(report), *chronicle.latest, parlance),
                                                   context.options),
                          .view = chronicle.latest,
                          .preview = is_front ? preview : "",
                          .batch = closed != nullptr ? *closed : site_batch,
                          .kept_as = closed != nullptr ? "" : site_batch});
    }
    const auto put = [&](std::string_view name, const std::string& bytes) {
        context.put(fmt::format("{}/{}", audience.folder(), name), bytes, site_batch);
    };
    const TemplateFiles& templates = context.maker.templates();
    put("style.css", assets_joined(templates, {"site.css", context.options.theme + ".css", "custom.css"}));
    put("maps/stepper.js", assets_joined(templates, {"stepper.js"}));
    put("search/search.js", assets_joined(templates, {"search.js"}));
    put("search/index.js", search_script(context, diary, chronicle, sheets));
    if (audience == Audience::the_public()) {
        put("feed.xml", templates.fill("feed.xml", feed_data(chronicle, context.options, dice)));
    }
    return sheets;
}

} // namespace vedette
