#include "tests/unit/house/core/trial.hpp"

namespace vedette::trial {

std::string campaign_with(std::string_view rules) {
    return R"(<campaign format="1" name="Trial" start="1757-05-01" seed="trial"><rules base="1813">
)" + std::string(rules) +
           R"(</rules>
<map grid="square" columns="14" rows="9" miles="5">
  <town name="Aussig" at="C2" holder="Austrian"/><town name="Prague" at="K2" holder="Austrian"/><town name="Tabor" at="H8"/>
  <terrain kind="woods" at="A6"/><road class="main" path="A2 N2"/>
</map>
<side name="Prussian" entry="A1-A9"><depot at="A1" supplies="0"/>
  <army name="Silesia">
    <formation name="1 Corps" at="A2" supplies="4"><infantry name="Foot" strength="6000"/><cavalry name="Horse" strength="2000"/></formation>
  </army>
  <formation name="2 Corps" at="A6" supplies="4"><infantry name="Guards" strength="4000"/></formation>
</side>
<side name="Austrian" entry="N1-N9">
  <formation name="3 Corps" at="N9" supplies="4"><infantry name="Croats" strength="4000"/></formation>
</side>
</campaign>)";
}

std::string mistakes_in(std::string_view rules) {
    try {
        campaign_from_text(campaign_with(rules));
    } catch (const BadInput& refusal) {
        std::string text;
        for (const Diagnostic& each : refusal.diagnostics()) {
            text += (text.empty() ? "" : "\n") + to_string(each);
        }
        return text;
    }
    return "";
}

std::vector<std::string> told(const kit::Sandbox& game, const Audience& audience) {
    const View view = game.view(audience);
    std::vector<std::string> texts;
    std::ranges::transform(events_of<NewsTold>(view.events), std::back_inserter(texts), &NewsTold::text);
    return texts;
}

std::vector<std::string> warnings_of(const kit::Sandbox& game) {
    std::vector<std::string> warnings;
    for (const RuleWorked* worked : events_of<RuleWorked>(game.events())) {
        std::ranges::transform(worked->steps, std::back_inserter(warnings), &Working::warning);
    }
    std::erase(warnings, "");
    return warnings;
}

void fight_near_aussig(kit::Sandbox& game) {
    game.rule("place 3 Corps at E2");
    game.order("1 Corps attack E2");
    game.order("3 Corps hold, accept battle");
    game.day();
    ASSERT_EQ(game.position().battles.size(), 1U);
}

} // namespace vedette::trial
