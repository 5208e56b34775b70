#pragma once

#include "pipeline/support/text.hpp"
#include "tests/kit/kit.hpp"
#include "tests/kit/sandbox/sandbox.hpp"

#include <gmock/gmock.h>

namespace vedette::kit {

inline std::string case_text(const std::string& name) {
    return read_file(data_folder() / "tests/cases" / name / "campaign.xml");
}

/// A campaign of two empty sides on this `<map>`.
inline std::string campaign_on(const std::string& map) {
    return R"(<campaign name="Test" start="1813-05-01" seed="test">)" + map +
           R"(<side name="A"/><side name="B"/></campaign>)";
}

inline std::vector<std::string> references_of(const Map& map, const std::vector<Place>& places) {
    std::vector<std::string> references;
    std::ranges::transform(places, std::back_inserter(references), [&](Place place) { return map.reference(place); });
    return references;
}

} // namespace vedette::kit
