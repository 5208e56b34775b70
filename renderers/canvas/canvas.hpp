#pragma once

#include "renderers/canvas/colour.hpp"
#include "renderers/canvas/palette.hpp"
#include "renderers/canvas/shapes.hpp"
#include "renderers/canvas/text.hpp"

#include <cstdint>
#include <functional>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

namespace vedette::canvas {

enum class Ends { round, square };

struct Stroke {
    Colour colour;
    double width = 1;
    std::vector<double> dashes; ///< Lengths on and off by turns; none for a solid line.
    Ends ends = Ends::round;    ///< Square ends stop at the point, and give sharp corners.
};

enum class Align { left, centre, right };

struct TextStyle {
    Font font;
    Colour colour;
    Align align = Align::left;
    double halo = 0; ///< How far a margin of `halo_colour` stands out round the letters.
    Colour halo_colour = rgb(0xffffff);
};

/// An opaque picture to draw on. Each thread may draw on its own, and many may copy one that none is drawing on.
class Canvas {
public:
    /// Throws std::runtime_error if the size is not one that a picture can have.
    Canvas(int width, int height, Colour background);
    /// With a picture as wide as itself at the top, whose colours its PNG will keep.
    Canvas(std::shared_ptr<const Paletted> under, int height, Colour background);
    /// A photograph or a scan, from red, green and blue for each pixel, row by row from the top.
    Canvas(int width, int height, const std::vector<std::uint8_t>& parts);
    Canvas(Canvas&&) noexcept;
    Canvas& operator=(Canvas&&) noexcept;
    ~Canvas();

    int width() const;
    int height() const;

    void fill(const Path& path, Colour colour);
    void stroke(const Path& path, const Stroke& stroke);
    /// `at` is on the baseline, at the end or middle that the style's `align` names. To centre capitals or figures
    /// on a height, put the baseline 0.32 of the font's size below it.
    void text(std::string_view text, Point at, const TextStyle& style);
    /// Whatever `paint` draws within `bounds`, to the nearest quarter of a pixel. It is drawn once for all canvases
    /// that ask for it at one size and angle, so the `name` must stand for all that it draws.
    void stamp(const std::string& name, const Rect& bounds, const std::function<void(Canvas&)>& paint);
    /// Copies another picture, pixel for pixel, with its top left corner at `at`.
    void paste(const Canvas& picture, Point at);

    /// Clips and transformations last until the innermost Scope ends.
    class Scope {
    public:
        explicit Scope(Canvas& canvas);
        Scope(const Scope&) = delete;
        Scope& operator=(const Scope&) = delete;
        ~Scope();

    private:
        Canvas& canvas_;
    };
    void clip(const Path& path);
    void translate(Point by);
    void scale(double factor);
    void stretch(Point factors);
    /// Clockwise.
    void rotate(double radians);

    /// The same pixels, with no clip or transformation.
    Canvas copy() const;
    /// Throws std::out_of_range outside the picture.
    Colour pixel(int x, int y) const;
    /// In at most so many colours. Throws std::runtime_error if any of the drawing failed.
    Paletted paletted(std::size_t most_colours) const;
    /// The bytes of a PNG file, which depend on nothing but what was drawn. It has at most 256 colours, unless a
    /// photograph or a scan is in it. Throws likewise.
    std::string png() const;

private:
    struct Surface;
    explicit Canvas(std::unique_ptr<Surface> surface);

    std::unique_ptr<Surface> surface_;
};

} // namespace vedette::canvas
