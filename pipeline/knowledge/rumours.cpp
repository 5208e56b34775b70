#include "pipeline/knowledge/rumours.hpp"

#include "pipeline/knowledge/chain_of_command.hpp"
#include "pipeline/knowledge/eyesight.hpp"
#include "pipeline/knowledge/liaison.hpp"
#include "pipeline/knowledge/noting.hpp"
#include "pipeline/knowledge/scouting_settings.hpp"
#include "pipeline/knowledge/secret_falls.hpp"
#include "pipeline/knowledge/settings.hpp"
#include "pipeline/knowledge/sightings.hpp"
#include "pipeline/support/lists.hpp"

#include <fmt/core.h>

namespace vedette {
namespace {

/// What is said of a force, put as a glimpse of it today would have been, with the truth behind it.
Sighting as_a_glimpse(const Position& position, const Settings& settings, const Sighting& said, NewsSource source) {
    Sighting news{static_cast<const Identity&>(said), said.arm};
    news.provenance = {.source = source};
    news.strength = said.strength;
    if (const Piece* real = find_in(position.pieces, said.key)) {
        static_cast<Identity&>(news) = outward_identity(position, *real);
        news.arm = real->units.empty() && real->is_corps() ? said.arm : leading_arm(real->units);
        news.strength = said.strength > 0 ? said.strength : real->strength();
        news.provenance = {.source = source, .piece = real->key, .at = real->at, .strength = real->strength()};
    }
    news.at = said.at;
    news.day = position.clock.day;
    news.trail = {said.at};
    news.strength = as_reckoned(news.strength, settings);
    return news;
}

/// Gives one side news that none of its formations saw for itself.
class Informant {
public:
    Informant(Position& position, const Geometry& geometry, const Settings& settings, Events& events, SideKey side)
        : position_(position), geometry_(geometry), settings_(settings), events_(events), side_(std::move(side)) {}

    bool tell(std::span<const PieceKey> only, const Sighting& news) {
        const bool by_commander = settings_.get(setting::fog) == Fog::commander;
        const bool side_believes = believe(position_.side_knowledge[side_], news);
        std::vector<const Piece*> told;
        for (const auto& [key, piece] : position_.pieces) {
            if (piece.side != side_ || !piece.in_play() || (by_commander && !only.empty() && !contains(only, key))) {
                continue;
            }
            Knowledge* own = by_commander ? find_in(position_.commander_knowledge, key) : nullptr;
            if (own != nullptr ? believe(*own, news) : side_believes) {
                told.push_back(&piece);
            }
        }
        if (!by_commander || !announce_to_each_player(told, news)) {
            announce(told, news, {});
        }
        pass_to_allies(told, news);
        return side_believes || !told.empty();
    }

private:
    /// They have it as they would have had a true sighting.
    void pass_to_allies(std::vector<const Piece*> told, const Sighting& news) {
        const Liaison liaison(position_, geometry_, settings_);
        std::erase_if(told, [&](const Piece* piece) { return liaison.allies_told_by(*piece).empty(); });
        const Piece* finder = finder_among(told, news.at);
        for (const Informed& ally : finder != nullptr ? liaison.allies_told_by(*finder) : std::span<const Informed>()) {
            bool is_news = false;
            for (Knowledge* book : ally.side != news.side ? books_of(position_, ally) : std::vector<Knowledge*>()) {
                is_news = believe(*book, news) || is_news;
            }
            if (is_news && position_.at_war(ally.side, news.side)) {
                const std::vector<PieceKey> hearers =
                    ally.commanders.empty() ? std::vector{finder->key} : ally.commanders;
                record(*finder, news, {.sides = {ally.side}, .pieces = hearers});
            }
        }
    }

    static bool believe(Knowledge& knowledge, const Sighting& news) {
        const Sighting* known = find_in(knowledge.sightings, news.key);
        if (known != nullptr && known->in_sight) {
            return false;
        }
        knowledge.sightings[news.key] = news;
        return true;
    }

    /// Each has it from a formation of his own, since one that is out of touch would show him where it is.
    bool announce_to_each_player(std::span<const Piece* const> told, const Sighting& news) {
        const ChainOfCommand chain(position_, geometry_, settings_);
        const std::size_t before = events_.size();
        for (const auto& [key, player] : position_.players) {
            std::vector<const Piece*> his(told.begin(), told.end());
            std::erase_if(his, [&, who = key](const Piece* piece) { return !chain.sees_through(who, *piece); });
            announce(his, news, {key});
        }
        return events_.size() > before;
    }

    void announce(const std::vector<const Piece*>& told, const Sighting& news, std::vector<PlayerKey> players) {
        const Piece* finder = finder_among(told, news.at);
        if (finder != nullptr && position_.at_war(side_, news.side)) {
            record(*finder, news, {.sides = {side_}, .pieces = {finder->key}, .players = std::move(players)});
        }
    }

    /// The nearest of them is said to have found it. Null if none is on the map.
    const Piece* finder_among(std::vector<const Piece*> told, Place at) const {
        std::erase_if(told, [](const Piece* piece) { return !piece->at; });
        const auto rank = [&](const Piece* piece) {
            return std::tuple(!piece->is_corps(), geometry_.distance(piece->at.value(), at), piece->key);
        };
        return told.empty() ? nullptr : std::ranges::min(told, {}, rank);
    }

    void record(const Piece& finder, const Sighting& news, Witnesses witnesses) {
        events_.push_back({Sighted{news.key, finder.key, news.at}, std::move(witnesses), position_.clock.turn});
    }

    Position& position_;
    const Geometry& geometry_;
    const Settings& settings_;
    Events& events_;
    SideKey side_;
};

/// A spy's false news puts a corps this many steps from where it is, and at half to twice its strength.
constexpr int least_lie = 2;
constexpr int greatest_lie = 5;

/// They tell nothing of a place that the side has in sight, where it could be seen whether they were right.
bool is_out_of_sight(Place place, const SideKey& side, const Position& position, const Conditions& conditions) {
    const bool shares = shares_sight(position, conditions.settings, side);
    return std::ranges::none_of(position.pieces, [&](const auto& entry) {
        const Piece& piece = entry.second;
        return (shares ? position.are_friends(piece.side, side) : piece.side == side) && piece.at &&
               conditions.geometry().distance(*piece.at, place) <= sight_of(piece, conditions.settings);
    });
}

std::optional<Sighting> spies_word_of(const Piece& enemy, const SideKey& side, const Position& position,
                                      const Conditions& conditions) {
    const Settings& settings = conditions.settings;
    Dice dice = conditions.dice.dice_for(fmt::format("spies {} {}", side.text, enemy.key.text));
    Sighting said = own_report(enemy, position.clock.day);
    if (dice.below(100) >= settings.get(setting::spies_chance, {side.text}) ||
        !is_out_of_sight(said.at, side, position, conditions)) {
        return std::nullopt;
    }
    if (dice.below(100) >= settings.get(setting::spies_false, {side.text})) {
        return said;
    }
    std::vector<Place> places;
    for (const auto& [place, steps] :
         ways_open_to(enemy, conditions.ways, settings).reach(std::array{said.at}, greatest_lie)) {
        if (steps >= least_lie && is_out_of_sight(place, side, position, conditions)) {
            places.push_back(place);
        }
    }
    if (places.empty()) {
        return std::nullopt;
    }
    said.at = places[static_cast<std::size_t>(dice.below(static_cast<int>(places.size())))];
    said.strength = std::max(1, static_cast<int>(long{said.strength} * (50 + dice.below(151)) / 100));
    return said;
}

void add_hearsay(std::vector<Hearsay>& all, const SideKey& side, const Knowledge& knowledge) {
    for (const auto& entry : knowledge.sightings) {
        const Sighting& news = entry.second;
        const auto is_the_same = [&](const Hearsay& other) {
            const Sighting& listed = other.sighting;
            return other.believer == side && listed.name == news.name && listed.provenance == news.provenance &&
                   std::tie(listed.day, listed.at, listed.strength) == std::tie(news.day, news.at, news.strength);
        };
        if (news.provenance && std::ranges::none_of(all, is_the_same)) {
            all.push_back({side, news});
        }
    }
}

} // namespace

bool plant_sighting(Position& position, const Theatre& theatre, const Settings& settings, Events& events,
                    const SideKey& side, std::span<const PieceKey> pieces, const Sighting& sighting,
                    NewsSource source) {
    return Informant(position, *theatre.map->geometry, settings, events, side)
        .tell(pieces, as_a_glimpse(position, settings, sighting, source));
}

void hear_spies(Position& position, const Conditions& conditions, Events& events) {
    const Settings& settings = conditions.settings;
    for (const Side& side : conditions.theatre.sides) {
        if (settings.get(setting::spies_chance, {side.key.text}) == 0 || settings.get(setting::fog) == Fog::none) {
            continue;
        }
        const std::vector<PieceKey> seats =
            ChainOfCommand(position, conditions.geometry(), settings).highest_seats(position)[side.key];
        Informant informant(position, conditions.geometry(), settings, events, side.key);
        for (const auto& [key, piece] : position.pieces) {
            if (!piece.is_corps() || !piece.at || !position.at_war(side.key, piece.side)) {
                continue;
            }
            if (const std::optional<Sighting> said = spies_word_of(piece, side.key, position, conditions)) {
                informant.tell(seats, as_a_glimpse(position, settings, *said, NewsSource::spy));
            }
        }
    }
}

std::vector<Hearsay> hearsay_in(const Position& position) {
    std::vector<Hearsay> all;
    for (const auto& [side, knowledge] : position.side_knowledge) {
        add_hearsay(all, side, knowledge);
    }
    for (const auto& [commander, knowledge] : position.commander_knowledge) {
        add_hearsay(all, position.pieces.at(commander).side, knowledge);
    }
    std::ranges::stable_sort(all, {}, &Hearsay::believer);
    return all;
}

} // namespace vedette
