#include "pipeline/reports/map/terms_of.hpp"

#include "pipeline/reports/words/parlance.hpp"
#include "pipeline/support/lists.hpp"
#include "pipeline/support/text.hpp"

#include <fmt/core.h>

namespace vedette {

map::Terms terms_of(const Theatre& theatre) {
    map::Terms terms;
    if (theatre.nouns.empty()) {
        return terms;
    }
    terms.reword = [parlance = std::make_shared<const Parlance>(theatre)](const std::string& usual) {
        const std::string own = (*parlance)(usual);
        return usual.find('\'') == std::string::npos ? replace_all(own, "'", "’") : own;
    };
    for (const auto& [name, noun] : theatre.nouns) {
        terms.version += fmt::format("{},{},{};", name, noun.one, noun.many);
    }
    if (const Noun* step = find_in(theatre.nouns, "step")) {
        terms.one = theatre.nouns.at("distance").one;
        terms.many = theatre.nouns.at("distance").many;
        terms.in_mile = parse_int(step->one).value_or(1000) / (1000.0 * theatre.map->miles);
    }
    return terms;
}

} // namespace vedette
