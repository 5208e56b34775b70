#include "pipeline/house/english/reference.hpp"

#include "pipeline/house/vocabulary.hpp"
#include "pipeline/support/enums.hpp"

#include <fmt/core.h>

namespace vedette::house {
namespace {

constexpr AttributeDeclaration its_name{"name", "What it is called.", true};
constexpr AttributeDeclaration its_secrecy{"secret",
                                           "`yes` keeps it out of the rulebook, and its name from the players."};
constexpr AttributeDeclaration its_account{"about", "Your own account of it, for the rulebook."};
constexpr AttributeDeclaration its_place{"at", "A place, `target`, or the subject's place unless given."};

std::vector<AttributeDeclaration> toll_attributes() {
    return {{"share", "A percentage of present strength. Give this, `men` or `casualties`."},
            {"men", "So many men, figures or points, as the rule set counts."},
            {"casualties", "So many whole casualties."},
            {"arm", "Only from that arm, such as `cavalry`."}};
}

std::string_view asked_of(Needs needs) {
    switch (needs) {
    case Needs::side: return "A side, or anything of one";
    case Needs::formation: return "A formation";
    case Needs::troops: return "A formation or side";
    case Needs::place: return "A formation or place";
    case Needs::somebody: return "A formation, side or place";
    case Needs::battle: return "A battle";
    case Needs::camp: return "One who is in a battle";
    case Needs::table: return "A table's row";
    case Needs::target: return "An order";
    case Needs::nothing: break;
    }
    return "Anything";
}

std::string_view meaning_of_role(Role role) {
    switch (role) {
    case Role::attacker:
        return "In a battle, all who attack. Strengths are their sum, and numbers are those of the formation that "
               "leads.";
    case Role::defender: return "The same of those who defend.";
    case Role::winner: return "Those who won the battle. In a draw there is nobody, and the effect does nothing.";
    case Role::loser: return "Those who lost it.";
    case Role::enemy: return "The other side in the battle.";
    case Role::old_holder: return "At a capture, the side that held the place.";
    case Role::target: return "The place or formation that an order names.";
    case Role::side: return "The subject's side; for a place, its holder.";
    case Role::place: return "The subject's place.";
    case Role::named:
        return "That side, formation or place. In a formula, one with a space goes in quotes: `'4 Corps'.fatigue`.";
    case Role::subject: break;
    }
    return "";
}

std::string table_of_elements(std::string_view what, const std::vector<ElementDeclaration>& elements) {
    std::string text = fmt::format("| {} | Attribute | Meaning |\n|---|---|---|\n", what);
    for (const ElementDeclaration& element : elements) {
        text += fmt::format("| `<{}>` | | {} |\n", element.tag, element.meaning);
        for (const AttributeDeclaration& each : element.attributes) {
            text += fmt::format("| | {0}{1}{0} | {2} |\n", each.is_needed ? "**" : "", each.name, each.meaning);
        }
    }
    return text;
}

} // namespace

const std::vector<ElementDeclaration>& declared_elements() {
    static const std::vector<ElementDeclaration> all{
        {"number",
         "A whole number that you keep. A result is rounded down when it is stored.",
         {{"name", "In a formula, write `_` for a space: `national_will`.", true},
          {"for", "`campaign`, `side`, `formation` or `place`.", true},
          {"start", "0 unless given. A side, formation, town or place may have its own, by `numbers=\"will 90\"`."},
          {"least", "It never goes lower."},
          {"most", "It never goes higher."},
          {"known-to", "`own` unless given: its own side, or a place's holder. Also `all` and `umpire`."},
          {"words", "What 0, 1, 2 and so on are called: `fair, rain, snow`."},
          {"shared-out", "`yes` divides a formation's when it splits and sums it when it joins, as for money. "
                         "Otherwise it is copied and averaged."}}},
        {"formula", "A name for part of a formula.", {its_name, {"is", "The formula.", true}}},
        {"rule",
         "Effects that come about by themselves.",
         {its_name,
          {"when", "`dawn`, `night`, `capture` or `battle`.", true},
          {"for",
           "`campaign`, `side`, `formation` or `place`. For a capture or a battle it is `formation` unless given."},
          {"if", "A formula that must hold."},
          its_secrecy,
          its_account}},
        {"table",
         "Rows of effects, of which a throw chooses one. A throw beyond either end takes the end row.",
         {its_name,
          {"throw", "Any formula, with dice or without. A deck has none."},
          {"deck", "`yes` draws rows as cards, which are put back when all have been drawn."},
          its_secrecy,
          its_account}},
        {"row",
         "One row of a table, with its effects.",
         {{"on", "`3`, `2-4`, `-5 to -4`, `1, 6`, `9 or more`. In a deck it may be left out, or give a card for each "
                 "number."}}},
        {"order",
         "An order of your own, with its effects.",
         {its_name,
          {"words", "Other ways of saying it, with commas between."},
          {"takes", "`nothing` unless given; `place`, `formation` or `amount`. What was given is `target`."},
          {"by", "`formation` unless given. With `side` it is the commander-in-chief's."},
          {"if", "A formula that must hold that night."},
          {"otherwise", "What the player is told that night, if it does not."},
          its_secrecy,
          its_account}},
        {"pattern",
         "Units, written as in a formation, for `<raise>`.",
         {its_name, {"supplies", "The days' food that it starts with; a full load unless given."}}},
        {"use",
         "Takes one of [the ready rules](#ready-rules).",
         {{"name", "Which.", true}, {"without", "The names of any parts of it to leave out."}}}};
    return all;
}

const std::vector<ElementDeclaration>& declared_effects() {
    static const std::vector<ElementDeclaration> all{
        {"add",
         "Changes a number by so much.",
         {{"number", "One of yours, or `supplies`.", true}, {"amount", "A formula. Below 0, it takes away.", true}}},
        {"make",
         "Gives a number a new value.",
         {{"number", "One of yours, or `supplies`.", true},
          {"value", "A formula, or one of its words in single quotes.", true}}},
        {"lose", "Takes strength, spread over the units. Each amount is a formula.", toll_attributes()},
        {"recover", "Gives back lost strength, but no prisoners and no unit that is destroyed.", toll_attributes()},
        {"halt", "It loses what is left of today's march, or once that is over, tomorrow's.", {}},
        {"retreat", "It falls back.", {{"steps", "A formula; 1 unless given."}}},
        {"raise",
         "Makes a new formation.",
         {{"like", "A `<pattern>`.", true},
          its_place,
          {"side", "Whose it is; the subject's unless given."},
          {"strength", "A formula; the pattern's unless given."}}},
        {"disband", "Takes it out of play.", {}},
        {"take",
         "Its side holds a place, unless the enemy stands there.",
         {{"place", "One that can be held; the subject's unless given."}}},
        {"throw",
         "Throws on a table, or draws from a deck.",
         {{"table", "Its name.", true}, {"plus", "A formula to add to the throw. A deck takes none."}}},
        {"again", "In a row: throws on the same table again.", {}},
        {"tell",
         "Puts the text between its tags into dispatches. A formula goes in braces: `{gold}`.",
         {{"to", "`own` unless given; `enemy`, `all` or `umpire`."}}},
        {"rumour",
         "Gives the enemy a false sighting of it.",
         {{"at", "Where it is said to be; a few steps off unless given."},
          {"strength", "A formula for how strong it is said to be."}}},
        {"win", "Its side wins the campaign. In a results table, it wins the battle.", {}},
        {"defeat", "Its side is out of the campaign. The last left wins, with its allies.", {}}};
    return all;
}

std::string reference_to_rules() {
    std::string text =
        "### Elements\n\nAttributes in **bold** must be given. A `<set>` or a `<pace>` may have an `if` too.\n\n" +
        table_of_elements("Element", declared_elements()) +
        "\n### Effects\n\nEach may also have an `if`, and a [`who`](#who).\n\n" +
        table_of_elements("Effect", declared_effects()) +
        "\n### Who\n\nAn effect is for the rule's subject, unless `who` says otherwise. In a formula, put "
        "one of these before a dot:\n`attacker.strength`, `old_holder.will`.\n\n| Who | Is |\n|---|---|\n";
    for (const std::string& name : all_names<Role>()) {
        if (const Role role = enum_named<Role>(name).value(); role != Role::subject) {
            text +=
                fmt::format("| {} | {} |\n", role == Role::named ? "A name" : '`' + name + '`', meaning_of_role(role));
        }
    }
    text += "\n### Facts\n\nYour own number is that of the subject, or else of its side, its place or the campaign.\n\n"
            "| Write | Asked of | Is |\n|---|---|---|\n";
    for (const FactDeclaration& fact : declared_facts()) {
        text += fmt::format("| `{}` | {} | {} |\n", fact.example, asked_of(fact.needs), fact.meaning);
    }
    text += "\n### Functions\n\n| Write | Gives |\n|---|---|\n";
    for (const FunctionDeclaration& function : declared_functions()) {
        text += fmt::format("| `{}` | {} |\n", function.example, function.meaning);
    }
    return text;
}

} // namespace vedette::house
