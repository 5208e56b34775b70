#pragma once

#include "pipeline/reports/words/period_phrases.hpp"
#include "pipeline/view/view.hpp"

#include <set>

namespace vedette {

namespace house {
struct Readership;
}

enum class TextKind { plain, markdown, html };

/// Puts finished text into a campaign's own words: "the corps marched 15 miles today" becomes "the legion marched five
/// leagues this month". So reports are written once, with corps, days and miles.
///
/// It leaves alone whatever it is told to spare, a capitalised word that seems to be part of a name, and markup. A new
/// kind of user's text that a page can show must be spared in `parlance_of`.
class Parlance {
public:
    /// It spares the theatre's own names and texts.
    explicit Parlance(const Theatre& theatre);

    /// Whether it changes nothing.
    bool is_usual() const { return is_usual_; }
    /// Each line of this is a user's own, or is in the campaign's words already.
    void spare(std::string_view text);

    std::string operator()(std::string_view text, TextKind kind = TextKind::plain) const;

private:
    class Pass;

    std::vector<PeriodPhrase> phrases_;
    /// The measure of distance, if there is one, and how many thousandths of it are in a step of so many miles.
    Noun distance_;
    long step_ = 0;
    long step_miles_ = 1;
    Date start_;
    bool is_usual_ = true;
    /// Only those that would be changed, as each kind of page would have them.
    std::set<std::string> spared_;
};

/// One that spares all the names, letters and other texts of users that the view has.
Parlance parlance_of(const View& view);

/// Spares the names and texts in the umpire's own rules, as far as those readers are told of them. To spare a secret
/// one would change their pages.
void spare_house_rules(const Theatre& theatre, const Settings& settings, const house::Readership& readers,
                       Parlance& parlance);

} // namespace vedette
