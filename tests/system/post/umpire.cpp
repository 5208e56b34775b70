#include "tests/system/post/umpire.hpp"

#include "pipeline/support/text.hpp"

#include <fmt/core.h>

namespace vedette {

PostUmpire::PostUmpire(const std::string& campaign) : folder(campaign) {}

kit::Ran PostUmpire::run(const std::string& command, std::vector<std::string> rest, const std::string& input) const {
    rest.insert(rest.begin(), {command, folder.text()});
    return kit::run_vedette(rest, {environment, input, desk.path()});
}

kit::Ran PostUmpire::receive(const std::string& mail) {
    const std::string name = fmt::format("mail-{}.eml", ++received_);
    desk.write(name, mail);
    return run("orders", {name});
}

void PostUmpire::set(const std::string& name, const std::string& value, const std::string& more) const {
    folder.edit("campaign.xml", "</rules>",
                fmt::format(R"(<set name="{}" value="{}" {}/></rules>)", name, value, more));
}

std::string PostUmpire::written(const std::string& name) const {
    return desk.read(fmt::format("out/{}/mail/{}.eml", folder.path().filename().string(), name));
}

std::string mail_from(const std::string& address, const std::string& subject, const std::string& body,
                      const std::string& date) {
    return fmt::format(
        "From: {}\nTo: umpire@example.org\nSubject: {}\nDate: {}\nContent-Type: text/plain; charset=utf-8\n\n{}\n",
        address, subject, date, body);
}

std::string reply_to(const std::string& mail, const std::string& address, const std::string& above,
                     const std::string& date) {
    constexpr std::size_t width = 70;
    const Mail original = parse_mail(mail).value();
    std::string body = above + "\n\nOn Fri, 2 Oct 2026 at 23:00, Umpire <umpire@example.org> wrote:\n";
    for (std::string line : lines_of(original.body)) {
        while (line.size() > width && line.rfind(' ', width) != std::string::npos) {
            body += "> " + line.substr(0, line.rfind(' ', width)) + "\n";
            line.erase(0, line.rfind(' ', width) + 1);
        }
        body += "> " + line + "\n";
    }
    return mail_from(address, "Re: " + original.subject, body, date);
}

} // namespace vedette
