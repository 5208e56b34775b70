#include "pipeline/import/readers/workbook.hpp"
#include "pipeline/support/files.hpp"
#include "pipeline/support/lists.hpp"
#include "pipeline/support/text.hpp"

#include <set>
#include <utility>

namespace vedette::intake {
namespace {

/// Hints on how to pronounce a string, and other programs' additions.
constexpr std::string_view xlsx_asides = "rPh|extLst";

struct PartLink {
    std::string type;
    std::string part;
};

/// The parts that one refers to, by id. Those of the whole package are those of "".
std::map<std::string, PartLink> links_from(const WorkbookParts& parts, const Path& part) {
    std::map<std::string, PartLink> links;
    const auto open = [&](const xml::Tag& tag) {
        if (tag.name == "Relationship") {
            links[std::string(tag["Id"])] = {
                Path(tag["Type"]).filename().string(),
                (part.parent_path() / tag["Target"]).lexically_normal().relative_path().string()};
        }
    };
    parts.walk((part.parent_path() / "_rels" / (part.filename().string() + ".rels")).string(), {.open = open});
    return links;
}

/// Empty if there is none.
std::string part_of_type(const std::map<std::string, PartLink>& links, std::string_view type) {
    const auto found = std::ranges::find_if(links, [&](const auto& link) { return link.second.type == type; });
    return found == links.end() ? "" : found->second.part;
}

/// "C5" is row 4 and column 2.
std::pair<long, long> row_and_column(std::string_view reference) {
    long column = 0;
    for (int count = 0; count < 4 && !reference.empty() && reference[0] >= 'A' && reference[0] <= 'Z'; ++count) {
        column = column * 26 + reference[0] - 'A' + 1;
        reference.remove_prefix(1);
    }
    return {long{parse_int(reference).value_or(0)} - 1, column - 1};
}

std::vector<std::string> shared_strings_in(const WorkbookParts& parts, const std::string& part) {
    std::vector<std::string> strings;
    std::string text;
    bool in_text = false;
    parts.walk(part, {[&](const xml::Tag& tag) { in_text = tag.name == "t"; },
                      [&](std::string_view more) { text += in_text ? more : ""; },
                      [&](std::string_view name) {
                          in_text = false;
                          if (name == "si") {
                              strings.push_back(std::exchange(text, {}));
                          }
                      },
                      xlsx_asides});
    return strings;
}

/// The styles that show a number as a percentage.
std::set<int> share_styles_in(const WorkbookParts& parts, const std::string& part) {
    std::set<std::string, std::less<>> formats{"9", "10"}; // The standard's own "0%" and "0.00%".
    std::set<int> styles;
    int count = 0;
    const auto open = [&](const xml::Tag& tag) {
        if (tag.name == "numFmt" && tag["formatCode"].ends_with('%') && !tag["formatCode"].ends_with("\\%")) {
            formats.emplace(tag["numFmtId"]);
        } else if (tag.name == "xf") {
            if (formats.contains(tag["numFmtId"])) {
                styles.insert(count);
            }
            ++count;
        }
    };
    parts.walk(part, {.open = open, .skipped = "cellStyleXfs|dxfs|extLst"});
    return styles;
}

class XlsxReader {
public:
    XlsxReader(const WorkbookParts& parts, const std::map<std::string, PartLink>& links, WorkbookDraft& draft)
        : parts_(parts), draft_(draft) {
        if (const std::string part = part_of_type(links, "sharedStrings"); parts.has(part)) {
            strings_ = shared_strings_in(parts, part);
        }
        if (const std::string part = part_of_type(links, "styles"); parts.has(part)) {
            share_styles_ = share_styles_in(parts, part);
        }
    }

    void read_sheet(const std::string& part) {
        row_ = -1;
        parts_.walk(part, {[&](const xml::Tag& tag) { open(tag); },
                           [&](std::string_view more) { cell_.value += in_value_ ? more : ""; },
                           [&](std::string_view name) {
                               in_value_ = false;
                               if (name == "c") {
                                   draft_.put(row_, column_, shown());
                               }
                           },
                           xlsx_asides});
    }

private:
    struct Stored {
        std::string type;
        int style = 0;
        bool has_formula = false;
        std::string value;
    };

    /// A row or cell that does not say where it is follows the last.
    void open(const xml::Tag& tag) {
        in_value_ = tag.name == "v" || tag.name == "t";
        if (tag.name == "row") {
            row_ = tag["r"].empty() ? row_ + 1 : row_and_column(tag["r"]).first;
            column_ = -1;
        } else if (tag.name == "c") {
            column_ = tag["r"].empty() ? column_ + 1 : row_and_column(tag["r"]).second;
            cell_ = {std::string(tag["t"]), parse_int(tag["s"]).value_or(0)};
        } else if (tag.name == "f") {
            cell_.has_formula = true;
        } else if (const auto ends = split(tag["ref"], ":"); tag.name == "mergeCell" && ends.size() == 2) {
            const auto [row, column] = row_and_column(ends[0]);
            draft_.merge_down(row, column, row_and_column(ends[1]).first);
        }
    }

    std::string shown() const {
        if (cell_.value.empty()) {
            return std::string(cell_.has_formula && cell_.type != "str" ? unsaved_value : "");
        }
        if (cell_.type == "b") {
            return cell_.value == "0" ? "no" : "yes";
        }
        if (cell_.type.empty() || cell_.type == "n") {
            return number_shown(trim(cell_.value), share_styles_.contains(cell_.style));
        }
        const auto index = static_cast<std::size_t>(parse_int(cell_.value).value_or(-1));
        if (cell_.type == "s" && index >= strings_.size()) {
            parts_.refuse_as_damaged("a cell's text is missing");
        }
        // Excel writes this for a carriage return.
        return replace_all(cell_.type == "s" ? strings_[index] : cell_.value, "_x000D_", " ");
    }

    const WorkbookParts& parts_;
    WorkbookDraft& draft_;
    std::vector<std::string> strings_;
    std::set<int> share_styles_;
    long row_ = -1;
    long column_ = -1;
    Stored cell_;
    bool in_value_ = false;
};

} // namespace

void add_xlsx_sheets(const WorkbookParts& parts, WorkbookDraft& draft) {
    const std::string book = part_of_type(links_from(parts, ""), "officeDocument");
    if (!parts.has(book)) {
        return;
    }
    const auto links = links_from(parts, book);
    XlsxReader reader(parts, links, draft);
    std::set<std::string> already_read;
    const auto open = [&](const xml::Tag& tag) {
        if (tag.name == "sheet") {
            const PartLink* link = find_in(links, std::string(tag["id"]));
            if (link == nullptr || !already_read.insert(link->part).second) {
                parts.refuse_as_damaged("a sheet is missing");
            }
            draft.begin_sheet(std::string(tag["name"]), !tag["state"].empty() && tag["state"] != "visible");
            reader.read_sheet(link->part);
        }
    };
    parts.walk(book, {.open = open, .skipped = xlsx_asides});
}

} // namespace vedette::intake
