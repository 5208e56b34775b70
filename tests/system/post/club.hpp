#pragma once

#include "tests/kit/servers/servers.hpp"
#include "tests/system/post/mails.hpp"

namespace vedette {

/// The tiny campaign, played by Jan and Paul in January 2001, with orders due at 22:00 UTC.
class Club {
public:
    Club();

    void use_smtp();
    void use_imap();

    /// "2 22:05" is that time on 2 January.
    void set_clock(const std::string& time);
    /// Runs `evening` at that time, and expects the status.
    kit::Ran evening(const std::string& time, int status = 0, const kit::Words& flags = {});
    /// At 23:00 on the 1st, so that day 1 is due on the 2nd. It runs it too.
    void turn_on(kit::Words flags = {});

    /// Of those that the server took for "jan", "paul" or "umpire".
    std::vector<std::string> mails_to(const std::string& who) const;
    std::vector<std::string> subjects_to(const std::string& who) const;
    /// His answer to his latest dispatch, which reaches the mailbox at that time.
    void reply(const std::string& who, const std::string& time, const std::string& words);
    void deliver(const std::string& mail, const std::string& time);
    /// As his page would file them.
    void order_on_page(const std::string& player, const std::string& words) const;

    /// In progress, or else the last that was played.
    int day() const;

    Umpire umpire;
    std::optional<kit::SmtpServer> smtp;
    std::optional<kit::ImapServer> imap;
};

} // namespace vedette
