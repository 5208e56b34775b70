#include "pipeline/formats/campaign/borrowing.hpp"
#include "pipeline/formats/campaign/includes.hpp"
#include "pipeline/formats/xml/attribute.hpp"
#include "pipeline/house/rules.hpp"
#include "pipeline/support/lists.hpp"
#include "tests/kit/contests/contests.hpp"
#include "tests/kit/sandbox/random_play.hpp"
#include "tests/kit/sandbox/sandbox.hpp"

#include <gmock/gmock.h>

namespace vedette {
namespace {

std::vector<std::string> ready_rules() {
    return xml_files_in(data_folder(), ready_rules_folder);
}

/// With whatever `check` would say of it.
std::pair<std::optional<Version>, std::string> arena_using(const kit::Arena& arena,
                                                           const std::vector<std::string>& names) {
    const Path folder = data_folder() / "campaigns" / arena.campaign;
    Diagnostics found;
    xml::Node root = read_with_includes(folder, "campaign.xml", found).value();
    xml::Node& rules = *find_by(root.children, &xml::Node::name, "rules");
    if (!arena.rule_set.empty()) {
        rules.set("base", arena.rule_set);
    }
    for (const std::string& name : names) {
        rules.add("use").set("name", name);
    }
    auto version = campaign_from_element(std::move(root), folder, found);
    return {std::move(version), found.text()};
}

TEST(TheReadyRules, EachStandsAloneAndSaysWhatItIsFor) {
    ASSERT_GE(ready_rules().size(), 10);
    for (const std::string& name : ready_rules()) {
        Diagnostics found;
        const xml::Node root =
            xml::parse(read_file(data_folder() / ready_rules_folder / (name + ".xml")), name, found).value();
        EXPECT_NE(xml::attribute_of(root, "title"), "") << name;
        EXPECT_NE(xml::attribute_of(root, "about"), "") << name;
        for (const xml::Node& part : root.children) {
            EXPECT_TRUE((part.name != "rule" && part.name != "order") || part.find("about"))
                << name << ':' << part.line;
        }
        EXPECT_EQ(arena_using(kit::arenas().front(), {name}).second, "") << name;
    }
}

class AllTheReadyRules : public testing::TestWithParam<std::size_t> {};

TEST_P(AllTheReadyRules, SuitABundledCampaign) {
    const kit::Arena& arena = kit::arenas().at(GetParam());
    const auto [version, messages] = arena_using(arena, ready_rules());
    ASSERT_EQ(messages, arena_using(arena, {}).second);
    const Campaign& campaign = *version.value().campaign;
    const Playout game = kit::between_stand_ins(campaign, 1, 2);
    EXPECT_EQ(game.last_day, 2);
    for (const auto& [side, lost] : game.losses) {
        long whole = 0;
        for (const Piece& piece : campaign.pieces) {
            whole += piece.side == side ? piece.strength() : 0;
        }
        EXPECT_LT(lost * 2, whole) << side.text;
    }
}

INSTANTIATE_TEST_SUITE_P(Arenas, AllTheReadyRules, testing::Range<std::size_t>(0, kit::arenas().size()),
                         [](const auto& each) { return kit::arenas().at(each.param).name; });

TEST(TheReadyRules, AllActTogetherInACrowdedCampaignUnderEachRuleSet) {
    std::string uses = R"(<formula name="event chance" is="30"/>)";
    for (const std::string& name : ready_rules()) {
        uses += "<use name=\"" + name + "\"/>";
    }
    for (const std::string& base : bundled_rule_sets()) {
        const bool in_men = base.starts_with("1813");
        kit::Sandbox game(kit::random_campaign({.base = base, .settings = uses, .strength = in_men ? 4000 : 4}, 1));
        Dice dice("ready rules", 1, base);
        std::set<std::string> acted;
        for (int day = 1; day <= 4 && !game.position().verdict; ++day) {
            game.order(kit::random_orders(game.position(), game.map(), dice, !in_men));
            game.day();
            for (const RuleWorked* worked : events_of<RuleWorked>(game.events())) {
                acted.insert(worked->rule);
                for (const Working& step : worked->steps) {
                    EXPECT_EQ(step.warning, "") << base << ", " << worked->rule;
                }
            }
        }
        EXPECT_THAT(acted,
                    testing::IsSupersetOf({"The sky", "Toil and rest", "Victory and defeat", "The cost of battle",
                                           "Taxes", "Odds table", "Fortunes of war", "Getting started"}))
            << base;
    }
}

} // namespace
} // namespace vedette
