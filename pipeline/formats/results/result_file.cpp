#include "pipeline/formats/results/result_file.hpp"

#include "pipeline/formats/naming.hpp"
#include "pipeline/formats/orders/names.hpp"
#include "pipeline/formats/orders/tokens.hpp"
#include "pipeline/formats/results/dice_lines.hpp"
#include "pipeline/formats/results/general_lines.hpp"
#include "pipeline/formats/results/loss_phrases.hpp"
#include "pipeline/formats/results/losses.hpp"
#include "pipeline/support/english.hpp"
#include "pipeline/support/lists.hpp"
#include "pipeline/support/text.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <ranges>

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

/// The text as it is, and then with one more of its brackets left out each time, from the last.
std::vector<std::string> with_fewer_brackets(std::string text) {
    std::vector<std::string> readings{text};
    for (std::size_t open = text.rfind('('); open != std::string::npos && readings.size() < most_cuts;
         open = text.rfind('(')) {
        const std::size_t close = text.find(')', open);
        text.erase(open, close == std::string::npos ? close : close - open + 1);
        readings.push_back(text);
    }
    return readings;
}

/// Without the words that any verdict has, and if `is_loose` without those that say how great a victory it was.
std::vector<std::string> words_of_winner(const std::string& text, bool is_loose) {
    std::vector<std::string> words = split(fold(text), " :=\t,.!()");
    std::erase_if(words, [&](const std::string& word) {
        return word == "-" ||
               orders::is_one_of(word, "winner|winners|victor|result|win|wins|won|victory|the|a|side|is") ||
               (is_loose && orders::is_one_of(word, "for|minor|major|marginal|narrow|narrowly|decisive|decisively|"
                                                    "crushing|tactical|pyrrhic|costly|clear|bloody"));
    });
    return words;
}

/// "4 Corps: 4%" has no word that the corps's name has not, and yet is no heading.
bool gives_a_figure(const Cut& cut) {
    const auto said = cut.value == "-" ? std::nullopt : loss_phrases_in(cut.value);
    return said && !said->figures.empty() &&
           (said->figures.front().out_of != 0 ||
            orders::terms_of(cut.subject) == orders::terms_of(cut.subject + ' ' + cut.value));
}

/// "guns lost: 2" is "guns: 2 guns lost".
void move_guns_to_value(Cut& cut) {
    const std::vector<std::string> words = split(fold(cut.subject), " ");
    if (words.size() == 2 && words[0] == "guns" && orders::is_one_of(words[1], "lost|taken|captured") &&
        parse_int(cut.value)) {
        cut = {"guns", cut.value + " guns lost"};
    }
}

class ResultReader {
public:
    ResultReader(const std::string& file, const Battle& battle, const Theatre& theatre, const RetreatCheck& retreats,
                 Diagnostics& diagnostics)
        : where_{file}, battle_(battle), theatre_(theatre), retreats_(retreats), diagnostics_(diagnostics),
          dice_(battle, theatre, diagnostics), generals_(battle, diagnostics) {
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
        std::vector<Cut> cuts = cuts_of(text);
        std::ranges::for_each(cuts, move_guns_to_value);
        const std::vector<std::string> words = split(fold(text), " :=\t");
        const std::vector<std::string> verdicts = with_fewer_brackets(text);
        if (text.starts_with('[') && text.ends_with(']')) {
            begin_corps(trim(std::string_view(text).substr(1, text.size() - 2)));
        } else if (orders::is_one_of(words.front(), "winner|winners|result") ||
                   std::ranges::any_of(verdicts, is_verdict) ||
                   (words.front() == "victor" && !read_fate(join(std::span(words).subspan(1), " ")))) {
            read_winner(verdicts);
        } else if (orders::is_one_of(words.front(), "retreat|retreats")) {
            read_retreat(words);
        } else if (const std::string bare = join(split(text, ":"), " ");
                   is_heading(bare) && std::ranges::none_of(cuts, gives_a_figure)) {
            begin_corps(bare);
        } else if (!in_unknown_corps_ && !read_general(cuts) && !read_formation(cuts) && !is_title(text)) {
            read_unit(text, cuts);
        }
    }

    ResultFile finish() {
        std::ranges::sort(result_.units, {}, &UnitResult::unit);
        std::ranges::sort(result_.retreats, {}, &ChosenRetreat::piece);
        result_.generals = generals_.fallen();
        result_.by_hand = dice_.finish(where_.file);
        if (!result_.by_hand.empty()) {
            if (winner_line_ != 0 || !result_.units.empty() || !result_.generals.empty()) {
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

    static bool is_verdict(const std::string& text) {
        const std::vector<std::string> words = split(fold(text), " :=\t,.!");
        return !words.empty() && orders::is_one_of(words.back(), "win|wins|won|victory|draw");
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

    /// The sides of this battle that go by those words, or whose armies do.
    std::vector<SideKey> sides_called(const std::string& typed) const {
        const auto is_called = [&](const std::string& name) {
            return typed == slug(name) || typed == slug(join(words_of_winner(name, false), " "));
        };
        std::vector<SideKey> sides;
        for (const SideKey& key : {battle_.attacking_side(), battle_.defending_side()}) {
            const Side& side = theatre_.side(key);
            if (is_called(side.name) || is_called(side.name + "s") || is_called(key.text) ||
                is_called(key.text + "s") || std::ranges::any_of(side.armies, is_called, &Army::name)) {
                sides.push_back(key);
            }
        }
        return sides;
    }

    /// Whether the words name a winner, a draw or the computer. Once a bracket `is_dropped`, "French" is not enough
    /// against "French (Royalist)", which may have been misspelt.
    bool take_winner(const std::vector<std::string>& words, bool is_dropped) {
        const std::string typed = slug(join(words, " "));
        const std::vector<SideKey> sides = words.empty() ? std::vector<SideKey>() : sides_called(typed);
        if (sides.size() != 1) {
            for_computer_ = orders::is_one_of(typed, "computer|auto");
            return for_computer_ || orders::is_one_of(typed, "draw|drawn|tie|nobody|neither|none");
        }
        const bool attacks = sides.front() == battle_.attacking_side();
        const std::string& other = theatre_.side(attacks ? battle_.defending_side() : battle_.attacking_side()).name;
        if (is_dropped && slug(with_fewer_brackets(other).back()) == typed) {
            return false;
        }
        result_.winner = sides.front();
        return true;
    }

    /// A bracket may be part of a name, so the line is tried whole before any is passed over.
    void read_winner(const std::vector<std::string>& readings) {
        const std::vector<std::string> words = words_of_winner(readings.front(), false);
        if (words.empty() || words.front() == "?") {
            return;
        }
        if (winner_line_ != 0) {
            return refuse(fmt::format("line {} has already named the winner. Keep one.", winner_line_));
        }
        winner_line_ = where_.line;
        for (const std::string& reading : readings) {
            const bool is_dropped = &reading != &readings.front();
            if (take_winner(words_of_winner(reading, false), is_dropped) ||
                take_winner(words_of_winner(reading, true), is_dropped)) {
                return;
            }
        }
        const std::vector<std::string> choices{theatre_.side(battle_.attacking_side()).name,
                                               theatre_.side(battle_.defending_side()).name, "draw"};
        refuse(fmt::format("the winner cannot be \"{}\". {}", join(words, " "), suggest(join(words, " "), choices)));
    }

    void read_retreat(const std::vector<std::string>& words) {
        const std::size_t skipped = words.size() > 2 && orders::is_one_of(words[1], "to|toward|towards|on") ? 2 : 1;
        const std::string typed = join(std::span(words).subspan(skipped), " ");
        const Map& map = *theatre_.map;
        auto place = map.find(typed);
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
        if (place != current_->at && !contains(choices, map.name(*place)) && map.town_named(typed) != nullptr) {
            place = on_the_way_to(*place);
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

    /// A town that is out of reach gives the direction. If nothing lies that way, it is the town itself.
    Place on_the_way_to(Place town) {
        const Map& map = *theatre_.map;
        const auto steps_from = [&](Place place) { return map.geometry->distance(place, town); };
        std::vector<Place> open = retreats_(current_->key);
        std::erase_if(open, [&](Place place) {
            return steps_from(place) >= steps_from(current_->at) ||
                   find_by(result_.retreats, &ChosenRetreat::to, place) != nullptr;
        });
        if (open.empty()) {
            return town;
        }
        const Place nearest = std::ranges::min(open, {}, steps_from);
        diagnostics_.warn(where_, fmt::format("{} cannot reach {} today, so it falls back towards it, to {}.",
                                              current_->name, map.name(town), map.name(nearest)));
        return nearest;
    }

    /// Whether the line gives a general's fate.
    bool read_general(const std::vector<Cut>& cuts) {
        // The last cut leaves the most words to the fate: "Davout badly wounded".
        for (const Cut& cut : cuts | std::views::reverse) {
            if (const auto fate = read_fate(cut.value)) {
                if (fate == HazardFate::taken && is_capture_of_unit(cut)) {
                    return false;
                }
                const auto units = units_called(without_rank(cut.subject));
                return generals_.read({cut.subject, *fate, units.size() == 1 ? units.front().first : current_,
                                       fate == HazardFate::taken && may_be_troops(cut)},
                                      where_);
            }
        }
        return false;
    }

    /// A unit's very name is the unit, and so is any part of it with "captured". Warns if a commander fits too.
    bool is_capture_of_unit(const Cut& cut) {
        const auto units = units_called(cut.subject);
        const auto is_exact = [&](const auto& each) { return fold(each.second->name) == fold(cut.subject); };
        if (units.empty() ||
            (fold(cut.value).find("captured") == std::string::npos && std::ranges::none_of(units, is_exact))) {
            return false;
        }
        std::vector<const Identity*> all;
        std::ranges::transform(battle_.combatants, std::back_inserter(all),
                               [](const Combatant& each) { return &each; });
        const std::string name = without_rank(cut.subject);
        if (units.size() == 1 && (name.empty() || !pieces_led_by(name, all).empty())) {
            diagnostics_.warn(where_,
                              fmt::format("\"{}\" is taken as the unit, {}. For the general, write \"{}: taken\".",
                                          cut.subject, units.front().second->name, trim("commander " + name)));
        }
        return true;
    }

    /// Of "Zayas's Vanguard", "Zayas: captured" is the unit, and "Zayas: taken prisoner" is the man.
    bool may_be_troops(const Cut& cut) const {
        if (without_rank(cut.subject) != cut.subject) {
            return std::ranges::any_of(corps_,
                                       [&](const Identity* each) { return fold(each->name) == fold(cut.subject); });
        }
        const auto is_not_his = [&](const auto& each) {
            return fold(each.second->name).find(fold(cut.subject) + '\'') == std::string::npos;
        };
        return fold(cut.value).find("captured") != std::string::npos || is_all(cut.subject) ||
               !pieces_named(cut.subject, corps_).empty() || std::ranges::any_of(units_called(cut.subject), is_not_his);
    }

    static bool is_all(const std::string& typed) { return orders::is_one_of(fold(typed), "all|overall"); }

    /// "I Corps" is the corps and not "I Corps Artillery"; but "Guards" is the unit, where one has just that name.
    bool is_its_own_name(const std::string& typed, const Identity& corps) const {
        const auto units = units_called(typed);
        if (fold(typed) == fold(corps.name)) {
            return std::ranges::none_of(units,
                                        [&](const auto& each) { return fold(each.second->name) == fold(typed); });
        }
        return units.empty() && pieces_led_by(typed, corps_).empty() && typed.find(' ') != std::string::npos;
    }

    /// "I Corps: 1500 men", or under its heading "all: 10%".
    bool read_formation(const std::vector<Cut>& cuts) {
        for (const Cut& cut : cuts) {
            const auto named = pieces_named(cut.subject, corps_);
            const bool is_named = named.size() == 1 && is_its_own_name(cut.subject, *named.front());
            const Combatant* corps = is_all(cut.subject) ? current_
                                     : is_named          ? &battle_.combatant(named.front()->key)
                                                         : nullptr;
            if (corps != nullptr && loss_phrases_in(cut.value)) {
                note_losses(*corps, corps->name, corps->units,
                            read_shared_losses(cut.value, corps->units, theatre_.measure));
                return true;
            }
        }
        return false;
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
        const auto& [corps, unit] = found.front();
        note_losses(*corps, unit->name, {unit, 1}, read_losses(cut->value, *unit, theatre_.measure));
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

    void note_losses(const Combatant& corps, const std::string& name, std::span<const Unit> units,
                     const std::variant<Losses, std::string>& read) {
        if (const auto* trouble = std::get_if<std::string>(&read)) {
            return refuse(fmt::format("{}: {}", name, *trouble));
        }
        const auto& losses = std::get<Losses>(read);
        if (!losses.doubt.empty()) {
            diagnostics_.warn(where_, fmt::format("{}: {}", name, losses.doubt));
        }
        for (std::size_t index = 0; index < units.size(); ++index) {
            const Unit& unit = units[index];
            Unit left = losses.left[index];
            if (const auto [first, is_new] = unit_lines_.emplace(unit.key, where_.line); !is_new) {
                return refuse(
                    fmt::format("{} of {} is also on line {}. Keep one.", unit.name, corps.name, first->second));
            }
            if (const std::string gain = why_no_gain(unit, left, losses.given); !gain.empty()) {
                return refuse(gain);
            }
            const bool has_figure = losses.given != Losses::Given::nothing || left != unit;
            left.morale = losses.morale.value_or(has_figure ? Morale::formed : unit.morale);
            if (left != unit) {
                result_.units.push_back(UnitResult::between(unit, left));
            }
        }
    }

    /// Empty unless it would leave the field stronger than it came.
    std::string why_no_gain(const Unit& unit, const Unit& left, Losses::Given given) const {
        if (left.casualties < unit.casualties && given == Losses::Given::total_of_casualties) {
            return fmt::format("{} came with {}, so it cannot end with {}. Give the total that its markers show.",
                               unit.name, count_of(unit.casualties, "casualty", "casualties"), left.casualties);
        }
        if (left.strength() > unit.strength() || left.casualties < unit.casualties) {
            return fmt::format("{} came with {}, having lost {} before, so it cannot end with {}. Give its total loss, "
                               "or put \"another\" before what this battle cost it.",
                               unit.name, strength_text(unit.strength(), theatre_.measure),
                               with_commas(unit.full - unit.strength()), with_commas(left.strength()));
        }
        return left.guns_lost < unit.guns_lost ? unit.name + " cannot end with more guns than it brought." : "";
    }

    Location where_;
    const Battle& battle_;
    const Theatre& theatre_;
    const RetreatCheck& retreats_;
    Diagnostics& diagnostics_;
    DiceLines dice_;
    GeneralLines generals_;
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
