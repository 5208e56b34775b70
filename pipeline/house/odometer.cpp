#include "pipeline/house/odometer.hpp"

namespace vedette::house {
namespace {

/// The chance of each sum, from the least.
std::vector<double> chances_of_sums(int count, int faces) {
    const auto width = static_cast<std::size_t>(faces);
    std::vector<double> chances{1};
    for (; count > 0; --count) {
        std::vector<double> next(chances.size() + width - 1);
        double window = 0;
        // The upper half mirrors the lower, where the running sum only grows and so loses no precision.
        for (std::size_t sum = 0; 2 * sum < next.size(); ++sum) {
            window += (sum < chances.size() ? chances[sum] : 0) - (sum >= width ? chances[sum - width] : 0);
            next[sum] = next[next.size() - 1 - sum] = window / faces;
        }
        chances = std::move(next);
    }
    return chances;
}

} // namespace

int Odometer::throw_dice(int count, int faces, std::vector<int>& /*thrown*/) {
    if (reached_ == wheels_.size()) {
        std::vector<double>& chances = sums_[{count, faces}];
        if (chances.empty()) {
            chances = chances_of_sums(count, faces);
        }
        wheels_.push_back({&chances});
    }
    const Wheel& wheel = wheels_[reached_++];
    chance_ *= wheel.chances->at(wheel.at);
    return count + static_cast<int>(wheel.at);
}

bool Odometer::turn() {
    while (!wheels_.empty() && ++wheels_.back().at == wheels_.back().chances->size()) {
        wheels_.pop_back();
    }
    reached_ = 0;
    chance_ = 1;
    return !wheels_.empty();
}

} // namespace vedette::house
