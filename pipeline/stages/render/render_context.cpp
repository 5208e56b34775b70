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

/// The public's copy is a file of its own, so that nothing saved over a private one can be uploaded with it.
std::string key_of_copy(const std::string& key, const std::string& file) {
    return file.starts_with(Audience::the_public().folder()) ? key + "-public" : key;
}

/// Draws it once, or not at all if it is among the `originals`, which are files by their keys.
void put_print(Output& output, const Print& print, std::map<std::string, std::string> originals) {
    for (const auto& [picture, file, batch] : print.copies) {
        const std::string key = key_of_copy(print.key, file);
        if (!originals.contains(key) || !output.link(originals.at(key), file, batch)) {
            output.write(file,
                         originals.empty() ? picture->bytes() : read_file(output.folder() / originals.begin()->second),
                         key, batch);
            originals[key] = file;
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
            if (files.insert(file).second && !output.keep(file, key_of_copy(key, file), sheet.batch)) {
                if (places.emplace(key, prints.size()).second) {
                    prints.push_back({key});
                }
                prints[places.at(key)].copies.push_back({&picture, std::move(file), sheet.batch});
            }
        }
    }
    return prints;
}

/// Pictures of one ground follow one another, so that few terrains are held at once. Close-ups must paint theirs, so
/// they go first, and no core is left with one at the end.
std::vector<std::function<void()>> picture_jobs(Output& output, const std::vector<SitePage>& sheets) {
    std::vector<Print> prints = stale_prints(output, sheets);
    std::ranges::stable_sort(prints, std::greater(), [](const Print& print) -> const std::string& {
        return print.copies.front().picture->ground;
    });
    const auto keys_of = [](const Print& print) {
        return std::array{print.key, key_of_copy(print.key, Audience::the_public().folder())};
    };
    std::set<std::string, std::less<>> keys;
    for (const Print& print : prints) {
        std::ranges::copy(keys_of(print), std::inserter(keys, keys.end()));
    }
    std::map<std::string, std::string> found = output.files_with(keys);
    std::vector<std::function<void()>> jobs;
    jobs.reserve(prints.size());
    for (const Print& print : prints) {
        std::map<std::string, std::string> originals;
        for (const std::string& key : keys_of(print)) {
            originals.insert(found.extract(key));
        }
        jobs.emplace_back([&output, print, originals] { put_print(output, print, originals); });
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
