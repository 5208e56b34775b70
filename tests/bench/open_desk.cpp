#include "tests/bench/open_desk.hpp"

#include <curl/curl.h>
#include <gio/gio.h>

#include <chrono>
#include <csignal>

namespace vedette::bench {

template <auto Free>
struct Freeing {
    void operator()(auto* thing) const { Free(thing); }
};
template <class Thing, auto Free>
using Owned = std::unique_ptr<Thing, Freeing<Free>>;

namespace {

std::size_t add_to_text(char* bytes, std::size_t size, std::size_t count, void* text) {
    static_cast<std::string*>(text)->append(bytes, size * count);
    return size * count;
}

} // namespace

struct OpenDesk::Process {
    Owned<GSubprocess, g_object_unref> child;
};

OpenDesk::OpenDesk(const Path& campaign, const Path& out) : process_(std::make_unique<Process>()) {
    process_->child.reset(g_subprocess_new(G_SUBPROCESS_FLAGS_STDOUT_PIPE, nullptr, kit::vedette_program().c_str(),
                                           "desk", campaign.c_str(), "--no-browser", "--port", "0", "--out",
                                           out.c_str(), nullptr));
    if (!process_->child) {
        throw Failure("the desk could not be started");
    }
    GInputStream* said = g_subprocess_get_stdout_pipe(process_->child.get());
    for (char letter = 0; g_input_stream_read(said, &letter, 1, nullptr, nullptr) == 1 && letter != '\n';) {
        address_ += letter;
    }
    if (!address_.starts_with("http://127.0.0.1:")) {
        g_subprocess_force_exit(process_->child.get());
        throw Failure("the desk gave no address");
    }
}

OpenDesk::~OpenDesk() {
    g_subprocess_send_signal(process_->child.get(), SIGINT);
    g_subprocess_wait(process_->child.get(), nullptr, nullptr);
}

struct Browser::Handles {
    Owned<curl_slist, curl_slist_free_all> headers{curl_slist_append(nullptr, "Content-Type: application/json")};
    Owned<CURLM, curl_multi_cleanup> all{curl_multi_init()};
    std::vector<Owned<CURL, curl_easy_cleanup>> each;

    void begin(std::size_t index, const Post& post, Reply& reply) {
        CURL* handle = (index < each.size() ? each[index] : each.emplace_back(curl_easy_init())).get();
        curl_easy_setopt(handle, CURLOPT_URL, post.url.c_str());
        curl_easy_setopt(handle, CURLOPT_PROXY, "");
        curl_easy_setopt(handle, CURLOPT_COOKIEFILE, "");
        curl_easy_setopt(handle, CURLOPT_NOSIGNAL, 1L);
        curl_easy_setopt(handle, CURLOPT_HTTPHEADER, headers.get());
        curl_easy_setopt(handle, CURLOPT_WRITEFUNCTION, add_to_text);
        curl_easy_setopt(handle, CURLOPT_WRITEDATA, &reply.body);
        curl_easy_setopt(handle, CURLOPT_PRIVATE, &reply);
        curl_easy_setopt(handle, CURLOPT_POSTFIELDS, post.json.c_str());
        curl_easy_setopt(handle, CURLOPT_POST, post.json.empty() ? 0L : 1L);
        curl_multi_add_handle(all.get(), handle);
    }

    void finish(CURL* handle, bool is_whole, std::chrono::duration<double, std::milli> time) const {
        void* noted = nullptr;
        curl_easy_getinfo(handle, CURLINFO_PRIVATE, &noted);
        Reply& reply = *static_cast<Reply*>(noted);
        reply.milliseconds = time.count();
        if (is_whole) {
            curl_easy_getinfo(handle, CURLINFO_RESPONSE_CODE, &reply.status);
        }
        curl_multi_remove_handle(all.get(), handle);
    }
};

Browser::Browser() : handles_(std::make_unique<Handles>()) {}

Browser::~Browser() = default;

std::vector<Reply> Browser::post_at_once(std::span<const Post> posts) {
    std::vector<Reply> replies(posts.size());
    for (std::size_t index = 0; index < posts.size(); ++index) {
        handles_->begin(index, posts[index], replies[index]);
    }
    CURLM* all = handles_->all.get();
    const auto began = std::chrono::steady_clock::now();
    for (int running = 1; running > 0;) {
        if (curl_multi_perform(all, &running) != CURLM_OK) {
            throw Failure("libcurl has failed");
        }
        for (int left = 0; const CURLMsg* done = curl_multi_info_read(all, &left);) {
            handles_->finish(done->easy_handle, done->data.result == CURLE_OK,
                             std::chrono::steady_clock::now() - began);
        }
        curl_multi_poll(all, nullptr, 0, running > 0 ? 1000 : 0, nullptr);
    }
    return replies;
}

} // namespace vedette::bench
