#include "pipeline/formats/mail/own_text.hpp"

#include "pipeline/formats/mail/quoted_links.hpp"
#include "pipeline/support/text.hpp"

#include <algorithm>
#include <optional>

namespace vedette {
namespace {

/// In letters: a whole line of ours that nobody would write by chance, and a part of one that few would.
constexpr std::size_t telling_line = 22;
constexpr std::size_t telling_part = 12;
/// They keep a huge mail from taking long. No reply to a dispatch comes near them.
constexpr int most_searches = 3000;
constexpr int most_places_tried = 24;

/// Without what is put in for links and pictures when HTML is made into text.
std::string letters_to_match(std::string_view line) {
    std::string kept;
    for (const std::string& word : split(line, " <>[]()")) {
        const bool is_added = word == "image:" || word.starts_with("cid:") || word.starts_with("mailto:") ||
                              word.find("://") != std::string::npos;
        kept += is_added ? "" : word;
    }
    return bare_letters(kept);
}

/// Lines of the reply that follow one another in our text too.
struct Passage {
    std::size_t from = 0;
    std::size_t to = 0;
    /// The line after its last.
    std::size_t end = 0;
};

class LineMatcher {
public:
    LineMatcher(std::span<const std::string> lines, const std::vector<bool>& marked, const OwnTexts& own)
        : lines_(lines), marked_(marked), letters_(lines.size()) {
        std::ranges::transform(lines, letters_.begin(), letters_to_match);
        for (const std::string& text : own.sent) {
            learn(text, own);
        }
        starts_line_.push_back(true);
        in_form_.push_back(false);
    }

    std::vector<LineMatch> match() {
        std::vector<LineMatch> matches(lines_.size());
        for (std::size_t index = 0; index < lines_.size();) {
            const std::optional<Passage> passage = letters_[index].empty() ? std::nullopt : longest_from(index);
            const Likeness likeness = passage ? likeness_of(*passage, index) : Likeness::none;
            if (likeness == Likeness::none) {
                matches[index].own_bytes = take_own_beginning(index);
                ++index;
                continue;
            }
            after_marked_ = marked_[index];
            reached_ = passage->to;
            last_passage_ = std::string_view(known_).substr(passage->from, passage->to - passage->from);
            for (; index < passage->end; ++index) {
                matches[index].likeness = likeness;
            }
            matches[index - 1].leads_into_form = in_form_[passage->to];
        }
        return matches;
    }

private:
    void learn(const std::string& text, const OwnTexts& own) {
        bool in_form = false;
        const auto add = [&](const std::string& letters) {
            known_ += letters;
            starts_line_.push_back(true);
            starts_line_.resize(known_.size(), false);
            in_form_.resize(known_.size(), in_form);
        };
        std::vector<std::string> lines = lines_of(text);
        remove_spelt_links(lines);
        for (const std::string& line : lines) {
            in_form = in_form || trim(line).starts_with(own.form_start);
            if (const std::string letters = letters_to_match(line); !letters.empty()) {
                add(letters);
            }
            in_form = in_form && trim(line) != own.form_end;
        }
        in_form = false;
        add("\n");
    }

    /// A player may copy a guess, or a line of his form, to give it as his order.
    bool can_begin(std::size_t at, std::size_t index) const {
        const bool carries_on = at == reached_ && !(after_marked_ && starts_line_[at]);
        if (carries_on || (starts_line_[at] && (marked_[index] || !in_form_[at]))) {
            return true;
        }
        return marked_[index] && last_passage_.find(letters_[index]) == std::string_view::npos;
    }

    bool is_overflow(std::size_t at, std::size_t index) const {
        return at == reached_ && after_marked_ && !marked_[index] && !starts_line_[at];
    }

    Passage passage_at(std::size_t at, std::size_t first) const {
        Passage passage{at, at, first};
        for (std::size_t index = first; index < lines_.size(); ++index) {
            const std::string& letters = letters_[index];
            if (letters.empty()) {
                continue;
            }
            if (marked_[index] != marked_[first] || known_.compare(passage.to, letters.size(), letters) != 0) {
                break;
            }
            passage.to += letters.size();
            passage.end = index + 1;
            if (is_overflow(at, first) && starts_line_[passage.to]) {
                break;
            }
        }
        return passage;
    }

    std::optional<Passage> longest_from(std::size_t index) {
        std::optional<Passage> best;
        const auto consider = [&](std::size_t at) {
            const Passage passage = can_begin(at, index) ? passage_at(at, index) : Passage{};
            if (passage.to - passage.from > (best ? best->to - best->from : 0)) {
                best = passage;
            }
        };
        if (reached_) {
            consider(*reached_);
        }
        if (++searches_ > most_searches || (best && is_overflow(best->from, index))) {
            return best;
        }
        std::size_t at = known_.find(letters_[index]);
        for (int tried = 0; tried < most_places_tried && at != std::string::npos; ++tried) {
            consider(at);
            at = known_.find(letters_[index], at + 1);
        }
        return best;
    }

    Likeness likeness_of(const Passage& passage, std::size_t index) const {
        if (is_overflow(passage.from, index)) {
            return Likeness::overflow;
        }
        std::optional<std::size_t> line_start;
        for (std::size_t at = passage.from; at <= passage.to; ++at) {
            if (starts_line_[at]) {
                if (line_start && at - *line_start >= telling_line) {
                    return Likeness::sure;
                }
                line_start = in_form_[at] ? std::nullopt : std::optional(at);
            }
        }
        const bool begins_well = starts_line_[passage.from] || passage.from == reached_;
        const std::size_t enough = marked_[index] ? telling_part : 3 * telling_part;
        const bool ends_well = starts_line_[passage.to] || passage.to - passage.from >= enough;
        return begins_well && ends_well ? Likeness::slight : Likeness::none;
    }

    /// The bytes of a line that finish the line of ours which was being quoted.
    std::size_t take_own_beginning(std::size_t index) {
        constexpr std::size_t longest_line = 2000;
        const std::string& line = lines_[index];
        if (!reached_ || in_form_[*reached_] || marked_[index] != after_marked_ || line.size() > longest_line) {
            return 0;
        }
        std::size_t at = *reached_;
        for (std::size_t start = 0; start < line.size();) {
            const std::size_t end = std::min(line.find(' ', start), line.size());
            const std::string word = letters_to_match(std::string_view(line).substr(start, end - start));
            if (known_.compare(at, word.size(), word) != 0) {
                break;
            }
            at += word.size();
            if (!word.empty() && starts_line_[at] && at - *reached_ >= telling_part) {
                reached_ = at;
                return end;
            }
            start = end + 1;
        }
        return 0;
    }

    std::span<const std::string> lines_;
    const std::vector<bool>& marked_;
    std::vector<std::string> letters_;
    /// The letters of all our mails, and two facts about each and about their end.
    std::string known_;
    std::vector<bool> starts_line_;
    std::vector<bool> in_form_;
    /// Where in them the last passage ended, and whether it was marked.
    std::optional<std::size_t> reached_;
    bool after_marked_ = false;
    std::string_view last_passage_;
    int searches_ = 0;
};

} // namespace

std::string bare_letters(std::string_view text) {
    // The "x" keeps `slug` from making up a name for a text without letters.
    return replace_all(slug("x " + std::string(text)), "-", "").substr(1);
}

std::vector<LineMatch> match_lines(std::span<const std::string> lines, const std::vector<bool>& marked,
                                   const OwnTexts& own) {
    return own.sent.empty() ? std::vector<LineMatch>(lines.size()) : LineMatcher(lines, marked, own).match();
}

} // namespace vedette
