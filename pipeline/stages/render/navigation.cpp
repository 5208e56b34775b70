#include "pipeline/stages/render/navigation.hpp"

#include "pipeline/reports/day/beliefs.hpp"
#include "pipeline/stages/render/output.hpp"

#include <fmt/core.h>

#include <ranges>
#include <set>

namespace vedette {
namespace {

Neighbours around(const std::vector<Neighbour>& pages, std::size_t index) {
    return {index > 0 ? pages[index - 1] : Neighbour{}, index + 1 < pages.size() ? pages[index + 1] : Neighbour{}};
}

std::string version_of_neighbours(const Neighbours& neighbours) {
    return fmt::format("{}\n{}\n{}\n{}\n", neighbours.previous.title, neighbours.previous.folder, neighbours.next.title,
                       neighbours.next.folder);
}

} // namespace

std::map<int, std::vector<Navigation>> navigation_of(const Chronicles& chronicles) {
    std::map<int, std::vector<Navigation>> navigations;
    for (const auto& [audience, chronicle] : chronicles) {
        std::vector<Neighbour> days;
        std::ranges::transform(chronicle.days, std::back_inserter(days),
                               [](const Digest& day) { return Neighbour{day.title, day_folder(day.day)}; });
        std::vector<Neighbour> battles;
        std::map<const BattleDigest*, std::size_t> last_heard;
        for (const BattleDigest* battle : chronicle.battles()) {
            last_heard[battle] = battles.size();
            battles.push_back({battle->title, battle_folder({battle->id})});
        }
        std::vector<Neighbour> beliefs;
        for (const Digest& day : chronicle.days) {
            if (day.has_beliefs) {
                beliefs.push_back({"What they believed on " + chronicle.date_of(day.day), beliefs_folder(day.day)});
            }
        }
        std::size_t beliefs_passed = 0;
        for (std::size_t index = 0; index < days.size(); ++index) {
            const Digest& day = chronicle.days[index];
            const bool absent_before = index == 0 || chronicle.days[index - 1].day + 1 != day.day;
            Navigation navigation{audience, around(days, index), audience.player && absent_before};
            if (day.has_beliefs) {
                navigation.beliefs = around(beliefs, beliefs_passed++);
            }
            for (const BattleDigest& battle : day.battles) {
                if (last_heard.contains(&battle)) {
                    navigation.battles[{battle.id}] = around(battles, last_heard.at(&battle));
                }
            }
            navigations[day.day].push_back(std::move(navigation));
        }
    }
    // A player who changes sides while a battle waits hears of it as two audiences, but has one page for it.
    std::set<std::pair<std::string, BattleId>> placed;
    for (auto& [day, all] : std::views::reverse(navigations)) {
        for (Navigation& navigation : all) {
            std::erase_if(navigation.battles, [&](const auto& battle) {
                return !placed.emplace(navigation.audience.folder(), battle.first).second;
            });
        }
    }
    return navigations;
}

std::string version_of(const std::vector<Navigation>& navigations, const Path& campaign_folder) {
    std::string version;
    for (const Navigation& navigation : navigations) {
        version += navigation.audience.folder() + version_of_neighbours(navigation.neighbours) +
                   version_of_neighbours(navigation.beliefs);
        for (const auto& [id, neighbours] : navigation.battles) {
            version +=
                id.text + version_of_neighbours(neighbours) + version_of_file(campaign_folder / "battles" / id.text);
        }
    }
    return version;
}

} // namespace vedette
