#include "pipeline/import/readers/waters.hpp"

#include "pipeline/support/lists.hpp"

#include <algorithm>

namespace vedette::intake {
namespace {

/// In miles.
constexpr double offshore = 0.5;

std::vector<Rings> lakes_in(const Atlas& atlas) {
    std::vector<Rings> lakes;
    for (const AtlasLine& line : atlas.lines) {
        if (line.kind == Drawn::lake) {
            lakes.push_back(line.rings());
        }
    }
    return lakes;
}

} // namespace

Waters::Waters(const Atlas& atlas)
    : tape_{atlas.miles_in_a_unit()}, pieces_(pieces_of(atlas)), shores_(index_of_pieces()),
      lakes_(ShapeIndex::of_areas(lakes_in(atlas))) {
    // Where no town says otherwise, a ring is an island, and other coasts keep the land on their left, as
    // OpenStreetMap's do.
    for (const AtlasLine& line : atlas.lines) {
        if (line.kind == Drawn::coast) {
            const bool is_ring = line.points.size() > 3 && line.points.front() == line.points.back();
            landward_[&line.points] = is_ring && !runs_anticlockwise(line.points) ? -1e-3 : 1e-3;
        }
    }
    for (const AtlasTown& town : atlas.towns) {
        if (const auto shore = shores_.nearest(town.at)) {
            if (double* landward = find_in(landward_, pieces_[shore->index].shore)) {
                *landward += side_of(pieces_[shore->index], town.at) * std::min(shore->miles, 10 * offshore);
            }
        }
    }
}

std::vector<Waters::Piece> Waters::pieces_of(const Atlas& atlas) {
    std::vector<Piece> pieces;
    const auto add = [&](const Polyline& shore) {
        for (std::size_t start = 0; start + 1 < shore.size(); ++start) {
            pieces.push_back({&shore, start});
        }
    };
    for (const AtlasLine& line : atlas.lines) {
        if (line.kind == Drawn::coast || line.kind == Drawn::lake) {
            add(line.points);
            std::ranges::for_each(line.holes, add);
        }
    }
    return pieces;
}

ShapeIndex Waters::index_of_pieces() const {
    std::vector<Polyline> lines;
    lines.reserve(pieces_.size());
    for (const auto& [shore, start] : pieces_) {
        lines.push_back({(*shore)[start], (*shore)[start + 1]});
    }
    return ShapeIndex::of_lines(lines, tape_);
}

int Waters::side_of(const Piece& piece, Coordinates point) const {
    const Polyline& shore = *piece.shore;
    const auto leftward = [&](std::size_t start) {
        const Coordinates a = shore[start];
        const Coordinates b = shore[start + 1];
        return ((b.x - a.x) * (point.y - a.y) - (b.y - a.y) * (point.x - a.x)) / std::max(tape_.between(a, b), 1e-9);
    };
    const Polyline ends{shore[piece.start], shore[piece.start + 1]};
    const double along = tape_.along(ends, point);
    double left = leftward(piece.start);
    // Off a bend, the pieces on either side of it decide together.
    if (const bool before = along < 1e-6; before || along > tape_.between(ends[0], ends[1]) - 1e-6) {
        const std::size_t count = shore.size() - 1;
        if (shore.front() != shore.back() && piece.start == (before ? 0 : count - 1)) {
            return 0;
        }
        left += leftward((piece.start + (before ? count - 1 : 1)) % count);
    }
    return left > 0 ? 1 : -1;
}

bool Waters::lie_between(Coordinates from, Coordinates to) const {
    constexpr int most_steps = 400;
    const double miles = tape_.between(from, to);
    for (double gone = 0; gone < miles && !pieces_.empty();) {
        const Coordinates at{from.x + (to.x - from.x) * gone / miles, from.y + (to.y - from.y) * gone / miles};
        const ShapeIndex::Found shore = shores_.nearest(at).value();
        const double* landward = find_in(landward_, pieces_[shore.index].shore);
        if (shore.miles > offshore &&
            (lakes_.covers(at) || (landward != nullptr && *landward * side_of(pieces_[shore.index], at) < 0))) {
            return true;
        }
        gone += std::max({shore.miles, offshore / 2, miles / most_steps});
    }
    return false;
}

} // namespace vedette::intake
