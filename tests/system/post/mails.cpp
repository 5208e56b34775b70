#include "tests/system/post/mails.hpp"

#include "pipeline/support/text.hpp"

#include <fmt/core.h>

namespace vedette {

Umpire on_friday_evening(const std::string& copy_of) {
    Umpire umpire(copy_of);
    umpire.environment["VEDETTE_NOW"] = "2026-10-02T21:00:00Z";
    return umpire;
}

kit::Ran receive(const Umpire& umpire, const std::string& mail) {
    std::string name;
    for (int number = 1; name.empty() || umpire.home.has(name); ++number) {
        name = fmt::format("mail-{}.eml", number);
    }
    umpire.home.write(name, mail);
    return umpire.run({"orders", name});
}

std::string written_mail(const Umpire& umpire, const std::string& name) {
    return umpire.out.read("mail/" + name + ".eml");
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
