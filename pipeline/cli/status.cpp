#include "pipeline/cli/columns.hpp"
#include "pipeline/cli/commands.hpp"
#include "pipeline/cli/news.hpp"
#include "pipeline/cli/playing.hpp"
#include "pipeline/cli/status_json.hpp"
#include "pipeline/formats/orders/wording.hpp"
#include "pipeline/journal/history.hpp"
#include "pipeline/rules/parts.hpp"
#include "pipeline/support/english.hpp"
#include "pipeline/support/text.hpp"

#include <fmt/core.h>

namespace vedette {
namespace {

Audience audience_called(const std::string& typed, const View& truth) {
    std::vector<std::string> names = truth.theatre->side_names();
    if (const Side* side = truth.theatre->side_named(typed)) {
        return Audience::of(side->key);
    }
    for (const Player& player : truth.players) {
        if (slug(player.name) == slug(typed)) {
            return Audience::of(player);
        }
        names.push_back(player.name);
    }
    if (fold(typed) == "public" || fold(typed) == "umpire") {
        return fold(typed) == "public" ? Audience::the_public() : Audience::umpire();
    }
    names.emplace_back("public");
    throw Failure(fmt::format("There is no side or player \"{}\". {}", typed, suggest(typed, names)));
}

std::vector<std::string> status_row(const View& view, const Piece& piece) {
    constexpr std::array elsewhere{"off the map", "", "has left", "destroyed", "surrendered"};
    const bool has_troops = !piece.units.empty() && piece.in_play();
    return {piece.name,
            piece.at ? view.map().full_name(*piece.at) : elsewhere.at(static_cast<std::size_t>(piece.presence)),
            has_troops ? strength_text(piece.strength(), view.theatre->measure) : "",
            has_troops && night_has(view.settings, NightPart::eat) ? "food for " + count_of(piece.supplies, "day") : "",
            view.knows_orders_of(piece) && piece.in_play() ? describe_order(piece.order, view) : ""};
}

std::vector<std::string> status_row(const View& view, const Sighting& seen) {
    return {seen.name, view.map().full_name(seen.at),
            seen.strength > 0 ? (seen.supplies ? "" : "about ") + strength_text(seen.strength, view.theatre->measure)
                              : "",
            "", seen.in_sight ? "in sight" : "last known on " + short_date(view.theatre->date_of(seen.day))};
}

void add_rows_of_side(const View& view, const Side& side, std::vector<std::vector<std::string>>& rows) {
    rows.push_back({side.name});
    const auto add_each = [&](const auto& pieces) {
        for (const auto& piece : pieces) {
            if (piece.side == side.key) {
                rows.push_back(status_row(view, piece));
            }
        }
    };
    add_each(view.pieces);
    add_each(view.sightings);
    for (const Depot& depot : view.depots) {
        if (depot.side == side.key) {
            rows.push_back({depot.main ? "Main depot" : "Depot", view.map().full_name(depot.at), "",
                            "food for " + count_of(depot.supplies, "day"), ""});
        }
    }
    for (const auto& [place, holder] : view.holdings) {
        if (holder == side.key) {
            rows.push_back({"Holds", view.map().full_name(place)});
        }
    }
    if (rows.back().size() == 1) {
        rows.push_back({"Nothing is known.", ""});
    }
}

void say_status(const View& view) {
    say(fmt::format("{}. {}{}", view.theatre->name, day_heading(view), view.clock.open ? ", in progress" : ""));
    std::vector<std::vector<std::string>> rows;
    for (const Side& side : view.theatre->sides) {
        add_rows_of_side(view, side, rows);
    }
    if (!view.battles.empty()) {
        rows.push_back({"Battles"});
    }
    for (const Battle& battle : view.battles) {
        const auto winner = battle.result ? battle.result->winner : std::nullopt;
        const std::string state = winner ? view.theatre->side(*winner).name + " win" : "drawn";
        rows.push_back({battle.id.text, battle.result ? state : "waiting"});
    }
    say_in_columns(rows);
    say(view.verdict ? '\n' + verdict_text(view, *view.verdict) : "");
}

Exit run_status(const Arguments& arguments) {
    const History history(arguments.folder());
    const int number = arguments.number("--day").value_or(history.last_day());
    if (number > history.last_day()) {
        throw Failure(fmt::format("Day {} has not been played. Give a day from 0, the start, to {}.", number,
                                  history.last_day()));
    }
    const RecordedDay day = history.day(number);
    View view = day.view(Audience::umpire());
    if (const auto typed = arguments.text("--as")) {
        view = day.view(audience_called(*typed, view));
    }
    if (view.audience.kind == AudienceKind::everyone && number > history.last_public_day()) {
        throw Failure(
            fmt::format("The public has not yet seen day {}, because of public.delay. Give an earlier --day.", number));
    }
    if (arguments.has("--json")) {
        say_json(status_json(view));
        return Exit::done;
    }
    say_status(view);
    if (number == history.last_day() && !arguments.has("--as") && !history.revealed()) {
        say_what_next(view, arguments);
    } else {
        say(fmt::format("Next, for the maps and reports: {}", arguments.command_line("render")));
    }
    return Exit::done;
}

} // namespace

Command status_command() {
    return {"status",
            "Show the position, for the umpire or as someone knows it",
            {"vedette status my-campaign", "vedette status my-campaign --day 3 --as French"},
            {folder_option(),
             {"--day", Takes::number, "At the end of this day; 0 is the start", "N"},
             {"--as", Takes::text, "As this side or player knows it, or \"public\"", "SIDE"},
             {"--json", Takes::nothing, "For a program to read"}},
            run_status};
}

} // namespace vedette
