#include "pipeline/formats/orders/scene.hpp"

#include "pipeline/formats/orders/clauses.hpp"
#include "pipeline/formats/orders/days.hpp"
#include "pipeline/formats/orders/detachment_words.hpp"
#include "pipeline/formats/orders/new_formations.hpp"
#include "pipeline/formats/orders/reader.hpp"
#include "pipeline/formats/orders/readings.hpp"
#include "pipeline/formats/orders/shared_roll.hpp"
#include "pipeline/formats/orders/standing.hpp"
#include "pipeline/formats/orders/words.hpp"
#include "pipeline/support/english.hpp"
#include "pipeline/support/lists.hpp"
#include "pipeline/support/text.hpp"

#include <fmt/core.h>

#include <functional>

namespace vedette {
namespace {

/// Of names. The rest of a longer one is not understood.
constexpr std::size_t longest_list = 60;

std::vector<const Piece*> own_side_of(const View& view) {
    std::vector<const Piece*> pieces;
    for (const Piece& piece : view.pieces) {
        if (!view.audience.side || piece.side == view.audience.side) {
            pieces.push_back(&piece);
        }
    }
    for (const Piece& piece : view.order_of_battle) {
        if (view.piece(piece.key) == nullptr) {
            pieces.push_back(&piece);
        }
    }
    std::erase_if(pieces, [](const Piece* piece) { return piece->kind == PieceKind::tail; });
    std::ranges::sort(pieces, {}, &Piece::key);
    return pieces;
}

std::vector<std::string> names_of_those_in_play(const std::vector<const Piece*>& pieces) {
    std::vector<std::string> names;
    for (const Piece* piece : pieces) {
        if (piece->in_play() && !orders::is_yet_to_be_made(*piece)) {
            names.push_back(piece->name);
        }
    }
    return names;
}

} // namespace

std::vector<const Piece*> pieces_commanded(const View& view) {
    std::vector<const Piece*> pieces = own_side_of(view);
    if (const auto& player = view.audience.player) {
        std::erase_if(pieces, [&](const Piece* piece) { return !piece->command.includes(*player); });
    }
    return pieces;
}

namespace orders {

const Piece* own_piece_in(const View& view, const PieceKey& key) {
    const Piece* known = view.piece(key);
    return known != nullptr ? known : find_by(view.order_of_battle, &Piece::key, key);
}

const Identity* known_as(const PieceKey& key, const View& view) {
    const Piece* own = own_piece_in(view, key);
    return own != nullptr ? own : view.identity(key);
}

Scene::Scene(const View& view, std::shared_ptr<const Vocabulary> vocabulary)
    : view_(&view), vocabulary_(std::move(vocabulary)), own_side_(own_side_of(view)),
      commanded_(pieces_commanded(view)), places_(view.map()),
      roll_(shared_roll({own_side_.begin(), own_side_.end()}, view.theatre)),
      house_words_(house::rules_in(view.settings), view.audience.kind == AudienceKind::umpire) {
    std::vector<const Piece*> pieces = at_his_command();
    std::erase_if(pieces, [](const Piece* piece) { return !piece->is_headquarters(); });
    headquarters_ = pieces.size() == 1 ? pieces.front() : nullptr;
}

bool Scene::is_led_by_a_sovereign() const {
    std::vector<Token> name = tokenise(headquarters_ != nullptr ? std::string_view(headquarters_->commander) : "");
    vocabulary_->mark(name);
    return Cursor(name).finds(Sense::sovereign);
}

std::vector<Token> Scene::tokens_of(std::string_view line) const {
    std::vector<Token> tokens = tokenise(line);
    house_words_.fold(line, tokens, *vocabulary_, *this);
    spell_out(tokens, *this);
    vocabulary_->mark(tokens);
    mark_times(tokens, *view_);
    weigh_meanings(tokens, *this);
    fold_standing_instructions(tokens, *this);
    fold_detachments(tokens, *this);
    return tokens;
}

std::vector<const Piece*> Scene::at_his_command() const {
    std::vector<const Piece*> pieces = commanded_;
    std::erase_if(pieces, [](const Piece* piece) {
        return !piece->in_play() || piece->is_stationary() || piece->kind == PieceKind::convoy ||
               is_yet_to_be_made(*piece);
    });
    return pieces;
}

const Piece* Scene::own_piece(const PieceKey& key) const {
    return *std::ranges::lower_bound(own_side_, key, {}, &Piece::key);
}

bool Scene::may_order(const PieceKey& key) const {
    return std::ranges::binary_search(commanded_, key, {}, &Piece::key);
}

bool Scene::may_be_on_map(const Piece& piece) const {
    return piece.presence == Presence::on_map || (view_->piece(piece.key) == nullptr && view_->place_of(piece.key));
}

std::string Scene::not_his(const std::string& name) const {
    const std::vector<std::string> names = names_of_those_in_play(commanded_);
    return fmt::format("{} is not yours to order. You command {}.", name, names.empty() ? "nothing" : list_of(names));
}

std::string Scene::no_such_formation(const std::string& typed) const {
    const std::vector<std::string> names = names_of_those_in_play(own_side_);
    const std::string whose = view_->audience.side ? view_->theatre->side(*view_->audience.side).name + " " : "";
    return fmt::format("there is no {}{}. The {}formations are {}.", typed, whose.empty() ? "" : " on your side", whose,
                       list_of(names));
}

std::vector<NamePhrase> Scene::take_phrases(Cursor& cursor) const {
    std::vector<NamePhrase> phrases;
    if (cursor.sees("one ,|one and|one .")) { // "A quick one, 6 Corps hold"
        return phrases;
    }
    Cursor end = cursor;
    for (Cursor next = cursor; auto phrase = roll_->take_phrase(next);) {
        phrases.push_back(std::move(*phrase));
        end = next;
        if (phrases.size() == longest_list || !next.take(",|and|, and|and also|/|together with") ||
            (next.sees("i") && sees_verb(Cursor(next.rest().subspan(1))))) {
            break;
        }
        next.take_all("the|my|our|own");
    }
    const auto worded = std::ranges::find_if_not(phrases, &NamePhrase::is_bare_number);
    if (worded == phrases.end()) { // A number alone is a name only if an order follows it.
        Cursor after = end;
        after.take_all(":|-|will|shall|is|are|must|both|over|up|down|along|across|back|on");
        const bool has_ending = !phrases.empty() && cursor.rest().front().text.ends_with("th");
        const bool is_ordinal = has_ending && cursor.rest().front().is_capitalised();
        const bool has_order = sees_verb(after) || sees_misspelt_verb(after) || after.sees("to") ||
                               ((end.sees(":|-") || has_ending) && places_.take_exact(after)) ||
                               (is_ordinal && !after.since(end).empty());
        if (phrases.empty() || cursor.sees("i|first move|second thought|one") || !has_order) {
            return {};
        }
    }
    for (auto phrase = phrases.begin(); worded != phrases.end() && phrase != phrases.end(); ++phrase) {
        if (phrase->is_bare_number()) { // "4 and 5 corps"
            const auto later = std::find_if_not(phrase, phrases.end(), std::mem_fn(&NamePhrase::is_bare_number));
            const Terms& shared = (later != phrases.end() ? later : worded)->terms;
            std::ranges::copy_if(shared, std::inserter(phrase->terms, phrase->terms.end()),
                                 [](const std::string& term) { return !number_in(term); });
        }
    }
    cursor = end;
    return phrases;
}

std::optional<Subject> Scene::take_everyone(Cursor& cursor) const {
    Cursor ahead = cursor;
    const bool all =
        ahead.take("all|every|everyone|everybody|everything|whole|entire|the three|the four|the five|my three|my four");
    ahead.take_all(all ? "of|the|my|our" : "");
    const std::string count =
        all && !ahead.done() ? std::to_string(std::ranges::count_if(at_his_command(), &Piece::is_corps)) : "";
    if (Cursor noun = ahead;
        !count.empty() && term_of(ahead.rest().front()) == count && !ahead.sees(Sense::manner)) { // "All three corps"
        noun.skip();
        ahead = noun.sees("corps|divisions|formations|of") && !ahead.rest().front().text.ends_with("th") &&
                        !ahead.rest().front().text.ends_with("rd")
                    ? noun
                    : ahead;
        ahead.take("of them|of my|of the|of our");
    }
    Subject subject{.others =
                        ahead.take(all ? "other|others|else|remaining|rest" : "other|others|remaining|remainder") ||
                        ahead.take("the rest|rest of the|rest of my")};
    if (!all && !subject.others) {
        return std::nullopt;
    }
    ahead.take(subject.others ? "two|three|four|five" : "");
    Terms terms;
    for (; !ahead.done() && ahead.rest().front().is_word && !sees_keyword(ahead); ahead.skip()) {
        terms.insert(term_of(ahead.rest().front()));
    }
    std::erase_if(terms,
                  [](const std::string& term) { return is_one_of(term, "units|formations|forces|troops|army"); });
    for (const Nameable* named : roll_->fitting(terms)) {
        const Piece* piece = own_piece(named->pieces.front());
        const bool is_meant = !piece->is_detachment() || terms.contains(std::string(name_of(piece->kind)));
        if (named->is_piece && is_meant && may_order(piece->key) && may_be_on_map(*piece) &&
            !is_yet_to_be_made(*piece)) {
            subject.pieces.push_back(piece);
        }
    }
    ahead.take_all(":|-");
    Cursor verb = ahead;
    verb.take_all("all|each|today|now|just");
    if (subject.pieces.empty() || !(sees_verb(verb) || verb.sees("to|on|upon") || verb.sees(Sense::auxiliary))) {
        return std::nullopt;
    }
    cursor = ahead;
    return subject;
}

std::vector<const Nameable*> Scene::own_matches(const NamePhrase& phrase) const {
    std::vector<const Nameable*> found = roll_->matches(phrase);
    const auto is_merged = [&](const Nameable* named) {
        return named->is_piece && own_piece(named->pieces.front())->presence == Presence::merged;
    };
    const auto is_gone = [&](const Nameable* named) {
        return is_merged(named) || (named->is_piece && !own_piece(named->pieces.front())->in_play() &&
                                    std::ranges::any_of(found, [&](const Nameable* other) {
                                        return other != named && other->name == named->name;
                                    }));
    };
    std::vector<const Nameable*> present;
    std::ranges::remove_copy_if(found, std::back_inserter(present), is_gone);
    return present.empty() ? found : present;
}

bool Scene::sees_formation_in_play(Cursor cursor) const {
    const std::optional<NamePhrase> phrase = roll_->take_phrase(cursor);
    const bool is_part = !cursor.done() && cursor.rest().front().is_word && phrase && phrase->is_bare_number();
    return phrase && !is_part && std::ranges::any_of(own_matches(*phrase), [&](const Nameable* named) {
               return !named->is_piece || own_piece(named->pieces.front())->in_play();
           });
}

std::vector<const Piece*> Scene::his_pieces_called(const NamePhrase& phrase) const {
    const std::vector<const Nameable*> found = own_matches(phrase);
    if (found.empty()) {
        throw Unclear{roll_->is_foreign(phrase) ? not_his("that formation") : no_such_formation(phrase.typed)};
    }
    std::vector<const Nameable*> his = found;
    std::erase_if(his, [&](const Nameable* named) {
        return std::ranges::none_of(named->pieces, [&](const PieceKey& key) { return may_order(key); });
    });
    if (his.empty()) {
        throw Unclear{not_his(found.front()->name)};
    }
    if (his.size() > 1) {
        ask_which(phrase, his);
    }
    std::vector<const Piece*> pieces;
    for (const PieceKey& key : his.front()->pieces) {
        if (may_order(key)) {
            pieces.push_back(own_piece(key));
        }
    }
    if (!his.front()->is_piece && std::ranges::any_of(pieces, &Piece::in_play)) {
        std::erase_if(pieces, [](const Piece* piece) { return !piece->in_play(); });
    }
    return pieces;
}

void Scene::skip_lead_in(Cursor& cursor) const {
    if (Cursor address = cursor; address.take("to")) {
        const bool is_memorandum = address.take(":");
        const Cursor name = address;
        address.take_all({Sense::title, Sense::manner});
        if (take_name(address) &&
            (is_memorandum || address.sees(":|,|(|falls") ||
             (address.since(name).size() > 1 && name.sees(Sense::title) && (address.done() || address.sees("."))))) {
            cursor = name;
        }
    }
    while (!sees_subject(cursor) && !sees_verb(cursor) &&
           !cursor.sees_any({Sense::sender, Sense::senders_force, Sense::chief})) {
        Cursor numbered = cursor;
        if (numbered.take("no|nr") && !numbered.done() && number_in(numbered.rest().front().text)) {
            cursor = numbered;
        } else if (!cursor.take(words::pauses) &&
                   !cursor.take_any(
                       {Sense::manner, Sense::title, Sense::command, Sense::request, Sense::today, Sense::tomorrow}) &&
                   (cursor.sees(Sense::second_thought) || !cursor.take(Sense::greeting))) {
            return;
        }
    }
}

std::optional<std::vector<const Piece*>> Scene::take_proper_name(Cursor& cursor) const {
    Cursor end = cursor;
    const std::optional<NamePhrase> phrase = roll_->take_phrase(end);
    if (!phrase || !roll_->is_proper(*phrase)) {
        return std::nullopt;
    }
    // A general called Hill or Hope must have his capital letter, and gives way to a longer phrase.
    const std::size_t size = end.since(cursor).size();
    if (cursor.phrase_size() > size || (cursor.phrase_size() == size && !cursor.rest().front().is_capitalised())) {
        return std::nullopt;
    }
    std::vector<const Piece*> pieces;
    for (const Nameable* named : own_matches(*phrase)) {
        std::ranges::transform(named->pieces, std::back_inserter(pieces),
                               [&](const PieceKey& key) { return own_piece(key); });
    }
    cursor = end;
    return pieces;
}

bool Scene::take_own_name(Cursor& cursor, const Subject& subject) const {
    Cursor name = cursor;
    name.take("w|with|using|under|at the head of|commanding");
    const bool is_staff = subject.pieces.front()->is_headquarters();
    Cursor proper = name;
    proper.take_all("the|my|his|your|our");
    if (take_proper_name(proper) || (!name.take(Sense::own_force) && !(is_staff && name.take(Sense::chief)) &&
                                     (name.sees("we|lets|let us") || !name.take(Sense::senders_force)))) {
        name.take_all("the|my|his|your|our|own");
        while (!sees_subject(name) && name.sees(Sense::title)) {
            name.skip_phrase();
        }
        const auto is_subject = [&](const Piece* piece) { return contains(subject.pieces, piece); };
        try {
            const std::optional<Subject> named = take_subject(name);
            if (!named || !std::ranges::all_of(named->pieces, is_subject)) {
                return false;
            }
        } catch (const Unclear&) {
            return false;
        }
    }
    cursor = name;
    return true;
}

bool Scene::sees_subject(Cursor cursor) const {
    return take_everyone(cursor) || !take_phrases(cursor).empty();
}

std::optional<Subject> Scene::take_subject(Cursor& cursor) const {
    if (auto everyone = take_everyone(cursor)) {
        return everyone;
    }
    Subject subject;
    for (const NamePhrase& phrase : take_phrases(cursor)) {
        for (const Piece* piece : his_pieces_called(phrase)) {
            if (!contains(subject.pieces, piece)) {
                subject.pieces.push_back(piece);
            }
        }
    }
    if (Cursor second = cursor; !subject.pieces.empty() && second.take("(")) { // "VI Corps (Marmont)"
        const std::optional<NamePhrase> phrase = roll_->take_phrase(second);
        if (phrase && second.take(")") && his_pieces_called(*phrase) == subject.pieces) {
            cursor = second;
        }
    }
    return subject.pieces.empty() ? std::nullopt : std::optional(subject);
}

const Piece* Scene::piece_named_in(std::string_view text) const {
    const std::vector<Token> tokens = tokens_of(text);
    std::vector<PieceKey> named;
    for (Cursor cursor(tokens); !cursor.done();) {
        const std::vector<NamePhrase> phrases = take_phrases(cursor);
        for (const NamePhrase& phrase : phrases) {
            for (const Nameable* each : own_matches(phrase)) {
                std::ranges::for_each(each->pieces, [&](const PieceKey& key) { insert_sorted(named, key); });
            }
        }
        cursor.skip(phrases.empty() ? 1 : 0);
    }
    return named.size() == 1 && may_order(named.front()) ? own_piece(named.front()) : nullptr;
}

} // namespace orders
} // namespace vedette
