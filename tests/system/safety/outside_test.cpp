#include "pipeline/support/text.hpp"
#include "tests/system/safety/excesses.hpp"

namespace vedette::safety {
namespace {

using testing::HasSubstr;

constexpr const char* is_outside = "outside the campaign's folder";

/// Puts a file in the folder beside the campaign's, and gives every way to name it from the campaign's folder.
Words ways_out_to(const Umpire& umpire, const std::string& name, std::string_view bytes) {
    const Path beside = umpire.home.path() / "campaign-2";
    write_file(beside / name, bytes);
    std::filesystem::create_symlink(beside / name, umpire.campaign.path() / ("link-" + name));
    std::filesystem::create_directory_symlink("../campaign-2", umpire.campaign.path() / "door");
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

void link_out(const Umpire& umpire, const std::string& name, std::string_view bytes) {
    write_file(umpire.home.path() / "private", bytes);
    std::filesystem::create_directories((umpire.campaign.path() / name).parent_path());
    umpire.campaign.remove(name);
    std::filesystem::create_symlink(umpire.home.path() / "private", umpire.campaign.path() / name);
}

long note_pictures_in(const Umpire& umpire) {
    return std::ranges::count_if(umpire.out.files("umpire"),
                                 [](const auto& file) { return file.first.find("/note-") != std::string::npos; });
}

TEST(OutsideTheFolder, NothingCanBeIncluded) {
    const Umpire umpire = bare_umpire();
    const std::string plain = umpire.campaign.read("campaign.xml");
    const auto include = [&](const std::string& file) {
        umpire.campaign.write("campaign.xml",
                              replace_all(plain, "<victory", "<include file=\"" + file + "\"/><victory"));
    };
    for (const std::string& way : ways_out_to(umpire, "a.xml", "<parts/>")) {
        include(way);
        EXPECT_THAT(umpire.expect(1, {"check"}), HasSubstr("campaign.xml:23: \"" + way + "\" is " + is_outside));
    }
    umpire.campaign.write("armies/b.xml", R"(<parts><include file="../../campaign-2/a.xml"/></parts>)");
    include("armies/b.xml");
    EXPECT_THAT(umpire.expect(1, {"check"}), HasSubstr(is_outside));

    umpire.campaign.write("armies/b.xml", R"(<parts><include file="../link.xml"/></parts>)");
    umpire.campaign.write("a.xml", "<parts/>");
    std::filesystem::create_symlink("a.xml", umpire.campaign.path() / "link.xml");
    umpire.expect(0, {"check"});
}

TEST(OutsideTheFolder, NoPictureCanBeTheMap) {
    const Umpire umpire = bare_umpire();
    const std::string plain = umpire.campaign.read("campaign.xml");
    for (const std::string& way : ways_out_to(umpire, "a.png", a_picture())) {
        umpire.campaign.write("campaign.xml", plain);
        use_picture(umpire, way);
        EXPECT_THAT(umpire.expect(1, {"day"}), HasSubstr("campaign.xml:9: \"" + way + "\" is " + is_outside));
    }
}

TEST(OutsideTheFolder, NoPictureCanBecomeTheMapOfADayThatIsPlayed) {
    const Umpire umpire = bare_umpire();
    umpire.campaign.write("map.png", a_picture());
    use_picture(umpire, "map.png");
    umpire.expect(0, {"day", "--no-render"});
    link_out(umpire, "map.png", a_picture());
    EXPECT_THAT(umpire.expect(1, {"render"}), HasSubstr("the campaign's folder"));
}

TEST(OutsideTheFolder, NoPictureCanBeShownInANote) {
    const Umpire umpire = bare_umpire();
    std::string note;
    const Words ways = ways_out_to(umpire, "a.png", a_picture());
    for (const std::string& way : ways) {
        note += "![A](" + std::string(way.starts_with('/') || way.starts_with("file:") ? "" : "../") + way + ")\n";
    }
    umpire.campaign.write("notes/1.md", note);
    const Words said = lines_of(umpire.expect(0, {"day"}));
    EXPECT_THAT(said, testing::Contains(HasSubstr(is_outside)).Times(ways.size()));
    EXPECT_EQ(note_pictures_in(umpire), 0);

    umpire.campaign.write("a.png", a_picture());
    umpire.campaign.write("notes/1.md", "![A](../a.png)\n");
    umpire.expect(0, {"render"});
    EXPECT_EQ(note_pictures_in(umpire), 1);
}

TEST(OutsideTheFolder, NoLinkIsFollowedToANoteOrPhotograph) {
    const Umpire umpire = bare_umpire();
    order_an_attack_on_burg(umpire);
    umpire.expect(0, {"day", "--no-render", "--auto", "--days", "2"});
    for (const char* name : {"notes/2.md", "battles/2-burg/notes.md", "battles/2-burg/move 1.png"}) {
        link_out(umpire, name, "My bank account");
    }
    EXPECT_THAT(lines_of(umpire.expect(0, {"render"})), testing::Contains(HasSubstr(is_outside)).Times(3));
    for (const auto& [name, bytes] : umpire.out.files()) {
        EXPECT_EQ(bytes.find("bank account"), std::string::npos) << name;
    }
}

TEST(OutsideTheFolder, NoLinkIsFollowedToATemplateOrRuleSet) {
    const Umpire umpire = bare_umpire();
    umpire.expect(0, {"day", "--no-render"});
    link_out(umpire, "templates/custom.css", "/* Private */");
    const std::string refusal = std::string("templates/custom.css: this is a link to a file ") + is_outside;
    EXPECT_THAT(umpire.expect(1, {"render"}), HasSubstr(refusal));
    EXPECT_THAT(kit::run_vedette({"new", umpire.home.path() / "next", "--after", umpire.campaign.path()}).err,
                HasSubstr(refusal));
    EXPECT_THAT(umpire.home.files("next"), testing::IsEmpty());

    umpire.campaign.remove("templates");
    link_out(umpire, "templates/rules/1813.xml", R"(<rule-set base="1813"/>)");
    EXPECT_THAT(umpire.expect(1, {"day"}), HasSubstr(std::string("1813.xml: this is a link to a file ") + is_outside));
}

TEST(OutsideTheFolder, NoPictureCanBeATiledMapsTiles) {
    const Umpire umpire = bare_umpire();
    umpire.campaign.remove("campaign.xml");
    umpire.home.write("private.png", a_picture());
    umpire.home.write("maps/a.tmx",
                      R"(<map orientation="orthogonal" width="2" height="2" tilewidth="9" tileheight="9">)"
                      R"(<tileset firstgid="1" tilewidth="9" tileheight="9"><image source="../private.png"/>)"
                      R"(</tileset><layer name="Ground"><data encoding="csv">1,2,1,2</data></layer></map>)");
    EXPECT_THAT(umpire.expect(0, {"import", "maps/a.tmx"}), HasSubstr("is outside the Tiled map's folder"));
    EXPECT_THAT(umpire.campaign.read("map.xml"), testing::Not(HasSubstr("<picture")));
}

} // namespace
} // namespace vedette::safety
