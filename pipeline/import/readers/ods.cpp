#include "pipeline/formats/orders/tokens.hpp"
#include "pipeline/import/readers/workbook.hpp"
#include "pipeline/support/text.hpp"

#include <set>
#include <utility>

namespace vedette::intake {
namespace {

/// Comments, drawings, and cells that are no part of a sheet as it stands.
constexpr std::string_view ods_asides = "annotation|shapes|frame|custom-shape|g|rect|ellipse|line|caption|"
                                        "tracked-changes|dde-links|content-validations|text|presentation|drawing";

long count_in(const xml::Tag& tag, std::string_view attribute) {
    return std::max(1, parse_int(tag[attribute]).value_or(1));
}

class OdsReader {
public:
    explicit OdsReader(WorkbookDraft& draft) : draft_(draft) {}

    void open(const xml::Tag& tag) {
        if (tag.name == "style") {
            style_ = tag["name"];
        } else if (tag.name == "table-properties" && tag["display"] == "false") {
            hidden_styles_.insert(style_);
        } else if (tag.name == "table") {
            draft_.begin_sheet(std::string(tag["name"]), hidden_styles_.contains(tag["style-name"]));
            row_ = 0;
        } else if (tag.name == "table-row") {
            rows_ = count_in(tag, "number-rows-repeated");
            column_ = 0;
        } else if (tag.name == "table-cell" || tag.name == "covered-table-cell") {
            cell_ = tag;
            text_.clear();
        } else if (orders::is_one_of(tag.name, "p|h|s|tab|line-break")) {
            in_paragraph_ = true;
            text_ += ' ';
        }
    }

    void text(std::string_view more) { text_ += in_paragraph_ ? more : ""; }

    void close(std::string_view name) {
        if (name == "p" || name == "h") {
            in_paragraph_ = false;
        } else if (name == "table-row") {
            row_ += rows_;
        } else if (name == "table-cell" || name == "covered-table-cell") {
            end_cell();
        }
    }

private:
    /// A blank cell may be repeated a million times each way, and costs nothing.
    void end_cell() {
        const long columns = count_in(cell_, "number-columns-repeated");
        const std::string text = cell_.name == "table-cell" ? shown() : "";
        for (long count = 0; !text.empty() && count < rows_ * columns; ++count) {
            draft_.put(row_ + count / columns, column_ + count % columns, text);
        }
        draft_.merge_down(row_, column_, row_ + count_in(cell_, "number-rows-spanned") - 1);
        column_ += columns;
    }

    std::string shown() const {
        const std::string_view type = cell_["value-type"];
        if (orders::is_one_of(type, "float|currency|percentage") && !trim(text_).starts_with('#')) {
            return number_shown(trim(cell_["value"]), type == "percentage" || trim(text_).ends_with('%'));
        }
        if (type == "boolean") {
            return cell_["boolean-value"] == "true" ? "yes" : "no";
        }
        if (text_.empty() && type.empty() && !cell_["formula"].empty()) {
            return std::string(unsaved_value);
        }
        return std::string(trim(trim(text_).empty() ? cell_["string-value"] : text_));
    }

    WorkbookDraft& draft_;
    std::string style_;
    std::set<std::string, std::less<>> hidden_styles_;
    long row_ = 0;
    long rows_ = 1;
    long column_ = 0;
    xml::Tag cell_;
    std::string text_;
    bool in_paragraph_ = false;
};

} // namespace

void add_ods_sheets(const WorkbookParts& parts, WorkbookDraft& draft) {
    OdsReader reader(draft);
    parts.walk("content.xml",
               {[&](const xml::Tag& tag) { reader.open(tag); }, [&](std::string_view more) { reader.text(more); },
                [&](std::string_view name) { reader.close(name); }, ods_asides});
}

} // namespace vedette::intake
