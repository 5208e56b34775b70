#pragma once

#include "pipeline/support/environment.hpp"

#include <chrono>
#include <memory>
#include <string>
#include <string_view>

namespace vedette {

class MailConnection;

enum class Handover {
    accepted,
    /// The server would not take this mail, but may take others.
    refused,
    /// The server could not be used, and does not have the mail.
    broke_off,
    /// It broke off after the whole mail had gone, so the server may or may not have it.
    unknown,
};

struct Delivery {
    Handover result = Handover::accepted;
    /// A clause. Empty if it was accepted.
    std::string why;
    /// The server had the whole mail and took too long over it, which says nothing of the next.
    bool was_slow = false;

    bool is_server_unusable() const {
        return result == Handover::broke_off || (result == Handover::unknown && !was_slow);
    }
};

/// Sends mails over one connection. See MailConnection for TLS and the password.
class SmtpSender {
public:
    /// Throws Failure for a bad URL or address. Nothing is connected until the first mail. RFC 5321 gives a server
    /// ten minutes to say that it has taken a mail.
    SmtpSender(const std::string& url, std::string from, const Credentials& credentials,
               std::chrono::seconds patience = std::chrono::minutes(10));
    SmtpSender(const SmtpSender&) = delete;
    SmtpSender& operator=(const SmtpSender&) = delete;
    ~SmtpSender();

    /// `bytes` come from compose_mail. They go to `to` alone, whatever their headers say.
    Delivery send(const std::string& to, std::string_view bytes);

private:
    std::unique_ptr<MailConnection> connection_;
    std::string from_;
};

} // namespace vedette
