#include "pipeline/stages/render/render.hpp"

#include "pipeline/stages/render/diary.hpp"
#include "pipeline/stages/render/site.hpp"
#include "pipeline/support/hash.hpp"
#include "renderers/document/pandoc.hpp"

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

void put_sites(const RenderContext& context, const Chronicles& chronicles, const History& history) {
    const std::string seed = history.seed();
    std::vector<SitePage> sheets;
    for (const auto& [audience, chronicle] : chronicles) {
        const bool may_know_seed = history.revealed() || audience == Audience::umpire();
        std::ranges::move(put_site(context, chronicle, {sha256(seed), may_know_seed ? seed : ""}),
                          std::back_inserter(sheets));
    }
    context.put(sheets, context.job);
}

} // namespace

Rendered render(const Path& campaign_folder, const History& history, const Path& out, const Job& job) {
    Rendered rendered;
    const PageMaker maker(campaign_folder, rendered.warnings);
    const Settings recorded = history.day(history.last_day()).view(Audience::umpire()).settings;
    Output output(out);
    const RenderContext context{maker, output, site_options(maker, recorded, rendered.warnings),
                                document::pandoc_is_installed(), job};

    Diary diary(context, history, rendered.warnings);
    Chronicles chronicles = diary.read_chronicles();
    add_latest_views(chronicles, history);
    diary.put_days(chronicles);
    put_sites(context, chronicles, history);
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
