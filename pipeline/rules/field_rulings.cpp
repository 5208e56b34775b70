#include "pipeline/knowledge/rumours.hpp"
#include "pipeline/knowledge/settings.hpp"
#include "pipeline/rules/bench.hpp"
#include "pipeline/rules/detaching.hpp"
#include "pipeline/rules/movement/headquarters.hpp"
#include "pipeline/rules/orders.hpp"
#include "pipeline/rules/treaties.hpp"
#include "pipeline/support/english.hpp"
#include "pipeline/support/lists.hpp"

#include <fmt/core.h>

#include <utility>

namespace vedette {

void FieldBench::detach() const {
    Piece& corps = free_piece();
    if (!corps.is_corps() || !corps.at) {
        refuse(fmt::format("{} is not a formation on the map, so nothing can be detached from it.", corps.name));
    }
    if (const std::string& name = ruling().detaching.value().name; !name.empty() && game().map().find(name)) {
        refuse(fmt::format("{} is a place, and orders would take it for one. Choose another name.", name));
    }
    const std::string under = ruling().player ? ", under " + enrol_player(corps.side).name : "";
    Piece* detached = detach_units(game(), corps, ruling().detaching.value());
    if (detached == nullptr) {
        refuse(fmt::format("that is all of {0}'s men, or none of them. To move them all, rule \"place {0} at ...\".",
                           corps.name));
    }
    if (!ruling().places.empty() && ruling().places.front() != corps.at) {
        put_in_place(*detached);
    }
    announce(fmt::format("{} is detached from {} with {}, and stands at {}{}.", detached->name, corps.name,
                         strength_text(detached->strength(), game().theatre.measure),
                         game().map().full_name(detached->at.value()), under),
             {.sides = {corps.side}, .pieces = {corps.key, detached->key}});
    scatter_headquarters(game());
}

void FieldBench::rejoin_formation() const {
    Piece& joining = free_piece(0);
    Piece& into = free_piece(1);
    if (&joining == &into || joining.side != into.side || !joining.is_corps() || !into.is_corps()) {
        refuse("a formation can only join another formation of its own side.");
    }
    if (!joining.at || !into.at) {
        refuse(fmt::format("{} is off the map. Place it first.", (joining.at ? into : joining).name));
    }
    rejoin(game(), joining, into);
    announce(fmt::format("{} becomes part of {}.", joining.name, into.name),
             {.sides = {into.side}, .pieces = {joining.key, into.key}});
}

void FieldBench::hold_still() const {
    const int last = ruling().number;
    bool was_held = false;
    for (std::size_t which = 0; which < ruling().pieces.size(); ++which) {
        was_held = std::exchange(piece(which).pending.held_until, last) != 0 || was_held;
        piece(which).pending.held_by_rule = false;
    }
    if (last == 0 && !was_held) {
        refuse("no ruling keeps it from moving.");
    }
    const std::string text =
        last == 0 ? "may move again"
                  : fmt::format("cannot move before day {}, {}", last + 1, long_date(game().theatre.date_of(last + 1)));
    announce_of_all(text, text);
}

void FieldBench::set_treaty() const {
    const Treaty& treaty = ruling().treaty.value();
    const std::string sides = fmt::format("the {} and {} sides", game().theatre.side(treaty.one).name,
                                          game().theatre.side(treaty.other).name);
    if (game().position.relations.between(treaty.one, treaty.other) == treaty.relation) {
        refuse(fmt::format("{} are already {}.", sides, relation_in_words(treaty.relation)));
    }
    if (const auto obstacle = obstacle_to(treaty, game().position, game().map())) {
        refuse(*obstacle);
    }
    make_treaty(game(), treaty);
    announce(fmt::format("{} are {}.", capitalised(sides), relation_in_words(treaty.relation)), known_to_all());
}

void FieldBench::tell() const {
    const Sighting& said = ruling().sighting.value();
    const SideKey& side = ruling().side.value();
    if (game().settings.get(setting::fog) == Fog::none) {
        refuse("this campaign has no fog, so everyone sees where every formation is.");
    }
    if (said.side == side) {
        refuse(fmt::format("{} is of that side itself. Tell it of another side's force.", said.name));
    }
    if (!plant_sighting(game().position, game().theatre, game().settings, game().events, side, ruling().pieces, said)) {
        refuse(fmt::format("they have {} in sight, and would take no notice.", said.name));
    }
    std::vector<std::string> names;
    std::ranges::transform(ruling().pieces, std::back_inserter(names),
                           [&](const PieceKey& key) { return game().piece(key).name; });
    announce(fmt::format("Word reaches {} that {} is at {}{}.",
                         names.empty() ? "the " + game().theatre.side(side).name + " side" : list_of(names), said.name,
                         game().map().full_name(said.at),
                         said.strength > 0 ? ", with " + strength_text(said.strength, game().theatre.measure) : ""),
             {});
}

void FieldBench::remind() const {
    announce(fmt::format("Reminder {} is kept.", keep_reminder(game(), {.text = ruling().words})), {});
}

void FieldBench::end_reminder() const {
    std::vector<Reminder>& kept = game().position.reminders;
    const Reminder* ended = find_by(kept, &Reminder::number, ruling().number);
    if (ended == nullptr) {
        std::vector<std::string> numbers;
        std::ranges::transform(kept, std::back_inserter(numbers),
                               [](const Reminder& each) { return std::to_string(each.number); });
        refuse(kept.empty()
                   ? "there are no reminders."
                   : fmt::format("there is no reminder {}. Give {}.", ruling().number, list_of(numbers, "or")));
    }
    announce(fmt::format("Reminder {} is ended: {}", ended->number, ended->text), {});
    std::erase(kept, Reminder(*ended));
}

} // namespace vedette
