#include "pipeline/stages/render/render_context.hpp"

#include "pipeline/support/hash.hpp"
#include "pipeline/support/long_work.hpp"
#include "renderers/document/pandoc.hpp"

#include <thread>

namespace vedette {
namespace {

/// Starting Pandoc costs as much as converting this much Markdown, so less is not worth a core of its own.
constexpr std::size_t least_for_a_run = 30'000;

std::string file_of(const SitePage& sheet, const std::string& name) {
    return sheet.view->audience.folder() + '/' + sheet.page.folder + (sheet.page.folder.empty() ? "" : "/") + name;
}

struct Unconverted {
    const SitePage* sheet = nullptr;
    std::string key;
};

/// By their Markdown, which is often the same for several audiences and is then converted once.
using PandocQueue = std::map<std::string_view, std::vector<Unconverted>>;

void convert_pages(const RenderContext& context, const PandocQueue& run) {
    std::vector<document::Conversion> pages;
    std::ranges::transform(run, std::back_inserter(pages),
                           [](const auto& each) { return document::Conversion{std::string(each.first)}; });
    try {
        const std::vector<std::string> bodies = document::convert(pages, pandoc_filter());
        auto body = bodies.begin();
        for (const auto& [markdown, alike] : run) {
            for (const auto& [sheet, key] : alike) {
                context.output.write(file_of(*sheet, "index.html"),
                                     framed(context.maker, context.options, *sheet, *body), key, sheet->batch);
            }
            ++body;
        }
    } catch (const document::PandocFailure& failure) {
        throw Failure(failure.what());
    }
}

/// About as much for each core.
std::vector<PandocQueue> in_runs(const PandocQueue& all) {
    std::size_t total = 0;
    for (const auto& [markdown, alike] : all) {
        total += markdown.size();
    }
    const std::size_t share = std::max(least_for_a_run, total / std::max(std::thread::hardware_concurrency(), 1U));
    std::vector<PandocQueue> runs;
    std::size_t size = share;
    for (const auto& each : all) {
        if (size >= share) {
            runs.emplace_back();
            size = 0;
        }
        runs.back().insert(each);
        size += each.first.size();
    }
    return runs;
}

} // namespace

void RenderContext::put(const std::string& file, const std::string& bytes, const std::string& batch) const {
    if (const std::string key = fingerprint(bytes); !output.keep(file, key, batch)) {
        output.write(file, bytes, key, batch);
    }
}

void RenderContext::put(const std::vector<SitePage>& sheets, const Job& within) const {
    const std::string templates = maker.templates().version();
    PandocQueue unconverted;
    std::vector<std::function<void()>> jobs;
    for (const SitePage& sheet : sheets) {
        const std::string unconverted_page = framed(maker, options, sheet, sheet.page.text);
        const std::string key = fingerprint(templates + unconverted_page);
        if (sheet.page.is_markdown) {
            put(file_of(sheet, "index.md"), sheet.page.text, sheet.batch);
        }
        if (!sheet.page.is_markdown) {
            put(file_of(sheet, "index.html"), unconverted_page, sheet.batch);
        } else if (!output.keep(file_of(sheet, "index.html"), key, sheet.batch) && has_pandoc) {
            unconverted[sheet.page.text].push_back({&sheet, key});
        }
        for (const Picture& picture : sheet.page.pictures) {
            const std::string file = file_of(sheet, picture.file);
            const std::string drawn_from = fingerprint(picture.version.empty() ? sheet.view_key : picture.version);
            if (!output.keep(file, drawn_from, sheet.batch)) {
                jobs.emplace_back(
                    [&, file, drawn_from] { output.write(file, picture.bytes(), drawn_from, sheet.batch); });
            }
        }
    }
    for (const PandocQueue& run : in_runs(unconverted)) {
        jobs.insert(jobs.begin(), [this, run] { convert_pages(*this, run); });
    }
    in_parallel_steps(within, "Making maps and pages", jobs.size(), [&](std::size_t index) { jobs[index](); });
}

} // namespace vedette
