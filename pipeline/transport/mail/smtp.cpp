#include "pipeline/transport/mail/smtp.hpp"

#include "pipeline/support/address.hpp"
#include "pipeline/support/diagnostics.hpp"
#include "pipeline/transport/mail/connection.hpp"

#include <fmt/core.h>

namespace vedette {
namespace {

std::size_t give_mail(char* buffer, std::size_t size, std::size_t count, void* unsent) {
    std::string_view& left = *static_cast<std::string_view*>(unsent);
    const std::size_t given = left.copy(buffer, size * count);
    left.remove_prefix(given);
    return given;
}

} // namespace

SmtpSender::SmtpSender(const std::string& url, std::string from, const Credentials& credentials,
                       std::chrono::seconds patience)
    : connection_(std::make_unique<MailConnection>("smtp", url, from, credentials)), from_(std::move(from)) {
    if (!is_mail_address(from_)) {
        throw Failure(R"(mail.umpire must be your own address. Add <set name="mail.umpire" value="you@example.org"/> )"
                      "to the rules in campaign.xml.");
    }
    connection_->set_patience(patience);
}

SmtpSender::~SmtpSender() = default;

Delivery SmtpSender::send(const std::string& to, std::string_view bytes) {
    if (!is_mail_address(to)) {
        return {Handover::refused, "that is not a mail address"};
    }
    const std::unique_ptr<curl_slist, decltype(&curl_slist_free_all)> recipients(curl_slist_append(nullptr, to.c_str()),
                                                                                 curl_slist_free_all);
    std::string_view unsent = bytes;
    CURL* handle = connection_->handle();
    curl_easy_setopt(handle, CURLOPT_MAIL_FROM, from_.c_str());
    curl_easy_setopt(handle, CURLOPT_MAIL_RCPT, recipients.get());
    curl_easy_setopt(handle, CURLOPT_UPLOAD, 1L);
    curl_easy_setopt(handle, CURLOPT_READFUNCTION, give_mail);
    curl_easy_setopt(handle, CURLOPT_READDATA, &unsent);
    const CURLcode code = connection_->perform();
    if (code == CURLE_OK) {
        return {};
    }
    const std::string refusal = connection_->refusal();
    if (code == CURLE_LOGIN_DENIED || refusal.starts_with("530")) { // 530 asks for a login.
        return {Handover::broke_off, connection_->explain(CURLE_LOGIN_DENIED)};
    }
    if (code == CURLE_USE_SSL_FAILED) {
        return {Handover::broke_off, connection_->explain(code)};
    }
    if (!refusal.empty()) {
        return {Handover::refused, fmt::format("the server said \"{}\"", refusal)};
    }
    return {unsent.empty() ? Handover::unknown : Handover::broke_off, connection_->explain(code),
            unsent.empty() && code == CURLE_OPERATION_TIMEDOUT};
}

} // namespace vedette
