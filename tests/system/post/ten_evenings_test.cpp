#include "pipeline/support/text.hpp"
#include "tests/kit/servers/servers.hpp"
#include "tests/system/post/mails.hpp"

#include <fmt/core.h>

namespace vedette {
namespace {

/// Ten players answer real mails, which a real server has carried. The umpire uses nothing but commands.
class TenEvenings : public testing::Test {
protected:
    TenEvenings() {
        umpire.set("mail.smtp", server.url());
        umpire.environment.merge(server.environment());
        for (const std::string side : {"french", "prussian"}) {
            for (const char* corps : {"", "1", "2", "3", "4"}) {
                playing.push_back(side + corps + "@example.org");
            }
        }
    }

    std::string expect(int status, const kit::Words& words) const {
        SCOPED_TRACE("day " + std::to_string(day));
        return umpire.expect(status, words);
    }

    std::vector<std::string> mails_to(const std::string& address) const {
        std::vector<std::string> mails;
        for (const kit::TakenMail& mail : server.taken()) {
            if (mail.recipients == address) {
                mails.push_back(mail.bytes);
            }
        }
        return mails;
    }

    /// Each corps marches out on odd days, and back on even ones.
    std::string square_for(const std::string& address) const {
        const bool french = address.starts_with("french");
        const int corps = address[address.find('@') - 1] - '0';
        return fmt::format("{}{}", (french ? "AB" : "JI")[day % 2], corps > 2 ? corps + 1 : corps);
    }

    std::string answer(const std::string& address, const std::string& words, const char* time = "19:00") const {
        return reply_to(mails_to(address).back(), address, words, fmt::format("{} Oct 2026 {} +0200", day + 1, time));
    }

    void send_dispatches() {
        umpire.environment["VEDETTE_NOW"] = fmt::format("2026-10-{:02}T21:00:00Z", ++day);
        expect(0, {"send", "--smtp"});
    }

    /// The umpire hands in his whole mailbox. Everyone has answered as usual, but for `unusual`.
    std::string collect(const std::map<std::string, std::string>& unusual = {}, int status = 0) {
        for (const std::string& address : playing) {
            const bool chief = address.find_first_of("1234") == std::string::npos;
            const std::string mail = unusual.contains(address)
                                         ? unusual.at(address)
                                         : answer(address, chief ? "HQ hold" : "Move to " + square_for(address));
            mailbox += mail.empty() ? "" : "From someone\n" + mail + "\n";
        }
        umpire.home.write("inbox.mbox", mailbox);
        return expect(status, {"orders", "inbox.mbox"});
    }

    void play() { expect(0, {"day", "--no-render"}); }

    std::string square_of(const std::string& corps) {
        const std::string status = replace_all(expect(0, {"status", "--json"}), "\": ", "\":");
        const std::size_t at = status.find("\"at\":\"", status.find("\"name\":\"" + corps));
        return at == std::string::npos ? status : status.substr(at + 6, 2);
    }

    void an_ordinary_evening() {
        send_dispatches();
        EXPECT_THAT(collect(), testing::HasSubstr("Every player has sent orders."));
        play();
        EXPECT_EQ(square_of("3 Prussian Corps"), square_for("prussian3@example.org"));
    }

    void one_is_late() {
        send_dispatches();
        EXPECT_THAT(collect({{"french1@example.org", ""}}),
                    testing::HasSubstr("Nothing has come from French 1 Corps."));
        const std::size_t before = server.taken().size();
        expect(0, {"send", "--remind", "--smtp"});
        EXPECT_EQ(server.taken().size(), before + 1);
        EXPECT_THAT(receive(umpire, answer("french1@example.org", "Sorry! Move to A1", "23:30")).err,
                    testing::HasSubstr("the deadline was 22:00"));
        expect(1, {"day", "--no-render"});
        expect(0, {"orders", "--take", "1"});
        play();
        EXPECT_EQ(square_of("1 French Corps"), "A1");
    }

    void one_sends_nonsense() {
        send_dispatches();
        collect({{"prussian2@example.org", answer("prussian2@example.org", "2 corps wibble the flank like Hannibal")}},
                1);
        expect(1, {"orders", "--query", "1", "--smtp"});
        EXPECT_THAT(parse_mail(mails_to("prussian2@example.org").back())->body,
                    testing::HasSubstr("\"wibble\" is not understood"));
        EXPECT_EQ(receive(umpire, answer("prussian2@example.org", "Move to I2", "20:00")).status, 0);
        play();
        EXPECT_EQ(square_of("2 Prussian Corps"), "I2");
    }

    void one_answers_an_old_dispatch() {
        send_dispatches();
        const std::string old = reply_to(mails_to("french2@example.org").at(1), "french2@example.org", "Move to C2",
                                         "5 Oct 2026 19:00 +0200");
        EXPECT_THAT(collect({{"french2@example.org", old}}, 1),
                    testing::HasSubstr("it is for day 2, and orders are wanted for day 4"));
        expect(0, {"orders", "--ignore", "1"});
        play();
        EXPECT_EQ(square_of("2 French Corps"), "B2");
    }

    void one_edits_inside_the_quotation() {
        send_dispatches();
        const std::string edited = replace_all(answer("french3@example.org", "See below."), "> 3 French Corps: hold",
                                               "> 3 French Corps: move to B3");
        collect({{"french3@example.org", edited}});
        play();
        EXPECT_EQ(square_of("3 French Corps"), "B3");
    }

    void one_quits() {
        send_dispatches();
        collect({{"french4@example.org", answer("french4@example.org", "I am giving up the hobby. Goodbye.")}}, 1);
        expect(0, {"orders", "--ignore", "1"});
        expect(0, {"ruling", "give 4 French Corps to French CinC"});
        std::erase(playing, "french4@example.org");
        play();
        send_dispatches();
        EXPECT_THAT(parse_mail(mails_to("french@example.org").back())->body,
                    testing::HasSubstr("\n4 French Corps: hold"));
        EXPECT_THAT(collect({{"french@example.org", answer("french@example.org", "4 corps to A5")}}),
                    testing::HasSubstr("Every player has sent orders."));
        play();
        EXPECT_EQ(square_of("4 French Corps"), "A5");
    }

    void a_published_day_is_corrected() {
        expect(0, {"render"});
        expect(0, {"send", "--smtp"});
        const std::size_t to_prussians = mails_to("prussian@example.org").size();
        const std::size_t in_all = server.taken().size();
        expect(0, {"undo"});
        EXPECT_EQ(umpire.run({"orders", "-"}, {}, "1 French Corps move to B2\n2 French Corps move to C2").status, 0);
        expect(0, {"day"});
        EXPECT_THAT(expect(0, {"send", "--smtp"}),
                    testing::HasSubstr("French 1 Corps was sent a dispatch that has since changed"));
        EXPECT_EQ(server.taken().size(), in_all);
        expect(0, {"send", "--smtp", "--corrections"});
        EXPECT_THAT(parse_mail(mails_to("french1@example.org").back())->subject, testing::StartsWith("Corrected: "));
        EXPECT_EQ(mails_to("prussian@example.org").size(), to_prussians);
        EXPECT_EQ(square_of("1 French Corps"), "B2");
    }

    void a_supply_rule_changes() {
        umpire.set("supply.range", "2");
        an_ordinary_evening();
        EXPECT_THAT(parse_mail(mails_to("prussian1@example.org").back())->body,
                    testing::HasSubstr("From 10 May, a corps can draw from a depot 2 squares away"));
    }

    kit::SmtpServer server;
    Umpire umpire = on_friday_evening("tests/cases/ten-players");
    std::vector<std::string> playing;
    std::string mailbox;
    /// The day that orders are wanted for.
    int day = 0;
};

TEST_F(TenEvenings, NeedNoFileEditedByHandButForARule) {
    const std::string campaign = umpire.campaign.read("campaign.xml");
    an_ordinary_evening();
    ASSERT_FALSE(HasFailure());
    one_is_late();
    one_sends_nonsense();
    one_answers_an_old_dispatch();
    one_edits_inside_the_quotation();
    one_quits();
    an_ordinary_evening();
    umpire.environment["VEDETTE_NOW"] = "2026-10-09T21:00:00Z";
    a_published_day_is_corrected();
    an_ordinary_evening();
    EXPECT_EQ(umpire.campaign.read("campaign.xml"), campaign);
    a_supply_rule_changes();
    EXPECT_EQ(day, 10);
    EXPECT_EQ(mails_to("prussian4@example.org").size(), 10);
}

} // namespace
} // namespace vedette
