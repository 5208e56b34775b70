#include "pipeline/transport/mail/imap.hpp"

#include "limits/limits.hpp"
#include "pipeline/formats/mail/mail.hpp"
#include "pipeline/support/address.hpp"
#include "pipeline/support/date.hpp"
#include "pipeline/support/text.hpp"
#include "pipeline/transport/mail/connection.hpp"

#include <fmt/core.h>

#include <set>

namespace vedette {
namespace {

struct BrokeOff {
    std::string why;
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

std::string mailbox_url(std::string url) {
    url.erase(url.size() - (url.ends_with('/') ? 1 : 0));
    const std::size_t host = url.find("://");
    return host != std::string::npos && url.find('/', host + 3) == std::string::npos ? url + "/INBOX" : url;
}

std::string ask_server(MailConnection& connection, const std::string& url, const char* command) {
    std::string answer;
    curl_easy_setopt(connection.handle(), CURLOPT_URL, url.c_str());
    curl_easy_setopt(connection.handle(), CURLOPT_CUSTOMREQUEST, command);
    curl_easy_setopt(connection.handle(), CURLOPT_WRITEFUNCTION, keep_bytes);
    curl_easy_setopt(connection.handle(), CURLOPT_WRITEDATA, &answer);
    if (const CURLcode code = connection.perform(); code != CURLE_OK) {
        throw BrokeOff{connection.explain(code)};
    }
    return answer;
}

std::set<unsigned long> search_mailbox(MailConnection& connection, const MailSearch& search, const std::string& size) {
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
    for (const std::string& line : lines_of(ask_server(connection, connection.url(), command.c_str()))) {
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
    MailConnection connection("imap", mailbox_url(url), standard_login, credentials);
    FetchedMail fetched;
    try {
        fetched.too_large =
            static_cast<int>(search_mailbox(connection, search, fmt::format("LARGER {}", limit::mail_bytes)).size());
        for (const unsigned long uid :
             search_mailbox(connection, search, fmt::format("SMALLER {}", limit::mail_bytes + 1))) {
            fetched.mails.push_back(ask_server(connection, fmt::format("{}/;UID={}", connection.url(), uid), nullptr));
        }
    } catch (const BrokeOff& broke_off) {
        fetched.trouble = broke_off.why;
    }
    return fetched;
}

} // namespace vedette
