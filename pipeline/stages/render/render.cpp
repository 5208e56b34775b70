#include "pipeline/stages/render/render.hpp"

#include "pipeline/reports/map/day_map.hpp"
#include "pipeline/stages/render/diary.hpp"
#include "pipeline/stages/render/site.hpp"
#include "pipeline/support/hash.hpp"
#include "pipeline/support/parallel.hpp"
#include "renderers/canvas/png.hpp"
#include "renderers/document/pandoc.hpp"

#include <future>

namespace vedette {
namespace {

/// Gives each audience its view of its last day. A public that may see no day yet still has its front page.
void add_latest_views(Chronicles& chronicles, const History& history) {
    std::map<int, RecordedDay> days;
    const auto recorded = [&](int day) -> const RecordedDay& {
        return days.contains(day) ? days.at(day) : days.emplace(day, history.day(day)).first->second;
    };
    for (auto& [audience, chronicle] : chronicles) {
        chronicle.latest = std::make_shared<const View>(recorded(chronicle.days.back().day).view(audience));
    }
    if (const Audience everyone = Audience::the_public(); !chronicles.contains(everyone)) {
        chronicles[everyone].latest = std::make_shared<const View>(View{everyone, recorded(0).view(everyone).theatre});
    }
}

std::vector<SitePage> sites_of(const RenderContext& context, const Diary& diary, Chronicles chronicles,
                               const History& history) {
    // A player who has changed sides is two audiences with one folder. Its front page is that of his present side.
    std::map<std::string, Chronicle*> by_folder;
    for (auto& [audience, chronicle] : chronicles) {
        Chronicle*& latest = by_folder[audience.folder()];
        if (latest == nullptr || chronicle.latest->clock.day >= latest->latest->clock.day) {
            latest = &chronicle;
        }
    }
    const std::string seed = history.seed();
    std::vector<std::vector<SitePage>> sites(by_folder.size());
    in_parallel(sites.size(), [&](std::size_t index) {
        Chronicle& chronicle = *std::next(by_folder.begin(), static_cast<long>(index))->second;
        const bool may_know_seed = history.revealed() || chronicle.latest->audience == Audience::umpire();
        sites[index] = put_site(context, diary, std::move(chronicle), {sha256(seed), may_know_seed ? seed : ""});
    });
    return joined(std::move(sites));
}

/// The terrain of the map as it now is stays beside the pages, for tomorrow's maps.
void keep_terrain(MapPainter& painter, const View& latest, Output& output) {
    static const std::string file = ".vedette/terrain.png";
    const std::string version = painter.version_of(latest.theatre->map);
    const bool is_kept = output.keep(file, version, "terrain");
    painter.keep_terrain(version, [&output, version, is_kept](const std::function<canvas::Paletted()>& paint) {
        if (auto kept = is_kept ? canvas::paletted_in(read_file(output.folder() / file)) : std::nullopt) {
            return std::move(*kept);
        }
        canvas::Paletted terrain = paint();
        output.write(file, canvas::encode_png(terrain), version, "terrain");
        return terrain;
    });
}

} // namespace

Rendered render(const Path& campaign_folder, const History& history, const Path& out, const Job& job) {
    Rendered rendered;
    PageMaker maker(campaign_folder, rendered.warnings);
    const View latest = history.day(history.last_day()).view(Audience::umpire());
    Output output(out);
    // It must wait for the fonts, and the journal can be read meanwhile.
    auto terrain_is_kept = std::async(std::launch::async, [&] { keep_terrain(maker.painter(), latest, output); });
    const RenderContext context{maker, output, site_options(maker, latest.settings, rendered.warnings),
                                document::pandoc_is_installed(), job};

    Diary diary(context, history, rendered.warnings);
    Chronicles chronicles = diary.read_chronicles();
    add_latest_views(chronicles, history);
    terrain_is_kept.get();
    context.put(diary.put_days(chronicles), job,
                [&] { return sites_of(context, diary, std::move(chronicles), history); });
    output.finish();

    if (!context.has_pandoc) {
        rendered.warnings.warn({},
                               std::string("Only the maps and the Markdown were written. ") + document::pandoc_missing);
    }
    const std::string index = context.has_pandoc ? "index.html" : "index.md";
    rendered.public_index = out / Audience::the_public().folder() / index;
    rendered.umpire_page = out / Audience::umpire().folder() / day_folder(history.last_day()) / index;
    rendered.written = output.written();
    rendered.removed = output.removed();
    return rendered;
}

} // namespace vedette
