#pragma once

#include "pipeline/import/readers/atlas.hpp"

namespace vedette::intake {

/// An atlas's seas and lakes. A coast does not say which side its sea is on, so that is taken to be away from the towns
/// that it is the nearest shore to.
class Waters {
public:
    explicit Waters(const Atlas& atlas);

    /// Whether the straight way between two points goes further from the shore than a bridge or a rough coast explains.
    bool lie_between(Coordinates from, Coordinates to) const;

private:
    /// A shore's line from one bend to the next.
    struct Piece {
        const Polyline* shore = nullptr;
        std::size_t start = 0;
    };
    static std::vector<Piece> pieces_of(const Atlas& atlas);
    ShapeIndex index_of_pieces() const;
    /// 1 if the point is to the left of its nearest piece, -1 if to the right, and 0 if it is beyond the shore's end.
    int side_of(const Piece& piece, Coordinates point) const;

    Tape tape_;
    std::vector<Piece> pieces_;
    ShapeIndex shores_;
    ShapeIndex lakes_;
    /// For each coast: above 0 if its land is on the left.
    std::map<const Polyline*, double> landward_;
};

} // namespace vedette::intake
