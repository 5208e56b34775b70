#include "pipeline/import/sources.hpp"

#include "pipeline/import/readers/armies.hpp"
#include "pipeline/import/readers/workbook.hpp"
#include "pipeline/support/encoding.hpp"
#include "pipeline/support/text.hpp"
#include "renderers/picture/picture.hpp"

#include <fmt/core.h>

namespace vedette::intake {
namespace {

void take_only(std::optional<SourceFile>& slot, SourceFile file, std::string_view kind) {
    if (slot) {
        throw BadInput({file.path.string()},
                       fmt::format("{} is already the {}. Give one of the two.", slot->path.string(), kind));
    }
    slot = std::move(file);
}

void note_atlas_file(Atlas& atlas, const std::string& file) {
    atlas.source.file = atlas.source.file.empty() ? file : atlas.source.file;
}

void take_rows(Sources& sources, const Spreadsheet& sheet, const std::string& file, Diagnostics& diagnostics) {
    const auto add_to = [&](std::vector<Record>& rows) {
        rows.insert(rows.end(), sheet.records.begin(), sheet.records.end());
    };
    if (sheet.records.empty()) {
        diagnostics.warn({file}, "there is nothing under the headings, so this is left out.");
        return;
    }
    switch (sheet.kind) {
    case SheetKind::squares: add_to(sources.squares); break;
    case SheetKind::players: add_to(sources.players); break;
    case SheetKind::armies: sources.armies.push_back(sheet); break;
    case SheetKind::roads:
        note_atlas_file(sources.atlas, file);
        add_to(sources.atlas.listed_roads);
        break;
    case SheetKind::towns:
        note_atlas_file(sources.atlas, file);
        if (sheet.has_column("lat") && sheet.has_column("x")) {
            diagnostics.warn({file}, "X and Y are left out where a town has a latitude and longitude.");
        }
        add_town_rows(sources.atlas, sheet.records, diagnostics);
        break;
    }
}

/// False if it is none.
bool take_table(Sources& sources, const SheetRows& rows, const std::string& name, const std::string& file,
                Diagnostics& diagnostics) {
    auto sheet = read_table_sheet(rows, name, file, sources.numbers, diagnostics);
    if (sheet && std::ranges::any_of(sources.tables,
                                     [&](const TableSheet& each) { return slug(each.name) == slug(sheet->name); })) {
        throw BadInput({file},
                       fmt::format("another of these tables is called {}. Give one another name.", sheet->name));
    }
    if (sheet) {
        sources.tables.push_back(std::move(*sheet));
    }
    return sheet.has_value();
}

constexpr std::string_view headings_wanted =
    "A spreadsheet needs headings: Square and Terrain; Town, Lat and Lon; "
    "From and To; Side, Corps and Unit; Player and Commands; or dice, such as 2d6, and Tell.";

void take_workbook(Sources& sources, std::string_view bytes, const std::string& file, Diagnostics& diagnostics) {
    bool has_table = false;
    for (Worksheet& each : read_workbook(bytes, file)) {
        const std::string where = fmt::format("{}[{}]", file, each.name);
        const auto leave_out = [&](std::string_view cause) {
            diagnostics.warn({file}, fmt::format("the sheet \"{}\" is left out, since {}.", each.name, cause));
        };
        // "Sheet1" says less than the file's name does.
        const bool is_numbered = each.name.ends_with('1') || each.name == "Sheet";
        const std::string name = is_numbered ? Path(file).stem().string() : each.name;
        const SheetRows rows = [&](const HeadingTest& is_heading) { return table_among(each.rows, is_heading); };
        if (each.is_hidden || each.rows.empty()) {
            leave_out(each.is_hidden ? "it is hidden" : "it is empty");
        } else if (auto sheet = read_spreadsheet(each.rows, where, diagnostics, sources.numbers)) {
            sheet->name = name;
            take_rows(sources, *sheet, where, diagnostics);
            has_table = true;
        } else if (take_table(sources, rows, name, where, diagnostics)) {
            has_table = true;
        } else {
            leave_out("it has no headings of a map, an order of battle or players");
        }
    }
    if (!has_table) {
        throw BadInput({file}, fmt::format("none of its sheets can be made out. {}", headings_wanted));
    }
}

/// The first letter of a text in any encoding, past its byte order mark and blanks.
char opening_letter(std::string_view bytes) {
    using namespace std::string_view_literals;
    const std::size_t first = bytes.find_first_not_of("\xEF\xBB\xBF\xFF\xFE \t\r\n\0"sv);
    return first == std::string_view::npos ? ' ' : bytes[first];
}

void read_source(Sources& sources, const Path& path, Diagnostics& diagnostics) {
    const std::string file = path.string();
    if (!std::filesystem::is_regular_file(path)) {
        const auto meant =
            nearest(path.filename().string(), names_in(path.has_parent_path() ? path.parent_path() : "."));
        throw BadInput({file}, "there is no such file." + (meant ? fmt::format(" Did you mean \"{}\"?", *meant) : ""));
    }
    std::string bytes = read_file(path);
    if (picture::is_picture_name(file) || bytes.starts_with("\x89PNG") || bytes.starts_with("\xff\xd8\xff")) {
        take_only(sources.picture, {path, std::move(bytes)}, "picture");
        return;
    }
    if (is_workbook(bytes)) {
        take_workbook(sources, bytes, file, diagnostics);
        return;
    }
    if (opening_letter(bytes) == '<') {
        take_only(sources.tiled, {path, std::move(bytes)}, "Tiled map");
        return;
    }
    if (opening_letter(bytes) == '{') {
        note_atlas_file(sources.atlas, file);
        add_geojson(sources.atlas, bytes, file, diagnostics);
    } else if (const auto sheet = read_spreadsheet(bytes, file, diagnostics, sources.numbers)) {
        take_rows(sources, *sheet, file, diagnostics);
    } else if (take_table(
                   sources, [&](const HeadingTest& is_heading) { return read_csv(bytes, file, is_heading); },
                   path.stem().string(), file, diagnostics)) {
        return warn_unless_unicode(bytes, file, diagnostics);
    } else if (auto rows = read_army_list(decode_text(bytes).value_or(""), file, diagnostics); !rows.empty()) {
        take_rows(sources, {SheetKind::armies, std::move(rows), path.stem().string()}, file, diagnostics);
    } else {
        throw BadInput({file},
                       fmt::format("this cannot be made out. {} A list needs brigades under the name of a corps.",
                                   headings_wanted));
    }
    warn_unless_unicode(bytes, file, diagnostics);
}

} // namespace

Sources read_sources(const std::vector<Path>& files, OwnNumbers numbers, Diagnostics& diagnostics) {
    Sources sources{.numbers = std::move(numbers)};
    std::vector<Diagnostic> refusals;
    for (const Path& path : files) {
        try {
            read_source(sources, path, diagnostics);
        } catch (const BadInput& refusal) {
            std::ranges::copy(refusal.diagnostics(), std::back_inserter(refusals));
        }
    }
    if (!refusals.empty()) {
        std::ranges::copy(diagnostics.all(), std::inserter(refusals, refusals.begin()));
        throw BadInput(std::move(refusals));
    }
    return sources;
}

} // namespace vedette::intake
