#include "pipeline/import/readers/armies.hpp"

#include "pipeline/formats/results/losses.hpp"
#include "pipeline/import/readers/choices.hpp"
#include "pipeline/support/english.hpp"
#include "pipeline/support/enums.hpp"
#include "pipeline/support/lists.hpp"
#include "pipeline/support/text.hpp"

#include <fmt/core.h>

namespace vedette::intake {
namespace {

bool is_called(const xml::Node& element, const std::string& name) {
    const std::string* its = element.find(element.name == "headquarters" ? "commander" : "name");
    return its != nullptr && fold(*its) == fold(name);
}

/// Makes it if it is not there.
xml::Node& member_of(xml::Node& parent, const std::string& kind, const std::string& name, const Location& where) {
    const auto found = std::find_if(parent.children.rbegin(), parent.children.rend(),
                                    [&](const xml::Node& each) { return each.name == kind && is_called(each, name); });
    if (found != parent.children.rend()) {
        return *found;
    }
    put(parent.children.emplace_back(element_from(kind, where)), "name", name);
    return parent.children.back();
}

std::string grades_in(const Record& row) {
    std::vector<std::string> grades = split(row["grades"], " ");
    for (const auto& [column, letter] : {std::pair("class", "C"), {"fire", "F"}, {"skirmish", "S"}}) {
        if (row.has(column)) {
            grades.push_back((row[column].size() == 1 ? letter : "") + row[column]);
        }
    }
    return join(grades, " ");
}

std::string type_meant(const std::string& text, Arm arm) {
    constexpr std::array<std::pair<const char*, std::string_view>, 4> horse{
        {{"lancers", "lancer|lancers|uhlan|uhlans"},
         {"light", "light|hussar|hussars|cossack|cossacks|chasseurs"},
         {"heavy", "heavy|cuirassier|cuirassiers|carabiniers"},
         {"medium", "medium|dragoon|dragoons"}}};
    for (const auto& [type, words] : horse) {
        if (arm == Arm::cavalry && mentions(text, words)) {
            return type;
        }
    }
    return arm == Arm::artillery && mentions(text, "horse") ? "horse" : "";
}

class Adjutant {
public:
    Adjutant(Reckoning reckoning, Diagnostics& diagnostics) : reckoning_(reckoning), diagnostics_(diagnostics) {}

    void read(const Record& row) {
        follow_headings(row);
        if (side_.empty()) {
            diagnostics_.error(row.where, "this has no side. Give one here or above, such as French.");
            return;
        }
        xml::Node& side = member_of(all_, "side", side_, row.where);
        const std::string& kind = row.has("arm") ? row["arm"] : row["unit"];
        if (mentions(kind, "entry")) {
            put(side, "entry", row["at"]);
        } else if (mentions(kind, "depot")) {
            xml::Node& depot = side.children.emplace_back(element_from("depot", row.where));
            put(depot, "at", row["at"]);
            put(depot, "supplies", row["supplies"]);
            put(depot, "main", mentions(kind, "main") ? "yes" : "");
        } else {
            read_troops(row, army_.empty() ? side : member_of(side, "army", army_, row.where),
                        mentions(kind, headquarters_words));
        }
    }

    std::vector<xml::Node> sides() {
        if (guessed_ > 0) {
            diagnostics_.warn(first_guess_, fmt::format("no strength is given for {}, so infantry are 4,000 men and "
                                                        "others 1,000.",
                                                        count_of(guessed_, "unit")));
        }
        std::erase_if(all_.children, [&](const xml::Node& side) {
            if (side.children.empty()) {
                diagnostics_.warn({side.file, side.line},
                                  fmt::format("\"{}\" is taken as a remark.", *side.find("name")));
            }
            return side.children.empty();
        });
        return std::move(all_.children);
    }

private:
    void follow_headings(const Record& row) {
        if (row.has("side") && fold(row["side"]) != fold(side_)) {
            side_ = row["side"];
            army_ = corps_ = "";
        }
        if (row.has("army") && fold(row["army"]) != fold(army_)) {
            army_ = row["army"];
            corps_ = "";
        }
        corps_ = row.has("corps") ? row["corps"] : corps_;
    }

    void read_troops(const Record& row, xml::Node& army, bool is_headquarters) {
        const bool is_unit = !is_headquarters && (row.has("unit") || row.has("arm") || row.has("strength"));
        if (is_headquarters || (corps_.empty() && !is_unit && row.has("commander"))) {
            describe(army.children.emplace_back(element_from("headquarters", row.where)), row);
        } else if (!corps_.empty()) {
            xml::Node& corps = member_of(army, "formation", corps_, row.where);
            describe(corps, row);
            if (is_unit) {
                corps.children.push_back(unit_of(row));
            }
        } else if (is_unit) {
            diagnostics_.error(row.where, "this unit is in no corps. Name one here or above.");
        }
    }

    /// Any of a corps's rows may say these, but they must agree.
    void describe(xml::Node& piece, const Record& row) {
        for (const std::string column : {"commander", "grade", "at", "supplies"}) {
            const std::string& value = row[column];
            const std::string* before = piece.find(column);
            if (before == nullptr) {
                put(piece, column, column == "grade" ? fold(value) : value);
            } else if (!value.empty() && fold(*before) != fold(value)) {
                diagnostics_.error(row.where, fmt::format(R"({} has "{}" above, and "{}" here. A corps has one {}.)",
                                                          corps_, *before, value, column == "at" ? "place" : column));
            }
        }
    }

    xml::Node unit_of(const Record& row) {
        const std::string words = row["arm"] + ' ' + row["unit"];
        const auto stated = arm_meant(row["arm"]);
        const Arm arm = stated.value_or(arm_meant(row["unit"]).value_or(Arm::infantry));
        if (!stated && row.has("arm") && !mentions(row["arm"], "light|heavy|medium|line|field|elite|guard")) {
            diagnostics_.error(row.where,
                               fmt::format("the arm cannot be \"{}\". {}", row["arm"],
                                           suggest(row["arm"], std::vector<std::string>{
                                                                   "infantry", "cavalry", "artillery", "machine guns",
                                                                   "transport", "headquarters", "depot", "entry"})));
        }
        std::string strength = row["strength"];
        if (strength.empty() && reckoning_.measure == Measure::men) {
            strength = arm == Arm::infantry ? "4000" : "1000";
            first_guess_ = guessed_++ == 0 ? row.where : first_guess_;
        }
        xml::Node unit = element_from(std::string(name_of(arm)), row.where);
        put(unit, "name", row["unit"]);
        put(unit, "strength", strength);
        put(unit, "grades", grades_in(row));
        put(unit, "type", type_meant(words, arm));
        put(unit, "pounds", row["pounds"].substr(0, row["pounds"].find_first_of(" -pP")));
        put(unit, "elite", mentions(row["arm"], "elite") ? "yes" : "");
        put(unit, "casualties", casualties_in(row, parse_int(strength).value_or(0)));
        return unit;
    }

    /// A bare number that is too large to be casualties is men.
    std::string casualties_in(const Record& row, int full) {
        if (!row.has("casualties") || full <= 0) {
            return "";
        }
        const Unit unit{.full = full, .steps = reckoning_.steps != 0 ? reckoning_.steps : full};
        const std::string& typed = row["casualties"];
        const auto read =
            read_losses(parse_int(typed) > unit.steps && full > unit.steps ? typed + " men" : typed, unit);
        if (const auto* trouble = std::get_if<std::string>(&read)) {
            diagnostics_.error(row.where, *trouble);
            return "";
        }
        if (std::get<Losses>(read).morale.value_or(Morale::formed) != Morale::formed) {
            diagnostics_.warn(row.where, "its morale is left out, since every unit starts formed.");
        }
        const int casualties = std::get<Losses>(read).casualties.value_or(0);
        return casualties > 0 ? std::to_string(casualties) : "";
    }

    Reckoning reckoning_;
    Diagnostics& diagnostics_;
    xml::Node all_;
    std::string side_;
    std::string army_;
    std::string corps_;
    long guessed_ = 0;
    Location first_guess_;
};

bool has_in_it(const xml::Node& element, const std::string& name) {
    return is_called(element, name) ||
           std::ranges::any_of(element.children, [&](const xml::Node& child) { return has_in_it(child, name); });
}

} // namespace

std::optional<Arm> arm_meant(std::string_view text) {
    constexpr std::array<std::pair<Arm, std::string_view>, 5> arms{{
        {Arm::machine_guns, "machine|mg|mgs"},
        {Arm::artillery, "artillery|art|arty|gun|guns|battery|batteries|pdr|rha"},
        {Arm::infantry, "infantry|inf|foot|battalion|grenadiers|landwehr|militia"},
        {Arm::cavalry, "cavalry|cav|horse|squadron|hussar|hussars|dragoon|dragoons|cuirassier|cuirassiers|lancer|"
                       "lancers|uhlan|uhlans|cossack|cossacks"},
        {Arm::transport, "transport|train|wagons"},
    }};
    const auto* const found = std::ranges::find_if(arms, [&](const auto& arm) { return mentions(text, arm.second); });
    return found == arms.end() ? std::nullopt : std::optional(found->first);
}

std::vector<xml::Node> sides_of(const std::vector<Record>& rows, Reckoning reckoning, Diagnostics& diagnostics) {
    Adjutant adjutant(reckoning, diagnostics);
    for (const Record& row : rows) {
        adjutant.read(row);
    }
    return adjutant.sides();
}

void seat_players(const std::vector<Record>& players, std::vector<xml::Node>& sides, Diagnostics& diagnostics) {
    std::vector<std::string> names;
    std::ranges::transform(sides, std::back_inserter(names), [](const xml::Node& side) { return *side.find("name"); });
    for (const Record& row : players) {
        const std::vector<std::string> commands = split(row["commands"], ",;");
        const auto side = std::ranges::find_if(sides, [&](const xml::Node& each) {
            return row.has("side") ? is_called(each, row["side"]) : !commands.empty() && has_in_it(each, commands[0]);
        });
        if (row.cells.size() == 1) {
            diagnostics.warn(row.where,
                             fmt::format("\"{}\" is left out, having no side or command.", row.cells.begin()->second));
        } else if (side == sides.end()) {
            diagnostics.error(row.where, fmt::format("{} needs a side from the order of battle. {}", row["player"],
                                                     suggest(row["side"], names)));
        } else {
            xml::Node& player = side->children.emplace_back(element_from("player", row.where));
            put(player, "name", row["player"]);
            put(player, "email", row["email"].substr(row["email"].starts_with("mailto:") ? 7 : 0));
            put(player, "commands", row["commands"]);
        }
    }
}

} // namespace vedette::intake
