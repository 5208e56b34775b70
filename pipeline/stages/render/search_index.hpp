#pragma once

#include <string>
#include <unordered_map>

namespace vedette {

struct SearchEntry {
    std::string title;
    /// From the audience's folder.
    std::string address;
    std::string text;
};

/// Makes the script that a site's search reads: a page opened from a folder is not allowed to fetch JSON.
class SearchIndex {
public:
    /// `old` is a script that was made before, or nothing.
    explicit SearchIndex(std::string old);
    SearchIndex(const SearchIndex&) = delete;
    SearchIndex& operator=(const SearchIndex&) = delete;

    void add(const SearchEntry& entry);
    /// Adds the old script's entry for an address. False if it has none.
    bool keep(const std::string& address);
    std::string script() &&;

private:
    std::string old_;
    std::unordered_map<std::string_view, std::string_view> old_lines_;
    std::string script_;
};

} // namespace vedette
