#include "pipeline/reports/words/bulletin.hpp"

#include "pipeline/formats/orders/wording.hpp"
#include "pipeline/reports/words/agreement.hpp"
#include "pipeline/reports/words/battle_camps.hpp"
#include "pipeline/reports/words/battle_toll.hpp"
#include "pipeline/reports/words/field_news.hpp"
#include "pipeline/reports/words/house_page.hpp"
#include "pipeline/reports/words/parlance.hpp"
#include "pipeline/reports/words/proviso_words.hpp"
#include "pipeline/reports/words/supply_news.hpp"
#include "pipeline/reports/words/territory.hpp"
#include "pipeline/reports/words/tidings.hpp"
#include "pipeline/reports/words/turn_words.hpp"
#include "pipeline/rules/combat/camps.hpp"
#include "pipeline/support/english.hpp"
#include "pipeline/support/lists.hpp"
#include "pipeline/support/text.hpp"

#include <fmt/core.h>

#include <utility>

namespace vedette {
namespace {

using NotCried = EventKinds<Delayed, Sighted, Rallied, SuppliesChanged, DepotChanged, MessageDelivered, ChanceTaken>;

std::string_view verb_for(MarchKind kind) {
    switch (kind) {
    case MarchKind::entry: return "comes on";
    case MarchKind::withdrawal: return "withdraws";
    case MarchKind::retreat: return "falls back";
    case MarchKind::flight: return "flees";
    case MarchKind::march: break;
    }
    return "marches";
}

/// A merging has an event of its own.
std::string_view fate_for(Presence presence) {
    switch (presence) {
    case Presence::left: return "leaves the map";
    case Presence::destroyed: return "is destroyed";
    case Presence::surrendered: return "surrenders";
    case Presence::waiting:
    case Presence::on_map:
    case Presence::merged: break;
    }
    return "";
}

/// Gives the line for each kind of event that is worth one, and nothing for the rest.
class Crier {
public:
    explicit Crier(const View& view) : view_(view), map_(view.map()) {}

    std::string operator()(const OrderGiven& given) const {
        const std::string order = fmt::format("{}: \"{}\"", view_.name_of(given.instruction.piece),
                                              describe_instruction(given.instruction, view_));
        switch (given.fate) {
        case OrderFate::out_of_range:
            return fmt::format("{} is refused, {} from headquarters", order,
                               count_of(given.distance, map_.geometry->noun(), map_.geometry->nouns()));
        case OrderFate::sent_by_courier: return order + " goes by courier";
        case OrderFate::engaged: return order + " cannot be obeyed while its battle is open";
        case OrderFate::gone: return order + " comes too late, for it is out of the campaign";
        case OrderFate::kept: return order + " is kept until then";
        case OrderFate::nobody_to_detach: return order + " cannot be obeyed, for it has no such troops to spare";
        case OrderFate::no_room: return order + " cannot be obeyed, for there is no room";
        case OrderFate::taken:
        case OrderFate::replaced:
        case OrderFate::overruled: break;
        }
        return "";
    }

    std::string operator()(const Marched& march) const {
        const std::string_view verb = verb_for(march.kind);
        const std::string start =
            fmt::format("{} {} {} {}", view_.name_of(march.piece), verb, march.kind == MarchKind::entry ? "at" : "from",
                        map_.name(march.path.front()));
        if (march.path.size() > 2 && march.path.front() == march.path.back()) {
            return fmt::format("{} by {} and back again", start, map_.name(march.path.at(march.path.size() / 2)));
        }
        return march.path.size() == 1
                   ? start
                   : fmt::format("{}{} to {}", start, march.kind == MarchKind::entry ? " and marches" : "",
                                 map_.full_name(march.path.back()));
    }

    std::string operator()(const OrderOutcome& result) const {
        const std::string who = view_.name_of(result.piece);
        const std::string other = result.other ? view_.name_of(*result.other) : "the enemy";
        switch (result.outcome) {
        case Outcome::goal_occupied: return fmt::format("{} stops short, as {} holds its goal", who, other);
        case Outcome::held_up: return fmt::format("{} is held up by {}", who, other);
        case Outcome::enemy_in_the_way:
            if (result.order.verb == Verb::scout || result.order.verb == Verb::screen) {
                return fmt::format("{} keeps its distance from {}, and watches", who, other);
            }
            return fmt::format("{} goes no further, for {} is in the way", who, other);
        case Outcome::no_route: return who + " can find no way to its goal";
        case Outcome::no_orders: return who + " stands still, having had no orders today";
        case Outcome::no_chit: return who + " has no chit";
        case Outcome::out_of_command: return who + " has no leader near enough to move it";
        case Outcome::may_not_attack: return who + " may not attack";
        case Outcome::waiting: return who + " waits, as it was instructed";
        case Outcome::held_by_ruling: return who + " cannot move, by your ruling";
        case Outcome::held_by_rule: return who + " has lost its march, by a house rule";
        case Outcome::stood:
        case Outcome::arrived:
        case Outcome::under_way:
        case Outcome::withdrew:
        case Outcome::brushed_aside:
        case Outcome::fought:
        case Outcome::not_entered: break;
        }
        return "";
    }

    std::string operator()(const BrushedAside& brushed) const {
        return fmt::format("{} is brushed aside by {} at {}", view_.name_of(brushed.piece), view_.name_of(brushed.by),
                           map_.name(brushed.at));
    }

    std::string operator()(const ProvisoUsed& used) const { return proviso_cry(view_, used); }

    std::string operator()(const BattleJoined& joined) const {
        const Battle* battle = view_.battle(joined.battle);
        return battle == nullptr ? ""
                                 : fmt::format("Battle is joined at {}: {} attacks {}", battle->name,
                                               view_.name_of(battle->attacker), view_.name_of(battle->defender));
    }

    std::string operator()(const BattleFought& fought) const {
        const Battle& battle = *view_.battle(fought.battle);
        std::string text = fmt::format("The battle of {} is {}", battle.name,
                                       battle.result->winner ? "won by " + winners_of(battle) : "drawn");
        for (const SideKey& side : sides_in(battle)) {
            text += fmt::format("; {} losses {}", side_name(side),
                                strength_text(figures_of_side(battle, side).losses, view_.theatre->measure));
        }
        return battle.result->by == FoughtBy::table ? text + result_read_back(battle, view_.theatre->measure) : text;
    }

    std::string operator()(const Removed& removed) const {
        if (const Identity* piece = view_.identity(removed.piece);
            piece != nullptr && piece->is_detachment() && removed.how != Presence::destroyed) {
            return "";
        }
        const bool is_told_otherwise = was_disbanded(view_, removed.piece) || went_with_its_side(view_, removed);
        const std::string_view fate = is_told_otherwise ? "" : fate_for(removed.how);
        return fate.empty() ? ""
                            : fmt::format("{} {} at {}", view_.name_of(removed.piece), fate, map_.name(removed.at));
    }

    std::string operator()(const StrengthChanged& changed) const {
        return changed.cause != StrengthCause::hunger
                   ? ""
                   : fmt::format("{} has no supplies, and loses {}", view_.name_of(changed.piece),
                                 strength_text(-changed.change, view_.theatre->measure));
    }

    std::string operator()(const MessageCaptured& captured) const {
        return fmt::format("{} takes a courier at {}", view_.name_of(captured.by), map_.name(captured.at));
    }

    std::string operator()(const PlaceTaken& taken) const {
        const std::string taker =
            taken.by.text.empty() ? "The " + side_name(taken.side) + " side" : view_.name_of(taken.by);
        return is_minor_gain(view_, taken) ? "" : fmt::format("{} takes {}", taker, map_.name(taken.place));
    }
    std::string operator()(const SupplyCut& cut) const {
        return cut.main_route ? fmt::format("The main supply route to {} is cut", map_.name(cut.depot)) : "";
    }

    std::string operator()(const Ruled& ruled) const {
        return ruled.reason.empty() ? ruled.text : ruled.text + " Reason: " + ruled.reason;
    }
    std::string operator()(const CampaignEnded& ended) const { return verdict_text(view_, ended.verdict); }
    std::string operator()(const Among<TurnCryEvents, SupplyNewsEvents, NotCried, HouseEvents> auto& /*event*/) const {
        return "";
    }

private:
    std::string winners_of(const Battle& battle) const {
        const SideKey& winner = battle.result.value().winner.value();
        return has_allies(battle) ? camp_called(view_, battle, winner).name
                                  : fmt::format("the {} side", side_name(winner));
    }

    const std::string& side_name(const SideKey& side) const { return view_.theatre->side(side).name; }

    const View& view_;
    const Map& map_;
};

/// A line for each side or player whose orders a stand-in gave.
void add_stand_ins(const View& view, std::vector<std::string>& lines) {
    for (const OrderGiven* given : events_of<OrderGiven>(view.events)) {
        const Instruction& instruction = given->instruction;
        if (instruction.by_stand_in) {
            const Player* player = instruction.from ? view.player(*instruction.from) : nullptr;
            const std::string& side = view.theatre->side(view.identity(instruction.piece)->side).name;
            const std::string line = fmt::format("  A stand-in gives orders for {}",
                                                 player != nullptr ? player->name : "the " + side + " side");
            if (!contains(lines, line)) {
                lines.push_back(line);
            }
        }
    }
}

} // namespace

std::string bulletin_of(const View& view) {
    if (view.events.empty()) {
        return "";
    }
    std::vector<std::string> lines{day_heading(view)};
    add_stand_ins(view, lines);
    std::size_t last_field_cry = 0;
    std::vector<std::string> house_lines = house_cries(view);
    const auto add_house_lines = [&] {
        for (const std::string& line : std::exchange(house_lines, {})) {
            lines.push_back("  " + line);
        }
    };
    for (const Event& event : view.events) {
        if (std::holds_alternative<CampaignEnded>(event.what)) {
            add_house_lines();
        }
        if (std::holds_alternative<Ruled>(event.what) && std::exchange(last_field_cry, 0) == lines.size()) {
            lines.pop_back(); // The ruling that did it says as much.
        } else if (!field_cry(view, event.what).empty()) {
            last_field_cry = lines.size() + 1;
        }
        const std::string cry = turn_cry(view, event);
        if (const std::string line = cry.empty() ? std::visit(Crier(view), event.what) : cry; !line.empty()) {
            lines.push_back("  " + line);
        } else if (const auto news = supply_news(view, event.what)) {
            lines.push_back("  " + news->told.substr(0, news->told.size() - 1));
        }
    }
    add_house_lines();
    std::ranges::move(house_alarms(view), std::back_inserter(lines));
    std::ranges::transform(lines, lines.begin(), Agreement(view));
    return parlance_of(view)(join(lines, "\n"));
}

std::string day_heading(const View& view) {
    return view.clock.day == 0 ? "Before the first day"
                               : fmt::format("Day {}, {}", view.clock.day, long_date(view.date()));
}

std::string verdict_text(const View& view, const Verdict& verdict) {
    return fmt::format("Verdict: {}. {}",
                       verdict.winner ? fmt::format("the {} side wins", view.theatre->side(*verdict.winner).name)
                                      : "a draw",
                       verdict.reason);
}

} // namespace vedette
