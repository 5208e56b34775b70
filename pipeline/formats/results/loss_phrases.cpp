#include "pipeline/formats/results/loss_phrases.hpp"

#include "pipeline/formats/orders/tokens.hpp"
#include "pipeline/support/text.hpp"

#include <algorithm>
#include <array>
#include <utility>

namespace vedette {
namespace {

constexpr std::string_view numerals = "0123456789";

/// Where a figure that begins at `from` ends. It may be "1,200", "1 200", "12.5" or "1/3".
std::size_t end_of_figure(const std::string& text, std::size_t from) {
    const auto end_of_run = [&](std::size_t at) { return std::min(text.find_first_not_of(numerals, at), text.size()); };
    std::size_t end = end_of_run(from);
    while (end < text.size()) {
        const std::size_t run = end_of_run(end + 1) - end - 1;
        const char mark = text[end];
        if (run == 0 || (mark != '.' && mark != ',' && mark != '/' && (run != 3 || (mark != ' ' && mark != '\'')))) {
            break;
        }
        end += 1 + run;
    }
    return end;
}

/// Words, figures and marks. A minus stays with its figure, which then cannot be read.
std::vector<std::string> loss_words(const std::string& text) {
    constexpr std::string_view marks = " ,;.!()/+&%~-";
    std::vector<std::string> words;
    for (std::size_t at = 0; at < text.size();) {
        const std::size_t digit = at + (text[at] == '-' ? 1 : 0);
        std::size_t end = at + 1;
        if (digit < text.size() && numerals.find(text[digit]) != std::string_view::npos) {
            end = end_of_figure(text, digit);
        } else if (marks.find(text[at]) == std::string_view::npos) {
            end = std::min(text.find_first_of(std::string(marks) + std::string(numerals), at), text.size());
        }
        if (text[at] != ' ') {
            words.push_back(text.substr(at, end - at));
        }
        at = end;
    }
    return words;
}

std::optional<Morale> morale_called(std::string_view word) {
    if (orders::is_one_of(word, "routed|rout|routs|routing|broken")) {
        return Morale::routed;
    }
    if (word == "shaken") {
        return Morale::shaken;
    }
    return orders::is_one_of(word, "formed|steady|rallied|ok|disordered") ? std::optional(Morale::formed)
                                                                          : std::nullopt;
}

class LossPhraseReader {
public:
    bool take(const std::string& word) {
        return orders::is_one_of(word, "-|.|!|~|/|a|an|the|its|of|out|in|is|are|was|were|has|had|as|"
                                       "about|approx|c|ca|or|per|total") ||
               take_break(word) || take_state(word) || take_sense(word) || take_noun(word) || take_fate(word) ||
               take_share(word) || take_figure(word);
    }

    std::optional<LossPhrases> finish() {
        end_phrase();
        return is_sound_ ? std::optional(said_) : std::nullopt;
    }

private:
    using Counts = LossPhrase::Counts;
    using Became = LossPhrase::Became;
    using Sense = LossPhrase::Sense;

    /// A phrase's words, before it is known to have a figure.
    struct Draft : LossPhrase {
        bool has_figure = false;
        /// "12.5", in millionths, which only a per cent sign makes sense of.
        bool is_decimal = false;
        /// "killed 200", so that the next such word begins another phrase.
        bool fate_came_first = false;
        /// Without a figure, "prisoners" means them all only after "the rest".
        bool says_prisoners = false;
        bool says_the_rest = false;
    };

    void end_phrase() {
        if (now_.has_figure) {
            is_sound_ = is_sound_ && !now_.is_decimal;
            said_.figures.push_back(static_cast<const LossPhrase&>(now_));
            may_go_on_ = now_.became == Became::hurt && !now_.fate_came_first;
        } else if (now_.counts == Counts::guns && (now_.became == Became::prisoners || now_.ends_in_lost)) {
            said_.figures.push_back({.number = 1, .out_of = 1, .counts = Counts::guns});
        } else if (now_.became == Became::prisoners && now_.is_included && !now_.says_the_rest &&
                   !said_.figures.empty()) {
            said_.figures.back().became = Became::prisoners; // "2 guns (captured)"
        } else if (now_.became == Became::prisoners) {
            said_.captured = true;
            is_sound_ = is_sound_ && (now_.says_the_rest || !now_.says_prisoners);
        } else if (now_.counts == Counts::guns || (now_.became == Became::hurt && said_.figures.empty())) {
            is_sound_ = false;
        }
        // "Lost 2 guns and 50 men" says it once for both.
        const Sense carried = now_.sense == Sense::left ? Sense::total : now_.sense;
        now_ = {};
        now_.sense = carried;
        now_.is_included = is_including_;
    }

    bool take_break(const std::string& word) {
        if (orders::is_one_of(word, "(|including|incl|inc|which|whom")) {
            is_including_ = true;
        } else if (orders::is_one_of(word, ")|+|plus")) {
            is_including_ = false;
        } else if (!orders::is_one_of(word, ",|;|&|and|with|then")) {
            return false;
        }
        // The words of "killed and wounded 500" wait for their figure.
        if (now_.has_figure || now_.became != Became::hurt) {
            end_phrase();
        }
        return true;
    }

    bool take_state(const std::string& word) {
        if (const auto morale = morale_called(word); morale && !said_.morale) {
            said_.morale = morale;
        } else if (orders::is_one_of(word, "destroyed|eliminated|wiped")) {
            said_.destroyed = said_.destroyed || !now_.has_figure || now_.counts != Counts::guns;
        } else {
            return false;
        }
        return true;
    }

    bool take_sense(const std::string& word) {
        if (orders::is_one_of(word, "lost|loses|lose|losing")) {
            now_.ends_in_lost = now_.has_figure || now_.counts == Counts::guns;
            now_.sense = now_.has_figure ? now_.sense : Sense::further;
        } else if (orders::is_one_of(word, "more|further|another|extra|today")) {
            now_.sense = now_.sense == Sense::regained ? now_.sense : Sense::further;
        } else if (word == "regains") {
            now_.sense = Sense::regained;
        } else if (orders::is_one_of(word, "left|remain|remains|remaining|survive|survivors|present")) {
            now_.sense = Sense::left;
        } else if (word == "them") {
            now_.is_included = true;
        } else if (orders::is_one_of(word, "rest|remainder")) {
            now_.says_the_rest = true;
        } else {
            return false;
        }
        return true;
    }

    bool take_noun(const std::string& word) {
        if (orders::is_one_of(word, "men|man|troops|soldiers|sabres|horsemen|gunners|crew")) {
            now_.counts = Counts::men;
        } else if (orders::is_one_of(word, "gun|guns|cannon|cannons|piece|pieces")) {
            now_.counts = Counts::guns;
        } else if (orders::is_one_of(word, "figure|figures|figs")) {
            now_.counts = Counts::figures;
        } else if (orders::is_one_of(word, "casualty|casualties|cas|hit|hits|point|points|sp")) {
            now_.counts = now_.counts == Counts::unsaid ? Counts::casualties : now_.counts;
        } else {
            return orders::is_one_of(word, "loss|losses|strength");
        }
        return true;
    }

    bool take_fate(const std::string& word) {
        const bool is_taken = orders::is_one_of(word, "prisoner|prisoners|pow|pows|captured|taken|surrendered");
        if (!is_taken && !orders::is_one_of(word, "killed|dead|wounded|missing|deserted|sick|spiked|abandoned")) {
            return false;
        }
        if (!is_taken && !now_.has_figure && may_go_on_) {
            return true;
        }
        if (now_.has_figure && now_.fate_came_first && (!is_taken || now_.became != Became::prisoners)) {
            end_phrase();
        }
        now_.says_prisoners = now_.says_prisoners || orders::is_one_of(word, "prisoners|pows");
        now_.became = is_taken ? Became::prisoners : Became::hurt;
        now_.fate_came_first = now_.fate_came_first || !now_.has_figure;
        return true;
    }

    bool take_share(const std::string& word) {
        if (orders::is_one_of(word, "%|percent|pc|cent")) {
            now_.out_of = std::exchange(now_.is_decimal, false) ? 100 * millionths : 100;
            return now_.has_figure;
        }
        constexpr std::array<std::pair<std::string_view, long>, 6> parts{{{"all", 1},
                                                                          {"half", 2},
                                                                          {"third|thirds", 3},
                                                                          {"quarter|quarters", 4},
                                                                          {"fifth|fifths", 5},
                                                                          {"tenth|tenths", 10}}};
        const auto part = std::ranges::find_if(parts, [&](auto each) { return orders::is_one_of(word, each.first); });
        if (part == parts.end()) {
            return false;
        }
        if (part->second == 1 && now_.has_figure) {
            return true; // "800 men in all"
        }
        if (!now_.has_figure || now_.counts != Counts::unsaid || now_.out_of != 0) {
            begin_figure(1);
        }
        now_.out_of = part->second;
        return true;
    }

    bool take_figure(const std::string& word) {
        const std::vector<std::string> halves = split(word, "/");
        if (word.starts_with('-')) {
            return false;
        }
        if (orders::is_one_of(word, "none|nil|no|zero")) {
            begin_figure(0);
        } else if (halves.size() == 2 && parse_int(halves[0]) && parse_int(halves[0]) < parse_int(halves[1]) &&
                   parse_int(halves[1]) <= 10) {
            begin_figure(*parse_int(halves[0]));
            now_.out_of = *parse_int(halves[1]);
        } else if (const auto whole = parse_int(word) ? parse_int(word) : orders::number_in(word)) {
            begin_figure(*whole);
        } else if (const auto decimal = parse_decimal(word)) {
            begin_figure(*decimal);
            now_.is_decimal = true;
        } else {
            return false;
        }
        return true;
    }

    void begin_figure(long number) {
        if (now_.has_figure) {
            end_phrase();
        }
        now_.has_figure = true;
        now_.number = number;
    }

    LossPhrases said_;
    Draft now_;
    bool is_including_ = false;
    /// The last phrase was such as "500 killed", which "and wounded" goes on with.
    bool may_go_on_ = false;
    bool is_sound_ = true;
};

} // namespace

std::optional<LossPhrases> loss_phrases_in(std::string_view text) {
    const std::string folded = fold(text);
    LossPhraseReader reader;
    for (const std::string& word : loss_words(folded == "-" ? "none" : folded)) {
        if (!reader.take(word)) {
            return std::nullopt;
        }
    }
    return reader.finish();
}

} // namespace vedette
