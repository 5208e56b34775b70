#include "pipeline/import/readers/army_rows.hpp"

#include "pipeline/formats/orders/tokens.hpp"
#include "pipeline/import/readers/army_units.hpp"
#include "pipeline/import/readers/army_words.hpp"
#include "pipeline/import/readers/choices.hpp"
#include "pipeline/support/text.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <map>

namespace vedette::intake {
namespace {

/// "Victor (poor)" gives a commander and his grade, and "Salamanca (day 3)" a place and an arrival.
void part_cells(Record& row) {
    if (const auto parts = split(row["commander"], "(),");
        parts.size() == 2 && grade_meant(parts[1]) && split(parts[1], " ").size() == 1 && !row.has("grade")) {
        row.cells["commander"] = parts[0];
        row.cells["grade"] = parts[1];
    }
    std::vector<std::string> words = split(row["at"], " (),:;");
    const auto day = std::ranges::find(words, "day", fold);
    if (day != words.end() && day + 1 != words.end() && parse_int(*(day + 1))) {
        row.cells["arrives"] = *(day + 1);
        words.erase(day, day + 2);
        std::erase_if(words, [](const std::string& word) {
            return orders::is_one_of(fold(word), "arrives|enters|on|at|from|-");
        });
        row.cells["at"] = join(words, " ");
    } else if (orders::is_one_of(slug(row["at"]), "off-map|offmap|off-the-map|off-table|off-board")) {
        row.cells.erase("at");
    }
    if (const auto arrival = split(row["arrives"], " "); arrival.size() == 2 && fold(arrival[0]) == "day") {
        row.cells["arrives"] = arrival[1];
    }
    if (orders::is_one_of(fold(row["arrives"]), "0|1|start|at start") && row.has("at")) {
        row.cells.erase("arrives");
    }
}

/// Gives each row in turn what it takes from those above.
class BlankFiller {
public:
    ArmyRow next(const Record& record) {
        row_.cells = record;
        if (changes("side", row_.side)) {
            row_.army = row_.corps = row_.division = "";
        }
        if (changes("army", row_.army)) {
            row_.corps = row_.division = "";
        }
        follow_corps(record);
        follow_division(record);
        part_cells(row_.cells);
        return row_;
    }

private:
    bool changes(const char* column, std::string& value) const {
        const bool is_new = row_.cells.has(column) && fold(row_.cells[column]) != fold(value);
        value = is_new ? row_.cells[column] : value;
        return is_new;
    }

    void follow_corps(const Record& record) {
        if (corps_repeated_ && !record.has("corps") && record.has("division") && record.has("side")) {
            row_.corps = row_.division = "";
        }
        row_.opens_corps = changes("corps", row_.corps);
        corps_repeated_ = record.has("corps") && !row_.opens_corps;
        division_marches_ = division_marches_ && !row_.opens_corps;
    }

    void follow_division(const Record& record) {
        const bool is_in_none = division_repeated_ || mentions(record["unit"], "corps|reserve");
        if (row_.opens_corps || (!record.has("division") && is_in_none)) {
            row_.division = "";
        }
        const bool is_new = changes("division", row_.division);
        division_repeated_ = !row_.opens_corps && (division_repeated_ || (record.has("division") && !is_new));
        if (is_new && (row_.corps.empty() || division_marches_ || speaks_of_chief(row_.corps))) {
            row_.corps = row_.division;
            row_.opens_corps = division_marches_ = true;
        }
    }

    ArmyRow row_;
    /// A division that is in no corps is a formation of its own.
    bool division_marches_ = false;
    /// After a row that gave the same name again, a blank means none: for divisions, to the end of the corps.
    bool corps_repeated_ = false;
    bool division_repeated_ = false;
};

/// Orders go by name, so a corps whose name another side has too takes its side's in front.
void tell_corps_apart(std::vector<ArmyRow>& rows, Diagnostics& diagnostics) {
    std::map<std::string, std::set<std::string>> sides;
    for (const ArmyRow& row : rows) {
        if (counts_troops(row.cells) || (row.cells.has("unit") && !speaks_of_chief(row.corps))) {
            sides[fold(row.corps)].insert(fold(row.side));
        }
    }
    for (ArmyRow& row : rows) {
        if (!row.corps.empty() && sides[fold(row.corps)].size() > 1) {
            row.division = row.division == row.corps ? "" : row.division;
            if (row.opens_corps) {
                diagnostics.warn(row.cells.where, fmt::format("another side has {0} too, so this is called {1} {0}.",
                                                              row.corps, row.side));
            }
            row.corps = row.side + ' ' + row.corps;
        }
    }
}

/// Where a corps's divisions march apart, its own troops go with the one that starts where they do, or else the first.
/// Those that start by themselves are a formation.
void attach_corps_troops(std::vector<ArmyRow>& rows, Diagnostics& diagnostics) {
    const std::set<CorpsKey> scattered = scattered_corps(rows);
    std::map<std::pair<CorpsKey, std::string>, std::string> divisions;
    for (const ArmyRow& row : rows) {
        if (!row.division.empty() && row.cells.has("at")) {
            divisions.emplace(std::pair(row.corps_key(), fold(row.cells["at"])), row.division);
            divisions.emplace(std::pair(row.corps_key(), ""), row.division);
        }
    }
    for (ArmyRow& row : rows) {
        if (row.division.empty() && counts_troops(row.cells) && scattered.contains(row.corps_key())) {
            const auto found = divisions.find({row.corps_key(), fold(row.cells["at"])});
            row.division = found != divisions.end() ? found->second : row.corps + " Troops";
            diagnostics.warn(row.cells.where, fmt::format("the divisions of {} march apart, so this goes with {}.",
                                                          row.corps, row.division));
        }
    }
}

} // namespace

CorpsKey ArmyRow::corps_key() const {
    return {fold(side), fold(army), fold(corps)};
}

std::vector<ArmyRow> placed_rows(const std::vector<Record>& records, Diagnostics& diagnostics) {
    BlankFiller filler;
    std::vector<ArmyRow> rows;
    rows.reserve(records.size());
    for (const Record& record : records) {
        rows.push_back(filler.next(record));
    }
    for (std::size_t next = 1; next < rows.size(); ++next) {
        const Record& cells = rows[next].cells;
        rows[next - 1].is_followed_by_general = !rows[next].opens_corps && cells.has("at") && cells.has("commander") &&
                                                cells["commander"] != rows[next - 1].cells["commander"];
    }
    tell_corps_apart(rows, diagnostics);
    attach_corps_troops(rows, diagnostics);
    return rows;
}

std::set<CorpsKey> scattered_corps(const std::vector<ArmyRow>& rows) {
    std::map<CorpsKey, std::string> places;
    std::set<CorpsKey> scattered;
    for (const ArmyRow& row : rows) {
        if (const std::string at = fold(row.cells["at"]); !at.empty() && !row.division.empty() &&
                                                          row.division != row.corps &&
                                                          places.emplace(row.corps_key(), at).first->second != at) {
            scattered.insert(row.corps_key());
        }
    }
    return scattered;
}

} // namespace vedette::intake
