#include "pipeline/support/parallel.hpp"

#include <algorithm>
#include <atomic>
#include <exception>
#include <mutex>
#include <thread>
#include <vector>

namespace vedette {

void in_parallel(std::size_t count, const std::function<void(std::size_t)>& work, unsigned threads) {
    std::atomic<std::size_t> next = 0;
    std::mutex guard;
    std::size_t first_failed = count;
    std::exception_ptr failure;
    const auto take_turns = [&] {
        for (std::size_t index = next++; index < count; index = next++) {
            try {
                work(index);
            } catch (...) {
                next = count;
                const std::lock_guard lock(guard);
                if (index < first_failed) {
                    first_failed = index;
                    failure = std::current_exception();
                }
            }
        }
    };
    {
        const std::size_t wanted =
            std::min<std::size_t>(count, threads != 0 ? threads : std::thread::hardware_concurrency());
        std::vector<std::jthread> others;
        while (others.size() + 1 < wanted) {
            others.emplace_back(take_turns);
        }
        take_turns();
    }
    if (failure) {
        std::rethrow_exception(failure);
    }
}

} // namespace vedette
