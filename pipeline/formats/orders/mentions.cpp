#include "pipeline/formats/orders/mentions.hpp"

#include "pipeline/formats/orders/clauses.hpp"
#include "pipeline/formats/orders/words.hpp"

#include <fmt/core.h>

namespace vedette::orders {
namespace {

/// The weightiest first.
constexpr std::array<std::pair<Sense, std::string_view>, 10> doubts{{
    {Sense::condition, "this is conditional, so it is for the umpire to read. An order must say one thing to do."},
    {Sense::negation, "this says what not to do, so it is for the umpire to read. An order must say what to do."},
    {Sense::choice,
     "this is a question or a choice, so it is for the umpire to read. An order must say one thing to do."},
    {Sense::musing,
     "this is a question or a passing thought, so it is for the umpire to read. An order must say one thing to do."},
    {Sense::later, "this speaks of another day, so it is for the umpire to read. Give one day's order at a time."},
    {Sense::past, "this seems to tell of the past, so it is for the umpire to read."},
    {Sense::bearing, "this gives a place by where it lies from another. Name the place itself."},
    {Sense::part,
     "this seems to be for part of a formation, so it is for the umpire to read. A formation marches whole."},
    {Sense::leaning, "this does not sound decided, so it is for the umpire to read."},
    {Sense::withdrawal, "this takes back an order, so it is for the umpire to read. A new order for a formation "
                        "replaces the old one by itself."},
}};

void note_word(const Cursor& cursor, std::string_view before, Mentions& found) {
    const Token& token = cursor.rest().front();
    for (const Meaning& meaning : token.meanings) {
        found.senses.insert(meaning.sense);
    }
    // "Do not move" speaks of marching, though the phrase has a meaning of its own.
    for (Cursor inside = cursor;
         sees_clause(cursor) && !inside.done() && inside.since(cursor).size() < cursor.phrase_size(); inside.skip()) {
        if (inside.sees(Sense::war)) {
            found.senses.insert(Sense::war);
        }
    }
    if (Cursor object = cursor; object.take_any({Sense::hold, Sense::halt})) { // "Keep his present ground"
        object.take_all("at|in|on|to|the|its|their|his|your|our|my");
        if (object.sees(Sense::in_place) && !object.sees("it|quiet|fast|still|there|here|tight|put|same")) {
            found.senses.insert(Sense::war);
        }
    }
    if (cursor.sees_any({Sense::house, Sense::side_order}) && sees_verb(cursor)) {
        found.senses.insert(Sense::war);
    }
    found.verb = found.verb || sees_verb(cursor);
    found.troops = found.troops || (cursor.phrase_size() > 1 &&
                                    cursor.sees_any({Sense::senders_force, Sense::in_place}) && !cursor.sees("let us"));
    found.past_tense = found.past_tense ||
                       (cursor.sees("attacked|defended|occupied") && !is_one_of(before, "be|is|are|if|when|unless"));
    if (!token.meanings.empty() || !token.is_word || cursor.sees(words::pauses) || cursor.sees(words::then) ||
        cursor.sees("of|de|von")) {
        return;
    }
    ++found.unknown_words;
    found.unknown_names += token.is_capitalised() ? 1 : 0;
    found.number = found.number || number_in(token.text);
    found.past_tense =
        found.past_tense ||
        (!is_one_of(before, "be|is|are|am|being|and|much|very|well|having|the|a|my|his|our") && before != "greatly" &&
         token.text.size() > 4 && token.text.ends_with("ed") && !token.text.ends_with("eed"));
}

/// "Greetings from Magdeburg", "Vive Napoleon!"
bool take_compliment(Cursor& cursor, const Scene& scene) {
    Cursor object = cursor;
    if (cursor.sees(Sense::second_thought) || !object.take(Sense::greeting)) {
        return false;
    }
    const bool is_from = object.since(cursor).back().text == "from";
    if (!(is_from ? scene.places().take_exact(object).has_value() : scene.take_proper_name(object).has_value()) ||
        (!object.done() && object.rest().front().is_word)) {
        return false;
    }
    cursor = object;
    return true;
}

} // namespace

bool Mentions::has_any(Senses some) const {
    return std::ranges::any_of(some, [&](Sense sense) { return has(sense); });
}

bool Mentions::is_of_the_war() const {
    return formation || !places.empty() ||
           has_any({Sense::war, Sense::enemy, Sense::avoid_battle, Sense::accept_battle, Sense::standing,
                    Sense::detachment}) ||
           (has_any({Sense::part, Sense::compass, Sense::own_force}) && verb && !has(Sense::everyday)) ||
           (troops && (verb || !has(Sense::everyday)));
}

std::string Mentions::hedge() const {
    const auto* const doubt = std::ranges::find_if(doubts, [&](const auto& each) { return has(each.first); });
    return doubt != doubts.end() ? std::string(doubt->second) : "";
}

Mentions mentions_in(Tokens tokens, const Scene& scene) {
    Mentions found;
    for (Cursor cursor(tokens); !cursor.done();) {
        Cursor place_end = cursor;
        const auto place = scene.places().take_exact(place_end);
        if (take_compliment(cursor, scene)) {
            found.senses.insert(Sense::greeting);
        } else if (const auto pieces = place ? std::nullopt : scene.take_proper_name(cursor)) {
            found.formation = true;
            found.pieces.insert(found.pieces.end(), pieces->begin(), pieces->end());
        } else if (place && place_end.since(cursor).size() >= cursor.phrase_size()) {
            found.places.push_back(place->place);
            cursor = place_end;
        } else {
            const Tokens before = cursor.since(Cursor(tokens));
            note_word(cursor, before.empty() ? std::string_view() : before.back().text, found);
            cursor.skip_phrase();
        }
    }
    return found;
}

std::string may_change_it(Tokens words) {
    return fmt::format("\"{}\" may change the order, so it is for the umpire to read.", typed_text(words));
}

std::string cause_for(Sense doubt) {
    return Mentions{.senses = {doubt}}.hedge();
}

} // namespace vedette::orders
