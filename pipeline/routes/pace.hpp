#pragma once

#include "pipeline/routes/link.hpp"

namespace vedette {

/// How long each kind of step takes.
struct Pace {
    /// The length of a day, in units that any number of steps or periods up to 12 divides evenly.
    static constexpr int day = 27720;

    int road = 1;
    int open = 1;
    int difficult = 1;

    /// From so many steps a day by road, across country and in difficult ground.
    static Pace steps_a_day(const std::vector<int>& steps) {
        return {day / steps.at(0), day / steps.at(1), day / steps.at(2)};
    }

    int time_for(const Link& link) const {
        if (link.road) {
            return road;
        }
        return link.difficult ? difficult : open;
    }

    /// Time left over at dusk is not carried to the next day.
    int days_for(const std::vector<Step>& steps) const {
        int days = 0;
        int left = 0;
        for (const Step& step : steps) {
            if (left < time_for(step.link)) {
                ++days;
                left = day;
            }
            left -= time_for(step.link);
        }
        return days;
    }
};

} // namespace vedette
