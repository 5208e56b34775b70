#include "pipeline/reports/battle/unit_day.hpp"

#include "pipeline/reports/account/fortunes.hpp"
#include "pipeline/reports/battle/voice.hpp"
#include "pipeline/reports/words/battle_toll.hpp"
#include "pipeline/support/lists.hpp"
#include "pipeline/support/text.hpp"

namespace vedette::story {
namespace {

std::string_view fortune_in_words(Fortune::Kind kind, bool in_rout) {
    switch (kind) {
    case Fortune::Kind::routed: return "routed";
    case Fortune::Kind::panicked: return "caught a friend's panic and routed";
    case Fortune::Kind::ran_from_charge: return "routed at the threat of a charge";
    case Fortune::Kind::rallied: return "rallied";
    case Fortune::Kind::left_table: break;
    }
    return in_rout ? "fled the field" : "driven from the field in rout";
}

std::vector<std::string> day_on_the_table(const Account& account, const Unit& unit) {
    const Stand* stand = account.log != nullptr ? find_by(account.log->stands, &Stand::unit, unit.key) : nullptr;
    if (stand == nullptr) {
        return {};
    }
    std::vector<std::string> told;
    bool in_rout = unit.morale == Morale::routed;
    for (const Fortune& fortune : fortunes_of(account.incidents, stand->number)) {
        told.push_back(fmt::format("{} in {}", fortune_in_words(fortune.kind, in_rout), hour_of(fortune.move)));
        in_rout = fortune.kind != Fortune::Kind::rallied;
    }
    if (told.empty() && account.at_the_end()[stand->number].on_table == OnTable::not_yet) {
        told.emplace_back("never reached the field");
    }
    return told;
}

} // namespace

std::string day_of_unit(const Account& account, const Unit& before, const Unit& after, Measure measure) {
    if (before.destroyed()) {
        return condition_after(before, after, measure) + " before the battle";
    }
    std::vector<std::string> told = day_on_the_table(account, before);
    const bool came_routed = before.morale == Morale::routed;
    const bool still_shaken = before.morale == Morale::shaken && after.morale == Morale::shaken && !after.destroyed();
    // What has been told of its morale is not told again.
    Unit left = after;
    if (still_shaken || (after.morale == Morale::routed && (came_routed || !told.empty()))) {
        left.morale = Morale::formed;
    }
    if (came_routed && told.empty() && after.morale != Morale::routed && !after.destroyed()) {
        told.emplace_back("rallied");
    }
    if (came_routed || still_shaken) {
        told.insert(told.begin(), came_routed ? "routed before the battle" : "shaken before the battle");
    }
    told.push_back(condition_after(before, left, measure));
    std::erase(told, "");
    return join(told, "; ");
}

} // namespace vedette::story
