#include "pipeline/import/house_frame.hpp"

#include "pipeline/formats/campaign/borrowing.hpp"
#include "pipeline/formats/campaign/campaign_file.hpp"
#include "pipeline/formats/orders/tokens.hpp"
#include "pipeline/formats/xml/attribute.hpp"
#include "pipeline/support/lists.hpp"
#include "pipeline/support/text.hpp"

namespace vedette::intake {
namespace {

bool may_name_somebody(const xml::Node& node) {
    const auto has = [&](const char* attribute) { return node.find(attribute) != nullptr; };
    return orders::is_one_of(node.name, "rule|order|formula|place") ||
           (orders::is_one_of(node.name, "set|pace") && (has("side") || has("army") || has("formation") || has("if")));
}

} // namespace

void keep_what_names_nobody(xml::Node& campaign, const Path& folder) {
    Diagnostics told_by_check;
    borrow_rules(campaign, {}, folder, told_by_check, nullptr);
    for (xml::Node& part : campaign.children) {
        std::erase_if(part.children, may_name_somebody);
        for (xml::Node& each : part.children) {
            std::erase_if(each.attributes, [&](const xml::Attribute& its) {
                return each.name == "table" ? its.name != "name" : its.name == "holder";
            });
            if (each.name == "table") {
                each.children.clear();
                each.set("throw", "1").add("row").set("on", "1");
            }
        }
    }
}

OwnNumbers numbers_of(xml::Node campaign, const std::vector<xml::Node>& sides, const Path& folder) {
    std::erase_if(campaign.children, [](const xml::Node& part) { return part.name != "rules"; });
    for (xml::Node& rules : campaign.children) {
        std::erase_if(rules.children, [](const xml::Node& each) { return each.name != "number"; });
    }
    campaign.add("map").set("columns", "2").set("rows", "2");
    campaign.children.insert(campaign.children.end(), sides.begin(), sides.end());
    Diagnostics told_later;
    const auto version = campaign_from_element(std::move(campaign), folder, told_later);
    return version && version->campaign->rules.house ? version->campaign->rules.house->numbers : OwnNumbers();
}

std::string file_for(const TableSheet& sheet) {
    return "table-" + slug(sheet.name) + ".xml";
}

std::optional<Location> put_among_rules(xml::Node& campaign, const TableSheet& sheet) {
    xml::Node* listed = find_by(campaign.children, &xml::Node::name, "rules");
    xml::Node& rules = listed != nullptr ? *listed : campaign.add("rules");
    const auto key = [](const xml::Node& table) { return house::key_of(xml::attribute_of(table, "name")); };
    std::optional<Location> namesake;
    std::erase_if(rules.children, [&](const xml::Node& each) {
        const bool is_replaced = each.file == file_for(sheet);
        const bool clashes =
            each.name == "table" && std::ranges::find(sheet.tables, key(each), key) != sheet.tables.end();
        if (clashes && !is_replaced && !namesake && !each.file.starts_with(ready_rules_folder)) {
            namesake = {!each.file.empty() ? each.file : !rules.file.empty() ? rules.file : campaign.file, each.line};
        }
        return is_replaced || clashes;
    });
    rules.children.insert(rules.children.end(), sheet.tables.begin(), sheet.tables.end());
    return namesake;
}

} // namespace vedette::intake
