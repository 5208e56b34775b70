#pragma once

#include "pipeline/support/environment.hpp"

#include <chrono>
#include <memory>
#include <string>
#include <vector>

namespace vedette {

class ServerLink;

/// The blog's address without a last slash, and with https:// if it had no scheme. It connects to nothing. Throws
/// Failure for one that is no address, has a password in it, or would carry a password in clear off this computer.
std::string checked_blog_address(const std::string& typed);

struct WebRequest {
    std::string url;
    /// A request with no body is a GET, and any other a POST.
    std::string body;
    std::vector<std::string> headers;
};

struct WebAnswer {
    long status = 0;
    std::string body;
    /// Where a redirect points. It is never followed, so the password goes to one server alone.
    std::string moved_to;
    /// From Retry-After; zero without it.
    std::chrono::seconds retry_after{};
};

/// Returns when that time has passed, or throws.
using Pause = std::function<void(std::chrono::seconds)>;

/// A connection to the blog. It logs in as `login`, unless the credentials name someone else.
class BlogConnection {
public:
    BlogConnection(const std::string& address, const std::string& login, const Credentials& credentials, Pause pause);
    BlogConnection(const BlogConnection&) = delete;
    BlogConnection& operator=(const BlogConnection&) = delete;
    ~BlogConnection();

    /// If the blog asks for a short wait, it pauses and asks again. Throws Failure if no answer comes.
    WebAnswer ask(const WebRequest& request);
    /// The text as one value of a query.
    std::string query_value(const std::string& text) const;

private:
    WebAnswer ask_once(const WebRequest& request);

    std::unique_ptr<ServerLink> link_;
    Pause pause_;
};

} // namespace vedette
