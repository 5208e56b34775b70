#include "pipeline/stages/archive/spreadsheet.hpp"
#include "pipeline/support/text.hpp"
#include "renderers/document/pdf.hpp"
#include "tests/kit/umpire/squares.hpp"

namespace vedette {
namespace {

using testing::HasSubstr;
using testing::Not;

TEST(Book, PassesEpubcheckAndHoldsWhatItsReaderMayKnow) {
    Umpire umpire = squares_with_a_battle();
    umpire.campaign.edit("campaign.xml", "A Small Affair", "A &lt;Small&gt; *Affair* &amp; more");
    umpire.play(2);
    umpire.campaign.write(
        "notes/1.md", "Open <b>tag, [a link](../day-000/index.html), [another](#nowhere).\n\n# Private\n\nCANARY\n");
    umpire.succeed({"archive", "--only", "book"});
    const std::string book = umpire.out.text() + "/archive/public/book";
    const kit::Ran check = kit::run_program(
        {"java", "-XX:TieredStopAtLevel=1", "-jar", "/usr/bin/epubcheck", "--failonwarnings", book + ".epub"});
    EXPECT_EQ(check.status, 0) << check.out << check.err;
    EXPECT_EQ(umpire.out.has("archive/public/book.pdf"), document::weasyprint_is_installed());

    const auto text_of = [](const std::string& file) {
        return kit::run_program({"pandoc", "-s", "--wrap=none", "--to=plain", file}).out;
    };
    for (const char* format : {".epub", ".docx"}) {
        EXPECT_THAT(text_of(book + format),
                    testing::AllOf(HasSubstr("A <Small> *Affair* & more"), HasSubstr("The battle of Magdeburg"),
                                   HasSubstr("a link, another"), Not(HasSubstr("CANARY")), Not(HasSubstr("Appendix"))));
    }
    umpire.home.write("date.plain", "$date$\n");
    EXPECT_EQ(
        kit::run_program({"pandoc", "--to=plain", "--template", umpire.home.text() + "/date.plain", book + ".epub"})
            .out,
        "1813-05-02T00:00:00Z\n");
    umpire.hide_programs();
    umpire.install("pandoc");
    umpire.succeed({"archive", "--only", "book", "--as", "umpire"});
    EXPECT_THAT(text_of(umpire.out.text() + "/archive/umpire/book.epub"), HasSubstr("CANARY"));
}

TEST(Spreadsheet, NoTextCanStartAFormulaButNumbersStayNumbers) {
    Spreadsheet table({"name"});
    table.add({"=1+1", " @SUM(A1)", "\t-2", "a;+b", "say \"no\"\r\n", "4-colbitz", -400, ""});
    EXPECT_EQ(table.bytes(), "\xEF\xBB\xBF\"name\"\r\n"
                             R"csv("'=1+1"," '@SUM(A1)"," '-2","a;'+b","say ""no""  ","4-colbitz",-400,)csv"
                             "\r\n");
}

TEST(Spreadsheet, TheLossesAddUpToTheBattlesAndThePositionsFollowTheMarch) {
    const Umpire umpire = squares_with_a_battle();
    umpire.play(2);
    umpire.succeed({"archive", "--only", "csv", "--as", "French"});
    auto tables = umpire.out.files("archive/sides/french");
    const std::vector<std::string> battle = split(lines_of(tables["battles.csv"]).at(1), ",\"\r");
    ASSERT_EQ(battle.size(), 14U);
    EXPECT_EQ(battle[7] + " against " + battle[10], "Prussian against French");
    int lost = 0;
    for (const std::string& line : lines_of(tables["losses.csv"])) {
        lost += line.find("\"2-magdeburg\"") != std::string::npos ? parse_int(split(line, ",").at(8)).value() : 0;
    }
    EXPECT_GT(lost, 0);
    EXPECT_EQ(lost, parse_int(battle[9]).value() + parse_int(battle[12]).value());
    EXPECT_THAT(tables["positions.csv"], HasSubstr(R"(,1,"1813-05-01","French","4 French Corps","corps","F5",,,)"));
    EXPECT_THAT(umpire.run({"archive", "--as", "Frensh"}).err, HasSubstr("French"));
}

TEST(Replay, HasAFrameForEachDayThatLooksLikeItsMap) {
    Umpire umpire = squares_with_a_battle();
    umpire.hide_programs();
    umpire.play(2);
    umpire.succeed({"render"});
    umpire.succeed({"archive", "--only", "replay"});
    const kit::Ran read = kit::run_program({"/usr/bin/python3", data_folder() / "tests/system/archive/match_frames.py",
                                            "archive/public/replay.gif", "public/day-000/map.png",
                                            "public/day-001/map.png", "public/day-002/map.png"},
                                           {.working_folder = umpire.out.path()});
    EXPECT_EQ(read.out, "public/day-000/map.png\npublic/day-001/map.png\npublic/day-002/map.png\n") << read.err;
}

} // namespace
} // namespace vedette
