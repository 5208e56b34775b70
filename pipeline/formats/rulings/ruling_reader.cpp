#include "pipeline/formats/rulings/ruling_reader.hpp"

#include "pipeline/formats/orders/tokens.hpp"
#include "pipeline/formats/rulings/field_rulings.hpp"
#include "pipeline/formats/rulings/loss_rulings.hpp"
#include "pipeline/formats/rulings/number_rulings.hpp"
#include "pipeline/formats/rulings/pattern.hpp"
#include "pipeline/formats/rulings/subjects.hpp"
#include "pipeline/support/enums.hpp"
#include "pipeline/support/text.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace vedette {
namespace {

using Taken = std::vector<std::string>;

/// One way of wording a ruling, and what the words that its stars took mean.
struct Wording {
    std::string_view pattern;
    Ruling (*read)(const Subjects&, const Taken&);
};

Ruling of_piece(RulingKind kind, const Piece& piece) {
    return {.kind = kind, .pieces = {piece.key}};
}

Ruling placing(const Subjects& find, const Taken& words) {
    return {.kind = RulingKind::place, .pieces = {find.piece(words[0]).key}, .places = {find.place(words[1])}};
}

template <Told Verb>
Ruling of_unit(const Subjects& find, const Taken& words) {
    return ruling_on_unit(find, words[0], words[1], Verb, words[2]);
}

bool has_units(const Piece& piece) {
    return !piece.units.empty();
}

template <Told Verb>
Ruling of_whole(const Subjects& find, const Taken& words) {
    if (const auto morale = Verb == Told::has ? enum_named<Morale>(fold(words[1])) : std::nullopt) {
        if (std::vector<PieceKey> army = find.body(words[0], has_units); !army.empty()) {
            return {.kind = RulingKind::morale, .pieces = std::move(army), .morale = *morale};
        }
    }
    return ruling_on_formation_or_general(find, words[0], Verb, words[1]);
}

Ruling transferring(const Subjects& find, const Taken& words) {
    const Piece& from = find.piece(words[1]);
    return {.kind = RulingKind::transfer,
            .pieces = {from.key, find.piece(words[2]).key},
            .unit = Subjects::unit(words[0], from).key};
}

template <RulingKind Kind>
Ruling bridging(const Subjects& find, const Taken& words) {
    return {.kind = Kind, .places = {find.place(words[0]), find.place(words[1])}};
}

Ruling giving(const Subjects& find, const Taken& words) {
    const std::vector<PieceKey> army = find.army(words[0]);
    Ruling ruling{.kind = army.empty() ? RulingKind::give_command : RulingKind::give_army,
                  .pieces = army.empty() ? find.command(words[0]) : army};
    ruling.player = find.player(words[1], find.view().piece(ruling.pieces.front())->side);
    return ruling;
}

Ruling fighting(const Subjects& find, const Taken& words) {
    return {.kind = RulingKind::fight,
            .pieces = {find.piece(words[0]).key, find.piece(words[1]).key},
            .places = words.size() > 2 ? find.places(words[2]) : std::vector<Place>()};
}

Ruling ending(const Subjects& find, const Taken& words) {
    return {.kind = RulingKind::end, .side = words.empty() ? std::nullopt : std::optional(find.side(words[0]))};
}

template <Relation Footing>
Ruling treating(const Subjects& find, const Taken& words) {
    return ruling_of_treaty(find, words[0], words[1], Footing);
}

Ruling rejoining(const Subjects& find, const Taken& words) {
    return ruling_to_rejoin(find, words[0], words.size() > 1 ? std::optional(words[1]) : std::nullopt);
}

Ruling holding_still(const Subjects& find, const Taken& words) {
    return ruling_to_hold_still(find, words[0], words.size() > 1 ? words[1] : "");
}

Ruling supplying(const Subjects& find, const Taken& words) {
    return {.kind = RulingKind::supplies,
            .pieces = find.pieces(words[0], [](const Piece& piece) { return piece.is_corps(); }),
            .number = Subjects::number(words[1])};
}

/// The words fit a wording's pattern, but are about something else.
struct OtherWording {};

/// `Number` is the star that took the number, and the other has the amount.
template <Sum How, std::size_t Number>
Ruling numbering(const Subjects& find, const Taken& words) {
    return ruling_on_number(find, How, words[Number], words[1 - Number]);
}

/// For a pattern that other rulings fit too.
template <Sum How>
Ruling numbering_if_named(const Subjects& find, const Taken& words) {
    if (!names_a_number(find, words[0])) {
        throw OtherWording{};
    }
    return numbering<How, 0>(find, words);
}

/// `Owner` is the star that took the owner, and the other has "5 gold". Troops that are had or lost are troops,
/// whatever his numbers are called.
template <Sum How, std::size_t Owner>
Ruling paying(const Subjects& find, const Taken& words) {
    const std::vector<std::string> amount = split(fold(words[1 - Owner]), " ");
    const bool is_of_troops = Owner == 0 && amount.size() == 2 &&
                              orders::is_one_of(amount[1], "men|casualty|casualties|prisoners|guns|figures|points");
    if (auto ruling = is_of_troops ? std::nullopt : ruling_on_amount(find, How, words[Owner], words[1 - Owner])) {
        return std::move(*ruling);
    }
    throw OtherWording{};
}

Ruling throwing(const Subjects& find, const Taken& words) {
    return ruling_to_throw(find, words.back(), words.size() > 1 ? std::optional(words[0]) : std::nullopt);
}

/// All that follows "remind me" is kept, whatever it says.
std::optional<Ruling> reminder_in(const std::vector<std::string>& words) {
    if (words.size() < 3 || slug(words[0]) != "remind" || slug(words[1]) != "me") {
        return std::nullopt;
    }
    const bool has_lead = words.size() > 3 && (slug(words[2]) == "that" || slug(words[2]) == "to");
    return Ruling{.kind = RulingKind::remind, .words = join(std::span(words).subspan(has_lead ? 3 : 2), " ")};
}

/// The more particular come first.
const std::vector<Wording>& wordings() {
    using Kind = RulingKind;
    static const std::vector<Wording> all{
        {"reveal everything|all", [](const Subjects&, const Taken&) { return Ruling{.kind = Kind::reveal}; }},
        {"end|cancel|drop reminder number? *",
         [](const Subjects&, const Taken& words) {
             return Ruling{.kind = Kind::end_reminder, .number = Subjects::number(words[0])};
         }},
        {"tell * that * is|are at|in * with *", ruling_to_tell},
        {"tell * that * is|are at|in *", ruling_to_tell},
        {"throw|roll on *", throwing},
        {"throw|roll a|an? * on *", throwing},
        {"draw a? card? from *", throwing},
        {"draw card * from *", throwing},
        {"set the? supplies of|for * to * day|days?", supplying},
        {"set|change * to *", numbering<Sum::set, 0>},
        {"add|give|pay * to *", paying<Sum::add, 1>},
        {"give|pay * *", paying<Sum::add, 0>},
        {"add * to *", numbering<Sum::add, 1>},
        {"take|subtract|deduct * from|off *", paying<Sum::take, 1>},
        {"take|subtract|deduct * from *", numbering<Sum::take, 1>},
        {"raise|increase * by *", numbering<Sum::add, 0>},
        {"lower|reduce|decrease * by *", numbering<Sum::take, 0>},
        {"* is|are now? *", numbering_if_named<Sum::set>},
        {"* rises|rise by *", numbering_if_named<Sum::add>},
        {"* falls|fall by *", numbering_if_named<Sum::take>},
        {"* has|have *", paying<Sum::set, 0>},
        {"* gain|gains|get|gets *", paying<Sum::add, 0>},
        {"* lose|loses|lost|pay|pays|spend|spends *", paying<Sum::take, 0>},
        {"detach * from|of *",
         [](const Subjects& find, const Taken& words) { return ruling_to_detach(find, words[0], words[1]); }},
        {"* rejoin|rejoins|joins *", rejoining},
        {"* rejoin|rejoins", rejoining},
        {"rejoin|merge * to|with|into *", rejoining},
        {"* cannot|can-t|cant move|march *", holding_still},
        {"* can|may|must not move|march *", holding_still},
        {"* cannot|can-t|cant move|march", holding_still},
        {"* can|may move|march again?",
         [](const Subjects& find, const Taken& words) { return ruling_to_hold_still(find, words[0], std::nullopt); }},
        {"* and * are|become now? allies|allied", treating<Relation::alliance>},
        {"* and * are|make now? at? peace|neutral|neutrals", treating<Relation::peace>},
        {"* and * are|go now? at|to? war|enemies", treating<Relation::war>},
        {"* declare|declares war on *", treating<Relation::war>},
        {"end the? campaign as|in? a? draw|drawn", ending},
        {"end the? campaign * win|wins|won|victory", ending},
        {"cancel the? battle at|of? *",
         [](const Subjects& find, const Taken& words) {
             return Ruling{.kind = Kind::cancel_battle, .battle = find.battle(words[0])};
         }},
        {"the? battle at|of? * was|is a? draw|drawn",
         [](const Subjects& find, const Taken& words) {
             return Ruling{.kind = Kind::battle_winner, .battle = find.battle(words[0])};
         }},
        {"* win|wins|won the? battle at|of? *",
         [](const Subjects& find, const Taken& words) {
             return Ruling{.kind = Kind::battle_winner, .side = find.side(words[0]), .battle = find.battle(words[1])};
         }},
        {"break|blow|destroy up? the? bridge between|from * and|to *", bridging<Kind::break_bridge>},
        {"mend|repair|rebuild the? bridge between|from * and|to *", bridging<Kind::mend_bridge>},
        {"give|hand * over? to *", giving},
        {"move|transfer * from * to *", transferring},
        {"place|put|take|move * off the? map",
         [](const Subjects& find, const Taken& words) { return of_piece(Kind::place, find.piece(words[0])); }},
        {"place|put|move * at|in|on|to *", placing},
        {"disband|remove *",
         [](const Subjects& find, const Taken& words) { return of_piece(Kind::disband, find.piece(words[0])); }},
        {"rally * of|in *",
         [](const Subjects& find, const Taken& words) {
             return ruling_on_unit(find, words[0], words[1], Told::has, "formed");
         }},
        {"rally *",
         [](const Subjects& find, const Taken& words) {
             return Ruling{.kind = Kind::morale, .pieces = find.pieces(words[0], has_units)};
         }},
        {"the? depot at|in * has * day|days|day-s? of? supplies|supply|food",
         [](const Subjects& find, const Taken& words) {
             return Ruling{
                 .kind = Kind::supplies, .places = {find.depot(words[0])}, .number = Subjects::number(words[1])};
         }},
        {"* has|have * day|days|day-s? of? supplies|supply|food", supplying},
        {"* of|in * has|is *", of_unit<Told::has>},
        {"* of|in * lose|loses|lost *", of_unit<Told::loses>},
        {"* of|in * gets|regains back? *", of_unit<Told::regains>},
        {"* is at|in *", placing},
        {"* fights|fight|attacks * on|at *", fighting},
        {"* fights|fight|attacks *", fighting},
        {"* hold|holds *",
         [](const Subjects& find, const Taken& words) {
             return Ruling{.kind = Kind::holder, .places = {find.place(words[1])}, .side = find.side(words[0])};
         }},
        {"* has|is|was|are *", of_whole<Told::has>},
        {"* lose|loses|lost *", of_whole<Told::loses>},
    };
    return all;
}

} // namespace

Ruling read_ruling(std::string_view text, const View& view, Diagnostics* warnings) {
    constexpr std::size_t most_words = 60;
    std::vector<std::string> words = split(replace_all(std::string(text), "\u00A0", " "), " \t\r\n");
    const std::string typed = join(words, " ");
    if (auto reminder = reminder_in(words)) {
        return std::move(*reminder);
    }
    const auto because = std::ranges::find(words, "because", [](const std::string& word) { return slug(word); });
    const std::string reason = join(std::span(because == words.end() ? because : because + 1, words.end()), " ");
    words.erase(because, words.end());
    if (!words.empty()) {
        words.back().erase(words.back().find_last_not_of(".,;:!") + 1);
    }

    std::optional<Unknown> first_trouble;
    for (const Wording& wording : words.size() <= most_words ? wordings() : std::vector<Wording>()) {
        for (const Taken& taken : match_pattern(wording.pattern, words)) {
            try {
                std::vector<std::string> doubts;
                Ruling ruling = wording.read(Subjects(view, doubts), taken);
                for (const std::string& doubt : warnings != nullptr ? doubts : std::vector<std::string>()) {
                    warnings->warn({}, fmt::format("\"{}\": {}", typed, doubt));
                }
                ruling.words = typed;
                ruling.reason = reason;
                return ruling;
            } catch (const Unknown& unknown) {
                first_trouble = first_trouble.value_or(unknown);
            } catch (const OtherWording&) {
                continue;
            }
        }
    }
    const Unknown trouble = first_trouble.value_or(
        Unknown{"this is not a ruling that Vedette knows. These are:\n  " + join(ruling_examples(), "\n  ")});
    throw BadInput({}, fmt::format("\"{}\": {}", typed, trouble.cause), trouble.remedy);
}

const std::vector<std::string>& ruling_examples() {
    static const std::vector<std::string> examples{
        "place 4 French Corps at D6 because I misread his order",
        "take 4 French Corps off the map",
        "14 Infantry Brigade of 4 French Corps has 2 casualties",
        "14 Infantry Brigade of 4 French Corps loses 150 men",
        "14 Infantry Brigade of 4 French Corps has 3200 men left",
        "4 Foot Artillery of 4 French Corps loses 2 guns",
        "4 French Corps loses 5%",
        "14 Infantry Brigade of 4 French Corps is shaken",
        "the commander of 4 French Corps is wounded",
        "rally 4 French Corps",
        "5 French Corps has 4 days supplies",
        "the depot at Helmstedt has 6 days supplies",
        "move 14 Infantry Brigade from 4 French Corps to 5 French Corps",
        "disband 13 Polish Corps",
        "break the bridge between H5 and I5",
        "mend the bridge between H5 and I5",
        "give 5 French Corps to French CinC",
        "give Second French Army to New CinC <new@example.org>",
        "4 French Corps fights 1 Prussian Corps on E4-G6",
        "cancel the battle at Seehausen",
        "French won the battle at Seehausen",
        "French hold Magdeburg",
        "detach 14 Infantry Brigade from 4 French Corps at D4 as Rearguard",
        "13 Polish Corps joins 4 French Corps",
        "4 French Corps cannot move tomorrow",
        "French and Prussian are at peace",
        "tell French that 1 Prussian Corps is at H4 with 20000 men",
        "set will of French to 80",
        "add 5 to gold of French",
        "throw on Weather",
        "throw 7 on Foraging for 4 French Corps",
        "remind me that the Elbe floods on day 6",
        "end reminder 1",
        "end the campaign: French win",
        "reveal everything",
    };
    return examples;
}

} // namespace vedette
