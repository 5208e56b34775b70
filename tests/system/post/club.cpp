#include "tests/system/post/club.hpp"

#include "pipeline/stages/orders/submissions.hpp"
#include "pipeline/support/text.hpp"

#include <fmt/core.h>
#include <utime.h>

namespace vedette {
namespace {

std::string in_january(const std::string& time) {
    const std::vector<std::string> parts = split(time, " ");
    return fmt::format("2001-01-{:0>2}T{}:00Z", parts.at(0), parts.at(1));
}

} // namespace

Club::Club() : umpire("tests/cases/tiny") {
    umpire.hide_programs();
    umpire.install("pandoc");
    umpire.set("mail.umpire", "umpire@example.org");
    umpire.set("mail.zone", "UTC");
    umpire.campaign.edit("campaign.xml", R"(<depot at="E1")",
                         R"(<player name="Paul" email="paul@example.org" commands="1 Corps"/><depot at="E1")");
    set_clock("1 23:00");
}

void Club::use_smtp() {
    umpire.set("mail.smtp", smtp.emplace().url());
    umpire.environment.merge(smtp->environment());
}

void Club::use_imap() {
    umpire.set("mail.imap", imap.emplace().url());
    umpire.environment.merge(imap->environment());
    if (smtp) {
        umpire.home.write("both.pem", smtp->folder().read("certificate.pem") + imap->folder().read("certificate.pem"));
        umpire.environment["VEDETTE_CA_FILE"] = umpire.home.path() / "both.pem";
    }
}

void Club::set_clock(const std::string& time) {
    umpire.environment["VEDETTE_NOW"] = in_january(time);
}

kit::Ran Club::evening(const std::string& time, int status, const kit::Words& flags) {
    set_clock(time);
    kit::Words words{"evening"};
    words.insert(words.end(), flags.begin(), flags.end());
    kit::Ran ran = umpire.run(words);
    EXPECT_EQ(ran.status, status) << "at " << time << ":\n" << ran.out << ran.err;
    return ran;
}

void Club::turn_on(kit::Words flags) {
    flags.emplace_back("--on");
    evening("1 23:00", 0, flags);
    evening("1 23:00");
}

std::vector<std::string> Club::mails_to(const std::string& who) const {
    std::vector<std::string> mails;
    for (const kit::TakenMail& mail : smtp.value().taken()) {
        if (mail.recipients == who + "@example.org") {
            mails.push_back(mail.bytes);
        }
    }
    return mails;
}

std::vector<std::string> Club::subjects_to(const std::string& who) const {
    std::vector<std::string> subjects = mails_to(who);
    for (std::string& mail : subjects) {
        mail = parse_mail(mail).value().subject;
    }
    return subjects;
}

void Club::reply(const std::string& who, const std::string& time, const std::string& words) {
    std::vector<std::string> mails = mails_to(who);
    std::erase_if(mails, [](const std::string& mail) { return !parse_mail(mail).value().subject.starts_with("Tiny"); });
    const std::string date = replace_all(time, " ", " Jan 2001 ") + " +0000";
    deliver(reply_to(mails.at(mails.size() - 1), who + "@example.org", words, date), time);
}

void Club::deliver(const std::string& mail, const std::string& time) {
    imap.value().deliver(mail);
    // The server dates a mail by its file.
    const std::int64_t seconds = parse_instant(in_january(time), "UTC").value().seconds;
    const utimbuf times{seconds, seconds};
    ASSERT_EQ(::utime(imap.value().last_mail().c_str(), &times), 0);
}

void Club::order_on_page(const std::string& player, const std::string& words) const {
    const kit::Ran filed =
        umpire.run({"orders", "-"}, {}, fmt::format("From: {}\n{}\n{}\n", player, sheet_header, words));
    EXPECT_THAT(filed.out, testing::HasSubstr("From " + player));
}

int Club::day() const {
    return umpire.status()["day"];
}

} // namespace vedette
