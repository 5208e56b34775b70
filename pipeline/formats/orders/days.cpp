#include "pipeline/formats/orders/days.hpp"

#include "pipeline/formats/orders/form.hpp"
#include "pipeline/formats/orders/turn_word.hpp"
#include "pipeline/rules/parts.hpp"
#include "pipeline/support/calendar.hpp"
#include "pipeline/support/text.hpp"

namespace vedette {
namespace orders {
namespace {

constexpr Phrases weekdays = "monday|tuesday|wednesday|thursday|friday|saturday|sunday";

std::string weekday_of(Date date) {
    constexpr Date a_monday{1, 1, 1};
    return split(weekdays, "|").at(static_cast<std::size_t>((((date - a_monday) % 7) + 7) % 7));
}

/// A date that was typed.
struct Dated {
    /// Nothing for a date outside the campaign, such as the real one.
    std::optional<int> day;
    bool is_numbered = false;
};

Dated dated_in(const Theatre& theatre, Date date) {
    const int longest_campaign = theatre.turn == TurnLength{} ? 3660 : 400;
    const int day = turn_of(date, theatre.start, theatre.turn);
    return {day >= 0 && day <= longest_campaign ? std::optional(day) : std::nullopt};
}

/// Where turns begin on the 15th, "May 44 BC" is the turn of that name, and not the one that 1 May falls in.
Date day_meant_by(Date typed, const Theatre& theatre) {
    const int turn = turn_of(typed, theatre.start, theatre.turn);
    if (typed.grain == DateGrain::day || (turn > 0 && theatre.start.grain == DateGrain::day)) {
        return typed;
    }
    const int months = typed.grain == DateGrain::month ? 1 : (typed.grain == DateGrain::season ? 3 : 12);
    const Date first = theatre.date_of(std::max(1, theatre.date_of(turn) < typed ? turn + 1 : turn));
    return first < after_turns(typed, {months, TimeUnit::month}, 1) ? first : typed;
}

std::optional<Dated> take_whole_date(Cursor& cursor, const Theatre& theatre) {
    for (std::size_t size = std::min<std::size_t>(6, cursor.rest().size()); size >= 2; --size) {
        const Tokens words = cursor.rest().first(size);
        const bool has_era = words.back().is_word && words.front().is_word && Cursor(words).finds("bc|bce|ad");
        const bool has_year = size <= 5 && (words.front().text.size() == 4 || words.back().text.size() == 4);
        std::optional<Date> date = has_year && size >= 3 ? parse_date(typed_text(words)) : std::nullopt;
        if (!date && (has_era || theatre.start.grain != DateGrain::day || theatre.start.year < 1000)) {
            date =
                words.front().is_word && words.back().is_word ? parse_historical_date(typed_text(words)) : std::nullopt;
            // Without an era, "march 500 men" is no date.
            date = date && (has_era || dated_in(theatre, *date).day) ? date : std::nullopt;
        }
        if (date) {
            cursor.skip(size);
            return dated_in(theatre, day_meant_by(*date, theatre));
        }
    }
    return std::nullopt;
}

/// "June" or "autumn", in a campaign whose dates have no days. It is the next turn that has that month in it.
std::optional<int> take_month(Cursor& cursor, const View& view) {
    const Theatre& theatre = *view.theatre;
    Cursor ahead = cursor;
    ahead.take("the");
    if (ahead.done() || theatre.turn.unit != TimeUnit::month) {
        return std::nullopt;
    }
    const std::string& word = ahead.rest().front().text;
    const auto month = season_named(word) ? season_named(word) : month_named(word);
    ahead.skip();
    const bool goes_on = !ahead.done() && ahead.rest().front().is_word && !ahead.sees("then|and");
    const auto names_a_town = [&](const Town& town) { return (fold(town.name) + ' ').starts_with(word + ' '); };
    // "In march column" and "June 1900" are something else.
    if (!month || (goes_on && (*month == 3 || number_in(ahead.rest().front().text))) ||
        std::ranges::any_of(view.map().towns, names_a_town)) {
        return std::nullopt;
    }
    const Date now = theatre.date_of(view.clock.day_to_play());
    const int months_ahead = (*month - now.month + 12) % 12;
    cursor = ahead;
    const bool is_this_season = season_named(word) && months_ahead >= 10;
    return view.clock.day_to_play() + (is_this_season ? 0 : months_ahead / theatre.turn.count);
}

/// "day|jour|tag", and the campaign's own word for a turn.
std::string turn_nouns(const Theatre& theatre) {
    return "day|jour|tag|" + turn_word(theatre);
}

/// "5 May", "the 5th of May", "May 5th". It is the campaign's if it is within a month or so of this turn.
std::optional<Dated> take_date_without_year(Cursor& cursor, const View& view) {
    constexpr int near = 40;
    Cursor ahead = cursor;
    ahead.take("the");
    std::string typed;
    for (int part = 0; part < 2; ++part) {
        ahead.take(part == 1 ? "of|." : "");
        if (ahead.done()) {
            return std::nullopt;
        }
        const std::string& word = ahead.rest().front().text;
        const auto ordinal = word.size() > 4 ? number_in(word) : std::nullopt; // "The first of May"
        typed += (ordinal ? std::to_string(*ordinal) : word) + ' ';
        ahead.skip();
    }
    // "4 march to Brook", "march 4 corps" and "4 may attack" are no dates.
    const bool goes_on = !ahead.done() && ahead.rest().front().is_word && !ahead.sees("orders");
    if (typed.find_first_not_of("0123456789 ") == std::string::npos ||
        (goes_on && typed.find("march") != std::string::npos) ||
        (goes_on && typed.starts_with("may") && ahead.sees("corps|division|brigade"))) {
        return std::nullopt;
    }
    const int today = view.clock.day_to_play();
    const Date now = view.theatre->date_of(today);
    const Date last = view.theatre->date_of(today + 1) + -1;
    std::optional<Dated> dated;
    for (const int year : {now.year - 1, now.year, now.year + 1}) {
        const auto date = parse_historical_date(typed + long_date({year, 1, 1, DateGrain::year}));
        if (date && date->grain == DateGrain::day) {
            const bool is_near = now - *date <= near && *date - last <= near && (!dated || dated->day != today);
            dated = is_near ? Dated{turn_of(*date, view.theatre->start, view.theatre->turn)} : dated.value_or(Dated{});
        }
    }
    cursor = dated ? ahead : cursor;
    return dated;
}

std::optional<int> take_numbered_day(Cursor& cursor, Phrases nouns) {
    Cursor ahead = cursor;
    const auto day =
        ahead.take(nouns) && !ahead.done() && !ahead.sees("i") ? number_in(ahead.rest().front().text) : std::nullopt;
    cursor.skip(day ? 2 : 0);
    return day;
}

std::optional<Dated> take_date(Cursor& cursor, const View& view) {
    const std::string nouns = turn_nouns(*view.theatre) + (view.settings.get(setting::turns) > 1 ? "" : "|turn");
    if (const auto day = take_numbered_day(cursor, nouns)) {
        return Dated{day, true};
    }
    Cursor ahead = cursor;
    if (ahead.take(weekdays)) {
        ahead.take(",");
    }
    const auto has_figure = [](const Token& token) { return token.text[0] >= '0' && token.text[0] <= '9'; };
    const bool is_spelt_out = ahead.sees("the") && ahead.rest().size() > 3 && ahead.rest()[2].text == "of";
    const std::size_t lead = ahead.rest().size() > 2 && ahead.rest()[1].text == "ad" ? 3 : 2; // "March AD 43"
    if (std::ranges::none_of(ahead.rest().first(std::min(lead, ahead.rest().size())), has_figure) && !is_spelt_out) {
        return std::nullopt;
    }
    auto dated = take_whole_date(ahead, *view.theatre);
    dated = dated ? dated : take_date_without_year(ahead, view);
    cursor = dated ? ahead : cursor;
    return dated;
}

/// "the 23rd", if that is within a fortnight and the words end there.
std::optional<int> take_day_of_month(Cursor& cursor, const View& view) {
    constexpr int fortnight = 14;
    const auto number = cursor.take("the") && !cursor.done() ? number_in(cursor.rest().front().text) : std::nullopt;
    cursor.skip();
    if (!cursor.done() && cursor.rest().front().is_word && !cursor.sees("then|and")) {
        return std::nullopt;
    }
    const Theatre& theatre = *view.theatre;
    for (int days = 0; days <= fortnight && theatre.start.grain == DateGrain::day; ++days) {
        if (const Date date = theatre.date_of(view.clock.day_to_play()) + days; date.day == number) {
            return turn_of(date, theatre.start, theatre.turn);
        }
    }
    return std::nullopt;
}

/// "0800", "0600 hrs", "6am", "6.30 pm", "06:00", "six o'clock"
bool take_hour(Cursor& cursor, const Map& map) {
    const std::string& word = cursor.rest().front().text;
    const std::size_t figures = std::min(word.find_first_not_of("0123456789"), word.size());
    if (figures == 0 && !number_in(word)) {
        return false;
    }
    Cursor ahead = cursor;
    ahead.skip();
    const bool has_minutes = figures <= 2 && ahead.take(": 00|: 15|: 30|: 45|. 00|. 30");
    const bool has_unit = ahead.take("am|pm|a . m .|p . m .|hrs|hours|h|oclock") ||
                          (figures > 0 && is_one_of(word.substr(figures), "am|pm|h|hr"));
    const bool is_military = figures == 4 && word.size() == 4 && word < "2401" &&
                             is_one_of(word.substr(2), "00|15|30|45") && !map.geometry->find(word);
    if ((has_unit && word != "i") || has_minutes || is_military) {
        cursor = ahead;
        return true;
    }
    return false;
}

/// "in two days", "on the 3rd"
bool take_days_ahead(Cursor& cursor) {
    Cursor ahead = cursor;
    const bool is_ordinal = ahead.take("on the");
    if ((!is_ordinal && !ahead.take("in")) || ahead.done() || !number_in(ahead.rest().front().text)) {
        return false;
    }
    ahead.skip();
    const bool is_day = ahead.take("days|day|turns|turn|weeks|week|months|month|seasons|season|years|year") ||
                        (is_ordinal && (ahead.done() || !ahead.rest().front().is_word || ahead.sees("inst|instant")));
    cursor = is_day ? ahead : cursor;
    return is_day;
}

/// For after a word such as "until" or "in", where "March" and "May" are no verbs.
std::optional<Dated> take_date_or_month(Cursor& cursor, const View& view) {
    if (const auto dated = take_date(cursor, view)) {
        return dated;
    }
    const auto day = take_month(cursor, view);
    return day ? std::optional(Dated{day}) : std::nullopt;
}

bool sees_in_and_date(Cursor cursor, const View& view) {
    return cursor.take("in") && !cursor.done() && take_date_or_month(cursor, view);
}

/// "This month" is as "today" is, and "next month" is later.
std::optional<Sense> take_turn_by_name(Cursor& cursor, const Theatre& theatre) {
    const auto own = theatre.nouns.find("turn");
    if (own == theatre.nouns.end()) {
        return std::nullopt;
    }
    for (const auto& [which, sense] :
         {std::pair("this ", Sense::manner), {"next ", Sense::later}, {"last ", Sense::past}}) {
        if (cursor.take(which + fold(own->second.one))) {
            return sense;
        }
    }
    return std::nullopt;
}

std::optional<Sense> take_time(Cursor& cursor, const View& view) {
    if (take_days_ahead(cursor)) {
        return Sense::later;
    }
    // "On Saturday" may be the real one, even if the day being ordered is a Saturday.
    if (Cursor name = cursor; view.theatre->turn == TurnLength{} && name.take("for|this|orders|orders :|movements ,") &&
                              !name.done() && name.rest().front().is_word) {
        const std::string today = weekday_of(view.theatre->date_of(view.clock.day_to_play()));
        if (name.take(today + "|" + today.substr(0, 3)) && (name.done() || !number_in(name.rest().front().text))) {
            cursor = name;
            return Sense::manner;
        }
    }
    if (const auto sense = take_turn_by_name(cursor, *view.theatre)) {
        return sense;
    }
    const bool is_deadline = cursor.sees("by");
    const bool has_preposition =
        cursor.take("at|by|on|for|from|nlt|no later than|not later than") ||
        (view.theatre->turn != TurnLength{} && sees_in_and_date(cursor, view) && cursor.take("in"));
    if (cursor.done()) {
        return std::nullopt;
    }
    if (const auto dated = has_preposition ? take_date_or_month(cursor, view) : take_date(cursor, view)) {
        const int today = view.clock.day_to_play();
        if (!dated->day) {
            return has_preposition ? Sense::later : Sense::manner;
        }
        return *dated->day == today ? Sense::manner : (*dated->day > today || is_deadline ? Sense::later : Sense::past);
    }
    return take_hour(cursor, view.map()) ? std::optional(Sense::manner) : std::nullopt;
}

} // namespace

void mark_times(std::span<Token> tokens, const View& view) {
    for (std::size_t index = 0; index < tokens.size(); ++index) {
        const Cursor start(tokens.subspan(index));
        Cursor end = start;
        if (const auto sense = take_time(end, view)) {
            tokens[index].meanings = {{*sense, end.since(start).size()}};
        }
    }
}

std::optional<int> take_day(Cursor& cursor, const View& view) {
    Cursor ahead = cursor;
    const std::optional<Dated> dated = ahead.done() ? std::nullopt : take_date_or_month(ahead, view);
    const std::optional<int> day = dated ? dated->day : take_day_of_month(ahead, view);
    cursor = day ? ahead : cursor;
    return day;
}

std::optional<int> take_number_of_days(Cursor& cursor, const Theatre& theatre) {
    constexpr int most_days = 366;
    Cursor ahead = cursor;
    const auto days = ahead.take("for") && !ahead.done() ? number_in(ahead.rest().front().text) : std::nullopt;
    ahead.skip();
    ahead.take("more");
    // Where a turn is a month, "for two days" is not two turns.
    std::string nouns = theatre.turn == TurnLength{} ? "days|day" : "turns|turn";
    if (const auto own = theatre.nouns.find("turn"); own != theatre.nouns.end()) {
        nouns += '|' + fold(own->second.one) + '|' + fold(own->second.many);
    }
    if (!days || *days < 1 || *days > most_days || !ahead.take(nouns)) {
        return std::nullopt;
    }
    cursor = ahead;
    return days;
}

std::optional<int> take_day_heading(Cursor& cursor, const View& view) {
    Cursor ahead = cursor;
    ahead.take_all("here are|my|the|orders|order|for|on|date|-|:");
    const bool says_orders = Cursor(ahead.since(cursor)).finds("orders|order|for|on");
    if (ahead.done()) {
        return std::nullopt;
    }
    const std::optional<Dated> dated = says_orders ? take_date_or_month(ahead, view) : take_date(ahead, view);
    if (!dated || (!ahead.done() && ahead.rest().front().is_word && !says_orders && !ahead.sees("orders"))) {
        return std::nullopt;
    }
    ahead.take_all("orders|,|(|-|:");
    if (!ahead.done()) {
        take_date(ahead, view);
    }
    ahead.take_all(")|,|-|:|.");
    cursor = ahead;
    // A bare date may be that of the evening on which the orders are written.
    const bool is_eve = !dated->is_numbered && !says_orders && dated->day == view.clock.day_to_play() - 1;
    return is_eve ? std::nullopt : dated->day;
}

} // namespace orders

std::vector<int> days_named_in(std::string_view subject, const Theatre& theatre) {
    // The campaign's own name may have a day or a date in it.
    const std::string text = replace_all(std::string(subject), theatre.name.empty() ? "\n" : theatre.name, " ");
    const std::vector<orders::Token> tokens = orders::tokenise(text);
    std::vector<int> days;
    for (orders::Cursor cursor(tokens); !cursor.done();) {
        const bool for_orders = cursor.take("orders for");
        std::optional<int> day = orders::take_numbered_day(cursor, orders::turn_nouns(theatre));
        day = day ? day : orders::take_whole_date(cursor, theatre).value_or(orders::Dated{}).day;
        if (day && *day > 0 && for_orders) {
            return {*day};
        }
        if (day && *day > 0) {
            days.push_back(*day);
        } else {
            cursor.skip();
        }
    }
    return days;
}

} // namespace vedette
