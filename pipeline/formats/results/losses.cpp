#include "pipeline/formats/results/losses.hpp"

#include "pipeline/formats/orders/tokens.hpp"
#include "pipeline/formats/results/loss_phrases.hpp"
#include "pipeline/support/english.hpp"
#include "pipeline/support/enums.hpp"
#include "pipeline/support/text.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace vedette {
namespace {

/// Why a unit cannot have lost what is said.
struct ImpossibleLoss {
    std::string cause;
};

bool is_of_guns(const LossPhrase& phrase) {
    return phrase.counts == LossPhrase::Counts::guns;
}

/// Weighs what is said against one unit. Throws ImpossibleLoss.
class LossReckoner {
public:
    LossReckoner(const Unit& unit, Measure measure) : unit_(unit), left_(unit), measure_(measure) {}

    Losses reckon(const LossPhrases& said) {
        if (said.mixes_fates) {
            losses_.doubt = "this does not say how many are prisoners, so none is counted as one. To count them, write "
                            "as in \"500 killed + 300 prisoners\".";
        }
        take_men(said.figures);
        for (const LossPhrase& phrase : said.figures) {
            if (is_of_guns(phrase)) {
                take_guns(phrase);
            }
        }
        if (said.captured || said.destroyed) {
            left_.prisoners += said.captured ? left_.strength() : 0;
            left_.set_casualties(left_.steps);
            losses_.given = said.figures.empty() && !said.captured ? Given::total_of_casualties : Given::change;
        }
        const bool are_all_taken = left_.destroyed() && left_.prisoners - unit_.prisoners == unit_.strength();
        left_.captured = left_.captured || (!unit_.destroyed() && (said.captured || are_all_taken));
        losses_.left = {left_};
        losses_.morale = said.morale;
        return losses_;
    }

private:
    using Counts = LossPhrase::Counts;
    using Became = LossPhrase::Became;
    using Sense = LossPhrase::Sense;
    using Given = Losses::Given;

    std::string told(long strength) const { return strength_text(static_cast<int>(strength), measure_); }

    /// To the nearest, but that a share which is a whole number of casualties costs just what they do.
    long share_of(const LossPhrase& phrase, int whole) const {
        if (phrase.number > phrase.out_of) {
            throw ImpossibleLoss{"it cannot lose more than the whole of it."};
        }
        const bool is_in_steps = whole == unit_.full && phrase.number * unit_.steps % phrase.out_of == 0;
        return (whole * phrase.number + (is_in_steps ? 0 : phrase.out_of / 2)) / phrase.out_of;
    }

    /// A share is of its full strength in a total, and otherwise of what it has.
    long men_in(const LossPhrase& phrase) const {
        const bool is_total = phrase.sense == Sense::total && phrase.became == Became::unsaid;
        const bool is_of_full = is_total || phrase.sense == Sense::left;
        return phrase.out_of == 0 ? phrase.number : share_of(phrase, is_of_full ? unit_.full : unit_.strength());
    }

    /// Beside prisoners, a bare figure that is too large for casualties can only be men.
    bool is_in_casualties(const LossPhrase& phrase, bool stands_alone) const {
        const bool is_bare = phrase.counts == Counts::unsaid && phrase.sense != Sense::left;
        return phrase.out_of == 0 && (phrase.counts == Counts::casualties || phrase.counts == Counts::figures ||
                                      (is_bare && (stands_alone || phrase.number <= unit_.steps)));
    }

    void leave_with(long strength) {
        if (strength < 0) {
            throw ImpossibleLoss{
                fmt::format("it cannot lose {}, which is more than the {} that it has.{}",
                            with_commas(unit_.strength() - strength), told(unit_.strength()),
                            measure_ == Measure::men ? "" : fmt::format(" These rules count {}.", name_of(measure_)))};
        }
        if (strength > unit_.full) {
            throw ImpossibleLoss{fmt::format("it has {} at full strength, and cannot have more.", told(unit_.full))};
        }
        left_.set_strength(static_cast<int>(strength));
    }

    void take_casualties(const LossPhrase& phrase) {
        long total = phrase.number;
        switch (phrase.sense) {
        case Sense::lost:
        case Sense::further: total = unit_.casualties + phrase.number; break;
        case Sense::regained: total = std::max(0L, unit_.casualties - phrase.number); break;
        case Sense::left: total = std::max(0L, unit_.steps - phrase.number); break;
        case Sense::total: losses_.given = Given::total_of_casualties; break;
        }
        if (total > unit_.steps) {
            throw ImpossibleLoss{fmt::format(
                "{} destroy it, so it cannot have {}.{}", count_of(unit_.steps, "casualty", "casualties"),
                with_commas(total),
                unit_.full > unit_.steps ? fmt::format(" If you mean men, write \"{} men\".", phrase.number) : "")};
        }
        left_.set_casualties(static_cast<int>(total));
        if (phrase.counts == Counts::figures && measure_ == Measure::men && phrase.number > 0) {
            losses_.doubt = fmt::format("these rules count men, so a figure is taken as a casualty, and it has {} "
                                        "left. If that is wrong, give its loss in men.",
                                        told(left_.strength()));
        }
    }

    /// "Lost 2" and "lost 20%" are totals, as the markers on a table are, and "lost 350 men" is a further loss.
    void settle_lost(LossPhrase& phrase, bool stands_alone) {
        if (phrase.sense == Sense::lost && (phrase.out_of != 0 || is_in_casualties(phrase, stands_alone))) {
            phrase.sense = Sense::total;
            phrase.may_mean_further = true;
        }
        const int before = unit_.full - unit_.strength();
        if (before == 0 || (phrase.out_of != 0 && phrase.number == phrase.out_of)) {
            return;
        }
        // A whole number of casualties may well have been read off its markers.
        const long casualties = (phrase.number * unit_.steps + unit_.full - 1) / unit_.full;
        const bool is_whole = casualties <= unit_.steps && unit_.cost_of(static_cast<int>(casualties)) == phrase.number;
        if (phrase.sense == Sense::total && phrase.may_mean_further) {
            losses_.doubt = fmt::format("this is taken as its total, with the {} that it had lost before. To add to "
                                        "those, put \"another\" before the figure.",
                                        told(before));
        } else if (phrase.sense == Sense::lost && stands_alone && phrase.number >= before && is_whole) {
            losses_.doubt = fmt::format("this is added to the {} that it had lost before. If it is the total, leave "
                                        "out \"lost\".",
                                        told(before));
        }
    }

    /// The one figure that says neither "killed" nor "prisoners".
    void take_plain(LossPhrase phrase, bool stands_alone) {
        settle_lost(phrase, stands_alone);
        if (is_in_casualties(phrase, stands_alone)) {
            return take_casualties(phrase);
        }
        const long men = men_in(phrase);
        switch (phrase.sense) {
        case Sense::lost:
        case Sense::further: return leave_with(unit_.strength() - men);
        case Sense::regained: return leave_with(unit_.strength() + men);
        case Sense::left: return leave_with(men);
        case Sense::total: break;
        }
        if (men > unit_.full) {
            throw ImpossibleLoss{fmt::format("it cannot lose {}, which is more than its full strength of {}.",
                                             with_commas(men), told(unit_.full))};
        }
        losses_.given = phrase.out_of == 0 ? Given::total_of_men : Given::total_share;
        leave_with(unit_.full - men);
    }

    /// "Gets back 100 prisoners". `is_counted` if another figure has already brought the men back.
    void take_back(const LossPhrase& phrase, bool is_counted) {
        const bool are_prisoners = phrase.became == Became::prisoners;
        const int most = are_prisoners ? unit_.prisoners - freed_ : unit_.full - unit_.strength() - unit_.prisoners;
        if (phrase.number > most) {
            throw ImpossibleLoss{fmt::format("it cannot get back {}, since it has lost {} {}.",
                                             with_commas(phrase.number), told(most),
                                             are_prisoners ? "as prisoners" : "other than prisoners")};
        }
        freed_ += are_prisoners ? static_cast<int>(phrase.number) : 0;
        leave_with(left_.strength() + (is_counted ? 0 : phrase.number));
        left_.prisoners = std::min(left_.prisoners, unit_.prisoners - freed_);
    }

    void take_men(std::vector<LossPhrase> phrases) {
        const auto is_share_regained = [](const LossPhrase& each) {
            return each.sense == Sense::regained && each.out_of != 0 &&
                   (is_of_guns(each) || each.became != Became::unsaid);
        };
        if (std::ranges::any_of(phrases, is_share_regained)) {
            throw ImpossibleLoss{"say how many it gets back, as a number."};
        }
        std::erase_if(phrases, is_of_guns);
        const auto is_plain = [](const LossPhrase& each) { return each.became == Became::unsaid; };
        const auto plain = std::ranges::find_if(phrases, is_plain);
        const auto is_another = [&](const LossPhrase& each) {
            return is_plain(each) || (each.became == Became::hurt && !each.is_included);
        };
        if (plain != phrases.end() && std::ranges::count_if(phrases, is_another) > 1) {
            throw ImpossibleLoss{"this gives its loss twice. Keep one figure, and any prisoners after it."};
        }
        losses_.given = phrases.empty() ? Given::nothing : Given::change;
        if (plain != phrases.end()) {
            take_plain(*plain, phrases.size() == 1);
        }
        const bool gives_what_is_left = plain != phrases.end() && plain->sense == Sense::left;
        long prisoners = 0;
        for (const LossPhrase& phrase : phrases) {
            const bool is_counted = gives_what_is_left || (phrase.is_included && &phrase != &phrases.front());
            if (!is_plain(phrase) && phrase.sense == Sense::regained) {
                take_back(phrase, is_counted);
                continue;
            }
            const long men = is_plain(phrase) ? 0 : men_in(phrase);
            leave_with(left_.strength() - (is_counted ? 0 : men));
            prisoners += phrase.became == Became::prisoners ? men : 0;
        }
        if (const int lost = std::max(0, unit_.strength() - left_.strength()); prisoners > lost) {
            throw ImpossibleLoss{fmt::format("it had {}, and this leaves it {}, so {} cannot be prisoners. To add to "
                                             "its earlier losses, put \"another\" before the figure.",
                                             told(unit_.strength()), with_commas(left_.strength()),
                                             with_commas(prisoners))};
        }
        left_.prisoners += static_cast<int>(prisoners);
    }

    /// How many more it is without; below zero for those that it gets back.
    long guns_in(const LossPhrase& phrase) const {
        const bool is_counted = unit_.guns > 0;
        if (!is_counted && (phrase.out_of != 0 || phrase.sense == Sense::left)) {
            throw ImpossibleLoss{"nobody has counted its guns. Say how many it lost, as in \"2 guns lost\"."};
        }
        const long guns = phrase.out_of == 0 ? phrase.number : share_of(phrase, left_.guns_left());
        if (phrase.sense == Sense::left) {
            return left_.guns - left_.guns_lost - guns;
        }
        return phrase.sense == Sense::regained ? -guns : guns;
    }

    /// Its men are given apart from its guns, but a battery that loses the last is no more.
    void take_guns(const LossPhrase& phrase) {
        if (!unit_.is_battery() && unit_.guns == 0) {
            throw ImpossibleLoss{"it has no guns. Give them for the battery that lost them."};
        }
        if (unit_.guns == 0 && measure_ != Measure::men) { // Each figure is a model of a gun.
            losses_.given = Given::change;
            return leave_with(phrase.sense == Sense::left       ? men_in(phrase)
                              : phrase.sense == Sense::regained ? left_.strength() + men_in(phrase)
                                                                : left_.strength() - men_in(phrase));
        }
        if (left_.destroyed() && phrase.number > 0 &&
            (phrase.sense == Sense::regained || phrase.sense == Sense::left)) {
            throw ImpossibleLoss{"it has nobody left to serve them. Give its men too, as in \"150 men and 5 guns\"."};
        }
        const long lost = left_.guns_lost + guns_in(phrase);
        if (lost < 0 || lost > (unit_.guns > 0 ? unit_.guns : unit_.full)) {
            throw ImpossibleLoss{unit_.guns > 0
                                     ? fmt::format("that cannot be, since it has {} of its {}.",
                                                   unit_.guns - unit_.guns_lost, count_of(unit_.guns, "gun"))
                                     : fmt::format("that cannot be, since it has {}, and has lost {}.",
                                                   told(unit_.strength()), count_of(unit_.guns_lost, "gun"))};
        }
        left_.guns_lost = static_cast<int>(lost);
        if (unit_.is_battery() && unit_.guns > 0 && left_.guns_lost == unit_.guns) {
            left_.set_casualties(left_.steps);
        }
    }

    const Unit& unit_;
    Unit left_;
    Measure measure_;
    Losses losses_;
    /// The prisoners that it has got back so far.
    int freed_ = 0;
};

/// In proportion to the weights, and adding up exactly.
std::vector<int> shares_of(int whole, const std::vector<int>& weights) {
    long all = 0;
    for (const int weight : weights) {
        all += weight;
    }
    std::vector<int> shares;
    shares.reserve(weights.size());
    long so_far = 0;
    for (const int weight : weights) {
        shares.push_back(all == 0 ? 0 : static_cast<int>(whole * (so_far + weight) / all - whole * so_far / all));
        so_far += weight;
    }
    return shares;
}

void take_from_battery(std::vector<Unit>& units, const LossPhrase& guns, Measure measure) {
    const auto has_guns = [](const Unit& unit) {
        return unit.guns_left() > 0 || (unit.is_battery() && !unit.destroyed());
    };
    if (const auto batteries = std::ranges::count_if(units, has_guns); batteries != 1) {
        throw ImpossibleLoss{batteries == 0 ? "it has no guns." : "it has several batteries. Say which lost the guns."};
    }
    Unit& battery = *std::ranges::find_if(units, has_guns);
    battery = LossReckoner(battery, measure).reckon({.figures = {guns}}).left.front();
}

Losses share_losses(const LossPhrases& said, std::span<const Unit> units, Measure measure) {
    LossPhrases of_men = said;
    std::erase_if(of_men.figures, is_of_guns);
    const auto is_in_steps = [](const LossPhrase& phrase) {
        return phrase.out_of == 0 && phrase.counts != LossPhrase::Counts::men && phrase.number > 0 &&
               phrase.became == LossPhrase::Became::unsaid;
    };
    if (measure == Measure::men && std::ranges::any_of(of_men.figures, is_in_steps)) {
        throw ImpossibleLoss{"casualties belong to its units. For the whole of it, give men or a share."};
    }
    const int full = full_strength_of(units);
    const Unit whole{.full = full, .steps = full, .casualties = full - strength_of(units)};
    Losses losses = LossReckoner(whole, measure).reckon(of_men);
    const Unit after = losses.left.front();
    if (after.strength() > whole.strength()) {
        throw ImpossibleLoss{fmt::format("it has {}, and only one unit at a time can be made stronger. To add to its "
                                         "losses, put \"another\" before the figure.",
                                         strength_text(whole.strength(), measure))};
    }
    std::vector<int> strengths;
    std::ranges::transform(units, std::back_inserter(strengths), &Unit::strength);
    const std::vector<int> lost = shares_of(whole.strength() - after.strength(), strengths);
    const std::vector<int> prisoners = shares_of(after.prisoners, lost);
    losses.left.assign(units.begin(), units.end());
    for (std::size_t index = 0; index < units.size(); ++index) {
        Unit& unit = losses.left[index];
        unit.set_strength(strengths[index] - lost[index]);
        unit.prisoners += prisoners[index];
        unit.captured = unit.captured || (after.captured && lost[index] > 0);
    }
    for (const LossPhrase& phrase : said.figures) {
        if (is_of_guns(phrase)) {
            take_from_battery(losses.left, phrase, measure);
        }
    }
    return losses;
}

std::variant<Losses, std::string> read_and_reckon(std::string_view text, auto reckon) {
    const auto said = loss_phrases_in(text);
    if (!said) {
        return fmt::format("\"{}\" cannot be read. Give its total, as in 2, 15% or 350 men; any prisoners or guns, as "
                           "in 500 men + 300 prisoners; and then shaken, routed or captured if it is.",
                           trim(text));
    }
    if (!said->ambiguity.empty()) {
        return said->ambiguity;
    }
    try {
        return reckon(*said);
    } catch (const ImpossibleLoss& impossible) {
        return impossible.cause;
    }
}

} // namespace

std::variant<Losses, std::string> read_losses(std::string_view text, const Unit& unit, Measure measure) {
    return read_and_reckon(text, [&](const LossPhrases& said) { return LossReckoner(unit, measure).reckon(said); });
}

std::variant<Losses, std::string> read_shared_losses(std::string_view text, std::span<const Unit> units,
                                                     Measure measure) {
    return read_and_reckon(text, [&](const LossPhrases& said) { return share_losses(said, units, measure); });
}

std::optional<HazardFate> read_fate(std::string_view text) {
    std::optional<HazardFate> fate;
    for (const std::string& word : split(fold(text), " ,;.!()-")) {
        std::optional<HazardFate> meant;
        if (orders::is_one_of(word, "killed|dead|died|dies|slain|kia|mortally|fatally")) {
            meant = HazardFate::killed;
        } else if (orders::is_one_of(word, "taken|captured|prisoner|pow")) {
            meant = HazardFate::taken;
        } else if (orders::is_one_of(word, "wounded|wound|injured|hurt")) {
            meant = HazardFate::wounded;
        } else if (orders::is_one_of(word, "unhurt|unharmed|back|recovered|exchanged|freed")) {
            meant = HazardFate::unharmed;
        } else if (!orders::is_one_of(word, "is|was|has|been|a|and|in|of|action|command|wounds|badly|seriously|"
                                            "severely|gravely|lightly|slightly|light|serious")) {
            return std::nullopt;
        }
        fate = std::max(fate, meant);
    }
    return fate;
}

} // namespace vedette
