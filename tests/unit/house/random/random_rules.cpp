#include "tests/unit/house/random/random_rules.hpp"

#include "pipeline/formats/campaign/campaign_file.hpp"
#include "pipeline/house/checking.hpp"
#include "pipeline/house/vocabulary.hpp"
#include "pipeline/support/text.hpp"

#include <fmt/core.h>

// No two throws are arguments of one call, since compilers differ in the order of those.

namespace vedette::random_rules {
namespace {

using house::Act;
using house::Asks;
using house::Context;
using house::Means;
using Words = std::vector<std::string>;

template <class List>
typename List::value_type one_of(const List& list, Dice& dice) {
    return *std::next(list.begin(), dice.below(static_cast<int>(list.size())));
}

std::string secret_numbers(Dice& dice) {
    std::string xml;
    for (const std::string& level : all_names<Level>()) {
        xml +=
            fmt::format(R"(<number name="secret_{0}" for="{0}" known-to="umpire" start="{1}"/>)", level, dice.below(9));
    }
    return xml;
}

std::string open_numbers(const kit::RandomCampaign& kind) {
    std::string xml = fmt::format(
        R"(<pattern name="Levy"><infantry strength="{0}"/><cavalry strength="{0}"/></pattern>)", kind.strength / 2);
    for (const std::string& level : all_names<Level>()) {
        xml += fmt::format(
            R"(<number name="all_{0}" for="{0}" known-to="all" least="-3" most="12"/><number name="own_{0}" for="{0}" start="2" {1}/>)",
            level, level == "formation" ? R"(shared-out="yes")" : "");
    }
    return xml;
}

class Author {
public:
    Author(kit::RandomCampaign kind, int seed, bool is_secret)
        : dice_("random rules", seed, is_secret ? "secret" : "open"), is_secret_(is_secret), strength_(kind.strength),
          numbers_(is_secret ? secret_numbers(dice_) : open_numbers(kind)) {
        kind.settings += numbers_ + (is_secret ? open_numbers(kind) : "");
        campaign_ = campaign_from_text(kit::random_campaign(kind, 0)).campaign;
    }

    std::string write() {
        std::string xml = numbers_;
        for (const std::string& when : all_names<house::Moment>()) {
            for (int count = 0; count < (is_secret_ ? 1 : 3); ++count) {
                xml += rule(when);
            }
        }
        if (!is_secret_) {
            for (const std::string& takes : all_names<house::Takes>()) {
                xml += order(takes);
            }
            xml += settings();
        }
        return xml + tables_;
    }

private:
    std::string any(const Words& words) { return one_of(words, dice_); }
    std::string new_name() { return fmt::format("{} {}", is_secret_ ? "Plot" : "Custom", ++names_); }
    std::string secrecy() { return is_secret_ || dice_.roll() == 1 ? R"( secret="yes")" : ""; }

    std::string arguments(Asks asks) {
        switch (asks) {
        case Asks::steps: return any({"(1)", "(3)", "(d6 - 2)"});
        case Asks::name: return any({"('French')", "('cavalry')", "('Levy')", "('Middle')", "('French Army')"});
        case Asks::ground: return any({"('woods')", "('open')"});
        case Asks::order: return any({"('move')", "('attack')", "('hold')"});
        case Asks::places: return any({"('Middle')", "('A1, C3')", "(target)"});
        case Asks::side: return any({"('French')", "('Prussian')"});
        case Asks::any_side: return any({"()", "('Prussian')"});
        case Asks::side_and_places: return any({"('Middle')", "('French', 'Middle')", "(target)"});
        case Asks::side_and_number: return any({"()", "('all_place')", "('French', 'own_place')"});
        case Asks::nothing: break;
        }
        return "";
    }

    bool can_be_asked(const std::string& text, const Context& context, bool may_be_text) const {
        Diagnostics found;
        if (auto formula = house::read_formula("", text, {}, found)) {
            bind(*formula, *campaign_->rules.house, {*campaign_->theatre, campaign_->pieces}, found,
                 {.may_be_text = may_be_text});
            check(*formula, context, *campaign_->rules.house, found);
        }
        return !found.has_errors();
    }

    std::string fact(const Context& context, bool may_be_text = false) {
        for (;;) {
            std::string text = dice_.roll() > 2 ? ""
                                                : any({"attacker.", "loser.", "enemy.", "old_holder.", "target.",
                                                       "side.", "place.", "French.", "Middle.", "'2 Prussian Corps'."});
            if (dice_.roll() > 2) {
                const house::FactDeclaration declared = one_of(house::declared_facts(), dice_);
                text += std::string(declared.name) + arguments(declared.asks);
            } else {
                text += one_of(campaign_->rules.house->numbers, dice_).key;
            }
            if (can_be_asked(text, context, may_be_text)) {
                return text;
            }
        }
    }

    std::string formula(const Context& context, int depth = 2) {
        const int kind = dice_.below(depth == 0 ? 3 : 6);
        if (kind < 3) {
            return kind == 0 ? any({"0", "1", "2", "-3", "0.5", "d6", "2d6", "999999999999"}) : fact(context);
        }
        if (kind < 5) {
            const std::string left = formula(context, depth - 1);
            const std::string sign =
                any({"+", "-", "*", "/", "=", "!=", "above", "below", "at least", "at most", "and", "or"});
            return fmt::format("({} {} {})", left, sign, formula(context, depth - 1));
        }
        const house::FunctionDeclaration function = one_of(house::declared_functions(), dice_);
        Words parts(std::min<std::size_t>(function.most, 3));
        std::ranges::generate(parts, [&] { return formula(context, depth - 1); });
        return fmt::format("{}({})", function.name, join(parts, ", "));
    }

    /// Whom an effect may be for there, each with a side.
    static Words people_in(const Context& context) {
        Words people{"French", "2 Prussian Corps", "Middle"};
        people.insert(people.end(), context.subject.level == Level::formation ? 6 : 0, "");
        if (context.in_battle) {
            people.insert(people.end(), {"attacker", "defender", "winner", "loser"});
        }
        people.insert(people.end(), context.has_old_holder ? 1 : 0, "old-holder");
        people.insert(people.end(),
                      context.target == house::Takes::place || context.target == house::Takes::formation ? 3 : 0,
                      "target");
        return people;
    }

    std::string number_for(const std::string& who) {
        const bool is_a_side = who == "French" || who == "old-holder";
        const std::string prefix = is_secret_ ? "secret_" : any({"all_", "own_"});
        return prefix + any({"campaign", "side", "formation", is_a_side ? "side" : "place"});
    }

    std::string toll(const Context& context) {
        const std::string amount = formula(context, 1);
        return any({fmt::format(R"x(share="min(30, {})")x", amount),
                    fmt::format(R"x(men="min({}, {})")x", strength_, amount), R"(casualties="d3")",
                    R"(share="100" arm="cavalry")"});
    }

    std::string attributes(Act act, const std::string& who, const Context& context, int depth) {
        const std::string place = context.subject.place && dice_.roll() > 2 ? "place" : any({"Middle", "C3", "D5"});
        switch (act) {
        case Act::add:
        case Act::make: {
            const std::string number = !is_secret_ && dice_.roll() == 1 ? "supplies" : number_for(who);
            return fmt::format(R"(number="{}" {}="{}")", number, act == Act::add ? "amount" : "value",
                               formula(context));
        }
        case Act::lose:
        case Act::recover: return toll(context);
        case Act::retreat: return R"(steps="d3")";
        case Act::raise:
            return fmt::format(R"(like="Levy" at="{}" {})", place, any({"", R"(strength="d6")", R"(side="Prussian")"}));
        case Act::rumour: return who.empty() ? "" : fmt::format(R"(at="{}")", place);
        case Act::take: return place == "place" ? R"(place="place")" : R"(place="Middle")";
        case Act::throw_on: return fmt::format(R"(table="{}")", table(context, depth - 1));
        case Act::tell: return fmt::format(R"(to="{}")", is_secret_ ? "umpire" : any(all_names<Hearers>()));
        case Act::halt:
        case Act::disband:
        case Act::again:
        case Act::win:
        case Act::defeat: break;
        }
        return "";
    }

    /// What would soon end the game is seldom done.
    std::string condition_for(Act act, const Context& context) {
        if (act == Act::win || act == Act::defeat) {
            return act == Act::win ? "d200 = 1" : "d40 = 1";
        }
        if (act == Act::disband || act == Act::raise || act == Act::again) {
            return act == Act::disband ? "d20 = 1" : "d4 = 1";
        }
        return dice_.roll() > 2 ? "1" : formula(context, 1);
    }

    std::string effects(const Context& context, int depth) {
        std::string xml;
        for (int left = 1 + dice_.below(3); left > 0; --left) {
            const std::string tag = any(is_secret_ ? Words{"add", "make", "throw", "tell"} : all_names<Act>());
            const Act act = enum_named<Act>(tag).value();
            if ((act == Act::again && !context.in_table) || (act == Act::throw_on && depth == 0)) {
                continue;
            }
            const std::string who = act == Act::throw_on || act == Act::again ? "" : any(people_in(context));
            xml += fmt::format(R"(<{} {} if="{}" )", tag, who.empty() ? "" : "who=\"" + who + '"',
                               condition_for(act, context));
            xml += attributes(act, who, context, depth);
            xml += act == Act::tell ? ">It is {" + fact(context, true) + "}.</tell>" : "/>";
        }
        return xml;
    }

    std::string table(Context context, int depth) {
        std::string name = new_name();
        std::string xml = fmt::format(R"(<table name="{}"{} )", name, secrecy());
        xml += dice_.roll() < 3 ? R"(deck="yes">)" : fmt::format(R"(throw="d6 + {}">)", formula(context, 1));
        context.in_table = true;
        for (const char* on : {"1-3", "4", "5 to 6"}) {
            xml += fmt::format("\n<row on=\"{}\">{}</row>", on, effects(context, depth));
        }
        tables_ += xml + "</table>\n";
        return name;
    }

    std::string rule(const std::string& when) {
        const std::string level = dice_.roll() > 3 ? "formation" : any(all_names<Level>());
        Context context{.subject = Means::of(enum_named<Level>(level).value()),
                        .in_battle = when == "battle",
                        .has_old_holder = when == "capture"};
        context.subject.place = context.subject.place || context.in_battle || context.has_old_holder;
        std::string xml = fmt::format("\n<rule name=\"{}\" when=\"{}\" for=\"{}\"", new_name(), when, level);
        xml += secrecy();
        xml += fmt::format(R"( if="d3 = 1 or {}">)", formula(context));
        return xml + effects(context, 2) + "</rule>";
    }

    std::string order(const std::string& takes) {
        const bool is_a_sides = dice_.roll() < 3;
        Context context{.subject = Means::of(is_a_sides ? Level::side : Level::formation),
                        .target = enum_named<house::Takes>(takes).value()};
        context.subject.place = context.subject.place || takes == "place";
        const std::string xml = fmt::format("\n<order name=\"custom with {0}\" takes=\"{0}\" by=\"{1}\" "
                                            "otherwise=\"Not {{name}}.\" if=\"d2 = 1 or {2}\">",
                                            takes, is_a_sides ? "side" : "formation", formula(context));
        return xml + effects(context, 1) + "</order>";
    }

    std::string settings() {
        std::string xml;
        for (const auto& [set, level] : {std::pair(R"(name="movement.corps" value="1 1 1")", Level::formation),
                                         {R"(name="supply.range" value="9" side="French")", Level::formation},
                                         {R"(name="supply.collected" value="3")", Level::side},
                                         {R"(name="fords.open" value="no")", Level::campaign}}) {
            xml += fmt::format("\n<set {} if=\"{}\"/>", set, formula({.subject = Means::of(level)}, 1));
        }
        return xml + (dice_.roll() > 3
                          ? ""
                          : R"x(<set name="combat" value="results-table"/><set name="combat.table" value="Battle"/>
            <table name="Battle" secret="yes" throw="d6 + attacker.strength / defender.strength - attacker.all_formation">
              <row on="1-3"><win who="defender"/><lose who="loser" share="30"/><halt who="loser"/></row>
              <row on="4"><lose who="attacker" casualties="1"/><retreat who="defender"/></row>
              <row on="5-7"><win who="attacker"/><lose who="loser" share="throw * 10"/><add number="own_side" who="winner" amount="1"/></row>
            </table>)x");
    }

    Dice dice_;
    bool is_secret_;
    int strength_;
    std::string numbers_;
    /// With the numbers alone, to try each fact on.
    std::shared_ptr<const Campaign> campaign_;
    std::string tables_;
    int names_ = 0;
};

HouseOrder any_order(const Campaign& campaign, const Position& position, Level by, Dice& dice) {
    const house::OwnOrder own = one_of(campaign.rules.house->orders, dice);
    HouseOrder order{own.by == by ? own.name : ""};
    switch (own.takes) {
    case house::Takes::place: order.place = one_of(position.pieces, dice).second.at.value_or(Place{}); break;
    case house::Takes::formation: order.formation = one_of(position.pieces, dice).first; break;
    case house::Takes::amount: order.amount = dice.roll(); break;
    case house::Takes::nothing: break;
    }
    return order;
}

} // namespace

std::string open_rules(const kit::RandomCampaign& kind, int seed) {
    return Author(kind, seed, false).write();
}

std::string secret_rules(const kit::RandomCampaign& kind, int seed) {
    return Author(kind, seed, true).write();
}

void add_house_orders(DayOrders& orders, const Campaign& campaign, const Position& position, Dice& dice) {
    for (Instruction& each : orders.instructions) {
        if (position.pieces.at(each.piece).is_corps() && dice.roll() == 1) {
            if (const HouseOrder order = any_order(campaign, position, Level::formation, dice); !order.name.empty()) {
                each.order = {.verb = order.place ? Verb::move : Verb::hold, .goal = order.place, .house = order};
            }
        }
    }
    for (const Side& side : campaign.theatre->sides) {
        if (const HouseOrder order = any_order(campaign, position, Level::side, dice); !order.name.empty()) {
            orders.side_orders.push_back({.side = side.key, .order = order});
        }
    }
}

} // namespace vedette::random_rules
