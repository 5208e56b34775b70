#include "pipeline/reports/words/parlance.hpp"

#include "pipeline/support/calendar.hpp"
#include "pipeline/support/english.hpp"
#include "pipeline/support/lists.hpp"
#include "pipeline/support/text.hpp"
#include "renderers/document/escape.hpp"

#include <algorithm>
#include <charconv>

namespace vedette {
namespace {

constexpr std::size_t nowhere_in_text = std::string_view::npos;

bool is_upper_case(char letter) {
    return letter >= 'A' && letter <= 'Z';
}

bool is_a_figure(char letter) {
    return letter >= '0' && letter <= '9';
}

bool is_in_a_word(char letter) {
    return is_upper_case(letter) || (letter >= 'a' && letter <= 'z') || is_a_figure(letter);
}

bool is_any_of(char letter, std::string_view letters) {
    return letters.find(letter) != nowhere_in_text;
}

std::string_view first_word_of(std::string_view text) {
    return text.substr(0, static_cast<std::size_t>(std::ranges::find_if_not(text, is_in_a_word) - text.begin()));
}

/// The word or number before the space that the text ends with; else nothing.
std::string_view word_before_space(std::string_view text) {
    if (!text.ends_with(' ')) {
        return {};
    }
    text.remove_suffix(1);
    std::size_t start = text.size();
    while (start > 0 && (is_in_a_word(text[start - 1]) ||
                         (text[start - 1] == ',' && start < text.size() && is_a_figure(text[start])))) {
        --start;
    }
    return text.substr(start);
}

std::optional<int> number_written(std::string_view word) {
    for (int number = 1; number <= 12; ++number) {
        if (fold(word) == in_words(number)) {
            return number;
        }
    }
    return parse_int(word);
}

bool takes_an(const std::string& noun) {
    const std::string word = fold(noun);
    return word.starts_with("hour") ||
           (is_any_of(word.at(0), "aeiou") && !word.starts_with("uni") && !word.starts_with("eu"));
}

/// Where the markup that begins here ends: a link's address, code, or a tag as far as any text that is read out.
std::size_t end_of_markup(std::string_view text, std::size_t at, TextKind kind) {
    const auto past = [&](std::string_view end, std::size_t from) {
        return std::min(text.find(end, from), text.size() - end.size()) + end.size();
    };
    const std::string_view rest = text.substr(at);
    if (kind == TextKind::markdown) {
        if (rest.starts_with('`')) {
            const std::string_view fence = rest.substr(0, rest.find_first_not_of('`'));
            return text.find(fence, at + fence.size()) != nowhere_in_text ? past(fence, at + fence.size()) : at;
        }
        return rest.starts_with("](") ? past(")", at) : at;
    }
    if (rest.starts_with("<style") || rest.starts_with("<script")) {
        return past("</s", at);
    }
    if (!rest.starts_with('<')) {
        return at;
    }
    const std::size_t end = past(">", at);
    const std::string_view tag = text.substr(at, end - at);
    std::size_t read_out = tag.size();
    for (const std::string_view attribute : {"alt=\"", "label=\"", "placeholder=\""}) {
        if (const std::size_t found = tag.find(attribute); found != nowhere_in_text) {
            read_out = std::min(read_out, found + attribute.size());
        }
    }
    return at + read_out;
}

} // namespace

/// One text, from its start to its end.
class Parlance::Pass {
public:
    Pass(const Parlance& parlance, std::string_view text) : parlance_(parlance), text_(text), fixed_(text.size()) {}

    void fix(std::string_view spared) {
        for (std::size_t at = text_.find(spared); at != nowhere_in_text; at = text_.find(spared, at + 1)) {
            const std::size_t end = at + spared.size();
            if (!is_within_word(at) && !is_within_word(end)) {
                fix(at, end);
            }
        }
    }

    void fix_markup(TextKind kind) {
        for (std::size_t at = 0; at < text_.size() && kind != TextKind::plain;) {
            const std::size_t end = text_[at] == '\\' ? std::min(at + 2, text_.size()) : end_of_markup(text_, at, kind);
            fix(at, end);
            at = std::max(end, at + 1);
        }
    }

    std::string result() && {
        while (at_ < text_.size()) {
            const std::string_view word = first_word_of(text_.substr(at_));
            if (word.empty() || !(take_phrase() || take_miles(word) || take_on_before_date(word))) {
                const std::size_t size = std::max<std::size_t>(word.size(), 1);
                out_ += text_.substr(at_, size);
                at_ += size;
            }
        }
        return std::move(out_);
    }

private:
    char letter(std::size_t at) const { return at < text_.size() ? text_[at] : '\n'; }
    bool is_within_word(std::size_t at) const { return is_in_a_word(letter(at - 1)) && is_in_a_word(letter(at)); }
    std::string_view word_after(std::size_t end) const {
        return letter(end) == ' ' ? first_word_of(text_.substr(end + 1)) : "";
    }

    void fix(std::size_t from, std::size_t to) {
        std::fill(fixed_.begin() + static_cast<long>(from), fixed_.begin() + static_cast<long>(to), true);
    }

    bool opens_a_sentence(std::size_t at) const {
        const std::size_t last = text_.substr(0, at).find_last_not_of(" *");
        return last == nowhere_in_text || is_any_of(text_[last], "\n.!?:|>#-[(\"");
    }

    /// The size of the "a" or "an" that has just been passed, or 0. In "Force A" it is part of a name.
    std::size_t article_size() const {
        const std::string_view word = word_before_space(text_.substr(0, at_));
        const bool is_article =
            word == "a" || word == "an" || ((word == "A" || word == "An") && opens_a_sentence(at_ - word.size() - 1));
        return is_article && !fixed_[at_ - 2] ? word.size() : 0;
    }

    /// Whether the usual words stand here as the reports' own, and not in a name, a path or a user's text.
    bool sees(std::string_view usual) const {
        const bool is_capital = is_upper_case(text_[at_]);
        const std::size_t end = at_ + usual.size();
        if (text_[at_] + (is_capital ? 'a' - 'A' : 0) != usual[0] ||
            !text_.substr(at_ + 1).starts_with(usual.substr(1)) || is_within_word(end) ||
            std::any_of(fixed_.begin() + static_cast<long>(at_), fixed_.begin() + static_cast<long>(end),
                        std::identity())) {
            return false;
        }
        if ((is_any_of(letter(at_ - 1), "./_-") && is_in_a_word(letter(at_ - 2))) ||
            (is_any_of(letter(end), "./_-") && is_in_a_word(letter(end + 1)))) {
            return false;
        }
        const std::string_view next = word_after(end);
        const bool name_goes_on = usual.find(' ') == nowhere_in_text && usual != "on" && !next.empty() &&
                                  is_upper_case(next[0]) && !usual.starts_with("to") && usual != "overnight";
        return !is_capital || (opens_a_sentence(at_) && !name_goes_on);
    }

    void put(const std::string& own, std::size_t usual_size) {
        out_ += is_upper_case(text_[at_]) ? capitalised(own) : own;
        at_ += usual_size;
    }

    bool is_plural(std::size_t end) const {
        static constexpr std::array<std::string_view, 9> before{"both", "all",  "several", "these", "those",
                                                                "many", "more", "between", "fewer"};
        static constexpr std::array<std::string_view, 4> after{"are", "were", "have", "go"};
        const std::string_view last = word_before_space(out_);
        return number_written(last) > 1 || contains(before, fold(last)) || contains(after, word_after(end));
    }

    bool take_phrase() {
        const auto found =
            std::ranges::find_if(parlance_.phrases_, [&](const PeriodPhrase& each) { return sees(each.usual); });
        if (found == parlance_.phrases_.end()) {
            return false;
        }
        const bool many = !found->own_plural.empty() && is_plural(at_ + found->usual.size());
        const std::string& own = many ? found->own_plural : found->own;
        if (const std::size_t article = article_size(); article > 0) {
            out_.resize(out_.size() - article);
            out_ += takes_an(own) ? "n " : " ";
        }
        put(own, found->usual.size());
        return true;
    }

    /// In "mile 24" it is part of a place's name.
    bool take_miles(std::string_view word) {
        if (parlance_.step_ == 0 || (!sees("mile") && !sees("miles")) || parse_int(word_after(at_ + word.size()))) {
            return false;
        }
        const Noun& noun = parlance_.distance_;
        const std::string figure(word_before_space(out_));
        const std::optional<int> miles = number_written(figure);
        if (!miles) {
            put(word.ends_with('s') ? noun.many : noun.one, word.size());
            return true;
        }
        const long whole = parlance_.step_miles_ * 1000;
        const long count = (*miles * parlance_.step_ + whole / 2) / whole;
        const std::string said = count == 0 && *miles > 0                 ? "less than one " + noun.one
                                 : is_a_figure(figure[0]) && *miles <= 12 ? count_of(count, noun.one, noun.many)
                                                                          : count_in_words(count, noun.one, noun.many);
        out_.resize(out_.size() - figure.size() - 1);
        out_ += is_upper_case(figure[0]) ? capitalised(said) : said;
        at_ += word.size();
        return true;
    }

    /// "On 4 May", but "in May".
    bool take_on_before_date(std::string_view word) {
        const Date start = parlance_.start_;
        if (start.grain == DateGrain::day || !sees("on")) {
            return false;
        }
        const std::string_view next = word_after(at_ + word.size());
        const std::string_view then = word_after(at_ + word.size() + 1 + next.size());
        const bool is_year = next == "AD" || then == "BC" || (start.year >= 100 && parse_int(next) >= start.year - 1);
        const bool is_date =
            start.grain == DateGrain::year ? is_year : contains(month_names, next) || contains(season_names, next);
        if (is_date) {
            put("in", word.size());
        }
        return is_date;
    }

    const Parlance& parlance_;
    std::string_view text_;
    std::vector<bool> fixed_;
    std::size_t at_ = 0;
    std::string out_;
};

Parlance::Parlance(const Theatre& theatre) : start_(theatre.start), is_usual_(theatre.nouns.empty()) {
    if (is_usual_) {
        return;
    }
    phrases_ = period_phrases(theatre);
    if (const Noun* step = find_in(theatre.nouns, "step")) {
        std::from_chars(step->one.data(), step->one.data() + step->one.size(), step_);
        distance_ = theatre.nouns.at("distance");
        step_miles_ = std::max(theatre.map->miles, 1);
    }
    for (const std::string* text : {&theatre.name, &theatre.background, &theatre.rules_title, &theatre.rules_credit}) {
        spare(*text);
    }
    for (const Side& side : theatre.sides) {
        spare(side.name);
        std::ranges::for_each(side.armies, [&](const Army& army) { spare(army.name); });
    }
    const auto spare_name = [&](const auto& thing) { spare(thing.name); };
    std::ranges::for_each(theatre.map->towns, spare_name);
    std::ranges::for_each(theatre.map->rivers, spare_name);
    std::ranges::for_each(theatre.map->grounds, spare_name);
}

void Parlance::spare(std::string_view text) {
    if (is_usual_) {
        return;
    }
    for (const std::string& line : split(text, "\n")) {
        if (Pass(*this, line).result() == line) {
            continue;
        }
        // A page may make a sentence of it.
        for (const std::string& form : {line, capitalised(line)}) {
            spared_.insert({form, document::escape_html(form), document::escape_markdown(form),
                            document::escape_markdown('x' + form).substr(1)});
        }
    }
}

std::string Parlance::operator()(std::string_view text, TextKind kind) const {
    if (is_usual_) {
        return std::string(text);
    }
    Pass pass(*this, text);
    pass.fix_markup(kind);
    for (const std::string& spared : spared_) {
        pass.fix(spared);
    }
    return std::move(pass).result();
}

} // namespace vedette
