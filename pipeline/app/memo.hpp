#pragma once

#include <algorithm>
#include <deque>
#include <future>
#include <memory>
#include <mutex>
#include <string>

namespace vedette::app {

/// The last few things that were costly to make, each under a key that says what it was made from. Threads that ask
/// for one thing at once have it made once.
template <class Value>
class Memo {
public:
    using Kept = std::shared_ptr<const Value>;

    explicit Memo(std::size_t most) : most_(most) {}

    /// Whatever `make` throws reaches all who were waiting for it, and is not kept.
    template <class Make>
    Kept get(const std::string& key, const Make& make) {
        std::promise<Kept> promise;
        std::unique_lock lock(guard_);
        if (const auto found = std::ranges::find(entries_, key, &Entry::key); found != entries_.end()) {
            const std::shared_future<Kept> value = found->value;
            lock.unlock();
            return value.get();
        }
        entries_.push_front({key, promise.get_future().share()});
        entries_.resize(std::min(entries_.size(), most_));
        lock.unlock();
        try {
            Kept value = make();
            promise.set_value(value);
            return value;
        } catch (...) {
            promise.set_exception(std::current_exception());
            lock.lock();
            std::erase_if(entries_, [&](const Entry& entry) { return entry.key == key; });
            throw;
        }
    }

private:
    struct Entry {
        std::string key;
        std::shared_future<Kept> value;
    };

    std::size_t most_;
    std::mutex guard_;
    /// The newest first.
    std::deque<Entry> entries_;
};

} // namespace vedette::app
