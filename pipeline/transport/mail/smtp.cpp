#include "pipeline/transport/mail/smtp.hpp"

#include "pipeline/support/address.hpp"
#include "pipeline/support/diagnostics.hpp"
#include "pipeline/support/text.hpp"
#include "pipeline/transport/mail/connection.hpp"

#include <fmt/core.h>

namespace vedette {
namespace {

struct Upload {
    std::string_view left;
    /// The server's last line.
    std::string answer;
};

std::size_t give_mail(char* buffer, std::size_t size, std::size_t count, void* upload) {
    std::string_view& left = static_cast<Upload*>(upload)->left;
    const std::size_t given = left.copy(buffer, size * count);
    left.remove_prefix(given);
    return given;
}

std::size_t note_answer(char* line, std::size_t size, std::size_t count, void* upload) {
    std::string& answer = static_cast<Upload*>(upload)->answer;
    if (!answer.starts_with('4') && !answer.starts_with('5')) { // A refusal is followed by a goodbye.
        answer = trim({line, size * count});
        std::erase_if(answer, [](char letter) { return letter < ' '; });
    }
    return size * count;
}

} // namespace

SmtpSender::SmtpSender(const std::string& url, std::string from, const Credentials& credentials)
    : connection_(std::make_unique<MailConnection>("smtp", url, from, credentials)), from_(std::move(from)) {
    if (!is_mail_address(from_)) {
        throw Failure(R"(mail.umpire must be your own address. Add <set name="mail.umpire" value="you@example.org"/> )"
                      "to the rules in campaign.xml.");
    }
}

SmtpSender::~SmtpSender() = default;

Delivery SmtpSender::send(const std::string& to, std::string_view bytes) {
    if (!is_mail_address(to)) {
        return {Handover::refused, "that is not a mail address"};
    }
    const std::unique_ptr<curl_slist, decltype(&curl_slist_free_all)> recipients(curl_slist_append(nullptr, to.c_str()),
                                                                                 curl_slist_free_all);
    Upload upload{bytes};
    CURL* handle = connection_->handle();
    curl_easy_setopt(handle, CURLOPT_MAIL_FROM, from_.c_str());
    curl_easy_setopt(handle, CURLOPT_MAIL_RCPT, recipients.get());
    curl_easy_setopt(handle, CURLOPT_UPLOAD, 1L);
    curl_easy_setopt(handle, CURLOPT_READFUNCTION, give_mail);
    curl_easy_setopt(handle, CURLOPT_READDATA, &upload);
    curl_easy_setopt(handle, CURLOPT_HEADERFUNCTION, note_answer);
    curl_easy_setopt(handle, CURLOPT_HEADERDATA, &upload);
    const CURLcode code = connection_->perform();
    curl_easy_setopt(handle, CURLOPT_HEADERFUNCTION, nullptr);
    curl_easy_setopt(handle, CURLOPT_HEADERDATA, nullptr);
    if (code == CURLE_OK) {
        return {};
    }
    if (code == CURLE_LOGIN_DENIED || upload.answer.starts_with("530")) { // 530 asks for a login.
        return {Handover::broke_off, connection_->explain(CURLE_LOGIN_DENIED)};
    }
    if (upload.answer.starts_with('4') || upload.answer.starts_with('5')) {
        return {Handover::refused, fmt::format("the server said \"{}\"", upload.answer)};
    }
    return {upload.left.empty() ? Handover::unknown : Handover::broke_off, connection_->explain(code)};
}

} // namespace vedette
