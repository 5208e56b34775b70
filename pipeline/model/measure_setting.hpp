#pragma once

#include "pipeline/model/unit.hpp"
#include "pipeline/settings/declaration.hpp"

namespace vedette::setting {

inline constexpr ChoiceSetting<Measure> measure{"strength.measure", "men", "What strength is counted in."};

} // namespace vedette::setting
