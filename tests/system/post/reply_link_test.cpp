#include "pipeline/support/text.hpp"
#include "tests/system/post/mails.hpp"

#include <glib.h>

namespace vedette {
namespace {

std::string percent_decoded(const std::string& text) {
    const std::unique_ptr<char, decltype(&g_free)> plain(g_uri_unescape_string(text.c_str(), nullptr), g_free);
    return plain.get();
}

/// The first in the HTML part, which is quoted-printable.
std::string reply_link_in(const std::string& mail) {
    const std::string html = replace_all(replace_all(replace_all(mail, "=\r\n", ""), "=3D", "="), "&amp;", "&");
    const std::size_t start = html.find("mailto:");
    return html.substr(start, html.find('"', start) - start);
}

TEST(Dispatch, OpensWithTheDecisionsAndALinkWhoseReplyIsRead) {
    const Umpire umpire = on_friday_evening();
    umpire.set("mail.umpire", "umpire@example.org");
    umpire.set("mail.code-words", "yes");
    umpire.succeed({"send"});
    const std::string dispatch = written_mail(umpire, "day-000/french-cinc");
    const std::string text = parse_mail(dispatch)->plainest_body;
    EXPECT_THAT(text, testing::StartsWith("30 APRIL 1813: THE EVE OF THE CAMPAIGN\n\nA dispatch for French CinC.\n\n"
                                          "WHAT YOU MUST DECIDE\n\nYour orders for 1 May 1813 are due by 22:00"));
    EXPECT_THAT(text, testing::HasSubstr("In grades such as CA FB SB"));
    EXPECT_THAT(text, testing::Not(testing::HasSubstr("Open a reply")));

    const std::string link = reply_link_in(dispatch);
    const std::vector<std::string> parts = split(link, "?&=");
    ASSERT_THAT(parts, testing::ElementsAre("mailto:umpire@example.org", "subject", testing::_, "body", testing::_));
    const std::string form = replace_all(percent_decoded(parts[4]), "Davout: hold", "Davout: move to D5");
    const kit::Ran read = receive(umpire, mail_from("cinc@example.org", percent_decoded(parts[2]), form));
    EXPECT_EQ(read.status, 0) << read.err;
    EXPECT_THAT(read.out, testing::HasSubstr("  Davout: move D5\n"));

    // Some mail programs spell out a link when they quote it.
    umpire.campaign.remove("orders/1");
    std::string quoted = "Davout move to C4\n\nOn Friday, Umpire wrote:\n";
    for (const std::string& line : lines_of(text)) {
        quoted += line == "WARNINGS" ? "> Open a reply with your order form in it\n> <" + link + ">\n" : "";
        quoted += "> " + line + '\n';
    }
    ASSERT_THAT(quoted, testing::HasSubstr(link));
    const kit::Ran reread = receive(umpire, mail_from("cinc@example.org", "Re: orders for day 1", quoted));
    EXPECT_EQ(reread.status, 0) << reread.err;
    EXPECT_THAT(reread.out, testing::HasSubstr("  Davout: move C4\n"));
    EXPECT_THAT(reread.out + reread.err, testing::Not(testing::HasSubstr("mailto")));
}

/// Each line but the first begins with `mark`.
std::string broken_at(std::size_t width, const std::string& link, const std::string& mark) {
    std::string text;
    for (std::size_t from = 0; from < link.size(); from += width) {
        text += (from == 0 ? "" : mark) + link.substr(from, width) + '\n';
    }
    return text;
}

TEST(ReplyLink, IsNotReadAsOrdersHoweverItIsQuoted) {
    const Umpire umpire = on_friday_evening();
    umpire.set("mail.umpire", "umpire@example.org");
    umpire.succeed({"send"});
    const std::string dispatch = written_mail(umpire, "day-000/french-cinc");
    const std::string link = '<' + reply_link_in(dispatch) + '>';
    const std::vector<std::pair<std::string, std::string>> quotations{{"> ", broken_at(72, link, "> ")},
                                                                      {"> ", broken_at(61, link, "")},
                                                                      {"", broken_at(76, link, "")},
                                                                      {"> ", broken_at(link.size() - 2, link, "> ")},
                                                                      {"> ", replace_all(link, "mailto:", "") + '\n'}};
    for (const auto& [mark, spelt] : quotations) {
        SCOPED_TRACE(spelt);
        std::string body = "Davout move to C4\n\nOn Friday, Umpire <umpire@example.org> wrote:\n";
        for (const std::string& line : lines_of(parse_mail(dispatch)->plainest_body)) {
            if (line == "WARNINGS") {
                body.append(mark).append("Open a reply with your order form in it\n").append(mark).append(spelt);
            }
            body.append(mark).append(line).append("\n");
        }
        ASSERT_THAT(body, testing::HasSubstr(spelt));
        const kit::Ran read = receive(umpire, mail_from("cinc@example.org", "Re: orders for day 1", body));
        EXPECT_EQ(read.status, 0) << read.out << read.err;
        EXPECT_THAT(read.out, testing::HasSubstr("  Davout: move C4\n"));
        EXPECT_THAT(read.out + read.err, testing::Not(testing::HasSubstr("%")));
        umpire.campaign.remove("orders/1");
    }
}

TEST(ReplyLink, SaysWhenItHasNoAddressAndAloneIsLeftOutOfPlainText) {
    const Umpire umpire = on_friday_evening();
    umpire.campaign.write("notes/0.md", "[Write to me about Sunday](mailto:me@example.org?subject=Sunday)\n");
    const auto html_part = [&] { return replace_all(written_mail(umpire, "day-000/french-cinc"), "=\r\n", ""); };
    umpire.succeed({"send"});
    EXPECT_THAT(html_part(), testing::HasSubstr("</a> It has no address yet"));
    const std::string text = parse_mail(written_mail(umpire, "day-000/french-cinc"))->plainest_body;
    EXPECT_THAT(text, testing::HasSubstr("Write to me about Sunday"));
    EXPECT_THAT(text,
                testing::Not(testing::AnyOf(testing::HasSubstr("Open a reply"), testing::HasSubstr("no address"))));

    umpire.set("mail.umpire", "umpire@example.org");
    umpire.succeed({"send", "--again"});
    EXPECT_THAT(html_part(), testing::Not(testing::HasSubstr("no address")));
}

} // namespace
} // namespace vedette
