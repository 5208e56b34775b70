#pragma once

#include "pipeline/model/geometry.hpp"

#include <memory>

namespace vedette {

/// "H5", or "0805" as board games print it. Either is understood; this is the one that is written.
enum class References { letters, numbers };

struct GridSize {
    int columns = 1;
    int rows = 1;
    References references = References::letters;
};

struct HexLayout {
    /// Flat-topped hexes stand in straight columns, and pointy-topped ones in straight rows.
    bool pointy = false;
    /// Whether it is the first, third... column that sits lower (or row that sits to the right), not the second.
    bool odd_shifted = false;
};

std::shared_ptr<const Geometry> make_squares(GridSize size);
std::shared_ptr<const Geometry> make_hexes(GridSize size, HexLayout layout = {});

/// Column and row, from 0.
struct Cell {
    int column = 0;
    int row = 0;
};

/// What squares and hexes share: numbering and references.
class Grid : public Geometry {
public:
    explicit Grid(GridSize size) : size_(size) {}

    int size() const override { return size_.columns * size_.rows; }
    std::string name(Place place) const override;
    std::optional<Place> find(std::string_view reference) const override;
    std::optional<std::string> why_not(std::string_view reference) const override;
    std::vector<Place> neighbours(Place place) const override;
    std::vector<Place> within(Place middle, int radius) const override;
    std::vector<Place> run(Place from, Place to) const override;
    std::vector<Place> block(Place corner, Place opposite) const override;
    bool on_edge(Place place) const override;
    Rulers rulers() const override;

protected:
    int columns() const { return size_.columns; }
    int rows() const { return size_.rows; }
    Cell cell(Place place) const { return {place.number / size_.rows, place.number % size_.rows}; }
    Place place_at(Cell cell) const { return {cell.column * size_.rows + cell.row}; }

private:
    std::string column_name(int column) const;
    std::string row_name(int row) const;

    GridSize size_;
};

} // namespace vedette
