#include "pipeline/standin/situation.hpp"

#include "pipeline/knowledge/scouting_settings.hpp"
#include "pipeline/rules/combat/settings.hpp"
#include "pipeline/rules/contact.hpp"
#include "pipeline/rules/exhaustion.hpp"
#include "pipeline/rules/movement/settings.hpp"
#include "pipeline/rules/movement/slowing.hpp"
#include "pipeline/rules/movement/turn_settings.hpp"
#include "pipeline/rules/parts.hpp"
#include "pipeline/rules/stacking.hpp"
#include "pipeline/support/lists.hpp"

#include <limits>

namespace vedette::standin {
namespace {

std::optional<int> days_left_in(const View& view) {
    const auto& last = view.theatre->victory.last_day;
    return last ? std::optional(std::max(1, *last - view.clock.day_to_play() + 1)) : std::nullopt;
}

bool uses_field_craft(const View& view) {
    const Settings& settings = view.settings;
    const VictoryTerms& terms = view.theatre->victory;
    const bool has_treaties = std::ranges::any_of(
        view.relations.treaties, [](const Treaty& treaty) { return treaty.relation != Relation::war; });
    const bool has_paces =
        std::ranges::any_of(setting::paces, [&](const TextSetting& arm) { return !settings.values_of(arm).empty(); });
    const bool has_points = !terms.worth.empty() || terms.battle_points > 0 || terms.loss_points > 0;
    const bool has_doubtful_news = settings.get(setting::nameless) || settings.get(setting::strength_error) > 0 ||
                                   settings.get(setting::place_error) > 0 ||
                                   settings.get(setting::spies_chance, {view.audience.side.value().text}) > 0;
    return has_treaties || has_paces || has_points || has_doubtful_news || settings.get(setting::stack_most) > 0 ||
           fights_for_the_place(settings);
}

} // namespace

Situation::Situation(const View& seen, const Network& network, Temperament temperament, Job job)
    : view(seen), settings(seen.settings), geometry(*seen.map().geometry),
      ways(Ways(network, seen.settings, seen.broken_bridges)
               .going_on(Legs::of_supplies(seen.settings, {seen.audience.side.value().text}))),
      thresholds(thresholds_of(temperament)), side(seen.audience.side.value()), today(seen.clock.day_to_play()),
      days_left(days_left_in(seen)), meets_on_table(moves_at_once(seen.settings)),
      fights_for_places(fights_for_the_place(seen.settings)), has_field_craft(uses_field_craft(seen)),
      job_(std::move(job)),
      days_march_(steps_allowed(setting::corps_pace, settings, {side.text}).front() * turns_of_daylight()) {
    std::map<std::string, ArmyStrength> armies;
    for (const Piece& piece : view.pieces) {
        if (piece.at && (piece.is_headquarters() || piece.is_support())) {
            escorts_.emplace(*piece.at, &piece);
        }
        if (piece.side == side) {
            armies[piece.army].add(piece);
            if (piece.is_corps() &&
                full_strength_of(piece.units) > (model_ != nullptr ? full_strength_of(model_->units) : 0)) {
                model_ = &piece;
            }
            if (piece.is_corps() && piece.in_play() && (piece.at || today >= piece.muster.from_day)) {
                (piece.at ? friends_ : waiting_).push_back(&piece);
            }
        }
    }
    for (const auto& [army, strength] : armies) {
        if (strength.is_exhausted(settings, side)) {
            exhausted_armies_.insert(army);
        }
    }
    if (model_ != nullptr) {
        days_march_ = days_march(*model_);
    }
    note_forces();
}

int Situation::battle_range() const {
    return meets_on_table && !fights_for_places ? settings.get(setting::battle_range) : 1;
}

bool Situation::draws_in_neighbours() const {
    return meets_on_table || (fights_for_places && fights_on_a_table(settings));
}

int Situation::earshot() const {
    return draws_in_neighbours() ? settings.get(setting::table_width) / 2 + settings.get(setting::guns_range) : 0;
}

int Situation::turns_of_daylight() const {
    return settings.get(setting::turns) - settings.get(setting::night_turns);
}

int Situation::days_march(const Piece& corps) const {
    return pace_of(corps, settings).has_table()
               ? longest_march(corps)
               : steps_allowed(setting::corps_pace, settings, corps.scope()).front() * turns_of_daylight();
}

Ways Situation::ways_of(const Piece& piece) const {
    return ways.going_at(pace_of(piece, settings));
}

bool Situation::may_attack(const Piece& corps) const {
    return (corps.supplies > 0 || !night_has(settings, NightPart::eat)) && !exhausted_armies_.contains(corps.army);
}

std::optional<Place> Situation::start_of(const Piece& piece, Place goal) const {
    if (piece.at) {
        return piece.at;
    }
    std::vector<Place> entry = piece.muster.entry.empty() ? view.theatre->side(side).entry : piece.muster.entry;
    if (entry.empty()) {
        return std::nullopt;
    }
    std::ranges::stable_sort(entry, {}, [&](Place place) {
        return std::pair(foe_at(place), distance_squared(geometry.centre(place), geometry.centre(goal)));
    });
    const auto abreast = std::ranges::count_if(entry, [&](Place place) {
        return geometry.distance(place, entry.front()) <= 2 &&
               geometry.distance(place, goal) <= geometry.distance(entry.front(), goal);
    });
    const auto ahead = std::ranges::count_if(waiting_, [&](const Piece* other) {
        return other->key < piece.key && other->muster.entry == piece.muster.entry;
    });
    return entry.at(meets_on_table ? static_cast<std::size_t>(ahead % abreast) : 0);
}

int Situation::days_for(const Piece& piece, const std::vector<Step>& steps) const {
    const int turns = turns_of_daylight();
    return (pace_of(piece, settings).days_for(steps) + turns - 1) / turns;
}

Corps Situation::nearest_of(const Corps& corps, Place place, std::size_t most) const {
    if (corps.size() <= most) {
        return corps;
    }
    std::vector<std::pair<int, std::size_t>> ranks;
    for (std::size_t index = 0; index < corps.size(); ++index) {
        const auto start = start_of(*corps[index], place);
        ranks.emplace_back(start ? geometry.distance(*start, place) : std::numeric_limits<int>::max(), index);
    }
    std::ranges::nth_element(ranks, ranks.begin() + static_cast<std::ptrdiff_t>(most));
    ranks.resize(most);
    std::ranges::sort(ranks, {}, [](const auto& rank) { return rank.second; });
    Corps nearest;
    std::ranges::transform(ranks, std::back_inserter(nearest), [&](const auto& rank) { return corps[rank.second]; });
    return nearest;
}

int Situation::longest_march(const Piece& piece) const {
    return std::max(1, Pace::day / pace_of(piece, settings).least_time()) * turns_of_daylight();
}

std::optional<March> Situation::march(const Piece& piece, Place goal) const {
    job_.stop_if_asked();
    const auto start = start_of(piece, goal);
    const Pace pace = pace_of(piece, settings);
    auto steps = start ? ways.route(*start, goal, pace) : std::nullopt;
    if (!steps) {
        return std::nullopt;
    }
    const int longest = static_cast<int>(steps->size()) + settings.get(setting::detour);
    const auto is_clear = [&](const Step& step) { return step.to == goal || !is_barred(step.to); };
    if (!std::ranges::all_of(*steps, is_clear)) {
        auto round = ways.route(*start, goal, pace, [&](const Step& step) {
            return is_clear(step) && geometry.distance(*start, step.to) + geometry.distance(step.to, goal) <= longest;
        });
        steps = round && std::ssize(*round) <= longest ? std::move(round) : std::move(steps);
    }
    March march{{*start}};
    int turn = 1;
    Purse purse(pace);
    purse.fill();
    if (!piece.at) {
        purse.pay(Pace::road);
    }
    const int turns = turns_of_daylight();
    for (const Step& step : *steps) {
        for (; !purse.affords(step.link); ++turn) {
            purse.save_towards(step.link);
            purse.fill();
        }
        purse.pay(step.link);
        march.path.push_back(step.to);
        march.today += turn <= turns ? 1 : 0;
        march.today_and_attack +=
            turn < turns || (turn == turns && (meets_on_table || purse.affords_an_effort())) ? 1 : 0;
    }
    march.is_saving = pace.has_table() && piece.at && march.today == 0 && !steps->empty();
    march.days = steps->empty() && piece.at ? 0 : (turn + turns - 1) / turns;
    return march;
}

std::optional<Clash> Situation::clash_on(const March& march, std::size_t steps) const {
    for (std::size_t step = 1; step <= steps; ++step) {
        for (const Foe* foe : foes_in_range(march.path[step])) {
            if (geometry.distance(march.path[step], foe->at) < geometry.distance(march.path[step - 1], foe->at)) {
                return Clash{step, foe};
            }
        }
    }
    return std::nullopt;
}

} // namespace vedette::standin
