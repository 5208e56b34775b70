#include "tests/kit/umpire/played.hpp"

#include <gtest/gtest.h>

namespace vedette::testing_render {

Played::Played() {
    campaign.edit("campaign.xml", R"(value="table")", R"(value="auto")");
    campaign.write("orders/1/umpire.txt", "4 French Corps move to F5\n");
    campaign.write("orders/2/umpire.txt", "4 French Corps hold\n1 Prussian Corps attack F5\n");
}

void Played::play(int days) const {
    run("day", {"--days", std::to_string(days), "--no-render"});
}

kit::Ran Played::run(const std::string& command, std::vector<std::string> rest,
                     const kit::Surroundings& surroundings) const {
    rest.insert(rest.begin(), {command, campaign.text()});
    kit::Ran ran = kit::run_vedette(rest, surroundings);
    EXPECT_EQ(ran.status, 0) << command << ": " << ran.err;
    return ran;
}

void Played::set(const std::string& name, const std::string& value) const {
    campaign.edit("campaign.xml", "</rules>", "<set name=\"" + name + "\" value=\"" + value + "\"/></rules>");
}

std::map<std::string, std::string> Played::pages_in(const kit::Folder& folder) {
    std::map<std::string, std::string> files = folder.files();
    std::erase_if(files, [](const auto& file) { return file.first.starts_with(".vedette/"); });
    return files;
}

std::vector<std::string> Played::files_with(std::string_view text) const {
    std::vector<std::string> found;
    for (const auto& [name, bytes] : pages_in(out)) {
        if (bytes.find(text) != std::string::npos) {
            found.push_back(name);
        }
    }
    return found;
}

std::vector<std::string> Played::differences_from_fresh(const kit::Surroundings& surroundings) const {
    const kit::Folder fresh;
    run("render", {"--out", fresh.text()}, surroundings);
    std::map<std::string, std::string> expected = pages_in(fresh);
    std::vector<std::string> differences;
    for (const auto& [name, bytes] : pages_in(out)) {
        if (const auto same_name = expected.extract(name); !same_name || same_name.mapped() != bytes) {
            differences.push_back(name);
        }
    }
    for (const auto& [name, bytes] : expected) {
        differences.push_back("no " + name);
    }
    return differences;
}

} // namespace vedette::testing_render
