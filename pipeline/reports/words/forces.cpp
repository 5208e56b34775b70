#include "pipeline/reports/words/forces.hpp"

#include "pipeline/reports/words/corps_lines.hpp"
#include "pipeline/reports/words/formation_names.hpp"
#include "pipeline/reports/words/piece_day.hpp"
#include "pipeline/reports/words/wording.hpp"
#include "pipeline/support/english.hpp"

#include <algorithm>

namespace vedette {
namespace {

using document::Data;
using document::List;

/// With more pieces than this, those that did nothing share a line.
constexpr std::size_t crowded = 20;

Data group_data(const View& view, const Links& links, std::span<const Identity* const> group) {
    const bool fold_idle = view.pieces.size() + view.sightings.size() > crowded && view.clock.day > 0;
    List lines;
    std::vector<std::string> idle;
    for (const auto& [piece, line] : corps_lines(view, group)) {
        if (piece->kind == PieceKind::tail && line.idle && view.piece(piece->key) != nullptr) {
            continue; // Its corps's line tells of it.
        }
        if (fold_idle && line.idle && view.place_of(piece->key) && view.piece(piece->key) != nullptr) {
            idle.push_back(in_prose(*piece));
        } else if (!line.account.empty()) {
            lines.push_back(Data::record({{"name", subject_of(*piece)},
                                          {"link", links.to_history(subject_of(*piece), *piece)},
                                          {"account", line.account},
                                          {"state", line.state}}));
        }
    }
    return Data::record({{"name", army_heading(view, *group.front())},
                         {"corps", lines},
                         {"idle", idle.empty() ? "" : sentence(list_of(idle) + " did not move")}});
}

} // namespace

List forces_data(const View& view, const Links& links, const std::function<bool(const Identity&)>& wanted) {
    std::vector<const Identity*> pieces = known_pieces(view);
    std::erase_if(pieces, [&](const Identity* piece) { return !wanted(*piece); });
    List groups;
    for (auto first = pieces.begin(); first != pieces.end();) {
        const auto last = std::find_if(first, pieces.end(), [&](const Identity* piece) {
            return army_heading(view, *piece) != army_heading(view, **first);
        });
        if (Data group = group_data(view, links, {first, last});
            group.at("has_corps").flag() || !group.at("idle").text().empty()) {
            groups.push_back(std::move(group));
        }
        first = last;
    }
    return groups;
}

} // namespace vedette
