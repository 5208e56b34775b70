#include "pipeline/support/files.hpp"
#include "pipeline/support/lists.hpp"
#include "pipeline/support/text.hpp"

#include <gmock/gmock.h>

#include <map>
#include <regex>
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

/// From the top down, as in docs/architecture.md. Those between two bars are one layer.
const std::vector<std::string> layers = split(
    "cli | server | app | import | import/readers | analysis/simulate | analysis/odds | upkeep/repair | upkeep/verify "
    "| "
    "stages/archive | stages/series | stages/publish | stages/send | stages/render | stages/play | stages/orders | "
    "stages/edits | reports/site | reports/battle | reports/day | reports/dispatch | reports/map | reports/words | "
    "reports/account | "
    "transport/bundle | transport/wordpress | transport/mail | transport/link | journal | "
    "formats/rulings | formats/results | formats/campaign | formats | formats/orders | formats/mail | formats/xml | "
    "standin | rules rules/activation rules/combat rules/detachments rules/house rules/movement rules/night | "
    "rules/combat/brigade | rules/combat/pool | knowledge | house/english | house | formula | routes | view | "
    "model/requests | model | "
    "dice | settings | "
    "support",
    "|");

std::size_t layer_of(const std::string& file) {
    const std::string folder = Path(file).parent_path().lexically_relative("pipeline");
    const auto found =
        std::ranges::find_if(layers, [&](const std::string& layer) { return contains(split(layer, " "), folder); });
    EXPECT_NE(found, layers.end()) << file << " is in a folder that has no place in the order";
    return static_cast<std::size_t>(found - layers.begin());
}

bool is_under(const std::string& file, const std::vector<std::string>& folders) {
    return std::ranges::any_of(folders,
                               [&](const std::string& folder) { return file.starts_with("pipeline/" + folder); });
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
    const std::vector<std::string> blind{
        "reports/", "formats/orders/", "transport/",   "standin/",        "routes/",
        "house/",   "view/",           "stages/send/", "stages/publish/", "rules/movement/planning"};
    int checked = 0;
    for (const auto& [file, headers] : includes()) {
        if (is_under(file, blind)) {
            std::set<std::string> found;
            gather_includes(file, found);
            EXPECT_FALSE(found.contains("pipeline/model/position.hpp") || found.contains("pipeline/model/campaign.hpp"))
                << file;
            ++checked;
        }
    }
    EXPECT_GT(checked, 30);
}

TEST(Layers, TheFrontEndsGoThroughTheApplicationLayer) {
    int checked = 0;
    for (const auto& [file, headers] : includes()) {
        if (!is_under(file, {"cli/", "server/"})) {
            continue;
        }
        for (const std::string& header : headers) {
            EXPECT_TRUE(is_under(header, {"cli/", "server/", "app/", "view/", "model/", "support/"}) ||
                        header.starts_with("limits/"))
                << file << " includes " << header;
        }
        std::set<std::string> found;
        gather_includes(file, found);
        for (const std::string& header : found) {
            EXPECT_FALSE(is_under(header, {"journal/", "rules/", "knowledge/", "routes/", "formats/", "stages/"}))
                << file << " comes to include " << header;
        }
        ++checked;
    }
    EXPECT_GT(checked, 30);
}

TEST(Layers, OnlyTheCommandLineKnowsOfFlagsSignalsTheTerminalAndTheClock) {
    const std::regex of_a_front_end(R"(getenv|VEDETTE_[A-Z]|sigaction|isatty|std::(cout|cerr|cin)\b|\bstd(out|err)\b|)"
                                    R"(system_clock|g_get_real_time|`vedette [a-z]|"[^";]* --[a-z])");
    // These lines are the text of files that Vedette writes.
    const std::vector<std::string> allowed{"The next `vedette demo` replaces", "<!-- `vedette rules` on this folder"};
    int checked = 0;
    for (const auto& [file, headers] : includes()) {
        const bool is_below = file.starts_with("pipeline/") && !is_under(file, {"cli/"});
        for (const std::string& line : lines_of(is_below ? read_file(data_folder() / file) : "")) {
            const auto has = [&](std::string_view text) { return line.find(text) != std::string::npos; };
            // The search is slow, and few lines could match.
            const bool could = std::ranges::any_of(
                std::array{"env", "VED", "sig", "tty", "std::c", "stdo", "stde", "clock", "real_t", "`v", " --"}, has);
            if (could && !trim(line).starts_with("//") && std::ranges::none_of(allowed, has)) {
                EXPECT_FALSE(std::regex_search(line, of_a_front_end)) << file << ": " << line;
                ++checked;
            }
        }
    }
    EXPECT_GT(checked, 100);
}

} // namespace
} // namespace vedette
