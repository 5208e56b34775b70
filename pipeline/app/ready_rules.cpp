#include "pipeline/app/ready_rules.hpp"

#include "pipeline/formats/campaign/borrowing.hpp"
#include "pipeline/formats/xml/attribute.hpp"
#include "pipeline/formats/xml/bounded.hpp"
#include "pipeline/house/english/reference.hpp"
#include "pipeline/house/rules.hpp"
#include "pipeline/support/encoding.hpp"
#include "pipeline/support/text.hpp"

#include <fmt/core.h>

namespace vedette::app {

std::vector<ReadyRule> ready_rules(const std::optional<Path>& campaign_folder) {
    std::map<std::string, ReadyRule> by_name;
    Diagnostics found;
    xml::BoundedReader reader;
    for (const Path& top : {data_folder(), campaign_folder.value_or(Path())}) {
        for (const std::string& name : xml_files_in(top, ready_rules_folder)) {
            const std::string file = fmt::format("{}/{}.xml", ready_rules_folder, name);
            if (top != data_folder() && !is_within(top / file, top)) {
                found.error({file}, "this is a link to a file outside the campaign's folder. Copy the file in.");
            } else if (const auto root = reader.read(top, file, found)) {
                const auto said = [&](const char* attribute) {
                    return join(split(xml::attribute_of(*root, attribute), " \n"), " ");
                };
                by_name[slug(name)] = {name, said("title"), said("about"), said("credit"),
                                       decode_text(read_file(top / file)).value_or("")};
            }
        }
    }
    found.stop_on_errors();
    std::vector<ReadyRule> all(by_name.size());
    std::ranges::transform(by_name, all.begin(), [](const auto& each) { return each.second; });
    return all;
}

ReadyRule ready_rule_called(const std::string& name, const std::optional<Path>& campaign_folder) {
    const std::vector<ReadyRule> all = ready_rules(campaign_folder);
    const auto meant = std::ranges::find(all, slug(name), [](const ReadyRule& each) { return slug(each.name); });
    if (meant == all.end()) {
        throw Failure(fmt::format("There is no ready rule \"{}\". {}", name, suggest(name, house::names_among(all))));
    }
    return *meant;
}

std::vector<std::string> names_of_ready_rules() {
    return xml_files_in(data_folder(), ready_rules_folder);
}

std::string house_reference() {
    std::string text = house::reference_to_rules() + "\n### Ready rules\n\n| Name | Is | After |\n|---|---|---|\n";
    for (const ReadyRule& each : ready_rules()) {
        text += fmt::format("| `{}` | {} | {} |\n", each.name, each.about, each.credit);
    }
    return text;
}

} // namespace vedette::app
