#include "pipeline/reports/battle/block_labels.hpp"

#include "pipeline/support/lists.hpp"
#include "pipeline/support/text.hpp"

#include <algorithm>
#include <array>
#include <set>

namespace vedette::story {
namespace {

/// Each with any bytes that continue it.
std::string first_letters(const std::string& word, int count) {
    const auto end = std::ranges::find_if(
        word, [&](char byte) { return (static_cast<unsigned char>(byte) & 0xC0U) != 0x80U && count-- == 0; });
    return {word.begin(), end};
}

/// From the best down: "Ke" and "Kem" for Kempt's Brigade, and "2", "2G" and "2Gu" for the 2nd Guards.
std::vector<std::string> labels_to_try(const std::string& name) {
    constexpr std::array<std::string_view, 11> idle{
        "infantry", "cavalry", "brigade", "division", "regiment", "battalion", "the", "of", "de", "von", "van"};
    std::vector<std::string> words = split(name, " ()\"");
    const auto number = leading_number(name);
    if (number) {
        words.erase(words.begin());
    }
    std::erase_if(words, [&](const std::string& word) { return contains(idle, fold(word)); });
    words.resize(std::max<std::size_t>(words.size(), 2));
    if (number) {
        const std::string figures = std::to_string(*number);
        return {figures, figures + first_letters(words[0], 1), figures + first_letters(words[0], 2)};
    }
    const std::string initials = first_letters(words[0], 1) + first_letters(words[1], 1);
    return {words[1].empty() ? first_letters(words[0], 2) : initials, first_letters(words[0], 2),
            first_letters(words[0], 3)};
}

/// By name. A label that two could have goes to neither.
std::map<std::string, std::string> labels_among(const std::set<std::string>& names) {
    std::map<std::string, std::string> labels;
    std::set<std::string> used;
    for (std::size_t choice = 0; choice < 3; ++choice) {
        std::map<std::string, std::vector<std::string>> claims;
        for (const std::string& name : names) {
            if (!labels.contains(name)) {
                claims[labels_to_try(name).at(choice)].push_back(name);
            }
        }
        for (const auto& [label, claimants] : claims) {
            if (claimants.size() == 1 && used.insert(label).second) {
                labels[claimants.front()] = label;
            }
        }
    }
    for (const std::string& name : names) {
        for (int turn = 0; !labels.contains(name); ++turn) {
            const auto number = leading_number(name);
            const std::string label = number && turn < 26
                                          ? std::to_string(*number) + static_cast<char>('a' + turn)
                                          : first_letters(labels_to_try(name).front(), 1) + std::to_string(turn + 1);
            if (used.insert(label).second) {
                labels[name] = label;
            }
        }
    }
    return labels;
}

/// "a" to "z", and then "a2".
std::string corps_letter(int turn) {
    return static_cast<char>('a' + turn % 26) + (turn < 26 ? "" : std::to_string(turn / 26 + 1));
}

/// How many corps of its camp stand before its own in the account.
int turn_of_corps(const Cast& cast, int stand) {
    const Part& own = cast.account().part(cast.stand(stand).piece);
    return static_cast<int>(std::ranges::count_if(cast.account().parts, [&](const Part& each) {
        return &each < &own && each.camp == own.camp && !each.who->units.empty();
    }));
}

/// For the stands of one arm and one camp.
void label_alike(std::map<UnitKey, BlockLabel>& labels, const Cast& cast, const std::vector<int>& stands) {
    std::multiset<std::string> names;
    for (const int stand : stands) {
        names.insert(cast.unit(stand).name);
    }
    const auto by_name = labels_among({names.begin(), names.end()});
    std::set<std::string> used;
    for (const auto& [name, text] : by_name) {
        used.insert(text);
    }
    for (const int stand : stands) {
        const Unit& unit = cast.unit(stand);
        const std::string& text = by_name.at(unit.name);
        if (names.count(unit.name) == 1) {
            const auto number = leading_number(unit.name);
            labels[unit.key] = {text, text == (number ? std::to_string(*number) : "") ? "" : unit.name};
            continue;
        }
        int turn = turn_of_corps(cast, stand);
        while (!used.insert(text + corps_letter(turn)).second) {
            ++turn;
        }
        labels[unit.key] = {text + corps_letter(turn), cast.roster_name(stand)};
    }
}

} // namespace

std::map<UnitKey, BlockLabel> block_labels(const Cast& cast) {
    std::map<std::pair<Camp, Arm>, std::vector<int>> kinds;
    for (const Stand& stand : cast.log().stands) {
        if (stand.unit && cast.unit(stand.number).arm < Arm::artillery) {
            kinds[{cast.account().part(stand.piece).camp, cast.unit(stand.number).arm}].push_back(stand.number);
        }
    }
    std::map<UnitKey, BlockLabel> labels;
    for (const auto& [kind, stands] : kinds) {
        label_alike(labels, cast, stands);
    }
    return labels;
}

} // namespace vedette::story
