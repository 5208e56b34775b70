#include "pipeline/reports/words/distances.hpp"

#include "pipeline/reports/words/wording.hpp"
#include "pipeline/support/english.hpp"

namespace vedette {

long miles_along(const Map& map, const std::vector<Place>& path) {
    long miles = 0;
    for (std::size_t step = 1; step < path.size(); ++step) {
        miles += map.miles_of_step(path[step - 1], path[step]);
    }
    return miles;
}

std::string miles_between(const Map& map, Place from, Place to) {
    const std::vector<Place> road =
        map.geometry->outline(from).empty() ? map.geometry->run(from, to) : std::vector<Place>();
    return road.empty() ? miles_of(map, map.geometry->distance(from, to))
                        : count_in_words(miles_along(map, road), "mile");
}

} // namespace vedette
