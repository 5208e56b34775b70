#include "pipeline/formats/campaign/paces.hpp"

#include "limits/limits.hpp"
#include "pipeline/formats/campaign/house_reader.hpp"
#include "pipeline/routes/pace.hpp"
#include "pipeline/support/english.hpp"
#include "pipeline/support/lists.hpp"
#include "pipeline/support/text.hpp"

#include <fmt/core.h>

namespace vedette {
namespace {

constexpr int most_points = 999;

/// A pace's `costs`, in half points. A ground's is 0 for "no", and the road's for "half".
struct Costs {
    std::optional<int> road;
    std::map<std::size_t, int> grounds;
};

/// Whatever the case, and singular or plural.
bool is_called(std::string_view name, std::string_view typed) {
    const std::string wanted = slug(typed);
    return slug(name) == wanted || slug(name) == wanted + 's' || slug(name) + 's' == wanted;
}

std::optional<int> halves_in(const std::string& typed, bool is_road) {
    if (typed == (is_road ? "half" : "no") || (!is_road && typed == "impassable")) {
        return 0;
    }
    const bool and_a_half = typed.ends_with(".5");
    const auto whole = parse_int(typed.substr(0, typed.size() - (and_a_half ? 2 : 0)));
    if (!whole || typed.starts_with('-') || *whole > most_points || (*whole == 0 && !and_a_half)) {
        return std::nullopt;
    }
    return *whole * 2 + (and_a_half ? 1 : 0);
}

void read_cost(const xml::Element& element, const std::string& item, const std::vector<Ground>& grounds, Costs& costs) {
    std::vector<std::string> words = split(item, " \t\n:=");
    if (words.size() < 2) {
        return element.error(
            "costs",
            fmt::format(R"("{}" is not a cost. Give a ground and its points, as in "woods 3", with commas between.)",
                        trim(item)));
    }
    const std::string typed = fold(words.back());
    words.pop_back();
    const std::string name = join(words, " ");
    const bool is_road = is_called("road", name);
    const auto ground = std::ranges::find_if(grounds, [&](const Ground& each) { return is_called(each.name, name); });
    const auto number = static_cast<std::size_t>(ground - grounds.begin());
    const auto halves = halves_in(typed, is_road);
    if (!is_road && ground == grounds.end()) {
        std::vector<std::string> names{"road"};
        std::ranges::transform(grounds, std::back_inserter(names), &Ground::name);
        element.unreadable("costs", fmt::format(R"(there is no ground "{}". {})", name, suggest(name, names)));
    } else if (!halves) {
        element.unreadable(
            "costs", fmt::format(R"({} cannot cost "{}". Use a number from 0.5 to {} in steps of a half, or "{}".)",
                                 name, typed, most_points, is_road ? "half" : "no"));
    } else if (is_road ? std::exchange(costs.road, halves).has_value()
                       : !costs.grounds.emplace(number, *halves).second) {
        element.error("costs", fmt::format("{} has two costs. Take one out.", name));
    }
}

/// Ground that is left out and can be entered costs as much as the dearest. So does a pass, before it is halved.
PaceTable table_of(int points, const Costs& costs, const std::vector<Ground>& grounds) {
    int dearest = 0;
    for (const auto& [ground, halves] : costs.grounds) {
        dearest = std::max(dearest, halves);
    }
    dearest = dearest != 0 ? dearest : points * 2;
    PaceTable table{.halves = points * 2};
    for (std::size_t number = 0; number < grounds.size(); ++number) {
        const Terrain like = grounds[number].like;
        const int* given = find_in(costs.grounds, number);
        const int usual = is_forbidding(like) ? 0 : dearest;
        const int across = table.across.emplace_back(given != nullptr ? *given : usual);
        const int halved = ((across != 0 ? across : dearest) + 1) / 2;
        table.by_road.push_back(costs.road == 0 ? halved : costs.road.value_or(dearest));
    }
    return table;
}

/// "6 points: road 2, open 2, mountains no"
std::string pace_in_words(int points, const Costs& costs, const std::vector<Ground>& grounds) {
    const auto cost = [](int halves, const char* for_none) {
        return halves == 0 ? for_none : fmt::format("{}{}", halves / 2, halves % 2 == 1 ? ".5" : "");
    };
    std::vector<std::string> items;
    if (costs.road) {
        items.push_back("road " + cost(*costs.road, "half"));
    }
    for (const auto& [number, halves] : costs.grounds) {
        items.push_back(grounds[number].name + ' ' + cost(halves, "no"));
    }
    return fmt::format("{}: {}", count_of(points, "point", "points"), join(items, ", "));
}

} // namespace

void PaceReader::read(xml::Element& rules, const Addressees& addressees, Rulebook& rulebook,
                      house::Rules& house_rules) {
    rules.each({"ground"}, [&](xml::Element& ground) { read_ground(ground); });
    rules.each({"pace"}, [&](xml::Element& element) {
        if (auto pace = read_pace(element, addressees); !take_if_conditional(element, pace, house_rules) && pace) {
            add_assignment(rulebook.paces, std::move(*pace), element.diagnostics());
        }
    });
}

void PaceReader::check_against(const Map& map, Diagnostics& diagnostics) const {
    std::set<std::size_t> on_the_map;
    for (Place place; !silences_.empty() && place.number < map.geometry->size(); ++place.number) {
        on_the_map.insert(map.ground_number(place));
    }
    for (const Silence& silence : silences_) {
        std::vector<std::string> names(silence.roads && !map.roads.empty() ? 1 : 0, "road");
        for (const std::size_t number : silence.grounds) {
            if (on_the_map.contains(number) && !is_water(grounds_[number].like)) {
                names.push_back(grounds_[number].name);
            }
        }
        if (!names.empty()) {
            diagnostics.error(
                silence.where,
                fmt::format(
                    R"(this pace gives no cost for {}, which the map has. Add to its costs, as in "{} 2" or "{} {}".)",
                    list_of(names), names.front(), names.front(), names.front() == "road" ? "half" : "no"));
        }
    }
}

void PaceReader::read_ground(xml::Element& element) {
    const std::string name = join(split(element.required("name", "cork woods"), " \t\n"), " ");
    element.require("like", "woods");
    const Terrain like =
        terrain_with_map_word(element.one_of("like", map_words()).value_or("")).value_or(Terrain::open);
    if (name.empty()) {
        return;
    }
    if (is_called("road", name) ||
        std::ranges::any_of(grounds_, [&](const Ground& each) { return is_called(each.name, name); })) {
        element.error("name", fmt::format(R"(there is already ground called "{}". Choose another name.)", name));
    } else if (name.find_first_of(",;:=") != std::string::npos) {
        element.error(
            "name",
            fmt::format(R"(ground cannot be called "{}", which a pace would read as a list. Take out the marks.)",
                        name));
    } else if (grounds_.size() == limit::grounds) {
        element.error(fmt::format("there are over {} kinds of ground, which is the limit.", limit::grounds));
    } else {
        grounds_.push_back({name, like});
    }
}

std::optional<Assignment> PaceReader::read_pace(xml::Element& element, const Addressees& addressees) {
    std::vector<std::string> arms = all_names<Arm>();
    arms.resize(setting::paces.size());
    element.require("arm", "infantry");
    element.require("points", "6");
    const auto arm = element.one_of("arm", arms);
    const auto points = element.number("points", 1, most_points);
    const auto [scope, from_day] = addressees.read(element);
    Costs costs;
    const std::vector<std::string> items = split(element.required("costs", "road 2, open 3, mountains no"), ",;");
    for (const std::string& item : items) {
        if (!trim(item).empty()) {
            read_cost(element, item, grounds_, costs);
        }
    }
    if (!arm || !points || items.empty()) {
        return std::nullopt;
    }
    Silence& silence = silences_.emplace_back(Silence{.where = element.where("costs"), .roads = !costs.road});
    for (std::size_t number = 0; number < grounds_.size(); ++number) {
        if (!costs.grounds.contains(number)) {
            silence.grounds.push_back(number);
        }
    }
    auto table = std::make_shared<const PaceTable>(table_of(*points, costs, grounds_));
    if (most_steps(*table) > limit::steps_in_a_turn) {
        element.error(
            "points",
            fmt::format(
                "this pace allows {} steps in a turn, and the limit is {}. Lower its points, or raise its least cost.",
                most_steps(*table), limit::steps_in_a_turn));
    }
    return Assignment{"pace." + *arm,  pace_in_words(*points, costs, grounds_), scope, from_day, element.where(),
                      std::move(table)};
}

} // namespace vedette
