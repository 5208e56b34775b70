#include "renderers/document/templates.hpp"

#include <gmock/gmock.h>

namespace vedette::document {
namespace {

using testing::Contains;
using testing::ElementsAre;

std::string filled(const std::string& text, const Data& data, const std::string& name = "a.md") {
    return Templates({{name, {name, text}}, {"part.md", {"part.md", "<{{x}}>\n"}}}).fill(name, data);
}

std::vector<Mistake> mistakes_in(const std::string& text, const Data& data = Data::record({})) {
    try {
        filled(text, data);
    } catch (const BadTemplate& bad) {
        return bad.mistakes;
    }
    return {};
}

std::vector<std::string> messages_for(const std::string& text, const Data& data = Data::record({})) {
    std::vector<std::string> messages;
    for (const Mistake& mistake : mistakes_in(text, data)) {
        messages.push_back(mistake.file + ':' + std::to_string(mistake.line) + ": " + mistake.message);
    }
    return messages;
}

TEST(Templates, EscapeTextWhateverBracesAreUsed) {
    const Data data = Data::record({{"x", "<b>*"}, {"made", Markup{"*so*"}}});
    EXPECT_EQ(filled("{{x}} {{{x}}} {{&x}} {{made}}", data), R"(\<b\>\* \<b\>\* \<b\>\* *so*)");
    EXPECT_EQ(filled("{{{x}}}", data, "a.html"), "&lt;b&gt;*");
}

TEST(Templates, DropTheLinesOfSectionsAndKeepBlankOnes) {
    const Data data = Data::record({{"no", ""}, {"list", std::vector<std::string>{"a", "b"}}});
    EXPECT_EQ(filled("top\n{{#no}}\nnever\n{{/no}}\n{{! why }}\n{{#has_list}}\n\n{{#list}}\n- {{.}}\n{{/list}}\n\n"
                     "{{/has_list}}\n{{^no}}end{{/no}}\n",
                     data),
              "top\n\n- a\n- b\n\nend\n");
}

TEST(Templates, IncludeOneAnotherAndReachOuterAndInnerFields) {
    const Data data = Data::record({{"x", 1}, {"map", Data::record({{"file", "m.png"}})}});
    EXPECT_EQ(filled("{{> part.md}}\n[{{>part.md}}] {{map.file}} {{#map}}{{file}}{{x}}{{/map}}", data),
              "<1>\n[<1>] m.png m.png1");
}

TEST(Templates, NameEachUnknownVariableOnceByLine) {
    const Data row = Data::record({{"name", "a"}});
    const Data data = Data::record({{"title", "t"}, {"rows", List{row, row}}});
    const std::string text = "{{titel}}\n{{#rows}}\n{{name}} {{nmae}}\n{{/rows}}\n{{name}}\n{{> part.md}}\n";
    EXPECT_THAT(messages_for(text, data), ElementsAre(R"(a.md:1: there is no variable "titel" here.)",
                                                      R"(a.md:3: there is no variable "nmae" here.)",
                                                      R"(a.md:5: there is no variable "name" here.)",
                                                      R"(part.md:1: there is no variable "x" here.)"));
    EXPECT_THAT(mistakes_in(text, data).at(1).choices, Contains("name"));
}

TEST(Templates, NameEveryMistakeOfSyntaxByLine) {
    EXPECT_THAT(messages_for("{{title}\n{{/a}}\n{{#b}}\n{{/c}}\n{{> nothing.md}}\n{{> a.md}}\n{{=< >=}}\n{{#d}}"),
                ElementsAre("a.md:1: a tag is opened with {{ and not closed. End it with }}.",
                            "a.md:2: {{/a}} closes a section that was never opened.",
                            "a.md:4: {{/c}} does not close the section opened on line 3. Write {{/b}}.",
                            R"(a.md:5: there is no template "nothing.md".)",
                            R"(a.md:6: "a.md" includes itself. Take this tag out.)",
                            "a.md:7: the braces of a tag cannot be changed. Use {{ and }}.",
                            R"(a.md:8: the section "d" is never closed. End it with {{/d}}.)"));
}

} // namespace
} // namespace vedette::document
