#include "pipeline/model/loss_text.hpp"

#include "pipeline/support/english.hpp"
#include "pipeline/support/enums.hpp"
#include "pipeline/support/text.hpp"

#include <fmt/core.h>

namespace vedette {

std::string men_and_guns(int men, int prisoners, int guns, Measure measure) {
    std::vector<std::string> parts;
    if (men > 0) {
        parts.push_back(strength_text(men, measure) +
                        (prisoners > 0 ? fmt::format(" ({} as prisoners)",
                                                     prisoners == men && men > 1 ? "all" : with_commas(prisoners))
                                       : ""));
    }
    if (guns > 0) {
        parts.push_back(count_of(guns, "gun"));
    }
    return list_of(parts);
}

std::string change_text(const Unit& before, const Unit& after, Measure measure) {
    const int men = before.strength() - after.strength();
    const int guns = guns_lost_between(before, after);
    std::vector<std::string> clauses;
    if (men > 0 || guns > 0) {
        clauses.push_back("loses " + men_and_guns(men, after.prisoners - before.prisoners, guns, measure));
    }
    if (men < 0 || after.guns_left() > before.guns_left()) {
        clauses.push_back("gets back " + men_and_guns(-men, 0, after.guns_left() - before.guns_left(), measure));
    }
    if (after.destroyed()) {
        clauses.emplace_back(after.captured ? "is captured" : "is destroyed");
    } else {
        clauses.push_back(fmt::format("has {} left", men_and_guns(after.strength(), 0, after.guns_left(), measure)));
        if (after.morale != before.morale) {
            clauses.push_back(fmt::format("is {}", name_of(after.morale)));
        }
    }
    if (clauses.size() > 1) {
        clauses.back().insert(0, "and ");
    }
    return join(clauses, ", ");
}

std::string general_called(const std::string& name, const Identity& piece) {
    return name.empty() ? "the commander of " + piece.name : name;
}

std::string_view fate_text(HazardFate fate) {
    switch (fate) {
    case HazardFate::wounded: return "wounded";
    case HazardFate::taken: return "taken prisoner";
    case HazardFate::killed: return "killed";
    case HazardFate::unharmed:
    case HazardFate::horse_shot: break;
    }
    return "back in command";
}

} // namespace vedette
