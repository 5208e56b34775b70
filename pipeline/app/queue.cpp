#include "pipeline/app/queue.hpp"

#include <algorithm>

namespace vedette::app {
namespace {

bool clash(Need a, Need b) {
    return a == Need::rewind || b == Need::rewind || (a == b && a != Need::read);
}

} // namespace

Queue::Ticket::Ticket(Queue& queue, Need need, const Job& job) : queue_(queue) {
    std::unique_lock lock(queue_.guard_);
    place_ = queue_.needs_.insert(queue_.needs_.end(), need);
    const auto is_clear = [&] {
        return std::none_of(queue_.needs_.begin(), place_, [&](Need earlier) { return clash(earlier, need); });
    };
    if (!queue_.moved_.wait(lock, job.stop, is_clear) || job.stop.stop_requested()) {
        queue_.needs_.erase(place_);
        queue_.moved_.notify_all();
        throw Interrupted();
    }
}

Queue::Ticket::~Ticket() {
    const std::scoped_lock lock(queue_.guard_);
    queue_.needs_.erase(place_);
    queue_.moved_.notify_all();
}

} // namespace vedette::app
