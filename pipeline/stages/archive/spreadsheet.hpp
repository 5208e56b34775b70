#pragma once

#include <string>
#include <variant>
#include <vector>

namespace vedette {

using SheetCell = std::variant<std::string, int>;

/// A table that any spreadsheet opens with its accents whole, and in which no text can become a formula.
class Spreadsheet {
public:
    explicit Spreadsheet(const std::vector<SheetCell>& headings) { add(headings); }

    void add(const std::vector<SheetCell>& row);
    const std::string& bytes() const { return bytes_; }

private:
    /// Without a byte order mark, Excel takes UTF-8 for something else.
    std::string bytes_ = "\xEF\xBB\xBF";
};

} // namespace vedette
