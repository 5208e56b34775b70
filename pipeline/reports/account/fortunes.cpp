#include "pipeline/reports/account/fortunes.hpp"

namespace vedette::story {

std::vector<Fortune> fortunes_of(std::span<const Incident> incidents, int number) {
    using Kind = Fortune::Kind;
    std::vector<Fortune> fortunes;
    for (const Incident& incident : incidents) {
        if (incident.actor == number && (incident.deed == Deed::rallies || incident.deed == Deed::leaves_table)) {
            fortunes.push_back({incident.deed == Deed::rallies ? Kind::rallied : Kind::left_table, incident.move});
        }
        const Kind by_the_blow = incident.deed == Deed::morale ? Kind::ran_from_charge : Kind::routed;
        for (const Fate& fate : incident.fates) {
            if (fate.who == number && fate.upshot == Upshot::routs) {
                fortunes.push_back({fate.by_panic ? Kind::panicked : by_the_blow, incident.move});
            }
        }
    }
    return fortunes;
}

} // namespace vedette::story
