#include "pipeline/support/long_work.hpp"

#include "pipeline/support/parallel.hpp"

#include <algorithm>

namespace vedette {

void Job::stop_if_asked() const {
    if (stop.stop_requested()) {
        throw Interrupted();
    }
}

LongWork::LongWork(Job job, std::string title, std::size_t steps)
    : job_(std::move(job)), title_(std::move(title)), steps_(std::max<std::size_t>(steps, 1)) {
    job_.stop_if_asked();
    tell(Headway::State::begun, 0);
}

LongWork::~LongWork() {
    tell(Headway::State::over, static_cast<double>(done_));
}

void LongWork::step() {
    tell(Headway::State::under_way, static_cast<double>(++done_));
    job_.stop_if_asked();
}

Job LongWork::part() const {
    return {job_.stop, [this](const Headway& inner) {
                if (inner.state == Headway::State::under_way) {
                    tell(inner.state, static_cast<double>(done_) + inner.share);
                }
            }};
}

void LongWork::tell(Headway::State state, double steps_done) const {
    if (job_.progress) {
        job_.progress({state, title_, std::min(1.0, steps_done / static_cast<double>(steps_))});
    }
}

void in_parallel_steps(const Job& job, std::string title, std::size_t count,
                       const std::function<void(std::size_t)>& work, unsigned threads) {
    LongWork whole(job, std::move(title), count);
    const auto one = [&](std::size_t index) {
        work(index);
        whole.step();
    };
    in_parallel(count, one, threads);
}

} // namespace vedette
