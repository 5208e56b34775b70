#include "pipeline/reports/day/beliefs.hpp"

#include "pipeline/reports/words/piece_day.hpp"
#include "pipeline/reports/words/wording.hpp"
#include "pipeline/support/english.hpp"
#include "pipeline/support/lists.hpp"

#include <fmt/core.h>

namespace vedette {

using document::Data;

namespace {

struct Belief {
    std::string name;
    std::string believed;
    std::string age;
    std::string truth;
    std::string error;

    bool operator==(const Belief&) const = default;
};

struct Believers {
    std::vector<std::string> names;
    std::vector<Belief> beliefs;
};

std::string place_and_strength(const View& view, Place place, int strength) {
    return view.map().full_name(place) + (strength > 0 ? ", " + strength_text(strength, view.theatre->measure) : "");
}

Belief belief_of(const View& truth, const Piece& piece, const Sighting* seen) {
    Belief belief{.name = subject_of(piece), .believed = "no news"};
    belief.truth =
        piece.at ? place_and_strength(truth, *piece.at, piece.strength()) : std::string(name_of(piece.presence));
    if (seen != nullptr) {
        belief.believed = place_and_strength(truth, seen->at, seen->strength);
        belief.age = days_ago(truth.clock.day - seen->day);
    }
    if (seen != nullptr && piece.at && *piece.at != seen->at) {
        belief.error = miles_of(truth.map(), truth.map().geometry->distance(seen->at, *piece.at));
    }
    return belief;
}

std::vector<Belief> beliefs_of(const View& truth, const View& commander) {
    std::vector<Belief> beliefs;
    for (const Identity* known : known_pieces(truth)) {
        const Piece* piece = truth.piece(known->key);
        const Sighting* seen = commander.sighting(known->key);
        if (piece != nullptr && commander.piece(piece->key) == nullptr && (piece->at || seen != nullptr)) {
            beliefs.push_back(belief_of(truth, *piece, seen));
        }
    }
    return beliefs;
}

Data believers_data(const Believers& believers) {
    document::List rows;
    for (const Belief& belief : believers.beliefs) {
        rows.push_back(Data::record({{"name", belief.name},
                                     {"believed", belief.believed},
                                     {"age", belief.age},
                                     {"truth", belief.truth},
                                     {"error", belief.error}}));
    }
    return Data::record({{"names", capitalised(list_of(believers.names))}, {"beliefs", rows}});
}

} // namespace

std::string beliefs_folder(int day) {
    return day_folder(day) + "/beliefs";
}

std::optional<Report> beliefs_report(const View& truth, const std::vector<const View*>& commanders) {
    std::vector<Believers> groups;
    for (const View* commander : commanders) {
        const std::vector<Belief> beliefs = beliefs_of(truth, *commander);
        const Player* player = commander->audience.player ? truth.player(*commander->audience.player) : nullptr;
        const std::string name = player != nullptr ? player->name : nation_of(truth, *commander->audience.side).name;
        if (Believers* same = find_by(groups, &Believers::beliefs, beliefs)) {
            same->names.push_back(name);
        } else if (!beliefs.empty()) {
            groups.push_back({{name}, beliefs});
        }
    }
    if (groups.empty()) {
        return std::nullopt;
    }
    document::List data;
    std::ranges::transform(groups, std::back_inserter(data), believers_data);
    const std::string folder = beliefs_folder(truth.clock.day);
    return Report{folder, "beliefs.md", fmt::format("{}: what they believed", long_date(truth.date())),
                  "What each commander believed, beside the truth.",
                  Data::record({{"commanders", data},
                                {"day_url", Links(truth.audience, folder).address(day_folder(truth.clock.day))}})};
}

} // namespace vedette
