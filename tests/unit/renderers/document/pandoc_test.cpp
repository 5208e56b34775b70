#include "pipeline/support/text.hpp"
#include "renderers/document/escape.hpp"
#include "renderers/document/pandoc.hpp"
#include "tests/kit/kit.hpp"

#include <gmock/gmock.h>

namespace vedette::document {
namespace {

using testing::HasSubstr;
using testing::Not;

Path the_filter() {
    return data_folder() / "templates/pandoc/convert.lua";
}

std::string converted(const std::string& markdown, Format format = Format::page) {
    return convert({{markdown, format}}, the_filter()).at(0);
}

TEST(Pandoc, EscapedTextComesOutAsItWentIn) {
    const std::vector<std::string> texts{"<script>alert(1)</script>",
                                         "![](notes/secret.png)",
                                         "| * _ ** __ ~~a~~",
                                         "# a",
                                         "1. a",
                                         "12) a",
                                         "- a",
                                         "+ a",
                                         "===",
                                         "> a",
                                         "`a` \\ &amp; &#60;",
                                         "[a](b) [c]: d",
                                         "Gröningen 北京",
                                         "{{< a >}} $x$",
                                         "<http://a.example>"};
    std::vector<Conversion> pages;
    pages.reserve(texts.size());
    for (const std::string& text : texts) {
        pages.push_back({escape_markdown(text)});
    }
    const std::vector<std::string> html = convert(pages, the_filter());
    for (std::size_t index = 0; index < texts.size(); ++index) {
        EXPECT_EQ(trim(html.at(index)), "<p>" + escape_html(texts[index]) + "</p>");
    }
}

TEST(Pandoc, LineBreaksAndBarsCannotBreakATable) {
    EXPECT_THAT(converted("| a | b |\n|---|---|\n| " + escape_markdown("x | y\n\n# z") + " | end |\n"),
                HasSubstr("<td>x | y # z</td>\n<td>end</td>"));
}

TEST(Pandoc, ACodeBlockCannotBeClosedFromWithin) {
    EXPECT_EQ(trim(converted(code_block("a\n```\n<b>").text)), "<pre><code>a\n```\n&lt;b&gt;</code></pre>");
}

TEST(Pandoc, DropsRawHtmlUnsafeLinksAndOtherSitesPictures) {
    const std::string html =
        converted("<script>x()</script>\n\n<i onclick=x>a</i> [b](javascript:x) [c](JaVa&#9;script:x) "
                  "[d](//x.example) ![e](https://x.example/e.png) [f](https://x.example) [g](../g.html)");
    EXPECT_EQ(trim(html), R"(<p>a b c d e <a href="https://x.example">f</a> <a href="../g.html">g</a></p>)");
}

TEST(Pandoc, AMailKeepsAnOrderFormLineForLine) {
    const std::string markdown = "![map](map.png)\n\n" + code_block("4 Corps: hold \"so\"\n5 Corps: halt").text;
    EXPECT_EQ(trim(converted(markdown, Format::text)), "4 Corps: hold \"so\"\n5 Corps: halt");
    const std::string mail = converted(markdown, Format::mail);
    EXPECT_THAT(mail, HasSubstr(R"(src="cid:map.png")"));
    EXPECT_THAT(mail, Not(HasSubstr("<pre")));
}

TEST(Pandoc, SaysWhyItFailed) {
    const kit::Folder folder;
    folder.write("bad.lua", "error('on purpose')");
    EXPECT_THAT([&] { convert({{std::string(1'000'000, 'a')}}, folder.path() / "bad.lua"); },
                testing::ThrowsMessage<PandocFailure>(HasSubstr("on purpose")));
}

} // namespace
} // namespace vedette::document
