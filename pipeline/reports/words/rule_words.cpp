#include "pipeline/reports/words/rule_words.hpp"

#include "pipeline/reports/words/wording.hpp"
#include "pipeline/support/english.hpp"
#include "pipeline/support/lists.hpp"
#include "pipeline/support/text.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cctype>

// A number or a flag is worded from its declared meaning. Rows of numbers and choices have their words here; one that
// has none is still told, from its meaning, but less well.

namespace vedette {
namespace {

struct RowWords {
    std::string_view name;
    std::string_view subject;
    /// What follows each number, with | between.
    std::string_view columns;
};

constexpr std::string_view by_ground = "by road|across country|in difficult ground";
constexpr std::string_view by_range = "at long range|at short range";
constexpr std::string_view by_cover = "in the open|in cover";

constexpr auto row_words = std::to_array<RowWords>({
    {"couriers.pace", "the steps that a courier rides in a day", by_ground},
    {"allies.share", "what allies have in common", ""},
    {"scouts.range", "the steps that scouts see beyond the sight of other troops", ""},
    {"movement.corps", "the steps that a corps marches in a turn", by_ground},
    {"movement.cavalry", "the steps that cavalry and horse artillery march in a turn", by_ground},
    {"movement.headquarters", "the steps that a headquarters moves in a turn", by_ground},
    {"movement.share", "the percentage of its usual march that a formation can make", ""},
    {"movement.night", "the steps that anyone marches in a night turn", by_ground},
    {"guns.medium-range", "the steps over which medium and heavy guns bombard, or support a fight", ""},
    {"brigade.commanders", "what a commander adds to his die for orders", "if he is poor|if average|if gifted"},
    {"brigade.reserve", "the brigades that a commander-in-chief takes into reserve", ""},
    {"brigade.speeds", "the inches that troops go in a move", "for infantry|for cavalry|for guns|for generals"},
    {"brigade.artillery.ranges", "the inches that guns carry", by_range},
    {"brigade.artillery.at-infantry", "what guns need to hit infantry", by_range},
    {"brigade.artillery.at-cavalry", "what guns need to hit cavalry", by_range},
    {"brigade.artillery.at-cover", "what guns need to hit troops in cover", by_range},
    {"brigade.artillery.at-artillery", "what guns need to hit guns (with 0 they may not fire)", by_range},
    {"brigade.artillery.at-charge", "what guns need to hit cavalry that are charging them", by_range},
    {"brigade.infantry.ranges", "the inches that muskets carry", "for skirmishers|for volleys"},
    {"brigade.infantry.skirmish", "what skirmishers need to hit", by_cover},
    {"brigade.infantry.volley", "what a volley needs to hit", by_cover},
    {"brigade.melee.bonuses", "what is added in melee", "for charging|for heavy cavalry|for lancers against infantry"},
    {"brigade.melee.table", "the total that is needed in melee", "for both sides to suffer|for only the enemy to"},
    {"brigade.morale.table", "the lowest total in a test of morale",
     "to pass|to be disordered|to retreat disordered|to be shaken"},
    {"brigade.figures", "the figures on the table", "for an infantry brigade|for a cavalry brigade|for a gun's crew"},
    {"brigade.cup.charge", "the inches that cavalry can charge", "for light cavalry|for heavy cavalry"},
    {"siege.throws", "the totals in a storm", "or less for the thrower to suffer|or more for his enemy to"},
    {"guerrillas.ambush", "the totals in an ambush",
     "or less for it to be routed|or less for it to be shaken|or more for it to take the supplies"},
});

struct ChoiceWords {
    std::string_view name;
    std::string_view value;
    std::string_view clause;
};

constexpr auto choice_words = std::to_array<ChoiceWords>({
    {"activation", "together", "both sides act together"},
    {"activation", "initiative", "the armies act one after another"},
    {"activation", "chits", "formations act as their chits are drawn"},
    {"activation", "command-cup", "formations act as their chits come out of the command cup"},
    {"movement", "simultaneous", "everyone marches at once"},
    {"movement", "in-turn", "formations march one after another"},
    {"contact", "table", "a battle draws in everyone near the field"},
    {"contact", "adjacent", "a battle is an attack on the next place"},
    {"combat", "brigade-game", "the computer fights battles brigade by brigade"},
    {"combat", "dice-pool", "battles are settled by one throw of the dice for each side"},
    {"combat", "results-table", "battles are settled by a throw on the umpire's table"},
    {"victory", "hold-places", "the campaign is won by holding places"},
    {"victory", "aims", "each side wins by achieving its own aims"},
    {"strength.measure", "men", "strength is counted in men"},
    {"strength.measure", "figures", "strength is counted in figures"},
    {"strength.measure", "points", "strength is counted in points"},
    {"fog", "none", "everyone sees everything"},
    {"fog", "side", "a commander knows whatever his side has seen"},
    {"fog", "commander", "a commander knows only what his own command has seen or been told"},
    {"public.shows", "all", "the public pages show every formation"},
    {"public.shows", "shared", "the public pages show only what every side knows"},
    {"cup.version", "preview", "each army leader adds one to the die for command, and a chit may move a whole corps"},
    {"cup.version", "revised", "nothing is added to the die for command, and a chit moves one formation"},
    {"cup.leads", "nothing", "a leader moves nobody with him on the miscellaneous chit"},
    {"cup.leads", "formation", "a leader may move the formation that he is with on the miscellaneous chit"},
    {"cup.leads", "corps", "a leader may move the corps that he is with on the miscellaneous chit"},
    {"attack.after", "all", "attacks are made when all who act together have moved"},
    {"attack.after", "each", "each formation attacks as it moves"},
    {"hazard", "one-die", "a commander at hazard throws one die, and is wounded on 5 and killed on 6"},
    {"hazard", "two-dice",
     "a commander at hazard throws two dice, and is killed on 12, wounded on 11 and may be taken on 10"},
    {"hazard", "points", "a commander at hazard throws one die, and is killed on 1 and wounded on 2 or 3"},
    {"battle.resolve", "auto", "the computer fights the battles"},
    {"battle.resolve", "table", "battles are fought on the wargames table"},
    {"brigade.sequence", "chips", "generals act in battle as their chips are drawn"},
    {"brigade.sequence", "la-bataille", "battles follow La Bataille's command cup and phases"},
    {"siege.storm", "battle", "a storm is fought as a battle, with the walls counting"},
    {"siege.storm", "dice", "a storm is settled by two dice a day"},
    {"night", "eat", "eating"},
    {"night", "collect", "the gathering of supplies by depots"},
    {"night", "draw", "the drawing of supplies"},
    {"night", "regroup", "rest and rallying"},
    {"night", "works", "work on depots, garrisons and bridges"},
    {"night", "irregulars", "the movements of guerrillas"},
    {"night", "convoys", "convoys"},
    {"night", "sieges", "sieges"},
    {"night", "half-by-arm", "the return of half of each arm's losses"},
    {"night", "half-shared", "the sharing out of half of the losses"},
    {"night", "merge", "the merging of weak formations"},
});

std::string_view words_for_choice(std::string_view name, std::string_view value) {
    const auto* found = std::ranges::find_if(
        choice_words, [&](const ChoiceWords& each) { return each.name == name && each.value == value; });
    return found != choice_words.end() ? found->clause : "";
}

/// Its first sentence, as a clause.
std::string clause_of_meaning(const std::string& meaning) {
    std::string clause = meaning.substr(0, (meaning + ' ').find(". "));
    if (!clause.empty() && !clause.starts_with("La ")) {
        clause[0] = static_cast<char>(std::tolower(static_cast<unsigned char>(clause[0])));
    }
    return clause;
}

/// What follows "From 5 May, ".
class ChangeInWords {
public:
    ChangeInWords(const Map& map, const RuleChange& change)
        : map_(map), change_(change), meaning_(clause_of_meaning(change.meaning)), was_(split(change.was, " ")),
          now_(split(change.now, " ")) {}

    std::string text() const {
        if (change_.name == "night") {
            return of_night();
        }
        if ((change_.now == "yes" && change_.was == "no") || (change_.now == "no" && change_.was == "yes")) {
            return of_flag();
        }
        const std::string_view now = words_for_choice(change_.name, change_.now);
        if (const std::string_view was = words_for_choice(change_.name, change_.was); !now.empty() && !was.empty()) {
            return fmt::format("{}. This replaces the rule that {}", now, was);
        }
        if (const auto* row = std::ranges::find(row_words, change_.name, &RowWords::name); row != row_words.end()) {
            return of_row(*row);
        }
        const std::optional<int> number = now_.size() == 1 ? parse_int(change_.now) : std::nullopt;
        return number ? of_number(*number) + remark_on_zero() : change_in(meaning_, plain_values());
    }

    /// The new value alone, for one that has no old.
    std::string state() const {
        if (change_.now == "yes" || change_.now == "no") {
            std::string rule = replace_all(of_flag(), "it is no longer the rule that ", "");
            // "Cannot be crossed only at bridges" would be read as a ban.
            const std::size_t can = rule.find(" only ") == std::string::npos ? rule.find(" can ") : std::string::npos;
            if (change_.now == "yes") {
                return rule;
            }
            return can != std::string::npos ? std::string(rule).insert(can + 4, "not") : "it is not so that " + rule;
        }
        if (const std::string_view words = words_for_choice(change_.name, change_.now); !words.empty()) {
            return change_.name == "night" ? of_night() : std::string(words);
        }
        std::string subject = meaning_;
        std::string value = change_.now;
        if (const auto* row = std::ranges::find(row_words, change_.name, &RowWords::name); row != row_words.end()) {
            subject = row->subject;
            if (std::vector<std::string> parts = split(row->columns, "|"); parts.size() == now_.size()) {
                std::ranges::transform(now_, parts, parts.begin(),
                                       [](const auto& one, const auto& column) { return one + ' ' + column; });
                value = list_of(parts);
            }
        } else if (const auto number = parse_int(value); number && with_figure(*number) != in_map_terms(meaning_)) {
            return with_figure(*number);
        }
        return is_noun(subject) ? fmt::format("{} will be {}", in_map_terms(subject), value)
                                : fmt::format("the rule that {} will have the value {}", in_map_terms(subject), value);
    }

private:
    static bool is_noun(const std::string& subject) {
        return std::ranges::any_of(std::array{"the ", "what ", "how ", "inches "},
                                   [&](const char* start) { return subject.starts_with(start); });
    }

    std::string in_map_terms(const std::string& words) const {
        const std::string nouns(map_.geometry->nouns());
        return replace_all(replace_all(words, "legal steps", nouns), "steps", nouns);
    }

    std::string change_in(const std::string& subject, const std::string& values) const {
        return fmt::format("there is a change in {}{}: {}", is_noun(subject) ? "" : "the rule that ",
                           in_map_terms(subject), values);
    }

    std::string plain_values() const {
        const auto plain = [](std::vector<std::string> words) {
            for (std::string& word : words) {
                word = parse_int(word) ? word : replace_all(word, "-", " ");
            }
            return words.empty() ? "none" : list_of(words);
        };
        return plain(now_) + " instead of " + plain(was_);
    }

    std::string of_flag() const {
        const std::string rule = in_map_terms(meaning_.starts_with("whether ") ? meaning_.substr(8) : meaning_);
        return change_.now == "yes" ? rule : "it is no longer the rule that " + rule;
    }

    std::string of_row(const RowWords& row) const {
        const std::vector<std::string> columns = split(row.columns, "|");
        if (columns.size() != now_.size() || columns.size() != was_.size()) {
            return change_in(std::string(row.subject), plain_values());
        }
        std::vector<std::string> parts;
        for (std::size_t index = 0; index < columns.size(); ++index) {
            if (now_[index] != was_[index]) {
                parts.push_back(fmt::format("{} {} instead of {}", now_[index], columns[index], was_[index]));
            }
        }
        return change_in(std::string(row.subject), clauses_joined(parts));
    }

    /// The meaning, with the figure in its place if it has one.
    std::string with_figure(int now) const {
        const std::string steps = fmt::format("this many {}", map_.geometry->nouns());
        const std::string told =
            replace_all(in_map_terms(meaning_), steps, count_of(now, map_.geometry->noun(), map_.geometry->nouns()));
        return replace_all(replace_all(told, "this many", change_.now), "this throw", "a throw of " + change_.now);
    }

    std::string of_number(int now) const {
        const std::string told = with_figure(now);
        return told != in_map_terms(meaning_) ? fmt::format("{} (the figure was {})", told, change_.was)
                                              : change_in(meaning_, plain_values());
    }

    /// ". With 0, nobody digs in"
    std::string remark_on_zero() const {
        const std::size_t remark = change_.meaning.find(". With 0");
        return remark != std::string::npos && (change_.now == "0" || change_.was == "0")
                   ? change_.meaning.substr(remark)
                   : "";
    }

    std::string of_night() const {
        const auto only_in = [](const std::vector<std::string>& parts, const std::vector<std::string>& others) {
            std::vector<std::string> words;
            for (const std::string& part : parts) {
                if (const std::string_view told = words_for_choice("night", part); !contains(others, part)) {
                    words.push_back(told.empty() ? replace_all(part, "-", " ") : std::string(told));
                }
            }
            return join(words, "; ");
        };
        std::vector<std::string> clauses;
        if (const std::string added = only_in(now_, was_); !added.empty()) {
            clauses.push_back("the night's business includes " + added);
        }
        if (const std::string dropped = only_in(was_, now_); !dropped.empty()) {
            clauses.push_back(
                (clauses.empty() ? "the night's business no longer includes " : "It no longer includes ") + dropped);
        }
        return clauses.empty() ? "the night's business is done in this order: " + only_in(now_, {})
                               : join(clauses, ". ");
    }

    const Map& map_;
    const RuleChange& change_;
    std::string meaning_;
    std::vector<std::string> was_;
    std::vector<std::string> now_;
};

} // namespace

std::string setting_in_words(const Map& map, const Declaration& setting, const std::string& value) {
    const RuleChange change{.name = std::string(setting.name), .meaning = std::string(setting.meaning), .now = value};
    return ChangeInWords(map, change).state();
}

std::vector<std::string> rule_changes_of(const View& view) {
    std::vector<std::string> changes;
    for (const RuleChange& change : view.rule_changes) {
        if (change.name.starts_with("site.")) {
            continue;
        }
        const bool is_side = find_by(view.theatre->sides, &Side::name, change.whom) != nullptr;
        const std::string whom = is_side ? nation_called(change.whom).name : change.whom;
        changes.push_back(sentence(fmt::format(
            "From {}{}, {}", short_date(view.theatre->date_of(change.from_day)), whom.empty() ? "" : ", for " + whom,
            change.name.empty() ? change.meaning : ChangeInWords(view.map(), change).text())));
    }
    return changes;
}

} // namespace vedette
