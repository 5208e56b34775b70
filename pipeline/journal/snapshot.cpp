#include "pipeline/journal/snapshot.hpp"

#include "pipeline/journal/codec.hpp"
#include "pipeline/routes/ways.hpp"
#include "pipeline/rules/dismissal.hpp"
#include "pipeline/rules/muster.hpp"

#include <fmt/core.h>

namespace vedette {

Progress mustered(Position position, const Campaign& campaign) {
    return advance(std::move(position), {.kind = EntryKind::start}, campaign, Network(campaign.theatre->map));
}

Progress opening_of(const Campaign& campaign) {
    return mustered({}, campaign);
}

std::optional<Position> carried_over(const Snapshot& latest, const Version& newer, Diagnostics& diagnostics) {
    if (newer.name == latest.version.name) {
        return latest.position;
    }
    try {
        Position position =
            decode_position(encode(latest.position, latest.version.campaign->map()), newer.campaign->map());
        dismiss_players(position, *latest.version.campaign, *newer.campaign);
        Diagnostics found;
        check_muster(position, *newer.campaign, found);
        diagnostics.add(found);
        return found.has_errors() ? std::nullopt : std::optional(std::move(position));
    } catch (const Undecodable& trouble) {
        diagnostics.error({"campaign.xml"}, fmt::format("{} any longer, but the campaign has something there. Put that "
                                                        "part of the map back.",
                                                        trouble.what()));
        return std::nullopt;
    }
}

} // namespace vedette
