#include "pipeline/formats/orders/detaching.hpp"

#include "pipeline/formats/orders/clauses.hpp"
#include "pipeline/formats/orders/detachment_words.hpp"
#include "pipeline/formats/orders/new_formations.hpp"
#include "pipeline/formats/orders/sentence.hpp"
#include "pipeline/formats/orders/wording.hpp"
#include "pipeline/formats/orders/words.hpp"
#include "pipeline/support/english.hpp"
#include "pipeline/support/lists.hpp"

#include <fmt/core.h>

namespace vedette::orders {
namespace {

constexpr std::size_t longest_new_name = 40;

std::vector<UnitKey> units_detached(Tokens words, const Piece& piece) {
    std::vector<Token> names(words.begin(), words.end());
    const auto is_in_a_name = [&](const Token& token) {
        return std::ranges::any_of(piece.units,
                                   [&](const Unit& unit) { return terms_of(unit.name).contains(token.text); });
    };
    std::erase_if(names, [&](const Token& token) {
        return is_one_of(token.text, "a|an|its|his|my|our|your|their|all") && !is_in_a_name(token);
    });
    Cursor cursor(names);
    return take_units(cursor, piece);
}

PlayerKey player_called(Tokens words, const Piece& piece, const View& view) {
    std::vector<std::string> names;
    for (const Player& player : view.players) {
        if (player.side == piece.side && terms_of(player.name) == terms_of(words)) {
            return player.key;
        }
        if (player.side == piece.side) {
            names.push_back(player.name);
        }
    }
    throw Unclear{
        fmt::format("\"{}\" is not a player of its side. {}", typed_text(words),
                    names.empty() ? "It has none." : fmt::format("It can be under {}.", list_of(names, "or")))};
}

/// Empty if orders could call a formation by it.
std::string fault_in_name(const std::string& name, const Piece& parent, const Scene& scene) {
    const std::vector<Token> tokens = scene.tokens_of(name);
    Cursor place(tokens);
    if ((scene.places().take_exact(place) && place.done()) ||
        (tokens.size() == 1 && scene.places().sees_reference(Cursor(tokens)))) {
        return "would be read as a place";
    }
    const Cursor word(tokens);
    if (name.size() > longest_new_name) {
        return "is too long for a name";
    }
    if (terms_of(name).empty() || (tokens.size() == 1 && number_in(tokens.front().text)) ||
        (word.phrase_size() == tokens.size() &&
         (sees_keyword(word) || word.sees_any({Sense::sender, Sense::senders_force, Sense::enemy})))) {
        return "would not be read as a name";
    }
    const Terms terms = terms_of(name);
    const auto bears_it = [&](const Piece* piece) {
        return piece->side == parent.side && piece->in_play() && !is_yet_to_be_made(*piece) &&
               (terms == terms_of(piece->name) || terms == terms_of(piece->commander) ||
                terms == terms_of(piece->group) || terms == terms_of(piece->army));
    };
    return std::ranges::any_of(scene.own_side(), bears_it) ? "is already in use on its side" : "";
}

Subject new_formation(const Piece& parent, Detaching detaching, const Scene& scene) {
    if (!parent.is_corps() || parent.presence == Presence::waiting) {
        const bool is_known = scene.view().piece(parent.key) != nullptr;
        if (!parent.is_corps() || is_known) {
            throw Unclear{
                fmt::format("{} {}, so it can detach nothing.", parent.name,
                            parent.is_corps() ? "is not on the map" : "is not a formation that marches and fights")};
        }
    }
    auto formed = std::make_shared<NewFormation>(
        NewFormation{as_detached(parent, detaching, scene.view()), &parent, std::move(detaching)});
    const Piece& piece = formed->piece;
    const bool is_told_apart = piece.name != name_of_detachment(formed->detaching, parent);
    if (const std::string fault = is_told_apart ? "" : fault_in_name(piece.name, parent, scene); !fault.empty()) {
        throw Unclear{
            fmt::format(R"("{}" {}. Give the new formation another, as in "as Flank Guard".)", piece.name, fault)};
    }
    return {{&piece}, false, std::move(formed)};
}

Draft order_of(const Subject& subject, Tokens words, const Scene& scene) {
    Draft heading{subject};
    if (std::ranges::none_of(words, &Token::is_word)) {
        heading.verbs = heading.clauses = 1;
        return heading;
    }
    Draft draft = read_sentence(words, {&heading, nullptr, true}, scene).draft;
    if (!draft.fault.empty() || draft.subject.pieces != subject.pieces || draft.clauses == 0) {
        const std::string question = fmt::format("what is {} to do?", subject.pieces.front()->name);
        throw Unclear{!draft.fault.empty() ? draft.fault : question};
    }
    return draft;
}

/// The words up to the order that they are given, and whether that is to scout or to screen.
std::optional<std::pair<Tokens, bool>> take_unit_words(Cursor& cursor) {
    constexpr std::size_t most_words = 6;
    cursor.take("the|my|our");
    const Cursor start = cursor;
    while (!cursor.done() && cursor.since(start).size() < most_words && cursor.rest().front().is_word &&
           (cursor.since(start).empty() || (!sees_verb(cursor) && !cursor.sees_any({Sense::auxiliary, Sense::to})))) {
        cursor.skip();
    }
    const Tokens name = cursor.since(start);
    Cursor verb = cursor;
    while (verb.take(":|-") || (!sees_verb(verb) && verb.take_any({Sense::auxiliary, Sense::to}))) {
        // They only join it to its verb.
    }
    if (name.empty() || (!sees_verb(verb) && !cursor.sees(Sense::to)) || verb.sees(Sense::standing)) {
        return std::nullopt;
    }
    return std::pair(name, verb.sees_any({Sense::scout, Sense::screen}));
}

struct UnitsOwned {
    const Piece* owner = nullptr;
    std::vector<UnitKey> units;
};

std::vector<UnitsOwned> owners_among(const std::vector<const Piece*>& pieces, Tokens words) {
    std::vector<UnitsOwned> found;
    for (const Piece* piece : pieces) {
        try {
            if (auto units = piece->is_corps() ? units_detached(words, *piece) : std::vector<UnitKey>();
                !units.empty()) {
                found.push_back({piece, std::move(units)});
            }
        } catch (const Unclear&) {
            continue;
        }
    }
    return found;
}

bool is_a_formation(Tokens name, const Scene& scene) {
    Cursor cursor(name);
    return scene.sees_formation_in_play(cursor) ||
           cursor.sees_any({Sense::sender, Sense::senders_force, Sense::pronoun});
}

} // namespace

void read_detachment(Tokens words, Draft& draft, const Scene& scene) {
    if (is_yet_to_be_made(*draft.subject.pieces.front())) {
        throw Unclear{
            fmt::format("{} can detach units once it has been detached itself.", draft.subject.pieces.front()->name)};
    }
    if (draft.subject.pieces.size() != 1) {
        throw Unclear{"units are detached from one formation at a time. Which is meant?"};
    }
    const Piece& parent = *draft.subject.pieces.front();
    const DetachmentWords parts = parts_of_detachment(words);
    if (Cursor from(parts.from); !from.done() && !(scene.take_own_name(from, draft.subject) && from.done())) {
        throw Unclear{fmt::format("\"{}\" is not {}. Begin with the formation that the units are to leave.",
                                  typed_text(parts.from), parent.name)};
    }
    if (Cursor(parts.order).finds("garrison") && Cursor(parts.order).finds("as")) {
        throw Unclear{R"(a garrison is left where its corps stands. Write "leave a brigade as garrison".)"};
    }
    Detaching detaching{units_detached(parts.units, parent), capitalised(typed_text(parts.name))};
    if (detaching.units.empty()) {
        throw Unclear{fmt::format("detach what? Name the units that are to leave {}.", parent.name)};
    }
    if (!parts.player.empty()) {
        detaching.player = player_called(parts.player, parent, scene.view());
    }
    Draft sent = order_of(new_formation(parent, std::move(detaching), scene), parts.order, scene);
    if (!sent.doubt.empty()) {
        draft.doubt_that(sent.doubt);
    }
    draft.notes.insert(draft.notes.end(), sent.notes.begin(), sent.notes.end());
    if (const NewFormation& formed = *sent.subject.formed;
        formed.piece.name != name_of_detachment(formed.detaching, parent)) {
        draft.notes.push_back(fmt::format(R"(Another formation is called {}, so the new one will be "{}".)",
                                          name_of_detachment(formed.detaching, parent), formed.piece.name));
    }
    draft.detachments.push_back(std::move(sent));
}

const Piece* owner_of_detached(Tokens words, const Scene& scene) {
    const DetachmentWords parts = parts_of_detachment(words);
    if (Cursor from(parts.from); !from.done()) {
        const std::optional<Subject> named = scene.take_subject(from);
        return named && named->pieces.size() == 1 ? named->pieces.front() : nullptr;
    }
    const std::vector<UnitsOwned> owners = owners_among(scene.at_his_command(), parts.units);
    return owners.size() == 1 ? owners.front().owner : nullptr;
}

std::optional<Addressee> take_unit_as_subject(Cursor& cursor, const Background& background, const Scene& scene) {
    Cursor end = cursor;
    const bool is_sent = end.take("send|send out|send off|push out");
    const auto words = sees_clause(end) ? std::nullopt : take_unit_words(end);
    if (!words || (is_sent && !words->second)) {
        return std::nullopt;
    }
    const auto [name, is_scouting] = *words;
    const bool is_numbered = name.size() > 1 && number_in(name.front().text);
    if ((!is_scouting && !is_numbered) || is_a_formation(name, scene)) {
        return std::nullopt;
    }
    std::vector<UnitsOwned> owners = owners_among(scene.at_his_command(), name);
    // "The cavalry" is that of the formation just ordered.
    const bool is_an_arm = name.size() == 1 && is_one_of(term_of(name.front()), "cavalry|horse");
    if ((owners.size() > 1 || is_an_arm) && background.open != nullptr && background.follows_order) {
        owners = owners_among(background.open->subject.pieces, name);
    }
    if (owners.size() != 1) {
        return std::nullopt;
    }
    const auto& [owner, units] = owners.front();
    if (end.finds(Sense::rejoin)) {
        throw Unclear{fmt::format("{} is part of {} already.", typed_text(name), owner->name)};
    }
    cursor = end;
    if (units.size() == owner->units.size()) {
        return Addressee{{{owner}}, false, true};
    }
    const std::string doubt = fmt::format("{} is part of {}. Is it to be detached?", typed_text(name), owner->name);
    return Addressee{new_formation(*owner, {units}, scene), false, true, is_scouting ? "" : doubt};
}

bool are_his_units(Tokens words, const Scene& scene) {
    return !owners_among(scene.at_his_command(), words).empty();
}

bool sees_unit_sent_scouting(Cursor cursor, const Scene& scene) {
    const auto words = sees_clause(cursor) ? std::nullopt : take_unit_words(cursor);
    return words && words->second && !owners_among(scene.at_his_command(), words->first).empty();
}

bool sees_units_sent_somewhere(Cursor cursor, const Scene& scene) {
    const auto words = sees_clause(cursor) ? std::nullopt : take_unit_words(cursor);
    if (!words || !cursor.take(Sense::to) || !scene.places().sees_place(cursor)) {
        return false;
    }
    Cursor name(words->first);
    const auto is_made = [](const Piece* piece) { return !is_yet_to_be_made(*piece); };
    const auto formations = scene.take_proper_name(name);
    return (formations ? std::ranges::none_of(*formations, is_made) : !is_a_formation(words->first, scene)) &&
           !owners_among(scene.at_his_command(), words->first).empty();
}

void check_detaching(const Instruction& instruction, const std::vector<const Instruction*>& before, const View& view) {
    const Piece& parent = *own_piece_in(view, instruction.piece);
    const Detaching& detaching = instruction.detaching.value();
    const std::string name = name_of_detachment(detaching, parent);
    std::set<UnitKey> leaving(detaching.units.begin(), detaching.units.end());
    for (const Instruction* other : before) {
        const Piece* its_parent = own_piece_in(view, other->piece);
        if (!other->detaching || other->is_rival_of(instruction) || its_parent == nullptr) {
            continue;
        }
        // The rules tell apart two that are only called after their units.
        if (its_parent->side == parent.side && !(detaching.name.empty() && other->detaching->name.empty()) &&
            terms_of(name_of_detachment(*other->detaching, *its_parent)) == terms_of(name)) {
            throw Unclear{
                fmt::format(R"(another new formation is to be called "{}". Give this one a name of its own.)", name)};
        }
        if (other->piece == instruction.piece) {
            leaving.insert(other->detaching->units.begin(), other->detaching->units.end());
        }
    }
    const auto stays = [&](const Unit& unit) { return !leaving.contains(unit.key) && unit.arm != Arm::command; };
    if (std::ranges::none_of(parent.units, stays)) {
        throw Unclear{fmt::format(
            "that would leave {0} with no troops. Keep a unit back, or give {0} itself the order.", parent.name)};
    }
}

} // namespace vedette::orders
