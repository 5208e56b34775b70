#pragma once

#include "pipeline/view/view.hpp"

namespace vedette {

struct Position;

/// The whole truth of a day, from which views are made.
struct Truth {
    std::shared_ptr<const Theatre> theatre;
    /// Without those that have an `if`, which may be secrets.
    const Settings& settings;
    const Position& position;
    const Events& events;
    /// Whether the umpire has since let the public see everything.
    bool revealed = false;
};

/// The one place that decides who knows what.
View make_view(const Truth& truth, const Audience& audience);

/// Whether a `<set>` is for everyone, or for the view's own side.
bool concerns(const View& view, const Scope& scope);

} // namespace vedette
