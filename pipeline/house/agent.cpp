#include "pipeline/house/agent.hpp"

#include "limits/limits.hpp"
#include "pipeline/support/english.hpp"
#include "pipeline/support/lists.hpp"

#include <fmt/core.h>

#include <set>
#include <utility>

namespace vedette::house {
namespace {

std::optional<Place> place_of(const Subject& subject, const Board& board) {
    const Piece* piece = subject.piece ? board.piece(*subject.piece) : nullptr;
    return piece != nullptr ? piece->at : std::nullopt;
}

} // namespace

void Allowance::spend(const Effect& effect) {
    if (++spent_ > limit::effects_in_a_stage) {
        throw BadInput(
            effect.where,
            fmt::format(
                "the house rules came to over {} effects at once, which is the limit, and had reached this one. "
                "Look for tables that throw on others many times.",
                with_commas(limit::effects_in_a_stage)));
    }
}

void Agent::act(const Effects& effects, Scene& scene) {
    // A row's `win` comes first, wherever it is written, so that the rest of the row has a winner and a loser.
    const auto is_first = [&](const Effect& effect) { return scene.settles_battle && effect.act == Act::win; };
    for (const bool first : {true, false}) {
        for (const Effect& effect : effects) {
            if (is_first(effect) == first) {
                const bool may_move = effect.act == Act::retreat || effect.act == Act::throw_on;
                const bool was_there = may_move && place_of(scene.subject, board_) == scene.subject.place;
                act(effect, scene);
                if (const auto now = was_there ? place_of(scene.subject, board_) : std::nullopt) {
                    scene.subject.place = now;
                }
            }
        }
    }
}

void Agent::act(const Effect& effect, Scene& scene) {
    allowance_.spend(effect);
    if (!open_tables_.empty()) {
        open_tables_.back().effect = &effect;
    }
    const auto whom = subject_for(effect.who, scene, board_);
    if (!whom) {
        return;
    }
    // A results table has no subject but the field, so an effect's formulas are about whoever it is for.
    Scene own = scene;
    if (scene.settles_battle && scene.subject.level == Level::place) {
        own.subject = *whom;
    }
    if (!reckoner_.holds(effect.condition, own, {"if, for", name_of(effect.act)})) {
        return;
    }
    if (effect.act == Act::again) {
        if (!open_tables_.empty()) {
            open_tables_.back().is_asked_again = true;
        }
    } else if (effect.act == Act::throw_on && effect.index) {
        const Fraction plus = effect.amount ? reckoner_.value_of(*effect.amount, own, {"plus"}) : 0;
        own.subject = *whom;
        own.subject.place = whom->place ? whom->place : scene.subject.place;
        throw_on(board_.rules.tables.at(*effect.index), own, plus);
        scene.winner = own.winner;
    } else if (effect.act == Act::win && scene.settles_battle) {
        if (const Combatant* victor = find_by(scene.battle->combatants, &Combatant::side, whom->side)) {
            scene.winner = victor->camp();
        }
    } else if (const auto deed = deed_for(effect, *whom, own)) {
        hands_.carry_out(*deed);
    }
}

std::optional<Deed> Agent::deed_for(const Effect& effect, const Subject& whom, const Scene& scene) {
    const auto where = effect.place.role == Role::subject ? (whom.place ? whom : scene.subject)
                                                          : subject_for(effect.place, scene, board_);
    const auto whose = effect.side.role == Role::subject ? whom : subject_for(effect.side, scene, board_);
    if (!where || !whose || effect.act == Act::throw_on) {
        return std::nullopt;
    }
    Deed deed{.effect = &effect,
              .whom = whom,
              .place = where->place,
              .side = whose->side,
              .is_secret = std::ranges::any_of(open_tables_, &Table::is_secret, &OpenTable::table)};
    const bool is_of_a_number = (effect.act == Act::add || effect.act == Act::make) && effect.index;
    if (!is_of_a_number || board_.rules.numbers.at(*effect.index).level == Level::formation) {
        deed.formations = formations_of(whom, scene, board_);
    }
    if (effect.amount) {
        deed.amount = reckoner_.value_of(
            *effect.amount, scene, {name_of(effect.act), effect.name.empty() ? effect.amount->attribute : effect.name});
    }
    deed.text = reckoner_.text_of(effect.wording, scene);
    return deed;
}

long Agent::draw_from(const Table& deck) {
    std::vector<int>& drawn = hands_.drawn_from(deck);
    std::vector<int> left = deck.cards();
    const std::set<int> out(drawn.begin(), drawn.end());
    std::erase_if(left, [&](int card) { return out.contains(card); });
    if (left.empty()) {
        left = deck.cards();
        drawn.clear();
        reckoner_.note({"shuffle", deck.name}, "every card is put back");
    }
    return left.empty() ? 0 : drawn.emplace_back(left.at(reckoner_.pick(left.size())));
}

void Agent::throw_on(const Table& table, Scene& scene, Fraction plus, std::optional<int> given) {
    if (open_tables_.size() > limit::table_depth) {
        return reckoner_.warn(fmt::format("Tables throw on each other too deeply, so {} was not used.", table.name));
    }
    const Fraction outer_throw = scene.thrown;
    open_tables_.emplace_back();
    for (int repeats = 0;; ++repeats) {
        open_tables_.back() = {.table = &table, .scene = &scene, .plus = plus, .repeats = repeats};
        formula::Mishaps none;
        scene.thrown = outer_throw;
        if (given) {
            scene.thrown = *std::exchange(given, std::nullopt);
        } else if (table.is_deck) {
            scene.thrown = draw_from(table);
        } else if (table.thrown) {
            scene.thrown = reckoner_.value_of(*table.thrown, scene, {"throw on", table.name}).plus(plus, none);
        }
        const Row* row = table.row_for(scene.thrown.floor());
        if (row == nullptr) {
            break;
        }
        reckoner_.note({table.is_deck ? "card of" : "row of", table.name}, row->on);
        act(row->effects, scene);
        if (!open_tables_.back().is_asked_again) {
            break;
        }
        if (repeats == limit::throws_again) {
            reckoner_.warn(
                fmt::format("{} has been thrown on again {} times, which is the limit.", table.name, repeats));
            break;
        }
    }
    open_tables_.pop_back();
    scene.thrown = outer_throw;
}

} // namespace vedette::house
