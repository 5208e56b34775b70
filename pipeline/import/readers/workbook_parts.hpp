#pragma once

#include "pipeline/formats/xml/walk.hpp"
#include "pipeline/support/diagnostics.hpp"

#include <map>
#include <string>
#include <string_view>

namespace vedette::intake {

/// The XML files that an .xlsx or .ods is a zip of. Every member throws BadInput if they are damaged.
class WorkbookParts {
public:
    /// Throws BadInput too if they unpack to more than the limit.
    WorkbookParts(std::string_view zip, std::string file);

    const std::string& file() const { return file_; }
    bool has(const std::string& part) const { return parts_.contains(part); }
    void walk(const std::string& part, const xml::Visitor& visitor) const;
    [[noreturn]] void refuse_as_damaged(std::string_view cause) const;

private:
    std::string file_;
    std::map<std::string, std::string> parts_;
};

} // namespace vedette::intake
