#pragma once

#include "pipeline/view/view.hpp"

namespace vedette {

/// How much a thing matters, the least first.
enum class Weight {
    lull,
    facing,
    march,
    traffic,
    town_reached,
    entry,
    battle_goes_on,
    shortage,
    withdrawal,
    contact,
    crossing,
    capture,
    disaster,
    battle,
    verdict,
};

/// One thing worth telling of a day.
struct News {
    Weight weight = Weight::lull;
    /// In the present tense, to follow the date: "the Prussians cross the Elbe".
    std::string headline;
    /// Whole sentences, in the past tense.
    std::string told;
    /// It is of nightfall, so whatever is told next happened earlier.
    bool at_night = false;
};

/// What mattered first. Never empty. A new kind of event gets its sentence in `tell`, in news.cpp.
std::vector<News> news_of(const View& view);

/// Entries, river crossings, withdrawals, traffic jams and plain marching, told side by side.
std::vector<News> march_news(const View& view);

/// Who has come into sight; or failing that, who faces whom.
std::optional<News> contact_news(const View& view);

/// "4 May 1813: the Prussians cross the Elbe"
std::string day_title(const View& view, const std::vector<News>& news);

/// A paragraph or two.
std::vector<std::string> day_summary(const std::vector<News>& news);

} // namespace vedette
