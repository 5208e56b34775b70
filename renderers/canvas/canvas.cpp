#include "renderers/canvas/canvas.hpp"

#include "limits/limits.hpp"
#include "renderers/canvas/likeness.hpp"
#include "renderers/canvas/png.hpp"
#include "renderers/canvas/stamps.hpp"

#include <cairo.h>
#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <stdexcept>

namespace vedette::canvas {
namespace {

using CairoImage = std::unique_ptr<cairo_surface_t, decltype(&cairo_surface_destroy)>;

/// Cairo writes to the pixels only if it is asked to draw on them.
CairoImage image_over(const Pixel* pixels, int width, int height, cairo_format_t format = CAIRO_FORMAT_RGB24) {
    return {cairo_image_surface_create_for_data(reinterpret_cast<unsigned char*>(const_cast<Pixel*>(pixels)), format,
                                                width, height, width * 4),
            cairo_surface_destroy};
}

std::size_t pixel_count(int width, int height) {
    constexpr int longest_side = 32767;
    if (width < 1 || height < 1 || width > longest_side || height > longest_side ||
        long{width} * height > limit::pixels_drawn) {
        throw std::runtime_error(fmt::format("a picture cannot be {} by {} pixels", width, height));
    }
    return static_cast<std::size_t>(width) * static_cast<std::size_t>(height);
}

void follow(cairo_t* pen, const Path& path) {
    cairo_new_path(pen);
    for (const auto& [verb, to, first, second] : path.steps()) {
        switch (verb) {
        case Path::Verb::move: cairo_move_to(pen, to.x, to.y); break;
        case Path::Verb::line: cairo_line_to(pen, to.x, to.y); break;
        case Path::Verb::curve: cairo_curve_to(pen, first.x, first.y, second.x, second.y, to.x, to.y); break;
        case Path::Verb::close: cairo_close_path(pen); break;
        }
    }
}

void dip(cairo_t* pen, Colour colour) {
    cairo_set_source_rgba(pen, colour.red, colour.green, colour.blue, colour.alpha);
}

/// The box round a rectangle once it is turned and scaled, but not moved.
Rect turned(const Rect& rect, const cairo_matrix_t& matrix) {
    std::vector<Point> corners{
        {rect.x, rect.y}, {rect.right(), rect.y}, {rect.x, rect.bottom()}, {rect.right(), rect.bottom()}};
    for (Point& corner : corners) {
        cairo_matrix_transform_distance(&matrix, &corner.x, &corner.y);
    }
    const auto [left, right] = std::ranges::minmax(corners, {}, &Point::x);
    const auto [top, bottom] = std::ranges::minmax(corners, {}, &Point::y);
    return {left.x, top.y, right.x - left.x, bottom.y - top.y};
}

} // namespace

/// The pixels are ours and not cairo's, so that reading them touches nothing that threads would share.
struct Canvas::Surface {
    Surface(int across, int down, cairo_format_t format = CAIRO_FORMAT_RGB24)
        : width(across), height(down), memory(std::make_unique_for_overwrite<Pixel[]>(pixel_count(across, down))),
          pixels(memory.get(), pixel_count(across, down)),
          pen(cairo_create(image_over(pixels.data(), across, down, format).get()), cairo_destroy) {
        // How far a curve may stray, in pixels. It is twice cairo's own, which cannot be seen and saves many corners.
        cairo_set_tolerance(pen.get(), 0.2);
    }

    /// After any failure cairo draws nothing more, and a half-drawn picture must not pass for a whole one.
    std::span<const Pixel> finished() const {
        if (const cairo_status_t status = cairo_status(pen.get()); status != CAIRO_STATUS_SUCCESS) {
            throw std::runtime_error(fmt::format("could not draw the picture: {}", cairo_status_to_string(status)));
        }
        return pixels;
    }

    int width;
    int height;
    /// Each constructor of Canvas fills it.
    std::unique_ptr<Pixel[]> memory;
    std::span<Pixel> pixels;
    std::shared_ptr<const Paletted> under;
    bool has_photograph = false;
    std::unique_ptr<cairo_t, decltype(&cairo_destroy)> pen;
};

Canvas::Canvas(int width, int height, Colour background) : surface_(std::make_unique<Surface>(width, height)) {
    std::ranges::fill(surface_->pixels, 0);
    dip(surface_->pen.get(), background);
    cairo_paint(surface_->pen.get());
}

Canvas::Canvas(std::shared_ptr<const Paletted> under, int height, Colour background)
    : surface_(std::make_unique<Surface>(static_cast<int>(under->width), height)) {
    const std::size_t covered = std::min(under->indices.size(), surface_->pixels.size());
    spell_out(*under, surface_->pixels.first(covered));
    std::ranges::fill(surface_->pixels.subspan(covered), 0);
    const std::size_t rows = covered / under->width;
    fill(Path().rectangle({0, static_cast<double>(rows), static_cast<double>(width()), static_cast<double>(height)}),
         background);
    surface_->under = std::move(under);
}

Canvas::Canvas(int width, int height, const std::vector<std::uint8_t>& parts)
    : surface_(std::make_unique<Surface>(width, height)) {
    surface_->has_photograph = true;
    std::size_t next = 0;
    for (std::uint32_t& pixel : surface_->pixels) {
        pixel = std::uint32_t{parts.at(next)} << 16U | std::uint32_t{parts.at(next + 1)} << 8U | parts.at(next + 2);
        next += 3;
    }
}

Canvas::Canvas(std::unique_ptr<Surface> surface) : surface_(std::move(surface)) {}
Canvas::Canvas(Canvas&&) noexcept = default;
Canvas& Canvas::operator=(Canvas&&) noexcept = default;
Canvas::~Canvas() = default;

int Canvas::width() const {
    return surface_->width;
}

int Canvas::height() const {
    return surface_->height;
}

void Canvas::fill(const Path& path, Colour colour) {
    cairo_t* pen = surface_->pen.get();
    follow(pen, path);
    dip(pen, colour);
    cairo_fill(pen);
}

void Canvas::stroke(const Path& path, const Stroke& stroke) {
    cairo_t* pen = surface_->pen.get();
    const bool round = stroke.ends == Ends::round;
    follow(pen, path);
    dip(pen, stroke.colour);
    cairo_set_line_width(pen, stroke.width);
    cairo_set_line_cap(pen, round ? CAIRO_LINE_CAP_ROUND : CAIRO_LINE_CAP_BUTT);
    cairo_set_line_join(pen, round ? CAIRO_LINE_JOIN_ROUND : CAIRO_LINE_JOIN_MITER);
    cairo_set_dash(pen, stroke.dashes.data(), static_cast<int>(stroke.dashes.size()), 0);
    cairo_stroke(pen);
}

void Canvas::text(std::string_view text, Point at, const TextStyle& style) {
    const auto [width, ink] = measure(text, style.font);
    if (style.align != Align::left) {
        at.x -= width * (style.align == Align::centre ? 0.5 : 1);
    }
    const Scope scope(*this);
    translate(at);
    const auto& [size, weight, italic, tracking] = style.font;
    stamp(Likeness().add(text, size, weight, italic, tracking, style.colour, style.halo, style.halo_colour).bytes(),
          ink.grown(style.halo), [&](Canvas& canvas) {
              const Path letters = outline(text, style.font);
              if (style.halo > 0) {
                  // A halo has no edge that the eye follows, and is most of the cost.
                  const Scope rough(canvas);
                  cairo_set_tolerance(canvas.surface_->pen.get(), 0.6);
                  cairo_set_antialias(canvas.surface_->pen.get(), CAIRO_ANTIALIAS_FAST);
                  canvas.stroke(letters, {.colour = style.halo_colour, .width = 2 * style.halo});
              }
              canvas.fill(letters, style.colour);
          });
}

void Canvas::stamp(const std::string& name, const Rect& bounds, const std::function<void(Canvas&)>& paint) {
    constexpr double most_pixels = 200'000;
    cairo_t* pen = surface_->pen.get();
    cairo_matrix_t matrix{};
    cairo_get_matrix(pen, &matrix);
    const Point origin{std::round(4 * matrix.x0) / 4, std::round(4 * matrix.y0) / 4};
    const Rect reach = turned(bounds, matrix).grown(2);
    const Scope scope(*this);
    if (const bool is_small = reach.width * reach.height < most_pixels && std::max(reach.width, reach.height) < 4000;
        !is_small) {
        paint(*this);
        return;
    }
    const Point corner{std::floor(origin.x) + std::floor(reach.x), std::floor(origin.y) + std::floor(reach.y)};
    matrix.x0 = origin.x - corner.x;
    matrix.y0 = origin.y - corner.y;
    const std::string key =
        Likeness().add(name, matrix.xx, matrix.xy, matrix.yx, matrix.yy, matrix.x0, matrix.y0).bytes();
    const std::shared_ptr<const Stamp> stamp = remembered_stamp(key, [&] {
        Canvas clear(std::make_unique<Surface>(static_cast<int>(reach.width) + 2, static_cast<int>(reach.height) + 2,
                                               CAIRO_FORMAT_ARGB32));
        std::ranges::fill(clear.surface_->pixels, 0);
        cairo_set_matrix(clear.surface_->pen.get(), &matrix);
        paint(clear);
        const std::span<const Pixel> pixels = clear.surface_->finished();
        return Stamp{clear.width(), clear.height(), {pixels.begin(), pixels.end()}};
    });
    cairo_identity_matrix(pen);
    const CairoImage source = image_over(stamp->pixels.data(), stamp->width, stamp->height, CAIRO_FORMAT_ARGB32);
    cairo_set_source_surface(pen, source.get(), corner.x, corner.y);
    cairo_paint(pen);
}

void Canvas::paste(const Canvas& picture, Point at) {
    const Scope scope(*this);
    const CairoImage source = image_over(picture.surface_->pixels.data(), picture.width(), picture.height());
    cairo_set_source_surface(surface_->pen.get(), source.get(), at.x, at.y);
    cairo_paint(surface_->pen.get());
    surface_->has_photograph = surface_->has_photograph || picture.surface_->has_photograph;
}

Canvas::Scope::Scope(Canvas& canvas) : canvas_(canvas) {
    cairo_save(canvas_.surface_->pen.get());
}

Canvas::Scope::~Scope() {
    cairo_restore(canvas_.surface_->pen.get());
}

void Canvas::clip(const Path& path) {
    follow(surface_->pen.get(), path);
    cairo_clip(surface_->pen.get());
}

void Canvas::translate(Point by) {
    cairo_translate(surface_->pen.get(), by.x, by.y);
}

void Canvas::scale(double factor) {
    cairo_scale(surface_->pen.get(), factor, factor);
}

void Canvas::stretch(Point factors) {
    cairo_scale(surface_->pen.get(), factors.x, factors.y);
}

void Canvas::rotate(double radians) {
    cairo_rotate(surface_->pen.get(), radians);
}

Canvas Canvas::copy() const {
    Canvas twin(width(), height(), Colour{});
    twin.paste(*this, {});
    return twin;
}

Colour Canvas::pixel(int x, int y) const {
    if (x < 0 || y < 0 || x >= width() || y >= height()) {
        throw std::out_of_range(fmt::format("pixel {}, {} is outside the picture", x, y));
    }
    const int index = y * width() + x;
    return rgb(surface_->pixels[static_cast<std::size_t>(index)]);
}

Paletted Canvas::paletted(std::size_t most_colours) const {
    static const Paletted nothing;
    return reduced(surface_->finished(), static_cast<std::size_t>(width()), most_colours,
                   surface_->under ? *surface_->under : nothing);
}

std::string Canvas::png() const {
    // More would only be finer steps on the edges of letters, which make the file larger and cannot be seen.
    constexpr std::size_t colours = 200;
    return surface_->has_photograph ? encode_png(surface_->finished(), static_cast<std::size_t>(width()))
                                    : encode_png(paletted(colours));
}

} // namespace vedette::canvas
