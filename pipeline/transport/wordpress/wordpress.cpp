#include "pipeline/transport/wordpress/wordpress.hpp"

#include "pipeline/support/cures.hpp"
#include "pipeline/support/diagnostics.hpp"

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
                    "front page, and that no plug-in has turned off its REST API.",
                    answer.status));
}

/// A careless plug-in may print something before the JSON.
Json json_in(const WebAnswer& answer) {
    const std::size_t start = std::min({answer.body.find("{\""), answer.body.find("[{\""), answer.body.size()});
    const Json whole = Json::parse(answer.body, nullptr, false);
    return whole.is_discarded() ? Json::parse(answer.body.substr(start), nullptr, false) : whole;
}

Json accepted(const WebAnswer& answer) {
    if (!answer.moved_to.empty()) {
        throw Failure(fmt::format("the blog redirects to {}, and your password is not sent on. If that is your blog, "
                                  "give its address in publish.wordpress.",
                                  answer.moved_to.substr(0, answer.moved_to.find("index.php"))));
    }
    Json json = json_in(answer);
    if (answer.status == 401) {
        throw Failure(
            "WordPress refused the login. Make an application password (Users, Profile, Application Passwords).",
            {Cure::make_blog_password});
    }
    if (answer.status == 413) {
        throw Failure("the blog's server takes no upload so large. Ask its host to raise the limit.");
    }
    if (answer.status >= 400 && !text_at(json, "/message").empty()) {
        throw Failure(fmt::format("WordPress refused, and said: {}", text_at(json, "/message").substr(0, 300)));
    }
    if (answer.status >= 300 || json.is_discarded()) {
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

WordPress::WordPress(std::string address, const std::string& login, const Credentials& credentials)
    : address_(std::move(address)), connection_(address_, login, credentials) {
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
