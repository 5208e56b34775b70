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

/// A picture that is not up to date, and everywhere that it is to go.
struct Print {
    std::string key;
    std::vector<Copy> copies;
};

/// Draws it once, or not at all if there is an `original`, and stores it once.
void put_print(Output& output, const Print& print, std::string original) {
    std::optional<std::string> bytes;
    for (const auto& [picture, file, batch] : print.copies) {
        if (original.empty() || !output.link(original, file, batch)) {
            if (!bytes) {
                bytes = picture->bytes();
            }
            output.write(file, *bytes, print.key, batch);
            original = file;
        }
    }
}

std::vector<Print> stale_prints(Output& output, const std::vector<SitePage>& sheets) {
    std::vector<Print> prints;
    std::map<std::string, std::size_t> places;
    std::set<std::string> files;
    for (const SitePage& sheet : sheets) {
        for (const Picture& picture : sheet.page.pictures) {
            std::string file = file_of(sheet, picture.file);
            if (picture.version.empty()) {
                throw std::logic_error(file + " has no version, and would be taken for any other that has none");
            }
            const std::string key = fingerprint(picture.version);
            if (files.insert(file).second && !output.keep(file, key, sheet.batch)) {
                if (places.emplace(key, prints.size()).second) {
                    prints.push_back({key});
                }
                prints[places.at(key)].copies.push_back({&picture, std::move(file), sheet.batch});
            }
        }
    }
    return prints;
}

/// Pictures of one ground follow one another, so that few terrains are held at once. The first on each ground that is
/// not kept must paint it, so the costly close-ups go first, and no core is left with one at the end.
std::vector<std::function<void()>> picture_jobs(Output& output, const std::vector<SitePage>& sheets) {
    std::vector<Print> prints = stale_prints(output, sheets);
    std::ranges::stable_sort(prints, std::greater(), [](const Print& print) -> const std::string& {
        return print.copies.front().picture->ground;
    });
    std::set<std::string, std::less<>> keys;
    std::ranges::transform(prints, std::inserter(keys, keys.end()), &Print::key);
    std::map<std::string, std::string> originals = output.files_with(keys);
    std::vector<std::function<void()>> jobs;
    jobs.reserve(prints.size());
    for (const Print& print : prints) {
        jobs.emplace_back([&output, print, original = originals[print.key]] { put_print(output, print, original); });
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
