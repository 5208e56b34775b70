#include "tests/system/safety/excesses.hpp"

#include "limits/limits.hpp"
#include "pipeline/support/text.hpp"

#include <fmt/core.h>

namespace vedette::safety {
namespace {

using Preparation = std::function<Words(const Umpire&)>;

Preparation editing(const std::string& from, const std::function<std::string()>& to) {
    return [=](const Umpire& umpire) {
        umpire.campaign.edit("campaign.xml", from, to());
        return Words{"day"};
    };
}

Preparation adding_before(const std::string& mark, std::size_t times, const std::string& pattern) {
    return editing(mark, [=] { return repeated(times, pattern) + mark; });
}

Preparation with_map(const std::function<std::string()>& map) {
    return [=](const Umpire& umpire) {
        umpire.campaign.write("campaign.xml", R"(<campaign name="M" start="1813-05-01" seed="m">)" + map() +
                                                  R"(<side name="A"/><side name="B"/></campaign>)");
        return Words{"day"};
    };
}

Words with_a_vast_campaign_file(const Umpire& umpire) {
    write_hollow(umpire, "campaign.xml", 2000 * limit::megabyte);
    return {"day"};
}

Words with_an_endless_campaign_file(const Umpire& umpire) {
    umpire.campaign.remove("campaign.xml");
    std::filesystem::create_symlink("/dev/zero", umpire.campaign.path() / "campaign.xml");
    return {"day"};
}

Words with_two_large_includes(const Umpire& umpire) {
    umpire.campaign.write("1.xml", "<parts/>");
    write_hollow(umpire, "2.xml", limit::xml_bytes - 100);
    return adding_before("<victory", 2, R"(<include file="#.xml"/>)")(umpire);
}

Words with_many_includes(const Umpire& umpire) {
    for (std::size_t number = 1; number <= limit::included_files + 1; ++number) {
        umpire.campaign.write(fmt::format("{}.xml", number), "<parts/>");
    }
    return adding_before("<victory", limit::included_files + 1, R"(<include file="#.xml"/>)")(umpire);
}

Words with_a_chain_of_includes(const Umpire& umpire) {
    for (std::size_t number = 1; number <= limit::include_depth + 1; ++number) {
        umpire.campaign.write(fmt::format("{}.xml", number),
                              fmt::format(R"(<parts><include file="{}.xml"/></parts>)", number + 1));
    }
    return adding_before("<victory", 1, R"(<include file="1.xml"/>)")(umpire);
}

Words with_a_chain_of_rule_sets(const Umpire& umpire) {
    for (std::size_t number = 1; number <= limit::include_depth + 1; ++number) {
        umpire.campaign.write(fmt::format("templates/rules/r{}.xml", number),
                              fmt::format(R"(<rule-set base="r{}"/>)", number + 1));
    }
    umpire.campaign.edit("campaign.xml", R"(base="1813")", R"(base="r1")");
    return {"day"};
}

std::string swelling_entities() {
    std::string entities = R"(<!DOCTYPE campaign [<!ENTITY e0 "ha">)";
    for (int level = 1; level < 12; ++level) {
        entities += fmt::format(R"(<!ENTITY e{} "{}">)", level, repeated(10, fmt::format("&e{};", level - 1)));
    }
    return entities + R"(]><campaign title="&e11;" )";
}

Preparation rendering_with(const std::string& file, const std::function<std::string()>& text) {
    return [=](const Umpire& umpire) {
        umpire.expect(0, {"day", "--no-render"});
        umpire.campaign.write(file, text());
        return Words{"render"};
    };
}

Words with_a_vast_note(const Umpire& umpire) {
    umpire.expect(0, {"day", "--no-render"});
    write_hollow(umpire, "notes/1.md", limit::text_bytes + 1);
    return {"render"};
}

/// Each takes in the next ten times, so that the first stands for ten thousand million letters.
Words with_swelling_templates(const Umpire& umpire) {
    for (int level = 1; level < 8; ++level) {
        umpire.campaign.write(fmt::format("templates/t{}.md", level),
                              repeated(10, fmt::format("{{{{>t{}.md}}}}", level + 1)));
    }
    return rendering_with("templates/t8.md", [] { return std::string(1000, 'x'); })(umpire);
}

Words with_a_vast_map_picture(const Umpire& umpire) {
    umpire.campaign.write("map.png", vast_png());
    use_picture(umpire, "map.png");
    return {"proof"};
}

Words with_a_vast_photograph(const Umpire& umpire) {
    std::string jpeg = read_file(data_folder() / "tests/system/manual/files/scan.jpg");
    jpeg.replace(jpeg.find("\xff\xc0") + 5, 4, "\xea\x60\xea\x60");
    umpire.campaign.write("notes/table.jpg", jpeg);
    return rendering_with("notes/1.md", [] { return "![The table](table.jpg)\n"; })(umpire);
}

Preparation posting(const std::string& file, const std::function<std::string()>& bytes) {
    return [=](const Umpire& umpire) {
        umpire.home.write(file, bytes());
        return Words{"orders", file};
    };
}

Preparation posting_hollow(const std::string& file, std::size_t bytes) {
    return [=](const Umpire& umpire) {
        write_hollow(umpire, "../" + file, bytes);
        return Words{"orders", file};
    };
}

/// A mail from the tiny campaign's player, which goes on from `opening` with a pattern many times over.
Preparation mailing(const std::string& opening, std::size_t times, const std::string& pattern) {
    return posting("jan.eml",
                   [=] { return "From: jan@example.org\nSubject: Orders\n" + opening + repeated(times, pattern); });
}

Preparation importing(const std::string& file, const std::function<std::string()>& bytes) {
    return [=](const Umpire& umpire) {
        umpire.home.write(file, bytes());
        return Words{"import", file};
    };
}

Preparation importing_hollow(const std::string& file, const std::string& opening, std::size_t bytes) {
    return [=](const Umpire& umpire) {
        umpire.home.write(file, opening);
        std::filesystem::resize_file(umpire.home.path() / file, bytes);
        return Words{"import", file};
    };
}

std::string rivers(std::size_t count, const std::string& points) {
    const std::string river =
        R"({"type":"Feature","properties":{},"geometry":{"type":"LineString","coordinates":[)" + points + "]}}";
    return R"({"type":"FeatureCollection","features":[)" + repeated(count - 1, river + ',') + river + "]}";
}

std::string tiled_map(int side, int tile, const std::string& contents) {
    return fmt::format(R"(<map orientation="orthogonal" width="{0}" height="{0}" tilewidth="{1}" tileheight="{1}">)"
                       "{2}</map>",
                       side, tile, contents);
}

std::string tiled_layer(std::size_t tiles) {
    return R"(<layer name="Ground"><data encoding="csv">)" + repeated(tiles - 1, "0,") + "1</data></layer>";
}

Preparation importing_tiles(int tile, std::size_t bytes_of_picture) {
    return [=](const Umpire& umpire) {
        umpire.home.write("tiles.png", read_file(data_folder() / "tests/cases/picture/quarters.png"));
        std::filesystem::resize_file(umpire.home.path() / "tiles.png", bytes_of_picture);
        umpire.campaign.remove("campaign.xml");
        return importing("a.tmx", [=] {
            return tiled_map(
                100, tile,
                R"(<tileset firstgid="1" tilewidth="9" tileheight="9"><image source="tiles.png"/></tileset>)" +
                    tiled_layer(10'000));
        })(umpire);
    };
}

} // namespace

std::string repeated(std::size_t times, std::string_view pattern) {
    std::string text;
    if (pattern.find('#') != std::string::npos) {
        for (std::size_t number = 1; number <= times; ++number) {
            text += replace_all(std::string(pattern), "#", std::to_string(number));
        }
        return text;
    }
    for (text = pattern; text.size() < times * pattern.size();) {
        text += text;
    }
    text.resize(times * pattern.size());
    return text;
}

void write_hollow(const Umpire& umpire, const std::string& name, std::size_t bytes) {
    umpire.campaign.write(name, "");
    std::filesystem::resize_file(umpire.campaign.path() / name, bytes);
}

std::string vast_png() {
    constexpr char bytes[] =
        "\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\xea\x60\0\0\xea\x60\x08\x02\0\0\0\x0f\xb0\xe2\x15\0\0\x10\0IDAT";
    return {bytes, sizeof bytes - 1};
}

void use_picture(const Umpire& umpire, const std::string& file) {
    umpire.campaign.edit(
        "campaign.xml", "</map>",
        fmt::format(R"(<picture file="{}"><pin place="A1" x="5" y="5"/><pin place="E2" x="45" y="15"/>)"
                    "</picture></map>",
                    file));
}

std::vector<Excess> excesses_in_the_campaign() {
    return {
        {"AVastFile", with_a_vast_campaign_file, "campaign.xml: cannot read: it is over 32 MB, which is the limit"},
        {"AnEndlessFile", with_an_endless_campaign_file, "campaign.xml: cannot read: it is over 32 MB"},
        {"LargeIncludes", with_two_large_includes, "2.xml: with this there is over 32 MB of XML, which is the limit."},
        {"Elements", adding_before("<victory", limit::xml_elements, "<a/>"),
         "campaign.xml: with this there are over 500,000 elements of XML, which is the limit."},
        {"Attributes", adding_before("last-day", 100'000, R"(a#="1" )"),
         "campaign.xml:23: this tag has over 100 attributes, which is the limit."},
        {"IncludedFiles", with_many_includes, "campaign.xml:23: over 1,000 files are included, which is the limit."},
        {"NestedElements", adding_before("<victory", 100'000, "<a>"),
         "campaign.xml:23: elements are nested more than 64 deep."},
        {"NestedIncludes", with_a_chain_of_includes, "16.xml:1: includes are nested over 16 deep, which is the limit."},
        {"NestedRuleSets", with_a_chain_of_rule_sets, "r16.xml:1: rule sets are based on each other over 16 deep"},
        {"Entities", editing("<campaign ", swelling_entities), "campaign.xml:3: Vedette does not read a DOCTYPE"},
        {"Squares", with_map([] { return R"(<map columns="1000000" rows="1000000"/>)"; }), "from 1 to 999"},
        {"Hexes", with_map([] { return R"(<map grid="hex" columns="5" rows="1000"/>)"; }), "from 1 to 999"},
        {"Towns", with_map([] {
             return R"(<map grid="none">)" + repeated(limit::towns + 1, R"(<town name="T#" x="#" y="1"/>)") + "</map>";
         }),
         "the map has 5,001 towns and junctions, and the limit is 5,000."},
        {"Roads", with_map([] {
             return R"(<map grid="none" miles="1"><town name="Hub" x="0" y="0"/>)" +
                    repeated(500, R"(<town name="T#" x="#" y="9"/><road path="Hub, T#" miles="9000"/>)") + "</map>";
         }),
         "the roads and rivers come to 4,500,000 stages, and the limit is 200,000."},
        {"PlacesInOneList", with_map([] {
             return R"(<map columns="999" rows="999"><terrain kind="woods" at=")" + repeated(9000, "A1-ZZ999 ") +
                    R"("/></map>)";
         }),
         "campaign.xml:1: with this, the lists and paths have over 5,000,000 places, which is the limit."},
        {"PlacesInManyLists", with_map([] {
             return R"(<map columns="999" rows="999">)" +
                    repeated(9000, "\n<terrain kind=\"woods\" at=\"A1-ZZ999\"/><coast path=\"A1-ZZ999\"/>") + "</map>";
         }),
         "campaign.xml:9: with this, the lists and paths have over 5,000,000 places, which is the limit."},
        {"Sides", adding_before("<victory", limit::sides - 1, R"(<side name="S#"/>)"),
         "campaign.xml: the campaign has 101 sides, and the limit is 100."},
        {"Players", adding_before("<depot", limit::players, R"(<player name="P#"/>)"),
         "campaign.xml: the campaign has 5,001 players, and the limit is 5,000."},
        {"Pieces", adding_before("<depot", limit::pieces - 1, R"(<formation name="F#"/>)"),
         "the campaign has 20,001 formations, headquarters and detachments, and the limit is 20,000."},
        {"Units", adding_before("<infantry", limit::units - 1, "<cavalry/>"),
         "campaign.xml: the campaign has 200,001 units, and the limit is 200,000."},
        {"Days", editing(R"(last-day="99")", [] { return R"(last-day="100000")"; }), "from 1 to 99"},
    };
}

std::vector<Excess> excesses_in_pages() {
    return {
        {"ANote", with_a_vast_note, "notes/1.md: cannot read: it is over 4 MB, which is the limit"},
        {"NestedSections", rendering_with("templates/day.md", [] { return repeated(100'000, "{{^title}}"); }),
         "templates/day.md:1: sections or templates are nested over 32 deep, which is the limit."},
        {"SwellingTemplates", with_swelling_templates, "with all that it includes, the template is over 4 MB"},
        {"AMapsPicture", with_a_vast_map_picture,
         "map.png: this has 3600 million pixels, and the limit is 120 million."},
        {"APhotograph", with_a_vast_photograph, "\"table.jpg\" is left out: it has 3600 million pixels", 0},
    };
}

std::vector<Excess> excesses_in_the_post() {
    const std::string in_parts = "Content-Type: multipart/mixed; boundary=b\n\n";
    return {
        {"AVastMailbox", posting_hollow("a.mbox", limit::file_bytes + 1), "a.mbox: cannot read: it is over 256 MB"},
        {"AVastMail", posting_hollow("a.eml", limit::mail_bytes + 1), "it is larger than 40 MB, so it was not read."},
        {"AVastText", posting_hollow("a.txt", limit::mail_bytes + 1), "it is larger than 40 MB, so it was not read."},
        {"TypedOrders", posting("a.txt", [] { return std::string(20 * limit::megabyte, '\n') + "4 Corps hold"; }),
         "it has more than 1 MB of text, which is too much to be orders."},
        {"MailedOrders", mailing("\n", 100'000, "4 Corps hold\n"), "it has more than 1 MB of text"},
        {"Addresses", mailing("To: ", 200'000, "a@b.c,"), "it has more than 100 KB of addresses and types"},
        {"Headers", mailing("", 500'000, "X: y\n"), "it has more than 100,000 headers"},
        {"Parts", mailing(in_parts, 500'000, "--b\n\nx\n"), "it has more than 10,000 parts"},
        {"NestedParts", mailing("", 500, "Content-Type: multipart/mixed; boundary=b#x\n\n--b#x\n"),
         "its parts are nested more than 32 deep"},
        {"Tags", mailing("Content-Type: text/html\n\n", 500'000, "<div>"), "it has more than 200,000 tags of HTML"},
        {"Mails",
         posting("a.mbox", [] { return repeated(200'000, "From a@b.c Sat Oct  3 19:05:00 2026\nFrom: a@b.c\n\n"); }),
         "a.mbox: this mailbox has over 50,000 mails, which is the limit."},
    };
}

std::vector<Excess> excesses_in_imports() {
    return {
        {"ASpreadsheet", importing_hollow("a.csv", "Square,Terrain\n", limit::csv_bytes + 1),
         "a.csv: this is larger than 8 MB, the limit for a spreadsheet."},
        {"GeoJson", importing_hollow("a.geojson", "{\"type\":", limit::geojson_bytes + 1),
         "a.geojson: this is larger than 48 MB, the limit for GeoJSON."},
        {"NestedJson", importing("a.geojson", [] { return "{\"features\":" + std::string(1'000'000, '['); }),
         "a.geojson: this is nested too deeply to be GeoJSON."},
        {"Lines", importing("rivers.geojson", [] { return rivers(limit::geojson_lines + 1, "[10,50],[10.5,50]"); }),
         "there are 10,001 lines, and the limit is 10,000."},
        {"Bends",
         importing("rivers.geojson", [] { return rivers(700, repeated(30, "[10,50],[11,50],[11,51],") + "[9,52]"); }),
         "bends or more in the lines, and the limit is 60,000."},
        {"ATiledMap", importing_hollow("a.tmx", "<map>", limit::xml_bytes + 1), "a.tmx: with this there is over 32 MB"},
        {"AGrid", importing("a.tmx", [] { return tiled_map(50'000, 9, ""); }), "it must be from 1 to 999 each way"},
        {"Tiles", importing("a.tmx", [] { return tiled_map(999, 9, repeated(3, tiled_layer(998'001))); }),
         "a.tmx:1: the layers have more than 2,000,000 tiles."},
        {"TilesBeyondTheMap", importing("a.tmx", [] { return tiled_map(9, 9, tiled_layer(10'000'000)); }),
         "a.tmx:1: this layer does not hold the map's 81 tiles."},
        {"TileSets", importing("a.tmx", [] { return tiled_map(9, 9, repeated(65, R"(<tileset firstgid="#"/>)")); }),
         "a.tmx:1: a map may have 64 tile sets."},
        {"ATileSet", importing_tiles(9, limit::tile_set_bytes + 1), "tiles.png is missing or too large", 0},
        {"TheTilesLaidOut", importing_tiles(500, 1000), "would be too large. Export it from Tiled as a smaller image",
         0},
        {"APicture", importing("a.png", vast_png),
         "a.png: this has 3600 million pixels, and the limit is 120 million."},
    };
}

} // namespace vedette::safety
