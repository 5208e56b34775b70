#include "pipeline/stages/render/notes.hpp"

#include "pipeline/stages/render/note_reader.hpp"
#include "pipeline/stages/render/output.hpp"
#include "pipeline/support/hash.hpp"
#include "pipeline/support/lists.hpp"
#include "pipeline/support/text.hpp"
#include "renderers/document/escape.hpp"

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
std::vector<NoteFile> note_files(const Path& campaign_folder, Diagnostics& warnings) {
    std::vector<NoteFile> files;
    for (const std::string& name : names_in(campaign_folder / "notes")) {
        std::string stem = fold(name);
        if (!stem.ends_with(".md") && !stem.ends_with(".txt") && !stem.ends_with(".markdown")) {
            continue;
        }
        if (!is_within(campaign_folder / "notes" / name, campaign_folder)) {
            warnings.warn(
                {"notes/" + name},
                "this is left out, as it is a link to a file outside the campaign's folder. Copy the file in.");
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

bool may_read(const Audience& audience, const Readers& readers, bool is_public) {
    return audience.kind == AudienceKind::umpire || std::ranges::any_of(readers, [&](const Audience& reader) {
               return takes_in(reader, audience) && (is_public || reader.kind != AudienceKind::everyone);
           });
}

} // namespace

DayNotes::DayNotes(const Path& campaign_folder, const View& everything, Diagnostics& warnings) {
    NoteReader reader(campaign_folder, "notes", everything, warnings);
    for (const NoteFile& file : note_files(campaign_folder, warnings)) {
        Diagnostics unreadable;
        if (file.day != everything.clock.day) {
            continue;
        }
        const Readers of_file = reader.readers_of(file.reader, NoteSpot::address, file.name);
        passages_.push_back(reader.passage_for(of_file));
        const std::string text = read_text(campaign_folder, file.name, unreadable).value_or("");
        for (const auto& [line, readers] : reader.lines_of_note(text, file.name, of_file)) {
            if (readers != passages_.back().readers) {
                passages_.push_back(reader.passage_for(readers));
            }
            reader.add_line(line, file.name, passages_.back());
        }
        unreadable.stop_on_errors();
    }
}

Commentary DayNotes::for_audience(const Audience& audience, bool is_public) const {
    return commentary_for(passages_, audience, is_public);
}

Commentary commentary_for(const std::vector<NotePassage>& passages, const Audience& audience, bool is_public) {
    Commentary all;
    for (const bool secret : {false, true}) {
        for (const NotePassage& passage : passages) {
            const std::string_view text = trim(passage.commentary.markdown);
            if (text.empty() || passage.label.empty() == secret || !may_read(audience, passage.readers, is_public)) {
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
    for (const NoteFile& file : note_files(campaign_folder, warnings)) {
        if (!file.day) {
            warnings.warn({file.name},
                          "this note is on no page, since its name gives no day. Name it as in 4.md or 4.private.md.");
            continue;
        }
        Diagnostics unreadable;
        const std::string text = read_text(campaign_folder, file.name, unreadable).value_or("");
        unreadable.stop_on_errors();
        warnings.add(unreadable);
        std::string& version = versions[*file.day];
        version += file.name + sha256(text);
        with_pictures_replaced(text, [&](const std::string& address) {
            const Path picture = picture_path(campaign_folder, "notes", address);
            version += is_within(picture, campaign_folder) ? version_of_file(picture) : "outside";
            return std::nullopt;
        });
    }
    return versions;
}

} // namespace vedette
