#pragma once

#include "pipeline/formats/orders/reader.hpp"
#include "pipeline/model/requests/order_menu.hpp"

namespace vedette::app {

/// An offer with its blanks filled in.
struct FilledOffer {
    std::string words;
    std::vector<Place> places;
    /// Those of formations, units and players.
    std::vector<std::string> names;
};

/// A few ways in which a sensible user might fill it in for that formation. None if the page would have nobody to list.
std::vector<FilledOffer> fillings_of(const Offer& offer, const OrderMenu::Command& command, const OrderMenu& menu,
                                     const View& view);

/// What the last thing in the reading is, in a few words: "move goal via". It tells of any place or name that was not
/// given, and of any problem.
std::string gist_of(const Reading& reading, const FilledOffer& given, const View& view);

} // namespace vedette::app
