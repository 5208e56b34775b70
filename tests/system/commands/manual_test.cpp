#include "pipeline/support/text.hpp"
#include "tests/kit/kit.hpp"

#include <gmock/gmock.h>

namespace vedette {
namespace {

TEST(Manual, EveryLinkLeadsToAFile) {
    std::vector<Path> pages{data_folder() / "README.md"};
    std::ranges::copy_if(std::filesystem::recursive_directory_iterator(data_folder() / "docs"),
                         std::back_inserter(pages), [](const Path& file) { return file.extension() == ".md"; });
    int links = 0;
    for (const Path& page : pages) {
        bool fenced = false;
        for (const std::string& line : lines_of(read_file(page))) {
            fenced = fenced != line.starts_with("```");
            for (std::size_t at = line.find("]("); at != std::string::npos && !fenced && !line.starts_with("    ");
                 at = line.find("](", at + 2)) {
                const std::string target = line.substr(at + 2, line.find_first_of("#)", at) - at - 2);
                const bool in_code = std::count(line.begin(), line.begin() + static_cast<long>(at), '`') % 2 == 1;
                EXPECT_TRUE(in_code || target.starts_with("http") ||
                            std::filesystem::exists(page.parent_path() / target))
                    << page << ": " << target;
                ++links;
            }
        }
    }
    EXPECT_GT(links, 40);
}

} // namespace
} // namespace vedette
