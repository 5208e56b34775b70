#include "tests/unit/app/offer_filling.hpp"

#include "pipeline/formats/orders/scene.hpp"
#include "pipeline/routes/ways.hpp"
#include "pipeline/support/lists.hpp"
#include "pipeline/support/text.hpp"

namespace vedette::app {
namespace {

using Places = std::vector<Place>;

/// Fills in one offer for one formation.
class Filler {
public:
    Filler(const Offer& offer, const OrderMenu::Command& command, const OrderMenu& menu, const View& view)
        : words_(offer.words), is_general_(offer.kind == OfferKind::general), menu_(menu), view_(view),
          piece_(**std::ranges::find(commanded_, command.name, &Piece::name)) {}

    std::vector<FilledOffer> fillings() const {
        constexpr std::size_t most = 8;
        std::vector<FilledOffer> all;
        for (const Places& places : says("{place}") ? choices_of_places() : std::vector<Places>(1)) {
            if (const auto filled = filled_with(places); filled && all.size() < most) {
                all.push_back(*filled);
            }
        }
        return all;
    }

private:
    bool says(std::string_view part) const { return words_.find(part) != std::string::npos; }

    Places places_where(const std::function<bool(Place)>& is_wanted) const {
        Places places;
        for (Place place{0}; place.number < view_.map().geometry->size(); ++place.number) {
            if (is_wanted(place)) {
                places.push_back(place);
            }
        }
        return places;
    }

    Places towns() const {
        return places_where([&](Place place) {
            return view_.map().town_at(place) != nullptr && place != view_.place_of(piece_.key) &&
                   find_by(view_.depots, &Depot::at, place) == nullptr;
        });
    }

    Places first_places() const {
        const Places& entry =
            piece_.muster.entry.empty() ? view_.theatre->side(piece_.side).entry : piece_.muster.entry;
        if (says("enter the map") && !entry.empty()) {
            return entry;
        }
        if (says(" the map")) {
            return places_where([&](Place place) { return view_.map().geometry->on_edge(place); });
        }
        if (says("suppl")) {
            return places_where([&](Place place) {
                const Depot* depot = find_by(view_.depots, &Depot::at, place);
                return depot != nullptr && depot->side == piece_.side;
            });
        }
        return says("bridge") ? places_where([](Place /*place*/) { return true; }) : towns();
    }

    std::vector<Places> choices_of_places() const {
        const Ways ways(Network(view_.theatre->map), view_.settings);
        const Places all_towns = towns();
        std::vector<Places> choices;
        for (const Place first : first_places()) {
            Places seconds = says("bridge") ? ways.bridges_from(first) : all_towns;
            std::erase(seconds, first);
            if (!seconds.empty()) {
                choices.push_back({first, seconds.at(choices.size() % seconds.size())});
            }
        }
        return choices;
    }

    std::string force_for(std::string_view blank) const {
        if (is_general_) {
            return piece_.name;
        }
        for (const OrderMenu::Force& force : menu_.forces) {
            const SideKey& side = find_by(view_.theatre->sides, &Side::name, force.side)->key;
            const auto is_no_corps = [&](const Piece& each) { return each.name == force.name && !each.is_corps(); };
            if (force.name != piece_.name && std::ranges::none_of(view_.pieces, is_no_corps) &&
                std::ranges::none_of(view_.order_of_battle, is_no_corps) &&
                (blank == "enemy" ? view_.at_war(side, piece_.side) : side == piece_.side)) {
                return force.name;
            }
        }
        return "";
    }

    std::string unit() const {
        const Unit* unit = find_by(piece_.units, &Unit::arm, says("scout") ? Arm::cavalry : Arm::infantry);
        const auto is_troops = [](const Unit& each) { return each.arm != Arm::command; };
        const auto any = std::ranges::find_if(piece_.units, is_troops);
        if (unit != nullptr) {
            return unit->name;
        }
        return any != piece_.units.end() ? any->name : "guns";
    }

    std::string player() const {
        for (const std::string& name : menu_.players) {
            if (is_general_ || find_by(view_.players, &Player::name, name)->side == piece_.side) {
                return name;
            }
        }
        return "";
    }

    std::string value_for(const std::string& blank) const {
        if (blank == "unit" || (blank == "text" && says("order of march"))) {
            return unit();
        }
        if (blank == "player") {
            return player();
        }
        const std::map<std::string, std::string> plain{{"number", "2"},
                                                       {"day", std::to_string(view_.clock.day_to_play() + 2)},
                                                       {"name", "Flank Guard"},
                                                       {"text", says("leave out") ? "2 infantry" : "guns on the hill"}};
        return plain.contains(blank) ? plain.at(blank) : force_for(blank);
    }

    std::optional<FilledOffer> filled_with(const Places& places) const {
        FilledOffer filled{words_};
        for (std::size_t at = filled.words.find('{'); at != std::string::npos; at = filled.words.find('{')) {
            const std::string blank = filled.words.substr(at + 1, filled.words.find('}') - at - 1);
            const std::string value =
                blank == "place" ? view_.map().name(filled.places.emplace_back(places.at(filled.places.size())))
                                 : filled.names.emplace_back(value_for(blank));
            if (value.empty()) {
                return std::nullopt;
            }
            filled.words.replace(at, blank.size() + 2, value);
        }
        return filled;
    }

    std::string words_;
    bool is_general_;
    const OrderMenu& menu_;
    const View& view_;
    std::vector<const Piece*> commanded_ = pieces_commanded(view_);
    const Piece& piece_;
};

class Gist {
public:
    Gist(const FilledOffer& given, const View& view) : given_(given), view_(view) {}

    void add(std::string_view word, bool is_so = true) {
        if (is_so) {
            words.emplace_back(word);
        }
    }
    void add(const std::string& word, std::optional<Place> place) {
        add(place && contains(given_.places, *place) ? word : word + " elsewhere", place.has_value());
    }
    void add(const std::string& word, const std::optional<PieceKey>& piece) {
        add_named(word, piece ? orders::known_as(*piece, view_)->name : "");
    }
    void add_named(const std::string& word, const std::string& name) {
        add(contains(given_.names, name) ? word : word + " another", !name.empty());
    }

    void add(const HouseOrder& order) {
        add('"' + order.name + '"');
        add_named("", order.formation ? orders::known_as(*order.formation, view_)->name : "");
        add_named("", order.amount != 0 ? std::to_string(order.amount) : "");
        add("", order.place);
        std::erase(words, "");
    }

    void add(const Order& order) {
        add(name_of(order.verb));
        add("enter", order.enter);
        add("goal", order.goal);
        add("via", order.via.empty() ? std::nullopt : std::optional(order.via.front()));
        add("target", order.target);
        add("forced", order.forced);
        add(order.willing.value_or(false) ? "willing" : "unwilling", order.willing.has_value());
        add("resupply", order.resupply);
        add("depot", order.depot);
        add("pool", order.pool);
        add_named("deployment", order.deployment);
        add("order-of-march", !order.order_of_march.empty());
        add("follow-up", order.follow_up);
        add("left-out", order.left_out == std::vector<LeftOut>{{Arm::infantry, 2}});
        add(name_of(order.recover.value_or(Arm::infantry)), order.recover.has_value());
        add(order.dismount.value_or(false) ? "dismount" : "mount", order.dismount.has_value());
        add(name_of(order.hours.value_or(Hours::day)), order.hours.has_value());
        add("priority", order.priority == 2);
        for (const Task& task : order.tasks) {
            add(name_of(task.kind));
            add("unit", task.unit.has_value());
            add("across", task.across);
        }
        if (order.house) {
            add(*order.house);
        }
    }

    void add(const Proviso& proviso) {
        add("lift", proviso.lifted);
        add(name_of(proviso.kind));
        add("place", proviso.place);
        add("friend", proviso.awaited);
        add_named("day", proviso.day != 0 ? std::to_string(proviso.day) : "");
    }

    void add(const Instruction& instruction) {
        if (instruction.detaching) {
            const Detaching& detaching = *instruction.detaching;
            const Piece& parent = *orders::own_piece_in(view_, instruction.piece);
            add_named("detach", find_by(parent.units, &Unit::key, detaching.units.at(0))->name);
            add_named("name", detaching.name);
            add_named("player", detaching.player ? view_.player(*detaching.player)->name : "");
        }
        if (instruction.cancels_day) {
            add_named("cancel", std::to_string(instruction.for_day));
        } else if (instruction.proviso) {
            add(*instruction.proviso);
        } else {
            add(instruction.order);
        }
    }

    std::vector<std::string> words;

private:
    const FilledOffer& given_;
    const View& view_;
};

} // namespace

std::vector<FilledOffer> fillings_of(const Offer& offer, const OrderMenu::Command& command, const OrderMenu& menu,
                                     const View& view) {
    return Filler(offer, command, menu, view).fillings();
}

std::string gist_of(const Reading& reading, const FilledOffer& given, const View& view) {
    Gist gist(given, view);
    for (const OrderProblem& problem : reading.problems) {
        gist.add("problem: " + problem_text(problem));
    }
    gist.add("passed over", !reading.passed_over.empty());
    if (!reading.instructions.empty()) {
        gist.add(reading.instructions.back());
    }
    for (const Letter& letter : reading.letters) {
        gist.add_named("letter", view.player(letter.to)->name);
        gist.add_named("text", letter.text);
    }
    for (const Requisition& call : reading.requisitions) {
        gist.add_named(call.by_water ? "barges" : "convoy", std::to_string(call.days));
        gist.add("depot", std::optional(call.depot));
        gist.add("target", call.target);
        gist.add("goal", call.goal);
    }
    for (const SideCall& call : reading.side_calls) {
        gist.add(view.theatre->side(call.what.side).name + ":", !view.audience.player);
        gist.add("cancel", call.cancels);
        gist.add(call.what.order);
    }
    return join(gist.words, " ");
}

} // namespace vedette::app
