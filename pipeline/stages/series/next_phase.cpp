#include "pipeline/stages/series/next_phase.hpp"

#include "pipeline/formats/campaign/includes.hpp"
#include "pipeline/formats/orders/vocabulary.hpp"
#include "pipeline/journal/journal.hpp"
#include "pipeline/rules/clock.hpp"
#include "pipeline/stages/orders/pending_state.hpp"
#include "pipeline/stages/play/founding.hpp"
#include "pipeline/stages/series/carried_numbers.hpp"
#include "pipeline/stages/series/carry_over.hpp"
#include "pipeline/stages/series/series.hpp"
#include "pipeline/stages/series/the_fallen.hpp"
#include "pipeline/support/calendar.hpp"
#include "pipeline/support/cures.hpp"
#include "pipeline/support/file_names.hpp"
#include "pipeline/support/lists.hpp"
#include "pipeline/support/text.hpp"

#include <fmt/core.h>

namespace vedette {
namespace {

/// "The Elbe" is followed by "The Elbe, phase 2", and that by "The Elbe, phase 3".
std::string name_after(const std::string& name) {
    constexpr std::string_view mark = ", phase ";
    const std::size_t at = name.rfind(mark);
    const auto number = at != std::string::npos ? parse_int(name.substr(at + mark.size())) : std::nullopt;
    return fmt::format("{}{}{}", number ? name.substr(0, at) : name, mark, long{number.value_or(1)} + 1);
}

Snapshot final_snapshot(const Path& old, Armies armies) {
    Diagnostics found;
    std::optional<Snapshot> snapshot;
    within_phase({old.string()}, found, [&](Diagnostics& /*warnings*/) {
        snapshot = pending_state_of(old, Journal(old).latest(), found).snapshot;
        found.stop_on_errors();
    });
    if (armies == Armies::carried && (snapshot->position.clock.open || !open_battles(snapshot->position).empty())) {
        throw Failure(fmt::format("{} is in the middle of a day or a battle, so its armies cannot be carried over yet.",
                                  old.string()),
                      {Cure::finish_day});
    }
    return std::move(snapshot).value();
}

/// Readies the position to be written as a campaign, and says what that changes or leaves behind.
std::vector<std::string> wind_up(Position& position, const Campaign& campaign) {
    add_newly_listed(position, campaign);
    std::vector<std::string> notes = unload_convoys(position, campaign.map());
    std::ranges::move(settle_detached(position, campaign), std::back_inserter(notes));
    std::ranges::move(notes_on_what_waits(position), std::back_inserter(notes));
    return notes;
}

/// The map and each side get a file of their own.
std::map<Path, std::string> files_from(xml::Node root) {
    std::map<Path, std::string> files{{"campaign.xml", ""}};
    for (xml::Node& part : root.children) {
        const std::string name = portable_name(slug(part.name == "side" ? *part.find("name") : part.name)) + ".xml";
        if ((part.name == "map" || part.name == "side") && files.emplace(name, xml::write(part)).second) {
            part = xml::Node{.name = "include"}.set("file", name);
        }
    }
    files["campaign.xml"] = xml::write(root);
    return files;
}

/// A copy of it would be a file of the new campaign's own, and could be published.
void refuse_link_out_of(const Path& folder, const Path& file) {
    if (!is_within(folder / file, folder)) {
        throw BadInput({file.string()}, "this is a link to a file outside the campaign's folder. Copy the file in.");
    }
}

} // namespace

NextPhase found_next_phase(const Path& folder, const Path& old, Armies armies, Diagnostics& warnings) {
    auto [version, position] = final_snapshot(old, armies);
    const Theatre& theatre = *version.campaign->theatre;
    const Date start = theatre.date_of(position.clock.day + 1);
    xml::Node root = read_with_includes(old, "campaign.xml", warnings).value();
    root.set("name", name_after(theatre.name)).set("start", date_to_type(start)).set("seed", random_seed());
    name_local_forces(root, *theatre.map);
    NextPhase next{start,
                   armies == Armies::carried ? wind_up(position, *version.campaign) : std::vector<std::string>()};
    for (xml::Node& part : root.children) {
        if (part.name == "background") {
            part.text = fmt::format("This phase follows {}.", theatre.name);
        } else if (part.name == "side") {
            carry_over_treaties(part, theatre, position.relations);
            if (armies == Armies::carried) {
                carry_over_forces(part, *version.campaign, position);
            }
            carry_over_players(part, position);
        }
    }
    if (xml::Node* rules = find_by(root.children, &xml::Node::name, "rules")) {
        carry_over_rules(*rules, root, position.clock.day);
    }
    if (armies == Armies::carried) {
        std::ranges::move(carry_over_numbers(root, *version.campaign, position), std::back_inserter(next.notes));
        std::ranges::move(forget_the_fallen(root, *version.campaign), std::back_inserter(next.notes));
    }
    std::map<Path, std::string> files = files_from(std::move(root));
    if (std::filesystem::is_directory(old / "templates")) {
        for (auto& [name, bytes] : files_of(old / "templates")) {
            refuse_link_out_of(old, "templates" / name);
            files["templates" / name] = std::move(bytes);
        }
    }
    if (const Path words = orders::vocabulary_file; std::filesystem::exists(old / words)) {
        refuse_link_out_of(old, words);
        files[words] = read_file(old / words);
    }
    if (const std::optional<Backdrop>& picture = theatre.map->backdrop) {
        refuse_link_out_of(old, picture->file);
        files[picture->file] = read_file(old / picture->file);
    }
    write_new_campaign(folder, files);
    read_campaign(folder, warnings);
    return next;
}

} // namespace vedette
