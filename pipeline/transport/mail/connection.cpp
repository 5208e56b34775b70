#include "pipeline/transport/mail/connection.hpp"

#include "pipeline/support/diagnostics.hpp"
#include "pipeline/support/text.hpp"

#include <fmt/core.h>
#include <sys/socket.h>

#include <utility>

namespace vedette {
namespace {

/// Left to itself, libcurl takes Kerberos for any login with an "@" in it, and does not go on to try the password.
constexpr const char* ways_with_a_password = "AUTH=PLAIN;AUTH=LOGIN;AUTH=CRAM-MD5;AUTH=DIGEST-MD5;AUTH=NTLM";

} // namespace

MailConnection::MailConnection(const std::string& scheme, const std::string& url, const std::string& standard_login,
                               const Credentials& credentials)
    : link_(server_address(url), standard_login, credentials), password_place_(credentials.kept_in) {
    const ServerAddress server = server_address(url);
    if (server.scheme != scheme && server.scheme != scheme + "s") {
        throw Failure(fmt::format(R"(mail.{0} {1}. Add <set name="mail.{0}" value="{0}s://{0}.example.org"/> to the )"
                                  "rules in campaign.xml, with your own server's name.",
                                  scheme, url.empty() ? "is not set" : "is not the address of a server"));
    }
    if (server.has_password) {
        throw Failure(fmt::format("mail.{} has a password in it, where others might see it. Take it out, and put it in "
                                  "{}.",
                                  scheme, password_place_));
    }
    curl_easy_setopt(handle(), CURLOPT_URL, url.c_str());
    curl_easy_setopt(handle(), CURLOPT_USE_SSL,
                     static_cast<long>(server.is_this_computer() ? CURLUSESSL_TRY : CURLUSESSL_ALL));
    curl_easy_setopt(handle(), CURLOPT_HEADERFUNCTION, hear);
    curl_easy_setopt(handle(), CURLOPT_HEADERDATA, this);
    is_choosy_ = !server.has_login_options;
}

/// SMTP refuses with a code from 400 up, and a dash after it if more lines follow. IMAP says NO or BAD after a tag.
std::size_t MailConnection::hear(char* bytes, std::size_t size, std::size_t count, void* connection) {
    std::string& refusal = static_cast<MailConnection*>(connection)->refusal_;
    const std::string_view line(bytes, size * count);
    const std::string_view after_tag = line.substr(line.find(' ') + 1);
    if (line.starts_with('4') || line.starts_with('5')) {
        if (refusal.empty()) {
            refusal = line;
        } else if (refusal.size() > 3 && refusal[3] == '-' && line.size() > 3) {
            refusal[3] = line[3];
            refusal += line.substr(4);
        }
    } else if (!line.starts_with('*') && !line.starts_with('2') &&
               (after_tag.starts_with("NO ") || after_tag.starts_with("BAD "))) {
        refusal = after_tag;
    }
    return line.size();
}

CURLcode MailConnection::perform() {
    refusal_.clear();
    curl_easy_setopt(handle(), CURLOPT_LOGIN_OPTIONS, is_choosy_ ? ways_with_a_password : nullptr);
    const CURLcode code = link_.perform();
    if (curl_socket_t socket = CURL_SOCKET_BAD;
        code == CURLE_OPERATION_TIMEDOUT && curl_easy_getinfo(handle(), CURLINFO_ACTIVESOCKET, &socket) == CURLE_OK &&
        socket != CURL_SOCKET_BAD) {
        // libcurl keeps the connection, and would take the late answer for that to its next request.
        ::shutdown(socket, SHUT_RDWR);
    }
    // A server that refused nothing offers none of those ways. It may want IMAP's own LOGIN, which they rule out.
    const bool was_never_asked = code == CURLE_LOGIN_DENIED && refusal_.empty();
    return was_never_asked && std::exchange(is_choosy_, false) ? perform() : code;
}

std::string MailConnection::explain(CURLcode code) const {
    const std::string words = refusal();
    if (words.starts_with('4') || words.starts_with("NO [UNAVAILABLE]")) {
        return fmt::format("{} said \"{}\", which may pass if you try later", link_.host(), words);
    }
    const std::string saying = words.empty() ? "" : fmt::format(", saying \"{}\"", words);
    if (code == CURLE_LOGIN_DENIED) {
        return fmt::format("{} refused the login{}. Put the password in {}; many mail services want an \"app "
                           "password\" and not your usual one",
                           link_.host(), saying, password_place_);
    }
    return link_.explain(code) + saying;
}

} // namespace vedette
