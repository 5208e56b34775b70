#include "pipeline/stages/send/umpire_mail.hpp"

#include "pipeline/formats/mail/compose.hpp"
#include "pipeline/support/address.hpp"
#include "pipeline/support/hash.hpp"
#include "pipeline/transport/mail/notice.hpp"

#include <fmt/core.h>

namespace vedette {
namespace {

std::string composed_for_umpire(const UmpireMail& mail, Instant now) {
    const std::string address = is_mail_address(mail.address) ? mail.address : "umpire@localhost";
    return compose_mail({{"Vedette", address}, {"Umpire", address}, mail.subject, now, Notice{mail.paragraphs}.text()});
}

} // namespace

Path write_umpire_mail(const UmpireMail& mail, const Path& out, Instant now) {
    const std::string bytes = composed_for_umpire(mail, now);
    Path file = out / "mail/umpire" / fmt::format("{}-{}.eml", now.seconds, fingerprint(bytes).substr(0, 6));
    write_file(file, bytes);
    return file;
}

Delivery send_umpire_mail(const UmpireMail& mail, const std::string& server, const Environment& environment) {
    return SmtpSender(server, mail.address, environment.mail)
        .send(mail.address, composed_for_umpire(mail, environment.now()));
}

} // namespace vedette
