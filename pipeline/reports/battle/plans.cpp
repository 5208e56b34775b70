#include "pipeline/reports/battle/plans.hpp"

#include "pipeline/rules/combat/brigade/ground.hpp"
#include "pipeline/rules/combat/brigade/rules.hpp"
#include "pipeline/support/lists.hpp"
#include "pipeline/support/text.hpp"

#include <fmt/core.h>

namespace vedette::story {
namespace {

double in_inches(int length) {
    return 1.0 * length / inch;
}

plan::Point point_of(Spot spot) {
    return {in_inches(spot.x), in_inches(spot.y)};
}

std::vector<plan::Line> lines_for(const std::vector<Stretch>& stretches) {
    std::vector<plan::Line> lines;
    lines.reserve(stretches.size());
    for (const Stretch& stretch : stretches) {
        lines.push_back({point_of(stretch.from), point_of(stretch.to)});
    }
    return lines;
}

plan::Board board_for(const Map& map, const Board& board) {
    plan::Board drawn{point_of(board.centre), {}, board.outline.empty() ? "" : map.reference(board.place)};
    for (const Spot corner : board.outline) {
        drawn.outline.push_back(point_of(corner));
    }
    if (const std::string* number = find_in(map.boards, board.place)) {
        drawn.label += fmt::format("{}board {}", drawn.label.empty() ? "" : ", ", *number);
    }
    return drawn;
}

plan::Plan plan_of_ground(const Cast& cast, std::string title) {
    const Table& table = cast.log().table;
    const Theatre& theatre = *cast.view().theatre;
    plan::Plan plan{.title = std::move(title),
                    .size = in_inches(table.size),
                    .roads = lines_for(table.roads),
                    .rivers = lines_for(table.rivers),
                    .river_name = table.river_name};
    for (const Board& board : table.boards) {
        plan.boards.push_back(board_for(*theatre.map, board));
    }
    for (const Feature& feature : table.features) {
        const Town* town = theatre.map->town_at(feature.place);
        plan.scenery.push_back(
            {feature.ground, point_of(feature.at), in_inches(feature.radius), town != nullptr ? town->name : ""});
    }
    for (const Feature& crossing : table.crossings) {
        plan.crossings.push_back({point_of(crossing.at), crossing.ground == Terrain::ford});
    }
    // As on the map, it is the side that is listed later that wears white.
    const bool attacker_later = &theatre.side(cast.sides()[0]) > &theatre.side(cast.sides()[1]);
    for (const SideKey& key : cast.sides()) {
        const Side& side = theatre.side(key);
        plan.sides.push_back({side.name, canvas::parse_colour(side.colour).value_or(canvas::rgb(0x555555)),
                              attacker_later == (key == cast.sides()[0])});
    }
    return plan;
}

std::size_t side_index(const Cast& cast, int number) {
    return cast.side(number) == cast.sides()[0] ? 0 : 1;
}

/// The nearest enemy if he is close, and else straight ahead as its general set out. Routers face the rear.
Spot looks_towards(const Cast& cast, const Replay& table, const Stand& stand) {
    const Spot at = table[stand.number].at;
    const Stand& general = cast.stand(stand.general);
    Spot ahead = cast.log().table.objectives.at(static_cast<std::size_t>(general.objective - 1)).at - general.at;
    int least = ahead == Spot{} ? 2 * cast.log().table.size : 9 * inch;
    for (const Stand& other : cast.log().stands) {
        const int away = brigade::gap(table[other.number].at, at);
        if (other.unit && away < least && cast.view().at_war(cast.side(other.number), cast.side(stand.number)) &&
            table[other.number].morale != Morale::routed) {
            least = away;
            ahead = table[other.number].at - at;
        }
    }
    return table[stand.number].morale == Morale::routed ? at - ahead : at + ahead;
}

plan::Block block_for(const Cast& cast, const Replay& table, const Stand& stand) {
    const Standing& now = table[stand.number];
    const Unit& unit = cast.unit(stand.number);
    plan::Block block{side_index(cast, stand.number),
                      plan::Arm::artillery,
                      point_of(now.at),
                      point_of(looks_towards(cast, table, stand)),
                      block_label(unit),
                      now.casualties};
    if (unit.arm == Arm::infantry || unit.arm == Arm::cavalry) {
        block.arm = unit.arm == Arm::infantry ? plan::Arm::infantry : plan::Arm::cavalry;
    }
    if (now.morale != Morale::formed) {
        block.state = now.morale == Morale::shaken ? plan::State::shaken : plan::State::routed;
    } else if (now.in_square) {
        block.state = plan::State::in_square;
    }
    return block;
}

void add_troops(plan::Plan& plan, const Cast& cast, int moves) {
    const Replay& table = cast.account().after(moves);
    for (const Stand& stand : cast.log().stands) {
        const Spot at = table[stand.number].at;
        if (!brigade::on_table(cast.log().table, at) || cast.corps(stand.number).arrives > std::max(moves, 1)) {
            continue;
        }
        if (stand.unit) {
            plan.blocks.push_back(block_for(cast, table, stand));
        } else {
            plan.generals.push_back({side_index(cast, stand.number), point_of(at), cast.corps(stand.number).name,
                                     cast.is_chief(stand.number)});
        }
    }
    const std::vector<Tenure>& tenures = tenures_after(cast.log(), moves);
    for (std::size_t index = 0; index < tenures.size(); ++index) {
        plan.objectives.push_back({point_of(cast.log().table.objectives.at(index).at),
                                   1.0 * cast.view().settings.get(brigade::hold_setting), Cast::letter(index)});
        if (cast.holder(tenures[index])) {
            plan.objectives.back().holder = tenures[index] == Tenure::attacker ? 0 : 1;
        }
    }
}

/// Round the objectives and every brigade that has not routed, and never a narrow strip.
canvas::Rect window_on(const plan::Plan& plan) {
    plan::Point least{plan.size, plan.size};
    plan::Point most;
    const auto take_in = [&](plan::Point at, double margin) {
        least = {std::min(least.x, at.x - margin), std::min(least.y, at.y - margin)};
        most = {std::max(most.x, at.x + margin), std::max(most.y, at.y + margin)};
    };
    for (const plan::Objective& objective : plan.objectives) {
        take_in(objective.at, 10);
    }
    for (const plan::Block& block : plan.blocks) {
        if (block.state != plan::State::routed) {
            take_in(block.at, 4);
        }
    }
    const double width = std::min(std::max({most.x - least.x, 0.75 * (most.y - least.y), 42.0}), plan.size);
    const double height = std::min(std::max(most.y - least.y, 30.0), plan.size);
    return {std::clamp((least.x + most.x - width) / 2, 0.0, plan.size - width),
            std::clamp((least.y + most.y - height) / 2, 0.0, plan.size - height), width, height};
}

} // namespace

plan::Plan plan_of_start(const Cast& cast, std::string title) {
    plan::Plan plan = plan_of_ground(cast, std::move(title));
    add_troops(plan, cast, 0);
    for (const Stand& stand : cast.log().stands) {
        if (const Combatant& corps = cast.corps(stand.number); !stand.unit && corps.arrives > 1) {
            const Spot entry = entry_of(cast, stand.number);
            const Spot goal = cast.log().table.objectives.at(static_cast<std::size_t>(stand.objective - 1)).at;
            plan.arrows.push_back({side_index(cast, stand.number), point_of(entry),
                                   point_of(brigade::along(entry, goal, 6 * inch)),
                                   fmt::format("{}, move {}", corps.name, corps.arrives)});
        }
    }
    return plan;
}

plan::Plan plan_after(const Cast& cast, int moves, std::string title) {
    plan::Plan plan = plan_of_ground(cast, std::move(title));
    add_troops(plan, cast, moves);
    plan.window = window_on(plan);
    return plan;
}

std::string block_label(const Unit& unit) {
    if (const auto number = leading_number(unit.name)) {
        return std::to_string(*number);
    }
    std::string initials;
    for (const std::string& word : split(unit.name, " ")) {
        // The first letter, with any bytes that continue it.
        const auto continues = [](char byte) { return (static_cast<unsigned char>(byte) & 0xC0U) == 0x80U; };
        if (initials.size() < 2) {
            initials.append(word.begin(), std::find_if_not(word.begin() + 1, word.end(), continues));
        }
    }
    return initials;
}

} // namespace vedette::story
