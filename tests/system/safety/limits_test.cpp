#include "limits/desk.hpp"
#include "pipeline/support/english.hpp"
#include "pipeline/support/text.hpp"
#include "renderers/canvas/canvas.hpp"
#include "renderers/picture/picture.hpp"
#include "tests/system/safety/excesses.hpp"

#include <fmt/core.h>

namespace vedette::safety {
namespace {

using testing::HasSubstr;
using testing::IsEmpty;

class TooMuch : public testing::TestWithParam<Excess> {};

TEST_P(TooMuch, IsRefusedInAFewLinesUnderAMemoryCap) {
    const Umpire umpire = bare_umpire();
    const Words command = GetParam().prepare(umpire);
    const Files journal = umpire.journal();
    const kit::Ran ran = run_capped(umpire, command);
    EXPECT_EQ(ran.status, GetParam().status);
    const std::string said = ran.out + ran.err;
    ASSERT_LT(said.size(), 3000U) << said.substr(0, 3000);
    EXPECT_THAT(said, HasSubstr(GetParam().message));
    EXPECT_THAT(differences(umpire.journal(), journal), IsEmpty());
}

INSTANTIATE_TEST_SUITE_P(Campaign, TooMuch, testing::ValuesIn(excesses_in_the_campaign()),
                         testing::PrintToStringParamName());
INSTANTIATE_TEST_SUITE_P(Pages, TooMuch, testing::ValuesIn(excesses_in_pages()), testing::PrintToStringParamName());
INSTANTIATE_TEST_SUITE_P(Post, TooMuch, testing::ValuesIn(excesses_in_the_post()), testing::PrintToStringParamName());
INSTANTIATE_TEST_SUITE_P(Import, TooMuch, testing::ValuesIn(excesses_in_imports()), testing::PrintToStringParamName());

TEST(Limits, HoldForWhatIsPipedIn) {
    const kit::Ran ran = run_capped(bare_umpire(), {"orders", "-"}, std::string(limit::mail_bytes + 1, 'x'));
    EXPECT_EQ(ran.status, 1);
    EXPECT_THAT(ran.err, HasSubstr("Over 40 MB was typed or piped in, which is the limit."));
}

TEST(Limits, HoldForABundleThatSwells) {
    const Umpire umpire = bare_umpire();
    write_hollow(umpire, "SHA256SUMS", 65 * limit::megabyte);
    ASSERT_EQ(kit::run_program({"tar", "cSzf", "../a.tar.gz", "SHA256SUMS"}, {.working_folder = umpire.campaign.path()})
                  .status,
              0);
    const kit::Ran ran = run_capped(umpire, {"restore", "a.tar.gz", "restored"});
    EXPECT_EQ(ran.status, 1);
    EXPECT_THAT(ran.err, HasSubstr("it unpacks to more than any campaign would"));
    EXPECT_FALSE(std::filesystem::exists(umpire.home.path() / "restored"));
}

TEST(Limits, HoldForWhatIsDrawn) {
    EXPECT_THROW(canvas::Canvas(10'000, static_cast<int>(limit::pixels_drawn / 10'000) + 1, canvas::Colour{}),
                 std::runtime_error);
    const Umpire umpire = bare_umpire();
    umpire.campaign.edit("campaign.xml", R"(columns="5")", R"(columns="999")");
    EXPECT_EQ(run_capped(umpire, {"day"}).status, 0);
    const int width = picture::pixels_of(umpire.out.read("umpire/day-001/map.png"), 64).whole_width;
    EXPECT_GE(width, limit::map_pixels_across);
    EXPECT_LT(width, limit::map_pixels_across + 400) << "which leaves room for the margins";
}

TEST(Limits, LeaveRoomForTenTimesTheLargestRealCampaign) {
    std::string sides;
    for (const std::string side : {"French", "Prussian"}) {
        const std::string units = repeated(7, R"(<infantry name="# Brigade" strength="4000"/>)");
        sides +=
            fmt::format(R"(<side name="{}">{}</side>)", side,
                        repeated(1800, fmt::format(R"(<formation name="# {} Corps">{}</formation>)", side, units)));
    }
    const Umpire umpire = bare_umpire();
    umpire.campaign.write("campaign.xml",
                          R"(<campaign name="Vast" start="1813-05-01" seed="vast"><map columns="316" rows="316">)"
                          R"(<terrain kind="woods" at="A1-LD316"/></map>)" +
                              sides + R"(<victory last-day="5500"/></campaign>)");
    const kit::Ran ran = run_capped(umpire, {"check"});
    EXPECT_EQ(ran.status, 0) << ran.err.substr(0, 1000);
}

/// A limit, and the words that end a row of docs/limits.md, with {} for its figure.
struct Stated {
    std::string name;
    long figure = 0;
    std::string row;
};

#define STATED(name, row)                                                                                              \
    Stated {                                                                                                           \
        #name, static_cast<long>(limit::name), row                                                                     \
    }

const std::vector<Stated> stated{
    STATED(file_bytes, "Any one file | {}"),
    STATED(text_bytes, "all that it includes | {}"),
    STATED(xml_bytes, "a Tiled map | {}"),
    STATED(xml_elements, "Elements in those | {}"),
    STATED(xml_attributes, "Attributes of one element | {}"),
    STATED(included_files, "Included files | {}"),
    STATED(xml_depth, "Elements within elements | {}"),
    STATED(include_depth, "rule sets based on rule sets | {}"),
    STATED(template_depth, "templates within templates | {}"),
    STATED(json_depth, "GeoJSON's lists and objects | {}"),
    STATED(mail_depth, "Parts within parts of a mail | {}"),
    STATED(bundle_swelling, "times its own size | {}"),
    STATED(player_request_bytes, "page sends at once | {}"),
    STATED(request_header_bytes, "address and headers | {}"),
    STATED(seconds_to_ask, "or to stay silent | {}"),
    STATED(slowest_upload_bytes, "one more second for that | {}"),
    STATED(requests_at_once, "all who have no key | {}"),
    STATED(requests_a_second, "each second after that | {}"),
    STATED(connections, "Connections | {}"),
    STATED(map_side, "Columns, and rows | {}"),
    STATED(towns, "Towns and junctions of a town-to-town map | {}"),
    STATED(road_stages, "roads and rivers | {}"),
    STATED(listed_places, "counts as six | {}"),
    STATED(sides, "Sides | {}"),
    STATED(players, "Players | {}"),
    STATED(pieces, "militia and guerrillas | {}"),
    STATED(units, "Units | {}"),
    STATED(unit_strength, "that a rule raises | {}"),
    STATED(days_of_food, "that a formation carries | {}"),
    STATED(days, "`last-day` | {}"),
    STATED(grounds, "with Vedette's ten | {}"),
    STATED(steps_in_a_turn, "allows in a turn | {}"),
    STATED(house_things, "Numbers, formulas, rules, tables, orders and patterns together | {}"),
    STATED(table_rows, "A table's rows, or a deck's cards | {}"),
    STATED(formula_letters, "Letters in a formula | {}"),
    STATED(formula_terms, "Its parts, with the formulas that it names | {}"),
    STATED(formula_depth, "Brackets within brackets; formulas that name formulas | {}"),
    STATED(dice_in_a_throw, "Dice in one throw, as in `3d6` | {}"),
    STATED(faces_of_a_die, "Faces of a die | {}"),
    STATED(house_number, "A number, above or below 0 | {}"),
    STATED(table_depth, "Tables that throw on tables | {}"),
    STATED(throws_again, "Throws by `<again/>`, one after another | {}"),
    STATED(effects_in_a_stage, "Effects in one stage of a day | {}"),
    STATED(pixels_read, "A photograph, or your own map | {}"),
    STATED(tiled_pixels, "A Tiled map's tiles, laid out | {}"),
    STATED(map_pixels_across, "margins aside | {}"),
    STATED(pixels_drawn, "Any picture that Vedette draws | {}"),
    STATED(mail_bytes, "whatever is piped in | {}"),
    STATED(orders_bytes, "file of orders | {}"),
    STATED(mail_header_bytes, "addresses and content types | {}"),
    STATED(mail_headers, "Its headers | {}"),
    STATED(mail_parts, "Its parts | {}"),
    STATED(mail_tags, "Its tags of HTML | {}"),
    STATED(mails_in_mailbox, "Mails in a mailbox file | {}"),
    STATED(csv_bytes, "A spreadsheet or list | {}"),
    STATED(geojson_bytes, "A GeoJSON file | {}"),
    STATED(geojson_lines, "Its lines, after clipping | {}"),
    STATED(geojson_bends, "Their bends, after smoothing | {}"),
    STATED(tiles, "Tiles in all the layers of a Tiled map | {}"),
    STATED(tile_sets, "Its tile sets | {}"),
    STATED(tile_set_bytes, "A tile set's file, or its picture | {}"),
};

std::string as_printed(const Stated& each) {
    if (!each.name.ends_with("_bytes")) {
        return with_commas(each.figure);
    }
    const long kilobytes = each.figure / long{limit::kilobyte};
    return kilobytes % 1024 == 0 ? fmt::format("{} MB", kilobytes / 1024) : fmt::format("{} KB", kilobytes);
}

TEST(Limits, AreEachStatedInTheManual) {
    const std::string page = read_file(data_folder() / "docs/limits.md");
    Words names{"kilobyte", "megabyte"};
    for (const Stated& each : stated) {
        EXPECT_NE(page.find(replace_all(each.row, "{}", as_printed(each) + " |")), std::string::npos) << each.name;
        names.push_back(each.name);
    }
    Words declared;
    const Path limits = data_folder() / "limits";
    for (const std::string& line : lines_of(read_file(limits / "limits.hpp") + read_file(limits / "desk.hpp"))) {
        if (line.starts_with("inline constexpr")) {
            declared.push_back(split(line, " ").at(3));
        }
    }
    EXPECT_THAT(declared, testing::UnorderedElementsAreArray(names));
}

} // namespace
} // namespace vedette::safety
