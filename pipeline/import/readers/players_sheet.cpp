#include "pipeline/formats/orders/names.hpp"
#include "pipeline/import/readers/armies.hpp"
#include "pipeline/import/readers/army_words.hpp"
#include "pipeline/import/readers/choices.hpp"
#include "pipeline/support/english.hpp"
#include "pipeline/support/lists.hpp"
#include "pipeline/support/text.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <tuple>

namespace vedette::intake {
namespace {

/// Something that a player's row may name.
struct Seat {
    std::size_t side = 0;
    /// What he then commands, and what he does if he is commander-in-chief.
    std::string command;
    std::string whole_army;
    orders::Terms terms;
    /// The words may be some of a general's name, or have more of it.
    bool is_general = false;
};

/// Without ranks, and the words that say no more than that he commands.
orders::Terms telling_terms(const std::string& text) {
    std::vector<std::string> words = split(text, " ");
    std::erase_if(words, [](const std::string& word) {
        return (is_rank(word) && word.find('-') == std::string::npos) || speaks_of_chief(word) ||
               orders::is_one_of(slug(word), "the|of|in|c|commander|commands|commanding|command|cdr|all|unnamed");
    });
    return orders::terms_of(join(words, " "));
}

/// A corps's headquarters or a chief of staff or of artillery is not, and must not be shown the whole side's secrets.
bool is_in_chief(const std::string& text) {
    const std::string words = '-' + slug(text) + '-';
    const bool is_other_chief =
        mentions(text, "chief") && words != "-chief-" && words.find("-in-chief-") == std::string::npos;
    return speaks_of_chief(text) && !is_other_chief &&
           !mentions(text, "headquarters|hq|staff|deputy|assistant|aide|adc|under|to");
}

/// "GM" may be the games master, but "GM Bubna" is a Generalmajor.
bool is_no_combatant(const std::string& text) {
    return mentions(text, "umpire|referee|observer|spectator") || slug(text) == "gm";
}

/// "Austria", "Austrian" and "Austrians" all come to the same.
std::string nation_stem(const std::string& name) {
    constexpr std::array<std::pair<std::string_view, std::string_view>, 8> irregular{{{"france", "french"},
                                                                                      {"britain", "british"},
                                                                                      {"england", "english"},
                                                                                      {"spain", "spanish"},
                                                                                      {"portugal", "portuguese"},
                                                                                      {"sweden", "swedish"},
                                                                                      {"poland", "polish"},
                                                                                      {"allies", "allied"}}};
    std::string stem = slug(name);
    for (const auto& [country, people] : irregular) {
        stem = stem == country ? people : stem;
    }
    for (const char ending : {'s', 'n'}) {
        stem.erase(stem.size() - (stem.size() > 4 && stem.ends_with(ending) ? 1 : 0));
    }
    return stem;
}

void gather_seats(const xml::Node& element, Seat within, std::vector<Seat>& seats) {
    const std::string* name = element.find("name");
    if (orders::is_one_of(element.name, "side|army")) {
        within.command = within.whole_army = *name;
    } else if (orders::is_one_of(element.name, "group|formation")) {
        within.command = *name;
    } else if (element.name != "headquarters") {
        return;
    }
    if (name != nullptr) {
        seats.push_back({within.side, within.command, within.whole_army, telling_terms(*name)});
    }
    if (const std::string* commander = element.find("commander")) {
        seats.push_back({within.side, within.command, within.whole_army, telling_terms(*commander), true});
    }
    for (const xml::Node& child : element.children) {
        gather_seats(child, within, seats);
    }
}

class Usher {
public:
    Usher(std::vector<xml::Node>& sides, Diagnostics& diagnostics) : sides_(sides), diagnostics_(diagnostics) {
        for (std::size_t side = 0; side < sides.size(); ++side) {
            names_.push_back(*sides[side].find("name"));
            gather_seats(sides[side], {side}, seats_);
        }
        for (const Seat& seat : seats_) {
            by_command_.emplace(fold(seat.command), &seat);
            for (const std::string& term : seat.terms) {
                by_term_[term].push_back(&seat);
            }
        }
    }

    void seat(const Record& row) {
        if (row.cells.size() == 1 || is_no_combatant(row["side"]) || is_no_combatant(row["role"]) ||
            is_no_combatant(row["commands"])) {
            diagnostics_.warn(row.where, fmt::format("\"{}\" is left out, having no side or command.",
                                                     row.has("player") ? row["player"] : row.cells.begin()->second));
            return;
        }
        if (!row.has("player") && row.has("email")) {
            diagnostics_.error(row.where, fmt::format("{} has no name. Give the player one.", row["email"]));
            return;
        }
        if (!row.has("player")) {
            diagnostics_.warn(row.where, "this row is left out, since it names no player.");
            return;
        }
        std::optional<std::size_t> side = side_called(row["side"]);
        std::string typed = row.has("commands") ? row["commands"] : row["leads"];
        const bool is_chief = is_in_chief(row["role"]) && !typed.empty();
        typed = typed.empty() ? row["role"] : typed;
        typed = typed.empty() && !side ? row["side"] : typed; // "Playing" may head his general.

        std::vector<std::string> commands;
        for (const std::string& item : items_in(typed, side)) {
            const std::string command = command_named(item, is_chief || is_in_chief(item), side, row.where);
            commands.resize(commands.size() + (contains(commands, command) ? 0 : 1), command);
        }
        if (!side) {
            diagnostics_.error(row.where, fmt::format("{} needs a side from the order of battle. {}", row["player"],
                                                      suggest(row["side"], names_)));
            return;
        }
        if (row.has("side") && row["side"] != typed && side_called(row["side"]) != side) {
            diagnostics_.warn(row.where, fmt::format("there is no side \"{}\", so {} is on that of his command, {}.",
                                                     row["side"], row["player"], names_[*side]));
        }
        add_player(row, *side, join(commands, ", "));
    }

private:
    /// One who has a row for each of his commands is still one player.
    void add_player(const Record& row, std::size_t side, const std::string& commands) {
        std::vector<xml::Node>& members = sides_[side].children;
        const std::string email = bare_address(row["email"]);
        const auto [place, is_new] = seated_.emplace(std::tuple(side, fold(row["player"]), email), members.size());
        if (const std::string* before = is_new ? nullptr : members[place->second].find("commands");
            before != nullptr && !commands.empty() && *before != commands) {
            put(members[place->second], "commands", *before + ", " + commands);
            return;
        }
        xml::Node& player = members.emplace_back(element_from("player", row.where));
        put(player, "name", row["player"]);
        put(player, "email", email);
        put(player, "commands", commands);
    }

    static std::string bare_address(const std::string& typed) {
        if (typed.ends_with('>') && std::ranges::count(typed, '@') == 1) {
            return split(typed, "<>").back();
        }
        return typed.substr(typed.starts_with("mailto:") ? 7 : 0);
    }

    std::optional<std::size_t> side_called(const std::string& typed) const {
        auto found = std::ranges::find(names_, fold(typed), fold);
        if (found == names_.end() && !typed.empty() &&
            std::ranges::count(names_, nation_stem(typed), nation_stem) == 1) {
            found = std::ranges::find(names_, nation_stem(typed), nation_stem);
        }
        return found == names_.end() ? std::nullopt : std::optional(static_cast<std::size_t>(found - names_.begin()));
    }

    /// Commas part them, and so does "and" unless a name has it.
    std::vector<std::string> items_in(const std::string& typed, std::optional<std::size_t> side) const {
        std::vector<std::string> items;
        for (const std::string& item : split(typed, ",;")) {
            const std::vector<std::string> parts = split(replace_all(item, " and ", "&"), "&+/");
            const bool is_whole = parts.size() < 2 || !fitting(item, side, false).empty();
            std::ranges::copy(is_whole ? std::vector{item} : parts, std::back_inserter(items));
        }
        return items;
    }

    /// Those with the very words, or if `loosely` and there are none, those with some of them.
    std::vector<const Seat*> fitting(const std::string& typed, std::optional<std::size_t> side, bool loosely) const {
        const orders::Terms terms = telling_terms(typed);
        std::vector<const Seat*> same;
        std::vector<const Seat*> near;
        const auto keep = [](std::vector<const Seat*>& seats, const Seat* seat) {
            const auto is_same = [&](const Seat* each) { return each->command == seat->command; };
            seats.resize(seats.size() + (std::ranges::any_of(seats, is_same) ? 0 : 1), seat);
        };
        for (const std::string& term : terms) {
            const auto* seats = find_in(by_term_, term);
            for (const Seat* seat : seats != nullptr ? *seats : std::vector<const Seat*>()) {
                if (side.value_or(seat->side) != seat->side) {
                    continue;
                }
                if (seat->terms == terms) {
                    keep(same, seat);
                } else if (std::ranges::includes(seat->terms, terms) ||
                           (seat->is_general && std::ranges::includes(terms, seat->terms))) {
                    keep(near, seat);
                }
            }
        }
        return same.empty() && loosely ? near : same;
    }

    /// Sets the side if it is not known. What names nothing is left as typed, for the campaign's reader to refuse.
    std::string command_named(const std::string& typed, bool is_chief, std::optional<std::size_t>& side,
                              const Location& where) {
        std::vector<const Seat*> found;
        if (const Seat* const* exact = find_in(by_command_, fold(typed));
            exact != nullptr && side.value_or((*exact)->side) == (*exact)->side) {
            found = {*exact};
        }
        std::vector<std::string> readings = split(replace_all(replace_all(typed, " - ", ":"), " – ", ":"), "():");
        readings.insert(readings.begin(), typed);
        for (const bool loosely : {false, true}) {
            for (const std::string& reading : readings) {
                found = found.empty() ? fitting(reading, side, loosely) : found;
            }
        }
        // A general who has a headquarters and a corps too is the army's.
        if (found.size() == 2 && found[0]->is_general && found[0]->terms == found[1]->terms &&
            found[0]->whole_army == found[1]->whole_army) {
            is_chief =
                is_chief || std::ranges::any_of(found, [](const Seat* its) { return its->command == its->whole_army; });
            found.resize(is_chief ? 1 : 2);
        }
        if (found.empty()) {
            const bool has_one_army = side && sides_[*side].child("army") == nullptr;
            return side && (is_chief || (has_one_army && slug(typed) == "army-commander")) ? names_[*side] : typed;
        }
        if (found.size() > 1) {
            std::vector<std::string> commands;
            std::ranges::transform(found, std::back_inserter(commands), &Seat::command);
            diagnostics_.error(where, fmt::format("\"{}\" could be {}. Say which.", typed, list_of(commands, "or")));
        }
        side = found.front()->side;
        return is_chief ? found.front()->whole_army : found.front()->command;
    }

    std::vector<xml::Node>& sides_;
    Diagnostics& diagnostics_;
    std::vector<std::string> names_;
    std::vector<Seat> seats_;
    std::map<std::string, const Seat*> by_command_;
    std::map<std::string, std::vector<const Seat*>> by_term_;
    /// By side, name and address: where he is among his side's elements.
    std::map<std::tuple<std::size_t, std::string, std::string>, std::size_t> seated_;
};

} // namespace

void seat_players(const std::vector<Record>& players, std::vector<xml::Node>& sides, Diagnostics& diagnostics) {
    Usher usher(sides, diagnostics);
    for (Record row : players) {
        if (auto surname = row.cells.extract("surname")) {
            row.cells["player"] = trim(row["player"] + ' ' + surname.mapped());
        }
        if (orders::is_one_of(fold(row["player"]), "tba|tbc|tbd|vacant|open|none|nobody|unassigned|npc|?")) {
            row.cells["player"].clear();
        }
        usher.seat(row);
    }
}

} // namespace vedette::intake
