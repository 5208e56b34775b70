#include "pipeline/support/files.hpp"
#include "pipeline/support/text.hpp"

#include <gmock/gmock.h>

#include <map>
#include <set>

namespace vedette {
namespace {

/// For each source file of the program, by its path from the checkout, the project's headers that it names.
const std::map<std::string, std::vector<std::string>>& includes() {
    static const auto all = [] {
        std::map<std::string, std::vector<std::string>> found;
        for (const char* top : {"pipeline", "renderers"}) {
            for (const auto& entry : std::filesystem::recursive_directory_iterator(data_folder() / top)) {
                const bool is_code = entry.path().extension() == ".hpp" || entry.path().extension() == ".cpp";
                for (const std::string& line : lines_of(is_code ? read_file(entry.path()) : "")) {
                    if (line.starts_with("#include \"")) {
                        found[entry.path().lexically_relative(data_folder())].push_back(split(line, "\"").at(1));
                    }
                }
            }
        }
        return found;
    }();
    return all;
}

void gather_includes(const std::string& file, std::set<std::string>& found) {
    if (found.insert(file).second && includes().contains(file)) {
        for (const std::string& header : includes().at(file)) {
            gather_includes(header, found);
        }
    }
}

std::size_t layer_of(const std::string& file) {
    const std::vector<std::string> top_down{"cli",     "stages",  "publish", "reports",   "journal",
                                            "formats", "standin", "rules",   "knowledge", "routes",
                                            "view",    "model",   "dice",    "settings",  "support"};
    const auto found = std::ranges::find(top_down, split(file, "/").at(1));
    EXPECT_NE(found, top_down.end()) << file << " is in a folder that has no place in the order";
    return static_cast<std::size_t>(found - top_down.begin());
}

TEST(Layers, AFolderIncludesOnlyFromThoseBelowIt) {
    ASSERT_GT(includes().size(), 100U);
    for (const auto& [file, headers] : includes()) {
        for (const std::string& header : headers) {
            if (header.starts_with("pipeline/")) {
                EXPECT_TRUE(file.starts_with("pipeline/") && layer_of(header) >= layer_of(file))
                    << file << " includes " << header;
            }
        }
    }
}

TEST(Layers, WhatWorksFromAViewCannotSeeThePositionOrTheCampaign) {
    const std::vector<std::string> blind{"pipeline/reports/",
                                         "pipeline/formats/orders/",
                                         "pipeline/transport/",
                                         "pipeline/standin/",
                                         "pipeline/routes/",
                                         "pipeline/view/",
                                         "pipeline/rules/movement/planning"};
    int checked = 0;
    for (const auto& [file, headers] : includes()) {
        const std::string& name = file;
        if (std::ranges::any_of(blind, [&](const std::string& folder) { return name.starts_with(folder); })) {
            std::set<std::string> found;
            gather_includes(file, found);
            EXPECT_FALSE(found.contains("pipeline/model/position.hpp") || found.contains("pipeline/model/campaign.hpp"))
                << file;
            ++checked;
        }
    }
    EXPECT_GT(checked, 30);
}

} // namespace
} // namespace vedette
