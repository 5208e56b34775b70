#include "pipeline/reports/day/hearsay.hpp"

#include "pipeline/reports/words/wording.hpp"
#include "pipeline/support/english.hpp"
#include "pipeline/view/last_news.hpp"
#include "pipeline/view/round_figure.hpp"

#include <fmt/core.h>

namespace vedette {
namespace {

std::string_view source_in_words(NewsSource source) {
    switch (source) {
    case NewsSource::distant_sight: return "seen from afar";
    case NewsSource::spy: return "a spy";
    case NewsSource::house_rule: return "planted by a house rule";
    case NewsSource::umpire: break;
    }
    return "planted by you";
}

/// As it was when the news was given.
std::string truth_behind(const View& truth, const Provenance& behind) {
    const Identity* real = behind.piece ? truth.identity(*behind.piece) : nullptr;
    if (real == nullptr) {
        return "no such force";
    }
    return fmt::format("{}: {}{}", subject_of(*real), behind.at ? truth.map().full_name(*behind.at) : "off the map",
                       behind.strength > 0 ? ", " + strength_text(behind.strength, truth.theatre->measure) : "");
}

/// A round figure is not wrong for being round.
std::string_view verdict_on(const Sighting& news, const Provenance& behind, bool is_rough) {
    if (!behind.piece || !behind.at) {
        return "false";
    }
    const bool has_right_strength = news.strength == (is_rough ? round_figure(behind.strength) : behind.strength);
    if (behind.at == news.at) {
        return has_right_strength ? "true" : "wrong in strength";
    }
    return has_right_strength ? "wrong in place" : "wrong in place and strength";
}

document::Data hearsay_row(const View& truth, const Sighting& news) {
    const Provenance& behind = news.provenance.value();
    const LastNews said = news_in(truth, news);
    return document::Data::record(
        {{"name", subject_of(news)},
         {"said",
          truth.map().full_name(news.at) + (said.strength > 0 ? ", " + said.strength_in(truth.theatre->measure) : "")},
         {"age", days_ago(truth.clock.day - news.day)},
         {"source", source_in_words(behind.source)},
         {"verdict", verdict_on(news, behind, said.is_rough)},
         {"truth", truth_behind(truth, behind)}});
}

} // namespace

document::List hearsay_data(const View& truth) {
    document::List sides;
    for (const Side& side : truth.theatre->sides) {
        document::List rows;
        for (const Hearsay& each : truth.hearsay) {
            if (each.believer == side.key) {
                rows.push_back(hearsay_row(truth, each.sighting));
            }
        }
        if (!rows.empty()) {
            sides.push_back(document::Data::record({{"name", nation_of(truth, side.key).name}, {"news", rows}}));
        }
    }
    return sides;
}

const Sighting* nameless_news_of(const PieceKey& piece, const View& truth, const View& commander) {
    const auto substance = [](const Sighting& each) { return std::tie(each.name, each.day, each.at, each.strength); };
    for (const auto& [believer, news] : truth.hearsay) {
        if (believer != commander.audience.side || !news.nameless || news.provenance.value().piece != piece) {
            continue;
        }
        const auto his = std::ranges::find(commander.sightings, substance(news), substance);
        if (his != commander.sightings.end()) {
            return &*his;
        }
    }
    return nullptr;
}

} // namespace vedette
