#pragma once

#include "pipeline/support/files.hpp"

#include <chrono>
#include <functional>
#include <map>
#include <memory>
#include <variant>

namespace vedette::server {

struct Request {
    using Fields = std::map<std::string, std::string>;

    std::string method;
    /// What is between its slashes, decoded.
    std::vector<std::string> path;
    Fields query;
    /// By their names in lower case.
    Fields headers;
    Fields cookies;
    std::string body;

    /// These are empty if there is none.
    std::string asked(const std::string& name) const;
    std::string header(const std::string& name) const;
};

enum class Status : unsigned {
    ok = 200,
    see_other = 303,
    bad_request = 400,
    forbidden = 403,
    not_found = 404,
    wrong_method = 405,
    conflict = 409,
    too_large = 413,
    unprocessable = 422,
    too_many = 429,
    fault = 500,
    unavailable = 503,
};

struct Response {
    Status status = Status::ok;
    std::string type;
    /// A file is sent from the disk.
    std::variant<std::string, Path> body;
    std::map<std::string, std::string> headers = {};
};

/// How a request is to be answered, which is settled before any of its body is read.
struct Admission {
    std::size_t most_bytes = 0;
    std::function<Response(const Request&)> answer;
    /// For one whose body is longer.
    Response too_large = {};
};

/// It is given a request without its body, on any thread. Neither it nor an answer may throw.
using Admitter = std::function<Admission(const Request&)>;

/// Listens on 127.0.0.1 for as long as it lasts, with a thread for each connection. Its end waits for the answers that
/// are being made.
class HttpServer {
public:
    /// Port 0 is any that is free. A connection is dropped if it takes longer than `patience` to ask, with more for a
    /// long body, or stays silent for so long. Throws Failure if the port cannot be had.
    HttpServer(int port, Admitter admit, std::chrono::seconds patience);
    HttpServer(const HttpServer&) = delete;
    HttpServer& operator=(const HttpServer&) = delete;
    ~HttpServer();

    int port() const;

private:
    class Daemon;
    std::unique_ptr<Daemon> daemon_;
};

} // namespace vedette::server
