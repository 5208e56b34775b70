#include "pipeline/app/formula_trial.hpp"

#include "pipeline/app/access.hpp"
#include "pipeline/app/formula_chances.hpp"
#include "pipeline/app/readers_knowledge.hpp"
#include "pipeline/app/recorded_day.hpp"
#include "pipeline/formats/naming.hpp"
#include "pipeline/house/checking.hpp"
#include "pipeline/house/conditions.hpp"
#include "pipeline/house/english/phrasebook.hpp"
#include "pipeline/house/vocabulary.hpp"
#include "pipeline/journal/journal.hpp"
#include "pipeline/knowledge/make_view.hpp"
#include "pipeline/rules/house/truth.hpp"
#include "pipeline/stages/orders/pending_state.hpp"
#include "pipeline/stages/play/founding.hpp"
#include "pipeline/support/english.hpp"
#include "pipeline/support/lists.hpp"
#include "pipeline/support/text.hpp"
#include "pipeline/view/audience_names.hpp"

#include <fmt/core.h>

namespace vedette::app {
namespace {

using house::Expression;
using house::Scene;

/// So a number can be tried as soon as it is written.
Snapshot position_to_try_on(Turn& turn, const Path& folder) {
    Diagnostics found;
    const std::optional<Snapshot>& latest = turn.journal().latest();
    std::optional<Snapshot> pending = pending_state_of(folder, latest, found).snapshot;
    found.stop_on_errors();
    Snapshot now = std::move(pending).value();
    const bool in_mid_march = now.position.clock.open && now.position.clock.next == Stage::move;
    if (latest && latest->version.name != now.version.name && !in_mid_march) {
        now.position = mustered(std::move(now.position), *now.version.campaign).position;
    }
    return now;
}

/// A formula that was typed has no file and line to begin its mistakes.
void stop_on_mistakes(const Diagnostics& found) {
    std::vector<Diagnostic> mistakes = found.all();
    for (Diagnostic& each : mistakes) {
        each.message = capitalised(each.message);
    }
    if (found.has_errors()) {
        throw BadInput(std::move(mistakes));
    }
}

/// With no level, it is a battle, as a results table finds it.
house::Context context_to_try(std::optional<Level> level, bool in_battle) {
    return level ? house::Context{.subject = house::Means::of(*level), .in_battle = in_battle}
                 : house::Context{.subject = {Level::place, false, true}, .in_battle = true, .settles_battle = true};
}

class FormulaTrier {
public:
    /// `view` is null for the umpire.
    FormulaTrier(const house::Board& board, std::span<const Battle> battles, const View* view)
        : board_(board), battles_(battles), view_(view) {
        board.each_piece([&](const Piece& piece) { pieces_.push_back(piece); });
    }

    FormulaTrial run(const FormulaRequest& request) {
        read(request.formula);
        if (request.subject) {
            choose(*request.subject);
        } else {
            choose_each();
        }
        Diagnostics found;
        house::check(formula_, context_to_try(level_, in_battle_), board_.rules, found);
        stop_on_mistakes(found);
        keep_to_what_is_known();

        house::Phrasebook phrasebook(board_.rules, board_.theatre, view_ != nullptr);
        phrasebook.speak_of(level_);
        const bool is_a_question = house::is_a_question(formula_.expression);
        const house::Term term = house::Term::of(formula_);
        FormulaTrial trial{request.formula,
                           is_a_question ? "whether " + phrasebook.condition(term) : phrasebook.amount(term),
                           board_.day, is_a_question, level_ ? std::string(name_of(*level_)) : "battle"};
        const std::string seed = random_seed();
        for (const Scene& scene : scenes_) {
            trial.answers.push_back(answer_for(scene, Dice(seed, 0, std::to_string(trial.answers.size()))));
        }
        return trial;
    }

private:
    void read(const std::string& typed) {
        Diagnostics found;
        if (auto formula = house::read_formula("", typed, {}, found)) {
            formula_ = std::move(*formula);
            house::bind(formula_, board_.rules, {board_.theatre, pieces_}, found, {.may_be_text = true});
        }
        stop_on_mistakes(found);
    }

    void take(const Battle& battle) {
        scenes_.push_back({.subject = {.level = Level::place, .place = battle.combatant(battle.defender).at},
                           .battle = &battle,
                           .winner = battle.result ? battle.result->winner : std::nullopt,
                           .settles_battle = true});
    }

    void choose(const std::string& typed) {
        const house::Names names{board_.theatre, pieces_};
        std::vector<std::string> known = names.of_owners();
        for (const Battle& battle : battles_) {
            if (known.emplace_back(battle.id.text) == typed) {
                return take(battle);
            }
        }
        std::optional<Owner> owner = names.find(typed);
        if (!owner) {
            std::vector<const Identity*> all(pieces_.size());
            std::ranges::transform(pieces_, all.begin(), [](const Piece& piece) { return &piece; });
            const std::vector<const Identity*> named = pieces_named(typed, all);
            if (named.size() != 1) {
                throw Failure(why_not_named(typed, names_in_list(named), known, "a side, a formation or a place"));
            }
            owner = Owner{.piece = named.front()->key};
        }
        level_ = owner->level();
        const house::Subject subject = house::Subject::of(*owner, board_);
        if (battles_.empty() || can_be_asked_of(level_) || !is_of_battle()) {
            scenes_.push_back({subject});
            return;
        }
        if (level_ != Level::place) {
            take_battles_of(subject);
        } else if (can_be_asked_of(std::nullopt)) {
            level_.reset();
            for (const Battle& battle : battles_) {
                if (battle.combatant(battle.defender).at == subject.place || fold(battle.name) == fold(typed)) {
                    take(battle);
                }
            }
        }
        if (scenes_.empty()) {
            refuse_outside_battle(typed);
        }
    }

    bool is_of_battle() const { return !can_be_asked_of(Level::formation) && can_be_asked_of(Level::formation, true); }

    /// A formation or a side, as a rule with `when="battle"` finds it.
    void take_battles_of(const house::Subject& subject) {
        in_battle_ = true;
        for (const Battle& battle : battles_) {
            if (std::ranges::any_of(battle.combatants, [&](const Combatant& each) {
                    return subject.piece ? each.key == subject.piece : each.side == subject.side;
                })) {
                scenes_.push_back({.subject = subject,
                                   .battle = &battle,
                                   .winner = battle.result ? battle.result->winner : std::nullopt});
            }
        }
    }

    [[noreturn]] void refuse_outside_battle(const std::string& typed) const {
        std::vector<std::string> ids(battles_.size());
        std::ranges::transform(battles_, ids.begin(), [](const Battle& battle) { return battle.id.text; });
        const Battle& first = battles_.front();
        throw NeedsASubject(
            fmt::format("This formula asks about somebody in a battle, which {} is not. The day's {} {}. A battle "
                        "answers for its sides, as in attacker.losses, and a formation that fought answers for itself.",
                        typed, ids.size() == 1 ? "battle is" : "battles are", list_of(ids)),
            can_be_asked_of(std::nullopt) ? ids.front() : first.combatant(first.defender).name);
    }

    bool can_be_asked_of(std::optional<Level> level, bool in_battle = false) const {
        Diagnostics found;
        house::check(formula_, context_to_try(level, in_battle), board_.rules, found);
        return !found.has_errors();
    }

    /// A formation could be asked nearly anything, but its side's gold is better shown once, and a town's worth by
    /// town.
    std::optional<Level> likeliest_level() const {
        const auto asks_own = [&](const auto& is_so) {
            return any_part(formula_.expression, [&](const Expression& part) {
                return part.query && part.query->whose.role == house::Role::subject && is_so(*part.query);
            });
        };
        const bool is_of_troops = asks_own([](const house::Query& query) {
            return query.fact != house::Fact::number &&
                   (house::declaration_of(query.fact).needs == house::Needs::troops ||
                    house::declaration_of(query.fact).needs == house::Needs::somebody);
        });
        const bool is_of_places = asks_own([&](const house::Query& query) {
            using enum house::Fact;
            return query.fact == number ? board_.rules.numbers.at(query.number.value()).level == Level::place
                                        : contains(std::array{town, walled, holder, held_near, unheld}, query.fact);
        });
        for (const auto& [level, is_likely] : {std::pair(Level::campaign, true),
                                               {Level::side, !is_of_troops},
                                               {Level::place, is_of_places},
                                               {Level::formation, true}}) {
            if (is_likely && can_be_asked_of(level)) {
                return level;
            }
        }
        return can_be_asked_of(std::nullopt) ? std::nullopt : std::optional(Level::formation);
    }

    void choose_each() {
        level_ = likeliest_level();
        const bool is_of_fighters = level_ == Level::formation && is_of_battle();
        if (level_) {
            for (house::Subject& subject : house::subjects_at(*level_, board_)) {
                if (is_of_fighters) {
                    take_battles_of(subject);
                } else {
                    scenes_.push_back({std::move(subject)});
                }
            }
        } else {
            std::ranges::for_each(battles_, [&](const Battle& battle) { take(battle); });
        }
        if (!scenes_.empty()) {
            return;
        }
        const auto waiting =
            std::ranges::find_if(pieces_, [](const Piece& each) { return each.is_corps() && each.in_play(); });
        if (level_ == Level::formation && !is_of_fighters && waiting != pieces_.end()) {
            throw NeedsASubject("This formula asks about a formation, and none is on the map yet.", waiting->name);
        }
        throw Failure(fmt::format("This formula asks about a {}, and there is none to try it on.",
                                  level_ && !is_of_fighters ? name_of(*level_) : "battle"));
    }

    void keep_to_what_is_known() {
        std::string unknown;
        std::erase_if(scenes_, [&](const Scene& scene) {
            return view_ != nullptr && any_part(formula_.expression, [&](const Expression& part) {
                       const bool is_beyond = part.query && !can_answer(*view_, *part.query, scene, board_);
                       unknown = is_beyond ? part.query->spelling : unknown;
                       return is_beyond;
                   });
        });
        if (scenes_.empty()) {
            throw Failure(fmt::format("That reader cannot be sure of {}, so the formula is not worked out.", unknown));
        }
    }

    std::string name_of_subject(const Scene& scene) const {
        const house::Subject& subject = scene.subject;
        switch (subject.level) {
        case Level::side: return board_.theatre.side(subject.side.value()).name;
        case Level::formation: return board_.piece(subject.piece.value())->name;
        case Level::place:
            return scene.battle != nullptr ? scene.battle->id.text
                                           : board_.theatre.map->full_name(subject.place.value());
        case Level::campaign: break;
        }
        return "";
    }

    FormulaAnswer answer_for(const Scene& scene, Dice dice) const {
        house::StreamThrower thrower([&] { return dice; });
        house::Reckoner reckoner(board_, thrower);
        const house::Fraction value = reckoner.value_of(formula_, scene, {});
        FormulaAnswer answer{.subject = name_of_subject(scene), .text = value.text(), .dice = reckoner.dice()};
        for (const Working& working : reckoner.workings()) {
            answer.figures = formula_.expression.query ? "" : working.figures;
            answer.warning = working.warning;
        }
        const bool is_text = any_part(formula_.expression, [](const Expression& part) {
            return part.operation == house::Operation::text || (part.query && part.query->fact != house::Fact::number &&
                                                                house::declaration_of(part.query->fact).is_text);
        });
        const house::Query* query = formula_.expression.query.get();
        if (is_text || (query != nullptr && query->fact == house::Fact::number &&
                        !board_.rules.numbers.at(query->number.value()).words.empty())) {
            house::StreamThrower same_again([&] { return dice; });
            answer.text = house::Reckoner(board_, same_again).text_of({{"", formula_}}, scene);
        }
        if (!is_text) {
            answer.value = as_decimal(value);
            answer.chances = answer.dice.empty() ? std::nullopt : chances_of(formula_, scene, board_, scenes_.size());
        }
        return answer;
    }

    const house::Board& board_;
    std::span<const Battle> battles_;
    const View* view_;
    std::vector<Piece> pieces_;
    house::Formula formula_;
    std::optional<Level> level_;
    bool in_battle_ = false;
    std::vector<Scene> scenes_;
};

std::vector<Player> players_of(const Position& position) {
    std::vector<Player> all(position.players.size());
    std::ranges::transform(position.players, all.begin(), [](const auto& each) { return each.second; });
    return all;
}

} // namespace

FormulaTrial try_formula(Workspace& workspace, const FormulaRequest& request) {
    Turn turn(workspace, Need::read);
    Snapshot now = position_to_try_on(turn, workspace.folder());
    const Campaign& campaign = *now.version.campaign;
    const int day = std::max(1, now.position.clock.day);
    const Audience audience = request.reader
                                  ? audience_called(*request.reader, *campaign.theatre, players_of(now.position))
                                  : Audience::umpire();
    if (audience.kind != AudienceKind::umpire) {
        view_allowed(turn.history(), day_asked_for(turn.history(), {}), audience);
        View view = make_view({campaign.theatre, campaign.rules.on_day(day), now.position, {}}, audience);
        view.settings.house = std::make_shared<const house::Rules>(rules_known_to(view));
        return FormulaTrier(house::board_of(view, day), {}, &view).run(request);
    }
    const Settings settings = house::settings_in_force(campaign.rules, day, now.position.house.settings);
    Events none;
    const Game game{
        *campaign.theatre, settings, Ways(Network(campaign.theatre->map), settings, now.position.broken_bridges), {},
        now.position,      none};
    house::Board board = board_over(game);
    board.day = day;
    return FormulaTrier(board, now.position.battles, nullptr).run(request);
}

} // namespace vedette::app
