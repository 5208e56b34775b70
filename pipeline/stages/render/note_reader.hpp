#pragma once

#include "pipeline/stages/render/note_text.hpp"
#include "pipeline/stages/render/notes.hpp"

namespace vedette {

struct AddressedLine {
    NoteLine line;
    Readers readers;
};

/// Reads the lines of the umpire's notes, knowing whom they are for and where their pictures are. Whatever may be an
/// address and is not understood leaves what follows it to the umpire, with a warning.
class NoteReader {
public:
    /// `home` is the notes' own folder, from the campaign's. `everything` is the umpire's view.
    NoteReader(const Path& campaign_folder, std::string home, const View& everything, Diagnostics& warnings);

    /// Those that some words of a file's name address; the public if they address nobody.
    Readers readers_of(std::string_view words, NoteSpot spot, const std::string& file);
    /// The text's lines, without the headings that address them. An address can narrow `of_file`, but never widen it.
    /// It lasts until the next, or until a heading of its level or above that `ends_address`.
    std::vector<AddressedLine> lines_of_note(std::string_view text, const std::string& file, const Readers& of_file,
                                             const std::function<bool(const NoteLine&)>& ends_address = {});
    /// An empty one.
    NotePassage passage_for(const Readers& readers) const;
    /// Adds the line as the page will have it. The pictures that it shows are made ready for the web, and added.
    void add_line(const NoteLine& line, const std::string& file, NotePassage& passage);

private:
    const AddressBook& book();
    std::optional<NoteAddress> address_in(NoteLine& line, const Readers& now, const std::string& file);
    std::optional<NoteAddress> stray_address(const NoteLine& line);
    std::optional<std::string> take_picture(const std::string& address, const Location& where, NotePassage& passage);

    const Path& folder_;
    std::string home_;
    const View& everything_;
    /// Made when it is first wanted, since most battles have no notes.
    std::optional<AddressBook> book_;
    Diagnostics& warnings_;
};

/// From the notes' own folder, or else from the campaign's.
Path picture_path(const Path& campaign_folder, const std::string& home, const std::string& address);

} // namespace vedette
