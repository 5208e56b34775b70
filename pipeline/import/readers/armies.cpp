#include "pipeline/import/readers/armies.hpp"

#include "pipeline/formats/orders/tokens.hpp"
#include "pipeline/formats/xml/attribute.hpp"
#include "pipeline/import/readers/army_rows.hpp"
#include "pipeline/import/readers/army_words.hpp"
#include "pipeline/import/readers/choices.hpp"
#include "pipeline/import/readers/number_columns.hpp"
#include "pipeline/support/enums.hpp"
#include "pipeline/support/text.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace vedette::intake {
namespace {

/// Makes it if it is not there.
xml::Node& member_of(xml::Node& parent, const std::string& kind, const std::string& name, const Location& where) {
    const auto found = std::find_if(parent.children.rbegin(), parent.children.rend(), [&](const xml::Node& each) {
        return each.name == kind && fold(*each.find("name")) == fold(name);
    });
    if (found != parent.children.rend()) {
        return *found;
    }
    put(parent.children.emplace_back(element_from(kind, where)), "name", name);
    return parent.children.back();
}

bool is_a_generals_row(const Record& row) {
    const std::string& kind = row.has("arm") ? row["arm"] : row["unit"];
    return (speaks_of_chief(kind) && (row.has("arm") || !counts_troops(row))) ||
           mentions(row["arm"], "general|commander|leader|command|staff");
}

/// Its allies or neutrals, which may be given on any of the side's rows, or on all.
void add_sides_to(xml::Node& side, const std::string& list, const std::string& typed) {
    std::vector<std::string> names;
    for (const std::string& item : split(xml::attribute_of(side, list) + ',' + typed, ",;/\n")) {
        const std::string name(trim(item));
        if (!name.empty() && std::ranges::find(names, fold(name), fold) == names.end()) {
            names.push_back(name);
        }
    }
    if (names.size() > 1) {
        std::erase_if(names, [](const std::string& name) { return fold(name) == "none"; });
    }
    put(side, list, join(names, ", "));
}

class Adjutant {
public:
    Adjutant(Reckoning reckoning, const std::vector<ArmyRow>& rows, Diagnostics& diagnostics)
        : reckoning_(reckoning), scattered_(scattered_corps(rows)),
          has_division_generals_(
              std::ranges::any_of(rows, [](const ArmyRow& row) { return row.cells.has("division-commander"); })),
          diagnostics_(diagnostics), units_(reckoning, diagnostics) {}

    void read(const ArmyRow& row) {
        const Record& cells = row.cells;
        if (row.side.empty()) {
            diagnostics_.error(cells.where, "this has no side. Give one here or above, such as French.");
            return;
        }
        xml::Node& side = member_of(all_, "side", row.side, cells.where);
        add_sides_to(side, "allies", cells["allied-with"]);
        add_sides_to(side, "neutrals", cells["at-peace-with"]);
        note_numbers(side, cells, Level::side, diagnostics_);
        const bool is_of_no_formation = row.corps.empty() && !cells.has("commander") && !is_a_generals_row(cells);
        const std::string kind = cells.has("arm") || counts_troops(cells) ? cells["arm"] : cells["unit"];
        if (const std::string given = numbers_in(cells, Level::formation);
            !given.empty() && (is_of_no_formation || mentions(kind, "entry|depot|magazine"))) {
            diagnostics_.warn(cells.where, fmt::format("\"{}\" is left out, since this row is no formation's.", given));
        }
        if (mentions(kind, "entry")) {
            put(side, "entry", cells["at"]);
        } else if (mentions(kind, "depot|magazine")) {
            xml::Node& depot = side.children.emplace_back(element_from("depot", cells.where));
            put(depot, "at", cells["at"]);
            put(depot, "supplies", cells["supplies"]);
            put(depot, "main", mentions(cells["arm"] + ' ' + cells["unit"], "main") ? "yes" : "");
        } else {
            read_troops(row, row.army.empty() ? side : member_of(side, "army", row.army, cells.where));
        }
    }

    std::vector<xml::Node> sides() {
        units_.tell_assumptions();
        gather_numbers(all_);
        settle(all_);
        return std::move(all_.children);
    }

private:
    void read_troops(const ArmyRow& row, xml::Node& army) {
        Record cells = row.cells;
        const bool is_general = is_a_generals_row(cells);
        const bool is_unit = !is_general && (cells.has("unit") || cells.has("arm") || counts_troops(cells));
        if (is_general && !cells.has("commander")) {
            cells.cells["commander"] = cells["unit"];
        }
        if (!is_unit && !cells.has("grade")) {
            cells.cells["grade"] = cells["quality"];
        }
        const bool is_corps_own =
            (row.opens_corps && !row.is_followed_by_general) || !speaks_of_chief(cells["arm"] + ' ' + cells["unit"]);
        const bool is_over_corps = row.corps.empty() || speaks_of_chief(row.corps) || (is_general && !is_corps_own);
        if (!is_unit && is_over_corps && (is_general || cells.has("commander"))) {
            add_headquarters(army, cells);
        } else if (!row.corps.empty()) {
            read_corps_row(row, cells, army, is_unit);
        } else if (is_unit) {
            diagnostics_.error(cells.where, "this unit is in no corps. Name one here or above.");
        }
    }

    void add_headquarters(xml::Node& army, const Record& cells) {
        xml::Node& headquarters = army.children.emplace_back(element_from("headquarters", cells.where));
        describe(headquarters, cells);
        if (reckoning_.measure == Measure::points) {
            put(headquarters, "strength", cells["strength"]);
        } else {
            warn_of_staff(cells);
        }
    }

    void warn_of_staff(const Record& cells) {
        if (counts_troops(cells)) {
            diagnostics_.warn(cells.where, "its strength is left out, since a headquarters has no troops.");
        }
    }

    void leave_out_general(const std::string& general, std::string_view cause, const Location& where) {
        if (generals_left_out_.insert(general).second) {
            diagnostics_.warn(where, fmt::format("{} is left out, since {}.", general, cause));
        }
    }

    /// For a division that marches by itself. Where the sheet has a column for its general, the other is its corps's,
    /// who has a headquarters with the first division.
    void give_to_its_general(Record& cells, xml::Node* group) {
        if (!has_division_generals_ || (group == nullptr && !cells.has("division-commander"))) {
            return;
        }
        if (cells.has("commander") && fold(cells["commander"]) != fold(cells["division-commander"])) {
            const auto is_his = [&](const xml::Node& each) {
                return fold(xml::attribute_of(each, "commander")) == fold(cells["commander"]);
            };
            if (group == nullptr) {
                leave_out_general(cells["commander"], "his division has a general of its own", cells.where);
            } else if (std::ranges::none_of(group->children, is_his)) {
                Record his{cells.where, {}};
                for (const char* column : {"commander", "grade", "at", "arrives"}) {
                    his.cells[column] = cells[column];
                }
                add_headquarters(*group, his);
            }
            cells.cells.erase("grade");
        }
        cells.cells["commander"] = cells["division-commander"];
    }

    void read_corps_row(const ArmyRow& row, Record cells, xml::Node& army, bool is_unit) {
        const bool is_group = scattered_.contains(row.corps_key());
        const std::string& name = is_group && !row.division.empty() ? row.division : row.corps;
        xml::Node& parent = is_group ? member_of(army, "group", row.corps, cells.where) : army;
        if (name == row.division) {
            give_to_its_general(cells, is_group ? &parent : nullptr);
        } else if (cells.has("division-commander")) {
            leave_out_general(cells["division-commander"], "his division marches with " + name, cells.where);
        }
        xml::Node& formation = member_of(parent, "formation", name, cells.where);
        describe(formation, cells);
        if (!is_unit) {
            warn_of_staff(cells);
            return;
        }
        if (!cells.has("unit") && !cells.has("arm")) {
            cells.cells["unit"] = cells["division"];
        }
        const bool names_division = !row.division.empty() && row.division != name && row.division != cells["unit"];
        cells.cells["division"] = row.division;
        cells.cells["corps"] = row.corps;
        for (xml::Node& unit : units_.units_in(cells)) {
            if (const std::string* own = unit.find("name"); names_division) {
                put(unit, "name",
                    own != nullptr ? fmt::format("{} ({})", *own, division_called(row.division))
                                   : fmt::format("{} {}", division_called(row.division), unit.name));
            }
            formation.children.push_back(std::move(unit));
        }
    }

    /// A Division column may hold no more than "1st" or "Ruffin".
    static std::string division_called(const std::string& typed) {
        return orders::number_in(fold(typed)) ? typed + " Division" : typed;
    }

    /// Any of a corps's rows may say these, but they must agree.
    void describe(xml::Node& piece, const Record& row) {
        const std::string* commander = piece.find("commander");
        if (commander != nullptr && row.has("commander") && fold(*commander) != fold(row["commander"])) {
            diagnostics_.warn(row.where, fmt::format("{} is left out, since {} has one commander, {}.",
                                                     row["commander"], *piece.find("name"), *commander));
        } else {
            agree(piece, "commander", row["commander"], row.where);
            agree(piece, "grade", grade_in(row), row.where);
        }
        const bool comes_later = row.has("arrives") || piece.find("from-day") != nullptr;
        agree(piece, comes_later ? "entry" : "at", row["at"], row.where);
        agree(piece, "from-day", row["arrives"], row.where);
        agree(piece, "supplies", row["supplies"], row.where);
        note_numbers(piece, row, Level::formation, diagnostics_);
        std::ranges::stable_partition(piece.attributes, [](const xml::Attribute& each) {
            return orders::is_one_of(each.name, "name|commander|grade");
        });
    }

    void agree(xml::Node& piece, const std::string& attribute, const std::string& value, const Location& where) {
        const std::string* before = piece.find(attribute);
        if (before == nullptr) {
            put(piece, attribute, value);
        } else if (!value.empty() && attribute == "grade" && *before != value) {
            diagnostics_.warn(where, fmt::format("this grade is left out, since the commander of {} is {} above.",
                                                 *piece.find("name"), *before));
        } else if (!value.empty() && fold(*before) != fold(value)) {
            diagnostics_.error(where, fmt::format(R"({} has "{}" above, and "{}" here. A corps has one {}.)",
                                                  *piece.find("name"), *before, value,
                                                  attribute == "at" ? "place" : attribute));
        }
    }

    std::string grade_in(const Record& row) {
        const auto grade = grade_meant(row["grade"]);
        if (!grade && row.has("grade")) {
            diagnostics_.warn(row.where, fmt::format("the grade \"{}\" is left out, so the commander is average. {}",
                                                     row["grade"], suggest(row["grade"], all_names<Grade>())));
        }
        return grade ? std::string(name_of(*grade)) : "";
    }

    /// Once every row is read: what has a name and nothing else was a remark, and a general with no troops of his own
    /// is a headquarters.
    void settle(xml::Node& parent) {
        for (xml::Node& each : parent.children) {
            if (each.name != "formation") {
                settle(each);
            } else if (each.children.empty() && each.find("commander") != nullptr &&
                       (parent.name == "group" || kind_named(*each.find("name")) != Listed::corps)) {
                if (parent.name != "group") {
                    diagnostics_.warn({each.file, each.line},
                                      fmt::format("{} has no troops, so it is taken as the headquarters of {}.",
                                                  *each.find("name"), *parent.find("name")));
                }
                each.name = "headquarters";
                std::erase_if(each.attributes, [](const xml::Attribute& its) { return its.name == "name"; });
            } else {
                number_namesakes(each);
            }
        }
        std::erase_if(parent.children, [&](const xml::Node& each) {
            const bool is_remark =
                orders::is_one_of(each.name, "side|formation") && each.children.empty() && each.attributes.size() == 1;
            if (is_remark) {
                diagnostics_.warn({each.file, each.line},
                                  fmt::format("\"{}\" is taken as a remark.", *each.find("name")));
            }
            return is_remark;
        });
    }

    void number_namesakes(xml::Node& formation) {
        std::map<std::string, int> seen;
        for (xml::Node& unit : formation.children) {
            const std::string* name = unit.find("name");
            if (const int count = name != nullptr ? ++seen[fold(*name)] : 1; count > 1) {
                diagnostics_.warn({unit.file, unit.line}, fmt::format("{0} has another {1}, so this is called {1} {2}.",
                                                                      *formation.find("name"), *name, count));
                put(unit, "name", fmt::format("{} {}", *name, count));
            }
        }
    }

    Reckoning reckoning_;
    std::set<CorpsKey> scattered_;
    bool has_division_generals_;
    std::set<std::string> generals_left_out_;
    Diagnostics& diagnostics_;
    UnitReader units_;
    xml::Node all_;
};

} // namespace

std::vector<xml::Node> sides_of(const std::vector<Record>& rows, Reckoning reckoning, Diagnostics& diagnostics) {
    const std::vector<ArmyRow> filled = placed_rows(rows, diagnostics);
    Adjutant adjutant(reckoning, filled, diagnostics);
    for (const ArmyRow& row : filled) {
        adjutant.read(row);
    }
    return adjutant.sides();
}

} // namespace vedette::intake
