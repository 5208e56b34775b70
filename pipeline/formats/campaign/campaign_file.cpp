#include "pipeline/formats/campaign/campaign_file.hpp"

#include "pipeline/formats/campaign/advice.hpp"
#include "pipeline/formats/campaign/allegiances.hpp"
#include "pipeline/formats/campaign/forces.hpp"
#include "pipeline/formats/campaign/head_count.hpp"
#include "pipeline/formats/campaign/house_reader.hpp"
#include "pipeline/formats/campaign/includes.hpp"
#include "pipeline/formats/campaign/map_reader.hpp"
#include "pipeline/formats/campaign/paces.hpp"
#include "pipeline/formats/campaign/period_reader.hpp"
#include "pipeline/formats/campaign/places.hpp"
#include "pipeline/formats/campaign/rule_sets.hpp"
#include "pipeline/formats/campaign/scenery_reader.hpp"
#include "pipeline/formats/campaign/victory_terms.hpp"
#include "pipeline/formats/stored_names.hpp"
#include "pipeline/rules/parts.hpp"
#include "pipeline/support/calendar.hpp"
#include "pipeline/support/hash.hpp"
#include "pipeline/support/lists.hpp"
#include "pipeline/support/text.hpp"

#include <fmt/core.h>

namespace vedette {
namespace {

void read_start(xml::Element& root, Theatre& theatre) {
    if (!root.require("start", "1813-05-01")) {
        return;
    }
    const std::string typed = root.text("start").value();
    if (const auto date = parse_historical_date(typed)) {
        theatre.start = *date;
    } else {
        root.error("start", fmt::format("start cannot be \"{}\": it is no date, or could be either of two. Write it as "
                                        "1813-05-01 or 1 May 1813.",
                                        typed));
    }
}

/// Paragraphs are kept, but not the lines and indents of the XML.
std::string read_background(xml::Element& background) {
    std::vector<std::string> paragraphs(1);
    for (const std::string& line : lines_of(background.content())) {
        if (!trim(line).empty()) {
            paragraphs.back().append(paragraphs.back().empty() ? "" : " ").append(trim(line));
        } else if (!paragraphs.back().empty()) {
            paragraphs.emplace_back();
        }
    }
    return join(paragraphs, "\n\n");
}

void list_holdable(const Allegiances& allegiances, Theatre& theatre) {
    std::set<Place> places = allegiances.places_to_hold(theatre);
    places.insert(theatre.victory.hold.begin(), theatre.victory.hold.end());
    theatre.holdable.assign(places.begin(), places.end());
}

Campaign interpret(const xml::Node& rule_set, const xml::Node& root, Diagnostics& diagnostics,
                   xml::Vocabulary* vocabulary) {
    Campaign campaign{.rules = read_rule_set(rule_set, diagnostics)};
    const auto theatre = std::make_shared<Theatre>();
    campaign.theatre = theatre;
    xml::Element::read_root(root, diagnostics, vocabulary, [&](xml::Element& top) {
        top.number("format", 1, campaign_format);
        theatre->name = top.required("name", "The Magdeburg Campaign");
        read_start(top, *theatre);
        campaign.seed = top.required("seed", "any secret words, from which the dice are made");
        top.once("background", [&](xml::Element& background) { theatre->background = read_background(background); });
        PaceReader paces;
        house::Rules house_rules;
        top.once("rules", [&](xml::Element& rules) {
            const Addressees addressees(root);
            read_rule_changes(rules, addressees, campaign.rules, house_rules);
            paces.read(rules, addressees, campaign.rules, house_rules);
            read_house_rules(rules, campaign.rules.on_day(1), house_rules);
        });
        Allegiances allegiances(house_rules);
        theatre->map = read_map(top, paces.grounds(), allegiances);
        if (!is_stand_in(*theatre->map)) {
            paces.check_against(*theatre->map, diagnostics);
        }
        read_forces(top, *theatre, campaign, allegiances);
        top.once("victory", [&](xml::Element& victory) { read_victory(victory, campaign.rules.on_day(1), *theatre); });
        list_holdable(allegiances, *theatre);
        adopt_house_rules(std::move(house_rules), campaign, diagnostics);
    });
    theatre->measure = campaign.rules.on_day(1).get(setting::measure);
    adopt_period(campaign.rules.on_day(1), *theatre, diagnostics);
    theatre->rules_title = campaign.rules.title;
    theatre->rules_credit = campaign.rules.credit;
    return campaign;
}

bool is_readable_campaign(const xml::Node& root, Diagnostics& diagnostics) {
    const std::string* format = root.find("format");
    if (root.name != "campaign") {
        diagnostics.error({root.file, root.line},
                          fmt::format("this file should begin with <campaign>, not <{}>.", root.name));
    } else if (format != nullptr && parse_int(*format) > campaign_format) {
        diagnostics.error(
            {root.file, root.line},
            fmt::format("this campaign is in format {}, and this Vedette reads only up to {}. Use a newer Vedette.",
                        *format, campaign_format));
    } else {
        return true;
    }
    return false;
}

std::optional<Version> make_version(xml::Node root, const Path& folder, Diagnostics& found,
                                    std::shared_ptr<const Campaign>* partial, xml::Vocabulary* vocabulary) {
    if (!is_readable_campaign(root, found) || !check_head_count(root, found)) {
        return std::nullopt;
    }
    xml::Node rule_set = load_rule_set(root, folder, found, vocabulary);
    const auto campaign = std::make_shared<const Campaign>(interpret(rule_set, root, found, vocabulary));
    if (partial != nullptr && !is_stand_in(campaign->map())) {
        *partial = campaign;
    }
    check_parts_fit(campaign->rules, found);
    // Once play has begun, a newcomer's place is weighed against the position instead.
    if (folder.empty() || !std::filesystem::exists(folder / "journal/head.xml")) {
        check_starting_places(*campaign, found);
    }
    if (found.has_errors()) {
        return std::nullopt;
    }
    advise(*campaign, found);

    xml::Node whole{.name = "version"};
    whole.set("format", std::to_string(campaign_format));
    whole.children.push_back(std::move(rule_set));
    whole.children.push_back(std::move(root));
    std::string text = xml::write(whole);
    std::string name = fingerprint(text);
    return Version{std::move(text), std::move(name), campaign};
}

} // namespace

std::optional<Version> read_campaign(const Path& folder, Diagnostics& diagnostics,
                                     std::shared_ptr<const Campaign>* partial, xml::Vocabulary* vocabulary) {
    Diagnostics found;
    auto root = read_with_includes(folder, "campaign.xml", found);
    if (root) {
        look_for_picture(*root, folder, found);
    }
    auto version = root ? make_version(std::move(*root), folder, found, partial, vocabulary) : std::nullopt;
    diagnostics.add(found);
    return version;
}

std::optional<Version> campaign_from_element(xml::Node root, const Path& folder, Diagnostics& diagnostics) {
    return make_version(std::move(root), folder, diagnostics, nullptr, nullptr);
}

Version campaign_from_text(std::string_view text) {
    Diagnostics found;
    auto root = xml::parse(text, "campaign.xml", found);
    auto version = root ? make_version(std::move(*root), {}, found, nullptr, nullptr) : std::nullopt;
    found.stop_on_errors();
    return std::move(version).value();
}

Version read_version(const std::string& text, const std::string& file) {
    Diagnostics found;
    auto whole = xml::parse(text, file, found);
    found.stop_on_errors();
    if (whole->children.size() != 2) {
        throw BadInput({file}, "this is not a version of a campaign.");
    }
    for (xml::Node& part : whole->children) {
        part.file = file;
    }
    auto campaign = std::make_shared<const Campaign>(interpret(whole->children[0], whole->children[1], found, nullptr));
    const std::vector<Diagnostic> objections = found.all();
    if (const Diagnostic* unread = find_by(objections, &Diagnostic::is_unreadable, true)) {
        refuse_as_newer(unread->where, "has something in its copy of campaign.xml that this one does not know");
    }
    if (is_stand_in(campaign->map())) {
        found.stop_on_errors();
    }
    return {text, fingerprint(text), std::move(campaign)};
}

} // namespace vedette
