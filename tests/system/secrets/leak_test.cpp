#include "pipeline/formats/mail/mail.hpp"
#include "pipeline/support/text.hpp"
#include "tests/kit/umpire/umpire.hpp"
#include "tests/system/secrets/twins.hpp"

#include <fmt/core.h>

namespace vedette {
namespace {

using kit::differences;
using kit::Files;

struct Weather {
    std::string name;
    std::string settings;
    int seed = 0;
};

void PrintTo(const Weather& weather, std::ostream* out) {
    *out << weather.name;
}

/// Every byte that comes of playing one twin: the output folder, and under "said/" what commands printed.
Files all_that_comes_of(const Weather& weather, int secrets) {
    Umpire umpire("");
    umpire.environment["VEDETTE_NOW"] = "2027-01-30T21:00:00Z";
    write_twin(umpire.campaign, weather.settings, weather.seed, secrets);
    const auto printed_by = [&](const kit::Words& words) {
        return replace_all(umpire.succeed(words).out, umpire.campaign.text(), "DIR");
    };
    umpire.expect(0, {"day", "--auto", "--no-render"});
    umpire.expect(
        0, {"ruling", fmt::format("3 Prussian Corps has {} days supplies because of secret {}", secrets + 1, secrets)});
    umpire.expect(0, {"day", "--auto"});
    umpire.expect(0, {"send"});

    // The chief tries to find out whether there is a 5 Prussian Corps, which only one twin has.
    umpire.campaign.write(fmt::format("orders/{}/chief.txt", twin_days + 1),
                          "From: Chief\n\n5 Prussian Corps move to A1\n1 corps attack 5 Prussian Corps\n");
    umpire.expect(1, {"orders"});
    umpire.expect(1, {"orders", "--query", "1,2"});

    // His receipt has a guess, and a march to where only one twin has corps. The enemy's problems come before his.
    const auto write_mail = [&](const std::string& name, const std::string& time, const std::string& body) {
        umpire.campaign.write(
            fmt::format("orders/{}/{}.eml", twin_days + 1, name),
            fmt::format("From: {}@example.org\nDate: 30 Jan 2027 {} +0000\n\n{}\n", name, time, body));
    };
    write_mail("enemy", "21:10",
               fmt::format("3 Prussian Corps move to Zossen\n\n{}", secrets == 0 ? "" : "4 Prussian Corps move to Oz"));
    write_mail("chief", "21:20", "HQ move to Zossen\n\n1 French Corps move from A7 to Aken");
    write_mail("second", "21:30", "2 French Corps move to N1");
    umpire.expect(1, {"orders", "--receipts"});

    Files files = umpire.out.files();
    for (const char* audience : {"French", "Chief", "Second", "public", "Prussian"}) {
        for (const char* day : {"0", "1", "2"}) {
            files[fmt::format("said/{}/{}", slug(audience), day)] =
                printed_by({"status", "--as", audience, "--day", day}) +
                printed_by({"status", "--as", audience, "--day", day, "--json"});
        }
    }
    return files;
}

Files those_with(Files files, std::string_view part) {
    std::erase_if(files, [&](const auto& file) { return ('/' + file.first).find(part) == std::string::npos; });
    return files;
}

class NoLeak : public testing::TestWithParam<Weather> {};

TEST_P(NoLeak, WhatIsHiddenChangesNoByteThatTheFrenchOrThePublicGet) {
    const Files one = all_that_comes_of(GetParam(), 0);
    const Files other = all_that_comes_of(GetParam(), 1);
    for (const char* theirs : {"/public/", "/french/", "/chief", "/second"}) {
        EXPECT_GE(those_with(one, theirs).size(), 10U) << theirs;
        EXPECT_THAT(differences(those_with(one, theirs), those_with(other, theirs)), testing::IsEmpty());
    }
    for (const char* covered :
         {"public/day-002/map.png", "public/battles/2-burg/index.html", "public/feed.xml", "public/search/",
          "public/charts/", "public/corps/", "mail/day-002/chief", "query", "chief-receipt-2", "second-receipt"}) {
        EXPECT_FALSE(those_with(one, covered).empty()) << covered;
    }
    const std::string receipt = parse_mail(one.at("mail/day-002/chief-receipt.eml"))->body;
    EXPECT_THAT(receipt, testing::HasSubstr("and reach Zossen (M4) on day"));
    EXPECT_THAT(receipt, testing::HasSubstr("I think: 1 French Corps move to Aken"));
    for (const char* secret :
         {"/umpire/day-002/map.png", "/prussian/day-002/index.md", "/said/prussian/", "/enemy-receipt"}) {
        EXPECT_THAT(differences(those_with(one, secret), those_with(other, secret)), testing::Not(testing::IsEmpty()))
            << secret;
    }
}

INSTANTIATE_TEST_SUITE_P(
    Fog, NoLeak,
    testing::Values(Weather{"BySide", "", 1}, Weather{"ByCommander", R"(<set name="fog" value="commander"/>)", 2},
                    Weather{"WithCouriers", R"(<set name="fog" value="commander"/><set name="couriers" value="yes"/>)",
                            3}),
    [](const auto& each) { return each.param.name; });

} // namespace
} // namespace vedette
