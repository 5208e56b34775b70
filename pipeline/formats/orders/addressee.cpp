#include "pipeline/formats/orders/addressee.hpp"

#include "pipeline/formats/orders/clauses.hpp"
#include "pipeline/formats/orders/detaching.hpp"
#include "pipeline/formats/orders/mentions.hpp"
#include "pipeline/formats/orders/targets.hpp"
#include "pipeline/formats/orders/words.hpp"
#include "pipeline/support/lists.hpp"

#include <fmt/core.h>

namespace vedette::orders {
namespace {

/// "will now", "is ordered to"
void skip_to_verb(Cursor& cursor, const Scene& scene) {
    while (!sees_verb(cursor) && !scene.sees_subject(cursor) &&
           (cursor.take_any({Sense::auxiliary, Sense::manner, Sense::command, Sense::request, Sense::title,
                             Sense::today, Sense::tomorrow, Sense::pronoun, Sense::own_force}) ||
            (!cursor.sees("we|us") && cursor.take(Sense::senders_force)) || cursor.take("to|,|:|-"))) {
        // They only join a subject to its verb.
    }
}

/// Where the name stands in "Move 4 Corps to E5" or "Attack H5 with 4 Corps".
std::optional<Cursor> name_after_verb(const Cursor& verb, const Scene& scene) {
    Cursor name = verb;
    if (verb.sees(Sense::merge) && verb.phrase_size() == 1) { // "Merge 5 Corps into 4 Corps"
        name.skip();
        name.take_all("the|my");
        return scene.sees_subject(name) ? std::optional(name) : std::nullopt;
    }
    if (sees_misspelt_verb(verb) || verb.sees_any({Sense::move, Sense::hold, Sense::halt, Sense::rest, Sense::resupply,
                                                   Sense::take, Sense::leave, Sense::pick_up})) {
        name.skip_phrase();
        while (!scene.sees_subject(name) &&
               (name.take_any({Sense::manner, Sense::title}) || (name.sees("the corps of") && name.take("the")))) {
            // "Move up the 4th Corps"
        }
        Cursor proper = name;
        const auto pieces = scene.take_proper_name(proper);
        const bool is_ours = pieces && !pieces->empty();
        if (!scene.places().sees_place(name) && scene.sees_subject(name) && !name.sees(Sense::senders_force) &&
            (is_ours || !verb.sees_any({Sense::take, Sense::leave, Sense::pick_up})) &&
            (!verb.sees(Sense::pick_up) || !name.finds("garrison")) && (is_ours || !name.sees(Sense::part))) {
            return name;
        }
    }
    if (!verb.sees_any({Sense::attack, Sense::take, Sense::hold})) {
        return std::nullopt;
    }
    name = verb;
    name.skip_phrase();
    if (verb.sees(Sense::hold) && !scene.places().sees_place(name)) { // "Stay with 4 Corps"
        return std::nullopt;
    }
    while (!name.done() && !name.sees(words::pauses) && !name.sees("with|using")) {
        name.skip();
    }
    name.take_all("with|using|the|my");
    return scene.sees_subject(name) && !name.sees(Sense::part) ? std::optional(name) : std::nullopt;
}

class Addressing {
public:
    Addressing(const Background& background, const Scene& scene) : background_(background), scene_(scene) {}

    Addressee take(Cursor& cursor) const {
        if (cursor.sees("no change|no changes|no new orders|orders stand|same orders") &&
            !background_.follows_chat_on_its_line && (background_.open == nullptr || background_.open->clauses > 0)) {
            return {{those_he_hears_from(), true}};
        }
        const std::string doubt_in_reason = skip_reason(cursor);
        skip_announcement(cursor);
        const bool is_titled = cursor.sees("the general|the marshal|the prince");
        scene_.skip_lead_in(cursor);
        Addressee addressee = take_after_lead_in(cursor);
        if (is_titled && !addressee.is_named && cursor.finds(Sense::attack)) { // It may be the enemy's.
            addressee.doubt = "which general is meant?";
        }

        addressee.doubt = doubt_in_reason.empty() ? addressee.doubt : doubt_in_reason;
        return addressee;
    }

private:
    Addressee take_after_lead_in(Cursor& cursor) const {
        refuse_to_order_a_foreigner(cursor, scene_);
        if (auto unit = take_unit_as_subject(cursor, background_, scene_)) {
            return *unit;
        }
        if (const Piece* owner =
                cursor.sees(Sense::detachment) ? owner_of_detached(cursor.rest().front().inner, scene_) : nullptr) {
            return for_piece(owner);
        }
        if (auto named = take_named(cursor)) {
            return *named;
        }
        if (auto sent = take_unknown_verb_of_sending(cursor)) {
            return *sent;
        }
        // "I reckon that 4 Corps should march"
        for (Cursor later = cursor; !sees_clause(cursor) && !later.done() && !sees_verb(later); later.skip_phrase()) {
            const Tokens before = later.since(cursor);
            if (!before.empty() && (sees_order_with_subject(later, scene_) || sees_proper_subject(later))) {
                const std::string doubt = doubt_in_preface(before);
                std::optional<Addressee> named = take_named(later);
                if (!named) { // "General headquarters", from one who has none
                    break;
                }
                named->doubt = doubt;
                cursor = later;
                return *named;
            }
        }
        return nobody_named(cursor);
    }

    /// "Shove 5 Corps along to D2"
    std::optional<Addressee> take_unknown_verb_of_sending(Cursor& cursor) const {
        Cursor name = cursor;
        name.take_all({Sense::pronoun, Sense::auxiliary, Sense::manner});
        if (name.done() || name.phrase_size() > 0 || name.rest().front().text.ends_with("ed") ||
            name.rest().front().text.ends_with("ing") || name.rest().front().text.ends_with('s') ||
            !name.rest().front().is_word || scene_.places().sees_place(name)) {
            return std::nullopt;
        }
        name.skip();
        scene_.skip_lead_in(name);
        Cursor goal = name;
        const bool is_ours = goal.take(Sense::senders_force) || (scene_.sees_subject(goal) && scene_.take_name(goal));
        while (!goal.sees(Sense::to) && goal.take(Sense::manner)) {
            // "Over", "along"
        }
        if (!is_ours || !goal.take(Sense::to) || !scene_.places().sees_place(goal) ||
            Cursor(name.since(cursor)).finds(",|:|-")) {
            return std::nullopt;
        }
        // The word may as well be "veto".
        const std::string doubt = may_change_it(name.since(cursor));
        cursor = name;
        std::optional<Addressee> sent = take_named(cursor);
        if (sent) {
            sent->doubt = doubt;
        }
        return sent;
    }

    /// "The road is dry, so": a reason may say what it likes, for the order follows from it. Gives any doubt.
    std::string skip_reason(Cursor& cursor) const {
        Cursor end = cursor;
        while (!end.done() && !end.sees("so|therefore|hence|if|unless")) {
            end.skip_phrase();
        }
        const Tokens reason = end.since(cursor);
        Cursor order = end;
        const bool is_joined = order.phrase_size() <= 1 && order.take("so|therefore|hence");
        scene_.skip_lead_in(order);
        const bool has_subject = sees_order_with_subject(order, scene_);
        if (reason.size() < 3 || !is_joined || (!has_subject && !sees_verb(order))) {
            return "";
        }
        Cursor first = cursor;
        scene_.skip_lead_in(first);
        const Mentions has = mentions_in(reason, scene_);
        const bool is_an_order = sees_verb(first) || (sees_order_with_subject(first, scene_) && has.verb);
        if (is_an_order || first.sees(Sense::condition) || has.has_any({Sense::later, Sense::withdrawal}) ||
            (has.formation && !has_subject)) {
            return "";
        }
        cursor = order;
        const bool may_matter =
            (has.verb && (has.formation || !has.places.empty())) || (has.has(Sense::condition) && has.is_of_the_war());
        return may_matter ? may_change_it(reason) : "";
    }

    /// "I have the honour to inform you that", "Be it known that"
    void skip_announcement(Cursor& cursor) const {
        Cursor that = cursor;
        while (!that.done() && !that.sees("that") && !sees_verb(that)) {
            that.skip();
        }
        const Mentions has = mentions_in(that.since(cursor), scene_);
        const auto is_sender = [&](const Piece* piece) {
            return piece->is_headquarters() || piece == background_.implied;
        };
        Cursor order = that;
        scene_.skip_lead_in(order);
        const bool announces = ((has.has(Sense::command) || cursor.sees("it is")) && has.unknown_words == 0) ||
                               std::ranges::any_of(that.since(cursor), [](const Token& token) {
                                   return Cursor({&token, 1}).sees(Sense::announcing);
                               });
        if (that.sees("that") && announces && has.hedge().empty() && has.places.empty() &&
            !has.has_any({Sense::enemy, Sense::war}) && !has.past_tense && !that.since(cursor).empty() &&
            std::ranges::all_of(has.pieces, is_sender) &&
            (scene_.sees_subject(order) || order.sees_any({Sense::sender, Sense::senders_force, Sense::chief}) ||
             (order.sees("he|it") && contains(has.pieces, background_.implied) && order.take(Sense::pronoun)))) {
            cursor = order;
        }
    }

    bool sees_proper_subject(Cursor cursor) const {
        const auto pieces = scene_.sees_subject(cursor) ? scene_.take_proper_name(cursor) : std::nullopt;
        return pieces && !pieces->empty() && background_.implied == nullptr;
    }

    std::string doubt_in_preface(Tokens preface) const {
        const Mentions has = mentions_in(preface, scene_);
        if (Cursor start(preface); start.take(Sense::auxiliary) && has.unknown_words == 0 &&
                                   preface.back().is_word) { // "Can 4 Corps reach Brook"
            throw Unclear{cause_for(Sense::musing), Unclear::Kind::hedge};
        }
        const auto pause = std::ranges::find_if(
            preface.rbegin(), preface.rend(), [](const Token& token) { return is_one_of(token.text, ",|-|:|so|but"); });
        const Mentions near = mentions_in(preface.last(static_cast<std::size_t>(pause - preface.rbegin())), scene_);
        if (has.has_any({Sense::condition, Sense::choice, Sense::musing, Sense::later, Sense::withdrawal}) ||
            near.has_any({Sense::negation, Sense::past, Sense::part, Sense::enemy}) || near.past_tense) {
            throw Unclear{has.hedge().empty() ? "this seems to be news, and not an order." : has.hedge(),
                          Unclear::Kind::hedge};
        }
        return may_change_it(preface);
    }

    std::optional<Addressee> take_named(Cursor& cursor) const {
        Cursor proper = cursor;
        if (!scene_.sees_subject(cursor) && proper.take("the|my|our") &&
            scene_.take_proper_name(proper)) { // "The corps of Marshal Soult"
            cursor.skip();
        }
        if (const auto subject = take_formation_or_chief(cursor)) {
            Cursor other = cursor;
            while (!other.sees(Sense::command) && other.take(Sense::manner)) {
                // "The Emperor hereby orders"
            }
            const bool gives_orders =
                subject->pieces.front()->is_headquarters() && (other.take(Sense::command) || other.sees(Sense::move));
            other.take(Sense::move);
            scene_.skip_lead_in(other);
            if (Cursor own = other; gives_orders && scene_.sees_subject(other) &&
                                    !scene_.take_own_name(own, *subject) &&
                                    !Cursor(other.since(cursor)).finds("with")) { // "Napoleon orders 4 Corps to Brook"
                cursor = other;
                return for_subject(scene_.take_subject(cursor).value(), cursor);
            }
            return for_subject(*subject, cursor);
        }
        const bool is_one = cursor.sees(Sense::sender);
        Cursor verb = cursor;
        const bool is_sender = verb.take_any({Sense::sender, Sense::senders_force});
        const Cursor after_sender = verb;
        skip_to_verb(verb, scene_);
        if (is_sender && scene_.sees_subject(verb) && !verb.sees(Sense::senders_force)) { // "I want 4 Corps to march"
            cursor = verb;
            return for_subject(scene_.take_subject(cursor).value(), cursor);
        }
        const bool has_heading =
            background_.open != nullptr && background_.open->clauses == 0 && background_.follows_order;
        if (Cursor object = verb;
            object.take(Sense::move) && object.sees(Sense::chief) && scene_.his_headquarters() != nullptr) {
            cursor = verb;
            return Addressee{{{scene_.his_headquarters()}}, false, true};
        }
        if (auto name = name_after_verb(verb, scene_); name && !(has_heading && verb.sees(Sense::attack))) {
            cursor = verb;
            return Addressee{scene_.take_subject(*name).value(), false, true};
        }
        if (!is_sender) {
            return std::nullopt;
        }
        if (Cursor(verb.since(after_sender)).finds("you|u") && background_.open != nullptr) { // "I want you to march"
            cursor = verb;
            return Addressee{background_.open->subject, true, true};
        }
        // "We shall ride with our headquarters"
        for (Cursor own = verb; !is_one && scene_.his_headquarters() != nullptr && !own.done(); own.skip()) {
            if (own.sees("our headquarters|our hq|our staff")) {
                cursor = after_sender;
                return for_piece(scene_.his_headquarters());
            }
        }
        const bool sends_his_forces = Cursor(verb.since(after_sender)).finds(Sense::senders_force);
        cursor = sees_verb(verb) ? verb : after_sender;
        return is_one && !sends_his_forces ? sender_himself(verb) : his_forces();
    }

    std::optional<Subject> take_formation_or_chief(Cursor& cursor) const {
        if (cursor.sees(Sense::senders_force)) {
            return std::nullopt;
        }
        if (const Piece* headquarters = scene_.his_headquarters();
            headquarters != nullptr && cursor.take(Sense::chief)) {
            return Subject{{headquarters}};
        }
        return scene_.take_subject(cursor);
    }

    Addressee for_subject(const Subject& subject, Cursor rest) const {
        rest.take_all({Sense::auxiliary});
        const bool goes_on = background_.open != nullptr && background_.open->subject.pieces == subject.pieces &&
                             (rest.sees("then") || (background_.open->clauses == 0 && background_.follows_order));
        return {subject, goes_on, true};
    }

    Addressee for_piece(const Piece* piece) const {
        return {{{piece}}, background_.open != nullptr && background_.open->subject.pieces == std::vector{piece}, true};
    }

    /// "I" is a player's only piece, or else his headquarters, which can ride and stay but not fight.
    Addressee sender_himself(const Cursor& verb) const {
        if (background_.implied != nullptr) {
            return for_piece(background_.implied);
        }
        if (scene_.his_headquarters() == nullptr || verb.finds(Sense::attack) || verb.finds(Sense::take)) {
            throw Unclear{whose_order(Cursor({}))};
        }
        return for_piece(scene_.his_headquarters());
    }

    Addressee his_forces() const {
        if (background_.open != nullptr && background_.follows_order) {
            return {background_.open->subject, true, true};
        }
        if (background_.implied != nullptr) {
            return for_piece(background_.implied);
        }
        Subject all{scene_.at_his_command(), true};
        std::erase_if(all.pieces, [](const Piece* piece) { return !piece->is_corps(); });
        if (all.pieces.empty() || !scene_.view().audience.player) {
            throw Unclear{whose_order(Cursor({}))};
        }
        return {all, false, true, whose_order(Cursor({}))};
    }

    Addressee nobody_named(const Cursor& cursor) const {
        // "They will attack" may well be the enemy.
        const bool may_be_the_enemy = cursor.sees("they") && cursor.finds(Sense::attack) &&
                                      background_.open != nullptr && background_.open->verbs > 0;
        const bool is_unsure = may_be_the_enemy || (cursor.sees(Sense::pronoun) && !background_.follows_order &&
                                                    (background_.open == nullptr || !cursor.sees("you|u")));
        std::string doubt = is_unsure ? fmt::format("who is meant by \"{}\"?", cursor.rest().front().typed) : "";
        if (background_.open == nullptr && std::ranges::any_of(cursor.rest(), [](const Token& token) {
                return is_one_of(token.text, "yourself|yourselves");
            })) {
            doubt = "this seems to be addressed to somebody else. Begin a letter with \"To\" and his name.";
        }
        if (background_.open != nullptr) {
            return {background_.open->subject, true, false, doubt};
        }
        if (background_.implied == nullptr) {
            throw Unclear{whose_order(cursor)};
        }
        return {{{background_.implied}}, false, false, doubt};
    }

    std::vector<const Piece*> those_he_hears_from() const {
        std::vector<const Piece*> pieces = scene_.at_his_command();
        std::erase_if(pieces, [&](const Piece* piece) { return scene_.view().piece(piece->key) == nullptr; });
        if (pieces.empty()) {
            throw Unclear{whose_order(Cursor({}))};
        }
        return pieces;
    }

    std::string whose_order(const Cursor& start) const {
        Cursor end = start;
        while (!end.done() && end.rest().front().is_capitalised() && end.phrase_size() == 0 &&
               !scene_.places().sees_place(end)) {
            end.skip();
        }
        Cursor verb = end;
        skip_to_verb(verb, scene_);
        if (const Tokens name = end.since(start); !name.empty() && name.size() <= 4 && sees_verb(verb)) {
            return scene_.no_such_formation(typed_text(name));
        }
        const std::vector<const Piece*> pieces = scene_.at_his_command();
        return pieces.empty() ? "you have no formation to order."
                              : fmt::format("which formation is this for? Begin with its name, as in \"{} hold\".",
                                            pieces.front()->name);
    }

    const Background& background_;
    const Scene& scene_;
};

} // namespace

Addressee take_addressee(Cursor& cursor, const Background& background, const Scene& scene) {
    return Addressing(background, scene).take(cursor);
}

bool sees_order_with_subject(Cursor cursor, const Scene& scene) {
    if (cursor.sees(Sense::side_order)) { // It needs none.
        return sees_verb(cursor);
    }
    if (cursor.take_any({Sense::sender, Sense::senders_force, Sense::chief})) {
        skip_to_verb(cursor, scene);
        return sees_verb(cursor) || scene.sees_subject(cursor) ||
               (cursor.sees(Sense::leave) && name_after_verb(cursor, scene)) || scene.places().sees_place(cursor);
    }
    if (sees_unit_sent_scouting(cursor, scene)) {
        return true;
    }
    if (!scene.sees_subject(cursor)) {
        return (sees_verb(cursor) || cursor.sees("leave")) && !cursor.sees_any({Sense::attack, Sense::take}) &&
               name_after_verb(cursor, scene);
    }
    if (!scene.take_name(cursor)) { // "All other corps"
        return true;
    }
    const bool is_joined = cursor.sees(":") || cursor.sees_any({Sense::auxiliary, Sense::to, Sense::ditto}) ||
                           scene.places().sees_place(cursor);
    skip_to_verb(cursor, scene);
    cursor.take("upon");
    return is_joined || sees_verb(cursor) || scene.places().sees_place(cursor);
}

} // namespace vedette::orders
