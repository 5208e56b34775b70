#include "pipeline/formats/orders/places.hpp"

#include "pipeline/formats/orders/clauses.hpp"
#include "pipeline/support/english.hpp"
#include "pipeline/support/lists.hpp"
#include "pipeline/support/text.hpp"

#include <fmt/core.h>

namespace vedette::orders {
namespace {

constexpr std::size_t longest_place_name = 14;
constexpr Phrases place_nouns = "the|square|sq|hex|grid|town of|city of|village of|fortress of";

/// Without umlauts to hand, Gröningen is typed either Groningen or Groeningen.
std::string with_umlauts_spelt_out(const std::string& name) {
    return replace_all(replace_all(replace_all(name, "ä", "ae"), "ö", "oe"), "ü", "ue");
}

/// "E 5" or "E-5"
bool is_split_reference(Tokens name) {
    return name.front().text.size() == 1 && name.back().text.find_first_not_of("0123456789") == std::string::npos &&
           name.front().text[0] > '9' && (name.size() == 2 || (name.size() == 3 && name[1].text == "-"));
}

int slips_allowed(const std::string& typed) {
    return typed.size() >= 8 ? 2 : (typed.size() >= 5 ? 1 : 0);
}

/// "Clif", "Northam", "Nhampton"
bool is_short_for(const std::string& typed, std::string name) {
    const bool is_clipped = typed.size() >= 7 && typed.size() < name.size() && typed.front() == name.front() &&
                            (name.starts_with(typed) || name.ends_with(typed.substr(1)));
    name.erase(std::unique(name.begin(), name.end()), name.end());
    return is_clipped || (typed.size() >= 4 && typed == name);
}

/// The words that might be a name: up to the next mark or word of the language.
Tokens unknown_words(const Cursor& cursor) {
    Cursor end = cursor;
    while (!end.done() && end.rest().front().is_word && !sees_keyword(end) && end.since(cursor).size() < 3) {
        end.skip();
    }
    return end.since(cursor);
}

/// "the town of", "the bridge at". Whether there were any such words.
bool skip_place_nouns(Cursor& cursor) {
    const Cursor start = cursor;
    cursor.take_all(place_nouns);
    if (Cursor after = cursor;
        after.take(Sense::ground) &&
        (after.take("of|at|in") || (!after.done() && after.phrase_size() == 0 && after.rest().front().is_word))) {
        cursor = after;
    }
    return !cursor.since(start).empty();
}

std::string what_it_is(NamedPlace named, const Map& map) {
    if (named.by_town) {
        return fmt::format("{} is {}", map.name(named.place), map.reference(named.place));
    }
    const Town* town = map.town_at(named.place);
    return map.reference(named.place) + (town != nullptr ? " is " + town->name : " has no town");
}

} // namespace

Gazetteer::Gazetteer(const Map& map) : map_(&map) {
    for (const Town& town : map.towns) {
        towns_.emplace(squashed(town.name), &town);
        if (const std::string spelt_out = with_umlauts_spelt_out(town.name); spelt_out != town.name) {
            towns_.emplace(squashed(spelt_out), &town);
        }
    }
}

std::optional<NamedPlace> Gazetteer::take_exact(Cursor& cursor) const {
    for (std::size_t size = std::min(longest_place_name, cursor.rest().size()); size > 0; --size) {
        const Tokens name = cursor.rest().first(size);
        if (!name.front().is_word || !name.back().is_word) {
            continue;
        }
        const auto [first, last] = towns_.equal_range(squashed(name));
        const auto town = std::distance(first, last) == 1 ? first : std::find_if(first, last, [&](const auto& entry) {
            return entry.second->name == typed_text(name);
        });
        const auto place = town != last
                               ? town->second->at
                               : map_->geometry->find(name.size() == 1 || is_split_reference(name) ? squashed(name)
                                                                                                   : typed_text(name));
        if (place) {
            cursor.skip(size);
            if (std::ranges::count(name, "(", &Token::text) > std::ranges::count(name, ")", &Token::text)) {
                cursor.take(")");
            }
            return NamedPlace{*place, town != last};
        }
    }
    return std::nullopt;
}

std::optional<NamedPlace> Gazetteer::take_misspelt(Cursor& cursor, std::vector<std::string>& notes) const {
    const Tokens words = unknown_words(cursor);
    // A word of the vocabulary is no slip, though it may begin one.
    for (std::size_t size = words.size(); size > cursor.phrase_size(); --size) {
        const std::string typed = squashed(words.first(size));
        std::vector<std::string> near;
        Place place;
        for (const auto& [name, town] : towns_) {
            if (edit_distance(typed, name) <= slips_allowed(typed) || is_short_for(typed, name)) {
                insert_sorted(near, town->name);
                place = town->at;
            }
        }
        if (near.size() > 1) {
            throw Unclear{
                fmt::format("\"{}\" could be {}. Which is meant?", typed_text(words.first(size)), list_of(near, "or"))};
        }
        if (near.size() == 1) {
            notes.push_back(fmt::format("\"{}\" was taken as {}.", typed_text(words.first(size)), near.front()));
            cursor.skip(size);
            return NamedPlace{place, true};
        }
    }
    return std::nullopt;
}

void Gazetteer::check_second_name(Cursor& cursor, NamedPlace first, std::vector<std::string>& notes) const {
    Cursor ahead = cursor;
    const bool bracketed = ahead.take("(");
    ahead.take("-|/|at|in|:");
    ahead.take_all(place_nouns);
    std::optional<NamedPlace> second = take_exact(ahead);
    if (!second && bracketed && !first.by_town) {
        second = take_misspelt(ahead, notes);
    }
    if (!second || (second->by_town == first.by_town && !bracketed) || (bracketed && !ahead.take(")"))) {
        return;
    }
    if (second->place != first.place) {
        throw Unclear{fmt::format("{}, and {}. Which is meant?", what_it_is(first, *map_), what_it_is(*second, *map_))};
    }
    cursor = ahead;
}

std::optional<NamedPlace> Gazetteer::take(Cursor& cursor, std::vector<std::string>& notes) const {
    Cursor ahead = cursor;
    std::optional<NamedPlace> named = take_exact(ahead);
    if (!named) {
        skip_place_nouns(ahead);
        named = take_exact(ahead);
    }
    if (named) {
        check_second_name(ahead, *named, notes);
        cursor = ahead;
    } else if (sees_reference(ahead)) {
        throw Unclear{map_->why_not(ahead.rest().front().typed)};
    }
    return named;
}

NamedPlace Gazetteer::expect(Cursor& cursor, std::string_view question, std::vector<std::string>& notes) const {
    if (const auto named = take(cursor, notes)) {
        return *named;
    }
    const bool is_ground = skip_place_nouns(cursor);
    if (const auto named = take_misspelt(cursor, notes)) {
        check_second_name(cursor, *named, notes);
        return *named;
    }
    const Tokens words = unknown_words(cursor);
    // Words that are plainly no name get no nonsense about there being no such place.
    if (words.empty() || cursor.phrase_size() > 0 || number_in(words.front().text) ||
        (!words.front().is_capitalised() && (is_ground || (cursor.rest().size() > 1 && cursor.rest()[1].is_word)))) {
        throw Unclear{fmt::format("{} Name a town or a {}.", question, map_->geometry->noun()),
                      Unclear::Kind::other_sense};
    }
    throw Unclear{map_->why_not(typed_text(words))};
}

bool Gazetteer::sees_reference(const Cursor& cursor) const {
    if (cursor.done() || cursor.sees(Sense::manner)) {
        return false;
    }
    const std::string& word = cursor.rest().front().text;
    // A year is shaped like a numbered hex, and "mp3" like a square far to the east.
    const bool lettered = word.size() > 1 && word[0] > '9' && word[1] <= '9';
    const bool numbered = word[0] == '0';
    return map_->geometry->find(word).has_value() || ((lettered || numbered) && map_->geometry->why_not(word));
}

bool Gazetteer::sees_name(const Cursor& cursor) const {
    if (cursor.done()) {
        return false;
    }
    const Token& word = cursor.rest().front();
    const bool has_small_letters = word.typed.find_first_of("abcdefghijklmnopqrstuvwxyz") != std::string_view::npos;
    return sees_place(cursor) ||
           (word.is_capitalised() && has_small_letters && cursor.phrase_size() == 0 && !sees_keyword(cursor));
}

bool Gazetteer::sees_place(Cursor cursor) const {
    std::vector<std::string> notes;
    try {
        if (take(cursor, notes)) {
            return true;
        }
        skip_place_nouns(cursor);
        return take_misspelt(cursor, notes).has_value();
    } catch (const Unclear&) {
        return true;
    }
}

} // namespace vedette::orders
