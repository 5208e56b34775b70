#include "renderers/map/layout/arrows.hpp"

#include "renderers/map/layout/detours.hpp"

#include <algorithm>
#include <map>
#include <set>
#include <span>
#include <tuple>
#include <utility>

namespace vedette::map {
namespace {

/// A march that comes back to a cell is drawn as if it had stayed there.
std::vector<CellIndex> without_loops(const std::vector<CellIndex>& path) {
    std::vector<CellIndex> plain;
    for (const CellIndex cell : path) {
        plain.erase(std::ranges::find(plain, cell), plain.end());
        plain.push_back(cell);
    }
    return plain;
}

/// With the tip cut off each hairpin, which would be too tight for an arrow to take.
Line blunted(const Line& corners, double cut) {
    Line line{corners.front()};
    for (std::size_t i = 1; i + 1 < corners.size(); ++i) {
        const Point back = corners[i - 1] - corners[i];
        const Point on = corners[i + 1] - corners[i];
        if (dot(unit_vector(back), unit_vector(on)) > 0.3) {
            line.push_back(corners[i] + unit_vector(back) * std::min(cut, length(back) / 2));
            line.push_back(corners[i] + unit_vector(on) * std::min(cut, length(on) / 2));
        } else {
            line.push_back(corners[i]);
        }
    }
    line.push_back(corners.back());
    return line;
}

/// The arrows of one army and one kind, as far as they are drawn.
struct ArrowTree {
    Livery livery;
    bool retreat = false;
    /// The line that draws each step.
    std::map<std::pair<CellIndex, CellIndex>, std::size_t> steps;
    /// The first line to come to each cell.
    std::map<CellIndex, std::size_t> arrivals;
    std::vector<Line> lines;
    std::set<std::pair<CellIndex, CellIndex>> last_steps;
};

class ArrowMaker {
public:
    ArrowMaker(const Ground& ground, Troops& troops) : ground_(ground), troops_(troops), unit_(ground.sheet.unit) {
        for (const Name& name : ground.names) {
            add_writing(name.box);
        }
        for (const Rect& box : ground.lettering) {
            add_writing(box);
        }
        for (const PlacedTown& town : ground.towns) {
            obstacles_.add(Rect::around(town.at, 2 * town.radius, 2 * town.radius), 1);
        }
        for (const PlacedBattle& battle : troops.battles) {
            obstacles_.add(battle.box, 0.5);
            symbols_.add(battle.box.grown(-3 * unit_));
        }
        for (const PlacedCounter& counter : troops.counters) {
            symbols_.add(counter.box.grown(-unit_));
            counters_[counter.thing.cell].push_back(&counter);
        }
    }

    /// The marches must come army by army, with retreats apart.
    void add(const March& march) {
        if (march.livery != tree_.livery || march.retreat != tree_.retreat) {
            for (const Line& line : tree_.lines) {
                obstacles_.add_line(resampled(line, 8 * unit_), 8 * unit_, 2);
            }
            tree_ = {march.livery, march.retreat};
        }
        const std::vector<CellIndex>& path = march.path;
        const std::size_t last = path.size() - 1;
        const auto is_drawn = [&](std::size_t step) { return tree_.steps.contains({path[step], path[step + 1]}); };
        if (tree_.last_steps.emplace(path[last - 1], path[last]).second && is_drawn(last - 1)) {
            Line line = along_trunk(path[last - 1], path[last]);
            stop_short(line, path[last]);
            keep({std::move(line), tree_.livery});
        }
        for (std::size_t from = 0; from < last; ++from) {
            std::size_t to = from;
            while (to < last && !is_drawn(to)) {
                ++to;
            }
            // A short way round that comes back to the same road would only make a knot in it.
            if (const bool bypass = from > 0 && to < last && to - from <= 2; to > from && !bypass) {
                add_branch(path, from, to);
            }
            from = to;
        }
    }

private:
    void add_writing(const Rect& box) {
        obstacles_.add(box, 900);
        writing_.add(box);
    }

    /// The part of an earlier line that draws a step. It has at least one point.
    Line along_trunk(CellIndex from, CellIndex to) const {
        const Line& trunk = tree_.lines[tree_.steps.at({from, to})];
        const auto at = [&](CellIndex cell) {
            return trunk.begin() + static_cast<std::ptrdiff_t>(nearest_index(trunk, ground_.centre(cell)));
        };
        return {std::min(at(from), at(to)), at(to) + 1};
    }

    /// The counters that an arrow into a cell may point at. One that stands elsewhere would lead it astray.
    std::vector<const PlacedCounter*> counters_in(CellIndex cell) const {
        std::vector<const PlacedCounter*> own;
        if (const auto found = counters_.find(cell); found != counters_.end()) {
            std::ranges::copy_if(found->second, std::back_inserter(own), [&](const PlacedCounter* counter) {
                return counter->thing.livery.side == tree_.livery.side &&
                       counter->box.grown(30 * unit_).contains(ground_.centre(cell));
            });
        }
        return own;
    }

    /// Draws the path between two of its cells, from and to the arrows that draw the rest.
    void add_branch(const std::vector<CellIndex>& path, std::size_t from, std::size_t to) {
        const bool forks = from > 0;
        const bool joins = to + 1 < path.size();
        Line line;
        for (const CellIndex cell : std::span(path).subspan(from, to - from + 1)) {
            line.push_back(ground_.centre(cell));
        }
        if (forks) {
            const Line trunk = along_trunk(path[from - 1], path[from]);
            line.front() = trunk.back();
            line.insert(line.begin(), trunk[trunk.size() * 2 / 3]);
        } else if (tree_.arrivals.contains(path[from])) {
            const Line& trunk = tree_.lines[tree_.arrivals.at(path[from])];
            line.front() = trunk[nearest_index(trunk, line.front())];
        }
        if (joins) {
            const Line trunk = along_trunk(path[to], path[to + 1]);
            line.back() = trunk.front();
            line.push_back(trunk[trunk.size() / 3]);
        } else if (const auto own = counters_in(path[to]); !own.empty()) {
            line.back() = between(own.front()->at, own.back()->at);
        }
        line = shaped(blunted(line, 0.45 * ground_.sheet.pitch), forks, joins);
        for (std::size_t step = from; step < to; ++step) {
            tree_.steps.try_emplace({path[step], path[step + 1]}, tree_.lines.size());
            tree_.arrivals.try_emplace(path[step + 1], tree_.lines.size());
        }
        tree_.lines.push_back(line);
        if (!joins) {
            stop_short(line, path[to]);
        }
        keep({std::move(line), tree_.livery, joins});
    }

    /// Arched to the south, so that it lies neither on its road nor on the names, which prefer the north. A retreat
    /// stays flat, clear of the march that it often retraces.
    Line shaped(const Line& corners, bool forks, bool joins) const {
        const double step = 6 * unit_;
        const double rounding = 0.3 * ground_.sheet.pitch / step;
        Line line = resampled(smoothed(resampled(corners, step), static_cast<int>(1.5 * rounding * rounding)), step);
        const double southward = line.back().x >= line.front().x ? 1 : -1;
        const double arch = tree_.retreat || forks || joins ? 0 : std::min(0.09 * length_of(line), 18 * unit_);
        Leeway leeway{20 * unit_, 76 * unit_, southward * arch, forks, joins};
        // One detour may not be enough on a bend, or beside a long name.
        for (int tries = 0; tries == 0 || (tries < 3 && touches_writing(line)); ++tries) {
            line = resampled(unknotted(detoured(line, obstacles_, leeway)), step);
            leeway.arch = 0;
        }
        return unknotted(line);
    }

    bool touches_writing(const Line& line) const {
        return std::ranges::any_of(
            line, [this](Point point) { return writing_.cost_of(Rect::around(point, 8 * unit_, 8 * unit_)) > 0; });
    }

    /// Ends the line where it first comes to the cell's counters or town, with its head clear of any name.
    void stop_short(Line& line, CellIndex cell) const {
        const double town = ground_.town_radius_at(cell);
        const std::vector<const PlacedCounter*> own = counters_in(cell);
        const auto arrived = [&](Point point) {
            return (town > 0 && distance(point, ground_.centre(cell)) < town + 7 * unit_) ||
                   std::ranges::any_of(
                       own, [&](const auto* counter) { return counter->box.grown(3 * unit_).contains(point); });
        };
        line = resampled(line, 3 * unit_);
        line.erase(std::ranges::find_if(line, arrived), line.end());
        while (!line.empty() && writing_.cost_of(Rect::around(line.back(), 16 * unit_, 16 * unit_)) > 0) {
            line.pop_back();
        }
    }

    /// Leaves out a march that is all but hidden, since its scraps between the counters would tell nothing.
    void keep(Trail trail) {
        const auto is_under = [](const Obstacles& cover, Point point) {
            return cover.cost_of(Rect::around(point, 2, 2)) > 0;
        };
        Line& line = trail.line;
        line.erase(line.begin(), std::ranges::find_if(line, [&](Point point) { return !is_under(writing_, point); }));
        double stretch = 0;
        double longest = 0;
        for (std::size_t i = 1; i < line.size(); ++i) {
            stretch = !tree_.retreat && is_under(symbols_, line[i]) ? 0 : stretch + distance(line[i - 1], line[i]);
            longest = std::max(longest, stretch);
        }
        const bool head_is_hidden = stretch < 16 * unit_;
        if (longest > (head_is_hidden || trail.headless ? 40 : 16) * unit_) {
            trail.headless = trail.headless || head_is_hidden;
            (tree_.retreat ? troops_.retreats : troops_.marches).push_back(std::move(trail));
        }
    }

    const Ground& ground_;
    Troops& troops_;
    double unit_;
    Obstacles obstacles_; ///< What an arrow would rather go round.
    Obstacles writing_;
    Obstacles symbols_; ///< What hides an arrow.
    std::map<CellIndex, std::vector<const PlacedCounter*>> counters_;
    ArrowTree tree_;
};

} // namespace

void lay_out_arrows(const std::vector<March>& marches, const Ground& ground, Troops& troops) {
    std::vector<March> shown;
    std::vector<Livery> armies;
    for (March march : marches) {
        march.path = without_loops(march.path);
        if (march.path.size() > 1 &&
            std::ranges::any_of(march.path, [&](CellIndex cell) { return ground.shows(cell); })) {
            if (std::ranges::count(armies, march.livery) == 0) {
                armies.push_back(march.livery);
            }
            shown.push_back(std::move(march));
        }
    }
    // Retreats have the first choice of ground, and an army's longest march is the trunk of its others.
    std::ranges::stable_sort(shown, {}, [&](const March& march) {
        return std::tuple(!march.retreat, std::ranges::find(armies, march.livery), -std::ssize(march.path));
    });
    ArrowMaker maker(ground, troops);
    for (const March& march : shown) {
        maker.add(march);
    }
}

Line route_line(const std::vector<CellIndex>& path, const Ground& ground) {
    Line line;
    if (std::ranges::any_of(path, [&](CellIndex cell) { return ground.shows(cell); })) {
        for (std::size_t i = 1; i < path.size(); ++i) {
            std::ranges::copy(way_between(path[i - 1], path[i], ground), std::back_inserter(line));
        }
    }
    return line;
}

} // namespace vedette::map
