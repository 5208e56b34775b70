#include "pipeline/transport/wordpress/wordpress.hpp"

#include "pipeline/support/cures.hpp"
#include "pipeline/support/diagnostics.hpp"
#include "pipeline/support/english.hpp"
#include "pipeline/transport/link/link.hpp"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

namespace vedette {
namespace {

using Json = nlohmann::json;

constexpr const char* post_fields = "&context=edit&_fields=id,status,slug,link,content";

/// Empty if the answer has no such text.
std::string text_at(const Json& json, const char* pointer) {
    const Json::json_pointer at(pointer);
    return json.is_object() && json.contains(at) && json.at(at).is_string() ? json.at(at).get<std::string>() : "";
}

[[noreturn]] void not_wordpress(const WebAnswer& answer) {
    throw Failure(
        fmt::format("the blog did not answer as WordPress does (status {}). Check that publish.wordpress is its "
                    "front page, and that no plug-in has turned off its REST API. An ordinary WordPress.com blog has "
                    "another API, and needs its posts pasted in.",
                    answer.status));
}

/// PHP may print notices before the JSON, and they may have brackets of their own.
Json json_in(const WebAnswer& answer) {
    constexpr int most_brackets = 1000;
    const std::string_view body = answer.body;
    std::size_t start = body.find_first_of("[{");
    for (int tried = 0; start != std::string::npos && tried < most_brackets; ++tried) {
        if (Json json = Json::parse(body.substr(start), nullptr, false); !json.is_discarded()) {
            return json;
        }
        start = body.find_first_of("[{", start + 1);
    }
    return Json::value_t::discarded;
}

/// Once a notice has been printed, PHP can no longer set the status, which is then only in the JSON.
long status_of(const WebAnswer& answer, const Json& json) {
    const Json::json_pointer at("/data/status");
    return answer.status == 200 && json.is_object() && json.contains(at) && json.at(at).is_number_integer()
               ? json.at(at).get<long>()
               : answer.status;
}

/// WordPress's message, or else the words of the page that some server in front of it gave.
std::string words_in(const WebAnswer& answer, const Json& json) {
    const std::string message = text_at(json, "/message");
    std::string words;
    bool in_tag = false;
    for (const char letter : message.empty() ? answer.body : message) {
        in_tag = in_tag || letter == '<';
        words += in_tag ? ' ' : letter;
        in_tag = in_tag && letter != '>';
    }
    return servers_words(words);
}

[[noreturn]] void not_now(const WebAnswer& answer, long status, const std::string& words) {
    const long seconds = answer.retry_after.count();
    throw Failure(fmt::format("the blog {} (status {}){}. Try again {}.", status == 429 ? "is busy" : "is in trouble",
                              status, words.empty() ? "" : fmt::format(", and said \"{}\"", words),
                              seconds > 0 ? "in " + count_of((seconds + 59) / 60, "minute") : "later"));
}

Json accepted(const WebAnswer& answer) {
    if (!answer.moved_to.empty()) {
        throw Failure(fmt::format("the blog redirects to {}, and your password is not sent on. If that is your blog, "
                                  "give its address in publish.wordpress.",
                                  answer.moved_to.substr(0, answer.moved_to.find("index.php"))));
    }
    Json json = json_in(answer);
    const long status = status_of(answer, json);
    if (status == 429 || status >= 500) {
        not_now(answer, status, words_in(answer, json));
    }
    if (status == 401) {
        throw Failure(
            "WordPress refused the login. Make an application password (Users, Profile, Application Passwords).",
            {Cure::make_blog_password});
    }
    if (status == 413) {
        throw Failure("the blog's server takes no upload so large. Ask its host to raise the limit.");
    }
    if (status >= 400 && !text_at(json, "/message").empty()) {
        throw Failure(fmt::format("WordPress refused, and said: {}", words_in(answer, json)));
    }
    if (status >= 300 || json.is_discarded()) {
        not_wordpress(answer);
    }
    return json;
}

Json accepted_list(const WebAnswer& answer) {
    Json list = accepted(answer);
    if (!list.is_array()) {
        not_wordpress(answer);
    }
    return list;
}

WordPressPost post_in(const Json& json, const WebAnswer& answer) {
    if (!json.is_object() || !json.contains("id") || !json.at("id").is_number_integer()) {
        not_wordpress(answer);
    }
    return {json.at("id").get<int>(), text_at(json, "/status"), text_at(json, "/slug"), text_at(json, "/link"),
            text_at(json, "/content/raw")};
}

} // namespace

WordPress::WordPress(std::string address, const std::string& login, const Credentials& credentials, Pause pause)
    : address_(std::move(address)), connection_(address_, login, credentials, std::move(pause)) {
    accepted(connection_.ask({url_of("users/me&_fields=id")}));
}

/// This form works whatever the blog's permalinks are like.
std::string WordPress::url_of(const std::string& route) const {
    return fmt::format("{}/index.php?rest_route=/wp/v2/{}", address_, route);
}

std::optional<WordPressPost> WordPress::post(int id) {
    const WebAnswer answer = connection_.ask({url_of(fmt::format("posts/{}{}", id, post_fields))});
    if (text_at(json_in(answer), "/code") == "rest_post_invalid_id") {
        return std::nullopt;
    }
    return post_in(accepted(answer), answer);
}

std::optional<WordPressPost> WordPress::post_marked(const std::string& mark, const std::string& slug) {
    for (const std::string& query : {"slug=" + connection_.query_value(slug), "search=" + mark}) {
        const WebAnswer answer = connection_.ask(
            {url_of(fmt::format("posts&status=any&per_page=100&orderby=id&order=asc&{}{}", query, post_fields))});
        for (const Json& listed : accepted_list(answer)) {
            if (WordPressPost found = post_in(listed, answer); found.html.find(mark) != std::string::npos) {
                return found;
            }
        }
    }
    return std::nullopt;
}

WordPressPost WordPress::save(std::optional<int> id, const PostChanges& changes) {
    Json fields = Json::object();
    for (const auto& [name, value] : {std::pair{"slug", &changes.slug},
                                      {"title", &changes.title},
                                      {"excerpt", &changes.excerpt},
                                      {"content", &changes.html},
                                      {"status", &changes.status},
                                      {"date_gmt", &changes.date}}) {
        if (!value->empty()) {
            fields[name] = *value;
        }
    }
    const WebAnswer answer = connection_.ask({url_of((id ? fmt::format("posts/{}", *id) : "posts") + post_fields),
                                              fields.dump(-1, ' ', false, Json::error_handler_t::replace),
                                              {"Content-Type: application/json"}});
    return post_in(accepted(answer), answer);
}

std::string WordPress::picture_address(const PictureUpload& picture) {
    for (const Json& listed :
         accepted_list(connection_.ask({url_of("media&_fields=source_url&search=" + picture.mark)}))) {
        if (std::string address = text_at(listed, "/source_url"); address.find(picture.mark) != std::string::npos) {
            return address;
        }
    }
    constexpr std::size_t longest_alt = 1000;
    const WebAnswer answer =
        connection_.ask({url_of("media&_fields=source_url&alt_text=" +
                                connection_.query_value(picture.alt.size() <= longest_alt ? picture.alt : "")),
                         picture.bytes,
                         {picture.file.ends_with(".png") ? "Content-Type: image/png" : "Content-Type: image/jpeg",
                          fmt::format("Content-Disposition: attachment; filename=\"{}\"", picture.file)}});
    std::string address = text_at(accepted(answer), "/source_url");
    if (address.empty()) {
        not_wordpress(answer);
    }
    return address;
}

} // namespace vedette
