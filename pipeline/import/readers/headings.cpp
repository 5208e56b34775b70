#include "pipeline/import/readers/headings.hpp"

#include "pipeline/formats/orders/tokens.hpp"
#include "pipeline/import/readers/number_columns.hpp"
#include "pipeline/support/english.hpp"
#include "pipeline/support/lists.hpp"
#include "pipeline/support/text.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <utility>

namespace vedette::intake {
namespace {

struct ColumnForm {
    /// As slugs with "|" between, the standard name first. Of two in one sheet, the earlier is taken.
    std::string_view headings;
    /// Those that it takes if it has none of its own, and no other column has taken them.
    std::string_view spare;

    std::string name() const { return std::string(headings.substr(0, headings.find('|'))); }
};

struct SheetForm {
    SheetKind kind;
    std::vector<ColumnForm> columns;
    /// It must have all the columns of one of these.
    std::vector<std::vector<std::string>> telltales;
};

constexpr ColumnForm side_column{"side|faction|alliance|coalition|team|allegiance|nation|country|nationality|power"};

SheetForm armies_form() {
    return {
        SheetKind::armies,
        {side_column,
         {"allied-with|allied-to"},
         {"at-peace-with|neutral-to|neutral-with"},
         {"army|army-name"},
         {"corps|corps-name|army-corps|korps|formation|formation-name|parent-formation|higher-formation|wing|column|"
          "force|command|parent"},
         {"commander|corps-commander|corps-general|corps-leader|general|leader|commanding-officer|commanding-general|"
          "commanded-by|officer|marshal|goc|commander-name|general-name|leader-name"},
         {"division-commander|division-general|division-leader"},
         {"grade|commander-grade|general-grade|leader-grade|ability|commander-ability|general-ability|leader-ability|"
          "commander-rating|general-rating|leader-rating|command-rating|commander-quality|general-quality|"
          "leader-quality|leadership|commander-skill|skill",
          "rating|leader"},
         {"at|starts|start|starts-at|start-at|starts-in|starting-position|start-position|starting-location|"
          "start-location|starting-square|start-square|starting-hex|start-hex|starting-town|start-town|starting-place|"
          "starting-point|start-point|starting|initial-position|initial-location|position|location|square|hex|place|"
          "town|where|deployed|deployed-at|deploys|deployment|deploy|setup|set-up|begins|station|stationed|grid-ref"},
         {"arrives|arrival|arrival-day|arrives-day|arrives-on|arrives-on-day|from-day|entry-day|enters"},
         {"supplies|supply|days-supply|days-of-supply|food|rations"},
         {"unit|unit-name|units|battalion|regiment|regt|regiment-name|brigade|bde|brigade-name|name|title|designation",
          "formation|troops"},
         {"division|division-name", "brigade|bde|formation"},
         {"arm|type|troop-type|unit-type|type-of-troops|kind|branch|arm-of-service|service|category",
          "troops|role|class"},
         {"strength|full-strength|men|no-of-men|number-of-men|effectives|all-ranks|rank-and-file|manpower|str|figures|"
          "figs|points|sp|sps|strength-points|starting-strength|start-strength|bayonets|soldiers|numbers|present",
          "current-strength|present-strength|troops|size|number"},
         {"infantry|inf|foot"},
         {"cavalry|cav|horse|sabres|sabers"},
         {"guns|no-of-guns|number-of-guns|cannon|cannons|pieces"},
         {"artillery|arty|art|gunners"},
         {"grades|ratings"},
         {"quality|troop-quality|unit-quality|qual|class|troop-class|morale-class|morale-grade|troop-grade|experience|"
          "exp|training|morale",
          "rating|status"},
         {"fire|firing|volley-fire"},
         {"skirmish|skirmishing"},
         {"casualties|losses|casualties-so-far|cas"},
         {"pounds|pdr|calibre|caliber|gun-type"}},
        {{"corps", "unit"},
         {"corps", "strength"},
         {"corps", "arm"},
         {"corps", "infantry"},
         {"division", "unit"},
         {"division", "strength"},
         {"division", "infantry"},
         {"unit", "strength"}}};
}

SheetForm players_form(std::vector<std::vector<std::string>> telltales) {
    return {
        SheetKind::players,
        {{"player|player-name|name|real-name|full-name|players|who|gamer|participant|played-by|first-name|forename"},
         {"surname|last-name|family-name"},
         {"email|e-mail|email-address|e-mail-address|mail-address|mail|contact-email|contact|address"},
         {side_column.headings, "playing|plays|army"},
         {"commands|command|commanding|character|playing-as|plays-as|persona", "playing|plays"},
         {"leads|corps|formation|general|commander", "army"},
         {"role|post|position|appointment"}},
        std::move(telltales)};
}

/// Of two that fit as well, the earlier is taken.
const std::vector<SheetForm>& sheet_forms() {
    constexpr ColumnForm size{"size|town-size"};
    constexpr ColumnForm walled{"walled|walls|fortress|fortified"};
    static const std::vector<SheetForm> forms{
        {SheetKind::towns,
         {{"town|town-name|burg|settlement|name|place|city"},
          {"lat|latitude"},
          {"lon|long|lng|longitude"},
          {"x"},
          {"y"},
          size,
          walled,
          {"population|pop"}},
         {{"town", "lat", "lon"}, {"town", "x", "y"}}},
        {SheetKind::roads, {{"from"}, {"to"}, {"miles|distance|length"}, {"class|kind|type|road"}}, {{"from", "to"}}},
        players_form({{"player", "email"}, {"player", "commands"}, {"player", "role"}}),
        {SheetKind::squares,
         {{"square|ref|reference|grid|cell|map-square|grid-ref"},
          {"hex"},
          {"terrain|ground"},
          {"town|town-name|name"},
          size,
          walled,
          {"board|board-number|board-no|scenic-board"},
          {"road|roads|minor-road|minor-roads|road-edges"},
          {"main-road|main-roads|msr|main-supply-route"},
          {"river|rivers|river-edges"},
          {"river-name"},
          {"ford|fords"}},
         {{"square"}, {"hex"}}},
        armies_form(),
        players_form({{"player", "leads"}}), // Last, since "Name" beside "Corps" is more often a unit's.
    };
    return forms;
}

/// What is in brackets after it is passed over, and so is the 's of "General's grade". "Div Cdr" is spelt out.
std::string heading_slug(const std::string& heading) {
    if (heading.empty() || heading.size() >= 80) {
        return "";
    }
    std::vector<std::string> words =
        split(slug(replace_all(fold(heading.substr(0, heading.find_first_of("(["))), "'s ", " ")), "-");
    for (std::string& word : words) {
        for (const auto& [whole, short_forms] : {std::pair("commander", "cdr|cmdr|comd|comdr|co"),
                                                 {"leader", "ldr"},
                                                 {"division", "div|divn|divisional"}}) {
            word = orders::is_one_of(word, short_forms) ? whole : word;
        }
    }
    return join(words, "-");
}

bool goes_by(const std::string& typed, const SheetForm& form) {
    return std::ranges::any_of(form.columns, [&](const ColumnForm& column) {
        return orders::is_one_of(typed, column.headings) || orders::is_one_of(typed, column.spare);
    });
}

/// A heading such as "Brigade / Regiment" is known by the first of its parts that the form has.
std::string heading_in(const std::string& heading, const SheetForm& form) {
    for (const std::string& part : split(heading.size() < 80 ? heading : "", "/")) {
        if (goes_by(heading_slug(part), form)) {
            return heading_slug(part);
        }
    }
    return heading_slug(heading);
}

/// Where a sheet has two columns of quality, one that follows the generals' names is theirs.
void find_generals_quality(const CsvRow& headings, const SheetForm& form, std::vector<std::string>& names) {
    const auto after = std::ranges::search(names, std::array{"commander", "quality"});
    const auto quality = std::ranges::find(form.columns, "quality", &ColumnForm::name);
    for (std::size_t column = 0; column < names.size() && !after.empty() && !contains(names, "grade"); ++column) {
        if (names[column].empty() && orders::is_one_of(heading_in(headings.cells[column], form), quality->headings)) {
            names[column] = std::exchange(after.back(), "grade");
        }
    }
}

std::vector<std::string> standard_names(const CsvRow& headings, const SheetForm& form) {
    std::map<std::string, std::size_t> untaken;
    for (std::size_t column = 0; column < headings.cells.size(); ++column) {
        untaken.emplace(heading_in(headings.cells[column], form), column);
    }
    std::vector<std::string> names(headings.cells.size());
    for (const auto tier : {&ColumnForm::headings, &ColumnForm::spare}) {
        for (const ColumnForm& column : form.columns) {
            const std::vector<std::string> choices = split(column.*tier, "|");
            const auto best = std::ranges::find_if(choices, [&](const auto& each) { return untaken.contains(each); });
            if (best != choices.end() && !contains(names, column.name())) {
                names[untaken.extract(*best).mapped()] = column.name();
            }
        }
    }
    find_generals_quality(headings, form, names);
    return names;
}

std::vector<std::string> names_with_numbers(CsvRow headings, const SheetForm& form, const OwnNumbers& numbers) {
    std::map<std::string, std::size_t> own;
    for (std::size_t column = 0; column < headings.cells.size(); ++column) {
        if (const std::string name = number_column(headings.cells[column], form.kind, numbers); !name.empty()) {
            own.emplace(name, column);
            headings.cells[column].clear();
        }
    }
    std::vector<std::string> names = standard_names(headings, form);
    for (const auto& [name, column] : own) {
        names[column] = name;
    }
    return names;
}

void check_headings(const CsvRow& headings, const SheetForm& form, const std::vector<std::string>& names,
                    const OwnNumbers& numbers, const Location& where, Diagnostics& diagnostics) {
    std::vector<std::string> unused = house::names_among(numbers);
    for (const ColumnForm& column : form.columns) {
        if (!contains(names, column.name())) {
            unused.push_back(capitalised(replace_all(column.name(), "-", " ")));
        }
    }
    std::map<std::string, std::string> taken;
    for (std::size_t column = 0; column < names.size(); ++column) {
        const std::string& heading = headings.cells[column];
        if (!names[column].empty()) {
            taken[heading_in(heading, form)] = heading;
        } else if (const std::string* twin = find_in(taken, heading_in(heading, form))) {
            diagnostics.error(
                where,
                fmt::format(R"(the columns "{}" and "{}" mean the same. Give one another heading.)", *twin, heading));
        } else if (const house::Number* number = house::called(numbers, heading)) {
            diagnostics.warn(where, fmt::format(R"(the column "{}" is left out, since that number has for="{}".)",
                                                heading, name_of(number->level)));
        } else if (!heading.empty()) {
            const auto meant = heading.size() > 4 ? nearest(heading, unused) : std::nullopt;
            diagnostics.warn(where, fmt::format("the column \"{}\" is left out.{}", heading,
                                                meant ? fmt::format(" Did you mean \"{}\"?", *meant) : ""));
        }
    }
}

/// It has two headings or more, and next to nothing else.
bool is_row_of_headings(const CsvRow& row) {
    const auto known = std::ranges::count_if(row.cells, is_known_heading);
    const auto filled = std::ssize(row.cells) - std::ranges::count(row.cells, "");
    const auto is_number = [](const std::string& cell) { return parse_int(cell).has_value(); };
    return known > 1 && known * 3 >= filled * 2 && std::ranges::none_of(row.cells, is_number);
}

CsvRow laid_over(CsvRow upper, const CsvRow& lower) {
    upper.cells.resize(std::max(upper.cells.size(), lower.cells.size()));
    upper.width = std::max(upper.width, lower.width);
    for (std::size_t column = 0; column < lower.cells.size(); ++column) {
        upper.cells[column] = lower.cells[column].empty() ? upper.cells[column] : lower.cells[column];
    }
    return upper;
}

} // namespace

bool is_known_heading(const std::string& cell) {
    return !cell.empty() && std::ranges::any_of(sheet_forms(), [&](const SheetForm& form) {
        return goes_by(heading_in(cell, form), form);
    });
}

void join_heading_rows(Csv& table) {
    const auto go_together = [](const CsvRow& upper, const CsvRow& lower) {
        const bool has_gap = contains(upper.cells, "") || upper.cells.size() < lower.cells.size();
        return upper.line + 1 == lower.line && has_gap && is_row_of_headings(upper) && is_row_of_headings(lower);
    };
    if (!table.rows.empty() && go_together(table.headings, table.rows.front())) {
        table.headings = laid_over(table.headings, table.rows.front());
        table.rows.erase(table.rows.begin());
    } else if (!table.titles.empty() && go_together(table.titles.back(), table.headings)) {
        table.headings = laid_over(table.titles.back(), table.headings);
        table.titles.pop_back();
    }
}

/// Of the forms whose telltale columns are there, it is the one that knows most of the headings.
std::optional<SheetColumns> columns_under(const CsvRow& headings, const std::string& file, Diagnostics& diagnostics,
                                          const OwnNumbers& numbers) {
    const SheetForm* best = nullptr;
    std::vector<std::string> best_names(headings.cells.size());
    for (const SheetForm& form : sheet_forms()) {
        const std::vector<std::string> names = standard_names(headings, form);
        const auto are_there = [&](const std::vector<std::string>& wanted) {
            return std::ranges::all_of(wanted, [&](const std::string& name) { return contains(names, name); });
        };
        if (std::ranges::any_of(form.telltales, are_there) &&
            std::ranges::count(names, "") < std::ranges::count(best_names, "")) {
            best = &form;
            best_names = names;
        }
    }
    if (best == nullptr) {
        return std::nullopt;
    }
    best_names = names_with_numbers(headings, *best, numbers);
    check_headings(headings, *best, best_names, numbers, {file, headings.line}, diagnostics);
    return SheetColumns{best->kind, std::move(best_names)};
}

} // namespace vedette::intake
