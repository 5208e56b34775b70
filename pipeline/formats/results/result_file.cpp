#include "pipeline/formats/results/result_file.hpp"

#include "pipeline/formats/naming.hpp"
#include "pipeline/formats/orders/tokens.hpp"
#include "pipeline/formats/results/dice_lines.hpp"
#include "pipeline/formats/results/losses.hpp"
#include "pipeline/support/english.hpp"
#include "pipeline/support/lists.hpp"
#include "pipeline/support/text.hpp"

#include <fmt/core.h>

namespace vedette {
namespace {

/// A line cut into what it is about and what it says. With no mark between the two, each way of cutting it is tried.
struct Cut {
    std::string subject;
    std::string value;
};

/// More than the words of any unit's name with its corps's. Each cut is itself cut again, so the cost is their square.
constexpr std::size_t most_cuts = 24;

std::vector<Cut> cuts_of(std::string line) {
    for (const std::string_view mark : {"：", "\t", " - ", " – ", " — ", "=", ";"}) {
        if (line.find(':') == std::string::npos) {
            line = replace_all(line, mark, ":");
        }
    }
    const auto cut_at = [&](std::size_t at) {
        return Cut{std::string(trim(line.substr(0, at))),
                   std::string(trim(replace_all(line.substr(at + 1), ":", " ")))};
    };
    std::vector<Cut> cuts;
    const char mark = line.find(':') != std::string::npos ? ':' : ' ';
    for (std::size_t at = line.find(mark); at != std::string::npos && cuts.size() < most_cuts;
         at = line.find(mark, at + 1)) {
        cuts.insert(mark == ':' ? cuts.end() : cuts.begin(), cut_at(at));
    }
    return cuts;
}

/// A # begins a remark, unless it is part of a name: "Battery #2".
std::string without_remark(const std::string& line) {
    std::size_t at = line.find('#');
    while (at != std::string::npos && at > 0 && line.find(':') > at && line.find(':') != std::string::npos &&
           !trim(line.substr(0, at)).empty()) {
        at = line.find('#', at + 1);
    }
    const std::string kept(trim(replace_all(line.substr(0, at), "\u00A0", " ")));
    return kept.starts_with("- ") || kept.starts_with("* ") ? kept.substr(2) : kept;
}

class ResultReader {
public:
    ResultReader(const std::string& file, const Battle& battle, const Theatre& theatre, const RetreatCheck& retreats,
                 Diagnostics& diagnostics)
        : where_{file}, battle_(battle), theatre_(theatre), retreats_(retreats), diagnostics_(diagnostics),
          dice_(battle, theatre, diagnostics) {
        for (const Combatant& combatant : battle.combatants) {
            if (!combatant.units.empty()) {
                corps_.push_back(&combatant);
            }
        }
    }

    void read_line(const std::string& line) {
        ++where_.line;
        const std::string text = without_remark(line);
        if (fold(text).find_first_not_of("-=_*,;: \t") == std::string::npos || dice_.read(text, where_)) {
            return;
        }
        const std::vector<Cut> cuts = cuts_of(text);
        const std::vector<std::string> words = split(fold(text), " :=\t");
        if (text.starts_with('[') && text.ends_with(']')) {
            begin_corps(trim(std::string_view(text).substr(1, text.size() - 2)));
        } else if (orders::is_one_of(words.front(), "winner|winners|victor|result") || is_verdict(words)) {
            read_winner(words);
        } else if (orders::is_one_of(words.front(), "retreat|retreats")) {
            read_retreat(words);
        } else if (const std::string bare = join(split(text, ":"), " "); is_heading(bare)) {
            begin_corps(bare);
        } else if (!in_unknown_corps_ && !is_title(text)) {
            read_unit(text, cuts);
        }
    }

    ResultFile finish() {
        std::ranges::sort(result_.units, {}, &UnitResult::unit);
        std::ranges::sort(result_.retreats, {}, &ChosenRetreat::piece);
        result_.by_hand = dice_.finish(where_.file);
        if (!result_.by_hand.empty()) {
            if (winner_line_ != 0 || !result_.units.empty()) {
                diagnostics_.error({where_.file, winner_line_}, "this gives both the dice and what came of them. Keep "
                                                                "either the dice, or the winner and the casualties.");
            }
            return {result_};
        }
        Battle fought = battle_;
        fought.result = result_;
        if (result_.winner && fought.losses(*result_.winner) == fought.strength(*result_.winner)) {
            diagnostics_.error({where_.file, winner_line_},
                               "the winner has nobody left. Check its casualties, or name the other side.");
        }
        return {winner_line_ != 0 && !for_computer_ ? std::optional(result_) : std::nullopt, for_computer_};
    }

private:
    void refuse(std::string why) { diagnostics_.error(where_, std::move(why)); }

    static bool is_verdict(const std::vector<std::string>& words) {
        return orders::is_one_of(words.back(), "win|wins|won|victory|draw");
    }

    bool is_heading(const std::string& text) const {
        return text.find(' ') != std::string::npos && pieces_named(text, corps_).size() == 1 &&
               (current_ == nullptr || units_named(text, current_->units).empty());
    }

    /// "The battle of Colbitz, 4 May", before anything else.
    bool is_title(const std::string& text) const {
        const std::string folded = fold(text);
        return current_ == nullptr && result_.units.empty() &&
               (folded.find("battle") != std::string::npos || folded.starts_with(fold(battle_.name)));
    }

    void begin_corps(std::string_view typed) {
        const auto found = pieces_named(typed, corps_);
        current_ = found.size() == 1 ? &battle_.combatant(found.front()->key) : nullptr;
        in_unknown_corps_ = current_ == nullptr;
        if (in_unknown_corps_) {
            refuse(why_not_named(typed, names_in_list(found), names_in_list(corps_), "a formation in this battle"));
        }
    }

    void read_winner(std::vector<std::string> words) {
        std::erase_if(words, [](const std::string& word) {
            return word == "-" ||
                   orders::is_one_of(word, "winner|winners|victor|result|win|wins|won|victory|the|a|side|is");
        });
        const std::string typed = slug(join(words, " "));
        if (words.empty() || words.front() == "?") {
            return;
        }
        if (winner_line_ != 0) {
            return refuse(fmt::format("line {} has already named the winner. Keep one.", winner_line_));
        }
        winner_line_ = where_.line;
        for_computer_ = orders::is_one_of(typed, "computer|auto");
        std::vector<std::string> choices;
        for (const SideKey& key : {battle_.attacking_side(), battle_.defending_side()}) {
            const Side& side = theatre_.side(key);
            const bool is_its_army =
                std::ranges::any_of(side.armies, [&](const Army& army) { return slug(army.name) == typed; });
            const auto is_called = [&](const std::string& name) {
                return typed == slug(name) || typed == slug(name + "s");
            };
            if (is_called(side.name) || is_called(key.text) || is_its_army) {
                result_.winner = key;
            }
            choices.push_back(side.name);
        }
        choices.emplace_back("draw");
        if (!result_.winner && !for_computer_ && !orders::is_one_of(typed, "draw|drawn|tie|nobody|neither|none")) {
            refuse(
                fmt::format("the winner cannot be \"{}\". {}", join(words, " "), suggest(join(words, " "), choices)));
        }
    }

    void read_retreat(const std::vector<std::string>& words) {
        const std::size_t skipped = words.size() > 2 && words[1] == "to" ? 2 : 1;
        const std::string typed = join(std::span(words).subspan(skipped), " ");
        const Map& map = *theatre_.map;
        const auto place = map.find(typed);
        if (typed.empty() || in_unknown_corps_) {
            return;
        }
        if (current_ == nullptr) {
            return refuse("a retreat must come under the corps that makes it, as in [" + corps_.front()->name + "].");
        }
        if (!place) {
            return refuse(map.why_not(typed));
        }
        std::vector<std::string> choices;
        for (const Place open : retreats_(current_->key)) {
            choices.push_back(map.name(open));
        }
        if (place != current_->at && !contains(choices, map.name(*place))) {
            refuse(fmt::format("{} cannot fall back from {} to {}: it is too far, or the way is barred. {}",
                               current_->name, map.name(current_->at), map.name(*place), choices_of(choices)));
        } else if (find_by(result_.retreats, &ChosenRetreat::piece, current_->key) != nullptr ||
                   find_by(result_.retreats, &ChosenRetreat::to, *place) != nullptr) {
            refuse(
                "a corps makes one retreat, and a place holds one corps. Take this line out, or choose another place.");
        } else {
            result_.retreats.push_back({current_->key, *place});
        }
    }

    /// Under a corps's heading its own; otherwise any in the battle, with or without the corps's name before it.
    std::vector<std::pair<const Combatant*, const Unit*>> units_called(const std::string& typed) const {
        std::vector<std::pair<const Combatant*, const Unit*>> found;
        for (const Combatant& corps : battle_.combatants) {
            for (const Unit* unit : current_ == nullptr || current_ == &corps ? units_named(typed, corps.units)
                                                                              : std::vector<const Unit*>()) {
                found.emplace_back(&corps, unit);
            }
        }
        for (const Cut& cut : found.empty() ? cuts_of(replace_all(typed, ",", " ")) : std::vector<Cut>()) {
            const bool unit_first = fold(cut.value).starts_with("of ");
            const auto owners = pieces_named(unit_first ? cut.value.substr(3) : cut.subject, corps_);
            if (owners.size() == 1 && found.empty()) {
                const Combatant& corps = battle_.combatant(owners.front()->key);
                for (const Unit* unit : units_named(unit_first ? cut.subject : cut.value, corps.units)) {
                    found.emplace_back(&corps, unit);
                }
            }
        }
        return found;
    }

    void read_unit(const std::string& text, const std::vector<Cut>& cuts) {
        const auto cut =
            std::ranges::find_if(cuts, [&](const Cut& each) { return !units_called(each.subject).empty(); });
        const bool is_marked = !cuts.empty() && text.find_first_of(":=\t;") != std::string::npos;
        if (cut == cuts.end() && !is_marked) {
            return refuse(
                fmt::format("\"{}\" does not begin with a unit {}. Give a unit and its total, as in \"13 Infantry "
                            "Brigade: 2\", or put # before a remark.",
                            text, current_ != nullptr ? "of " + current_->name : "that is in this battle"));
        }
        const std::string& typed = (cut != cuts.end() ? *cut : cuts.front()).subject;
        const auto found = units_called(typed);
        if (found.size() != 1) {
            return refuse(why_no_unit(typed, found));
        }
        note_losses(*found.front().first, *found.front().second, cut->value);
    }

    std::string why_no_unit(const std::string& typed,
                            const std::vector<std::pair<const Combatant*, const Unit*>>& found) const {
        std::vector<std::string> fitting;
        fitting.reserve(found.size());
        for (const auto& [corps, unit] : found) {
            fitting.push_back(current_ != nullptr ? unit->name : fmt::format("{} of {}", unit->name, corps->name));
        }
        std::vector<std::string> all;
        for (const Combatant& corps : battle_.combatants) {
            if (current_ == nullptr || current_ == &corps) {
                std::ranges::copy(names_in_list(corps.units), std::back_inserter(all));
            }
        }
        return why_not_named(typed, fitting, all,
                             current_ != nullptr ? "a unit of " + current_->name : "a unit in this battle");
    }

    void note_losses(const Combatant& corps, const Unit& unit, const std::string& value) {
        const auto read = read_losses(value, unit);
        if (const auto* trouble = std::get_if<std::string>(&read)) {
            return refuse(fmt::format("{}: {}", unit.name, *trouble));
        }
        const auto& [casualties, morale] = std::get<Losses>(read);
        if (const auto [first, is_new] = unit_lines_.emplace(unit.key, where_.line); !is_new) {
            refuse(fmt::format("{} of {} is also on line {}. Keep one.", unit.name, corps.name, first->second));
        } else if (casualties.value_or(unit.casualties) < unit.casualties) {
            refuse(fmt::format("{} came with {}, so it cannot end with {}. Give the total that its markers show.",
                               unit.name, count_of(unit.casualties, "casualty", "casualties"), *casualties));
        } else if (casualties || morale) {
            const UnitResult left{unit.key, casualties.value_or(unit.casualties), morale.value_or(Morale::formed)};
            if (left != UnitResult{unit.key, unit.casualties, unit.morale}) {
                result_.units.push_back(left);
            }
        }
    }

    Location where_;
    const Battle& battle_;
    const Theatre& theatre_;
    const RetreatCheck& retreats_;
    Diagnostics& diagnostics_;
    DiceLines dice_;
    std::vector<const Identity*> corps_;
    const Combatant* current_ = nullptr;
    /// Its heading has been refused, and its lines would only repeat the mistake.
    bool in_unknown_corps_ = false;
    BattleResult result_;
    bool for_computer_ = false;
    int winner_line_ = 0;
    std::map<UnitKey, int> unit_lines_;
};

} // namespace

ResultFile read_result(std::string_view text, const std::string& file, const Battle& battle, const Theatre& theatre,
                       const RetreatCheck& retreats, Diagnostics& diagnostics) {
    ResultReader reader(file, battle, theatre, retreats, diagnostics);
    for (const std::string& line : lines_of(text)) {
        reader.read_line(line);
    }
    return reader.finish();
}

} // namespace vedette
