#include "pipeline/formats/mail/quotation.hpp"

#include "pipeline/formats/mail/attribution.hpp"
#include "pipeline/formats/mail/quoted_links.hpp"
#include "pipeline/support/text.hpp"

#include <algorithm>
#include <map>
#include <span>

namespace vedette {
namespace {

/// The "UM>" of a program that marks a quotation with its writer's initials. Empty if there is none.
std::string initials_marking(const std::vector<std::string>& lines) {
    std::map<std::string, int> uses;
    for (const std::string& line : lines) {
        const std::string_view text = trim(line);
        const std::size_t end = text.find_first_not_of("ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz");
        if (end > 0 && end <= 6 && text[end] == '>' && ++uses[std::string(text.substr(0, end + 1))] == 4) {
            return std::string(text.substr(0, end + 1));
        }
    }
    return "";
}

enum class Role {
    written,
    /// What the mail program put above a quotation.
    attribution,
    /// Quoted, and nothing shows that he had a hand in it.
    quoted,
    /// Quoted, with lines of ours round it.
    among_ours,
    /// Quoted from some other mail, it seems, but he may have typed it.
    unbounded,
};

class ReplyReader {
public:
    ReplyReader(std::string_view body, const OwnTexts& own)
        : typed_(lines_of(body)), form_end_(bare_letters(own.form_end)), roles_(typed_.size(), Role::written) {
        const std::string initials = initials_marking(typed_);
        for (const std::string& line : typed_) {
            const bool has_initials = !initials.empty() && trim(line).starts_with(initials);
            folded_.push_back((has_initials ? ">" : "") + fold(line));
            marked_.push_back(folded_.back().starts_with('>'));
            bare_.emplace_back(
                without_marks(has_initials ? trim(line).substr(initials.size()) : std::string_view(line)));
        }
        const std::vector<bool> ends_link = remove_spelt_links(bare_);
        for (std::size_t index = 1; index < typed_.size(); ++index) {
            // A program that breaks a line may leave the rest without its mark.
            marked_[index] = marked_[index] || (ends_link[index] && marked_[index - 1]);
        }
        matches_ = match_lines(bare_, marked_, own);
    }

    Reply read() {
        find_attributions();
        for (std::size_t from = 0; from < typed_.size();) {
            std::size_t to = from;
            while (to < typed_.size() && (roles_[to] != Role::attribution || marked_[to])) {
                ++to;
            }
            weigh_marked(from, to);
            weigh_unmarked(from, to);
            from = to + 1;
        }
        return gather();
    }

private:
    bool is_ours(std::size_t index) const { return matches_[index].likeness != Likeness::none; }

    bool has_words(std::size_t index) const { return bare_[index].find_first_not_of(" \t-_=*") != std::string::npos; }

    void find_attributions() {
        std::vector<std::string> inner(bare_.size());
        std::ranges::transform(bare_, inner.begin(), fold);
        for (std::size_t index = 0; index < typed_.size();) {
            const std::span<const std::string> lines = marked_[index] ? inner : folded_;
            const std::size_t size = is_ours(index) ? 0 : attribution_size(lines.subspan(index));
            if (size > 0 && index > 0 && !marked_[index - 1] && !has_words(index - 1)) { // A rule above it.
                roles_[index - 1] = Role::attribution;
            }
            std::fill_n(roles_.begin() + static_cast<std::ptrdiff_t>(index), size, Role::attribution);
            index += std::max<std::size_t>(size, 1);
        }
    }

    std::ptrdiff_t depth_of(std::size_t index) const {
        const std::string& line = folded_[index];
        return std::ranges::count(line.substr(0, line.find_first_not_of("> ")), '>');
    }

    /// What stands above our text, and is less deeply marked, is another mail that quoted it.
    void weigh_marked(std::size_t from, std::size_t to) {
        std::size_t ours = from;
        while (ours < to && (!marked_[ours] || matches_[ours].likeness != Likeness::sure)) {
            ++ours;
        }
        const std::ptrdiff_t depth = ours < to ? depth_of(ours) : 0;
        for (std::size_t index = from; index < to; ++index) {
            if (roles_[index] != Role::written || (!marked_[index] && matches_[index].likeness != Likeness::overflow)) {
                continue;
            }
            const bool is_among = index > ours || depth_of(index) >= depth;
            roles_[index] = ours == to ? Role::quoted : (is_among ? Role::among_ours : Role::unbounded);
        }
    }

    /// The line after the first that ends a form, if there is one.
    std::optional<std::size_t> end_of_form_in(std::size_t from, std::size_t to) const {
        for (std::size_t index = from; index < to; ++index) {
            if (!marked_[index] && bare_letters(bare_[index]).ends_with(form_end_)) {
                return index + 1;
            }
        }
        return std::nullopt;
    }

    struct Stretch {
        std::size_t from = 0;
        std::size_t to = 0;
    };

    /// From the first unmarked line that is surely ours to the last, with any beside them that may be.
    std::optional<Stretch> own_stretch_in(std::size_t from, std::size_t to) const {
        std::optional<Stretch> own;
        for (std::size_t index = from; index < to; ++index) {
            if (!marked_[index] && matches_[index].likeness == Likeness::sure) {
                own = Stretch{own ? own->from : index, index + 1};
            }
        }
        if (!own) {
            return own;
        }
        const auto joins = [&](std::size_t index) {
            return !marked_[index] && (is_ours(index) || matches_[index].own_bytes > 0 || !has_words(index));
        };
        while (own->from > from && joins(own->from - 1)) {
            --own->from;
        }
        bool form_follows = matches_[own->to - 1].leads_into_form;
        for (; own->to < to && joins(own->to); ++own->to) {
            form_follows = form_follows || matches_[own->to].leads_into_form;
        }
        own->to = form_follows ? end_of_form_in(own->to, to).value_or(own->to) : own->to;
        return own;
    }

    void weigh_unmarked(std::size_t from, std::size_t to) {
        std::size_t first = from;
        while (first < to && folded_[first].empty()) {
            ++first;
        }
        const bool is_opened = from > 0 && first < to && !marked_[first];
        const std::optional<Stretch> own = own_stretch_in(from, to);
        if (is_opened) {
            const std::size_t end = std::max(own ? own->to : from, end_of_form_in(from, to).value_or(own ? from : to));
            give_role({from, end}, own ? Role::among_ours : Role::unbounded);
        } else if (own) {
            give_role(*own, Role::among_ours);
            note_if_copied(*own);
        }
    }

    void give_role(Stretch stretch, Role role) {
        for (std::size_t index = stretch.from; index < stretch.to; ++index) {
            roles_[index] = roles_[index] == Role::written ? role : roles_[index];
        }
    }

    void note_if_copied(Stretch stretch) {
        std::vector<std::string> lines;
        for (std::size_t index = stretch.from; index < stretch.to; ++index) {
            if (has_words(index)) {
                lines.push_back(bare_[index]);
            }
        }
        if (lines.size() <= 2) {
            copied_.push_back(join(lines, " "));
        }
    }

    Reply gather() const {
        Reply reply{.copied = join(copied_, " ")};
        bool in_signature = false;
        int quoted_lines = 0;
        for (std::size_t index = 0; index < typed_.size(); ++index) {
            const Role role = roles_[index];
            const bool is_his = folded_[index] != "--" && !is_added_by_program(folded_[index]);
            in_signature = role == Role::written && (in_signature || folded_[index] == "--");
            if (role == Role::written && is_his) {
                (in_signature ? reply.signature : reply.written) += typed_[index];
            } else if (role != Role::written && role != Role::attribution) {
                reply.quoted += bare_[index] + '\n';
                ++quoted_lines;
                if (role != Role::quoted && is_his && !is_ours(index) && has_words(index)) {
                    reply.strays.push_back({static_cast<int>(index) + 1, quoted_lines,
                                            bare_[index].substr(matches_[index].own_bytes), role == Role::among_ours});
                }
            }
            reply.written += '\n';
            reply.signature += '\n';
        }
        return reply;
    }

    std::vector<std::string> typed_;
    std::string form_end_;
    // One of each for each line.
    std::vector<Role> roles_;
    std::vector<std::string> folded_;
    std::vector<bool> marked_;
    /// As typed, but without marks or spelt-out links.
    std::vector<std::string> bare_;
    std::vector<LineMatch> matches_;
    std::vector<std::string> copied_;
};

} // namespace

std::string_view without_marks(std::string_view line) {
    return line.substr(std::min(line.find_first_not_of(">|: \t"), line.size()));
}

Reply take_apart(std::string_view body, const OwnTexts& own) {
    return ReplyReader(body, own).read();
}

std::optional<QuotedMail> first_mail_quoted_in(std::string_view body) {
    const std::vector<std::string> typed = lines_of(body);
    std::vector<std::string> folded(typed.size());
    std::ranges::transform(typed, folded.begin(), [](const std::string& line) { return fold(without_marks(line)); });
    for (std::size_t at = 0; at < typed.size(); ++at) {
        const std::size_t size = header_block_size(std::span(folded).subspan(at));
        const std::span<const std::string> headers = std::span(folded).subspan(at, size);
        const auto from = std::ranges::find_if(headers, is_from_header);
        if (from == headers.end()) {
            continue;
        }
        QuotedMail quoted{typed[at + static_cast<std::size_t>(from - headers.begin())]};
        const bool is_marked = typed[at].starts_with('>');
        for (const std::string& line : std::span(typed).subspan(at + size)) {
            if (!is_marked || line.starts_with('>')) {
                quoted.body += line.substr(is_marked ? (line.starts_with("> ") ? 2 : 1) : 0) + '\n';
            }
        }
        return quoted;
    }
    return std::nullopt;
}

} // namespace vedette
