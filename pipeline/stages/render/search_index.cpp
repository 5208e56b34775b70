#include "pipeline/stages/render/search_index.hpp"

#include "pipeline/support/text.hpp"

#include <nlohmann/json.hpp>

namespace vedette {

std::string search_script(const std::vector<SearchEntry>& entries) {
    std::string script = "window.searchIndex = [\n";
    for (const SearchEntry& entry : entries) {
        const nlohmann::json record{{"title", entry.title}, {"address", entry.address}, {"text", entry.text}};
        script += replace_all(record.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace), "<", "\\u003c");
        script += ",\n";
    }
    return script + "];\n";
}

} // namespace vedette
