#include "pipeline/routes/ways.hpp"

#include "pipeline/support/lists.hpp"

#include <boost/graph/astar_search.hpp>
#include <boost/graph/compressed_sparse_row_graph.hpp>
#include <boost/graph/filtered_graph.hpp>
#include <boost/iterator/transform_iterator.hpp>
#include <boost/property_map/function_property_map.hpp>
#include <boost/range/iterator_range_core.hpp>

#include <limits>
#include <mutex>
#include <unordered_map>
#include <utility>

namespace vedette {

struct Network::Graph {
    using Csr = boost::compressed_sparse_row_graph<boost::directedS, boost::no_property, Link, boost::no_property,
                                                   std::uint32_t, std::uint32_t>;
    using Vertex = Csr::vertex_descriptor;
    using Edge = Csr::edge_descriptor;

    static Vertex vertex(Place place) { return static_cast<Vertex>(place.number); }
    static Place place(Vertex vertex) { return {static_cast<std::int32_t>(vertex)}; }
    Step step(Edge edge) const { return {place(source(edge, csr)), place(target(edge, csr)), csr[edge]}; }

    static std::shared_ptr<const Graph> of(const Map& map) {
        // The largest map has eight million steps, so they are not copied on the way.
        const std::vector<Step> steps = survey(map);
        const auto ends = [](const Step& step) { return std::pair(vertex(step.from), vertex(step.to)); };
        const auto link = [](const Step& step) { return step.link; };
        return std::make_shared<Graph>(
            Csr(boost::edges_are_sorted, boost::make_transform_iterator(steps.begin(), ends),
                boost::make_transform_iterator(steps.end(), ends), boost::make_transform_iterator(steps.begin(), link),
                static_cast<Vertex>(map.geometry->size()), static_cast<Vertex>(steps.size())));
    }

    Csr csr;
};

/// Every audience's reports ask for the same map's graph, so the latest is kept. So is any that is still in use, since
/// the desk reads orders on one map while it renders another.
Network::Network(std::shared_ptr<const Map> map) : map_(std::move(map)) {
    static std::mutex guard;
    static std::map<std::weak_ptr<const Map>, std::weak_ptr<const Graph>, std::owner_less<>> graphs;
    static std::shared_ptr<const Graph> latest_made;
    const std::scoped_lock lock(guard);
    graph_ = graphs[map_].lock();
    if (!graph_) {
        graphs[map_] = latest_made = graph_ = Graph::of(*map_);
        std::erase_if(graphs, [](const auto& each) { return each.first.expired() || each.second.expired(); });
    }
}

/// One A* search, whose cost depends on the places that it visits and not on the size of the map.
class Ways::Search {
public:
    /// Compared in this order.
    struct Cost {
        long time = 0;
        long off_road = 0;
        long miles = 0;
        long bend = 0;

        auto operator<=>(const Cost&) const = default;
        Cost operator+(const Cost& more) const {
            return {time + more.time, off_road + more.off_road, miles + more.miles, bend + more.bend};
        }
    };

    Search(const Ways& ways, const Legs& legs, const StepFilter& allowed)
        : ways_(ways), legs_(legs), allowed_(allowed) {}

    /// Settles places, the cheapest first, until `stop_at` is true of one, and gives that one.
    std::optional<Place> run(Place from, const std::function<Cost(const Step&)>& cost_of,
                             const std::function<long(Place)>& least_time_left,
                             const std::function<bool(Place, const Cost&)>& stop_at) {
        const Graph& graph = *ways_.network_.graph_;
        const auto passable = [&](Graph::Edge edge) {
            const Step step = graph.step(edge);
            return ways_.is_legal_on(step, legs_) && (!allowed_ || allowed_(step));
        };
        const boost::filtered_graph<Graph::Csr, std::function<bool(Graph::Edge)>> open(graph.csr, passable);
        const auto member = [this]<class Value>(Value Label::* which) {
            return boost::make_function_property_map<Graph::Vertex, Value&>(
                [this, which](Graph::Vertex vertex) -> Value& { return labels_[vertex].*which; });
        };
        labels_[Graph::vertex(from)] = {Cost{}, Cost{}, Graph::vertex(from)};
        try {
            boost::astar_search_no_init_tree(
                open, Graph::vertex(from),
                [&](Graph::Vertex vertex) { return Cost{least_time_left(Graph::place(vertex))}; },
                Stopper{{}, this, &stop_at}, member(&Label::before), member(&Label::estimate), member(&Label::cost),
                boost::make_function_property_map<Graph::Edge>(
                    [&](Graph::Edge edge) { return cost_of(graph.step(edge)); }),
                std::less<>(), std::plus<>(), unreached, Cost{});
        } catch (const Found& found) {
            return found.place;
        }
        return std::nullopt;
    }

    std::optional<std::vector<Step>> steps_to(std::optional<Place> end) const {
        if (!end) {
            return std::nullopt;
        }
        std::vector<Step> steps;
        for (Place to = *end, from = before(to); from != to; to = from, from = before(to)) {
            steps.push_back({from, to, ways_.link(from, to).value()});
        }
        std::ranges::reverse(steps);
        return steps;
    }

private:
    using Graph = Network::Graph;
    static constexpr Cost unreached{std::numeric_limits<long>::max() / 2, 0, 0, 0};

    struct Label {
        Cost cost = unreached;
        Cost estimate = unreached;
        Graph::Vertex before = 0;
    };

    /// Boost.Graph's searches are stopped by throwing from the visitor.
    struct Found {
        Place place;
    };

    struct Stopper : boost::default_astar_visitor {
        Search* search;
        const std::function<bool(Place, const Cost&)>* stop_at;

        void examine_vertex(Graph::Vertex vertex, const auto& /*graph*/) const {
            if ((*stop_at)(Graph::place(vertex), search->labels_.at(vertex).cost)) {
                throw Found{Graph::place(vertex)};
            }
        }
    };

    Place before(Place place) const { return Graph::place(labels_.at(Graph::vertex(place)).before); }

    const Ways& ways_;
    Legs legs_;
    const StepFilter& allowed_;
    std::unordered_map<Graph::Vertex, Label> labels_;
};

Ways::Ways(Network network, const Settings& settings, std::vector<Border> broken_bridges)
    : network_(std::move(network)), diagonals_(settings.get(setting::diagonals)),
      bridges_only_(settings.get(setting::bridges_only)), fords_open_(settings.get(setting::fords_open)),
      broken_bridges_(std::move(broken_bridges)), legs_(Legs::of_supplies(settings, {})) {}

Ways Ways::going_on(const Legs& legs) const {
    Ways ways = *this;
    ways.legs_ = legs;
    return ways;
}

Ways Ways::with_broken_bridges(std::vector<Border> broken_bridges) const {
    Ways believed = *this;
    believed.broken_bridges_ = std::move(broken_bridges);
    return believed;
}

std::vector<Place> Ways::bridges_from(Place from) const {
    std::vector<Place> far_ends = map().geometry->neighbours(from);
    std::erase_if(far_ends, [&](Place to) {
        const Link there = link(from, to).value();
        return !there.road || there.ford || !(there.river || link(to, from).value().river);
    });
    return far_ends;
}

std::optional<Link> Ways::link(Place from, Place to) const {
    const Network::Graph& graph = *network_.graph_;
    const auto [edge, found] = boost::edge(Network::Graph::vertex(from), Network::Graph::vertex(to), graph.csr);
    return found ? std::optional(graph.csr[edge]) : std::nullopt;
}

Ways Ways::travelling(Travel travel) const {
    Ways ways = *this;
    ways.travel_ = travel;
    return ways;
}

bool Ways::is_legal_on(const Step& step, const Legs& legs) const {
    if (travel_ != Travel::by_land && step.link.navigable) {
        return true;
    }
    if (travel_ == Travel::by_water || step.link.only_by_water || !legs.can_take(step.link)) {
        return false;
    }
    if (step.link.diagonal && !diagonals_) {
        return false;
    }
    if (step.link.ford && !fords_open_) {
        return false;
    }
    if (!step.link.river || step.link.ford || !bridges_only_) {
        return true;
    }
    return step.link.road && !contains(broken_bridges_, Border::between(step.from, step.to));
}

std::vector<Step> Ways::steps_from(Place from) const {
    const Network::Graph& graph = *network_.graph_;
    std::vector<Step> steps;
    for (const auto edge : boost::make_iterator_range(out_edges(Network::Graph::vertex(from), graph.csr))) {
        if (is_legal(graph.step(edge))) {
            steps.push_back(graph.step(edge));
        }
    }
    return steps;
}

std::optional<std::vector<Step>> Ways::route(Place from, Place to, const Pace& pace, const StepFilter& allowed) const {
    const Geometry& geometry = *map().geometry;
    const Point start = geometry.centre(from);
    const Point end = geometry.centre(to);
    const auto cost_of = [&](const Step& step) {
        const Point at = geometry.centre(step.to);
        const long off_line = long{end.x - start.x} * (at.y - start.y) - long{end.y - start.y} * (at.x - start.x);
        return Search::Cost{pace.time_for(step.link), step.link.road ? 0 : 1, step.link.miles, std::abs(off_line)};
    };
    const long quickest = pace.least_time();
    Search search(*this, pace.legs().value_or(legs_), allowed);
    return search.steps_to(search.run(
        from, cost_of, [&](Place place) { return quickest * geometry.distance(place, to); },
        [&](Place place, const Search::Cost& /*cost*/) { return place == to; }));
}

std::optional<std::vector<Step>> Ways::nearest(Place from, std::span<const Place> goals,
                                               const StepFilter& allowed) const {
    if (goals.empty()) {
        return std::nullopt;
    }
    Search search(*this, legs_, allowed);
    return search.steps_to(search.run(
        from, [](const Step& step) { return Search::Cost{1, step.link.road ? 0 : 1, step.link.miles, step.to.number}; },
        [](Place /*place*/) { return 0L; },
        [&](Place place, const Search::Cost& /*cost*/) { return contains(goals, place); }));
}

std::map<Place, int> Ways::reach(std::span<const Place> sources, int steps, const StepFilter& allowed) const {
    std::map<Place, int> reached;
    std::vector<Place> front;
    for (const Place source : sources) {
        reached.emplace(source, 0);
        front.push_back(source);
    }
    for (int taken = 1; taken <= steps && !front.empty(); ++taken) {
        for (const Place from : std::exchange(front, {})) {
            for (const Step& step : steps_from(from)) {
                if ((!allowed || allowed(step)) && reached.emplace(step.to, taken).second) {
                    front.push_back(step.to);
                }
            }
        }
    }
    return reached;
}

} // namespace vedette
