#include "pipeline/support/files.hpp"
#include "renderers/document/cut_page.hpp"
#include "renderers/document/pandoc.hpp"

#include <gmock/gmock.h>

#include <map>
#include <random>

namespace vedette::document {
namespace {

std::vector<std::string> pages_from_pandoc(const std::vector<Conversion>& pages) {
    return convert(pages, data_folder() / "templates/pandoc/convert.lua");
}

std::string table_of(int rows) {
    std::string table = "| Battle | Lost |\n|---|--:|";
    for (int row = 0; row < rows; ++row) {
        table += "\n| [Colbitz](../a/index.html) | " + std::to_string(row) + " |";
    }
    return table;
}

/// What templates make, and what an umpire may type in his notes.
std::vector<std::string> sample_blocks() {
    return {"# Title",
            "## Losses",
            "### Losses",
            "#### Small",
            "Over\n===",
            "He said \"march\" -- and didn't.",
            "\"Unclosed *quote",
            "*In grades.*",
            "**Bold** start",
            "***",
            "* * *",
            "---",
            "4 Corps marched.",
            "1813",
            "1. First\n2. Second",
            "1813. A year",
            "- **[1 May](../day-001/index.html)** Marched.\n- Stood.",
            "- Alone",
            "- One\n  - Nested",
            "* Starred",
            "- 1. Numbered",
            "  Indented a little",
            "    code",
            "\n    more code",
            "> Quoted",
            "> ## Heading in a quotation",
            "Two\nlines",
            "![Alt](map.png \"Caption\")",
            "![Far](https://a.example/b.png)",
            "[Bad](javascript:a)",
            "[Rooted](/etc)",
            "[](/etc)",
            "A <b>tag</b>",
            "[Later][it]",
            "[it]: day.html",
            "```\nform\n\n- not a list\n```",
            "```",
            "~~~",
            "<!-- a",
            "b -->",
            "<div>",
            "<pre>",
            table_of(0),
            table_of(3),
            table_of(23),
            "| Not | a table |\n| at | all |\n| so | there |",
            "| a | b |\n|---|\n| c | d |",
            "| a | b |\n|---|---|\n| c \\| d |\n| e | f |",
            "| One bar",
            "Gröningen",
            "\uE000",
            "&#57344;",
            " ",
            "Hard  \nbreak"};
}

TEST(CutPage, ItsPiecesComeToWhatPandocMakesOfTheWhole) {
    const std::vector<std::string> blocks = sample_blocks();
    std::mt19937 dice(16);
    std::vector<Conversion> wholes;
    std::vector<CutPage> pages;
    for (int number = 0; number < 600; ++number) {
        std::string markdown;
        for (auto count = 1 + (dice() % 7); count > 0; --count) {
            markdown += blocks[dice() % blocks.size()] + (dice() % 8 == 0 ? "\n" : "\n\n");
        }
        markdown.erase(markdown.size() - (dice() % 2));
        wholes.push_back({markdown});
        pages.emplace_back(markdown);
    }
    std::vector<Conversion> parts;
    std::vector<std::string_view> pieces;
    for (const CutPage& page : pages) {
        parts.push_back({page.outline()});
        pieces.insert(pieces.end(), page.pieces().begin(), page.pieces().end());
    }
    ASSERT_GT(pieces.size(), 300U);
    parts.push_back({bundled(pieces)});
    const std::vector<std::string> made = pages_from_pandoc(parts);
    const std::vector<std::string> made_of_pieces = unbundled(made.back());
    ASSERT_EQ(made_of_pieces.size(), pieces.size());
    std::map<std::string_view, std::string_view> html;
    for (std::size_t index = 0; index < pieces.size(); ++index) {
        html[pieces[index]] = made_of_pieces[index];
    }
    const std::vector<std::string> expected = pages_from_pandoc(wholes);
    for (std::size_t index = 0; index < pages.size(); ++index) {
        html[pages[index].outline()] = made[index];
        EXPECT_EQ(pages[index].html([&](const std::string& markdown) { return html.at(markdown); }), expected[index])
            << wholes[index].markdown;
    }
}

TEST(CutPage, ANewEntryIsTheOnlyNewPieceOfAHistory) {
    const std::string yesterday =
        "# 4 Corps\n\nA formation.\n\n" + table_of(20) + "\n\n## Day by day\n\n- **1 May** Marched.\n";
    const CutPage before(yesterday);
    const CutPage after(yesterday + "- **2 May** Stood.\n");
    EXPECT_EQ(after.outline(), before.outline());
    std::vector<std::string> pieces = before.pieces();
    EXPECT_EQ(pieces.size(), 4U);
    pieces.emplace_back("- **2 May** Stood.\n");
    EXPECT_EQ(after.pieces(), pieces);
}

} // namespace
} // namespace vedette::document
