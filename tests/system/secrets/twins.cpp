#include "tests/system/secrets/twins.hpp"

#include "pipeline/dice/dice.hpp"

#include <fmt/core.h>

namespace vedette {
namespace {

/// Five squares and more beyond anything that the French can reach.
std::string in_the_rear(Dice& dice, int row) {
    return fmt::format("{}{}", static_cast<char>('L' + dice.below(3)), row);
}

std::string rear_corps(Dice& hidden, int count) {
    std::string xml;
    for (int number = 0; number < count; ++number) {
        const int strength = 1000 * hidden.roll();
        const int supplies = hidden.below(5);
        xml += fmt::format(
            R"(<formation name="{} Prussian Corps" at="{}" supplies="{}"><infantry strength="{}"/></formation>)",
            number + 3, in_the_rear(hidden, number + 1), supplies, strength);
    }
    return xml;
}

std::string twin_xml(const std::string& settings, int seed, Dice& hidden, int reserves) {
    const std::string rear = rear_corps(hidden, reserves);
    const std::string headquarters = in_the_rear(hidden, 6);
    const std::string depot = in_the_rear(hidden, 7);
    const std::array rolls{hidden.roll(), hidden.roll(), hidden.roll(), hidden.roll()};
    return fmt::format(R"(<campaign name="Twins" start="1813-05-01" seed="twins {0}">
<rules>{1}<set name="mail.umpire" value="umpire@example.org"/><set name="site.address" value="https://example.org/"/>
  <set name="supply.collected" value="{2}" side="Prussian" from-day="2"/></rules>
<map columns="14" rows="7"><town name="Aken" at="B4"/><town name="Burg" at="E2"/><town name="Zossen" at="M4"/><road class="main" path="A4 N4"/></map>
<side name="French" entry="A1-A7"><depot at="Aken" supplies="4" main="yes"/>
  <player name="Chief" email="chief@example.org" commands="French"/><player name="Second" email="second@example.org" commands="2 French Corps"/>
  <headquarters commander="Davout" at="B2"/>
  <formation name="1 French Corps" at="B2"><infantry strength="4000"/><infantry strength="4000"/></formation>
  <formation name="2 French Corps" at="B7"><infantry strength="4000"/></formation></side>
<side name="Prussian" entry="N1-N7"><depot at="I2" supplies="{3}" main="yes"/><depot at="{4}"/>
  <player name="Enemy" email="enemy@example.org" commands="Prussian"/><player name="Reserve" commands="3 Prussian Corps"/>
  <headquarters commander="Blücher" at="{5}"/>
  <formation name="1 Prussian Corps" at="Burg" supplies="{6}" tray="Box {3}"><infantry strength="4000"/></formation>
  <formation name="2 Prussian Corps" at="E7" supplies="{6}"><infantry strength="{7}"/></formation>{8}</side>
<victory last-day="9"><hold place="Burg"/><hold place="Zossen"/></victory></campaign>)",
                       seed, settings, rolls[0], rolls[1], depot, headquarters, 2 + rolls[2], 9400 + 200 * rolls[3],
                       rear);
}

} // namespace

void write_twin(const kit::FolderRef& folder, const std::string& settings, int seed, int secrets) {
    Dice open("open", seed, "");
    Dice hidden("hidden", seed, std::to_string(secrets));
    const int reserves = 2 + secrets;
    folder.write("campaign.xml", twin_xml(settings, seed, hidden, reserves));
    for (int day = 1; day <= twin_days; ++day) {
        // The umpire types both sides' orders in one file, so that even a line number would tell.
        std::string orders = fmt::format("1 Prussian Corps hold. Deployment: plan {}\n2 Prussian Corps {}\n", secrets,
                                         secrets == 0 ? "hold" : "halt");
        for (int number = 0; number < reserves; ++number) {
            orders += fmt::format("{} Prussian Corps move to {}\n", number + 3,
                                  number == secrets ? "Zossen" : in_the_rear(hidden, hidden.roll()));
        }
        orders +=
            day == 1 ? fmt::format("1 French Corps move to B{}\n", 1 + open.below(2)) : "1 French Corps attack Burg\n";
        folder.write(fmt::format("orders/{}/all.txt", day), orders);
        folder.write(fmt::format("orders/{}/enemy.txt", day),
                     fmt::format("From: Enemy\n\nTo Reserve: the password is {}\n", hidden.roll()));
        folder.write(
            fmt::format("notes/{}.md", day),
            fmt::format("A quiet day.\n\n## Private\nSecret {0}\n\n## For the Prussian side\nHint {0}\n", secrets));
    }
}

} // namespace vedette
