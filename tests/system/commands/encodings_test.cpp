#include "pipeline/support/text.hpp"
#include "tests/kit/umpire/umpire.hpp"

#include <fmt/core.h>

namespace vedette {
namespace {

using testing::HasSubstr;

std::string warning_about(const std::string& file, const std::string& code_page = "Windows-1252") {
    return fmt::format("{}: warning: this is not Unicode, so it was read as {}. If any letter has come out wrong, save "
                       "it as UTF-8",
                       file, code_page);
}

TEST(AFileThatIsNotUnicode, IsWarnedOfByImport) {
    const Umpire umpire("");
    umpire.home.write("towns.csv", "Square,Town\nA1,\xA3\xF3"
                                   "d\x9F\nC3,Pozna\xF1\n");
    EXPECT_THAT(umpire.expect(0, {"import", "towns.csv"}), HasSubstr(warning_about("towns.csv")));
}

TEST(AFileThatIsNotUnicode, IsWarnedOfWhateverItHolds) {
    Umpire umpire;
    umpire.hide_programs();
    EXPECT_THAT(umpire.expect(0, {"check"}), testing::Not(HasSubstr("Unicode")));
    const std::string xml = umpire.campaign.read("campaign.xml");
    umpire.campaign.write("campaign.xml", replace_all(replace_all(xml, "ö", "\xF6"), "ü", "\xFC"));
    umpire.order(1, "4 Corps move to Gr\xF6ningen");
    umpire.campaign.write("notes/1.md", "Bl\xFC"
                                        "cher slept.");
    umpire.campaign.write("templates/custom.css", "/* Gr\xF6\xDF"
                                                  "er */");
    const std::string said = umpire.expect(0, {"day"});
    for (const char* file : {"campaign.xml", "orders/1/umpire.txt", "notes/1.md", "templates/custom.css"}) {
        EXPECT_THAT(said, HasSubstr(warning_about(file)));
    }
}

TEST(AFileThatIsNotUnicode, IsReadInTheCodePageThatItsXmlDeclares) {
    const Umpire umpire;
    const std::string xml = replace_all(umpire.campaign.read("campaign.xml"), "UTF-8", "windows-1250");
    umpire.campaign.write("campaign.xml",
                          replace_all(replace_all(replace_all(xml, "ö", "\xF6"), "ü", "\xFC"), "Elbe\" start",
                                      "\xA3"
                                      "aba\" start"));
    EXPECT_THAT(umpire.expect(0, {"check"}),
                testing::AllOf(HasSubstr("on the Łaba"), HasSubstr(warning_about("campaign.xml", "windows-1250"))));
}

} // namespace
} // namespace vedette
