#pragma once

#include "pipeline/formats/mail/compose.hpp"
#include "pipeline/model/requests/post.hpp"
#include "pipeline/stages/orders/order_phase.hpp"
#include "pipeline/stages/orders/sent.hpp"
#include "pipeline/transport/mail/smtp.hpp"

namespace vedette {

/// A mail for one player. It has no address of its own: that is looked up from him.
struct PlayerMail {
    Player player;
    /// Its `state`, `player`, `address` and `when` are filled in by the outbox.
    SentMail record;
    /// Without ".eml".
    std::string file_name;
    std::string subject;
    std::string text;
    std::string html;
    std::vector<InlinePicture> pictures;
    /// A dispatch's text without its order form, its code word or its deadline.
    std::string lasting_text;
    std::optional<Answered> answers;

    /// Puts the same words above its text and its HTML.
    void begin_with(const std::string& plain, const std::string& marked_up);
};

/// Writes an evening's mails under FOLDER/mail/, sends them if told to, and keeps the record of both.
class Outbox {
public:
    /// Throws Failure if the settings do not allow the route.
    Outbox(const OrderPhase& phase, const Path& out, MailRoute route, const Environment& environment);

    /// Puts the link to his page at its top, if the desk has a public address. A test's link opens nothing.
    void add_link(PlayerMail& mail) const;
    void post(const PlayerMail& mail);

    Instant time() const { return now_; }
    const SentRecord& record() const { return record_; }
    MailReport& report() { return report_; }

private:
    /// Whether the server took it.
    bool hand_over(const std::string& to, const std::string& bytes, const std::string& label,
                   std::optional<SentMail> entry);

    const OrderPhase& phase_;
    MailRoute route_;
    Instant now_;
    Correspondent umpire_;
    SentRecord record_;
    std::optional<SmtpSender> smtp_;
    /// Once the server has failed, the rest of the batch is left for the next run.
    bool server_failed_ = false;
    MailReport report_;
};

} // namespace vedette
