#include "pipeline/stages/render/render_context.hpp"

#include "pipeline/stages/render/html_store.hpp"
#include "pipeline/stages/render/site_pictures.hpp"
#include "pipeline/support/hash.hpp"
#include "pipeline/support/parallel.hpp"

namespace vedette {
namespace {

/// A sheet's web page, if it needs Pandoc.
struct WebPage {
    std::optional<document::CutPage> cut;
    std::string key;
    bool is_stale = false;
};

WebPage web_page_of(const RenderContext& context, const SitePage& sheet) {
    WebPage page;
    if (sheet.page.is_markdown) {
        page.key =
            fingerprint(context.look + framed(context.maker, context.options, sheet, fingerprint(sheet.page.text)));
        page.is_stale = !context.output.keep(sheet.file("index.html"), page.key, sheet.batch) && context.has_pandoc;
        if (page.is_stale || (context.has_pandoc && !sheet.kept_as.empty())) {
            page.cut.emplace(sheet.page.text);
        }
    }
    return page;
}

/// A sheet's own text is its Markdown, or else its web page.
void put_texts(const RenderContext& context, const std::vector<SitePage>& sheets) {
    in_parallel(sheets.size(), [&](std::size_t index) {
        const SitePage& sheet = sheets[index];
        if (sheet.page.is_markdown) {
            context.put(sheet.file("index.md"), sheet.page.text, sheet.batch);
        } else {
            context.put(sheet.file("index.html"), framed(context.maker, context.options, sheet, sheet.page.text),
                        sheet.batch);
        }
    });
}

void put_web_pages(const RenderContext& context, const std::vector<const SitePage*>& sheets, const Job& job) {
    std::vector<WebPage> pages(sheets.size());
    in_parallel(sheets.size(), [&](std::size_t index) { pages[index] = web_page_of(context, *sheets[index]); });
    HtmlStore store(context.output, context.look);
    std::map<std::pair<std::string, std::string>, std::vector<const document::CutPage*>> to_keep;
    for (std::size_t index = 0; index < sheets.size(); ++index) {
        if (const auto& cut = pages[index].cut) {
            store.want(*cut);
            if (!sheets[index]->kept_as.empty()) {
                to_keep[{sheets[index]->kept_as, sheets[index]->batch}].push_back(&*cut);
            }
        }
    }
    job.stop_if_asked();
    store.convert_wanted();
    for (const auto& [place, cuts] : to_keep) {
        store.keep(cuts, place.first, place.second);
    }
    in_parallel(sheets.size(), [&](std::size_t index) {
        const SitePage& sheet = *sheets[index];
        if (const WebPage& page = pages[index]; page.is_stale && page.cut) {
            context.output.write(sheet.file("index.html"),
                                 framed(context.maker, context.options, sheet, store.html_of(*page.cut)), page.key,
                                 sheet.batch);
        }
    });
}

} // namespace

void RenderContext::put(const std::string& file, const std::string& bytes, const std::string& batch) const {
    if (const std::string key = fingerprint(bytes); !output.keep(file, key, batch)) {
        output.write(file, bytes, key, batch);
    }
}

void RenderContext::put(const std::vector<SitePage>& sheets, const Job& within,
                        const std::function<std::vector<SitePage>()>& more) const {
    const auto put_words = [&] {
        put_texts(*this, sheets);
        const std::vector<SitePage> others = more ? more() : std::vector<SitePage>();
        within.stop_if_asked();
        put_texts(*this, others);
        const std::vector<std::function<void()>> charts = picture_jobs(output, others);
        in_parallel(charts.size(), [&](std::size_t index) { charts[index](); });
        std::vector<const SitePage*> all;
        for (const std::vector<SitePage>* some : {&sheets, &others}) {
            std::ranges::transform(*some, std::back_inserter(all), [](const SitePage& sheet) { return &sheet; });
        }
        put_web_pages(*this, all, within);
    };
    std::vector<std::function<void()>> jobs = picture_jobs(output, sheets);
    jobs.emplace(jobs.begin(), put_words);
    in_parallel_steps(within, "Making maps and pages", jobs.size(), [&](std::size_t index) { jobs[index](); });
}

} // namespace vedette
