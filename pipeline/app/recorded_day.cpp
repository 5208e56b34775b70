#include "pipeline/app/recorded_day.hpp"

#include "pipeline/support/cures.hpp"

#include <fmt/core.h>

namespace vedette::app {

RecordedDay day_asked_for(const History& history, std::optional<int> number) {
    const int day = number.value_or(history.last_day());
    if (day < 0 || day > history.last_day()) {
        throw Failure(
            fmt::format("Day {} has not been played. Give a day from 0, the start, to {}.", day, history.last_day()));
    }
    return history.day(day);
}

View view_allowed(const History& history, const RecordedDay& day, const Audience& audience) {
    if (day.number() > history.last_day_for(audience)) {
        throw Failure(fmt::format("The public has not yet seen day {}, because of public.delay.", day.number()),
                      {Cure::ask_for_earlier_day});
    }
    return day.view(audience);
}

} // namespace vedette::app
