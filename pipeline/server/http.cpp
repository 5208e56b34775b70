#include "pipeline/server/http.hpp"

#include "limits/desk.hpp"
#include "pipeline/support/diagnostics.hpp"
#include "pipeline/support/lists.hpp"
#include "pipeline/support/text.hpp"

#include <arpa/inet.h>
#include <fcntl.h>
#include <fmt/core.h>
#include <microhttpd.h>
#include <sys/stat.h>
#include <unistd.h>

#include <condition_variable>
#include <mutex>
#include <thread>

namespace vedette::server {
namespace {

using Moment = std::chrono::steady_clock::time_point;

/// One request, from its headers to its answer.
struct Exchange {
    Request request;
    Admission admission;
};

Request::Fields fields_of(MHD_Connection* connection, MHD_ValueKind kind) {
    Request::Fields fields;
    const auto add = [](void* all, MHD_ValueKind of, const char* name, const char* value) {
        static_cast<Request::Fields*>(all)->emplace(of == MHD_HEADER_KIND ? fold(name) : name,
                                                    value != nullptr ? value : "");
        return MHD_YES;
    };
    MHD_get_connection_values(connection, kind, add, &fields);
    return fields;
}

std::vector<std::string> parts_of(std::string_view path) {
    std::vector<std::string> parts;
    for (std::size_t start = 0; start < path.size();) {
        const std::size_t end = std::min(path.find('/', start), path.size());
        if (end > start) {
            parts.emplace_back(path.substr(start, end - start));
        }
        start = end + 1;
    }
    return parts;
}

/// Null if the file cannot be opened.
MHD_Response* body_of(const Response& response) {
    if (const auto* text = std::get_if<std::string>(&response.body)) {
        return MHD_create_response_from_buffer(text->size(), const_cast<char*>(text->data()), MHD_RESPMEM_MUST_COPY);
    }
    const int file = ::open(std::get<Path>(response.body).c_str(), O_RDONLY | O_CLOEXEC);
    struct stat status{};
    MHD_Response* body = file >= 0 && ::fstat(file, &status) == 0
                             ? MHD_create_response_from_fd64(static_cast<std::uint64_t>(status.st_size), file)
                             : nullptr;
    if (body == nullptr && file >= 0) {
        ::close(file);
    }
    return body;
}

MHD_Result reply_with(const Response& response, MHD_Connection* connection) {
    const std::unique_ptr<MHD_Response, decltype(&MHD_destroy_response)> reply(body_of(response), MHD_destroy_response);
    if (!reply) {
        return MHD_NO;
    }
    MHD_add_response_header(reply.get(), "Content-Type", response.type.c_str());
    for (const auto& [name, value] : response.headers) {
        MHD_add_response_header(reply.get(), name.c_str(), value.c_str());
    }
    return MHD_queue_response(connection, static_cast<unsigned>(response.status), reply.get());
}

int socket_of(MHD_Connection* connection) {
    return MHD_get_connection_info(connection, MHD_CONNECTION_INFO_CONNECTION_FD)->connect_fd;
}

} // namespace

/// Hangs up on those who are too slow in asking. The library's own limit is only on silence, so a byte now and then
/// would keep a connection for ever.
class Timekeeper {
public:
    void allow(MHD_Connection* connection, std::chrono::seconds time) {
        const std::scoped_lock lock(guard_);
        deadlines_[connection] = {socket_of(connection), std::chrono::steady_clock::now() + time};
    }
    void forget(MHD_Connection* connection) {
        const std::scoped_lock lock(guard_);
        deadlines_.erase(connection);
    }

private:
    void watch(const std::stop_token& stop) {
        std::condition_variable_any never;
        std::unique_lock lock(guard_);
        while (!never.wait_for(lock, stop, std::chrono::seconds(1), [&] { return stop.stop_requested(); })) {
            for (const auto& [connection, due] : deadlines_) {
                if (due.second < std::chrono::steady_clock::now()) {
                    ::shutdown(due.first, SHUT_RDWR);
                }
            }
        }
    }

    std::mutex guard_;
    std::map<MHD_Connection*, std::pair<int, Moment>> deadlines_;
    std::jthread watcher_{[this](const std::stop_token& stop) { watch(stop); }};
};

std::string Request::asked(const std::string& name) const {
    const std::string* value = find_in(query, name);
    return value != nullptr ? *value : "";
}

std::string Request::header(const std::string& name) const {
    const std::string* value = find_in(headers, name);
    return value != nullptr ? *value : "";
}

class HttpServer::Daemon {
public:
    Daemon(int port, Admitter admit, std::chrono::seconds patience) : admit_(std::move(admit)), patience_(patience) {
        sockaddr_in loopback{.sin_family = AF_INET,
                             .sin_port = htons(static_cast<std::uint16_t>(port)),
                             .sin_addr = {htonl(INADDR_LOOPBACK)}};
        daemon_.reset(MHD_start_daemon(MHD_USE_THREAD_PER_CONNECTION | MHD_USE_POLL_INTERNAL_THREAD | MHD_USE_ITC,
                                       static_cast<std::uint16_t>(port), nullptr, nullptr, on_request, this,   //
                                       MHD_OPTION_SOCK_ADDR, &loopback,                                        //
                                       MHD_OPTION_CONNECTION_LIMIT, static_cast<unsigned>(limit::connections), //
                                       MHD_OPTION_CONNECTION_TIMEOUT, static_cast<unsigned>(patience.count()), //
                                       MHD_OPTION_CONNECTION_MEMORY_LIMIT, limit::request_header_bytes,        //
                                       MHD_OPTION_NOTIFY_COMPLETED, on_end_of_request, this,                   //
                                       MHD_OPTION_NOTIFY_CONNECTION, on_connection, this, MHD_OPTION_END));
        if (!daemon_) {
            throw Failure(fmt::format("The desk cannot have port {}. It may be open already.", port), {},
                          Trouble::busy);
        }
    }

    int port() const { return MHD_get_daemon_info(daemon_.get(), MHD_DAEMON_INFO_BIND_PORT)->port; }

private:
    static void on_connection(void* self, MHD_Connection* connection, void** /*context*/,
                              MHD_ConnectionNotificationCode code) {
        auto& daemon = *static_cast<Daemon*>(self);
        if (code == MHD_CONNECTION_NOTIFY_STARTED) {
            daemon.timekeeper_.allow(connection, daemon.patience_);
        } else {
            daemon.timekeeper_.forget(connection);
        }
    }

    static void on_end_of_request(void* self, MHD_Connection* connection, void** exchange,
                                  MHD_RequestTerminationCode /*why*/) {
        auto& daemon = *static_cast<Daemon*>(self);
        delete static_cast<Exchange*>(std::exchange(*exchange, nullptr));
        daemon.timekeeper_.allow(connection, daemon.patience_);
    }

    /// It is called for the headers, for each piece of the body, and then once more.
    static MHD_Result on_request(void* self, MHD_Connection* connection, const char* path, const char* method,
                                 const char* /*version*/, const char* piece, std::size_t* size, void** context) {
        auto& daemon = *static_cast<Daemon*>(self);
        try {
            if (*context == nullptr) {
                return daemon.begin({method, parts_of(path)}, connection, context);
            }
            auto& [request, admission] = *static_cast<Exchange*>(*context);
            if (*size > 0) {
                request.body.append(piece, std::exchange(*size, 0));
                return request.body.size() <= admission.most_bytes ? MHD_YES : MHD_NO;
            }
            daemon.timekeeper_.forget(connection);
            return reply_with(admission.answer(request), connection);
        } catch (const std::exception&) {
            return MHD_NO;
        }
    }

    MHD_Result begin(Request request, MHD_Connection* connection, void** context) {
        request.query = fields_of(connection, MHD_GET_ARGUMENT_KIND);
        request.headers = fields_of(connection, MHD_HEADER_KIND);
        request.cookies = fields_of(connection, MHD_COOKIE_KIND);
        Admission admission = admit_(request);
        const std::size_t length = std::strtoull(request.header("content-length").c_str(), nullptr, 10);
        if (length > admission.most_bytes) {
            return reply_with(admission.too_large, connection);
        }
        timekeeper_.allow(connection, patience_ + std::chrono::seconds(length / limit::slowest_upload_bytes));
        *context = new Exchange{std::move(request), std::move(admission)};
        return MHD_YES;
    }

    Admitter admit_;
    std::chrono::seconds patience_;
    Timekeeper timekeeper_;
    std::unique_ptr<MHD_Daemon, decltype(&MHD_stop_daemon)> daemon_{nullptr, MHD_stop_daemon};
};

HttpServer::HttpServer(int port, Admitter admit, std::chrono::seconds patience)
    : daemon_(std::make_unique<Daemon>(port, std::move(admit), patience)) {}

HttpServer::~HttpServer() = default;

int HttpServer::port() const {
    return daemon_->port();
}

} // namespace vedette::server
