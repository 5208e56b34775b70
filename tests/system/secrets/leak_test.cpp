#include "pipeline/support/text.hpp"
#include "tests/system/secrets/twins.hpp"

#include <fmt/core.h>
#include <gmock/gmock.h>

namespace vedette {
namespace {

using Files = std::map<std::string, std::string>;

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
    const kit::Folder campaign;
    const kit::Folder out;
    write_twin(campaign, weather.settings, weather.seed, secrets);
    const auto run = [&](int status, std::vector<std::string> words) {
        words.insert(words.begin() + 1, campaign.text());
        const kit::Ran ran = kit::run_vedette(words, {.environment = {{"VEDETTE_NOW", "2027-01-30T21:00:00Z"}}});
        EXPECT_EQ(ran.status, status) << testing::PrintToString(words) << ran.out << ran.err;
        return replace_all(ran.out, campaign.text(), "DIR");
    };
    run(0, {"day", "--auto", "--no-render"});
    run(0, {"ruling", fmt::format("3 Prussian Corps has {} days supplies because of secret {}", secrets + 1, secrets)});
    run(0, {"day", "--auto", "--out", out.text()});
    run(0, {"send", "--out", out.text()});

    // The chief tries to find out whether there is a 5 Prussian Corps, which only one twin has.
    campaign.write(fmt::format("orders/{}/chief.txt", twin_days + 1),
                   "From: Chief\n\n5 Prussian Corps move to A1\n1 corps attack 5 Prussian Corps\n");
    run(1, {"orders", "--out", out.text()});
    run(1, {"orders", "--query", "1,2", "--out", out.text()});

    Files files = out.files();
    for (const char* audience : {"French", "Chief", "Second", "public", "Prussian"}) {
        for (const char* day : {"0", "1", "2"}) {
            files[fmt::format("said/{}/{}", slug(audience), day)] =
                run(0, {"status", "--as", audience, "--day", day}) +
                run(0, {"status", "--as", audience, "--day", day, "--json"});
        }
    }
    return files;
}

Files those_with(Files files, std::string_view part) {
    std::erase_if(files, [&](const auto& file) { return ('/' + file.first).find(part) == std::string::npos; });
    return files;
}

std::vector<std::string> differences(const Files& a, const Files& b) {
    Files different;
    std::ranges::set_symmetric_difference(a, b, std::inserter(different, different.end()));
    std::vector<std::string> names;
    std::ranges::transform(different, std::back_inserter(names), &Files::value_type::first);
    return names;
}

class NoLeak : public testing::TestWithParam<Weather> {};

TEST_P(NoLeak, WhatIsHiddenChangesNoByteThatTheFrenchOrThePublicGet) {
    const Files one = all_that_comes_of(GetParam(), 0);
    const Files other = all_that_comes_of(GetParam(), 1);
    for (const char* theirs : {"/public/", "/french/", "/chief", "/second"}) {
        EXPECT_GE(those_with(one, theirs).size(), 10U) << theirs;
        EXPECT_THAT(differences(those_with(one, theirs), those_with(other, theirs)), testing::IsEmpty());
    }
    for (const char* covered : {"public/day-002/map.png", "public/battles/2-burg/index.html", "public/feed.xml",
                                "public/search/", "public/charts/", "public/corps/", "mail/day-002/chief", "query"}) {
        EXPECT_FALSE(those_with(one, covered).empty()) << covered;
    }
    for (const char* secret : {"/umpire/day-002/map.png", "/prussian/day-002/index.md", "/said/prussian/"}) {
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
