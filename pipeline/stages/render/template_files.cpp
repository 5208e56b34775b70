#include "pipeline/stages/render/template_files.hpp"

#include "pipeline/support/hash.hpp"
#include "pipeline/support/lists.hpp"
#include "pipeline/support/text.hpp"

#include <fmt/core.h>

namespace vedette {
namespace {

using Sources = std::map<std::string, document::Source>;

bool is_asset(std::string_view name) {
    return name.ends_with(".css") || name.ends_with(".js");
}

bool is_template(std::string_view name) {
    return name.ends_with(".md") || name.ends_with(".html") || name.ends_with(".xml");
}

void read_templates(const Path& root, Sources& sources, Diagnostics& diagnostics) {
    for (const std::string folder : {"templates/", "templates/reports/", "templates/site/", "templates/themes/"}) {
        for (const std::string& name : names_in(root / folder)) {
            if (!is_asset(name) && !is_template(name)) {
                continue;
            }
            if (!is_within(root / folder / name, root) && root != data_folder()) {
                diagnostics.error({folder + name},
                                  "this is a link to a file outside the campaign's folder. Copy the file in.");
            } else if (const auto text = read_text(root, folder + name, diagnostics)) {
                sources[name] = {folder + name, *text};
            }
        }
    }
}

std::string phrases_added(const Sources& standard, const Sources& sources) {
    std::string added;
    for (const auto& [name, source] : sources) {
        const document::Source* ours = find_in(standard, name);
        if (is_asset(name) || (ours != nullptr && ours->text == source.text)) {
            continue;
        }
        for (const std::string& phrase : split(source.text, "{}\n")) {
            const bool is_new = ours == nullptr || ours->text.find(phrase) == std::string::npos;
            added += is_new && phrase.find(' ') != std::string::npos ? phrase + '\n' : "";
        }
    }
    return added;
}

Sources gather_templates(const Path& campaign_folder, std::string& own_words, Diagnostics& warnings) {
    Diagnostics errors;
    Sources sources;
    read_templates(data_folder(), sources, errors);
    std::vector<std::string> standard;
    std::ranges::transform(sources, std::back_inserter(standard), [](const auto& each) { return each.first; });
    const Sources ours = sources;
    read_templates(campaign_folder, sources, errors);
    own_words = phrases_added(ours, sources);
    errors.stop_on_errors();
    warnings.add(errors);
    for (const auto& [name, source] : sources) {
        const auto includes_it = [&wanted = name](const auto& other) {
            return other.second.text.find(wanted) != std::string::npos;
        };
        if (!contains(standard, name) && !name.ends_with(".css") && std::ranges::none_of(sources, includes_it)) {
            warnings.warn({source.file}, "no page uses a template of this name. " + suggest(name, standard));
        }
    }
    return sources;
}

[[noreturn]] void stop_for(const document::BadTemplate& bad) {
    Diagnostics diagnostics;
    for (const document::Mistake& mistake : bad.mistakes) {
        diagnostics.error({mistake.file, mistake.line},
                          mistake.message +
                              (mistake.choices.empty() ? "" : ' ' + suggest(mistake.typed, mistake.choices)));
    }
    throw BadInput(diagnostics);
}

document::Templates compile_templates(Sources sources) {
    std::erase_if(sources, [](const auto& each) { return is_asset(each.first); });
    try {
        return document::Templates(sources);
    } catch (const document::BadTemplate& bad) {
        stop_for(bad);
    }
}

} // namespace

TemplateFiles::TemplateFiles(const Path& campaign_folder, Diagnostics& warnings)
    : sources_(gather_templates(campaign_folder, own_words_, warnings)), templates_(compile_templates(sources_)) {}

std::string TemplateFiles::fill(const std::string& name, const document::Data& data) const {
    if (!sources_.contains(name)) {
        throw Failure(fmt::format("The template {} is missing from {}.", name, (data_folder() / "templates").string()));
    }
    try {
        return templates_.fill(name, data);
    } catch (const document::BadTemplate& bad) {
        stop_for(bad);
    }
}

const std::string* TemplateFiles::asset(const std::string& name) const {
    const document::Source* source = find_in(sources_, name);
    return source != nullptr ? &source->text : nullptr;
}

std::vector<std::string> TemplateFiles::theme_names() const {
    std::vector<std::string> names;
    for (const auto& [name, source] : sources_) {
        if (name.ends_with(".css") && name != "site.css" && name != "custom.css") {
            names.push_back(Path(name).stem().string());
        }
    }
    return names;
}

std::string TemplateFiles::version() const {
    std::string all = read_file(pandoc_filter());
    for (const auto& [name, source] : sources_) {
        all += is_asset(name) ? "" : name + '\0' + source.text + '\0';
    }
    return sha256(all);
}

Path pandoc_filter() {
    return data_folder() / "templates/pandoc/convert.lua";
}

} // namespace vedette
