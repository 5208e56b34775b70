#pragma once

#include "pipeline/formats/xml/node.hpp"
#include "pipeline/model/campaign.hpp"

namespace vedette {

/// Takes out of the house rules of a `<campaign>` the names of those who were in the old one, and are not in this.
/// Gives a note for each.
std::vector<std::string> forget_the_fallen(xml::Node& root, const Campaign& campaign);

} // namespace vedette
