#include "pipeline/model/plane.hpp"
#include "pipeline/model/town_roads.hpp"
#include "pipeline/support/english.hpp"
#include "pipeline/support/lists.hpp"
#include "pipeline/support/text.hpp"

#include <fmt/core.h>

namespace vedette {
namespace {

using namespace std::string_view_literals;

std::vector<std::string> words_of_reference(std::string_view reference) {
    return split(slug(reference), "-");
}

/// Takes the first of the phrases that the words begin with. Their words have hyphens between.
bool take_opening(std::span<const std::string>& words, std::span<const std::string_view> phrases) {
    for (const std::string_view phrase : phrases) {
        const std::size_t size = split(phrase, "-").size();
        if (size <= words.size() && join(words.first(size), "-") == phrase) {
            words = words.subspan(size);
            return true;
        }
    }
    return false;
}

} // namespace

std::vector<std::string> spellings_of(const std::string& name) {
    // Without umlauts to hand, Gröningen is typed either Groningen or Groeningen.
    return {slug(name), slug(replace_all(replace_all(replace_all(name, "ä", "ae"), "ö", "oe"), "ü", "ue"))};
}

std::string TownRoads::spell(Place place, bool first_names) const {
    const auto called = [&](Place terminus) {
        return first_names ? termini_.at(terminus.index()).first_name() : termini_.at(terminus.index()).name;
    };
    const auto stone = milestone(place);
    return stone ? fmt::format("{}-{} {}mile {}", called(stone->from), called(stone->to), stone->afloat ? "river " : "",
                               stone->miles_gone)
                 : called(place);
}

std::string TownRoads::name(Place place) const {
    return spell(place, false);
}

std::string TownRoads::key(Place place) const {
    return spell(place, true);
}

std::optional<Place> TownRoads::terminus_called(Words words) const {
    const Place* found = find_in(by_spelling_, join(words, "-"));
    return found != nullptr ? std::optional(*found) : std::nullopt;
}

std::optional<TownRoads::Directions> TownRoads::two_termini(Words words,
                                                            std::span<const std::string_view> joins) const {
    std::optional<Directions> found;
    for (std::size_t size = 1; size < words.size(); ++size) {
        Words rest = words.subspan(size);
        const auto from = terminus_called(words.first(size));
        const auto to = from && take_opening(rest, joins) ? terminus_called(rest) : std::nullopt;
        if (to && to != from && (!found || leg_between(*from, *to, false) != nullptr)) {
            found = {*from, *to};
        }
    }
    return found;
}

std::optional<TownRoads::Directions> TownRoads::read_directions(Words words) const {
    if (words.size() < 4) {
        return std::nullopt;
    }
    if (take_opening(words, std::array{"between"sv, "halfway-between"sv, "half-way-between"sv, "midway-between"sv})) {
        return two_termini(words, std::array{"and"sv});
    }
    std::optional<Directions> found;
    std::optional<int> how_far = parse_int(words.front());
    Words rest = words.subspan(1);
    if (how_far && take_opening(rest, std::array{"miles-from"sv, "mile-from"sv, "miles-beyond"sv, "miles-past"sv})) {
        found = two_termini(rest, std::array{"towards"sv, "toward"sv, "to"sv, "on-the-road-to"sv});
    } else if (how_far = parse_int(words.back()); how_far && words[words.size() - 2] == "mile") {
        const Words names = words.first(words.size() - 2);
        found = two_termini(names, std::array{""sv});
        if (!found && names.back() == "river") {
            found = two_termini(names.first(names.size() - 1), std::array{""sv});
            return found ? std::optional(Directions{found->from, found->to, how_far, true}) : std::nullopt;
        }
    }
    return found ? std::optional(Directions{found->from, found->to, how_far}) : std::nullopt;
}

int TownRoads::miles_along(const std::vector<Place>& way) const {
    int total = 0;
    for (std::size_t next = 1; next < way.size(); ++next) {
        total += miles(way[next - 1], way[next]).value_or(0);
    }
    return total;
}

/// A way through other towns will do if it is fairly straight, so a reference outlasts a village put on its road.
std::vector<Place> TownRoads::way_meant(const Directions& directions) const {
    std::vector<Place> way = along(directions.from, directions.to, directions.afloat);
    if (!way.empty() || directions.afloat) {
        return way;
    }
    way = run(directions.from, directions.to);
    std::vector<Point> line;
    std::ranges::transform(way, std::back_inserter(line), [&](Place place) { return centre(place); });
    const long straight = line_length({centre(directions.from), centre(directions.to)});
    return 4 * line_length(line) <= 5 * straight ? way : std::vector<Place>();
}

std::optional<Place> TownRoads::find(std::string_view reference) const {
    const std::vector<std::string> words = words_of_reference(reference);
    const auto directions = read_directions(words);
    if (const auto terminus = terminus_called(words); terminus || !directions) {
        return terminus;
    }
    const std::vector<Place> way = way_meant(*directions);
    const int whole = miles_along(way);
    if (way.empty() || directions->miles > whole) {
        return std::nullopt;
    }
    // In half miles.
    int left = directions->miles ? 2 * *directions->miles : whole;
    for (std::size_t next = 1; next < way.size(); ++next) {
        const int step = miles(way[next - 1], way[next]).value_or(0);
        if (left <= step) {
            return way[next - 1];
        }
        left -= 2 * step;
    }
    return way.back();
}

std::optional<std::string> TownRoads::why_not(std::string_view reference) const {
    const auto directions = read_directions(words_of_reference(reference));
    if (!directions || find(reference)) {
        return std::nullopt;
    }
    const std::vector<Place> way = way_meant(*directions);
    const std::string ends = fmt::format("from {} to {}", name(directions->from), name(directions->to));
    if (way.empty()) {
        return fmt::format("no {} runs straight {}", directions->afloat ? "navigable river" : "road", ends);
    }
    return fmt::format("it is only {} {}", count_of(miles_along(way), "mile"), ends);
}

} // namespace vedette
