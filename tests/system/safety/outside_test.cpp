#include "pipeline/support/text.hpp"
#include "tests/system/safety/excesses.hpp"

namespace vedette::safety {
namespace {

using testing::HasSubstr;

constexpr const char* is_outside = "outside the campaign's folder";

/// Puts a file in the folder beside the campaign's, and gives every way to name it from the campaign's folder.
Words ways_out_to(const Study& study, const std::string& name, std::string_view bytes) {
    const Path beside = study.root() / "campaign-2";
    write_file(beside / name, bytes);
    std::filesystem::create_symlink(beside / name, study.campaign() / ("link-" + name));
    std::filesystem::create_directory_symlink("../campaign-2", study.campaign() / "door");
    return {"../campaign-2/" + name,
            "..\\campaign-2\\" + name,
            "notes/../../campaign-2/" + name,
            beside / name,
            "file://" + (beside / name).string(),
            "link-" + name,
            "door/" + name};
}

std::string a_picture() {
    return read_file(data_folder() / "tests/cases/picture/quarters.png");
}

void link_out(const Study& study, const std::string& name, std::string_view bytes) {
    write_file(study.root() / "private", bytes);
    std::filesystem::create_directories((study.campaign() / name).parent_path());
    study.remove(name);
    std::filesystem::create_symlink(study.root() / "private", study.campaign() / name);
}

long note_pictures_in(const Study& study) {
    return std::ranges::count_if(study.files("out/umpire"),
                                 [](const auto& file) { return file.first.find("/note-") != std::string::npos; });
}

TEST(OutsideTheFolder, NothingCanBeIncluded) {
    const Study study;
    const std::string plain = study.read("campaign.xml");
    const auto include = [&](const std::string& file) {
        study.write("campaign.xml", replace_all(plain, "<victory", "<include file=\"" + file + "\"/><victory"));
    };
    for (const std::string& way : ways_out_to(study, "a.xml", "<parts/>")) {
        include(way);
        EXPECT_THAT(study.expect(1, {"check"}), HasSubstr("campaign.xml:23: \"" + way + "\" is " + is_outside));
    }
    study.write("armies/b.xml", R"(<parts><include file="../../campaign-2/a.xml"/></parts>)");
    include("armies/b.xml");
    EXPECT_THAT(study.expect(1, {"check"}), HasSubstr(is_outside));

    study.write("armies/b.xml", R"(<parts><include file="../link.xml"/></parts>)");
    study.write("a.xml", "<parts/>");
    std::filesystem::create_symlink("a.xml", study.campaign() / "link.xml");
    study.expect(0, {"check"});
}

TEST(OutsideTheFolder, NoPictureCanBeTheMap) {
    const Study study;
    const std::string plain = study.read("campaign.xml");
    for (const std::string& way : ways_out_to(study, "a.png", a_picture())) {
        study.write("campaign.xml", plain);
        use_picture(study, way);
        EXPECT_THAT(study.expect(1, {"day"}), HasSubstr("campaign.xml:9: \"" + way + "\" is " + is_outside));
    }
}

TEST(OutsideTheFolder, NoPictureCanBecomeTheMapOfADayThatIsPlayed) {
    const Study study;
    study.write("map.png", a_picture());
    use_picture(study, "map.png");
    study.expect(0, {"day", "--no-render"});
    link_out(study, "map.png", a_picture());
    EXPECT_THAT(study.expect(1, {"render"}), HasSubstr("the campaign's folder"));
}

TEST(OutsideTheFolder, NoPictureCanBeShownInANote) {
    const Study study;
    std::string note;
    const Words ways = ways_out_to(study, "a.png", a_picture());
    for (const std::string& way : ways) {
        note += "![A](" + std::string(way.starts_with('/') || way.starts_with("file:") ? "" : "../") + way + ")\n";
    }
    study.write("notes/1.md", note);
    const Words said = lines_of(study.expect(0, {"day"}));
    EXPECT_THAT(said, testing::Contains(HasSubstr(is_outside)).Times(ways.size()));
    EXPECT_EQ(note_pictures_in(study), 0);

    study.write("a.png", a_picture());
    study.write("notes/1.md", "![A](../a.png)\n");
    study.expect(0, {"render"});
    EXPECT_EQ(note_pictures_in(study), 1);
}

TEST(OutsideTheFolder, NoLinkIsFollowedToANoteOrPhotograph) {
    const Study study;
    study.order_a_battle();
    study.expect(0, {"day", "--no-render", "--auto", "--days", "2"});
    for (const char* name : {"notes/2.md", "battles/2-burg/notes.md", "battles/2-burg/move 1.png"}) {
        link_out(study, name, "My bank account");
    }
    EXPECT_THAT(lines_of(study.expect(0, {"render"})), testing::Contains(HasSubstr(is_outside)).Times(3));
    for (const auto& [name, bytes] : study.files("out")) {
        EXPECT_EQ(bytes.find("bank account"), std::string::npos) << name;
    }
}

TEST(OutsideTheFolder, NoLinkIsFollowedToATemplateOrRuleSet) {
    const Study study;
    study.expect(0, {"day", "--no-render"});
    link_out(study, "templates/custom.css", "/* Private */");
    const std::string refusal = std::string("templates/custom.css: this is a link to a file ") + is_outside;
    EXPECT_THAT(study.expect(1, {"render"}), HasSubstr(refusal));
    EXPECT_THAT(kit::run_vedette({"new", study.root() / "next", "--after", study.campaign()}).err, HasSubstr(refusal));
    EXPECT_THAT(study.files("next"), testing::IsEmpty());

    study.remove("templates");
    link_out(study, "templates/rules/1813.xml", R"(<rule-set base="1813"/>)");
    EXPECT_THAT(study.expect(1, {"day"}), HasSubstr(std::string("1813.xml: this is a link to a file ") + is_outside));
}

TEST(OutsideTheFolder, NoPictureCanBeATiledMapsTiles) {
    const Study study;
    study.remove("campaign.xml");
    study.write("../private.png", a_picture());
    study.write("../maps/a.tmx",
                R"(<map orientation="orthogonal" width="2" height="2" tilewidth="9" tileheight="9">)"
                R"(<tileset firstgid="1" tilewidth="9" tileheight="9"><image source="../private.png"/>)"
                R"(</tileset><layer name="Ground"><data encoding="csv">1,2,1,2</data></layer></map>)");
    EXPECT_THAT(study.expect(0, {"import", "../maps/a.tmx"}), HasSubstr("is outside the Tiled map's folder"));
    EXPECT_THAT(study.read("map.xml"), testing::Not(HasSubstr("<picture")));
}

} // namespace
} // namespace vedette::safety
