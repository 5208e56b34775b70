#include "pipeline/transport/mail/imap.hpp"

#include "limits/limits.hpp"
#include "pipeline/formats/mail/mail.hpp"
#include "pipeline/support/address.hpp"
#include "pipeline/support/date.hpp"
#include "pipeline/support/text.hpp"
#include "pipeline/transport/mail/connection.hpp"
#include "pipeline/transport/mail/mailbox_name.hpp"

#include <fmt/core.h>
#include <glib.h>

#include <set>

namespace vedette {
namespace {

struct BrokeOff {
    CURLcode code = CURLE_OK;
};

std::size_t keep_bytes(char* bytes, std::size_t size, std::size_t count, void* kept) {
    auto& text = *static_cast<std::string*>(kept);
    text.append(bytes, size * count);
    return text.size() > 2 * limit::mail_bytes ? 0 : size * count;
}

/// "2-Oct-2026"
std::string imap_date(Instant instant) {
    const Date date = Date{1970, 1, 1} + static_cast<int>(instant.seconds / 86400);
    return fmt::format("{}-{}-{}", date.day, split(short_date(date), " ").back().substr(0, 3), date.year);
}

/// The two halves of an address such as "imaps://imap.example.org/[Gmail]/All Mail", which need not be escaped.
struct MailboxAddress {
    explicit MailboxAddress(const std::string& typed) {
        const std::size_t host = typed.find("://");
        server = typed.substr(0, host == std::string::npos ? host : typed.find('/', host + 3));
        const std::string path = join(split(typed.substr(server.size()), "/"), "/");
        const std::unique_ptr<char, decltype(&g_free)> plain(g_uri_unescape_string(path.c_str(), nullptr), g_free);
        name = plain ? plain.get() : path;
        name = name.empty() ? "INBOX" : name;
    }

    std::string url() const {
        const std::unique_ptr<char, decltype(&g_free)> path(
            g_uri_escape_string(mailbox_name_for_server(name).c_str(), nullptr, FALSE), g_free);
        return server + '/' + path.get();
    }

    std::string server;
    std::string name;
};

std::string ask_server(MailConnection& connection, const std::string& url, const char* command) {
    std::string answer;
    curl_easy_setopt(connection.handle(), CURLOPT_URL, url.c_str());
    curl_easy_setopt(connection.handle(), CURLOPT_CUSTOMREQUEST, command);
    curl_easy_setopt(connection.handle(), CURLOPT_WRITEFUNCTION, keep_bytes);
    curl_easy_setopt(connection.handle(), CURLOPT_WRITEDATA, &answer);
    if (const CURLcode code = connection.perform(); code != CURLE_OK) {
        throw BrokeOff{code};
    }
    return answer;
}

std::set<unsigned long> search_mailbox(MailConnection& connection, const std::string& url, const MailSearch& search,
                                       const std::string& size) {
    std::vector<std::string> tests{fmt::format("SUBJECT \"{}\"", search.subject)};
    for (const std::string& sender : search.senders) {
        if (is_mail_address(sender)) {
            tests.push_back(fmt::format("FROM \"{}\"", sender));
        }
    }
    std::string any;
    for (const std::string& test : tests) {
        any += (&test == &tests.back() ? " " : " OR ") + test;
    }
    // libcurl takes % in a command to begin an escape.
    const std::string command =
        replace_all(fmt::format("UID SEARCH SINCE {} {}{}", imap_date(search.since), size, any), "%", "%25");
    std::set<unsigned long> found;
    for (const std::string& line : lines_of(ask_server(connection, url, command.c_str()))) {
        for (const std::string& word : line.starts_with("* SEARCH") ? split(line, " ") : std::vector<std::string>{}) {
            if (word.size() <= 10 && word.find_first_not_of("0123456789") == std::string::npos) {
                found.insert(std::stoul(word));
            }
        }
    }
    return found;
}

} // namespace

FetchedMail fetch_mail(const std::string& url, const std::string& standard_login, const Credentials& credentials,
                       const MailSearch& search) {
    const MailboxAddress mailbox(url);
    const std::string address = mailbox.url();
    MailConnection connection("imap", mailbox.server, standard_login, credentials);
    FetchedMail fetched;
    // libcurl has one code for a refused login and a refused mailbox, so the login is tried by itself first.
    bool is_logged_in = false;
    try {
        ask_server(connection, mailbox.server, "NOOP");
        is_logged_in = true;
        fetched.too_large = static_cast<int>(
            search_mailbox(connection, address, search, fmt::format("LARGER {}", limit::mail_bytes)).size());
        for (const unsigned long uid :
             search_mailbox(connection, address, search, fmt::format("SMALLER {}", limit::mail_bytes + 1))) {
            fetched.mails.push_back(ask_server(connection, fmt::format("{}/;UID={}", address, uid), nullptr));
        }
    } catch (const BrokeOff& broke_off) {
        fetched.trouble = is_logged_in && broke_off.code == CURLE_LOGIN_DENIED
                              ? fmt::format(R"(the server would not open the mailbox "{}", and said "{}". Check its )"
                                            "name, at the end of mail.imap",
                                            mailbox.name, connection.refusal())
                              : connection.explain(broke_off.code);
    }
    return fetched;
}

} // namespace vedette
