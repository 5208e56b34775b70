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
        now_.is_listed = now_.is_listed || (!now_.has_figure && orders::is_one_of(word, "or|/"));
        now_.says_has = now_.says_has || word == "has";
        return orders::is_one_of(word, "-|.|!|~|/|a|an|the|its|of|out|in|is|are|was|were|has|had|as|"
                                       "about|approx|c|ca|or|per|total") ||
               take_break(word) || take_state(word) || take_sense(word) || take_noun(word) || take_fate(word) ||
               take_share(word) || take_figure(word);
    }

    std::optional<LossPhrases> finish() {
        end_phrase();
        for (std::size_t at = 1; at < figures_.size(); ++at) {
            share_left(figures_[at - 1], figures_[at]);
        }
        if (is_simply_captured_ && !figures_.empty()) {
            said_.ambiguity = "\"captured\" could be the whole unit or only that figure. Write \"rest captured\", or "
                              "give the prisoners, as in \"500 men + 300 prisoners\".";
        }
        said_.figures.assign(figures_.begin(), figures_.end());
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
        /// "and" or "or" ties it to the phrase before, as a comma does not.
        bool is_listed = false;
        /// It follows an opening bracket, and no "including".
        bool is_aside = false;
        /// Without a figure, "prisoners" means them all only after "the rest".
        bool says_prisoners = false;
        bool says_the_rest = false;
        bool says_all = false;
        bool says_has = false;
        bool says_lost = false;
        bool says_destroyed = false;
        bool says_morale = false;
        /// "captured" or "abandoned", which may be said of guns as well as of men.
        bool fate_fits_guns = false;

        bool tells_of_loss() const { return says_lost || says_destroyed || became != Became::unsaid; }
        /// "800 men" or "18 guns", which could as well be left as lost.
        bool is_open() const {
            return sense == Sense::total && !tells_of_loss() && !may_mean_further && counts != Counts::casualties &&
                   (counts != Counts::unsaid || out_of != 0);
        }
    };

    bool has_men() const {
        return std::ranges::any_of(figures_, [](const Draft& each) { return each.counts != Counts::guns; });
    }
    bool follows_guns() const { return !figures_.empty() && figures_.back().counts == Counts::guns; }

    /// "800 men and 18 guns left" says it once for both.
    void share_left(Draft& first, Draft& second) {
        Draft& open = first.sense == Sense::left ? second : first;
        if ((first.sense != Sense::left && second.sense != Sense::left) || !open.is_open()) {
            return;
        }
        open.sense = Sense::left;
        if (!second.is_listed) {
            said_.ambiguity = "one of these figures could be lost or left. Say which of each, as in \"lost 100 men, "
                              "18 guns left\" or \"800 men and 18 guns left\".";
        }
    }

    void end_phrase() {
        if (!now_.has_figure) {
            settle_all();
        }
        if (now_.has_figure) {
            end_figure();
        } else if (now_.became == Became::prisoners) {
            end_capture();
        } else {
            end_words();
        }
        // "Lost 2 guns and 50 men" says it once for both.
        const Sense carried = now_.sense == Sense::left ? Sense::total : now_.sense;
        const bool has_lost = now_.says_has && now_.may_mean_further;
        const bool says_has = now_.says_has;
        now_ = {};
        now_.sense = carried;
        now_.is_included = is_including_;
        now_.says_has = says_has;
        now_.may_mean_further = has_lost;
    }

    /// "All killed" and "guns lost" are figures. "All routed" is none.
    void settle_all() {
        const bool is_every_gun =
            now_.counts == Counts::guns && (now_.tells_of_loss() || (now_.says_all && !now_.says_morale));
        const bool is_every_man = now_.says_all && (now_.says_lost || now_.became != Became::unsaid) &&
                                  !now_.says_morale && !now_.says_the_rest && figures_.empty();
        if (is_every_gun || is_every_man) {
            now_.has_figure = true;
            now_.number = now_.out_of = 1;
        }
    }

    void end_figure() {
        is_sound_ = is_sound_ && !now_.is_decimal;
        if (now_.counts == Counts::unsaid && now_.out_of == 0 && !now_.says_prisoners &&
            (now_.says_destroyed || (now_.fate_fits_guns && follows_guns()))) {
            said_.ambiguity = "a figure here does not say what it counts. Put \"men\", \"figures\" or \"guns\" after "
                              "it.";
        }
        now_.may_mean_further = now_.may_mean_further || now_.says_destroyed;
        if (now_.counts == Counts::guns && now_.says_has && now_.is_open()) {
            now_.sense = Sense::left;
        }
        may_go_on_ = now_.became == Became::hurt && !now_.fate_came_first;
        const bool is_among_guns = now_.counts == Counts::guns && follows_guns() && now_.sense != Sense::left &&
                                   figures_.back().sense != Sense::left && (now_.is_aside || now_.is_included);
        if (!is_among_guns) { // "3 guns (1 gun captured)"
            figures_.push_back(now_);
        }
    }

    /// "Captured" or "prisoners", with no figure of its own.
    void end_capture() {
        const bool is_of_last = !now_.says_the_rest && !figures_.empty();
        if (is_of_last && now_.is_aside && figures_.back().became != Became::hurt) {
            figures_.back().became = Became::prisoners; // "2 guns (captured)"
        } else if (is_of_last && (now_.is_included || (may_go_on_ && now_.is_listed && !now_.says_all))) {
            said_.mixes_fates = true; // "500 killed, wounded or captured"
        } else {
            said_.captured = true;
            is_simply_captured_ = is_simply_captured_ || !now_.says_the_rest;
            is_sound_ = is_sound_ && (now_.says_the_rest || now_.says_all || !now_.says_prisoners);
        }
    }

    void end_words() {
        const bool says_state = now_.says_morale || now_.says_destroyed;
        const bool is_dangling =
            (now_.says_all || now_.says_the_rest) && (!says_state || now_.says_lost || now_.became != Became::unsaid);
        if (is_dangling || now_.counts == Counts::guns || (now_.became == Became::hurt && figures_.empty())) {
            is_sound_ = false;
        }
        said_.destroyed = said_.destroyed || now_.says_destroyed;
        if (now_.says_destroyed && !now_.says_the_rest && !figures_.empty() &&
            (follows_guns() || now_.is_aside || now_.is_listed)) {
            said_.ambiguity = "\"destroyed\" could be the whole unit or only that figure. Write \"rest destroyed\", or "
                              "leave the word out.";
        }
    }

    bool take_break(const std::string& word) {
        const bool opens = orders::is_one_of(word, "(|including|incl|inc|which|whom");
        const bool closes = orders::is_one_of(word, ")|+|plus");
        if (!opens && !closes && !orders::is_one_of(word, ",|;|&|and|with|then")) {
            return false;
        }
        // The words of "killed and wounded 500" wait for their figure.
        if (now_.has_figure || now_.became != Became::hurt) {
            end_phrase();
        }
        // In "routed (200 killed, 100 prisoners)" there is no figure for them to be part of.
        is_including_ = opens ? has_men() || (word != "(" && follows_guns()) : is_including_ && !closes;
        now_.is_included = is_including_;
        now_.is_aside = word == "(";
        now_.is_listed = orders::is_one_of(word, "and|&");
        return true;
    }

    bool take_state(const std::string& word) {
        if (const auto morale = morale_called(word); morale && !said_.morale) {
            said_.morale = morale;
            now_.says_morale = true;
        } else if (orders::is_one_of(word, "destroyed|eliminated|wiped")) {
            now_.says_destroyed = true;
        } else {
            return false;
        }
        return true;
    }

    bool take_sense(const std::string& word) {
        if (orders::is_one_of(word, "lost|loses|lose|losing")) {
            now_.says_lost = true;
            if (now_.has_figure || (word == "lost" && now_.says_has)) {
                now_.may_mean_further = true;
            } else if (word != "lost" || now_.sense != Sense::further) {
                now_.sense = word == "lost" ? Sense::lost : Sense::further;
            }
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
        if (!is_taken && !now_.has_figure && may_go_on_ && !now_.says_all && !now_.says_the_rest) {
            return true;
        }
        if (now_.has_figure && now_.fate_came_first && (!is_taken || now_.became != Became::prisoners)) {
            end_phrase();
        }
        now_.says_prisoners = now_.says_prisoners || orders::is_one_of(word, "prisoners|pows") ||
                              (now_.has_figure && orders::is_one_of(word, "prisoner|pow"));
        now_.fate_fits_guns = orders::is_one_of(word, "captured|taken|spiked|abandoned");
        const bool is_mixed = now_.became == (is_taken ? Became::hurt : Became::prisoners);
        said_.mixes_fates = said_.mixes_fates || (is_mixed && now_.counts != Counts::guns);
        now_.became = is_taken && !is_mixed ? Became::prisoners : Became::hurt;
        now_.fate_came_first = now_.fate_came_first || !now_.has_figure;
        return true;
    }

    bool take_share(const std::string& word) {
        if (orders::is_one_of(word, "%|percent|pc|cent")) {
            now_.out_of = std::exchange(now_.is_decimal, false) ? 100 * millionths : 100;
            return now_.has_figure;
        }
        if (word == "all") {
            now_.says_all = true;
            return true;
        }
        constexpr std::array<std::pair<std::string_view, long>, 5> parts{
            {{"half", 2}, {"third|thirds", 3}, {"quarter|quarters", 4}, {"fifth|fifths", 5}, {"tenth|tenths", 10}}};
        const auto part = std::ranges::find_if(parts, [&](auto each) { return orders::is_one_of(word, each.first); });
        if (part == parts.end()) {
            return false;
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
    std::vector<Draft> figures_;
    Draft now_;
    /// The whole unit is said to be captured, without "the rest".
    bool is_simply_captured_ = false;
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
