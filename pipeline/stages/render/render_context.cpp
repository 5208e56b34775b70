#include "pipeline/stages/render/render_context.hpp"

#include "pipeline/stages/render/html_store.hpp"
#include "pipeline/support/hash.hpp"
#include "pipeline/support/long_work.hpp"
#include "pipeline/support/parallel.hpp"

namespace vedette {
namespace {

std::string file_of(const SitePage& sheet, const std::string& name) {
    return sheet.view->audience.folder() + '/' + sheet.page.folder + (sheet.page.folder.empty() ? "" : "/") + name;
}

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
        page.is_stale = !context.output.keep(file_of(sheet, "index.html"), page.key, sheet.batch) && context.has_pandoc;
        if (page.is_stale || (context.has_pandoc && !sheet.kept_as.empty())) {
            page.cut.emplace(sheet.page.text);
        }
    }
    return page;
}

/// Where a picture is to go.
struct Copy {
    const Picture* picture = nullptr;
    std::string file;
    std::string batch;
};

/// Draws a picture once for all its copies, or not at all if there is an `original`, and stores it once.
void put_copies(Output& output, const std::string& key, const std::vector<Copy>& copies, std::string original) {
    std::optional<std::string> bytes;
    for (const auto& [picture, file, batch] : copies) {
        if (original.empty() || !output.link(original, file, batch)) {
            if (!bytes) {
                bytes = picture->bytes();
            }
            output.write(file, *bytes, key, batch);
            original = file;
        }
    }
}

/// A job for each picture that is not up to date.
std::vector<std::function<void()>> picture_jobs(Output& output, const std::vector<SitePage>& sheets) {
    std::map<std::string, std::vector<Copy>> copies;
    std::vector<std::pair<std::string, std::string>> in_order;
    std::set<std::string> files;
    for (const SitePage& sheet : sheets) {
        for (const Picture& picture : sheet.page.pictures) {
            std::string file = file_of(sheet, picture.file);
            if (picture.version.empty()) {
                throw std::logic_error(file +
                                       " has no version, and would be taken for any other picture that has none");
            }
            const std::string key = fingerprint(picture.version);
            if (files.insert(file).second && !output.keep(file, key, sheet.batch)) {
                if (!copies.contains(key)) {
                    in_order.emplace_back(picture.ground, key);
                }
                copies[key].push_back({&picture, std::move(file), sheet.batch});
            }
        }
    }
    std::set<std::string, std::less<>> keys;
    std::ranges::transform(in_order, std::inserter(keys, keys.end()), [](const auto& each) { return each.second; });
    std::map<std::string, std::string> originals = output.files_with(keys);
    std::ranges::stable_sort(in_order, {}, [](const auto& each) { return each.first; });
    std::vector<std::function<void()>> jobs;
    jobs.reserve(in_order.size());
    for (const auto& [ground, key] : in_order) {
        jobs.emplace_back([&output, key = key, all = std::move(copies.at(key)), original = originals[key]] {
            put_copies(output, key, all, original);
        });
    }
    return jobs;
}

} // namespace

void RenderContext::put(const std::string& file, const std::string& bytes, const std::string& batch) const {
    if (const std::string key = fingerprint(bytes); !output.keep(file, key, batch)) {
        output.write(file, bytes, key, batch);
    }
}

void RenderContext::put_text(const SitePage& sheet) const {
    if (sheet.page.is_markdown) {
        put(file_of(sheet, "index.md"), sheet.page.text, sheet.batch);
    } else {
        put(file_of(sheet, "index.html"), framed(maker, options, sheet, sheet.page.text), sheet.batch);
    }
}

void RenderContext::put(const std::vector<SitePage>& sheets, const Job& within) const {
    std::vector<WebPage> pages(sheets.size());
    in_parallel(sheets.size(), [&](std::size_t index) { pages[index] = web_page_of(*this, sheets[index]); });
    HtmlStore store(output, look);
    std::map<std::pair<std::string, std::string>, std::vector<const document::CutPage*>> to_keep;
    for (std::size_t index = 0; index < sheets.size(); ++index) {
        if (const auto& cut = pages[index].cut) {
            store.want(*cut);
            if (!sheets[index].kept_as.empty()) {
                to_keep[{sheets[index].kept_as, sheets[index].batch}].push_back(&*cut);
            }
        }
    }
    std::vector<std::function<void()>> jobs = store.conversions();
    std::ranges::move(picture_jobs(output, sheets), std::back_inserter(jobs));
    in_parallel_steps(within, "Making maps and pages", jobs.size(), [&](std::size_t index) { jobs[index](); });

    jobs.clear();
    for (const auto& each : to_keep) {
        jobs.emplace_back([&] { store.keep(each.second, each.first.first, each.first.second); });
    }
    for (std::size_t index = 0; index < sheets.size(); ++index) {
        if (const WebPage& page = pages[index]; page.is_stale && page.cut) {
            jobs.emplace_back([&, &sheet = sheets[index], &cut = *page.cut, &key = page.key] {
                output.write(file_of(sheet, "index.html"), framed(maker, options, sheet, store.html_of(cut)), key,
                             sheet.batch);
            });
        }
    }
    in_parallel(jobs.size(), [&](std::size_t index) { jobs[index](); });
}

} // namespace vedette
