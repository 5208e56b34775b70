#include "pipeline/app/starting.hpp"
#include "pipeline/cli/commands.hpp"
#include "pipeline/cli/remedies.hpp"
#include "pipeline/support/text.hpp"

#include <fmt/core.h>

namespace vedette {
namespace {

[[noreturn]] void refuse_option(std::string_view option, std::string_view typed, std::string_view advice) {
    throw WrongUsage(fmt::format("{} cannot be \"{}\". {}", option, typed, advice));
}

intake::Box box_typed(const std::string& typed) {
    std::vector<double> edges;
    const std::vector<std::string> parts = split(typed, ", ");
    for (const std::string& part : parts) {
        if (const auto value = parse_decimal(part)) {
            edges.push_back(static_cast<double>(*value) / millionths);
        }
    }
    if (parts.size() != 4 || edges.size() != 4 || edges[0] == edges[2] || edges[1] == edges[3]) {
        refuse_option("--box", typed, "Give south, west, north and east, as in 50.5,11,52.5,15.");
    }
    return {{std::min(edges[1], edges[3]), std::min(edges[0], edges[2])},
            {std::max(edges[1], edges[3]), std::max(edges[0], edges[2])}};
}

/// Two whole numbers with one of the marks between, or one that stands for both if `alone` allows.
std::optional<std::pair<int, int>> two_numbers(std::string_view typed, std::string_view marks, bool alone = false) {
    const std::vector<std::string> parts = split(typed, marks);
    if ((parts.size() != 2 && (!alone || parts.size() != 1)) || !parse_int(parts.front()) || !parse_int(parts.back())) {
        return std::nullopt;
    }
    return std::pair(parse_int(parts.front()).value(), parse_int(parts.back()).value());
}

std::vector<intake::TypedPin> pins_typed(const std::vector<std::string>& all) {
    std::vector<intake::TypedPin> pins;
    for (const std::string& typed : all) {
        const std::vector<std::string> halves = split(typed, "=");
        const auto pixel = halves.size() == 2 ? two_numbers(halves[1], ",") : std::nullopt;
        if (!pixel || all.size() != 2) {
            refuse_option("--pin", typed,
                          "Give two, each a place and its pixel, as in --pin A1=60,60 --pin L9=1380,1020.");
        }
        pins.push_back({halves[0], pixel->first, pixel->second});
    }
    return pins;
}

std::map<int, std::string> tiles_typed(const std::vector<std::string>& all) {
    constexpr long widest_range = 9999;
    std::map<int, std::string> tiles;
    for (const std::string& typed : all) {
        const std::vector<std::string> halves = split(typed, "=");
        const auto range = halves.size() == 2 ? two_numbers(halves[0], "-", true) : std::nullopt;
        if (!range || range->second - range->first > widest_range ||
            !(intake::terrain_meant(halves[1]) || intake::mentions(halves[1], "road|river|bridge"))) {
            refuse_option("--tile", typed, "Give numbers and a terrain, road, river or bridge, as in 4-7=woods.");
        }
        for (int number = range->second; number >= range->first; --number) {
            tiles[number] = halves[1];
        }
    }
    return tiles;
}

intake::MapChoices map_choices(const Arguments& arguments) {
    intake::MapChoices map{.guess_roads = arguments.has("--guess-roads"),
                           .tiles = tiles_typed(arguments.list("--tile"))};
    map.miles = arguments.number("--miles").value_or(map.miles);
    map.snap = arguments.number("--snap").value_or(map.snap);
    if (const auto typed = arguments.text("--hexes")) {
        map.grid = intake::GridKind::hex;
        map.hexes = {intake::mentions(*typed, "pointy"), intake::mentions(*typed, "odd")};
        if (!intake::mentions(*typed, "flat|pointy|odd|even")) {
            refuse_option("--hexes", *typed, "Use flat, pointy, flat-odd or pointy-odd.");
        }
    }
    if (const auto typed = arguments.text("--grid")) {
        map.grid = enum_named<intake::GridKind>(*typed);
        if (!map.grid) {
            refuse_option("--grid", *typed, suggest(*typed, all_names<intake::GridKind>()));
        }
    }
    if (const auto typed = arguments.text("--size")) {
        const auto size = two_numbers(*typed, "xX,");
        if (!size) {
            refuse_option("--size", *typed, "Give columns and rows, as in 12x9.");
        }
        map.size = {size->first, size->second};
    }
    if (const auto typed = arguments.text("--box")) {
        map.box = box_typed(*typed);
    }
    return map;
}

Exit run_import(const Arguments& arguments) {
    const Path folder = arguments.text("DIR").value();
    if (std::filesystem::is_regular_file(folder)) {
        throw WrongUsage(
            fmt::format("{} is a file. Give the campaign's folder first, and then the files.", folder.string()));
    }
    app::Workspace workspace = app::Workspace::being_made(folder);
    intake::ImportChoices choices{map_choices(arguments), pins_typed(arguments.list("--pin"))};
    choices.name = arguments.text("--name").value_or("");
    choices.start = arguments.text("--start").value_or(choices.start);
    choices.rules = arguments.text("--rules").value_or(choices.rules);
    choices.again = arguments.has("--again");
    if ((arguments.has("--name") || arguments.has("--start") || arguments.has("--rules")) &&
        std::filesystem::exists(folder / "campaign.xml") && !choices.again) {
        throw WrongUsage("--name, --start and --rules are for a new campaign. Change them in its campaign.xml.");
    }
    const std::vector<std::string> files = arguments.list("FILE");
    Diagnostics warnings;
    const intake::Imported imported = app::import_into(workspace, {files.begin(), files.end()}, choices, warnings);
    remark(warnings, arguments);
    std::ranges::for_each(imported.news, say);
    for (const ReportLine& line : imported.to_do) {
        say(words_of(line, arguments));
    }
    say(imported.has_map
            ? fmt::format("Next, to see the map as Vedette understands it: {}", arguments.command_line("proof"))
            : fmt::format("Next: {}", arguments.command_line("check")));
    return Exit::done;
}

} // namespace

Command import_command() {
    return {
        "import",
        "Make a map, armies and tables from your spreadsheets, picture, GeoJSON or Tiled map",
        {"vedette import my-campaign squares.csv armies.csv players.csv map.png",
         "vedette import my-campaign towns.geojson rivers.geojson --guess-roads",
         "vedette import my-campaign weather.csv"},
        {{"DIR", Takes::text, "The campaign's folder, which is made if need be"},
         {"FILE", Takes::list, "CSV, .xlsx, .ods, GeoJSON, .tmx, PNG or JPEG, or an order of battle as a plain list"},
         {"--pin", Takes::list, "Fit the picture by two of these: a place and its pixel, as in A1=60,60", "PLACE=X,Y"},
         offering(all_names<intake::GridKind>,
                  {"--grid", Takes::text, "square, hex, or none for a town-to-town map", "KIND"}),
         {"--hexes", Takes::text, "flat or pointy, with -odd if the first column or row is the shifted one", "KIND"},
         {"--size", Takes::text, "The grid's columns and rows, where no file says", "12x9"},
         {"--miles", Takes::number, "The miles in a square, hex or stage of road; 5 if not given", "N", false, 1},
         {"--box", Takes::text, "Keep only what is inside these latitudes and longitudes", "S,W,N,E"},
         {"--snap", Takes::number, "A road or river within so many miles of a town is on it; 2 if not given", "N",
          false, 1},
         {"--guess-roads", Takes::nothing, "Join neighbouring towns that have no roads"},
         {"--tile", Takes::list, "What some of Tiled's tiles are, as in 4-7=woods", "N=KIND"},
         {"--name", Takes::text, "A new campaign's name", "TEXT"},
         {"--start", Takes::text, "Its first day", "DATE"},
         offering(app::rule_sets_to_start_from, {"--rules", Takes::text, "Its rule set; 1813 if not given", "NAME"}),
         {"--again", Takes::nothing,
          "Keep an earlier map.xml, armies.xml or table under another name, and write it afresh"}},
        run_import};
}

} // namespace vedette
