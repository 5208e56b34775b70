#pragma once

#include "pipeline/support/environment.hpp"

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
};

/// Sends mails over one connection. See MailConnection for TLS and the password.
class SmtpSender {
public:
    /// Throws Failure for a bad URL or address. Nothing is connected until the first mail.
    SmtpSender(const std::string& url, std::string from, const Credentials& credentials);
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
