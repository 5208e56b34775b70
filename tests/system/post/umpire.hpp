#pragma once

#include "pipeline/formats/mail/mail.hpp"
#include "tests/kit/kit.hpp"

namespace vedette {

/// An umpire at his command line, with a copy of a campaign and a clock that the test sets.
class PostUmpire {
public:
    explicit PostUmpire(const std::string& campaign = "tests/cases/squares");

    /// `vedette COMMAND DIR REST...`, from a folder that holds out/ and the mail that has come.
    kit::Ran run(const std::string& command, std::vector<std::string> rest = {}, const std::string& input = {}) const;
    /// Saves a mail, and hands it to `vedette orders`.
    kit::Ran receive(const std::string& mail);
    /// Adds a <set> to campaign.xml.
    void set(const std::string& name, const std::string& value, const std::string& more = {}) const;
    /// One that `send` wrote: "day-000/french-cinc".
    std::string written(const std::string& name) const;

    kit::Folder folder;
    kit::Folder desk;
    std::map<std::string, std::string> environment{{"VEDETTE_NOW", "2026-10-02T21:00:00Z"}};

private:
    int received_ = 0;
};

std::string mail_from(const std::string& address, const std::string& subject, const std::string& body,
                      const std::string& date = "3 Oct 2026 19:00 +0200");

/// As a mail program would make it: `above`, and then the whole mail quoted, in lines of at most 72 letters.
std::string reply_to(const std::string& mail, const std::string& address, const std::string& above,
                     const std::string& date = "3 Oct 2026 19:00 +0200");

} // namespace vedette
