#include "pipeline/stages/render/search_index.hpp"

#include "pipeline/support/take.hpp"
#include "pipeline/support/text.hpp"

#include <nlohmann/json.hpp>

namespace vedette {

SearchIndex::SearchIndex(std::string old) : old_(std::move(old)), script_("window.searchIndex = [\n") {
    constexpr std::string_view opening = R"({"address":")";
    script_.reserve(old_.size() + (old_.size() / 8));
    for (std::string_view rest = old_; !rest.empty();) {
        const std::string_view line = take_up_to('\n', rest);
        if (line.starts_with(opening)) {
            old_lines_[line.substr(opening.size(), line.find('"', opening.size()) - opening.size())] = line;
        }
    }
}

void SearchIndex::add(const SearchEntry& entry) {
    const nlohmann::json record{{"address", entry.address}, {"text", entry.text}, {"title", entry.title}};
    script_ += replace_all(record.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace), "<", "\\u003c");
    script_ += ",\n";
}

bool SearchIndex::keep(const std::string& address) {
    const auto line = old_lines_.find(address);
    if (line != old_lines_.end()) {
        script_.append(line->second) += '\n';
    }
    return line != old_lines_.end();
}

std::string SearchIndex::script() && {
    return std::move(script_ += "];\n");
}

} // namespace vedette
