#pragma once

#include <nlohmann/json.hpp>

namespace vedette {

using Json = nlohmann::ordered_json;

/// To standard output, and nothing else goes there.
void say_json(const Json& value);

} // namespace vedette
