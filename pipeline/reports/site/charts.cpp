#include "pipeline/reports/site/charts.hpp"

#include "pipeline/house/rules.hpp"
#include "pipeline/reports/words/parlance.hpp"
#include "pipeline/support/english.hpp"
#include "pipeline/support/hash.hpp"
#include "pipeline/support/lists.hpp"
#include "pipeline/support/text.hpp"
#include "renderers/chart/line_chart.hpp"

#include <fmt/core.h>

namespace vedette {
namespace {

/// The amount for one side on one day, if it is known.
using SideAmount = std::function<std::optional<long>(const Digest&, const std::string&)>;

bool is_always(const chart::Line& line, long amount) {
    return std::ranges::all_of(line.readings, [&](const chart::Reading& reading) { return reading.y == amount; });
}

void draw_chart(std::vector<Picture>& charts, const Chronicle& chronicle, const std::string& file,
                chart::LineChart chart) {
    if (chart.lines.empty()) {
        return;
    }
    chart.title = parlance_of(*chronicle.latest)(chart.title);
    chart.x_label = [&](int day) { return chronicle.date_of(day); };
    chart.marks_name = "Battle";
    const auto told = [&](const chart::Reading& reading) {
        return fmt::format("{}{} on {}", reading.is_estimate ? "about " : "", chart.y_label(reading.y),
                           chronicle.date_of(reading.x));
    };
    std::string alt = chart.title + '.';
    for (const chart::Line& line : chart.lines) {
        alt += fmt::format(" {}: {}, and {}.", line.name, told(line.readings.front()), told(line.readings.back()));
    }
    const std::string svg = chart::draw(chart);
    charts.push_back({file, alt, [svg] { return std::string(svg); }, sha256(svg)});
}

void add_chart(std::vector<Picture>& charts, const Chronicle& chronicle, const std::string& file,
               chart::LineChart chart) {
    std::erase_if(chart.lines, [](const chart::Line& line) { return line.readings.size() < 2 || is_always(line, 0); });
    chart.y_label = with_commas;
    draw_chart(charts, chronicle, file, std::move(chart));
}

/// Letters of other scripts would need escaping in an address.
std::string name_for_file(const std::string& key) {
    const bool is_plain =
        key.size() <= 60 && key.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789_") == std::string::npos;
    return is_plain ? replace_all(key, "_", "-") : fingerprint(key);
}

/// The owner of some numbers, and his line without its readings.
using Charted = std::pair<Owner, chart::Line>;

constexpr const char* no_sides_colour = "#5b4a2f";

/// One for each of the umpire's numbers that the owners have, unless it has never moved.
void add_number_charts(std::vector<Picture>& charts, const Chronicle& chronicle, const std::vector<Charted>& owners,
                       const std::vector<int>& marks) {
    for (const house::Number& number : house::rules_in(chronicle.latest->settings).numbers) {
        chart::LineChart chart{.title = capitalised(number.name), .marks = marks};
        chart.y_label = [&](long value) { return number.spelt(static_cast<int>(value)); };
        for (auto [owner, line] : owners) {
            const std::string label = numbers_label(chronicle.latest->map(), owner);
            for (const Digest& day : chronicle.days) {
                const auto* known = find_in(day.numbers, label);
                if (const int* value = known != nullptr ? find_in(*known, number.key) : nullptr) {
                    line.readings.push_back({day.day, *value});
                }
            }
            chart.lines.insert(chart.lines.end(), line.readings.size() < 2 ? 0 : 1, line);
        }
        if (!std::ranges::all_of(chart.lines,
                                 [](const chart::Line& line) { return is_always(line, line.readings.front().y); })) {
            draw_chart(charts, chronicle, "number-" + name_for_file(number.key) + ".svg", std::move(chart));
        }
    }
}

/// In a long campaign the marks would hide the lines.
std::vector<int> battle_days(const Chronicle& chronicle, const std::string& piece = {}) {
    constexpr std::size_t most = 30;
    std::vector<int> days;
    for (const BattleDigest* battle : chronicle.battles()) {
        if (piece.empty() || contains(battle->pieces, piece)) {
            insert_sorted(days, battle->day);
        }
    }
    return days.size() > most ? std::vector<int>{} : days;
}

std::vector<chart::Line> side_lines(const Chronicle& chronicle, const SideAmount& amount) {
    std::vector<chart::Line> lines;
    for (const Side& side : chronicle.latest->theatre->sides) {
        lines.push_back({side.name, side.colour});
        for (const Digest& day : chronicle.days) {
            if (const std::optional<long> known = amount(day, side.key.text)) {
                lines.back().readings.push_back({day.day, *known});
            }
        }
    }
    return lines;
}

/// A side's total is charted only where the audience sees the whole side: a sum of glimpses would mislead.
SideAmount total_of(int PieceDigest::* member) {
    return [member](const Digest& day, const std::string& side) -> std::optional<long> {
        std::optional<long> total;
        for (const PieceDigest& piece : day.pieces) {
            if (piece.side == side && piece.known_in_full && piece.*member >= 0) {
                total = total.value_or(0) + piece.*member;
            }
        }
        return total;
    };
}

std::string in_measure(const Chronicle& chronicle, std::string_view what) {
    return fmt::format("{}, in {}", what, name_of(chronicle.latest->theatre->measure));
}

} // namespace

std::vector<Picture> campaign_charts(const Chronicle& chronicle) {
    std::map<std::string, std::map<std::string, int>> lost_by_battle;
    const auto lost_so_far = [&](const Digest& day, const std::string& side) -> std::optional<long> {
        for (const BattleDigest& battle : day.battles) {
            const int* lost = find_in(battle.losses, side);
            lost_by_battle[side][battle.id] = lost != nullptr ? *lost : 0;
        }
        long total = 0;
        for (const auto& [battle, lost] : lost_by_battle[side]) {
            total += lost;
        }
        return total;
    };
    const std::vector<int> marks = battle_days(chronicle);
    std::vector<Picture> charts;
    add_chart(
        charts, chronicle, "strength.svg",
        {in_measure(chronicle, "Strength"), side_lines(chronicle, total_of(&PieceDigest::strength)), {}, {}, marks});
    add_chart(
        charts, chronicle, "supply.svg",
        {"Supplies carried, in days' food", side_lines(chronicle, total_of(&PieceDigest::supplies)), {}, {}, marks});
    add_chart(charts, chronicle, "losses.svg",
              {in_measure(chronicle, "Losses in battle so far"), side_lines(chronicle, lost_so_far), {}, {}, marks});
    std::vector<Charted> owners{{Owner{}, {"The campaign", no_sides_colour}}};
    for (const Side& side : chronicle.latest->theatre->sides) {
        owners.push_back({{.side = side.key}, {side.name, side.colour}});
    }
    add_number_charts(charts, chronicle, owners, marks);
    return charts;
}

std::vector<Picture> career_charts(const Chronicle& chronicle, const Career& career) {
    const auto line_of = [&](int PieceDigest::* member) {
        chart::Line line{career.last->name,
                         chronicle.latest->theatre->colour_of({career.last->side}, career.last->army)};
        for (const auto& [day, piece] : career.days) {
            if (piece->*member >= 0) {
                line.readings.push_back({day, piece->*member, piece->is_rough});
            }
        }
        return std::vector{line};
    };
    const std::vector<int> marks = battle_days(chronicle, career.last->key);
    const std::string title = in_measure(chronicle, career.last->known_in_full ? "Strength" : "Reported strength");
    std::vector<Picture> charts;
    add_chart(charts, chronicle, "strength.svg", {title, line_of(&PieceDigest::strength), {}, {}, marks});
    add_chart(charts, chronicle, "supply.svg",
              {"Supplies carried, in days' food", line_of(&PieceDigest::supplies), {}, {}, marks});
    const std::string& colour = chronicle.latest->theatre->colour_of({career.last->side}, career.last->army);
    add_number_charts(charts, chronicle, {{{.piece = PieceKey{career.last->key}}, {career.last->name, colour}}}, marks);
    return charts;
}

std::vector<Picture> town_charts(const Chronicle& chronicle, const Town& town) {
    std::vector<Picture> charts;
    add_number_charts(charts, chronicle, {{{.place = town.at}, {town.name, no_sides_colour}}}, {});
    return charts;
}

} // namespace vedette
