#include "pipeline/formats/orders/letters.hpp"

#include "pipeline/formats/orders/clauses.hpp"
#include "pipeline/formats/orders/days.hpp"
#include "pipeline/formats/orders/headings.hpp"
#include "pipeline/formats/orders/hedges.hpp"
#include "pipeline/formats/orders/sentence.hpp"
#include "pipeline/formats/orders/words.hpp"
#include "pipeline/support/english.hpp"
#include "pipeline/support/lists.hpp"
#include "pipeline/support/text.hpp"

#include <fmt/core.h>

namespace vedette::orders {
namespace {

constexpr Phrases the_umpire = "umpire|gm|referee|you|control";

/// "Message for Davout:" and whatever follows it on the line.
struct LetterHead {
    /// It calls itself a message, where a bare "To" might begin an order or a remark.
    bool declared = false;
    std::string addressee;
    std::string text;
    /// It is only his name, as a signature is.
    bool is_salutation = false;
};

std::string rest_of_line(const Cursor& cursor, const std::string& line) {
    return cursor.done() ? "" : std::string(trim({cursor.rest().front().typed.end(), line.data() + line.size()}));
}

/// A formation of an ally's or a neutral's that the sender knows of, by its name or its commander's; else null.
const Identity* take_friendly_foreigner(Cursor& cursor, const Scene& scene) {
    const View& view = scene.view();
    if (!view.audience.side || view.relations.treaties.empty()) {
        return nullptr;
    }
    try {
        const Identity* ally = scene.take_foreigner(cursor, *view.audience.side, Relation::alliance);
        return ally != nullptr ? ally : scene.take_foreigner(cursor, *view.audience.side, Relation::peace);
    } catch (const Unclear&) {
        return nullptr;
    }
}

/// The one player of another side whose name has the words that come next: "Cuesta", of "Tom (Cuesta)". Else null.
const Player* take_foreign_player(Cursor& cursor, const Scene& scene) {
    const View& view = scene.view();
    const auto is_in_a_name = [&](const Token& token) {
        return token.is_word && token.meanings.empty() && !number_in(token.text) &&
               !is_one_of(term_of(token), words::formation_nouns) && view.theatre->side_named(token.text) == nullptr;
    };
    Cursor end = cursor;
    while (!end.done() && is_in_a_name(end.rest().front())) {
        end.skip();
    }
    const Terms terms = terms_of(end.since(cursor));
    const auto is_called_so = [&](const Player& player) { return std::ranges::includes(terms_of(player.name), terms); };
    if (terms.empty() || std::ranges::count_if(view.players, is_called_so) != 1 ||
        scene.sees_formation_in_play(cursor) || scene.places().sees_place(cursor)) {
        return nullptr;
    }
    const Player& player = *std::ranges::find_if(view.players, is_called_so);
    if (view.audience.side.value_or(player.side) == player.side) {
        return nullptr;
    }
    cursor = end;
    return &player;
}

bool take_correspondent(Cursor& cursor, bool may_be_foreign, const Scene& scene) {
    return scene.take_proper_name(cursor) || (may_be_foreign && (take_friendly_foreigner(cursor, scene) != nullptr ||
                                                                 take_foreign_player(cursor, scene) != nullptr));
}

/// "To: Napoleon", "Dear Marshal Soult,", "Soult, pray march to Cliff."
std::optional<LetterHead> salutation(Cursor cursor, const std::string& line, const Scene& scene) {
    const bool is_memorandum = cursor.take("to :|attn :|attn|for :");
    const bool is_greeted = cursor.sees(Sense::greeting) || cursor.sees("to");
    while (!scene.sees_subject(cursor) &&
           (cursor.take_any({Sense::greeting, Sense::title}) || cursor.take("to|the|my"))) {
        // What is left is his name.
    }
    const Cursor name = cursor;
    const bool is_named = take_correspondent(cursor, is_greeted || is_memorandum, scene);
    const Tokens addressee = cursor.since(name);
    if (is_memorandum && !is_named && !name.done() && name.rest().size() <= 8) { // A player's own name.
        return LetterHead{false, typed_text(name.rest())};
    }
    if (!is_named) {
        return std::nullopt;
    }
    if (is_memorandum && !mentions_in(cursor.rest(), scene).verb && mentions_in(cursor.rest(), scene).places.empty() &&
        cursor.rest().size() <= 6) { // "To: Marshal Soult, commanding IV Corps"
        return LetterHead{false, typed_text(addressee)};
    }
    const bool is_a_man = std::ranges::none_of(
        addressee, [](const Token& token) { return number_in(token.text) || term_of(token) == "hq"; });
    const bool is_address = (cursor.done() && is_greeted) ||
                            ((is_greeted || is_memorandum || is_a_man) && cursor.sees(",|!|-")) ||
                            ((is_greeted || is_memorandum) && cursor.sees(":"));
    return is_address ? std::optional(LetterHead{false, typed_text(addressee), rest_of_line(cursor, line), true})
                      : std::nullopt;
}

/// The whole of it, up to any colon. It may begin with a rank, or be nothing else.
bool sees_name_of_player(const Cursor& cursor, const View& view) {
    Cursor end = cursor;
    while (!end.done() && !end.sees(":")) {
        end.skip();
    }
    const Terms terms = terms_of(end.since(cursor));
    return std::ranges::any_of(view.players, [&](const Player& player) { return terms_of(player.name) == terms; });
}

std::optional<LetterHead> letter_head(const std::string& line, const Scene& scene) {
    const std::vector<Token> tokens = scene.tokens_of(line);
    Cursor cursor(tokens);
    cursor.take_all("a|private|personal|please|send");
    const bool declared = cursor.take("message|msg|letter|note|dispatch|despatch|courier");
    const bool told = !declared && cursor.take("tell");
    if ((!told && !cursor.take(declared ? "to|for" : "to")) || (!declared && cursor.sees(":"))) {
        return salutation(Cursor(tokens), line, scene);
    }
    cursor.take_all(":|the|my");
    if (!declared || !sees_name_of_player(cursor, scene.view())) {
        cursor.take_all(":|the|my|general|marshal");
    }
    const Cursor name = cursor;
    const Phrases ending = cursor.finds(":") ? ":" : (declared ? "-|," : "");
    while (!cursor.done() && !cursor.sees(ending)) {
        cursor.skip();
    }
    if (cursor.since(name).empty() || cursor.since(name).size() > 8 || (cursor.done() && !declared)) {
        return salutation(Cursor(tokens), line, scene);
    }
    return LetterHead{declared || told, typed_text(cursor.since(name)), rest_of_line(cursor, line)};
}

const Piece* piece_addressed(const std::string& addressee, const Scene& scene) {
    const std::vector<Token> tokens = scene.tokens_of(addressee);
    Cursor cursor(tokens);
    try {
        const Piece* piece = scene.take_friend(cursor);
        cursor.take("commander|player");
        return cursor.done() ? piece : nullptr;
    } catch (const Unclear&) {
        return nullptr;
    }
}

/// "The Spanish", from one who is not; a part of the name of one of their players; or one of their generals, if they
/// have only one player.
std::vector<PlayerKey> players_of_side_called(const std::string& addressee, const Scene& scene) {
    const View& view = scene.view();
    const std::vector<Token> tokens = scene.tokens_of(addressee);
    Cursor part(tokens);
    part.take_all({Sense::title});
    if (const Player* player = take_foreign_player(part, scene); player != nullptr && part.done()) {
        return {player->key};
    }
    Cursor name(tokens);
    const Identity* general = scene.sees_formation_in_play(name) ? nullptr : take_friendly_foreigner(name, scene);
    if (general != nullptr && name.done() && std::ranges::count(view.players, general->side, &Player::side) == 1) {
        return {find_by(view.players, &Player::side, general->side)->key};
    }
    std::vector<PlayerKey> players;
    for (const Player& player : view.players) {
        const std::string nation = squashed(view.theatre->side(player.side).name);
        if (view.audience.side.value_or(player.side) != player.side &&
            (squashed(addressee) == nation || squashed(addressee) == nation + "s")) {
            players.push_back(player.key);
        }
    }
    return players;
}

std::vector<PlayerKey> players_addressed(const std::string& addressee, const Scene& scene) {
    const bool everyone = is_one_of(squashed(addressee), "all|everyone|allcommanders|allplayers");
    std::vector<PlayerKey> players;
    for (const Player& player : scene.view().players) {
        const bool is_colleague = scene.view().audience.side.value_or(player.side) == player.side;
        if ((everyone && is_colleague) || terms_of(player.name) == terms_of(addressee)) {
            players.push_back(player.key);
        }
    }
    if (players.empty()) {
        players = players_of_side_called(addressee, scene);
    }
    if (const Piece* piece = piece_addressed(addressee, scene); players.empty() && piece != nullptr) {
        if (const auto player = piece->command.player ? piece->command.player : piece->command.chief) {
            players.push_back(*player);
        }
    }
    std::erase(players, scene.view().audience.player);
    return players;
}

/// "To 5 corps: move to D4", from one who may order it, is an order.
bool is_order_to_subordinate(const LetterHead& head, const std::string& text, const Scene& scene) {
    const Piece* piece = piece_addressed(head.addressee, scene);
    if (head.declared || piece == nullptr) {
        return false;
    }
    const bool is_his_detachment =
        piece->is_detachment() && piece->in_play() && contains(pieces_commanded(scene.view()), piece);
    if (!is_his_detachment && !contains(scene.at_his_command(), piece)) {
        return false;
    }
    const std::vector<Token> tokens = scene.tokens_of(text);
    const Mentions has = mentions_in(tokens, scene);
    const bool is_inline = !head.text.empty() && !head.is_salutation;
    return players_addressed(head.addressee, scene).empty() ||
           (is_inline ? read_sentence(tokens, {nullptr, piece, true}, scene).is_plain
                      : has.verb || !has.places.empty());
}

bool is_memorandum_line(const Line& line, const Scene& scene) {
    const std::vector<Token> tokens = scene.tokens_of(line.text);
    Cursor cursor(tokens);
    take_day_heading(cursor, scene.view());
    take_writer(cursor, scene);
    skip_form_line(cursor, scene);
    return cursor.done();
}

/// A letter runs to the end of its paragraph, unless it began on its heading's line and an order starts a later one.
std::span<const Line> lines_of_letter(std::span<const Line> lines, bool headed, const Scene& scene) {
    std::size_t first = 1;
    while (headed && first < lines.size() && is_memorandum_line(lines[first], scene)) {
        ++first;
    }
    const auto heads_another = [&](const Line& line) {
        const auto head = letter_head(line.text, scene);
        return head && !head->is_salutation;
    };
    std::size_t end = first;
    for (; end < lines.size() && !lines[end].text.empty() && !heads_another(lines[end]); ++end) {
        if (!headed && !lines[end - 1].runs_on() && begins_an_order(scene.tokens_of(lines[end].text), scene)) {
            break;
        }
    }
    return lines.subspan(first, end - first);
}

/// "To Cuesta:" heads no orders where sides write to each other, even if nobody is known by that name.
bool may_be_for_another_side(const LetterHead& head, const Scene& scene) {
    const View& view = scene.view();
    const std::vector<Token> tokens = scene.tokens_of(head.addressee);
    const Cursor name(tokens);
    const bool has_foreigners =
        !view.relations.treaties.empty() || std::ranges::any_of(view.players, [&](const Player& each) {
            return view.audience.side.value_or(each.side) != each.side;
        });
    if (!has_foreigners || name.done() || scene.places().sees_place(name)) {
        return false;
    }
    const Side* side = view.theatre->side_named(head.addressee);
    if (side != nullptr) {
        return side->key != view.audience.side;
    }
    return std::ranges::all_of(tokens, &Token::is_capitalised) && !sees_keyword(name) &&
           !scene.sees_formation_in_play(name) && !name.sees_any({Sense::senders_force, Sense::chief});
}

std::string nobody_to_write_to(const LetterHead& head, const View& view) {
    if (!view.audience.player) {
        return "a letter must come from a player. Put it in a file that starts \"From:\" and his name.";
    }
    std::vector<std::string> names;
    for (const Player& player : view.players) {
        if (player.key != view.audience.player) {
            names.push_back(player.name);
        }
    }
    const bool has_others =
        std::ranges::any_of(view.players, [&](const Player& each) { return each.side != view.audience.side; });
    return fmt::format("\"{}\" is not {}. {}", head.addressee,
                       has_others ? "a player whom a letter can reach" : "another player of your side",
                       names.empty() ? "It has no other." : fmt::format("You can write to {}.", list_of(names, "or")));
}

} // namespace

LetterTaken take_letter(std::span<const Line> lines, const Scene& scene, Reading& reading) {
    const std::optional<LetterHead> head = letter_head(lines.front().text, scene);
    if (!head || is_one_of(squashed(head->addressee), the_umpire)) {
        return {};
    }
    const std::vector<PlayerKey> readers = players_addressed(head->addressee, scene);
    if (!head->declared && readers.empty() && !may_be_for_another_side(*head, scene)) {
        return {};
    }
    const std::span<const Line> body = lines_of_letter(lines, head->text.empty(), scene);
    std::string more;
    for (const Line& line : body) {
        more += " " + line.text;
    }
    const std::string text(trim(head->text + more));
    if ((!head->declared && text.empty()) || is_order_to_subordinate(*head, text, scene)) {
        return {};
    }
    const bool is_whole_mail = !head->declared && (head->text.empty() || head->is_salutation);
    const int line = lines.front().number;
    const auto& sender = scene.view().audience.player;
    if (text.empty()) {
        reading.passed_over.push_back({line, lines.front().text});
    } else if (readers.empty() || !sender) {
        reading.problems.push_back({line, lines.front().text + more, nobody_to_write_to(*head, scene.view())});
    } else {
        for (const PlayerKey& reader : readers) {
            reading.letters.push_back({*sender, reader, text});
        }
        const std::vector<Token> tokens = scene.tokens_of(text);
        if (const Mentions has = mentions_in(tokens, scene); is_whole_mail && has.verb && !has.places.empty()) {
            reading.notes.push_back(
                {line, fmt::format("The words for {} are a letter, and no order.", head->addressee)});
        }
    }
    return {static_cast<std::size_t>(body.data() - lines.data()) + body.size(), is_whole_mail};
}

void skip_address_to_umpire(Cursor& cursor) {
    Cursor name = cursor;
    name.take_all("a|message|note");
    const bool is_addressed = name.take("to|for");
    name.take_all(":|the");
    if (is_addressed && name.take(the_umpire) && (name.done() || name.take(":|,|-"))) {
        cursor = name;
    }
}

} // namespace vedette::orders
