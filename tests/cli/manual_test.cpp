#include "pipeline/support/text.hpp"
#include "tests/kit/kit.hpp"

#include <gmock/gmock.h>

namespace vedette {
namespace {

/// The text of each block of a page that is fenced as that language.
std::vector<std::string> fenced_blocks(const std::string& page, const std::string& language) {
    std::vector<std::string> blocks;
    bool inside = false;
    for (const std::string& line : lines_of(read_file(data_folder() / page))) {
        if (line.starts_with("```")) {
            inside = line == "```" + language;
            blocks.resize(blocks.size() + (inside ? 1 : 0));
        } else if (inside) {
            blocks.back() += line + '\n';
        }
    }
    return blocks;
}

TEST(Manual, TheFirstCampaignGoesAsItSays) {
    const kit::Folder home;
    const kit::Surroundings there{
        {{"PATH", kit::vedette_program().parent_path().string() + ":/usr/bin:/bin"}}, "", home.path()};
    std::vector<int> statuses;
    std::string said;
    for (const std::string& block : fenced_blocks("docs/first-campaign.md", "sh")) {
        const kit::Ran ran = kit::run_program({"bash", "-ec", block}, there);
        statuses.push_back(ran.status);
        said += ran.out + ran.err;
    }
    EXPECT_THAT(statuses, testing::ElementsAre(0, 0, 0, 3, 0, 0, 0)) << said;
    EXPECT_THAT(said, testing::HasSubstr("1 Prussian Corps falls back"));
    EXPECT_THAT(home.read("out/elbe/sides/french/day-001/index.md"),
                testing::Not(testing::HasSubstr("Prussian Corps")));
    EXPECT_TRUE(home.has("out/elbe/public/battles/2-magdeburg/plan-end.png"));
}

TEST(Manual, TheCampaignFilesExampleHasNoMistakes) {
    const kit::Folder folder;
    folder.write("campaign.xml", fenced_blocks("docs/campaign-file.md", "xml").at(0));
    const kit::Ran ran = kit::run_vedette({"check", folder.text()});
    EXPECT_EQ(ran.status, 0);
    EXPECT_EQ(ran.err, "");
}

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
