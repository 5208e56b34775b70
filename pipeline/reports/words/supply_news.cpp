#include "pipeline/reports/words/supply_news.hpp"

#include "pipeline/reports/words/formation_names.hpp"
#include "pipeline/reports/words/wording.hpp"
#include "pipeline/support/english.hpp"
#include "pipeline/support/lists.hpp"

#include <fmt/core.h>

namespace vedette {
namespace {

std::string rations(int days) {
    return days == 1 ? "one day's supplies" : in_words(days) + " days' supplies";
}

std::string work_of(const View& view, const TaskEnded& ended) {
    const std::string place = view.map().name(ended.at);
    const std::string bridge = "the bridge " + locality(view.map(), ended.at);
    const Unit* unit = ended.task.unit ? view.unit(*ended.task.unit) : nullptr;
    const Identity* worker = view.identity(ended.piece);
    const std::string brigade = unit != nullptr ? unit->name : "a brigade";
    const bool done = ended.result == TaskResult::done;
    switch (ended.task.kind) {
    case TaskKind::garrison: return done ? fmt::format("left {} to hold {}", brigade, place) : "garrison " + place;
    case TaskKind::pick_up: return fmt::format("{} up the garrison of {}", done ? "picked" : "pick", place);
    case TaskKind::blow_bridge: return (done ? "blew " : "blow ") + bridge;
    case TaskKind::mend_bridge: return (done ? "mended " : "mend ") + bridge;
    case TaskKind::depot: break;
    }
    if (done && worker != nullptr && worker->kind == PieceKind::corps) {
        return fmt::format("left {} to make ready a depot at {}", brigade, place);
    }
    return (done ? "opened a depot at " : "open a depot at ") + place;
}

std::string_view obstacle_to(const TaskEnded& ended) {
    switch (ended.result) {
    case TaskResult::no_town: return "there is no town";
    case TaskResult::no_brigade:
        return ended.task.kind == TaskKind::depot ? "it has no infantry brigade at full strength to leave"
                                                  : "it has no infantry brigade to spare";
    case TaskResult::no_garrison: return "there is none";
    case TaskResult::has_depot: return "there is one already";
    case TaskResult::too_many_depots: return "the army has as many as it can keep up";
    case TaskResult::no_safe_road: return "no safe road leads to the main depot";
    case TaskResult::no_bridge: return "there is none there in need of it";
    case TaskResult::opposed: return "the enemy holds the far bank";
    case TaskResult::abandoned:
    case TaskResult::done: break;
    }
    return "it did not stay there for the day";
}

std::string task_clause(const View& view, const TaskEnded& ended) {
    return ended.result == TaskResult::done
               ? work_of(view, ended)
               : fmt::format("could not {}, because {}", work_of(view, ended), obstacle_to(ended));
}

std::string unloading_clause(const View& view, const ConvoyUnloaded& unloaded) {
    return fmt::format("delivered {} to {}", rations(unloaded.days),
                       unloaded.receiver ? named_in_prose(view, *unloaded.receiver)
                                         : "the depot at " + view.map().name(unloaded.at));
}

std::string headline_of(TaskKind task) {
    switch (task) {
    case TaskKind::garrison: return "a garrison is left ";
    case TaskKind::pick_up: return "a garrison is withdrawn ";
    case TaskKind::depot: return "a new depot ";
    case TaskKind::blow_bridge: return "the bridge is blown ";
    case TaskKind::mend_bridge: break;
    }
    return "the bridge is mended ";
}

std::string_view end_of_storm(StormLoser loser) {
    switch (loser) {
    case StormLoser::nobody: return "neither side gained a yard";
    case StormLoser::attacker: return "the stormers were thrown back with loss";
    case StormLoser::garrison: break;
    }
    return "the garrison suffered heavily";
}

std::string_view end_of_ambush(AmbushResult result) {
    switch (result) {
    case AmbushResult::routed: return "were routed by its escort";
    case AmbushResult::shaken: return "were beaten off with loss";
    case AmbushResult::driven_off: return "were driven off";
    case AmbushResult::plundered: break;
    }
    return "carried off its load";
}

std::string_view why_not_sent(const ConvoySent& sent) {
    switch (sent.result) {
    case Dispatched::no_way:
        return sent.requisition.by_water ? "no navigable river leads there" : "no road leads there";
    case Dispatched::empty: return "the depot is empty";
    case Dispatched::no_depot: return "the depot is lost";
    case Dispatched::sent: break;
    }
    return "";
}

/// Gives the news of each kind of event in the supply war.
class Commissary {
public:
    using Item = std::optional<News>;

    explicit Commissary(const View& view) : view_(view), map_(view.map()) {}

    Item operator()(const TaskEnded& ended) const {
        const std::string told = sentence(named_in_prose(view_, ended.piece) + ' ' + task_clause(view_, ended));
        const std::string where = locality(map_, ended.at);
        if (ended.result != TaskResult::done) {
            return News{Weight::traffic, "work is left undone " + where, told};
        }

        return News{Weight::entry, headline_of(ended.task.kind) + where, told};
    }

    Item operator()(const BridgeSeen& seen) const {
        const Place bank = map_.town_at(seen.bridge.high) != nullptr ? seen.bridge.high : seen.bridge.low;
        const std::string bridge = "the bridge " + locality(map_, bank);
        const std::string_view state = seen.broken ? "broken" : "mended";
        return News{Weight::shortage, fmt::format("{} is found {}", bridge, state),
                    sentence(fmt::format("{} found {} {}", nation_of(view_, seen.side).name, bridge, state))};
    }

    Item operator()(const DepotTaken& taken) const {
        const Nation captor = nation_of(view_, taken.captor);
        const std::string town = map_.name(taken.at);
        return News{Weight::capture, captor.says("seize", "seizes") + " the depot at " + town,
                    sentence(fmt::format("{} seized the depot at {}, {}", captor.name, town,
                                         taken.stock == 0 ? "and found it empty" : "with " + rations(taken.stock)))};
    }

    Item operator()(const ConvoySent& sent) const {
        const Requisition& asked = sent.requisition;
        const std::string depot = map_.name(asked.depot);
        const std::string to = asked.target ? named_in_prose(view_, *asked.target) : map_.name(asked.goal.value());
        if (sent.result == Dispatched::sent) {
            return News{Weight::town_reached, (asked.by_water ? "barges leave " : "a convoy leaves ") + depot,
                        fmt::format("{} left {} by {}, with {} for {}.",
                                    capitalised(in_prose(view_, sent.convoy.value())), depot,
                                    asked.by_water ? "river" : "road", rations(sent.days), to)};
        }

        return News{Weight::shortage, "no convoy leaves " + depot,
                    fmt::format("No convoy could leave {} for {}, because {}.", depot, to, why_not_sent(sent))};
    }

    Item operator()(const ConvoyUnloaded& unloaded) const {
        const Piece* convoy = view_.piece(unloaded.convoy);
        const bool afloat = convoy != nullptr && convoy->detachment.afloat;
        return News{
            Weight::town_reached, (afloat ? "barges unload " : "a convoy arrives ") + locality(map_, unloaded.at),
            fmt::format("{} {}.", capitalised(in_prose(view_, unloaded.convoy)), unloading_clause(view_, unloaded))};
    }

    Item operator()(const ConvoyTaken& taken) const {
        const std::string where = locality(map_, taken.at);
        return News{Weight::capture, "a convoy is taken " + where,
                    sentence(fmt::format("{} lost a convoy {}, with {}", nation_of(view_, taken.loser).name, where,
                                         rations(taken.days)))};
    }

    Item operator()(const Besieged& siege) const {
        const std::string town = map_.name(siege.at);
        if (siege.night == 1) {
            return News{
                Weight::crossing, town + " is besieged",
                sentence(fmt::format("{} were shut up in {}, and its siege began", troops_of(siege.side), town))};
        }
        return News{Weight::battle_goes_on, town + " holds out",
                    fmt::format("{} has now held out for {}.", town, count_in_words(siege.night, "day"))};
    }

    Item operator()(const Stormed& storm) const {

        const std::string town = map_.name(storm.at);
        return News{Weight::capture, town + " is stormed",
                    fmt::format("The walls of {} were assaulted, and {}.", town, end_of_storm(storm.loser))};
    }

    Item operator()(const GarrisonFell& fell) const {
        const std::string town = map_.name(fell.at);
        return News{
            Weight::disaster, town + (fell.starved ? " is starved out" : " falls"),
            sentence(fmt::format("{} in {} {}laid down their arms", troops_of(fell.side), town,
                                 fell.starved ? "had eaten their last ration, and " : "could fight no more, and "))};
    }

    Item operator()(const MilitiaRose& rose) const {
        const std::string town = map_.name(rose.town);
        return News{Weight::withdrawal, "guerrillas gather near " + town,
                    fmt::format("The enemy entered {}, and its militia took to the country as guerrillas.", town)};
    }

    Item operator()(const Ambushed& ambush) const {

        const std::string where = locality(map_, ambush.at);
        return News{ambush.result == AmbushResult::plundered ? Weight::capture : Weight::contact,
                    "a convoy is ambushed " + where,
                    fmt::format("Guerrillas fell on a convoy of {} {}, and {}.", nation_of(view_, ambush.side).name,
                                where, end_of_ambush(ambush.result))};
    }

    Item operator()(const WeatherThrown& weather) const {
        return weather.rain
                   ? Item({Weight::traffic, "rain and mud", "It rained, and every march was the shorter for the mud."})
                   : std::nullopt;
    }

private:
    std::string troops_of(const SideKey& side) const {
        const Nation nation = nation_of(view_, side);
        return nation.plural ? nation.name : "the troops of " + nation.name;
    }

    const View& view_;
    const Map& map_;
};

std::string hazard_clause(const ChanceTaken& chance) {
    switch (chance.hazard) {
    case Hazard::forced_march:
        return chance.befell ? "forced its march into the night, and left many stragglers"
                             : "forced its march into the night";
    case Hazard::attrition: return chance.befell ? "left stragglers along the road" : "";
    case Hazard::forage: break;
    }
    return chance.befell ? "foraged a day's food" : "";
}

} // namespace

std::optional<News> supply_news(const View& view, const Happening& what) {
    return visit_among<SupplyNewsEvents, Commissary::Item>(Commissary(view), what);
}

std::vector<std::string> supply_clauses(const View& view, const PieceKey& piece) {
    const Overloaded clause{
        [&](const TaskEnded& ended) { return ended.piece == piece ? task_clause(view, ended) : ""; },
        [&](const ConvoyUnloaded& unloaded) {
            return unloaded.convoy == piece ? unloading_clause(view, unloaded) : "";
        },
        [&](const ChanceTaken& chance) { return chance.piece == piece ? hazard_clause(chance) : ""; },
        [&](const SuppliesChanged& food) {
            return food.piece == piece && food.cause == SupplyCause::captured && food.change > 0
                       ? fmt::format("took {} from the enemy", rations(food.change))
                       : "";
        },
        [&](const Besieged& siege) {
            const Piece* garrison = view.piece(piece);
            return std::string(garrison != nullptr && garrison->kind == PieceKind::garrison && garrison->at == siege.at
                                   ? "is besieged"
                                   : "");
        },

    };
    std::vector<std::string> clauses;
    for (const Event& event : view.events) {
        if (auto told = visit_among<SupplyClauseEvents, std::string>(clause, event.what); !told.empty()) {
            clauses.push_back(std::move(told));
        }
    }
    return clauses;
}

} // namespace vedette
