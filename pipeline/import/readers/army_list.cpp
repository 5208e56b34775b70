#include "pipeline/formats/campaign/units.hpp"
#include "pipeline/formats/orders/tokens.hpp"
#include "pipeline/import/readers/armies.hpp"
#include "pipeline/import/readers/army_words.hpp"
#include "pipeline/import/readers/choices.hpp"
#include "pipeline/support/english.hpp"
#include "pipeline/support/files.hpp"
#include "pipeline/support/text.hpp"

#include <fmt/core.h>

namespace vedette::intake {
namespace {

using orders::is_one_of;

bool is_a_figure(char letter) {
    return letter >= '0' && letter <= '9';
}

bool ends_with_a_grade(std::string_view name) {
    return name.size() > 3 && is_one_of(name.substr(name.size() - 3), " CA| CB| CC| FA| FB| FC| SA| SB| SC");
}

/// The name, and then each thing that is said of it. A comma between figures is part of a number.
std::vector<std::string> items_of(std::string line) {
    line = replace_all(line, "\u00A0", " ");
    line.erase(0, line.find_first_not_of("-*#= \t"));
    line.erase(line.find_last_not_of("-*#= \t") + 1);
    for (const std::string_view mark : {"•", "–", "—", " - ", " at ", " At "}) {
        line = replace_all(line, mark, mark.ends_with("t ") ? "\tat " : "\t");
    }
    for (std::size_t at = 0; at < line.size(); ++at) {
        if (line[at] == ',' && (at == 0 || !is_a_figure(line[at - 1]) || !is_a_figure(line[at + 1]))) {
            line[at] = '\t';
        }
    }
    std::vector<std::string> items = split(line, "\t:;()");
    // Grades may follow a name with nothing between.
    while (!items.empty() && ends_with_a_grade(items.front())) {
        items.push_back(items.front().substr(items.front().size() - 2));
        items.front().resize(items.front().size() - 3);
    }
    return items;
}

bool are_grades(const std::string& text) {
    Unit unit;
    return parse_grades(text, unit);
}

/// The column that something said of a unit belongs in. Empty for anything else, such as its brigadier's name.
std::string column_for_detail(const std::string& item) {
    const std::string figures = item.substr(0, item.find_last_of("0123456789") + 1);
    const std::string counted = fold(item.substr(figures.size()));
    if (is_rank(item.substr(0, item.find(' ')))) {
        return "";
    }
    if (mentions(item, "casualty|casualties|cas|lost|losses") || item.ends_with('%')) {
        return "casualties";
    }
    if (!pounds_in(item).empty()) {
        return "pounds";
    }
    if (parse_int(figures) && (counted.empty() || is_one_of(counted, "men|figures|points|strong"))) {
        return "strength";
    }
    if (parse_int(figures) && is_one_of(counted, "gun|guns")) {
        return "guns";
    }
    if (are_grades(item)) {
        return "grades";
    }
    if (arm_meant(item) || is_kind_of_troops(item)) {
        return "arm";
    }
    return quality_meant(item) ? "quality" : "";
}

/// Whether it could be understood.
bool note_detail(const std::string& item, Listed kind, Record& row) {
    const std::string words = fold(item);
    const std::string figures = item.substr(0, item.find_last_of("0123456789") + 1);
    const auto add = [&](const std::string& column, const std::string& value) {
        row.cells[column] += (row.has(column) ? " " : "") + value;
        return true;
    };
    if (words.starts_with("at ") || kind == Listed::entry) {
        return add("at", item.substr(words.starts_with("at ") ? 3 : 0));
    }
    if (kind == Listed::unit) {
        const std::string column = column_for_detail(item);
        return !column.empty() && add(column, item);
    }
    if (parse_int(figures) && (kind == Listed::depot || mentions(item, "day|days|supplies"))) {
        return add("supplies", figures);
    }
    if (kind == Listed::depot) {
        return words == "main" ? add("arm", item) : !row.has("at") && add("at", item);
    }
    if (words.find(' ') == std::string::npos && words.size() > 1 && !parse_int(words) && grade_meant(words)) {
        return add("grade", words);
    }
    return !row.has("commander") && add("commander", item);
}

/// "French", from "Second French Army" or "4 French Corps".
std::string nation_in(const std::string& name) {
    for (const std::string& word : split(name, " ")) {
        if (!orders::number_in(fold(word)) && kind_named(word) == Listed::unknown &&
            !is_one_of(fold(word), "the|of|reserve|guard|grand|grande")) {
            return word;
        }
    }
    return "";
}

class ListReader {
public:
    ListReader(const std::string& file, Diagnostics& diagnostics) : file_(file), diagnostics_(diagnostics) {}

    void read(const std::string& line, int number) {
        std::vector<std::string> items = items_of(line);
        if (items.empty()) {
            return;
        }
        Record row{{file_, number}};
        const Listed kind = kind_of(items);
        if (kind == Listed::unknown) {
            diagnostics_.warn(row.where, fmt::format("\"{}\" is taken as a remark.", trim(line)));
            return;
        }
        name(kind, items, row);
        for (const std::string& item : std::span(items).subspan(kind == Listed::side ? items.size() : 1)) {
            if (!note_detail(item, kind, row)) {
                diagnostics_.warn(row.where, fmt::format("\"{}\" is left out.", item));
            }
        }
        has_units_ = has_units_ || (kind == Listed::unit && in_corps_);
        rows_.push_back(std::move(row));
    }

    std::vector<Record> rows() { return has_units_ ? std::move(rows_) : std::vector<Record>(); }

private:
    /// A division, or any other name, is a unit if it has a strength or grades.
    static Listed kind_of(const std::vector<std::string>& items) {
        const Listed kind = kind_named(items.front());
        const bool has_troops = std::any_of(items.begin() + 1, items.end(), [](const std::string& item) {
            return are_grades(item) || parse_int(item) || fold(item).ends_with(" men");
        });
        if (has_troops && (kind == Listed::unknown || (kind == Listed::corps && mentions(items[0], "division")))) {
            return Listed::unit;
        }
        const bool one_word = items.size() == 1 && items[0].find(' ') == std::string::npos;
        return kind == Listed::unknown && one_word ? Listed::side : kind;
    }

    void name(Listed kind, const std::vector<std::string>& items, Record& row) {
        const std::string& called = items.front();
        switch (kind) {
        case Listed::side:
            row.cells["side"] =
                items.size() > 1 ? items[1] : replace_all(replace_all(called, " side", ""), " Side", "");
            side_stated_ = true;
            break;
        case Listed::army:
        case Listed::corps:
            row.cells[kind == Listed::army ? "army" : "corps"] = called;
            in_army_ = in_army_ || kind == Listed::army;
            if (!side_stated_ && (kind == Listed::army || !in_army_)) {
                row.cells["side"] =
                    nation_in(called).empty() ? capitalised(Path(file_).stem().string()) : nation_in(called);
            }
            break;
        case Listed::unit: row.cells["unit"] = called; break;
        case Listed::unknown:
        case Listed::headquarters:
        case Listed::depot:
        case Listed::entry: row.cells["arm"] = called; break;
        }
        in_corps_ = in_corps_ || kind == Listed::corps;
    }

    const std::string& file_;
    Diagnostics& diagnostics_;
    std::vector<Record> rows_;
    bool side_stated_ = false;
    bool in_army_ = false;
    bool in_corps_ = false;
    bool has_units_ = false;
};

} // namespace

std::vector<Record> read_army_list(std::string_view text, const std::string& file, Diagnostics& diagnostics) {
    Diagnostics found;
    ListReader reader(file, found);
    int number = 0;
    for (const std::string& line : lines_of(text)) {
        reader.read(line, ++number);
    }
    std::vector<Record> rows = reader.rows();
    if (!rows.empty()) {
        diagnostics.add(found);
    }
    return rows;
}

} // namespace vedette::intake
