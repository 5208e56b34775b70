#include "limits/limits.hpp"
#include "pipeline/import/readers/workbook.hpp"
#include "tests/unit/import/imported.hpp"
#include "tests/unit/import/workbooks.hpp"

#include <fmt/core.h>

namespace vedette::intake {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

struct WorkbookKind {
    std::string name;
    std::string file;
    std::function<std::string(const TypedSheets&)> save;
};

void PrintTo(const WorkbookKind& kind, std::ostream* out) {
    *out << kind.name;
}

class AWorkbook : public testing::TestWithParam<WorkbookKind> {
protected:
    /// With a small map. The workbook is called "book" in what is said.
    static ImportOutcome with_armies(const TypedSheets& sheets) {
        ImportOutcome outcome =
            import_of({{GetParam().file, GetParam().save(sheets)}, {"map.csv", "Square,Terrain\nF6,woods\n"}});
        outcome.said = replace_all(outcome.said, GetParam().file, "book");
        return outcome;
    }
};

INSTANTIATE_TEST_SUITE_P(
    Import, AWorkbook,
    testing::Values(WorkbookKind{"Excel", "a.xlsx", [](const TypedSheets& sheets) { return xlsx_of(sheets); }},
                    WorkbookKind{"Streamed", "a.xlsx", [](const TypedSheets& sheets) { return xlsx_of(sheets, true); }},
                    WorkbookKind{"LibreOffice", "a.ods", ods_of}),
    testing::PrintToStringParamName());

TEST_P(AWorkbook, GivesWhatItsSheetsDoAsCsv) {
    TypedSheets sheets;
    kit::Files as_text;
    kit::Files apart;
    for (const std::string name : {"order-of-battle", "players", "squares"}) {
        const std::string csv = read_file(data_folder() / "tests/cases/as-kept" / (name + ".csv"));
        as_text[name + ".csv"] = csv;
        apart[name + GetParam().file] = GetParam().save({{"Sheet1", csv}});
        sheets.emplace_back(name, csv);
    }
    sheets.emplace_back("Notes", "Things to do\nPaint the Spanish,by June\n");
    sheets.emplace_back("Hidden draft", sheets.front().second);
    sheets.emplace_back("Sheet3", "");
    const ImportOutcome expected = import_of(as_text);
    const ImportOutcome together = import_of({{GetParam().file, GetParam().save(sheets)}});
    const ImportOutcome separate = import_of(apart);
    for (const char* made : {"map.xml", "armies.xml"}) {
        EXPECT_EQ(together.made(made), expected.files.at(made));
        EXPECT_EQ(separate.made(made), expected.files.at(made));
    }
    EXPECT_THAT(
        replace_all(together.said, GetParam().file, "book"),
        HasSubstr(
            R"said(book: warning: the sheet "Notes" is left out, since it has no headings of a map, an order of battle or players.
book: warning: the sheet "Hidden draft" is left out, since it is hidden.
book: warning: the sheet "Sheet3" is left out, since it is empty.
book[order-of-battle]:1: warning: "TALAVERA 1809 - ORDER OF BATTLE (v3)" is above the headings, and is taken as a title.
book[order-of-battle]:3: warning: the column "Notes" is left out.
)said"));
}

TEST_P(AWorkbook, IsReadWithItsMergedCellsFormulasAndPercentages) {
    const ImportOutcome trial = with_armies({{"Armies", R"(Spring,<,<,<,<,<,<,<
Side,Corps,Starts,Unit,Strength,<,Quality,Losses
^,^,^,^,Men,Guns,^,^
French,I Corps,A1,1st Line,=4000,,Veteran,20%
^,^,^,=2nd Line,"3,000",,^,
^,^,^,Total,=7000,=,,
Prussian,II Corps,F6,Horse Battery,,8,,,see the rules
)"}});
    EXPECT_THAT(trial.made("armies.xml"), HasSubstr(R"(    <formation name="I Corps" at="A1">
      <infantry name="1st Line" strength="4000" grades="CA" casualties="2"/>
      <infantry name="2nd Line" strength="3000" grades="CA"/>
    </formation>
  </side>
  <side name="Prussian">
    <formation name="II Corps" at="F6">
      <artillery name="Horse Battery" guns="8" type="horse"/>
)"));
    EXPECT_THAT(trial.said, HasSubstr("book[Armies]:7: warning: column I has no heading, so it is left out, with "
                                      "\"see the rules\".\n"));
}

TEST_P(AWorkbook, MayHaveASheetForEachSide) {
    const ImportOutcome trial = with_armies({{"French Army", "Corps,Unit,Men\nI Corps,1st Line,900\n"},
                                             {"PRUSSIAN", "Unit,Men,Corps\nJäger,600,II Corps\n"}});
    EXPECT_THAT(trial.made("armies.xml"), HasSubstr("<side name=\"French\">\n    <formation name=\"I Corps\">"));
    EXPECT_THAT(trial.made("armies.xml"), HasSubstr("<side name=\"Prussian\">\n    <formation name=\"II Corps\">"));
}

TEST_P(AWorkbook, IsRefusedForAFormulaThatHasNoValue) {
    const ImportOutcome trial =
        with_armies({{"Armies", "Side,Corps,Unit,Men\nFrench,I Corps,1st,=\nPrussian,II Corps,2nd,=#REF!\n"}});
    EXPECT_THAT(trial.said, HasSubstr("book[Armies]:2: the formula under \"Men\" was saved without its value."));
    EXPECT_THAT(trial.said, HasSubstr("book[Armies]:3: the formula under \"Men\" gives #REF!. Mend it."));
    EXPECT_FALSE(trial.wrote_anything);
}

TEST_P(AWorkbook, IsRefusedIfNoSheetIsOfUse) {
    EXPECT_THAT(with_armies({{"Notes", "Paint the Spanish\n"}}).said,
                HasSubstr("book: none of its sheets can be made"));
}

TEST_P(AWorkbook, IsReadRightOrRefusedWhereverItIsDamaged) {
    const std::string whole = GetParam().save({{"Map", "Square,Terrain\nF6,woods\n"}});
    int refused = 0;
    for (std::size_t at = 4; at < whole.size(); at += 7) {
        std::string flipped = whole;
        flipped[at] = static_cast<char>(~flipped[at]);
        for (const std::string& damaged : {flipped, whole.substr(0, at)}) {
            try {
                EXPECT_THAT(read_workbook(damaged, "a").at(0).rows.at(1).cells, ElementsAre("F6", "woods")) << at;
            } catch (const BadInput&) {
                ++refused;
            }
        }
    }
    EXPECT_GT(refused, std::ssize(whole) / 7);
}

TEST(AnOds, HasItsRepeatedRowsAndParagraphsButNotItsComments) {
    const auto sheets = read_workbook(ods_holding(R"(<table:table table:name="A">
<table:table-row table:number-rows-repeated="3"><table:table-cell/></table:table-row>
<table:table-row table:number-rows-repeated="2"><table:table-cell>
  <office:annotation><text:p>Ask about this</text:p></office:annotation>
  <text:p>1st<text:s/><text:span><text:span>Foot</text:span></text:span></text:p><text:p>Guards</text:p>
</table:table-cell></table:table-row></table:table>)"),
                                      "a");
    ASSERT_EQ(sheets.at(0).rows.size(), 2U);
    EXPECT_EQ(sheets[0].rows[1].line, 5);
    EXPECT_THAT(sheets[0].rows[1].cells, ElementsAre("1st Foot Guards"));
}

TEST(AWorkbookThatIsTooLarge, IsRefused) {
    EXPECT_THAT(import_of({{"a.ods", zip_of({{"content.xml", std::string(limit::xml_bytes + 1, ' ')}})}}).said,
                HasSubstr("a.ods: this unpacks to over 32 MB, the limit for a workbook."));
    const std::string endless = fmt::format(R"(<table:table><table:table-row table:number-rows-repeated="1000000">
<table:table-cell table:number-columns-repeated="16000"><text:p>{}</text:p></table:table-cell>
</table:table-row></table:table>)",
                                            std::string(2000, 'x'));
    EXPECT_THAT(import_of({{"a.ods", ods_holding(endless)}}).said, HasSubstr("a.ods: its cells come to over 8 MB"));
}

TEST(WhatOnlyLooksLikeAWorkbook, IsRefusedWithItsCause) {
    EXPECT_THAT(import_of({{"a.xls", "\xD0\xCF\x11\xE0"}}).said, HasSubstr("a.xls: this is an old kind of workbook"));
    EXPECT_THAT(import_of({{"a.zip", zip_of({{"a.csv", "Square,Town\n"}})}}).said,
                HasSubstr("a.zip: this has no sheets that can be read."));
}

TEST(AWorkbookWhoseXmlIsCutShort, IsRefused) {
    const std::string whole = R"(<?xml version="1.0"?><!-- d --><a e="f&amp;" g='h'>)"
                              "<![CDATA[i]]>j&#233;&lt;<k:l/><?m n='o'?> <p></p></a>";
    for (std::size_t size = 0; size < whole.size(); ++size) {
        EXPECT_THAT([&] { read_workbook(zip_of({{"content.xml", whole.substr(0, size)}}), "a.ods"); },
                    testing::ThrowsMessage<BadInput>(HasSubstr("a.ods: this workbook is damaged")))
            << whole.substr(0, size);
    }
    EXPECT_THAT([&] { read_workbook(zip_of({{"content.xml", whole}}), "a.ods"); },
                testing::ThrowsMessage<BadInput>(HasSubstr("a.ods: this has no sheets")));
}

TEST(AWorkbookWithEntitiesOrEndlessTags, IsRefused) {
    std::string crowded = "<a";
    for (std::size_t count = 0; count <= limit::xml_attributes; ++count) {
        crowded += fmt::format(" a{}=''", count);
    }
    for (const std::string& part : std::vector<std::string>{
             "<a>&#z;</a>", "<a>&b;</a>", "<!DOCTYPE a [<!ENTITY b 'c'>]><a>&b;</a>", crowded + "/>"}) {
        EXPECT_THAT([&] { read_workbook(zip_of({{"content.xml", part}}), "a.ods"); },
                    testing::ThrowsMessage<BadInput>(HasSubstr("a.ods: this workbook is damaged")))
            << part;
    }
}

TEST(AnOds, TakesNoTimeOverBlankNumbersHoweverOftenRepeated) {
    const auto sheets = read_workbook(ods_holding(R"(<table:table table:name="A">
<table:table-row table:number-rows-repeated="900000000"><table:table-cell office:value-type="float" office:value=" "
 table:number-columns-repeated="900000000"/></table:table-row></table:table>)"),
                                      "a");
    EXPECT_TRUE(sheets.at(0).rows.empty());
}

} // namespace
} // namespace vedette::intake
