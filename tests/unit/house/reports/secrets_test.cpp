#include "tests/unit/house/reports/bohemia.hpp"

namespace vedette {
namespace {

/// Every byte that comes of one twin: the output folder, and under "said/" what `status` printed.
kit::Files all_from_house_twin(bool is_second, const std::string& fog) {
    Umpire umpire = bohemia();
    umpire.environment["VEDETTE_NOW"] = "2027-01-30T21:00:00Z";
    umpire.set("fog", fog);
    umpire.set("mail.umpire", "umpire@example.org");
    const std::string name = is_second ? "Zealots" : "Agents";
    add_house_rules(umpire, "<rule name='" + name + R"x(' when="night" for="side" secret="yes">
      <add number="will" amount="1"/><add number="plots" amount=")x" +
                                (is_second ? "d20" : "7") + R"x("/>
      <lose who="2 Corps" men="50"/><tell if="is('Austrian')">Our )x" +
                                name + " have {gold}.</tell></rule>");
    if (is_second) {
        umpire.campaign.edit("campaign.xml", "<number ",
                             R"(<number name="doom" for="campaign" start="3" known-to="umpire"/><number )");
        umpire.campaign.edit("campaign.xml", R"(colour="white")", R"(colour="white" numbers="gold 70, plots 9")");
        umpire.campaign.edit("campaign.xml", R"(at="N9")", R"(at="N9" numbers="fatigue 4")");
        umpire.campaign.edit("campaign.xml", "worth 82", "worth 15");
        umpire.campaign.edit("campaign.xml", "A minister may fall.", "The Empress is ill.");
    }
    umpire.succeed({"day"});
    umpire.install("pandoc");
    umpire.succeed({"send"});
    for (const char* audience : {"Prussian", "public", "Austrian"}) {
        umpire.succeed({"archive", "--only", "csv", "--as", audience});
    }
    kit::Files files = umpire.out.files();
    for (const char* audience : {"Frederick", "public", "Austrian"}) {
        files["said/" + slug(audience) + "/status"] =
            replace_all(umpire.succeed({"status", "--as", audience}).out, umpire.campaign.text(), "DIR") +
            umpire.succeed({"status", "--as", audience, "--json"}).out;
    }
    return files;
}

kit::Files files_with(kit::Files files, std::string_view part) {
    std::erase_if(files, [&](const auto& file) { return ('/' + file.first).find(part) == std::string::npos; });
    return files;
}

class HouseTwins : public testing::TestWithParam<const char*> {};

TEST_P(HouseTwins, WhatOnlyTheUmpireOrTheEnemyKnowsChangesNoByte) {
    const kit::Files one = all_from_house_twin(false, GetParam());
    const kit::Files other = all_from_house_twin(true, GetParam());
    for (const char* theirs : {"/public/", "/prussian/", "/frederick"}) {
        EXPECT_THAT(kit::differences(files_with(one, theirs), files_with(other, theirs)), testing::IsEmpty());
    }
    for (const char* covered : {"/public/charts/number-will.svg", "/public/numbers.csv", "/prussian/news.csv",
                                "/mail/day-001/frederick", "/frederick/day-001/map.png", "/said/frederick/"}) {
        EXPECT_FALSE(files_with(one, covered).empty()) << covered;
    }
    for (const char* secret : {"/umpire/day-001/index.md", "/browne/day-001/index.md", "/austrian/numbers.csv",
                               "/austrian/news.csv", "/austrian/charts/number-gold.svg", "/said/austrian/"}) {
        EXPECT_THAT(kit::differences(files_with(one, secret), files_with(other, secret)),
                    testing::Not(testing::IsEmpty()))
            << secret;
    }
}

INSTANTIATE_TEST_SUITE_P(Fog, HouseTwins, testing::Values("commander", "none"));

TEST(HouseTexts, StayText) {
    const Umpire umpire("tests/cases/house-news");
    const std::string hostile = "=cmd &lt;script&gt;x&lt;/script&gt; [a](javascript:b) *c* | d";
    add_house_rules(umpire, "<number name='mood' for='side' known-to='all' words='calm, " + hostile + "'/>" +
                                "<pattern name='" + hostile + "'><infantry strength='500'/></pattern>" +
                                "<rule name='" + hostile +
                                "' when='night' for='side'><add number='mood' amount='1'/><raise like='" + hostile +
                                "' at='H5'/><tell to='all'>" + hostile + "\n\n# Heading</tell><tell to='umpire'>" +
                                hostile + "</tell></rule>");
    umpire.succeed({"day"});
    umpire.succeed({"archive", "--only", "csv"});
    for (const auto& [name, bytes] : umpire.out.files()) {
        const bool is_markup = name.ends_with(".html") || name.ends_with(".svg") || name.ends_with(".xml");
        for (const char* live : {"<script>x", "href=\"javascript", "<em>c", ">Heading<"}) {
            EXPECT_FALSE(is_markup && bytes.find(live) != std::string::npos) << name << " has " << live;
        }
    }
    for (const char* file : {"public/day-001/index.html", "umpire/day-001/index.html",
                             "players/browne/day-001/index.html", "public/charts/number-mood.svg"}) {
        EXPECT_THAT(replace_all(umpire.out.read(file), "\n", " "),
                    testing::HasSubstr("=cmd &lt;script&gt;x&lt;/script&gt; [a](javascript:b) *c* | d"))
            << file;
    }
    for (const char* table : {"archive/public/news.csv", "archive/public/numbers.csv"}) {
        EXPECT_THAT(umpire.out.read(table),
                    testing::AllOf(testing::HasSubstr("\"'=cmd"), testing::Not(testing::HasSubstr("\"=cmd"))));
    }
}

} // namespace
} // namespace vedette
