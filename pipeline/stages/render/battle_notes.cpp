#include "pipeline/stages/render/battle_notes.hpp"

#include "pipeline/stages/render/note_reader.hpp"
#include "pipeline/support/english.hpp"
#include "pipeline/support/lists.hpp"
#include "pipeline/support/text.hpp"
#include "renderers/document/escape.hpp"
#include "renderers/picture/picture.hpp"

#include <fmt/core.h>

#include <set>

namespace vedette {
namespace {

/// Later than any move.
constexpr int after_the_game = 1000;

/// The start of a line or a file's name, such as "Move 3: the farm falls" or "turns_3-4".
struct MoveMark {
    int move = 0;
    /// "Move 3", "Moves 3–4"
    std::string heading;
    /// What follows it, and whether that is set off by punctuation, as the rest of "Move 3 was quiet" is not.
    std::string rest;
    bool set_off = false;
};

/// Takes the first of `starts` that the text has, in any case.
bool take_start(std::string_view& text, std::initializer_list<std::string_view> starts) {
    for (const std::string_view start : starts) {
        const auto same = [](char typed, char wanted) { return typed == wanted || (typed | 0x20) == wanted; };
        if (text.size() >= start.size() && std::ranges::equal(text.substr(0, start.size()), start, same)) {
            text.remove_prefix(start.size());
            return true;
        }
    }
    return false;
}

std::optional<int> take_move_number(std::string_view& text) {
    const std::size_t digits = std::min(text.find_first_not_of("0123456789"), text.size());
    const auto number = digits <= 2 ? parse_int(text.substr(0, digits)) : std::nullopt;
    text.remove_prefix(number ? digits : 0);
    return number;
}

std::optional<MoveMark> move_mark(std::string_view text) {
    text = trim(text);
    take_start(text, {"**"});
    const bool several = take_start(text, {"moves", "turns"});
    if (!several && !take_start(text, {"move", "turn"})) {
        return std::nullopt;
    }
    take_start(text, {" ", "-", "_"});
    const auto move = take_move_number(text);
    if (!move) {
        return std::nullopt;
    }
    MoveMark mark{*move, fmt::format("Move {}", *move)};
    if (std::string_view after = text; several && take_start(after, {"-", "–", " to ", " and ", " - "})) {
        if (const auto last = take_move_number(after)) {
            mark.heading = fmt::format("Moves {}–{}", *move, *last);
            text = after;
        }
    }
    while (take_start(text = trim(text), {"**", ":", ".", "-", "–", "—", "_"})) {
        mark.set_off = true;
    }
    mark.rest = text;
    return mark;
}

/// "move-3 the_farm falls.jpg" is "The farm falls". A camera's name for it is no caption.
std::string caption_in(const std::string& name) {
    const std::string stem = name.substr(0, name.rfind('.'));
    const auto mark = move_mark(stem);
    const std::vector<std::string> words = split(mark ? mark->rest : stem, " -_");
    const auto is_word = [](const std::string& word) {
        return word.size() > 2 && fold(word) != "img" && fold(word) != "image" &&
               word.find_first_of("abcdefghijklmnopqrstuvwxyz") != std::string::npos &&
               word.find_first_of("0123456789") == std::string::npos;
    };
    return std::ranges::any_of(words, is_word) ? capitalised(join(words, " ")) : "";
}

/// As the umpire would have typed it, in a paragraph of its own.
std::string picture_line(const std::string& name, const std::string& caption) {
    const std::string text = document::escape_markdown(caption);
    return fmt::format("\n![{}](<{}> \"{}\")\n", caption.empty() ? "A photograph of the game" : text, name, text);
}

/// Gathers a battle's folder into passages, each for one move and one audience.
class BattleDiary {
public:
    BattleDiary(const Path& campaign_folder, const View& everything, const BattleId& battle, Diagnostics& warnings)
        : campaign_(campaign_folder), folder_("battles/" + battle.text), names_(names_in(campaign_ / folder_)),
          reader_(campaign_folder, folder_, everything, warnings), warnings_(warnings) {}

    std::vector<NotePassage> read() {
        for (const std::string& name : names_) {
            const std::string lower = fold(name);
            if (!lower.starts_with("result") &&
                (lower.ends_with(".md") || lower.ends_with(".txt") || lower.ends_with(".markdown"))) {
                read_notes(name);
            }
        }
        for (const std::string& name : names_) {
            if (picture::is_picture_name(name) && !shown_.contains(fold(name))) {
                const auto mark = move_mark(name);
                begin(mark ? mark->move : after_the_game, readers_of(name), mark ? mark->heading : "Photographs");
                add({picture_line(name, caption_in(name))}, name);
            }
        }
        std::ranges::stable_sort(sections_, {}, &Section::move);
        std::vector<NotePassage> passages;
        std::set<std::pair<Readers, int>> headed;
        for (Section& section : sections_) {
            std::string& text = section.passage.commentary.markdown;
            if (!trim(text).empty() && !section.heading.empty() &&
                headed.emplace(section.passage.readers, section.move).second) {
                text = fmt::format("{} {}\n\n{}", section.passage.label.empty() ? "###" : "####", section.heading,
                                   trim(text));
            }
            passages.push_back(std::move(section.passage));
        }
        return passages;
    }

private:
    struct Section {
        int move = 0;
        std::string heading;
        NotePassage passage;
    };

    void begin(int move, const Readers& readers, const std::string& heading) {
        sections_.push_back({move, heading, reader_.passage_for(readers)});
    }

    void add(const NoteLine& line, const std::string& name) {
        with_pictures_replaced(line.text, [&](const std::string& address) {
            shown_.insert(fold(Path(replace_all(address, "\\", "/")).filename().string()));
            return std::nullopt;
        });
        reader_.add_line(line, folder_ + '/' + name, sections_.back().passage);
    }

    /// "private.md", "move 3 for Ney.jpg" and "notes.french.md" are not for the public.
    Readers readers_of(const std::string& name) {
        if (is_marked_private(name)) {
            return {};
        }
        const std::string file = folder_ + '/' + name;
        const std::vector<std::string> parts = split(name.substr(0, name.rfind('.')), ".");
        Readers readers{Audience::the_public()};
        for (std::size_t index = 0; index < parts.size(); ++index) {
            const auto mark = move_mark(parts[index]);
            const bool is_address =
                index > 0 && !picture::is_picture_name(name) && fold(parts[index]) != "md" && !parse_int(parts[index]);
            readers =
                readers_in_both(readers, reader_.readers_of(mark ? mark->rest : parts[index],
                                                            is_address ? NoteSpot::address : NoteSpot::title, file));
        }
        return readers;
    }

    /// A line that is only a photograph's name, with or without a colon and a caption, shows that photograph.
    NoteLine with_bare_picture(NoteLine line) const {
        const std::size_t colon = std::min(line.text.find(':'), line.text.size());
        const std::string typed(trim(line.text.substr(0, colon)));
        const auto found = std::ranges::find(names_, fold(typed), fold);
        if (!line.is_code && picture::is_picture_name(typed) &&
            (found != names_.end() || typed.find(' ') == std::string::npos)) {
            const std::string caption(trim(line.text.substr(std::min(colon + 1, line.text.size()))));
            line.text =
                picture_line(found != names_.end() ? *found : typed, caption.empty() ? caption_in(typed) : caption);
        }
        return line;
    }

    void read_notes(const std::string& name) {
        const std::string file = folder_ + '/' + name;
        if (!is_within(campaign_ / file, campaign_)) {
            warnings_.warn(
                {file}, "this is left out, as it is a link to a file outside the campaign's folder. Copy the file in.");
            return;
        }
        Diagnostics unreadable;
        const std::string text = read_text(campaign_, file, unreadable).value_or("");
        unreadable.stop_on_errors();
        warnings_.add(unreadable);
        const Readers of_file = readers_of(name);
        const auto first = move_mark(name);
        begin(first ? first->move : 0, of_file, first ? first->heading : "");
        const auto begins_move = [](const NoteLine& line) { return move_mark(line.heading).has_value(); };
        for (const auto& [line, readers] : reader_.lines_of_note(text, file, of_file, begins_move)) {
            const auto mark = line.is_code ? std::nullopt : move_mark(line.level > 0 ? line.heading : line.text);
            if (mark && line.level > 0) {
                begin(mark->move, readers, line.heading);
            } else if (mark && (mark->set_off || mark->rest.empty())) {
                begin(mark->move, readers, mark->heading);
                add(with_bare_picture({mark->rest, line.number}), name);
            } else {
                if (const Section& now = sections_.back(); readers != now.passage.readers) {
                    begin(now.move, readers, now.heading);
                }
                add(with_bare_picture(line), name);
            }
        }
    }

    const Path& campaign_;
    std::string folder_;
    std::vector<std::string> names_;
    NoteReader reader_;
    Diagnostics& warnings_;
    std::vector<Section> sections_;
    /// The folded names of the photographs that have their place.
    std::set<std::string> shown_;
};

} // namespace

std::vector<NotePassage> battle_notes(const Path& campaign_folder, const View& everything, const BattleId& battle,
                                      Diagnostics& warnings) {
    return BattleDiary(campaign_folder, everything, battle, warnings).read();
}

} // namespace vedette
