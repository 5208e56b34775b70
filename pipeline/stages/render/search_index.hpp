#pragma once

#include <string>
#include <vector>

namespace vedette {

struct SearchEntry {
    std::string title;
    /// From the audience's folder.
    std::string address;
    std::string text;
};

/// A script rather than JSON, which a page opened from a folder is not allowed to fetch.
std::string search_script(const std::vector<SearchEntry>& entries);

} // namespace vedette
