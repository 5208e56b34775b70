#pragma once

#include "pipeline/settings/declaration.hpp"

#include <array>

namespace vedette::setting {

inline constexpr TextSetting mail_umpire{"mail.umpire", "", "The umpire's mail address, which dispatches come from."};
inline constexpr TextSetting mail_smtp{
    "mail.smtp", "", "The server that sends the umpire's mail, such as smtps://smtp.example.org. Never a password."};
inline constexpr TextSetting mail_imap{
    "mail.imap", "", "The mailbox that orders arrive in, such as imaps://imap.example.org/INBOX. Never a password."};
inline constexpr TextSetting mail_deadline{"mail.deadline", "22:00", "The time of day by which orders must arrive."};
inline constexpr TextSetting mail_zone{"mail.zone", "CET",
                                       "The time zone of the deadline: CET, or a name such as Europe/London."};
inline constexpr NumberSetting mail_notice{"mail.notice", "8", 0, 2000,
                                           "The fewest hours that players get between a dispatch and its deadline."};
inline constexpr FlagSetting mail_code_words{
    "mail.code-words", "no", "Whether a player's mail is held unless it has the code word from his order form."};

inline constexpr std::array<const Declaration*, 7> mail_settings{
    &mail_umpire, &mail_smtp, &mail_imap, &mail_deadline, &mail_zone, &mail_notice, &mail_code_words};

} // namespace vedette::setting
