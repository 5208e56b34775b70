#pragma once

#include "pipeline/support/diagnostics.hpp"

#include <functional>
#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace vedette::intake {

/// An element of a workbook's XML. Names are without their prefixes, which each program chooses for itself.
struct PartTag {
    std::string name;
    std::vector<std::pair<std::string, std::string>> attributes;

    /// The first of that name, or empty.
    std::string_view operator[](std::string_view attribute) const;
};

/// What to do along an XML file, which may be too large to hold as a tree.
struct PartVisitor {
    std::function<void(const PartTag&)> open = [](const PartTag&) {};
    std::function<void(std::string_view)> text = [](std::string_view) {};
    std::function<void(std::string_view)> close = [](std::string_view) {};
    /// Elements to pass over with all that is in them, with "|" between.
    std::string_view skipped;
};

/// The XML files that an .xlsx or .ods is a zip of. Every member throws BadInput if they are damaged.
class WorkbookParts {
public:
    /// Throws BadInput too if they unpack to more than the limit.
    WorkbookParts(std::string_view zip, std::string file);

    const std::string& file() const { return file_; }
    bool has(const std::string& part) const { return parts_.contains(part); }
    void walk(const std::string& part, const PartVisitor& visitor) const;
    [[noreturn]] void refuse_as_damaged(std::string_view cause) const;

private:
    std::string file_;
    std::map<std::string, std::string> parts_;
};

} // namespace vedette::intake
