#pragma once

#include <atomic>
#include <exception>
#include <functional>
#include <stop_token>
#include <string>

namespace vedette {

/// Thrown at the first safe moment after a job is asked to stop.
class Interrupted : public std::exception {
public:
    const char* what() const noexcept override { return "interrupted"; }
};

/// How far a piece of long work has got. Whatever has `begun` is later `over`, however it ends.
struct Headway {
    enum class State { begun, under_way, over };

    State state = State::under_way;
    std::string title;
    /// From 0 to 1.
    double share = 0;
};

/// What a front end hands to work that may take long. One that is left empty is never stopped, and shows nothing.
struct Job {
    std::stop_token stop;
    /// Any thread may call it, and several at once. It must not throw.
    std::function<void(const Headway&)> progress;

    /// Throws Interrupted.
    void stop_if_asked() const;
};

/// Work of many steps, which tells its job of each.
class LongWork {
public:
    LongWork(Job job, std::string title, std::size_t steps);
    LongWork(const LongWork&) = delete;
    LongWork& operator=(const LongWork&) = delete;
    ~LongWork();

    /// One more step is done. Any thread may say so. Throws Interrupted if it is time to stop.
    void step();
    /// For work within this work, whose headway is shown as that of the next step. It must not outlive this.
    Job part() const;

private:
    void tell(Headway::State state, double steps_done) const;

    Job job_;
    std::string title_;
    std::size_t steps_;
    std::atomic<std::size_t> done_ = 0;
};

/// `in_parallel`, as long work with a step for each index.
void in_parallel_steps(const Job& job, std::string title, std::size_t count,
                       const std::function<void(std::size_t)>& work, unsigned threads = 0);

} // namespace vedette
