#include "pipeline/formats/campaign/campaign_file.hpp"
#include "pipeline/support/lists.hpp"
#include "pipeline/support/text.hpp"
#include "tests/kit/kit.hpp"

#include <gmock/gmock.h>

namespace vedette {
namespace {

Path schema_file() {
    return data_folder() / "templates/campaign.xsd";
}

/// Every folder with a campaign.xml that the project has.
std::vector<Path> campaign_folders() {
    std::vector<Path> folders;
    for (const char* top : {"campaigns", "tests/cases"}) {
        for (const std::string& name : names_in(data_folder() / top)) {
            if (std::filesystem::exists(data_folder() / top / name / "campaign.xml")) {
                folders.push_back(data_folder() / top / name);
            }
        }
    }
    return folders;
}

void gather_words(const xml::Node& node, const xml::Node& schema, const std::string& owner, xml::Vocabulary& declared) {
    std::set<std::string>& words = declared[owner];
    const std::string* reference = node.find(node.name == "element" && node.find("type") != nullptr ? "type" : "ref");
    if (node.name == "attribute") {
        words.insert('@' + *node.find("name"));
        return;
    }
    if (node.name == "element" && node.find("ref") != nullptr) {
        words.insert(*reference);
        return;
    }
    for (const xml::Node& shared : schema.children) {
        if (reference != nullptr && shared.name != "element" && *shared.find("name") == *reference) {
            gather_words(shared, schema, owner, declared);
        }
    }
    for (const xml::Node& child : node.children) {
        // The effect <take> is declared where it stands, since an aim has its name too.
        const std::string* local = child.name == "element" ? child.find("name") : nullptr;
        if (local != nullptr) {
            words.insert(*local);
        }
        gather_words(child, schema, local != nullptr ? *local : owner, declared);
    }
}

TEST(Schema, HasTheSameElementsAndAttributesAsTheReader) {
    Diagnostics diagnostics;
    xml::Vocabulary read;
    for (const Path& folder : campaign_folders()) {
        read_campaign(folder, diagnostics, nullptr, &read);
    }
    const kit::Folder borrower("tests/cases/squares");
    borrower.write("templates/house/ours.xml", "<ready-rule/>");
    borrower.edit("campaign.xml", "</rules>", R"(<use name="ours"/></rules>)");
    read_campaign(borrower.path(), diagnostics, nullptr, &read);
    read["rules"].insert("use"); // Each is written out before the rules are read.
    for (auto& [name, words] : read) {
        std::erase_if(words, [](const std::string& word) { return word.find('=') != std::string::npos; });
    }
    const xml::Node schema = xml::parse(read_file(schema_file()), "campaign.xsd", diagnostics).value();
    xml::Vocabulary declared;
    for (const xml::Node& element : schema.children) {
        // These are dealt with before the reader sees the file.
        if (element.name == "element" &&
            !contains(std::array{"include", "parts", "ready-rule"}, *element.find("name"))) {
            gather_words(element, schema, *element.find("name"), declared);
            declared[*element.find("name")].erase("include");
        }
    }
    for (const auto& [name, words] : declared) {
        EXPECT_EQ(read[name], words) << '<' << name << ">; if the reader has none, add it to tests/cases/everything";
    }
    EXPECT_EQ(read.size(), declared.size());
}

TEST(Schema, PassesEveryCampaignOfTheProjectAndFailsAWrongOne) {
    std::vector<std::string> command{"xmllint",  "--noout",     "--nonet",
                                     "--schema", schema_file(), data_folder() / "templates/new/campaign.xml"};
    for (const Path& folder : campaign_folders()) {
        for (const std::string& name : names_in(folder)) {
            if (name.ends_with(".xml")) {
                command.push_back(folder / name);
            }
        }
    }
    for (const std::string& name : names_in(data_folder() / "templates/house")) {
        command.push_back(data_folder() / "templates/house" / name);
    }
    const kit::Ran all = kit::run_program(command);
    EXPECT_EQ(all.status, 0) << all.err;

    const kit::Folder wrong("tests/cases/squares");
    wrong.edit("campaign.xml", "walled=", "waled=");
    command.resize(5);
    command.push_back(wrong.path() / "campaign.xml");
    EXPECT_THAT(kit::run_program(command).err, testing::HasSubstr("'waled' is not allowed"));
}

} // namespace
} // namespace vedette
