#include "pipeline/import/readers/choices.hpp"

#include "pipeline/formats/orders/tokens.hpp"
#include "pipeline/support/text.hpp"

#include <algorithm>

namespace vedette::intake {

bool mentions(std::string_view text, std::string_view words) {
    return std::ranges::any_of(split(slug(text), "-"),
                               [&](const std::string& word) { return orders::is_one_of(word, words); });
}

std::optional<Terrain> terrain_meant(std::string_view text) {
    constexpr std::array<std::pair<Terrain, std::string_view>, 6> kinds{{
        {Terrain::woods, "woods|wood|wooded|woodland|forest|forests|tree|trees|jungle"},
        {Terrain::hills, "hills|hill|hilly|mountain|mountains|ridge|highland|highlands"},
        {Terrain::marsh, "marsh|marshes|swamp|swamps|bog|fen|wetland|wetlands"},
        {Terrain::broken, "broken|rough|rock|rocks|rocky|scrub|heath"},
        {Terrain::farms, "farms|farm|farmland|field|fields|orchard|vineyard"},
        {Terrain::open, "open|clear|plain|plains|flat|grass|grassland|desert|sand|none|town|village|city"},
    }};
    const auto* const found =
        std::ranges::find_if(kinds, [&](const auto& kind) { return mentions(text, kind.second); });
    return found == kinds.end() ? std::nullopt : std::optional(found->first);
}

} // namespace vedette::intake
