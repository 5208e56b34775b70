#include "pipeline/import/readers/army_words.hpp"

#include "pipeline/formats/orders/tokens.hpp"
#include "pipeline/import/readers/choices.hpp"
#include "pipeline/support/text.hpp"

#include <algorithm>
#include <array>

namespace vedette::intake {
namespace {

/// The meaning of the first entry that has a word of the text.
template <class Meaning, std::size_t size>
std::optional<Meaning> first_meant(std::string_view text,
                                   const std::array<std::pair<Meaning, std::string_view>, size>& entries) {
    const auto found = std::ranges::find_if(entries, [&](const auto& entry) { return mentions(text, entry.second); });
    return found == entries.end() ? std::nullopt : std::optional(found->first);
}

} // namespace

std::optional<Arm> arm_meant(std::string_view text) {
    constexpr std::array<std::pair<Arm, std::string_view>, 6> arms{{
        {Arm::machine_guns, "machine|mg|mgs"},
        {Arm::artillery, "artillery|artillerie|art|arty|gun|guns|cannon|battery|batteries|batterie|bty|howitzer|"
                         "howitzers|rockets|pdr|rha|rfa|ha"},
        {Arm::infantry, "infantry|infanterie|inf|infy|foot|battalion|pied"},
        {Arm::cavalry,
         "cavalry|cavalerie|kavallerie|cav|cavy|horse|mounted|cheval|squadron|squadrons|hussar|hussars|hussards|"
         "husaren|dragoon|dragoons|dragons|dragoner|drag|drgns|cuirassier|cuirassiers|cuir|kurassiere|lancer|lancers|"
         "lanciers|uhlan|uhlans|ulanen|cossack|cossacks|chevauleger|chevaulegers|chevau|heavies|yeomanry|mamelukes|lc|"
         "hc"},
        // These are foot unless a word above says otherwise, as in "Landwehr Cavalry".
        {Arm::infantry,
         "grenadier|grenadiers|gren|landwehr|militia|fusilier|fusiliers|musketeers|rifle|rifles|"
         "riflemen|jager|jagers|jaeger|jaegers|voltigeurs|tirailleurs|cacadores|cazadores|grenz|"
         "grenzers|highlanders|marines|skirmishers|engineer|engineers|eng|engr|engrs|sappers|pioneers|ligne|"
         "leger|li|croats|pandours|zouaves|sharpshooters|schutzen|sepoys|pike|pikes|shot"},
        {Arm::transport, "transport|train|wagons|baggage|pontoons"},
    }};
    const auto arm = first_meant(text, arms);
    return arm || pounds_in(text).empty() ? arm : Arm::artillery;
}

bool is_kind_of_troops(std::string_view text) {
    return mentions(text, "light|lights|lt|lgt|heavy|hvy|hy|medium|med|line|field|elite|guard|guards|gds|garde|"
                          "chasseurs|carabiniers|irregular|irregulars|guerrillas|volunteers|reserve|garrison|mixed");
}

std::string type_meant(std::string_view text, Arm arm) {
    constexpr std::array<std::pair<std::string_view, std::string_view>, 6> horse{{
        {"lancers", "lancer|lancers|lanciers|uhlan|uhlans|ulanen"},
        {"light", "light|lights|lt|lgt|lc"},
        {"heavy", "heavy|heavies|hvy|hy|hv|hc"},
        {"light", "hussar|hussars|hussards|husaren|cossack|cossacks|chasseurs|chevauleger|chevaulegers|chevau"},
        {"heavy", "cuirassier|cuirassiers|cuir|kurassiere|carabiniers"},
        {"medium", "medium|med|dragoon|dragoons|dragons|dragoner|drag|drgns"},
    }};
    if (arm == Arm::cavalry) {
        return std::string(first_meant(text, horse).value_or(""));
    }
    return arm == Arm::artillery && mentions(text, "horse|cheval|rha|ha") ? "horse" : "";
}

std::string pounds_in(std::string_view text) {
    std::string number;
    for (const std::string& word : split(slug(text), "-x")) {
        const std::size_t figures = std::min(word.find_first_not_of("0123456789"), word.size());
        number = figures > 0 ? word.substr(0, figures) : number;
        if (orders::is_one_of(word.substr(figures), "p|pdr|pdrs|pr|prs|pounder|pounders|lb|lbs|lber")) {
            return number;
        }
        number = figures == word.size() ? number : "";
    }
    return "";
}

std::optional<Quality> quality_meant(std::string_view text) {
    constexpr std::array<std::pair<Quality, std::string_view>, 5> qualities{{
        {Quality::militia, "militia|mil|levy|levies|landwehr|landsturm|rabble|irregular|irregulars|untrained|awful|"
                           "terrible|abysmal|d|e"},
        {Quality::raw,
         "raw|green|conscript|conscripts|con|recruit|recruits|inexperienced|untried|novice|poor|low|"
         "inferior|below|bad|weak|shaky|unreliable|reluctant|reservist|reservists|second|2nd|third|3rd|c"},
        {Quality::elite, "elite|guard|guards|gds|garde|crack|grenadier|grenadiers|excellent|superb|exceptional"},
        {Quality::veteran, "veteran|veterans|vet|vets|seasoned|experienced|hardened|good|high|superior|above|a"},
        {Quality::line, "line|regular|regulars|reg|trained|drilled|average|avg|ave|ordinary|standard|normal|steady|"
                        "fair|medium|reliable|b"},
    }};
    return first_meant(text, qualities);
}

std::optional<Grade> grade_meant(std::string_view text) {
    // A bare 1 may be the best or the worst.
    if (const auto bonus = parse_int(text); bonus && (text.starts_with('+') || text.starts_with('-'))) {
        return *bonus > 0 ? Grade::gifted : Grade::poor;
    }
    constexpr std::array<std::pair<Grade, std::string_view>, 3> grades{{
        {Grade::poor, "poor|bad|weak|below|inferior|incompetent|inept|terrible|awful|abysmal|hopeless|useless|dreadful|"
                      "timid|cautious|hesitant|plodding|dithering|blunderer|c|d"},
        {Grade::gifted, "gifted|good|above|superior|excellent|brilliant|genius|great|superb|outstanding|exceptional|"
                        "inspired|inspiring|inspirational|charismatic|talented|skilled|able|a"},
        {Grade::average, "average|avg|ave|fair|competent|capable|ordinary|adequate|normal|standard|steady|reliable|"
                         "mediocre|ok|b|0"},
    }};
    return first_meant(text, grades);
}

bool is_rank(std::string_view word) {
    return mentions(word,
                    "general|gen|genl|marshal|marechal|feldmarschall|fml|fzm|gm|gdk|gdd|gdb|brigadier|brig|colonel|col|"
                    "oberst|major|maj|captain|capt|lieutenant|lieut|emperor|king|prince|archduke|duke|count|"
                    "baron|earl|lord|sir");
}

bool speaks_of_chief(std::string_view text) {
    return mentions(text, headquarters_words) || mentions(text, "cic|overall|supreme") ||
           ('-' + slug(text) + '-').find("-c-in-c-") != std::string::npos;
}

Listed kind_named(const std::string& name) {
    Listed kind = Listed::unknown;
    for (const std::string& word : split(slug(name), "-")) {
        if (orders::is_one_of(word, "corps|korps|division|wing|column|detachment")) {
            kind = Listed::corps;
        } else if (orders::is_one_of(word, "army|armee") && kind != Listed::corps) {
            kind = Listed::army;
        } else if (arm_meant(word) || orders::is_one_of(word, "brigade|bde|regiment|regt|bn")) {
            kind = Listed::unit;
        } else if (orders::is_one_of(word, headquarters_words)) {
            kind = Listed::headquarters;
        } else if (word == "side") {
            kind = Listed::side;
        } else if (word == "depot") {
            kind = Listed::depot;
        } else if (word == "entry") {
            kind = Listed::entry;
        }
    }
    return kind;
}

} // namespace vedette::intake
