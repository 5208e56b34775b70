#include "pipeline/formats/rulings/field_rulings.hpp"

#include "pipeline/formats/naming.hpp"
#include "pipeline/formats/orders/days.hpp"
#include "pipeline/formats/orders/tokens.hpp"
#include "pipeline/formats/rulings/loss_rulings.hpp"
#include "pipeline/formats/rulings/pattern.hpp"
#include "pipeline/knowledge/settings.hpp"
#include "pipeline/rules/footing.hpp"
#include "pipeline/support/english.hpp"
#include "pipeline/support/lists.hpp"
#include "pipeline/support/text.hpp"

#include <fmt/core.h>

namespace vedette {
namespace {

/// What the stars of the pattern take, if the text fits it.
std::optional<std::vector<std::string>> taken_by(std::string_view pattern, const std::string& text) {
    const auto ways = match_pattern(pattern, split(text, " "));
    return ways.empty() ? std::nullopt : std::optional(ways.front());
}

/// "The cavalry" is all of it.
std::vector<UnitKey> units_in_list(const std::string& typed, const Piece& corps) {
    const bool is_one = units_named(typed, corps.units).size() == 1;
    std::vector<UnitKey> keys;
    const auto add = [&](const Unit& unit) {
        if (!contains(keys, unit.key)) {
            keys.push_back(unit.key);
        }
    };
    for (const std::string& item : is_one ? std::vector{typed} : split(replace_all(typed, " and ", ","), ",")) {
        const auto fitting = units_named(item, corps.units);
        if (fitting.size() > 1 && taken_by("all? the? infantry|cavalry|artillery|guns|transport", item)) {
            std::ranges::for_each(fitting, [&](const Unit* unit) { add(*unit); });
        } else if (const Unit& unit = Subjects::unit(item, corps); unit.destroyed()) {
            throw Unknown{fmt::format("{} has nobody left.", unit.name)};
        } else {
            add(unit);
        }
    }
    return keys;
}

/// What follows each of "at", "as" and "under", and under "" what comes before them all.
std::map<std::string, std::string> clauses_of_detaching(const std::string& text) {
    std::map<std::string, std::string> clauses{{"", ""}};
    std::string open;
    for (const std::string& word : split(text, " ")) {
        const std::string key = fold(word) == "to" ? "at" : fold(word);
        if (orders::is_one_of(key, "at|as|under") && !clauses.contains(key)) {
            clauses[open = key] = "";
        } else {
            clauses[open] += (clauses[open].empty() ? "" : " ") + word;
        }
    }
    for (auto& [key, clause] : clauses) {
        clause.erase(clause.find_last_not_of(',') + 1);
        if (clause.empty()) {
            throw Unknown{"a name is missing. Write it as \"detach 14 Brigade from 4 Corps at D4 as Rearguard\"."};
        }
    }
    return clauses;
}

/// "For two months" or "until June", as a player would write it.
std::optional<int> day_freed(const View& view, const std::string& when, int first) {
    const std::vector<orders::Token> tokens = orders::tokenise(when);
    orders::Cursor cursor(tokens);
    const std::optional<int> turns = orders::take_number_of_days(cursor, *view.theatre);
    const std::optional<int> day =
        turns ? first + *turns : (cursor.take("until|till|before") ? orders::take_day(cursor, view) : std::nullopt);
    return cursor.done() ? day : std::nullopt;
}

int last_day_held(const View& view, const std::string& when) {
    const Clock& clock = view.clock;
    const int first = clock.open && clock.next == Stage::move ? clock.day : clock.day + 1;
    if (fold(when) == "tomorrow" || fold(when) == "today") {
        return fold(when) == "today" ? clock.day_to_play() : clock.day + 1;
    }
    if (taken_by("for a|the day", when)) {
        return first;
    }
    int last = 0;
    if (const auto days = taken_by("for the? next? * day|days", when)) {
        last = first + Subjects::number(days->front()) - 1;
    } else if (const auto day = taken_by("until|till|before day *", when)) {
        last = Subjects::number(day->front()) - 1;
    } else if (const auto freed = day_freed(view, when, first)) {
        last = *freed - 1;
    } else {
        throw Unknown{R"(say for how long, as in "tomorrow", "for 3 days" or "until day 7".)"};
    }
    if (last < clock.day_to_play()) {
        throw Unknown{
            fmt::format("that would not hold it at all, since the day to play is day {}.", clock.day_to_play())};
    }
    return last;
}

/// A side, or else the pieces of a player, an army, a group or a formation.
void address_news(const Subjects& find, const std::string& typed, Ruling& ruling) {
    const View& view = find.view();
    try {
        ruling.side = find.side(typed);
        return;
    } catch (const Unknown&) {
        ruling.side.reset();
    }
    const auto player =
        std::ranges::find(view.players, fold(typed), [](const Player& each) { return fold(each.name); });
    for (const Piece& piece : view.pieces) {
        if (player != view.players.end() && piece.in_play() && piece.command.includes(player->key)) {
            ruling.pieces.push_back(piece.key);
        }
    }
    if (ruling.pieces.empty()) {
        ruling.pieces = find.pieces(typed, [](const Piece& /*piece*/) { return true; });
    }
    ruling.side = view.piece(ruling.pieces.front())->side;
    if (view.settings.get(setting::fog) == Fog::side) {
        find.doubt("in this campaign a side shares all that it sees, so the whole side is told.");
        ruling.pieces.clear();
    }
}

/// The side that its name has a word for, or else the listeners' only enemy.
SideKey side_of_phantom(const View& view, const std::string& name, const SideKey& told) {
    std::vector<SideKey> named;
    std::vector<SideKey> enemies;
    for (const Side& side : view.theatre->sides) {
        if (('-' + slug(name) + '-').find('-' + slug(side.name) + '-') != std::string::npos) {
            named.push_back(side.key);
        }
        if (view.at_war(side.key, told)) {
            enemies.push_back(side.key);
        }
    }
    const std::vector<SideKey>& choices = named.empty() ? enemies : named;
    if (choices.size() != 1) {
        throw Unknown{fmt::format("no formation is called \"{0}\". To make one up, say whose it is, as in \"{0} of the "
                                  "{1} side\".",
                                  name, view.theatre->side(choices.empty() ? told : choices.front()).name)};
    }
    return choices.front();
}

/// Pages are named after keys, so one that is called after a unit has the key that such a detachment would. It never
/// has that of a real piece.
PieceKey key_of_phantom(const View& view, const std::string& name, const SideKey& side) {
    const auto has_such_a_unit = [&](const Piece& piece) {
        return piece.side == side && find_by(piece.units, &Unit::name, name) != nullptr;
    };
    PieceKey key{name};
    for (bool is_taken = view.piece(key) != nullptr || std::ranges::any_of(view.pieces, has_such_a_unit); is_taken;
         is_taken = view.piece(key) != nullptr) {
        key.text += fmt::format(" ({})", side.text);
    }
    return key;
}

/// It is given the army and the strength of a middling formation of its side, so that it looks like any other.
Sighting phantom_called(const Subjects& find, const std::string& typed, const std::string& commander,
                        const SideKey& told) {
    const auto parts = taken_by("* of the * side", typed);
    std::string name = parts ? parts->front() : typed;
    name.erase(0, fold(name).starts_with("the ") ? 4 : 0);
    const SideKey side = parts ? find.side(parts->back()) : side_of_phantom(find.view(), name, told);
    Sighting phantom{
        {.key = key_of_phantom(find.view(), name, side), .name = name, .side = side, .commander = commander}};
    std::vector<const Piece*> corps;
    for (const Piece& piece : find.view().pieces) {
        if (piece.side == side && piece.is_corps() && piece.in_play()) {
            corps.push_back(&piece);
        }
    }
    std::ranges::stable_sort(corps, {}, &Piece::strength);
    if (!corps.empty()) {
        phantom.army = corps[corps.size() / 2]->army;
        phantom.strength = corps[corps.size() / 2]->strength();
    }
    const bool is_mounted = std::ranges::any_of(split(slug(name), "-"), [](const std::string& word) {
        return orders::is_one_of(word, "cavalry|horse|hussars|dragoons|lancers|uhlans|cuirassiers|cossacks");
    });
    phantom.arm = is_mounted ? Arm::cavalry : Arm::infantry;
    find.doubt(
        fmt::format("no formation is called \"{}\", so they are told of a force of the {} side that does not exist.",
                    name, find.view().theatre->side(side).name));
    if (commander.empty() && !corps.empty() &&
        std::ranges::none_of(corps, [](const Piece* piece) { return piece->commander.empty() && !piece->parent; })) {
        find.doubt(fmt::format("it has no commander, as that side's real formations do, which may give it away. To "
                               "give it one, write \"{} under NAME\".",
                               name));
    }
    return phantom;
}

/// Null if no formation has that name.
const Identity* formation_told_of(const Subjects& find, const std::string& typed, const SideKey& told) {
    const auto parts = taken_by("* of the * side", typed);
    const auto whose = parts ? std::optional(find.side(parts->back())) : std::nullopt;
    std::vector<const Identity*> all;
    for (const Piece& piece : find.view().pieces) {
        if (piece.kind != PieceKind::tail && whose.value_or(piece.side) == piece.side) {
            all.push_back(&piece);
        }
    }
    const std::string& name = parts ? parts->front() : typed;
    auto found = pieces_named(name, all);
    const auto is_own = [&](const Identity* each) { return each->side == told; };
    if (!std::ranges::all_of(found, is_own)) {
        std::erase_if(found, is_own);
    }
    const auto is_gone = [&](const Identity* each) { return !find.view().piece(each->key)->in_play(); };
    if (!std::ranges::all_of(found, is_gone)) {
        std::erase_if(found, is_gone);
    }
    if (found.size() > 1) {
        throw Unknown{why_not_named(name, names_in_list(found), {}, "")};
    }
    if (!found.empty() && found.front()->kind == PieceKind::headquarters) {
        throw Unknown{
            fmt::format("{} is a headquarters, which is never sighted. Name a formation.", found.front()->name)};
    }
    return found.empty() ? nullptr : found.front();
}

Sighting force_told_of(const Subjects& find, const std::string& typed, const SideKey& told) {
    const auto led = taken_by("* under *", typed);
    if (!led) {
        const Identity* real = formation_told_of(find, typed, told);
        return real != nullptr ? Sighting{*real} : phantom_called(find, typed, "", told);
    }
    if (const Piece* real = find_by(find.view().pieces, &Piece::name, typed)) {
        return Sighting{static_cast<const Identity&>(*real)};
    }
    const auto of_a_side = taken_by("* of the * side", led->back());
    const std::string force = led->front() + (of_a_side ? " of the " + of_a_side->back() + " side" : "");
    if (const Identity* real = formation_told_of(find, force, told)) {
        throw Unknown{fmt::format("{} is a real formation, and is reported under its own commander. Leave out "
                                  "\"under {}\".",
                                  real->name, led->back())};
    }
    return phantom_called(find, force, of_a_side ? of_a_side->front() : led->back(), told);
}

int strength_told(const std::string& typed) {
    std::vector<std::string> words = split(typed, " ");
    std::erase_if(
        words, [](const std::string& word) { return orders::is_one_of(fold(word), "about|some|men|figures|points"); });
    const int strength = parse_int(join(words, " ")).value_or(0);
    if (strength < 1 || strength > 9'999'999) {
        throw Unknown{fmt::format("\"{}\" is not a strength. Write it as \"with 20000 men\".", typed)};
    }
    return strength;
}

/// A phantom is judged as one unit of its arm.
void doubt_the_ground(const Subjects& find, const Sighting& sighting) {
    const View& view = find.view();
    const Piece* real = view.piece(sighting.key);
    Piece force = real != nullptr ? *real : Piece{static_cast<const Identity&>(sighting)};
    if (force.strength() == 0) {
        force.units = {{.arm = sighting.arm, .full = 1, .steps = 1}};
    }
    if (const auto why = why_no_footing(force, sighting.at, view.map(), view.settings)) {
        find.doubt(*why + ". They are told so all the same, and may see that it is false.");
    }
}

} // namespace

Ruling ruling_to_detach(const Subjects& find, const std::string& units, const std::string& rest) {
    std::map<std::string, std::string> clauses = clauses_of_detaching(rest);
    const Piece corps = closed_up(find.view(), find.piece(clauses[""]));
    Detaching detaching{units_in_list(units, corps), clauses["as"]};
    if (detaching.name.find_first_of(",;|") != std::string::npos) {
        throw Unknown{fmt::format("\"{}\" would be read as a list. Choose another name.", detaching.name)};
    }
    for (const Piece& other : find.view().pieces) {
        if (other.side == corps.side && other.in_play() && fold(other.name) == fold(detaching.name)) {
            throw Unknown{
                fmt::format("there is already a {}. Orders go by name, so give this one another.", other.name)};
        }
    }
    Ruling ruling{.kind = RulingKind::detach, .pieces = {corps.key}};
    if (const std::string* place = find_in(clauses, "at")) {
        ruling.places = {find.place(*place)};
    }
    if (const std::string* player = find_in(clauses, "under")) {
        ruling.player = find.player(*player, corps.side);
        detaching.player = ruling.player->key;
    }
    ruling.detaching = std::move(detaching);
    return ruling;
}

Ruling ruling_to_rejoin(const Subjects& find, const std::string& piece, const std::optional<std::string>& into) {
    const Piece& joining = find.piece(piece);
    if (!into && !joining.parent) {
        throw Unknown{fmt::format("{} was not detached from anything. Say which formation it joins.", joining.name)};
    }
    return {.kind = RulingKind::rejoin, .pieces = {joining.key, into ? find.piece(*into).key : joining.parent.value()}};
}

Ruling ruling_to_hold_still(const Subjects& find, const std::string& whom, const std::optional<std::string>& when) {
    return {.kind = RulingKind::hold_still,
            .pieces = find.pieces(whom, [](const Piece& piece) { return !piece.is_stationary(); }),
            .number = when ? last_day_held(find.view(), *when) : 0};
}

Ruling ruling_of_treaty(const Subjects& find, const std::string& one, const std::string& other, Relation relation) {
    const SideKey first = find.side(one);
    const SideKey second = find.side(other);
    if (first == second) {
        throw Unknown{"that is the same side twice. Name two."};
    }
    return {.kind = RulingKind::treaty, .treaty = Treaty{std::min(first, second), std::max(first, second), relation}};
}

Ruling ruling_to_tell(const Subjects& find, const std::vector<std::string>& words) {
    Ruling ruling{.kind = RulingKind::tell};
    address_news(find, words.at(0), ruling);
    Sighting sighting = force_told_of(find, words.at(1), ruling.side.value());
    sighting.at = find.place(words.at(2).substr(0, words.at(2).find_last_not_of(',') + 1));
    sighting.strength = words.size() > 3 ? strength_told(words[3]) : sighting.strength;
    if (const Piece* real = find.view().piece(sighting.key);
        real != nullptr && real->is_corps() && real->strength() == 0 && sighting.strength == 0) {
        throw Unknown{fmt::format(
            "{} has no men now. Say how strong it is to seem, as in \"with {}\".", real->name,
            strength_text(find.view().theatre->measure == Measure::men ? 5000 : 5, find.view().theatre->measure))};
    }
    doubt_the_ground(find, sighting);
    ruling.sighting = std::move(sighting);
    return ruling;
}

} // namespace vedette
