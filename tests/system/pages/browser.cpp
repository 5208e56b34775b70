#include "tests/system/pages/browser.hpp"

#include <gio/gio.h>
#include <nlohmann/json.hpp>
#include <sys/socket.h>
#include <unistd.h>

namespace vedette::testing_render {

using nlohmann::json;

namespace {

std::string find_chromium() {
    for (const char* name : {"chromium", "chromium-browser", "google-chrome"}) {
        if (char* found = g_find_program_in_path(name)) {
            g_free(found);
            return name;
        }
    }
    throw Failure("This test needs Chromium, which ./run test installs.");
}

/// It reads commands from descriptor 3 and answers on 4.
GSubprocess* start_chromium(const Path& profile, int socket) {
    const std::string program = find_chromium();
    const std::string profile_option = "--user-data-dir=" + profile.string();
    const std::vector<const char*> command{program.c_str(),
                                           "--headless",
                                           "--remote-debugging-pipe",
                                           "--disable-gpu",
                                           "--no-first-run",
                                           "--disable-background-networking",
                                           "--disable-component-update",
                                           "--disable-dev-shm-usage",
                                           "--host-resolver-rules=MAP * ~NOTFOUND",
                                           profile_option.c_str(),
                                           ::geteuid() == 0 ? "--no-sandbox" : nullptr,
                                           nullptr};
    GSubprocessLauncher* launcher = g_subprocess_launcher_new(G_SUBPROCESS_FLAGS_STDERR_SILENCE);
    g_subprocess_launcher_take_fd(launcher, ::dup(socket), 3);
    g_subprocess_launcher_take_fd(launcher, socket, 4);
    GSubprocess* process = g_subprocess_launcher_spawnv(launcher, command.data(), nullptr);
    g_object_unref(launcher);
    if (process == nullptr) {
        throw Failure(program + " would not start.");
    }
    return process;
}

} // namespace

struct Browser::Session {
    int socket = -1;
    GSubprocess* process = nullptr;
    std::string id;
    std::string unread;
    int calls = 0;
    bool loaded = false;
    std::vector<std::string> troubles;

    json receive() {
        while (unread.find('\0') == std::string::npos) {
            std::array<char, 65536> block{};
            const ssize_t length = ::recv(socket, block.data(), block.size(), 0);
            if (length <= 0) {
                throw Failure("Chromium stopped answering.");
            }
            unread.append(block.data(), static_cast<std::size_t>(length));
        }
        json message = json::parse(unread.substr(0, unread.find('\0')));
        unread.erase(0, unread.find('\0') + 1);
        notice(message.value("method", ""), message["params"]);
        return message;
    }

    void notice(const std::string& event, const json& details) {
        loaded = loaded || event == "Page.loadEventFired";
        const std::string url = event == "Network.requestWillBeSent" ? details["request"].value("url", "") : "file:";
        const bool failed =
            event == "Network.loadingFailed" && !details.value("canceled", false) && !details.contains("blockedReason");
        if (failed || event == "Runtime.exceptionThrown" || event == "Runtime.consoleAPICalled" ||
            (event == "Log.entryAdded" && details["entry"]["level"] == "error") ||
            !(url.starts_with("file:") || url.starts_with("data:"))) {
            troubles.push_back(event + ' ' + details.dump());
        }
    }

    json call(const std::string& method, const json& parameters = json::object()) {
        json command{{"id", ++calls}, {"method", method}, {"params", parameters}};
        if (!id.empty()) {
            command["sessionId"] = id;
        }
        const std::string bytes = command.dump() + '\0';
        ::send(socket, bytes.data(), bytes.size(), MSG_NOSIGNAL);
        json answer = receive();
        while (answer.value("id", 0) != calls) {
            answer = receive();
        }
        if (answer.contains("error") || answer["result"].contains("exceptionDetails")) {
            throw Failure(method + ": " + answer.dump());
        }
        return answer["result"];
    }

    ~Session() {
        ::close(socket);
        if (process != nullptr) {
            g_subprocess_send_signal(process, SIGTERM);
            g_subprocess_wait(process, nullptr, nullptr);
            g_object_unref(process);
        }
    }
};

Browser::Browser(const Path& profile) : session_(std::make_unique<Session>()) {
    std::array<int, 2> ends{};
    ::socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data());
    const timeval patience{.tv_sec = 120};
    ::setsockopt(ends[0], SOL_SOCKET, SO_RCVTIMEO, &patience, sizeof patience);
    session_->socket = ends[0];
    session_->process = start_chromium(profile, ends[1]);
    const json target = session_->call("Target.createTarget", {{"url", "about:blank"}})["targetId"];
    session_->id = session_->call("Target.attachToTarget", {{"targetId", target}, {"flatten", true}})["sessionId"];
    for (const std::string domain : {"Page", "Runtime", "Network", "Log"}) {
        session_->call(domain + ".enable");
    }
}

Browser::~Browser() = default;

void Browser::set_width(int pixels) {
    session_->call("Emulation.setDeviceMetricsOverride",
                   {{"width", pixels}, {"height", 800}, {"deviceScaleFactor", 1}, {"mobile", false}});
}

void Browser::allow_scripts(bool allowed) {
    session_->call("Emulation.setScriptExecutionDisabled", {{"value", !allowed}});
}

void Browser::open(const Path& page, const std::string& query) {
    session_->loaded = false;
    session_->call("Page.navigate", {{"url", "file://" + page.string() + query}});
    while (!session_->loaded) {
        session_->receive();
    }
}

std::string Browser::evaluate(const std::string& expression) {
    const json value = session_->call(
        "Runtime.evaluate",
        {{"expression", expression}, {"returnByValue", true}, {"awaitPromise", true}})["result"]["value"];
    return value.is_string() ? value.get<std::string>() : value.dump();
}

void Browser::type(const std::string& text) {
    session_->call("Input.insertText", {{"text", text}});
}

const std::vector<std::string>& Browser::troubles() const {
    return session_->troubles;
}

} // namespace vedette::testing_render
