#pragma once

#include <nlohmann/json.hpp>

#include <string>
#include <string_view>

namespace vedette::intake {

using Json = nlohmann::json;

/// `kind` is what the file should be, as in "GeoJSON". Throws BadInput.
Json parse_json(std::string_view bytes, const std::string& file, std::string_view kind);

/// Null, if it is not an object or has no such member.
const Json& json_member(const Json& object, const char* key);

/// A string as it is, a number or a truth as JSON spells it, and nothing for the rest.
std::string json_text(const Json& value);

} // namespace vedette::intake
