#include "pipeline/stages/render/note_reader.hpp"

#include "pipeline/reports/words/wording.hpp"
#include "pipeline/support/english.hpp"
#include "pipeline/support/hash.hpp"
#include "pipeline/support/lists.hpp"
#include "pipeline/support/text.hpp"
#include "renderers/picture/picture.hpp"

#include <fmt/core.h>

namespace vedette {
namespace {

/// Deeper than any heading.
constexpr int level_of_text = 7;

/// The addresses that are in force at a line of a file, each narrower than the one whose heading it stands under.
class OpenAddresses {
public:
    explicit OpenAddresses(const Readers& of_file) : open_{{0, of_file}} {}

    const Readers& readers() const { return open_.back().second; }

    void close(int level) {
        while (open_.size() > 1 && open_.back().first >= level) {
            open_.pop_back();
        }
    }

    /// False if it names readers who may not read what it stands in.
    bool open(int level, const Readers& named) {
        if (named == Readers{Audience::the_public()}) {
            close(0);
            return true;
        }
        close(level);
        open_.emplace_back(level, readers_in_both(readers(), named));
        return named.empty() || !readers().empty();
    }

private:
    std::vector<std::pair<int, Readers>> open_;
};

} // namespace

NoteReader::NoteReader(const Path& campaign_folder, std::string home, const View& everything, Diagnostics& warnings)
    : folder_(campaign_folder), home_(std::move(home)), everything_(everything), warnings_(warnings) {}

const AddressBook& NoteReader::book() {
    return book_ ? *book_ : book_.emplace(everything_);
}

Readers NoteReader::readers_of(std::string_view words, NoteSpot spot, const std::string& file) {
    const NoteAddress address = book().read(words, spot).value_or(NoteAddress{{Audience::the_public()}});
    if (!address.doubt.empty()) {
        warnings_.warn({file}, address.doubt);
    }
    return address.readers;
}

/// One that is not a heading of the note: in its text, in a block of code or in a remark.
std::optional<NoteAddress> NoteReader::stray_address(const NoteLine& line) {
    std::optional<NoteAddress> found;
    for (const std::string& text : {line.hidden, line.level > 0 && line.fence.empty() ? "" : line.text}) {
        const LineOpening opening = opening_of_line(text);
        // A remark that only begins with a label, as in <!-- Private: ... -->, has hidden all that it speaks of.
        const bool hides_its_own = text == line.hidden && opening.has_more;
        const NoteSpot spot = opening.is_heading ? NoteSpot::title
                              : opening.is_label ? NoteSpot::label
                                                 : NoteSpot::prose;
        auto address = hides_its_own ? std::nullopt : book().read(opening.words, spot);
        if (address && address->readers != Readers{Audience::the_public()}) {
            found = std::move(address);
        }
    }
    return found;
}

/// Takes a heading that is understood out of the line.
std::optional<NoteAddress> NoteReader::address_in(NoteLine& line, const Readers& now, const std::string& file) {
    if (const auto stray = stray_address(line); stray && !now.empty() && stray->readers != now) {
        line.level = 0;
        return NoteAddress{{},
                           fmt::format("this may say whom the note is for, but {}, so only the umpire will see what "
                                       "follows. {}",
                                       line.fence.empty() ? "is not a heading" : "is in a block of code",
                                       line.fence.empty() ? R"(Write a heading such as "## Private", or reword it.)"
                                                          : "Close the block before it.")};
    }
    if (line.level == 0) {
        return std::nullopt;
    }
    if (constexpr std::string_view mark = "public:";
        fold(line.heading).starts_with(mark) && !line.heading.ends_with(':')) {
        line.heading = std::string(trim(line.heading.substr(line.heading.find(':') + 1)));
        return book().read(mark, NoteSpot::address);
    }
    if (book().is_side_as_title(line.heading) && !now.empty()) {
        warnings_.warn(
            {file, line.number},
            fmt::format(R"("{}" is taken for a title, and keeps nothing secret. Put "For" or "Public:" before it.)",
                        line.heading));
    }
    auto address = book().read(line.heading, NoteSpot::title);
    line.is_address = address && address->doubt.empty();
    return address;
}

std::vector<AddressedLine> NoteReader::lines_of_note(std::string_view text, const std::string& file,
                                                     const Readers& of_file,
                                                     const std::function<bool(const NoteLine&)>& ends_address) {
    std::vector<AddressedLine> lines;
    OpenAddresses open(of_file);
    for (NoteLine& line : note_lines(text)) {
        const Readers before = open.readers();
        const Location where{file, line.number};
        if (!line.warning.empty()) {
            warnings_.warn(where, line.warning);
        }
        if (const auto address = address_in(line, before, file)) {
            const bool fits = open.open(line.level > 0 ? line.level : level_of_text, address->readers);
            if (!of_file.empty() && (!fits || !address->doubt.empty())) {
                warnings_.warn(where, fits ? address->doubt
                                           : fmt::format("\"{}\" is in a file, or under a heading, that is for other "
                                                         "readers, so only the umpire will see this. Move it out.",
                                                         line.heading));
            }
        } else if (line.level > 0 && ends_address && ends_address(line)) {
            open.close(line.level);
        }
        if (!line.fence.empty() && open.readers() != before) { // Each passage has a whole block.
            lines.push_back({{line.fence, line.number, true}, before});
            lines.push_back({{line.fence, line.number, true}, open.readers()});
        }
        if (!line.is_address) {
            lines.push_back({std::move(line), open.readers()});
        }
    }
    return lines;
}

NotePassage NoteReader::passage_for(const Readers& readers) const {
    if (readers == Readers{Audience::the_public()}) {
        return {readers};
    }
    std::vector<std::string> names;
    for (const Audience& reader : readers) {
        const Player* player = reader.player ? everything_.player(*reader.player) : nullptr;
        names.push_back(player != nullptr ? player->name : nation_of(everything_, reader.side.value()).name);
    }
    return {readers, fmt::format("For {} only", names.empty() ? "the umpire" : list_of(names))};
}

void NoteReader::add_line(const NoteLine& line, const std::string& file, NotePassage& passage) {
    // The notes stand under a heading of the second level.
    std::string text = line.level == 0 ? line.text
                                       : std::string(static_cast<std::size_t>(std::clamp(line.level + 1, 3, 6)), '#') +
                                             ' ' + line.heading;
    if (!line.is_code) {
        text = with_pictures_replaced(
            text, [&](const std::string& address) { return take_picture(address, {file, line.number}, passage); });
    }
    passage.commentary.markdown += text + '\n';
}

std::optional<std::string> NoteReader::take_picture(const std::string& address, const Location& where,
                                                    NotePassage& passage) {
    const Path path = picture_path(folder_, home_, address);
    std::string trouble;
    if (address.find("://") != std::string::npos || !is_within(path, folder_)) {
        trouble = "is outside the campaign's folder. Copy it into " + home_ + "/.";
    } else if (!std::filesystem::is_regular_file(path)) {
        trouble = "is not there. " + suggest(address, names_in(folder_ / home_));
    } else if (passage.label.empty() && is_marked_private(path.filename().string())) {
        trouble = "is private by its name, and this passage is public. Rename it, or move it.";
    } else {
        try {
            const picture::WebPicture web = picture::for_the_web(read_file(path));
            const std::string version = sha256(web.bytes);
            std::string file = "note-" + version.substr(0, 10) + web.extension;
            passage.commentary.pictures.push_back(
                {file, "", [bytes = web.bytes] { return std::string(bytes); }, version});
            return file;
        } catch (const picture::BadPicture& bad) {
            trouble = bad.what();
        }
    }
    warnings_.warn(where, fmt::format("the picture \"{}\" is left out: it {}", address, trouble));
    return std::nullopt;
}

Path picture_path(const Path& campaign_folder, const std::string& home, const std::string& address) {
    const std::string name = replace_all(address, "\\", "/");
    std::error_code error;
    const bool from_above = name.starts_with("notes/") || name.starts_with("battles/");
    return from_above && !std::filesystem::exists(campaign_folder / home / name, error) ? campaign_folder / name
                                                                                        : campaign_folder / home / name;
}

} // namespace vedette
