#include "pipeline/journal/history.hpp"
#include "pipeline/stages/render/battle_notes.hpp"
#include "pipeline/support/text.hpp"
#include "renderers/canvas/canvas.hpp"
#include "tests/kit/umpire/pages.hpp"

namespace vedette {
namespace {

class NoteAddresses : public testing::Test, protected Umpire {
protected:
    NoteAddresses() {
        campaign.edit("campaign.xml", R"(name="French 5 Corps")", R"(name="Old Guard")");
        campaign.edit("campaign.xml", R"(name="5 French Corps")", R"(name="5 French Corps" commander="Michel Ney")");
    }

    /// Who but the umpire can read the word "hush", and then "!" if he is warned.
    std::string readers(const std::function<Commentary(const View&, const Audience&, Diagnostics&)>& notes_for) const {
        const RecordedDay day = History(campaign.path()).day(0);
        const View everything = day.view(Audience::umpire());
        Diagnostics warnings;
        kit::Words found;
        for (const Audience& audience : day.audiences()) {
            const bool reads = notes_for(everything, audience, warnings).markdown.find("hush") != std::string::npos;
            if (reads && audience == Audience::the_public()) {
                return warnings.all().empty() ? "all" : "all !";
            }
            if (reads && audience != Audience::umpire()) {
                found.push_back(slug(audience.player ? audience.player->text : audience.side->text));
            }
        }
        if (!warnings.all().empty()) {
            found.emplace_back("!");
        }
        return join(found, " ");
    }

    std::string in_a_battle(const std::string& file, const std::string& text) const {
        campaign.write("battles/0-test/" + file, text);
        std::string found = readers([&](const View& all, const Audience& audience, Diagnostics& warnings) {
            return commentary_for(battle_notes(campaign.path(), all, {"0-test"}, warnings), audience, true);
        });
        campaign.remove("battles");
        return found;
    }

    std::string in_a_day(const std::string& file, const std::string& text) const {
        campaign.write("notes/" + file, text);
        std::string found = readers([&](const View& all, const Audience& audience, Diagnostics& warnings) {
            return DayNotes(campaign.path(), all, warnings).for_audience(audience, true);
        });
        campaign.remove("notes");
        return found;
    }

    /// Each is the start of a note, on a day and on a battle.
    void expect_readers(const std::string& wanted, const kit::Words& starts) const {
        for (const std::string& start : starts) {
            const std::string text = "Hello.\n\n" + start + "\nhush\n";
            EXPECT_EQ(in_a_day("0.md", text), wanted) << start;
            EXPECT_EQ(in_a_battle("notes.md", text), wanted) << start;
        }
    }

    const std::string all_the_french = "french french-cinc old-guard";
};

TEST_F(NoteAddresses, NameSidesArmiesFormationsCommandersAndPlayers) {
    expect_readers(all_the_french, {"## For the French side", "## To the French", "## For French players",
                                    "## For the French (secret)", "## French eyes only", "## Note for the French:"});
    expect_readers("old-guard", {"## For Ney", "## For Marshal Ney", "## For Guard", "## For 5 French Corps",
                                 "## To 5 Corps", "## Private, for Michel Ney", "# For the French\n## For Ney"});
    expect_readers("french-cinc", {"## For Davout", "## For 4 French Corps", "## For the French CinC"});
    expect_readers("french-cinc old-guard", {"## For the Second French Army"});
    expect_readers("old-guard prussian-cinc", {"## For Ney and Blücher"});
    expect_readers("", {"## Secret notes", "## My private notes", "## Confidential", "## For the umpire", "#Private"});
}

TEST_F(NoteAddresses, ThatAreNotUnderstoodAreTheUmpiresAlone) {
    expect_readers("!", {"## Pirvate", "## For the Spanish", "## For the CinC", "## Not for the French", "## French",
                         "## Ney", "## Frnech", "## For everyone but the French", "## Secret from the French",
                         "## Private: French", "## Hints for Ney", "## Do not publish", "## Umpire's notes",
                         "## For Prussian Ney", "## For the French\nBe bold.\n## For the Spanish",
                         "# Private\n## For the French", "# For the French\n## For Blücher"});
}

TEST_F(NoteAddresses, ThatAreNoHeadingsAreTheUmpiresAlone) {
    expect_readers("!", {"**Private**", "PRIVATE", "For the French: a word.", "[Secret] A word.", "> ## Private",
                         "```\ncode\n## Private", "```\ncode\n## Private\n```\nmore\n```", "<!-- private -->",
                         "<h2>Private</h2>\n", "<!-- open\n## Private\n<!-- shut -->", "<!-- never shut"});
}

TEST_F(NoteAddresses, AreNotSeenInOrdinaryWriting) {
    expect_readers("all", {"## The French advance", "## The road to Magdeburg", "## Public opinion", "## The Empire",
                           "## Only one bridge left", "For the French, it was a bad day.", "Ney: we march at once.",
                           "Private Smith kept the secret.", "[To the map](map.png)", "<!-- Private: a word -->",
                           "## Public: A bad day for the French", "# Private\nMine.\n## Public", "```\ncode\n```"});
    expect_readers("all !", {"## The French"});
}

TEST_F(NoteAddresses, NeverReachBeyondTheirFile) {
    EXPECT_EQ(in_a_day("0.french.md", "## For the Prussians\nhush"), "!");
    EXPECT_EQ(in_a_day("0.french.md", "## Public\nhush"), all_the_french);
    EXPECT_EQ(in_a_day("0.french.md", "## For Ney\nhush"), "old-guard");
    EXPECT_EQ(in_a_day("0.ney.md", "## For the French\nhush"), "old-guard");
}

TEST_F(NoteAddresses, AreReadInTheNamesOfABattlesFiles) {
    const std::string picture = canvas::Canvas(4, 4, canvas::rgb(0x336699)).png();
    EXPECT_EQ(in_a_battle("For Ney.txt", "hush"), "old-guard");
    EXPECT_EQ(in_a_battle("Pirvate.txt", "hush"), "!");
    EXPECT_EQ(in_a_battle("the hush.for Ney.png", picture), "old-guard");
    EXPECT_EQ(in_a_battle("the hush.png", picture), "all");
    EXPECT_EQ(in_a_battle("notes.md", "# Private\n## Confidential\n## Move 3\nhush"), "");
}

TEST_F(NoteAddresses, WhatABrowserWouldHideIsInNoFile) {
    hide_programs();
    campaign.write("notes/the secret plan.png", canvas::Canvas(4, 4, canvas::rgb(0x336699)).png());
    campaign.write("notes/0.md", "Seen <!-- hush -->by all.\n<!--\nhush\n\nhush\n-->\n\n[//]: # (hush)\n\n<div>\nhush\n"
                                 "</div>\n\nAnd this. ![A plan](the secret plan.png)\n");
    EXPECT_THAT(succeed({"render"}).err, testing::AllOf(testing::HasSubstr("notes/0.md:10: warning: the HTML"),
                                                        testing::HasSubstr("is private by its name")));
    EXPECT_THAT(pages_with(*this, "hush"), testing::IsEmpty());
    EXPECT_THAT(out.read("public/day-000/index.md"),
                testing::AllOf(testing::HasSubstr("Seen by all."), testing::HasSubstr("And this. A plan")));
}

} // namespace
} // namespace vedette
