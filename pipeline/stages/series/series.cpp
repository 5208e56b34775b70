#include "pipeline/stages/series/series.hpp"

#include "pipeline/formats/xml/bounded.hpp"
#include "pipeline/formats/xml/element.hpp"
#include "pipeline/settings/site.hpp"
#include "pipeline/support/file_names.hpp"
#include "pipeline/support/lists.hpp"
#include "pipeline/support/text.hpp"

#include <fmt/core.h>

namespace vedette {
namespace {

bool has_campaign(const Path& folder) {
    return std::filesystem::exists(folder / "campaign.xml");
}

std::string no_campaign_in(const Path& folder, const Series& series) {
    std::vector<std::string> others;
    for (const std::string& name : names_in(series.folder / folder.parent_path())) {
        if (has_campaign(series.folder / folder.parent_path() / name)) {
            others.push_back(folder.parent_path() / name);
        }
    }
    return fmt::format("there is no campaign in \"{}\". {}", folder.string(),
                       others.empty() ? "Name a folder that has a campaign.xml." : suggest(folder.string(), others));
}

void read_phase(xml::Element& element, const std::string& theatre, Series& series) {
    if (!element.require("folder", "magdeburg")) {
        return;
    }
    const std::string typed = element.text("folder").value();
    const Path folder = (Path(replace_all(typed, "\\", "/")) / "").lexically_normal().parent_path();
    const Phase phase{folder, theatre, portable_name(slug(replace_all(folder, "/", "-")))};
    if (folder.is_absolute() || folder.empty() || folder == "." || *folder.begin() == "..") {
        element.error("folder",
                      fmt::format("\"{}\" is not a folder beneath this file's. Keep the series file in the folder "
                                  "that holds its phases.",
                                  typed));
    } else if (!has_campaign(series.folder / folder)) {
        element.error("folder", no_campaign_in(folder, series));
    } else if (const Phase* other = find_by(series.phases, &Phase::slug, phase.slug)) {
        element.error("folder", fmt::format("\"{}\" is in the series already. Take this line out, or rename one of the "
                                            "folders.",
                                            other->folder));
    } else {
        series.phases.push_back(phase);
    }
}

} // namespace

std::optional<Path> series_file_at(const Path& path) {
    if (std::filesystem::is_regular_file(path)) {
        return path.filename() != "campaign.xml" ? std::optional(path) : std::nullopt;
    }
    const Path within = path / "series.xml";
    return !has_campaign(path) && std::filesystem::exists(within) ? std::optional(within) : std::nullopt;
}

Series read_series(const Path& file) {
    Series series{.folder = file.has_parent_path() ? file.parent_path() : ".", .file = file.filename()};
    Diagnostics found;
    const auto root = xml::BoundedReader().read(series.folder, series.file, found);
    found.stop_on_errors();
    if (root->name != "series") {
        throw BadInput({series.file, root->line},
                       fmt::format("a series file begins with <series>, not <{}>. For a campaign, "
                                   "name its folder.",
                                   root->name));
    }
    xml::Element::read_root(*root, found, nullptr, [&](xml::Element& top) {
        top.number("format", 1, 1);
        series.name = top.required("name", "The War of 1813");
        series.theme = top.text("theme").value_or(std::string(setting::site_theme.standard));
        top.once("background", [&](xml::Element& background) { series.background = background.content(); });
        top.each({"phase", "theatre"}, [&](xml::Element& part) {
            if (part.name() == "phase") {
                read_phase(part, "", series);
            } else {
                const std::string theatre = part.required("name", "Northern Germany");
                part.each({"phase"}, [&](xml::Element& phase) { read_phase(phase, theatre, series); });
            }
        });
    });
    if (series.phases.empty() && !found.has_errors()) {
        found.error({series.file, root->line}, "a series needs a phase. Add one as in <phase folder=\"magdeburg\"/>.");
    }
    found.stop_on_errors();
    return series;
}

Series lone_campaign(const Path& folder) {
    return {.folder = folder, .phases = {Phase{}}};
}

void within_phase(const Phase& phase, Diagnostics& warnings, const std::function<void(Diagnostics&)>& work) {
    Diagnostics found;
    try {
        work(found);
    } catch (const BadInput& mistakes) {
        if (phase.folder.empty()) {
            throw;
        }
        std::vector<Diagnostic> lines = mistakes.diagnostics();
        lines.insert(lines.begin(), {.message = fmt::format("In {}/:", phase.folder)});
        throw Failure(std::move(lines), mistakes.kind());
    }
    for (const Diagnostic& each : found.all()) {
        warnings.warn({each.where.file.empty() ? "" : (Path(phase.folder) / each.where.file).string(), each.where.line},
                      each.message, each.remedy);
    }
}

} // namespace vedette
