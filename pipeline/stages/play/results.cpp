#include "pipeline/stages/play/results.hpp"

#include "pipeline/formats/results/result_file.hpp"
#include "pipeline/journal/codec.hpp"
#include "pipeline/model/battle_names.hpp"
#include "pipeline/rules/clock.hpp"
#include "pipeline/rules/combat/fighting.hpp"
#include "pipeline/rules/combat/pool/fight.hpp"
#include "pipeline/rules/combat/retreat.hpp"
#include "pipeline/rules/stacking.hpp"
#include "pipeline/support/hash.hpp"
#include "pipeline/support/lists.hpp"
#include "pipeline/support/text.hpp"

#include <fmt/core.h>

namespace vedette {
namespace {

std::string folder_of_battle(const BattleId& battle) {
    return "battles/" + battle.text;
}

/// Of whatever would make a game on the table a different game. Names and trays may be mended without harm.
std::string fingerprint_of(const Battle& battle, const Map& map) {
    std::string facts = fmt::format("{}|{}", battle.attacker.text, battle.defender.text);
    for (const Place place : battle.table) {
        facts += '|' + map.geometry->key(place);
    }
    for (const Combatant& combatant : battle.combatants) {
        facts += fmt::format("\n{}|{}|{}", combatant.key.text, map.geometry->key(combatant.at), combatant.arrives);
        for (const Unit& unit : combatant.units) {
            facts += fmt::format("|{} {} {} {}", unit.key.text, unit.full, unit.casualties, name_of(unit.morale));
            // Only where there are any, so that a battle set up by 0.1.0 keeps its result.
            facts += unit.odd_men + unit.guns_lost > 0 ? fmt::format(" {} {}", unit.odd_men, unit.guns_lost) : "";
        }
    }
    return fingerprint(facts);
}

/// The papers of one open battle in DIR/battles/.
class BattleFolder {
public:
    BattleFolder(const Path& campaign, const Battle& battle, const Theatre& theatre, const house::Rules& rules)
        : folder_(campaign / folder_of_battle(battle.id)), fingerprint_(fingerprint_of(battle, *theatre.map)),
          form_(result_form(battle, theatre, rules.table(battle.results_table))) {
        for (const std::string& name : names_in(folder_)) { // Windows hides the ending, so it is often typed twice.
            if (fold(name) == "result.txt" || fold(name) == "result.txt.txt" || fold(name) == "results.txt") {
                results_.push_back(name);
            }
        }
        is_marked_ = std::filesystem::exists(folder_ / mark);
        is_stale_ = is_marked_ && trim(read_file(folder_ / mark)) != fingerprint_;
    }

    /// Whether what is there was written for the battle as it was before an undo.
    bool has_old_result() const { return is_stale_ && !results_.empty(); }
    bool was_set_up() const { return is_marked_; }
    void disown() { is_stale_ = true; }
    /// Their names in the folder. There may be a form, and beside it one that the umpire has saved.
    std::vector<std::string> results() const { return is_stale_ ? std::vector<std::string>() : results_; }

    void tidy(bool needs_form) const {
        for (const std::string& name : is_stale_ ? results_ : std::vector<std::string>()) {
            int count = 1;
            const auto aside = [&] { return folder_ / fmt::format("result-before-undo-{}.old", count); };
            while (std::filesystem::exists(aside())) {
                ++count;
            }
            move_durably(folder_ / name, aside());
        }
        if ((needs_form || !results_.empty()) && (is_stale_ || !is_marked_)) {
            write_durably(folder_ / mark, fingerprint_ + '\n');
        }
        if (needs_form && results().empty()) {
            write_durably(folder_ / "result.txt", form_);
        }
    }

private:
    /// Says which battle the folder's result is for.
    static constexpr std::string_view mark = ".battle";

    Path folder_;
    std::string fingerprint_;
    std::string form_;
    std::vector<std::string> results_;
    bool is_marked_ = false;
    bool is_stale_ = false;
};

ResultFile read_results(Transaction& transaction, const Battle& battle, const BattleFolder& papers,
                        Diagnostics& diagnostics) {
    const RetreatCheck retreats = [&](const PieceKey& piece) {
        return places_to_retreat_to(transaction.position(), transaction.settings(), transaction.network(), piece);
    };
    ResultFile found;
    for (const std::string& name : papers.results()) {
        const std::string file = fmt::format("{}/{}", folder_of_battle(battle.id), name);
        const auto text = read_text(transaction.folder(), file, diagnostics);
        ResultFile said = read_result(text.value_or(""), file, battle, *transaction.campaign().theatre, retreats,
                                      diagnostics, transaction.settings().get(setting::stack_most));
        if (said.result && found.result) {
            diagnostics.error({file}, "another file in this folder also gives the result. Keep one.");
        }
        if (said.result || said.for_computer) {
            found = std::move(said);
        }
    }
    return found;
}

/// After an undo the battle may be the same but for its names. That must not stop the day, since `check` cannot see
/// the papers of a battle that is yet to be joined.
void disown_if_unreadable(Transaction& transaction, const Battle& battle, BattleFolder& papers) {
    if (papers.was_set_up() && !transaction.uncommitted().empty() && battle.day == transaction.position().clock.day) {
        Diagnostics trial;
        read_results(transaction, battle, papers, trial);
        if (trial.has_errors()) {
            papers.disown();
        }
    }
}

bool is_among(const Battle& battle, const std::vector<std::string>& typed) {
    return std::ranges::any_of(typed, [&](const std::string& name) {
        return slug(name) == battle.id.text || slug(name) == slug(battle.name) || is_filed_under(battle, name);
    });
}

void check_choices(const std::vector<const Battle*>& battles, const FightChoices& choices, Diagnostics& diagnostics) {
    std::vector<std::string> ids;
    std::ranges::transform(battles, std::back_inserter(ids), [](const Battle* battle) { return battle->id.text; });
    for (const auto* chosen : {&choices.by_computer, &choices.on_table}) {
        for (const std::string& typed : *chosen) {
            if (std::ranges::none_of(battles, [&](const Battle* battle) { return is_among(*battle, {typed}); })) {
                diagnostics.error({},
                                  fmt::format("no battle called \"{}\" is waiting. {}", typed, suggest(typed, ids)));
            }
        }
    }
}

/// Dice for a results table are right or wrong only as the fight uses them, so it is tried.
void check_table_dice(Transaction& transaction, const Inputs& inputs, Diagnostics& diagnostics) {
    const auto has_table_dice = [&](const Battle* battle) {
        const BattleResult* given = find_in(inputs.results, battle->id);
        return battle->part == CombatPart::results_table && given != nullptr && !given->by_hand.empty();
    };
    if (diagnostics.has_errors() || std::ranges::none_of(open_battles(transaction.position()), has_table_dice)) {
        return;
    }
    try {
        advance(transaction.position(), inputs, transaction.campaign(), transaction.network());
    } catch (const BadInput& refused) {
        for (const Diagnostic& each : refused.diagnostics()) {
            diagnostics.add(each);
        }
    }
}

} // namespace

std::string result_file_of(const BattleId& battle) {
    return folder_of_battle(battle) + "/result.txt";
}

Inputs gather_results(Transaction& transaction, const FightChoices& choices, Diagnostics& diagnostics) {
    const auto battles = open_battles(transaction.position());
    check_choices(battles, choices, diagnostics);
    Inputs inputs{.kind = EntryKind::fight};
    for (const Battle* battle : battles) {
        const Settings settings = transaction.settings();
        BattleFolder papers(transaction.folder(), *battle, *transaction.campaign().theatre, house::rules_in(settings));
        disown_if_unreadable(transaction, *battle, papers);
        if (papers.has_old_result()) {
            diagnostics.warn({result_file_of(battle->id)}, "this battle is not the one that was set up before the "
                                                           "undo, so its old result is set aside, not applied.");
        }
        ResultFile file = read_results(transaction, *battle, papers, diagnostics);
        if (const auto commander = file.result && battle->part == CombatPart::dice_pool
                                       ? hazard_owed(*battle, settings, file.result->by_hand)
                                       : std::nullopt) {
            diagnostics.warn(
                {result_file_of(battle->id)},
                fmt::format("{0} is at hazard. Throw for him, and add the number to the line \"hazard {0}:\".",
                            battle->combatant(*commander).name));
            continue;
        }
        const bool given_to_computer =
            file.for_computer || choices.all_by_computer || is_among(*battle, choices.by_computer);
        const bool is_set_up = !papers.results().empty() || goes_to_table(*battle, settings);
        const bool waits = !file.result && (is_among(*battle, choices.on_table) || (is_set_up && !given_to_computer));
        if (file.result) {
            inputs.results[battle->id] = std::move(*file.result);
        } else if (!waits) {
            inputs.for_computer.push_back(battle->id);
        }
        transaction.on_commit([papers, waits] { papers.tidy(waits); });
    }
    check_table_dice(transaction, inputs, diagnostics);
    return inputs;
}

} // namespace vedette
