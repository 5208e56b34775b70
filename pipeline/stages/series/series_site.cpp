#include "pipeline/stages/series/series_site.hpp"

#include "pipeline/stages/render/output.hpp"
#include "pipeline/stages/render/template_files.hpp"
#include "pipeline/stages/series/totals.hpp"
#include "pipeline/support/hash.hpp"
#include "pipeline/support/text.hpp"
#include "renderers/document/pandoc.hpp"

#include <fmt/core.h>

namespace vedette {
namespace {

constexpr const char* series_batch = "series";

std::string way_up_from(const std::string& file) {
    std::string root;
    for (auto depth = std::ranges::count(file, '/'); depth > 0; --depth) {
        root += "../";
    }
    return root;
}

/// Each web page gets a line at its head that leads back to the series.
void copy_phase(const Series& series, const Phase& phase, const TemplateFiles& templates, Output& output) {
    const Path site = output.folder() / phase_folder(phase) / "public";
    const std::string bar_version = series.name + phase.theatre + templates.version();
    for (const auto& entry : std::filesystem::recursive_directory_iterator(site)) {
        const std::string file = phase_folder(phase) + '/' + entry.path().lexically_relative(site).string();
        const std::string key = fingerprint(version_of_file(entry.path()) + bar_version);
        if (!entry.is_regular_file() || output.keep("public/" + file, key, series_batch)) {
            continue;
        }
        std::string bytes = read_file(entry.path());
        if (const std::size_t body = file.ends_with(".html") ? bytes.find('>', bytes.find("<body")) : std::string::npos;
            body != std::string::npos) {
            bytes.insert(body + 1, '\n' + templates.fill("series-bar.html",
                                                         document::Data::record({{"name", series.name},
                                                                                 {"theatre", phase.theatre},
                                                                                 {"root", way_up_from(file)}})));
        }
        output.write("public/" + file, bytes, key, series_batch);
    }
}

std::string series_style(const Series& series, const TemplateFiles& templates) {
    if (templates.asset(fold(series.theme) + ".css") == nullptr) {
        throw BadInput({series.file}, fmt::format("there is no theme \"{}\". {}", series.theme,
                                                  suggest(series.theme, templates.theme_names())));
    }
    std::string style;
    for (const std::string& name : {std::string("site"), fold(series.theme), std::string("custom")}) {
        const std::string* sheet = templates.asset(name + ".css");
        style += sheet != nullptr ? *sheet + '\n' : "";
    }
    return style;
}

void put_series_page(const std::string& folder, const std::string& name, document::Data data,
                     const TemplateFiles& templates, Output& output) {
    const std::string markdown = templates.fill(name, data);
    output.write("public/" + folder + "index.md", markdown, series_batch, series_batch);
    if (!document::pandoc_is_installed()) {
        return;
    }
    try {
        data.set("body", document::Markup{document::convert({{markdown}}, pandoc_filter()).front()});
    } catch (const document::PandocFailure& failure) {
        throw Failure(failure.what());
    }
    data.set("is_front_page", folder.empty());
    output.write("public/" + folder + "index.html", templates.fill("series-page.html", data), series_batch,
                 series_batch);
}

} // namespace

Rendered render_series(const Series& series, const Path& out, const Job& job) {
    Rendered all;
    const TemplateFiles templates(series.folder, all.warnings);
    const std::string style = series_style(series, templates);
    const std::vector<Annals> phases = annals_of(series, "public");
    Output output(out);
    for (const Annals& annals : phases) {
        const Phase& phase = annals.phase;
        within_phase(phase, all.warnings, [&](Diagnostics& warnings) {
            const Rendered rendered = render(series.folder_of(phase), *annals.history, out / phase_folder(phase), job);
            warnings.add(rendered.warnings);
            all.umpire_page = rendered.umpire_page;
            all.written += rendered.written;
            all.removed += rendered.removed;
        });
        copy_phase(series, phase, templates, output);
    }
    put_series_page("", "series.md", series_data(series, phases, ""), templates, output);
    put_series_page("battles/", "series-battles.md", series_data(series, phases, "../"), templates, output);
    output.write("public/style.css", style, series_batch, series_batch);
    output.finish();
    all.public_index = out / "public" / all.umpire_page.filename();
    all.written += output.written();
    all.removed += output.removed();
    return all;
}

} // namespace vedette
