#include "pipeline/reports/words/news.hpp"

#include "pipeline/knowledge/settings.hpp"
#include "pipeline/reports/words/agreement.hpp"
#include "pipeline/reports/words/battle_summary.hpp"
#include "pipeline/reports/words/formation_names.hpp"
#include "pipeline/reports/words/piece_day.hpp"
#include "pipeline/reports/words/supply_news.hpp"
#include "pipeline/reports/words/territory.hpp"
#include "pipeline/reports/words/tidings.hpp"
#include "pipeline/reports/words/turn_words.hpp"
#include "pipeline/reports/words/wording.hpp"
#include "pipeline/support/english.hpp"
#include "pipeline/support/lists.hpp"

#include <fmt/core.h>

namespace vedette {
namespace {

using Told = std::optional<News>;

Told tell(const View& view, const CampaignEnded& ended) {
    const std::optional<SideKey>& winner = ended.verdict.winner;
    if (!winner) {
        return News{Weight::verdict, "the campaign ends in a draw", "At nightfall the campaign came to an end.", true};
    }
    const Nation nation = nation_of(view, *winner);
    return News{Weight::verdict, nation.says("win", "wins") + " the campaign",
                "At nightfall the campaign came to an end.", true};
}

Told tell(const View& view, const Removed& removed) {
    const std::string name = in_prose(view, removed.piece);
    const std::string where = locality(view.map(), removed.at);
    const Identity* piece = view.identity(removed.piece);
    const bool told_otherwise = piece != nullptr && piece->is_detachment() && removed.how != Presence::destroyed;
    if (told_otherwise || removed.how == Presence::merged || (piece != nullptr && piece->kind == PieceKind::tail)) {
        return std::nullopt;
    }
    if (went_with_its_side(view, removed)) {
        return std::nullopt;
    }
    if (was_disbanded(view, removed.piece)) {
        return News{Weight::withdrawal, name + " is disbanded", sentence(name + " was disbanded " + where)};
    }
    if (const std::string fall = fall_of(view, removed.piece); !fall.empty()) {
        return News{Weight::disaster, view.name_of(removed.piece) + " falls", sentence(fall + ' ' + where)};
    }
    switch (removed.how) {
    case Presence::left:
        return News{Weight::withdrawal, name + " leaves the theatre", sentence(name + " left the theatre " + where)};
    case Presence::surrendered:
        return News{Weight::disaster, name + " surrenders", sentence(name + " laid down its arms " + where)};
    case Presence::destroyed:
        return News{Weight::disaster, name + " is destroyed", sentence(name + " was destroyed " + where)};
    case Presence::merged:
    case Presence::waiting:
    case Presence::on_map: break;
    }
    return std::nullopt;
}

/// A place may also be won in a battle beside it.
bool marched_in(const View& view, const PlaceTaken& taken) {
    return view.place_of(taken.by) == taken.place || std::ranges::none_of(view.battles, [&](const Battle& battle) {
               const Combatant* beaten = find_by(battle.combatants, &Combatant::at, taken.place);
               return battle.result && battle.ended == view.clock.day && beaten != nullptr &&
                      view.at_war(beaten->side, taken.side) &&
                      find_by(battle.combatants, &Combatant::key, taken.by) != nullptr;
           });
}

Told tell(const View& view, const PlaceTaken& taken) {
    if (is_minor_gain(view, taken)) {
        return std::nullopt;
    }
    const Nation nation = nation_of(view, taken.side);
    const std::string place = view.map().name(taken.place);
    const std::string told =
        view.identity(taken.by) == nullptr || !marched_in(view, taken)
            ? fmt::format("{} passed into the hands of {}", place, nation.name)
            : fmt::format("{} passed to {} when {} marched in", place, nation.name, named_in_prose(view, taken.by));
    return News{Weight::capture, nation.says("take ", "takes ") + place, sentence(told)};
}

Told tell(const View& view, const BrushedAside& brushed) {
    // One that has surrendered is no longer among those whom the reader knows.
    const std::string picket =
        view.identity(brushed.piece) != nullptr ? named_in_prose(view, brushed.piece) : "a picket";
    const std::string where = locality(view.map(), brushed.at);
    return News{Weight::contact, fmt::format("{} is brushed aside {}", picket, where),
                sentence(fmt::format("{}, far too weak to give battle, was brushed aside {} by {}", picket, where,
                                     named_in_prose(view, brushed.by)))};
}

Told tell(const View& view, const SupplyCut& cut) {
    const std::string depot = view.map().name(cut.depot);
    if (cut.main_route) {
        return News{Weight::shortage, fmt::format("the road to {} is cut", depot),
                    fmt::format("No wagons reached {}: the enemy is across the main supply route.", depot)};
    }
    return std::nullopt;
}

Told tell(const View& view, const MessageCaptured& captured) {
    const std::string where = locality(view.map(), captured.at);
    return News{Weight::shortage, "a courier is taken " + where,
                sentence(fmt::format("{} took an enemy courier {}", in_prose(view, captured.by), where))};
}

Told tell(const View& view, const Among<SupplyNewsEvents> auto& event) {
    return supply_news(view, event);
}

/// The news of battles, marches, contact, hunger, turns and house rules tells these with the others of their kind.
using ToldTogether = EventKinds<BattleJoined, BattleFought, Marched, Delayed, Sighted, SuppliesChanged, Bombarded,
                                Detached, Merged, TreatyMade, ExhaustionChanged, RuleFelt, SideDefeated>;
using NotNews = EventKinds<StrengthChanged, Rallied, DepotChanged, OrderGiven, OrderOutcome, MessageDelivered, Ruled,
                           ChanceTaken, TurnDealt, ColumnChanged, DugIn, ProvisoUsed>;
/// These have sections of their own.
using ToldApart = EventKinds<RuleWorked, NumberChanged, NewsTold, HouseOrderEnded>;

Told tell(const View& /*view*/, const Among<ToldTogether, NotNews, ToldApart> auto& /*event*/) {
    return std::nullopt;
}

News battle_news(const View& view, const Battle& battle) {
    const bool stale = !battle.result && battle.day < view.clock.day;
    return {stale ? Weight::battle_goes_on : Weight::battle, battle_headline(view, battle),
            battle_in_brief(view, battle)};
}

/// The bloodiest first.
std::vector<News> news_of_battles(const View& view) {
    std::vector<const Battle*> battles;
    std::ranges::transform(view.battles, std::back_inserter(battles), [](const Battle& battle) { return &battle; });
    std::ranges::stable_sort(battles, std::greater{}, [](const Battle* battle) {
        return battle->losses(battle->attacking_side()) + battle->losses(battle->defending_side());
    });
    std::vector<News> news;
    for (const Battle* battle : battles) {
        if (News item = battle_news(view, *battle); find_by(news, &News::told, item.told) == nullptr) {
            news.push_back(std::move(item));
        }
    }
    return news;
}

Told hunger_news(const View& view) {
    std::vector<std::string> hungry;
    std::vector<std::string> fed_late;
    for (const Piece& piece : view.pieces) {
        if (day_of_piece(view, piece.key).went_hungry) {
            (piece.supplies > 0 ? fed_late : hungry).push_back(in_prose(piece));
        }
    }
    if (hungry.empty() && fed_late.empty()) {
        return std::nullopt;
    }
    const bool is_one = hungry.size() + fed_late.size() == 1;
    return News{Weight::shortage,
                is_one ? (hungry.empty() ? fed_late : hungry)[0] + " goes hungry" : "hunger in the ranks",
                paragraph({hungry.empty() ? "" : sentence("that night " + some_of(hungry) + " had nothing to eat"),
                           fed_late.empty()
                               ? ""
                               : sentence("supplies reached " + some_of(fed_late) + " only after a day without food")}),
                true};
}

News lull(const View& view) {
    const int day = view.clock.day;
    std::vector<std::string> seen;
    for (const Sighting& each : view.sightings) {
        if (each.day == day) {
            seen.push_back(in_prose(each) + ' ' + locality(view.map(), each.at));
        }
    }
    if (view.pieces.empty() && !seen.empty()) {
        return {Weight::lull, "glimpses of the armies", fmt::format("The latest reports place {}.", some_of(seen))};
    }
    if (view.pieces.empty()) {
        return {Weight::lull,
                std::string(one_of("", day,
                                   {"no word from the armies", "the armies keep their secrets", "rumour and silence"})),
                std::string(one_of("", day,
                                   {view.theatre->sides.size() > 2
                                        ? "No certain news of any army reached the outside world today."
                                        : "No certain news of either army reached the outside world today.",
                                    "Whatever the generals were about today, they kept it from the newspapers.",
                                    "The day brought rumours in plenty, and nothing that could be relied on."}))};
    }
    if (!events_of<Marched>(view.events).empty()) {
        return {Weight::lull, "the staffs are on the move",
                "The troops stayed where they were, while their commanders rode out."};
    }
    const std::string who = view.audience.side ? nation_of(view, *view.audience.side).name : "the armies";
    return {
        Weight::lull, std::string(one_of("", day, {"a day of rest", "a quiet day", "a pause in the campaign"})),
        sentence(fmt::format("{} {}", who, one_of("", day, {"did not stir today", "stayed in camp", "made no move"})))};
}

News eve(const View& view) {
    std::vector<std::string> nations;
    std::ranges::transform(view.theatre->sides, std::back_inserter(nations),
                           [](const Side& side) { return nation_called(side.name).name; });
    std::vector<std::string> sentences{
        fmt::format("The campaign between {} opens on {}.", list_of(nations), long_date(view.theatre->start))};
    for (const Treaty& treaty : view.relations.treaties) {
        sentences.push_back(sentence(fmt::format("{} and {} are {}", nation_of(view, treaty.one).name,
                                                 nation_of(view, treaty.other).name,
                                                 treaty.relation == Relation::alliance ? "allies" : "at peace")));
    }
    return {Weight::verdict, "the eve of the campaign", paragraph(sentences)};
}

} // namespace

std::vector<News> news_of(const View& view) {
    if (view.clock.day == 0) {
        return {eve(view)};
    }
    std::vector<News> news = news_of_battles(view);
    const auto add = [&](const Told& told) {
        if (told && find_by(news, &News::told, told->told) == nullptr) {
            news.push_back(*told);
        }
    };
    for (const Event& event : view.events) {
        add(std::visit([&](const auto& what) { return tell(view, what); }, event.what));
    }
    add(view.settings.get(setting::fog) != Fog::none ? contact_news(view) : std::nullopt);
    add(hunger_news(view));
    std::ranges::for_each(turn_news(view), add);
    std::ranges::for_each(march_news(view), add);
    std::ranges::for_each(house_news(view), add);
    if (news.empty()) {
        news.push_back(lull(view));
    }
    const Agreement agreed(view);
    for (News& each : news) {
        each.headline = agreed(std::move(each.headline));
        each.told = agreed(std::move(each.told));
    }
    std::ranges::stable_sort(news, std::greater{}, &News::weight);
    return news;
}

std::string day_title(const View& view, const std::vector<News>& news) {
    return fmt::format("{}: {}", long_date(view.date()), news.at(0).headline);
}

std::vector<std::string> day_summary(const std::vector<News>& news) {
    constexpr std::size_t most = 8;
    const std::size_t count = std::min(news.size(), most);
    const std::size_t in_first = count <= 4 ? count : (count + 1) / 2;
    std::vector<std::string> paragraphs(count > in_first ? 2 : 1);
    for (std::size_t index = 0; index < count; ++index) {
        std::string& so_far = paragraphs[index < in_first ? 0 : 1];
        // A sentence that starts with a corps's number runs into the one before, unless something leads it in.
        const std::string& told = news[index].told;
        const bool runs_on = !so_far.empty() && told.find_first_of("0123456789") == 0;
        const std::string_view lead = !runs_on ? ""
                                      : news[index - 1].at_night
                                          ? "Earlier in the day "
                                          : one_of("", static_cast<int>(index), {"The same day ", "Meanwhile "});
        so_far = paragraph({so_far, fmt::format("{}{}", lead, told)});
    }
    return paragraphs;
}

} // namespace vedette
