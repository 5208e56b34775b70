#pragma once

#include "pipeline/stages/render/note_text.hpp"
#include "pipeline/stages/render/notes.hpp"

namespace vedette {

/// Reads the lines of the umpire's notes, knowing whom their headings are for and where their pictures are.
class NoteReader {
public:
    /// `home` is the notes' own folder, from the campaign's. `everything` is the umpire's view.
    NoteReader(const Path& campaign_folder, std::string home, const View& everything, Diagnostics& warnings);

    /// The umpire, with a warning, if nobody is called that.
    Audience audience_called(const std::string& name, const Location& where);
    /// The audience that a heading such as "Private", "For the French" or "French only" names.
    std::optional<Audience> audience_of_heading(const NoteLine& line, const std::string& file);
    /// An empty one.
    NotePassage passage_for(const Audience& audience) const;
    /// The line as the page will have it. The pictures that it shows are made ready for the web, and added.
    std::string take_line(const NoteLine& line, const std::string& file, std::vector<Picture>& pictures);

private:
    std::optional<std::string> take_picture(const std::string& address, const Location& where,
                                            std::vector<Picture>& pictures);

    const Path& folder_;
    std::string home_;
    const View& everything_;
    std::map<std::string, Audience> names_;
    std::vector<std::string> choices_;
    Diagnostics& warnings_;
};

/// A heading can narrow its file's audience, but never widen it.
Audience narrowed(const Audience& of_file, const Audience& of_heading);

/// From the notes' own folder, or else from the campaign's.
Path picture_path(const Path& campaign_folder, const std::string& home, const std::string& address);

} // namespace vedette
