#include "pipeline/formats/orders/later_days.hpp"

#include "pipeline/formats/orders/days.hpp"
#include "pipeline/formats/orders/mentions.hpp"

#include <fmt/core.h>

namespace vedette::orders {
namespace {

constexpr int furthest_ahead = 366;

bool take_word_as_heading(Cursor& cursor, Sense word) {
    Cursor ahead = cursor;
    ahead.take_all("my|orders|order|and|then");
    if (!ahead.take(word)) {
        return false;
    }
    ahead.take("orders");
    const bool is_heading = ahead.done() || ahead.take(":|-|,");
    cursor = is_heading ? ahead : cursor;
    return is_heading;
}

std::optional<int> take_day_label(Cursor& cursor, const View& view) {
    Cursor ahead = cursor;
    const auto day = ahead.take(", for|( for|, on|( on") ? take_day(ahead, view) : std::nullopt;
    if (!day || !ahead.take(":|) :")) {
        return std::nullopt;
    }
    cursor.skip(ahead.since(cursor).size() - 1);
    return day;
}

/// "Assemble at Brook" and "hold Brook" are left out: their day may be the one on which to be there.
bool take_verb_of_setting_out(Cursor& cursor) {
    const bool is_a_march =
        cursor.sees(Sense::move) &&
        cursor.sees("move|moves|march|marches|advance|advances|go|goes|proceed|proceeds|ride|rides|set out|sets out|"
                    "set off|sets off|retreat|retreats|retire|retires|withdraw|withdraws|fall back|falls back");
    return is_a_march ? cursor.take(Sense::move)
                      : cursor.take_any({Sense::attack, Sense::follow, Sense::scout, Sense::screen, Sense::rejoin,
                                         Sense::merge, Sense::house});
}

std::string fault_in_day(int day, int today) {
    if (day < today) {
        return fmt::format("this is for day {}, which has gone by. Orders are wanted for day {}.", day, today);
    }
    return day > today + furthest_ahead ? fmt::format("day {} is too far ahead for an order to be kept.", day) : "";
}

std::set<int> days_ordered(const std::vector<Draft>& drafts, const std::vector<Draft>& requisitions, int today) {
    std::set<int> days;
    for (const Draft& draft : drafts) {
        if (draft.clauses > 0 && !draft.is_likely_talk) {
            days.insert(draft.labelled_day ? today : draft.day.value_or(today));
        }
    }
    for (const Draft& called : requisitions) {
        days.insert(called.day.value_or(today));
    }
    return days;
}

void keep_for_its_day(Draft& draft, int day, const View& view) {
    const int today = view.clock.day_to_play();
    const int last_day = std::max(today, view.theatre->victory.last_day.value_or(day));
    draft.for_day = day > today ? day : 0;
    if (draft.fault.empty() && draft.clauses > 0 && !draft.is_likely_talk) {
        draft.fault = fault_in_day(day, today);
    }
    if (draft.fault.empty() && draft.for_day > 0 && !draft.side_calls.empty()) {
        draft.fault =
            fmt::format("this is for day {}, and a side's order is not kept. Send it when its day comes.", day);
    }
    if (draft.for_day > last_day) {
        draft.notes.push_back(fmt::format("This is for day {}, and the campaign ends on day {}.", day, last_day));
    }
    if (draft.is_day_unsure && day > today) {
        draft.doubt_that(fmt::format("is this for day {}, as the line before it is, or for day {}? Put each day's "
                                     "heading on a line of its own.",
                                     day, today));
    }
}

/// "Tomorrow" is the day being ordered, unless the text has another to set it against.
void fault_tomorrows(std::vector<Draft>& drafts, bool has_spoken_of_today) {
    std::set<const Piece*> ordered;
    for (Draft& draft : drafts) {
        const bool is_second =
            std::ranges::any_of(draft.subject.pieces, [&](const Piece* piece) { return ordered.contains(piece); });
        if (draft.dated != Sense::tomorrow && draft.verbs > 0) {
            ordered.insert(draft.subject.pieces.begin(), draft.subject.pieces.end());
        }
        const bool is_unsure = draft.dated == Sense::tomorrow && (has_spoken_of_today || is_second);
        if ((is_unsure || (draft.dated && draft.for_day > 0)) && draft.fault.empty() && draft.clauses > 0 &&
            !draft.is_likely_talk) {
            draft.fault = cause_for(Sense::later);
        }
    }
}

} // namespace

DayHeading take_heading(Cursor& cursor, bool follows_today, const Scene& scene) {
    DayHeading heading{take_day_heading(cursor, scene.view()), true};
    if (Cursor ahead = cursor; !heading.day) {
        const int today = scene.view().clock.day_to_play();
        heading = {.is_today = take_word_as_heading(ahead, Sense::today)};
        if (follows_today && (take_word_as_heading(cursor, Sense::tomorrow) || cursor.take(Sense::tomorrow))) {
            heading.day = today + 1;
        }
    }
    heading.is_inline = std::ranges::any_of(cursor.rest(), &Token::is_word);
    return heading;
}

std::optional<int> take_out_day_label(std::vector<Token>& tokens, const Scene& scene) {
    Cursor cursor(tokens);
    if (!cursor.finds(", for|( for|, on|( on") || !scene.take_name(cursor)) {
        return std::nullopt;
    }
    Cursor first = cursor;
    const std::optional<int> day = take_day_label(first, scene.view());
    if (!day) {
        return std::nullopt;
    }
    std::vector<Token> kept;
    for (cursor = Cursor(tokens); !cursor.done(); cursor.skip()) {
        if (Cursor after = cursor; take_day_label(after, scene.view()) == day) {
            cursor = after;
        }
        kept.push_back(cursor.rest().front());
    }
    tokens = std::move(kept);
    return day;
}

std::optional<int> take_out_closing_day(std::vector<Token>& sentence, const Scene& scene) {
    Cursor cursor(sentence);
    if (!cursor.finds(Sense::later) || !scene.take_name(cursor)) {
        return std::nullopt;
    }
    cursor.take_all(":|-|will|shall|must|is to|are to|to");
    const bool is_house_order = cursor.sees(Sense::house);
    if (!take_verb_of_setting_out(cursor)) {
        return std::nullopt;
    }
    cursor.take(is_house_order ? "at|in" : "");
    while (!cursor.sees(Sense::later) && (scene.places().take_exact(cursor) || scene.take_name(cursor) ||
                                          cursor.take_any({Sense::to, Sense::via}) || cursor.take("on|the|(|)"))) {
        // They say where it is to go.
    }
    const Cursor start = cursor;
    // "On the 3rd" may be the real one.
    const auto day = !cursor.sees("on the") && cursor.take("on") ? take_day(cursor, scene.view()) : std::nullopt;
    const Tokens words = cursor.since(start);
    cursor.take(".|!");
    if (day.value_or(0) <= scene.view().clock.day_to_play() || !cursor.done()) {
        return std::nullopt;
    }
    Token harmless = folded_token(Sense::manner, words);
    const auto first = sentence.end() - std::ssize(start.rest());
    sentence.insert(sentence.erase(first, first + std::ssize(words)), std::move(harmless));
    return day;
}

void settle_days(std::vector<Draft>& drafts, const std::vector<Draft>& requisitions, TalkOfToday talk, const View& view,
                 Reading& reading) {
    const int today = view.clock.day_to_play();
    std::set<int> days = days_ordered(drafts, requisitions, today);
    if (talk.in_heading) {
        days.insert(today);
    }
    for (Draft& draft : drafts) {
        if (draft.labelled_day || days.size() > 1) {
            keep_for_its_day(draft, draft.labelled_day.value_or(draft.day.value_or(today)), view);
        }
    }
    fault_tomorrows(drafts, talk.anywhere);
    for (std::size_t index = requisitions.size(); index-- > 0;) {
        const Draft& called = requisitions[index];
        const bool is_for_another_day = days.size() > 1 && called.day.value_or(today) != today;
        if (is_for_another_day || (called.dated == Sense::tomorrow && talk.anywhere)) {
            reading.problems.push_back(
                {called.line, called.words,
                 is_for_another_day
                     ? fmt::format(
                           "this is for day {}, and a call for supplies is not kept. Send it when its day comes.",
                           called.day.value())
                     : cause_for(Sense::later)});
            reading.requisitions.erase(reading.requisitions.begin() + static_cast<std::ptrdiff_t>(index));
        }
    }
    if (days.contains(today) || (days.size() > 1 && *days.begin() < today)) {
        std::erase_if(reading.days, [&](int day) { return day != today; });
    }
}

} // namespace vedette::orders
