#pragma once

#include "pipeline/view/view.hpp"

namespace vedette {

struct CorpsLine {
    /// What follows its name: "marched 15 miles east from Helmstedt and halted at Seehausen (E5). It drew...".
    std::string account;
    /// "17,600 men, food for three days"; "about 18,000 men"; empty for a headquarters.
    std::string state;
    /// It neither moved nor met with anything.
    bool idle = false;
};

/// A piece's day, as far as the audience knows it. The account is empty for one that was out of play all day.
CorpsLine corps_line(const View& view, const Identity& piece);

} // namespace vedette
