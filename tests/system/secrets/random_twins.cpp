#include "tests/system/secrets/random_twins.hpp"

#include "pipeline/dice/dice.hpp"
#include "pipeline/support/text.hpp"

#include <fmt/core.h>

namespace vedette {
namespace {

std::string any_one(Dice& dice, const kit::Words& choices) {
    return choices.at(static_cast<std::size_t>(dice.below(static_cast<int>(choices.size()))));
}

/// The French never pass column I, and nothing hidden comes nearer than column N.
class TwinPlayer {
public:
    TwinPlayer(const RandomTwins& pair, int twin)
        : pair_(pair), twin_(twin), open_("open", pair.seed, ""), hidden_("hidden", pair.seed, std::to_string(twin)),
          french_("french", pair.seed, pair.is_one_commander ? std::to_string(twin) : ""),
          bridge_row_(2 + (3 * ((pair.seed + twin) % 3))) {
        umpire_.environment["VEDETTE_NOW"] = "2027-01-30T21:00:00Z";
        umpire_.hide_programs();
    }

    kit::Files play() {
        write_campaign();
        for (int day = 1; day <= random_twin_days; ++day) {
            order_the_front(day);
            order_the_rear(day);
            write_notes(day);
            umpire_.play(1);
            make_rulings(day);
            ask_for_status(day);
            if (day == 1) {
                edit_campaign();
            }
        }
        if (pair_.has_pages) {
            umpire_.succeed({"render"});
        }
        umpire_.install("pandoc");
        umpire_.succeed({"send"});
        umpire_.succeed({"send", "--remind"});

        kit::Files files = umpire_.out.files();
        files.merge(said_);
        for (const auto& [name, bytes] : umpire_.journal()) {
            files["journal/" + name] = bytes;
        }
        return files;
    }

private:
    void ask_for_status(int day) {
        for (const std::string audience : {"French", "Chief", "Second", "Turncoat", "public", "Enemy"}) {
            said_[fmt::format("said/{}/{}", slug(audience), day)] = umpire_.status({"--as", audience}).dump(1);
        }
    }

    std::string rear_place(int row) { return any_one(hidden_, {"N", "O"}) + std::to_string(row); }

    static std::string corps(const std::string& name, const std::string& at, int strength) {
        return fmt::format(
            R"(<formation name="{}" at="{}"><infantry strength="4000"/><infantry strength="{}"/></formation>)", name,
            at, strength);
    }

    void write_campaign() {
        std::string rear = corps("3 Prussian Corps", rear_place(1), 1000 * (1 + twin_));
        rear += corps("4 Prussian Corps", fmt::format("P{}", bridge_row_), 1000 * hidden_.roll());
        rear += corps("5 Prussian Corps", fmt::format("S{}", 6 + twin_), 1000 * hidden_.roll());
        rear += fmt::format(R"(<headquarters commander="Blücher" at="{}"/>)", rear_place(9));
        rear += fmt::format(R"(<depot at="Zossen" supplies="{}"/>)", 6 + hidden_.roll());
        rear += fmt::format(R"(<garrison at="Burg" supplies="{}"><infantry strength="3000"/></garrison>)", 4 + twin_);
        std::string french = corps("1 French Corps", "D4", 4000) + corps("2 French Corps", "E9", 4000);
        french += corps("3 French Corps", "B1", 1000 * french_.roll());
        umpire_.campaign.write("campaign.xml", fmt::format(R"(<campaign name="Twins" start="1813-05-01" seed="twins {}">
<rules><set name="fog" value="{}"/><set name="couriers" value="{}"/><set name="couriers.pace" value="3 3 3"/>
  <set name="mail.umpire" value="umpire@example.org"/><set name="battle.resolve" value="auto"/></rules>
<map columns="20" rows="9"><town name="Aken" at="A5"/><town name="Dessau" at="D4"/><town name="Burg" at="G4"/>
  <town name="Zossen" at="N5"/><town name="Torgau" at="T8"/>
  <road class="main" path="A5 T5"/><road path="N2 T2"/><road path="N8 T8"/><road path="N2 N8"/>
  <river borders="P1|Q1 P2|Q2 P3|Q3 P4|Q4 P5|Q5 P6|Q6 P7|Q7 P8|Q8 P9|Q9"/></map>
<side name="French" entry="A1-A9"><depot at="Aken" supplies="20" main="yes"/>
  <player name="Chief" email="chief@example.org" commands="French"/>
  <player name="Second" email="second@example.org" commands="2 French Corps"/>
  <headquarters commander="Davout" at="A2"/>{}<!--French--></side>
<side name="Prussian" entry="T1-T5"><depot at="J9" supplies="9" main="yes"/>
  <player name="Enemy" email="enemy@example.org" commands="Prussian"/>
  <player name="Turncoat" email="turncoat@example.org" commands="5 Prussian Corps"/>
  <player name="Leaver" email="leaver@example.org" commands="4 Prussian Corps"/>
  {}{}<!--Prussian--></side>
<side name="Spanish"><garrison at="Torgau" supplies="5"><infantry strength="2000"/></garrison></side>
<victory last-day="9"><hold place="Burg"/><hold place="Zossen"/></victory></campaign>)",
                                                           pair_.seed, pair_.fog, pair_.has_couriers ? "yes" : "no",
                                                           french, corps("1 Prussian Corps", "G9", 4000), rear));
    }

    void write_orders(int day, const std::string& player, const std::string& text) const {
        umpire_.campaign.write(fmt::format("orders/{}/{}.txt", day, player),
                               fmt::format("From: {}\n\n{}\n", player, text));
    }

    void order_the_front(int day) {
        std::string chief = any_one(open_, {"1 Corps besiege Burg", "1 Corps leave a garrison, then besiege Burg"});
        chief = day == 1 ? chief : "1 Corps besiege Burg";
        chief += "\n3 Corps move to " + any_one(french_, {"A1", "B1", "C1"});
        write_orders(day, "Chief", chief);
        std::string second = any_one(open_, {"2 Corps hold", "2 Corps move to E8", "2 Corps attack G9"});
        second += day == 2 ? "\nSend two days supplies to 2 Corps" : "";
        write_orders(day, "Second", second);
    }

    void order_the_rear(int day) {
        const std::string bridge = fmt::format("the bridge between P{0} and Q{0}", bridge_row_);
        const std::string sappers = day == 1 ? "blow " + bridge : any_one(hidden_, {"hold", "halt", "mend " + bridge});
        umpire_.order(day, fmt::format("1 Prussian Corps hold. Deployment: plan {}\n4 Prussian Corps {}\n"
                                       "5 Prussian Corps {}\n",
                                       twin_, sappers, day > twin_ ? "besiege Torgau" : "hold"));
        std::string enemy = "3 Corps move to " + (day == 1 + twin_ ? "Zossen" : rear_place(hidden_.roll()));
        if (day == 1 + twin_) {
            enemy += fmt::format("\nSend {} days supplies from Zossen to 5 Corps", 1 + hidden_.below(3));
        }
        if (day == 1) {
            enemy += fmt::format("\n\nTo Turncoat: the password is {}", twin_);
        }
        write_orders(day, "Enemy", enemy);
    }

    void write_notes(int day) {
        const kit::Words headings{
            "## For the Prussian side", "## For Blücher",       "## To Enemy",      "## Pirvate",
            "## For 3 Prussian Corps",  "## Secret notes",      "**Confidential**", "## For the Swedes",
            "```\n## Private",          "## Not for the French"};
        const std::string heading = any_one(open_, headings);
        umpire_.campaign.write(
            fmt::format("notes/{}.md", day),
            fmt::format("A quiet day.<!-- remark {0} -->\n\n## For Davout\nHint {1}.\n\n## For the French\nBe bold.\n\n"
                        "{2}\nSecret {0}.\n",
                        twin_, french_.roll(), pair_.secret_heading.empty() ? heading : pair_.secret_heading));
        umpire_.campaign.write(fmt::format("notes/{}.french.md", day),
                               fmt::format("Onward.\n\n## For the Spanish\nSecret {}.\n", twin_));
    }

    void make_rulings(int day) {
        const std::string ruling = any_one(
            hidden_, {fmt::format("3 Prussian Corps has {} days supplies", hidden_.below(4)), "rally 3 Prussian Corps",
                      "the depot at Zossen has 7 days supplies", "place 3 Prussian Corps at " + rear_place(7)});
        umpire_.succeed({"ruling", fmt::format("{} because of secret {}", ruling, twin_)});
        umpire_.succeed({"ruling", fmt::format("3 French Corps has {} days supplies", 1 + french_.below(3))});
        if (day == 1) {
            umpire_.succeed({"ruling", "give 3 Prussian Corps to Turncoat"});
        }
    }

    /// One Prussian player leaves and one changes sides. Both sides get a new corps, and the Prussians a house rule.
    void edit_campaign() {
        const auto edit = [&](std::string_view from, const std::string& to) {
            umpire_.campaign.edit("campaign.xml", from, to);
        };
        edit(R"(<player name="Leaver" email="leaver@example.org" commands="4 Prussian Corps"/>)", "");
        edit(R"(<player name="Turncoat" email="turncoat@example.org" commands="5 Prussian Corps"/>)", "");
        edit("<!--French-->", R"(<player name="Turncoat" email="turncoat@example.org" commands="6 French Corps"/>)" +
                                  corps("6 French Corps", "A7", 2000));
        edit("<!--Prussian-->",
             corps(fmt::format("{} Prussian Corps", 7 + twin_), fmt::format("T{}", 1 + twin_), 2000));
        edit("</rules>",
             fmt::format(R"(<set name="supply.collected" value="{}" side="Prussian"/></rules>)", 2 + twin_));
    }

    const RandomTwins& pair_;
    int twin_;
    Umpire umpire_{""};
    kit::Files said_;
    Dice open_;
    Dice hidden_;
    /// For the French corps that is out of the second commander's sight.
    Dice french_;
    int bridge_row_;
};

} // namespace

// Any five seeds in a row have every kind of fog and of watcher.
RandomTwins::RandomTwins(int number)
    : seed(number), fog(number % 5 == 4 ? "side" : "commander"), has_couriers(number % 5 != 0 && number % 5 != 3),
      is_one_commander(number % 5 == 2 || number % 5 == 3) {}

kit::Files RandomTwins::play(int twin) const {
    return TwinPlayer(*this, twin).play();
}

kit::Files RandomTwins::watched(kit::Files files) const {
    const kit::Words of_one{"public/", "said/public/", "players/second/", "said/second/", "mail/day-003/second"};
    // The turncoat was a Prussian on day 1, and keeps the pages that he had then.
    const kit::Words of_all{"sides/french/",
                            "said/french/",
                            "players/chief/",
                            "said/chief/",
                            "mail/day-003/chief",
                            "players/turncoat/day-002/",
                            "players/turncoat/day-003/",
                            "said/turncoat/2",
                            "said/turncoat/3",
                            "mail/day-003/turncoat"};
    std::erase_if(files, [&](const auto& file) {
        const auto holds_it = [&](const std::string& start) { return file.first.starts_with(start); };
        return std::ranges::none_of(of_one, holds_it) && (is_one_commander || std::ranges::none_of(of_all, holds_it));
    });
    return files;
}

} // namespace vedette
