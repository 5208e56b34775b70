#pragma once

#include <fmt/core.h>

#include <initializer_list>
#include <map>
#include <string>

namespace vedette::story {

/// Goes round the ways of saying each thing, from a start that depends on the battle, so that a story seldom repeats
/// itself and two stories seldom agree.
class Voice {
public:
    explicit Voice(std::string battle) : battle_(std::move(battle)) {}

    /// Each way is a format: "{0} charged {1}".
    template <class... Words>
    std::string say(std::initializer_list<std::string_view> ways, const Words&... words) {
        return fmt::format(fmt::runtime(next_of(ways)), words...);
    }

private:
    std::string_view next_of(std::initializer_list<std::string_view> ways);

    std::string battle_;
    /// By the first of the ways.
    std::map<std::string_view, std::size_t> turns_;
};

/// "the fifth hour"
std::string hour_of(int move);
/// "from the second to the fifth hour", "in the fifth hour"
std::string hours_of(int first, int last);

} // namespace vedette::story
