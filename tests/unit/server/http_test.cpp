#include "limits/desk.hpp"
#include "pipeline/server/http.hpp"

#include <arpa/inet.h>
#include <fmt/core.h>
#include <gmock/gmock.h>
#include <poll.h>
#include <unistd.h>

#include <array>
#include <future>
#include <thread>

namespace vedette::server {
namespace {

using testing::EndsWith;
using testing::StartsWith;

constexpr std::chrono::seconds short_patience{2};

class Caller {
public:
    explicit Caller(const HttpServer& server) : socket_(::socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0)) {
        const sockaddr_in address{.sin_family = AF_INET,
                                  .sin_port = htons(static_cast<std::uint16_t>(server.port())),
                                  .sin_addr = {htonl(INADDR_LOOPBACK)}};
        EXPECT_EQ(::connect(socket_, reinterpret_cast<const sockaddr*>(&address), sizeof address), 0);
    }
    Caller(const Caller&) = delete;
    Caller& operator=(const Caller&) = delete;
    ~Caller() { ::close(socket_); }

    void say(std::string_view text) const { ::send(socket_, text.data(), text.size(), MSG_NOSIGNAL); }

    /// All that he hears until the server hangs up, while he says `drip` four times a second. Nothing if it never does.
    std::optional<std::string> hear_out(std::string_view drip = "") const {
        constexpr int quarters_in_a_minute = 240;
        std::string heard;
        for (int quarter = 0; quarter < quarters_in_a_minute; ++quarter) {
            if (pollfd news{.fd = socket_, .events = POLLIN}; ::poll(&news, 1, 250) <= 0) {
                say(drip);
                continue;
            }
            std::array<char, 1024> bytes{};
            const ssize_t count = ::recv(socket_, bytes.data(), bytes.size(), 0);
            if (count <= 0) {
                return heard;
            }
            heard.append(bytes.data(), static_cast<std::size_t>(count));
        }
        return std::nullopt;
    }

private:
    int socket_;
};

std::string head_of_post(std::string_view path, std::size_t length) {
    return fmt::format("POST {} HTTP/1.1\r\nHost: desk\r\nConnection: close\r\nContent-Length: {}\r\n\r\n", path,
                       length);
}

TEST(HttpServer, HangsUpOnTheSlowButNotOnALongUploadOrALongAnswer) {
    std::promise<void> work;
    const std::shared_future<void> work_done = work.get_future();
    const auto answer = [&](const Request& request) {
        if (request.path == std::vector<std::string>{"work"}) {
            work_done.wait();
        }
        return Response{Status::ok, "text/plain", fmt::format("{} bytes", request.body.size())};
    };
    const HttpServer server(
        0, [&](const Request&) { return Admission{256 * limit::megabyte, answer}; }, short_patience);

    const Caller waiting(server);
    waiting.say(head_of_post("/work", 0));
    const std::size_t large = 100 * limit::slowest_upload_bytes;
    const Caller uploading(server);
    uploading.say(head_of_post("/", large));
    std::size_t uploaded = 0;
    std::jthread upload([&](const std::stop_token& stop) {
        for (; !stop.stop_requested(); ++uploaded) {
            uploading.say("x");
            std::this_thread::sleep_for(std::chrono::milliseconds(100));
        }
    });

    const auto dropped = [&](const std::string& opening, const std::string& drip) {
        return std::async(std::launch::async, [&server, opening, drip] {
            const Caller caller(server);
            caller.say(opening);
            return caller.hear_out(drip);
        });
    };
    auto silent = dropped("", "");
    auto slow_in_headers = dropped("GET / HTTP/1.1\r\nX-Long: ", "x");
    auto slow_in_body = dropped(head_of_post("/", 1000), "x");
    auto slow_the_second_time = dropped("GET / HTTP/1.1\r\nHost: desk\r\n\r\nGET / HTTP/1.1\r\nX-Long: ", "x");
    EXPECT_EQ(silent.get(), "");
    EXPECT_EQ(slow_in_headers.get(), "");
    EXPECT_EQ(slow_in_body.get(), "");
    EXPECT_THAT(slow_the_second_time.get(), testing::Optional(EndsWith("0 bytes")));

    // These two began before the others, so they too have outlasted the patience.
    work.set_value();
    EXPECT_THAT(waiting.hear_out(), testing::Optional(StartsWith("HTTP/1.1 200")));
    upload.request_stop();
    upload.join();
    uploading.say(std::string(large - uploaded, 'x'));
    EXPECT_THAT(uploading.hear_out(), testing::Optional(EndsWith(fmt::format("{} bytes", large))));
}

} // namespace
} // namespace vedette::server
