#pragma once

#include "tests/kit/kit.hpp"

#include <memory>
#include <span>

namespace vedette::bench {

/// A real `vedette desk`, on a free port of 127.0.0.1 for as long as this lasts.
class OpenDesk {
public:
    /// Throws Failure if it does not open.
    OpenDesk(const Path& campaign, const Path& out);
    OpenDesk(const OpenDesk&) = delete;
    OpenDesk& operator=(const OpenDesk&) = delete;
    ~OpenDesk();

    /// With the umpire's key.
    const std::string& address() const { return address_; }
    /// "http://127.0.0.1:1813"
    std::string origin() const { return address_.substr(0, address_.find("/?")); }

private:
    struct Process;

    std::unique_ptr<Process> process_;
    std::string address_;
};

struct Reply {
    /// 0 if none came.
    long status = 0;
    std::string body;
    double milliseconds = 0;
};

struct Post {
    std::string url;
    std::string json;
};

/// It keeps its cookies and its connections. Only one thread may use it at a time.
class Browser {
public:
    Browser();
    Browser(const Browser&) = delete;
    Browser& operator=(const Browser&) = delete;
    ~Browser();

    Reply get(const std::string& url) { return post({url, ""}); }
    Reply post(const Post& post) { return post_at_once({&post, 1}).front(); }
    /// Each goes on a connection of its own, and all are timed from one instant. One with no JSON is a GET.
    std::vector<Reply> post_at_once(std::span<const Post> posts);

private:
    struct Handles;

    std::unique_ptr<Handles> handles_;
};

} // namespace vedette::bench
