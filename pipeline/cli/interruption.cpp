#include "pipeline/cli/interruption.hpp"

#include "pipeline/cli/progress_bar.hpp"

#include <semaphore.h>

#include <array>
#include <csignal>
#include <future>
#include <mutex>
#include <thread>

namespace vedette {
namespace {

constexpr std::array stop_signals{SIGINT, SIGTERM};

constinit std::atomic<int> signal_caught = 0;
sem_t signal_or_end;

void note_signal(int signal) {
    signal_caught = signal;
    sem_post(&signal_or_end);
}

/// A signal's handler may not touch a stop source, so it wakes a thread that does.
class Watch {
public:
    Watch() { sem_init(&signal_or_end, 0, 0); }
    Watch(const Watch&) = delete;
    Watch& operator=(const Watch&) = delete;
    ~Watch() { sem_post(&signal_or_end); }

    std::stop_token token() const { return source_.get_token(); }

    void work_begins() {
        const std::scoped_lock lock(guard_);
        if (!watcher_.joinable()) {
            watcher_ = std::jthread([this] {
                while (sem_wait(&signal_or_end) != 0) {
                }
                source_.request_stop();
            });
        }
        if (works_in_hand_++ == 0) {
            catch_signals();
        }
    }

    void work_ends() {
        const std::scoped_lock lock(guard_);
        if (--works_in_hand_ == 0) {
            for (std::size_t index = 0; index < stop_signals.size(); ++index) {
                sigaction(stop_signals.at(index), &earlier_.at(index), nullptr);
            }
        }
    }

private:
    /// A signal that was being ignored, as it is for a command in the background, stays so.
    void catch_signals() {
        struct sigaction once{};
        once.sa_handler = note_signal;
        once.sa_flags = static_cast<int>(SA_RESETHAND | SA_RESTART);
        for (std::size_t index = 0; index < stop_signals.size(); ++index) {
            sigaction(stop_signals.at(index), nullptr, &earlier_.at(index));
            if (earlier_.at(index).sa_handler != SIG_IGN) {
                sigaction(stop_signals.at(index), &once, nullptr);
            }
        }
    }

    std::mutex guard_;
    int works_in_hand_ = 0;
    std::array<struct sigaction, stop_signals.size()> earlier_{};
    std::stop_source source_;
    std::jthread watcher_;
};

Watch& the_watch() {
    static Watch watch;
    return watch;
}

} // namespace

void wait_for_stop(const std::function<void()>& when_ready) {
    std::promise<void> stopped;
    const std::stop_callback on_stop(the_watch().token(), [&] { stopped.set_value(); });
    the_watch().work_begins();
    when_ready();
    stopped.get_future().wait();
    the_watch().work_ends();
}

Job terminal_job() {
    return {the_watch().token(), [](const Headway& headway) {
                if (headway.state == Headway::State::begun) {
                    the_watch().work_begins();
                }
                show_headway(headway);
                if (headway.state == Headway::State::over) {
                    the_watch().work_ends();
                }
            }};
}

int stop_signal() {
    return signal_caught;
}

} // namespace vedette
