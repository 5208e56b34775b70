#include "pipeline/reports/words/period_phrases.hpp"

#include "pipeline/support/lists.hpp"
#include "pipeline/support/text.hpp"

#include <algorithm>

namespace vedette {
namespace {

/// What a noun changes. In what is said, "{}" is the noun and "{s}" its plural. Between "|" are other usual phrases.
struct Rewording {
    std::string_view noun;
    std::string_view usual;
    /// Empty where the usual words stay.
    std::string_view said = {};
    std::string_view said_of_many = {};
};

constexpr auto rewordings = std::to_array<Rewording>({
    {"formation", "corps", "{}", "{s}"},
    {"unit", "brigade", "{}"},
    {"unit", "brigades", "{s}"},
    {"headquarters", "headquarters", "{}", "{s}"},
    {"depot", "depot", "{}"},
    {"depot", "depots", "{s}"},
    {"courier", "courier", "{}"},
    {"courier", "couriers", "{s}"},
    {"gun", "gun", "{}"},
    {"gun", "guns|artillery", "{s}"},
    {"gun", "gunners", "crews"},
    {"gun", "horse artillery", "horse-drawn {s}"},
    {"gun", "to the guns", "to the fighting"},
    {"gun", "away from the guns", "away from the fighting"},
    {"gun", "machine gun|machine guns"},
    {"artillery", "artillery", "{}"},
    {"infantry", "infantry", "{}"},
    {"cavalry", "cavalry", "{}"},
    // The verb is singular, and the noun may be "knights".
    {"cavalry", "cavalry that is", "a body of {} that is"},
    {"cavalry", "cavalry that scouts", "a body of {} that scouts"},
    {"cavalry", "cavalry that screens", "a body of {} that screens"},

    {"turn", "day", "{}"},
    {"turn", "days|nights", "{s}"},
    {"turn", "today|tonight", "this {}"},
    {"turn", "tomorrow", "next {}"},
    {"turn", "yesterday|last night", "last {}"},
    {"turn", "for tomorrow", "for next {}"},
    {"turn", "daily|each night", "each {}"},
    {"turn", "every night", "every {}"},
    {"turn", "a night", "one {}"},
    {"turn", "on each night", "in each {}"},
    {"turn", "on day", "in {}"},
    {"turn", "on the day", "in the {}"},
    {"turn", "nightfall", "the {}'s end"},
    {"turn", "night", "{}'s end"},
    {"turn", "night's", "{}'s closing"},
    {"turn", "at night|that night", "at the {}'s end"},
    {"turn", "overnight", "by the {}'s end"},
    {"turn", "at nightfall on|on the night of", "at the end of"},
    {"turn", "dawn", "the {}'s start"},
    {"turn", "towards evening", "late in the {}"},
    {"turn", "its march into the night", "its march"},
    {"turn", "kept it from the newspapers", "kept it to themselves"},
    {"turn", "by night|night turn|a night turn|day and night"},
    // A battle is fought in a day, however long the turn.
    {"turn", "claim the day|won the day|gave the day|carry the day|carries the day|carried the day|lost the day|"
             "better of the day|the day went to|the day would turn|all day|began the day in rout|as the day began|"
             "the end of the day,"},
});

} // namespace

std::vector<PeriodPhrase> period_phrases(const Theatre& theatre) {
    std::vector<PeriodPhrase> phrases;
    for (const Rewording& rewording : rewordings) {
        const Noun* noun = find_in(theatre.nouns, rewording.noun);
        if (noun == nullptr || (rewording.noun == "turn" && noun->one == "day")) {
            continue;
        }
        const auto filled = [&](std::string_view said) {
            return replace_all(replace_all(std::string(said), "{}", noun->one), "{s}", noun->many);
        };
        for (const std::string& usual : split(rewording.usual, "|")) {
            std::erase_if(phrases, [&](const PeriodPhrase& earlier) { return earlier.usual == usual; });
            phrases.push_back(
                {usual, rewording.said.empty() ? usual : filled(rewording.said), filled(rewording.said_of_many)});
        }
    }
    std::ranges::stable_sort(phrases, std::greater{}, [](const PeriodPhrase& phrase) { return phrase.usual.size(); });
    return phrases;
}

} // namespace vedette
