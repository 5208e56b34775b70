#include "pipeline/stages/render/note_reader.hpp"

#include "pipeline/reports/words/wording.hpp"
#include "pipeline/support/hash.hpp"
#include "pipeline/support/lists.hpp"
#include "pipeline/support/text.hpp"
#include "renderers/picture/picture.hpp"

#include <fmt/core.h>

namespace vedette {
namespace {

/// Every way of naming an audience, as slugs.
std::map<std::string, Audience> audience_names(const View& everything) {
    std::map<std::string, Audience> names;
    for (const Player& player : everything.players) {
        names[slug(player.name)] = names[slug(player.key.text)] = Audience::of(player);
    }
    for (const Side& side : everything.theatre->sides) {
        const std::string nation = replace_all(nation_called(side.name).name, "the ", "");
        names[slug(side.name)] = names[slug(side.key.text)] = names[slug(nation)] = Audience::of(side.key);
    }
    names["private"] = names["secret"] = names["umpire"] = Audience::umpire();
    names["public"] = names["everyone"] = Audience::the_public();
    return names;
}

} // namespace

NoteReader::NoteReader(const Path& campaign_folder, std::string home, const View& everything, Diagnostics& warnings)
    : folder_(campaign_folder), home_(std::move(home)), everything_(everything), names_(audience_names(everything)),
      warnings_(warnings) {
    std::ranges::transform(names_, std::back_inserter(choices_), [](const auto& each) { return each.first; });
}

Audience NoteReader::audience_called(const std::string& name, const Location& where) {
    if (const Audience* known = find_in(names_, name)) {
        return *known;
    }
    warnings_.warn(where, fmt::format("there is no side or player \"{}\", so only the umpire will see this. {}", name,
                                      suggest(name, choices_)));
    return Audience::umpire();
}

std::optional<Audience> NoteReader::audience_of_heading(const NoteLine& line, const std::string& file) {
    std::string name = slug(line.heading);
    const std::size_t whole = name.size();
    for (const std::string_view word : {"for-", "the-"}) {
        name.erase(0, name.starts_with(word) && (word == "for-" || name.size() < whole) ? word.size() : 0);
    }
    for (const std::string_view word : {"-only", "-eyes"}) {
        name.resize(name.size() - (name.ends_with(word) ? word.size() : 0));
    }
    if (name.starts_with("private") || name == "secret") {
        return Audience::umpire();
    }
    if (name == "public" || (name.size() < whole && nearest(name, choices_))) {
        return audience_called(name, {file, line.number});
    }
    return std::nullopt;
}

NotePassage NoteReader::passage_for(const Audience& audience) const {
    const Player* player = audience.player ? everything_.player(*audience.player) : nullptr;
    const std::string whom = player != nullptr ? player->name
                             : audience.side   ? nation_of(everything_, *audience.side).name
                                               : "the umpire";
    return {audience, audience.kind == AudienceKind::everyone ? "" : "For " + whom + " only"};
}

std::string NoteReader::take_line(const NoteLine& line, const std::string& file, std::vector<Picture>& pictures) {
    if (line.is_code) {
        return line.text;
    }
    // The notes stand under a heading of the second level.
    const std::string text =
        line.level == 0
            ? line.text
            : std::string(static_cast<std::size_t>(std::clamp(line.level + 1, 3, 6)), '#') + ' ' + line.heading;
    return with_pictures_replaced(
        text, [&](const std::string& address) { return take_picture(address, {file, line.number}, pictures); });
}

std::optional<std::string> NoteReader::take_picture(const std::string& address, const Location& where,
                                                    std::vector<Picture>& pictures) {
    const Path path = picture_path(folder_, home_, address);
    std::string trouble;
    if (address.find("://") != std::string::npos || !is_within(path, folder_)) {
        trouble = "is outside the campaign's folder. Copy it into " + home_ + "/.";
    } else if (!std::filesystem::is_regular_file(path)) {
        trouble = "is not there. " + suggest(address, names_in(folder_ / home_));
    } else {
        try {
            const picture::WebPicture web = picture::for_the_web(read_file(path));
            const std::string version = sha256(web.bytes);
            std::string file = "note-" + version.substr(0, 10) + web.extension;
            pictures.push_back({file, "", [bytes = web.bytes] { return std::string(bytes); }, version});
            return file;
        } catch (const picture::BadPicture& bad) {
            trouble = bad.what();
        }
    }
    warnings_.warn(where, fmt::format("the picture \"{}\" is left out: it {}", address, trouble));
    return std::nullopt;
}

Audience narrowed(const Audience& of_file, const Audience& of_heading) {
    return of_file.kind == AudienceKind::everyone || of_heading.kind == AudienceKind::umpire ? of_heading : of_file;
}

Path picture_path(const Path& campaign_folder, const std::string& home, const std::string& address) {
    const std::string name = replace_all(address, "\\", "/");
    std::error_code error;
    const bool from_above = name.starts_with("notes/") || name.starts_with("battles/");
    return from_above && !std::filesystem::exists(campaign_folder / home / name, error) ? campaign_folder / name
                                                                                        : campaign_folder / home / name;
}

} // namespace vedette
