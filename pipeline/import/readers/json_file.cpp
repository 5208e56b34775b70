#include "pipeline/import/readers/json_file.hpp"

#include "limits/limits.hpp"
#include "pipeline/support/diagnostics.hpp"
#include "pipeline/support/encoding.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace vedette::intake {
namespace {

/// The parser's own callback could count the depth, but it then searches each list again for every object in it.
bool is_nested_too_deeply(std::string_view text) {
    long depth = 0;
    bool quoted = false;
    for (std::size_t at = 0; at < text.size() && depth <= limit::json_depth; ++at) {
        const char letter = text[at];
        if (letter == '\\') {
            ++at;
        } else if (letter == '"') {
            quoted = !quoted;
        } else if (!quoted) {
            depth += int{letter == '[' || letter == '{'} - int{letter == ']' || letter == '}'};
        }
    }
    return depth > limit::json_depth;
}

} // namespace

Json parse_json(std::string_view bytes, const std::string& file, std::string_view kind) {
    const std::string text = decode_text(bytes).value_or("");
    if (is_nested_too_deeply(text)) {
        throw BadInput({file}, fmt::format("this is nested too deeply to be {}. Export it again.", kind));
    }
    try {
        return Json::parse(text);
    } catch (const Json::parse_error& trouble) {
        const auto line = 1 + std::ranges::count(std::string_view(text).substr(0, trouble.byte - 1), '\n');
        throw BadInput({file, static_cast<int>(line)},
                       fmt::format("this {} is damaged or cut short. Export it again.", kind));
    } catch (const Json::out_of_range&) {
        throw BadInput({file}, fmt::format("this {} has a number that is too large. Export it again.", kind));
    }
}

const Json& json_member(const Json& object, const char* key) {
    static const Json none;
    const auto found = object.find(key);
    return found == object.end() ? none : *found;
}

std::string json_text(const Json& value) {
    if (value.is_string()) {
        return value.get<std::string>();
    }
    return value.is_primitive() && !value.is_null() ? value.dump() : "";
}

} // namespace vedette::intake
