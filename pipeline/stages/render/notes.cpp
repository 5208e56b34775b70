#include "pipeline/stages/render/notes.hpp"

#include "pipeline/reports/wording.hpp"
#include "pipeline/stages/render/note_text.hpp"
#include "pipeline/stages/render/output.hpp"
#include "pipeline/support/hash.hpp"
#include "pipeline/support/lists.hpp"
#include "pipeline/support/text.hpp"
#include "renderers/document/escape.hpp"
#include "renderers/picture/picture.hpp"

#include <fmt/core.h>

namespace vedette {
namespace {

struct NoteFile {
    std::string name;
    std::optional<int> day;
    /// What follows the number: "french".
    std::string reader;
};

/// "4.md", "04.french.md", "Day 4 - private.txt"
std::vector<NoteFile> note_files(const Path& campaign_folder) {
    std::vector<NoteFile> files;
    for (const std::string& name : names_in(campaign_folder / "notes")) {
        std::string stem = fold(name);
        if (!stem.ends_with(".md") && !stem.ends_with(".txt") && !stem.ends_with(".markdown")) {
            continue;
        }
        stem = replace_all(stem.substr(0, stem.rfind('.')) + '\n', ".md\n", "");
        stem = slug(stem.starts_with("day") ? stem.substr(3) : stem);
        const std::size_t digits = std::min(stem.find_first_not_of("0123456789"), stem.size());
        files.push_back({"notes/" + name, parse_int(stem.substr(0, digits)),
                         digits < stem.size() ? slug(stem.substr(digits)) : ""});
    }
    return files;
}

/// From notes/, or else from the campaign's folder.
Path picture_path(const Path& campaign_folder, const std::string& address) {
    const std::string name = replace_all(address, "\\", "/");
    std::error_code error;
    const bool from_above = name.starts_with("notes/") || name.starts_with("battles/");
    return from_above && !std::filesystem::exists(campaign_folder / "notes" / name, error)
               ? campaign_folder / name
               : campaign_folder / "notes" / name;
}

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

/// Reads one file, keeping track of whom each line is for.
class NoteReader {
public:
    NoteReader(const Path& campaign_folder, const View& everything, Diagnostics& warnings)
        : folder_(campaign_folder), names_(audience_names(everything)), warnings_(warnings) {
        std::ranges::transform(names_, std::back_inserter(choices_), [](const auto& each) { return each.first; });
    }

    Audience audience_called(const std::string& name, const Location& where) {
        if (const Audience* known = find_in(names_, name)) {
            return *known;
        }
        warnings_.warn(where, fmt::format("there is no side or player \"{}\", so only the umpire will see this. {}",
                                          name, suggest(name, choices_)));
        return Audience::umpire();
    }

    /// The audience that a heading such as "Private", "For the French" or "French only" names.
    std::optional<Audience> audience_of_heading(const NoteLine& line, const std::string& file) {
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

    std::string take_line(const NoteLine& line, const std::string& file, std::vector<Picture>& pictures) {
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

private:
    std::optional<std::string> take_picture(const std::string& address, const Location& where,
                                            std::vector<Picture>& pictures) {
        const Path path = picture_path(folder_, address);
        std::string trouble;
        if (address.find("://") != std::string::npos || !is_within(path, folder_)) {
            trouble = "is outside the campaign's folder. Copy it into notes/.";
        } else if (!std::filesystem::is_regular_file(path)) {
            trouble = "is not there. " + suggest(address, names_in(folder_ / "notes"));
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

    const Path& folder_;
    std::map<std::string, Audience> names_;
    std::vector<std::string> choices_;
    Diagnostics& warnings_;
};

bool may_read(const Audience& audience, const Audience& meant_for, bool is_public) {
    if (meant_for.kind == AudienceKind::everyone) {
        return is_public || audience.kind == AudienceKind::umpire;
    }
    return audience.kind == AudienceKind::umpire || audience == meant_for ||
           (meant_for.kind == AudienceKind::side && audience.side == meant_for.side);
}

} // namespace

DayNotes::DayNotes(const Path& campaign_folder, const View& everything, Diagnostics& warnings) {
    NoteReader reader(campaign_folder, everything, warnings);
    const auto begin_passage = [&](const Audience& audience) {
        const Player* player = audience.player ? everything.player(*audience.player) : nullptr;
        const std::string whom = player != nullptr ? player->name
                                 : audience.side   ? nation_of(everything, *audience.side).name
                                                   : "the umpire";
        passages_.push_back({audience, audience.kind == AudienceKind::everyone ? "" : "For " + whom + " only"});
    };
    for (const NoteFile& file : note_files(campaign_folder)) {
        Diagnostics unreadable;
        if (file.day != everything.clock.day) {
            continue;
        }
        const Audience of_file =
            file.reader.empty() ? Audience::the_public() : reader.audience_called(file.reader, {file.name});
        begin_passage(of_file);
        for (const NoteLine& line : note_lines(read_text(campaign_folder, file.name, unreadable).value_or(""))) {
            if (const auto named = line.level > 0 ? reader.audience_of_heading(line, file.name) : std::nullopt) {
                // A heading can narrow its file's audience, but never widen it.
                begin_passage(of_file.kind == AudienceKind::everyone || named->kind == AudienceKind::umpire ? *named
                                                                                                            : of_file);
            } else {
                Commentary& commentary = passages_.back().commentary;
                commentary.markdown += reader.take_line(line, file.name, commentary.pictures) + '\n';
            }
        }
        unreadable.stop_on_errors();
    }
}

Commentary DayNotes::for_audience(const Audience& audience, bool is_public) const {
    Commentary all;
    for (const bool secret : {false, true}) {
        for (const Passage& passage : passages_) {
            const std::string_view text = trim(passage.commentary.markdown);
            if (text.empty() || passage.label.empty() == secret || !may_read(audience, passage.reader, is_public)) {
                continue;
            }
            all.markdown += fmt::format("{}{}{}", all.markdown.empty() ? "" : "\n\n",
                                        secret ? "### " + document::escape_markdown(passage.label) + "\n\n" : "", text);
            std::ranges::copy_if(
                passage.commentary.pictures, std::back_inserter(all.pictures),
                [&](const Picture& picture) { return find_by(all.pictures, &Picture::file, picture.file) == nullptr; });
        }
    }
    return all;
}

std::map<int, std::string> note_versions(const Path& campaign_folder, Diagnostics& warnings) {
    std::map<int, std::string> versions;
    for (const NoteFile& file : note_files(campaign_folder)) {
        if (!file.day) {
            warnings.warn({file.name},
                          "this note is on no page, since its name gives no day. Name it as in 4.md or 4.private.md.");
            continue;
        }
        Diagnostics unreadable;
        const std::string text = read_text(campaign_folder, file.name, unreadable).value_or("");
        unreadable.stop_on_errors();
        std::string& version = versions[*file.day];
        version += file.name + sha256(text);
        with_pictures_replaced(text, [&](const std::string& address) {
            version += version_of_file(picture_path(campaign_folder, address));
            return std::nullopt;
        });
    }
    return versions;
}

} // namespace vedette
