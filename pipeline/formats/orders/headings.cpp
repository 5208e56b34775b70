#include "pipeline/formats/orders/headings.hpp"

#include "pipeline/formats/orders/clauses.hpp"
#include "pipeline/formats/orders/form.hpp"
#include "pipeline/formats/orders/hedges.hpp"
#include "pipeline/formats/orders/words.hpp"
#include "pipeline/support/text.hpp"

namespace vedette {
namespace orders {
namespace {

constexpr Phrases greetings = "hi|hello|hey|dear|sorry|apologies|thanks|thank you|evening|morning|good evening|"
                              "good morning|right|here are|here is|my orders|greetings|umpire|sire|sir|as follows";
constexpr Phrases after_deployment = "order of march|supply base|accept battle|avoid battle";

/// A date within the campaign's years, so that the real date on a letter names no day.
std::optional<int> take_campaign_date(Cursor& cursor, const Theatre& theatre) {
    constexpr int longest_campaign = 3660;
    for (std::size_t size = std::min<std::size_t>(5, cursor.rest().size()); size >= 3; --size) {
        const std::optional<Date> date = parse_date(typed_text(cursor.rest().first(size)));
        if (date && *date >= theatre.start && *date - theatre.start < longest_campaign) {
            cursor.skip(size);
            return *date - theatre.start + 1;
        }
    }
    return std::nullopt;
}

std::optional<int> take_day(Cursor& cursor, const Theatre& theatre) {
    Cursor ahead = cursor;
    if (!ahead.take("day|jour|tag") || ahead.done() || ahead.sees("i")) {
        return take_campaign_date(cursor, theatre);
    }
    const std::optional<int> day = number_in(ahead.rest().front().text);
    cursor.skip(day ? 2 : 0);
    return day;
}

bool starts_something_else(Tokens tokens, const Scene& scene) {
    return Cursor(tokens).sees(after_deployment) ||
           begins_an_order(tokens.first(std::min<std::size_t>(tokens.size(), 8)), scene);
}

} // namespace

std::optional<int> take_day_heading(Cursor& cursor, const Theatre& theatre) {
    Cursor ahead = cursor;
    ahead.take_all("here are|my|the|orders|order|for|on|-|:");
    const bool says_orders = Cursor(ahead.since(cursor)).finds("orders|order|for|on");
    const bool numbered = ahead.sees("day|jour|tag");
    const std::optional<int> day = take_day(ahead, theatre);
    if (!day || (!ahead.done() && ahead.rest().front().is_word && !says_orders && !ahead.sees("orders"))) {
        return std::nullopt;
    }
    ahead.take_all("orders|,|(|-|:");
    take_campaign_date(ahead, theatre);
    ahead.take_all(")|,|-|:|.");
    cursor = ahead;
    // A bare date may be that of the evening on which the orders are written.
    return numbered || says_orders ? day : std::nullopt;
}

void skip_form_line(Cursor& cursor, const Scene& scene) {
    Cursor name = cursor;
    const bool signed_by_player =
        name.take("from") && std::ranges::any_of(scene.view().players, [&](const Player& player) {
            return squashed(player.name) == squashed(name.rest());
        });
    if (signed_by_player || cursor.sees("end of orders")) {
        cursor.skip(cursor.rest().size());
    }
}

std::size_t greeting_size(Tokens sentence, const Scene& scene) {
    for (std::size_t size = 1; Cursor(sentence).sees(greetings) && size < sentence.size(); ++size) {
        const Tokens greeting = sentence.first(size);
        if (Cursor(greeting).finds(words::conditions) || looks_like_order(greeting, scene)) {
            break;
        }
        const Tokens rest = sentence.subspan(size);
        if (is_one_of(greeting.back().text, ",|:|-") && (begins_an_order(rest, scene) || sees_verb(Cursor(rest))) &&
            !Cursor(greeting).finds("do not|dont|never")) {
            return size;
        }
    }
    return 0;
}

std::string take_deployment(Tokens heading, Cursor& cursor, std::span<const Line>& lines, const Scene& scene) {
    const std::string& line = lines.front().text;
    const std::string_view words = trim({heading.back().typed.end(), line.data() + line.size()});
    if (words.size() > 1 && words.starts_with('"') && words.ends_with('"')) {
        cursor.skip(cursor.rest().size());
        return std::string(words.substr(1, words.size() - 2));
    }
    for (; !cursor.done(); cursor.skip()) {
        if (cursor.sees(".") && starts_something_else(cursor.rest().subspan(1), scene)) {
            std::string text(words.begin(), cursor.rest().front().typed.begin());
            cursor.skip();
            return text;
        }
    }
    std::string text(words);
    const bool below = text.empty();
    while (lines.size() > 1 && !lines[1].text.empty() && (below || lines[0].runs_on() || lines[1].set_in) &&
           !starts_something_else(tokenise(lines[1].text), scene)) {
        text += text.empty() ? "" : (lines[1].set_in && !lines[0].runs_on() ? "; " : " ");
        text += lines[1].text;
        lines = lines.subspan(1);
    }
    return text;
}

} // namespace orders

std::vector<int> days_named_in(std::string_view subject, const Theatre& theatre) {
    // The campaign's own name may have a day or a date in it.
    const std::string text = replace_all(std::string(subject), theatre.name.empty() ? "\n" : theatre.name, " ");
    const std::vector<orders::Token> tokens = orders::tokenise(text);
    std::vector<int> days;
    for (orders::Cursor cursor(tokens); !cursor.done();) {
        const bool for_orders = cursor.take("orders for");
        const std::optional<int> day = orders::take_day(cursor, theatre);
        if (day && for_orders) {
            return {*day};
        }
        if (day) {
            days.push_back(*day);
        } else {
            cursor.skip();
        }
    }
    return days;
}

} // namespace vedette
