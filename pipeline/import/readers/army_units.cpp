#include "pipeline/import/readers/army_units.hpp"

#include "pipeline/formats/campaign/units.hpp"
#include "pipeline/formats/orders/tokens.hpp"
#include "pipeline/formats/results/losses.hpp"
#include "pipeline/import/readers/army_words.hpp"
#include "pipeline/import/readers/choices.hpp"
#include "pipeline/support/english.hpp"
#include "pipeline/support/enums.hpp"
#include "pipeline/support/text.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <utility>

namespace vedette::intake {
namespace {

/// A figure of the Hundred Minute rules is 500 gunners.
constexpr long guns_to_a_figure = 16;
/// Where the rules count men, artillery with no more than this is counted in guns.
constexpr int most_guns_in_a_unit = 60;
/// The same, for a column headed Artillery.
constexpr int most_guns_in_a_corps = 150;
constexpr int most_figures_in_a_unit = 100;

/// "1600" from "c. 1,600 men" or "1.6k", and "6" from "6 x 9pdr". Anything else is left for the campaign's reader to
/// refuse.
std::string count_typed(const std::string& cell) {
    const std::string text = fold(cell);
    const std::size_t first = std::min(text.find_first_of("0123456789"), text.size());
    const std::size_t end = std::min(text.find_first_not_of("0123456789,. '", first), text.size());
    const std::string before = join(split(text.substr(0, first), "~. "), "");
    const std::string after = text.substr(end);
    if (const auto thousands = parse_decimal(text.substr(first, end - first));
        thousands && after == "k" && first == 0) {
        return std::to_string(*thousands / (millionths / 1000));
    }
    const auto number = parse_int(text.substr(first, end - first));
    const bool is_plain = (before.empty() || orders::is_one_of(before, "c|ca|about|approx")) &&
                          (after.empty() || after.starts_with('x') || after.starts_with("×") ||
                           orders::is_one_of(after, "men|strong|figures|figs|points|sabres|gun|guns|pieces"));
    return number && is_plain && after.find_first_of("+&,") == std::string::npos ? std::to_string(*number) : cell;
}

bool has_some(const Record& row, const std::string& column) {
    return row.has(column) && row[column] != "0";
}

/// A row for one arm that another row counts beside its own troops.
Record arm_within(const Record& row, const std::string& column, const std::string& arm) {
    Record part{row.where, {{"arm", arm}}};
    part.cells["strength"] = column == "guns" ? "" : row[column];
    part.cells["guns"] = arm == "Artillery" ? row["guns"] : "";
    part.cells["unit"] = row.has("unit") ? row["unit"] + ' ' + arm : "";
    part.cells["quality"] = row["quality"];
    part.cells["pounds"] = arm == "Artillery" ? row["pounds"] : "";
    return part;
}

} // namespace

bool counts_troops(const Record& row) {
    return row.has("strength") || has_some(row, "infantry") || has_some(row, "cavalry") || has_some(row, "artillery") ||
           has_some(row, "guns");
}

std::vector<xml::Node> UnitReader::units_in(const Record& row) {
    Record own = row;
    if (reckoning_.measure == Measure::men && has_some(row, "artillery") && !row.has("guns") &&
        parse_int(count_typed(row["artillery"])) <= most_guns_in_a_corps) {
        own.cells["guns"] = std::exchange(own.cells["artillery"], "");
        return units_in(own);
    }
    std::vector<Record> others;
    for (const auto& [column, arm] :
         {std::pair("infantry", "Infantry"), {"cavalry", "Cavalry"}, {"artillery", "Artillery"}}) {
        if (has_some(row, column) && !own.has("strength")) {
            own.cells["strength"] = row[column];
            own.cells["arm"] = row["arm"] + ' ' + arm;
        } else if (has_some(row, column)) {
            others.push_back(arm_within(row, column, arm));
        }
    }
    if (!others.empty() && row.has("strength")) {
        diagnostics_.warn(row.where, "its strength is taken as the total of its arms, and is left out.");
        own.cells = row.cells;
        own.cells.erase("strength");
        return units_in(own);
    }
    if (has_some(row, "guns") && arm_in(own) != Arm::artillery && arm_in(own) != Arm::machine_guns) {
        if (!has_some(row, "artillery")) {
            others.push_back(arm_within(row, "guns", "Artillery"));
        }
        own.cells.erase("guns");
        own.cells.erase("pounds");
    }
    std::vector<xml::Node> units{unit_of(own)};
    for (const Record& other : others) {
        units.push_back(unit_of(other));
    }
    return units;
}

void UnitReader::tell_assumptions() {
    const auto tell = [&](const Tally& tally, const std::string& message) {
        if (tally.count > 0) {
            diagnostics_.warn(tally.first, replace_all(message, "UNITS", count_of(tally.count, "unit")));
        }
    };
    const std::string measure(name_of(reckoning_.measure));
    tell(guessed_, "no strength is given for UNITS, so infantry are 4,000 men and others 1,000.");
    tell(reckoned_by_guns_,
         fmt::format("these rules count {}, so up to {} guns are taken as one in UNITS.", measure, guns_to_a_figure));
    tell(too_many_figures_,
         fmt::format("these rules count {0}, and the strength of UNITS looks like men. Give it in {0}.", measure));
}

Arm UnitReader::arm_in(const Record& row) {
    const auto stated = arm_meant(row["arm"]);
    if (!stated && row.has("arm") && !is_kind_of_troops(row["arm"]) && !quality_meant(row["arm"])) {
        diagnostics_.error(
            row.where,
            fmt::format("the arm cannot be \"{}\". {}", row["arm"],
                        suggest(row["arm"], std::vector<std::string>{"infantry", "cavalry", "artillery", "machine guns",
                                                                     "transport", "headquarters", "depot", "entry"})));
    }
    const bool has_only_guns =
        (has_some(row, "guns") && !has_some(row, "strength")) || mentions(row["strength"], "guns");
    // "Foot" and "Horse" are kinds of guns too.
    if (mentions(row["arm"], "foot|horse") && (has_only_guns || arm_meant(row["unit"]) == Arm::artillery)) {
        return Arm::artillery;
    }
    if (stated || has_only_guns) {
        return stated.value_or(Arm::artillery);
    }
    // A brigade of the Cavalry Corps is horse, unless it says otherwise.
    for (const char* column : {"unit", "division", "corps"}) {
        if (const auto arm = arm_meant(row[column]); arm || mentions(row[column], "line")) {
            return arm.value_or(Arm::infantry);
        }
    }
    return Arm::infantry;
}

UnitReader::Size UnitReader::size_in(const Record& row, Arm arm) {
    const bool in_men = reckoning_.measure == Measure::men;
    Size size{count_typed(row["strength"])};
    const bool is_few = in_men && parse_int(size.strength).value_or(most_guns_in_a_unit + 1) <= most_guns_in_a_unit;
    if (has_some(row, "guns")) {
        size = {has_some(row, "strength") ? size.strength : "", guns_in(count_typed(row["guns"]), row.where)};
    } else if (arm == Arm::artillery && (is_few || mentions(row["strength"], "gun|guns"))) {
        size = {"", guns_in(size.strength, row.where)};
    }
    if (!in_men && parse_int(size.strength) > most_figures_in_a_unit) {
        too_many_figures_.add(row.where);
    }
    if (size.strength.empty() && size.guns > 0 && !in_men) {
        reckoned_by_guns_.add(row.where);
        size.strength = std::to_string((size.guns + guns_to_a_figure - 1) / guns_to_a_figure);
    } else if (size.strength.empty() && size.guns == 0 && in_men) {
        guessed_.add(row.where);
        size.strength = arm == Arm::infantry ? "4000" : "1000";
    }
    return size;
}

long UnitReader::guns_in(const std::string& typed, const Location& where) {
    const long count = parse_int(typed).value_or(0);
    if (count < 1) {
        diagnostics_.error(where, fmt::format("the guns cannot be \"{}\". Give how many there are.", typed));
    }
    return std::max(count, 1L);
}

/// Letters say more than a word does, so they stand where both are given.
std::string UnitReader::grades_in(const Record& row, Arm arm) {
    std::vector<std::string> grades = split(row["grades"], " ");
    const auto lettered = [&](const char* column, const char* letter) {
        return (row[column].size() == 1 ? letter : "") + row[column];
    };
    Unit ignored;
    const bool is_word = !parse_grades(lettered("quality", "C"), ignored);
    for (const auto& [column, letter] : {std::pair("quality", "C"), {"fire", "F"}, {"skirmish", "S"}}) {
        if (row.has(column) && (*letter != 'C' || !is_word)) {
            grades.push_back(lettered(column, letter));
        }
    }
    const auto imply = [&](bool holds, const char* grade) {
        if (holds && parse_grades(join(grades, " ") + ' ' + grade, ignored)) {
            grades.emplace_back(grade);
        }
    };
    const auto quality = is_word ? quality_meant(row["quality"]) : std::nullopt;
    if (quality) {
        constexpr std::array classes{"CC", "CC", "CB", "CA", "CA"};
        imply(true, classes.at(static_cast<std::size_t>(*quality)));
    } else if (is_word && unknown_qualities_.insert(fold(row["quality"])).second) {
        diagnostics_.warn(
            row.where, fmt::format("the quality \"{}\" is left out, here and below, so class is B. {}", row["quality"],
                                   suggest(row["quality"],
                                           std::vector<std::string>{"elite", "veteran", "line", "raw", "militia"})));
    }
    imply(arm == Arm::infantry && quality == Quality::elite, "FA");
    imply(arm == Arm::infantry && quality == Quality::militia, "FC");
    imply(arm == Arm::infantry && mentions(row["arm"], "light|lights|lt|lgt|li|leger|rifle|rifles|jager|skirmishers"),
          "SA");
    return join(grades, " ");
}

/// A bare number that is too large to be casualties is men.
void UnitReader::put_losses(xml::Node& node, const Record& row, const Size& size) {
    constexpr long most = 1'000'000;
    const int full = parse_int(size.strength).value_or(static_cast<int>(std::min(size.guns * men_to_a_gun, most)));
    if (!row.has("casualties") || full <= 0) {
        return;
    }
    const Unit unit{.full = full, .steps = reckoning_.steps != 0 ? reckoning_.steps : full};
    const std::string& typed = row["casualties"];
    const auto read = read_losses(parse_int(typed) > unit.steps && full > unit.steps ? typed + " men" : typed, unit,
                                  reckoning_.measure);
    if (const auto* trouble = std::get_if<std::string>(&read)) {
        return diagnostics_.error(row.where, *trouble);
    }
    if (std::get<Losses>(read).morale.value_or(Morale::formed) != Morale::formed) {
        diagnostics_.warn(row.where, "its morale is left out, since every unit starts formed.");
    }
    if (const Unit& left = std::get<Losses>(read).left.front(); left.odd_men > 0) {
        put(node, "present", std::to_string(left.strength()));
    } else if (left.casualties > 0) {
        put(node, "casualties", std::to_string(left.casualties));
    }
}

xml::Node UnitReader::unit_of(const Record& row) {
    const Arm arm = arm_in(row);
    const Size size = size_in(row, arm);
    const std::string type = type_meant(row["arm"], arm);
    std::string pounds = pounds_in(row["pounds"]).empty() ? row["pounds"] : pounds_in(row["pounds"]);
    if (pounds.empty() && arm == Arm::artillery) {
        pounds = pounds_in(join(std::array{row["guns"], row["strength"], row["arm"], row["unit"]}, " and "));
    }
    xml::Node unit = element_from(std::string(name_of(arm)), row.where);
    put(unit, "name", row["unit"]);
    put(unit, "strength", size.strength);
    put(unit, "guns", size.guns > 0 ? std::to_string(size.guns) : "");
    put(unit, "grades", grades_in(row, arm));
    put(unit, "type", type.empty() || type == "medium" ? type_meant(row["arm"] + ' ' + row["unit"], arm) : type);
    put(unit, "pounds", pounds);
    put(unit, "elite", mentions(row["arm"], "elite") || quality_meant(row["quality"]) == Quality::elite ? "yes" : "");
    put_losses(unit, row, size);
    return unit;
}

} // namespace vedette::intake
