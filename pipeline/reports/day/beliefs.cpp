#include "pipeline/reports/day/beliefs.hpp"

#include "pipeline/reports/day/hearsay.hpp"
#include "pipeline/reports/words/distances.hpp"
#include "pipeline/reports/words/glossary.hpp"
#include "pipeline/reports/words/piece_day.hpp"
#include "pipeline/reports/words/wording.hpp"
#include "pipeline/support/english.hpp"
#include "pipeline/support/lists.hpp"
#include "pipeline/view/last_news.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cstdlib>

namespace vedette {

using document::Data;

namespace {

struct Belief {
    std::string name;
    std::string believed;
    std::string age;
    std::string truth;
    std::string error;
    std::string strength_error;

    bool operator==(const Belief&) const = default;
};

struct Believers {
    std::vector<std::string> names;
    std::vector<Belief> beliefs;
};

std::string place_and_strength(const View& view, const LastNews& news) {
    return view.map().full_name(*news.at) + (news.strength > 0 ? ", " + news.strength_in(view.theatre->measure) : "");
}

bool is_guessed_at(const Piece& piece, const View& commander) {
    return commander.piece(piece.key) == nullptr && (piece.at || commander.sighting(piece.key) != nullptr);
}

Belief belief_of(const View& truth, const Piece& piece, const LastNews& news) {
    Belief belief{.name = subject_of(piece), .believed = "no news", .age = "never", .error = "not found"};
    belief.truth = piece.at ? place_and_strength(truth, last_news(truth, piece.key))
                            : std::string(absence_in_words(piece.presence));
    if (!news.at) {
        return belief;
    }
    belief.believed = place_and_strength(truth, news);
    belief.age = days_ago(truth.clock.day - news.day);
    belief.error = !piece.at             ? "it is gone"
                   : piece.at == news.at ? "right place"
                                         : miles_between(truth.map(), *news.at, *piece.at);
    if (const int excess = news.strength - piece.strength(); piece.at && news.strength > 0 && excess != 0) {
        belief.strength_error =
            strength_text(std::abs(excess), truth.theatre->measure) + (excess > 0 ? " too many" : " too few");
    }
    return belief;
}

std::vector<Belief> beliefs_of(const View& truth, const View& commander) {
    std::vector<Belief> beliefs;
    for (const Identity* known : known_pieces(truth)) {
        if (const Piece* piece = truth.piece(known->key); piece != nullptr && is_guessed_at(*piece, commander)) {
            const LastNews named = last_news(commander, piece->key);
            const Sighting* nameless = nameless_news_of(piece->key, truth, commander);
            if (nameless != nullptr && (!named.at || named.day <= nameless->day)) {
                beliefs.emplace_back(belief_of(truth, *piece, news_in(commander, *nameless))).believed +=
                    ", without a name";
            } else {
                beliefs.push_back(belief_of(truth, *piece, named));
            }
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
                                     {"error", belief.error},
                                     {"strength_error", belief.strength_error}}));
    }
    return Data::record({{"names", capitalised(list_of(believers.names))}, {"beliefs", rows}});
}

} // namespace

std::string beliefs_folder(int day) {
    return day_folder(day) + "/beliefs";
}

bool is_in_the_dark(const View& truth, const View& commander) {
    return !truth.hearsay.empty() ||
           std::ranges::any_of(truth.pieces, [&](const Piece& piece) { return is_guessed_at(piece, commander); });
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
    if (groups.empty() && truth.hearsay.empty()) {
        return std::nullopt;
    }
    document::List data;
    std::ranges::transform(groups, std::back_inserter(data), believers_data);
    const std::string folder = beliefs_folder(truth.clock.day);
    return Report{folder, "beliefs.md", fmt::format("{}: what they believed", long_date(truth.date())),
                  "What each commander believed, beside the truth.",
                  Data::record({{"commanders", data},
                                {"hearsay", hearsay_data(truth)},
                                {"day_url", Links(truth.audience, folder).address(day_folder(truth.clock.day))}})};
}

} // namespace vedette
