#include "renderers/canvas/text.hpp"

#include "renderers/canvas/colour.hpp"

#include <pango/pangocairo.h>

#include <algorithm>
#include <map>
#include <memory>
#include <mutex>
#include <span>
#include <tuple>

namespace vedette::canvas {
namespace {

template <auto Free>
struct Freeing {
    void operator()(auto* owned) const { Free(owned); }
};
template <typename Type, auto Free>
using Owned = std::unique_ptr<Type, Freeing<Free>>;

/// Text is shaped once, unhinted, at this size, and scaled from there.
constexpr double shaping_size = 256;
constexpr const char* families = "Linux Libertine O,Noto Serif,Noto Serif CJK SC,DejaVu Serif,DejaVu Sans,serif";
constexpr const char* emoji_families = "Symbola,DejaVu Sans";

struct Shaped {
    Path path;
    TextSize size;
};

std::string one_valid_line(std::string_view text) {
    std::string line(text);
    std::ranges::replace_if(line, [](unsigned char byte) { return byte < ' ' || byte == 127; }, ' ');
    return Owned<char, g_free>(g_utf8_make_valid(line.c_str(), -1)).get();
}

Path path_from(const cairo_path_t& source) {
    Path path;
    for (int i = 0; i < source.num_data; i += source.data[i].header.length) {
        const auto point = [&](int n) { return Point{source.data[i + n].point.x, source.data[i + n].point.y}; };
        switch (source.data[i].header.type) {
        case CAIRO_PATH_MOVE_TO: path.move_to(point(1)); break;
        case CAIRO_PATH_LINE_TO: path.line_to(point(1)); break;
        case CAIRO_PATH_CURVE_TO: path.curve_to(point(1), point(2), point(3)); break;
        case CAIRO_PATH_CLOSE_PATH: path.close(); break;
        }
    }
    return path;
}

PangoWeight pango_weight(Weight weight) {
    if (weight == Weight::regular) {
        return PANGO_WEIGHT_NORMAL;
    }
    return weight == Weight::bold ? PANGO_WEIGHT_BOLD : PANGO_WEIGHT_SEMIBOLD;
}

/// Pango would draw a box with the character's number in it.
void leave_out_missing_emoji(PangoLayout* layout) {
    for (const GSList* link = pango_layout_get_line(layout, 0)->runs; link != nullptr; link = link->next) {
        const auto& run = *static_cast<const PangoGlyphItem*>(link->data);
        for (PangoGlyphInfo& glyph : std::span(run.glyphs->glyphs, static_cast<std::size_t>(run.glyphs->num_glyphs))) {
            if ((glyph.glyph & PANGO_GLYPH_UNKNOWN_FLAG) != 0 &&
                g_unichar_type(glyph.glyph & ~PANGO_GLYPH_UNKNOWN_FLAG) == G_UNICODE_OTHER_SYMBOL) {
                glyph = {.glyph = PANGO_GLYPH_EMPTY, .geometry = {}, .attr = glyph.attr};
            }
        }
    }
}

/// A colour font's emoji are pictures, which cairo would trace pixel by pixel. So they are set in a font of outlines.
void draw_emoji_in_outline(PangoLayout* layout) {
    const Owned<PangoAttrList, pango_attr_list_unref> attributes(
        pango_attr_list_copy(pango_layout_get_attributes(layout)));
    for (const GSList* link = pango_layout_get_line_readonly(layout, 0)->runs; link != nullptr; link = link->next) {
        const auto& run = *static_cast<const PangoGlyphItem*>(link->data);
        const std::span glyphs(run.glyphs->glyphs, static_cast<std::size_t>(run.glyphs->num_glyphs));
        if (std::ranges::none_of(glyphs, [](const PangoGlyphInfo& glyph) { return glyph.attr.is_color != 0; })) {
            continue;
        }
        for (PangoAttribute* attribute : {pango_attr_family_new(emoji_families), pango_attr_fallback_new(FALSE)}) {
            attribute->start_index = static_cast<guint>(run.item->offset);
            attribute->end_index = static_cast<guint>(run.item->offset + run.item->length);
            pango_attr_list_insert(attributes.get(), attribute);
        }
    }
    if (pango_attr_list_equal(attributes.get(), pango_layout_get_attributes(layout)) == FALSE) {
        pango_layout_set_attributes(layout, attributes.get());
        leave_out_missing_emoji(layout);
    }
}

/// Turns text into outlines. Pango's objects may not be shared by threads, so all take turns here.
class Typesetter {
public:
    Typesetter() : context_(pango_font_map_create_context(pango_cairo_font_map_new())) {
        const Owned<cairo_font_options_t, cairo_font_options_destroy> options(cairo_font_options_create());
        cairo_font_options_set_hint_style(options.get(), CAIRO_HINT_STYLE_NONE);
        cairo_font_options_set_hint_metrics(options.get(), CAIRO_HINT_METRICS_OFF);
        cairo_font_options_set_antialias(options.get(), CAIRO_ANTIALIAS_GRAY);
        pango_cairo_context_set_font_options(context_, options.get());
        pango_context_set_language(context_, pango_language_from_string("en-gb"));
        pango_context_set_round_glyph_positions(context_, FALSE);
    }

    std::shared_ptr<const Shaped> shaped(std::string_view text, const Font& font) {
        constexpr std::size_t most_remembered = 4096;
        const std::scoped_lock lock(mutex_);
        if (remembered_.size() > most_remembered) {
            remembered_.clear();
        }
        auto& known = remembered_[{std::string(text), font.weight, font.italic, font.tracking}];
        if (!known) {
            known = std::make_shared<Shaped>(shape(one_valid_line(text), font));
        }
        return known;
    }

private:
    Shaped shape(const std::string& text, const Font& font) {
        const Owned<PangoFontDescription, pango_font_description_free> face(pango_font_description_new());
        pango_font_description_set_family(face.get(), families);
        pango_font_description_set_absolute_size(face.get(), shaping_size * PANGO_SCALE);
        pango_font_description_set_weight(face.get(), pango_weight(font.weight));
        pango_font_description_set_style(face.get(), font.italic ? PANGO_STYLE_ITALIC : PANGO_STYLE_NORMAL);
        const Owned<PangoAttrList, pango_attr_list_unref> attributes(pango_attr_list_new());
        if (font.tracking != 0) {
            pango_attr_list_insert(
                attributes.get(), pango_attr_letter_spacing_new(pango_units_from_double(font.tracking * shaping_size)));
        }
        const Owned<PangoLayout, g_object_unref> layout(pango_layout_new(context_));
        pango_layout_set_single_paragraph_mode(layout.get(), TRUE);
        pango_layout_set_font_description(layout.get(), face.get());
        pango_layout_set_attributes(layout.get(), attributes.get());
        pango_layout_set_text(layout.get(), text.c_str(), -1);
        draw_emoji_in_outline(layout.get());
        return trace(pango_layout_get_line_readonly(layout.get(), 0));
    }

    static Shaped trace(PangoLayoutLine* line) {
        // An unbounded surface, since cairo leaves out letters that fall far outside a bounded one.
        const Owned<cairo_surface_t, cairo_surface_destroy> surface(
            cairo_recording_surface_create(CAIRO_CONTENT_ALPHA, nullptr));
        const Owned<cairo_t, cairo_destroy> pen(cairo_create(surface.get()));
        cairo_move_to(pen.get(), 0, 0);
        pango_cairo_layout_line_path(pen.get(), line);
        const Owned<cairo_path_t, cairo_path_destroy> path(cairo_copy_path(pen.get()));
        PangoRectangle ink{};
        PangoRectangle logical{};
        pango_layout_line_get_extents(line, &ink, &logical);
        const auto pixels = pango_units_to_double;
        return {path_from(*path),
                {pixels(logical.width), {pixels(ink.x), pixels(ink.y), pixels(ink.width), pixels(ink.height)}}};
    }

    std::mutex mutex_;
    PangoContext* context_;
    std::map<std::tuple<std::string, Weight, bool, double>, std::shared_ptr<const Shaped>> remembered_;
};

/// Never destroyed, since Pango's own threads may still be matching fonts when the program ends.
Typesetter& typesetter() {
    static auto* const only = new Typesetter;
    return *only;
}

} // namespace

TextSize measure(std::string_view text, const Font& font) {
    const auto [width, ink] = typesetter().shaped(text, font)->size;
    const double scale = font.size / shaping_size;
    return {width * scale, {ink.x * scale, ink.y * scale, ink.width * scale, ink.height * scale}};
}

Path outline(std::string_view text, const Font& font) {
    const auto shaped = typesetter().shaped(text, font);
    const double scale = font.size / shaping_size;
    Path path;
    for (const Path::Step& step : shaped->path.steps()) {
        switch (step.verb) {
        case Path::Verb::move: path.move_to(step.to * scale); break;
        case Path::Verb::line: path.line_to(step.to * scale); break;
        case Path::Verb::curve:
            path.curve_to(step.first_control * scale, step.second_control * scale, step.to * scale);
            break;
        case Path::Verb::close: path.close(); break;
        }
    }
    return path;
}

std::string shortened(std::string_view text, const Font& font, double width) {
    std::string line = one_valid_line(text);
    if (measure(line, font).width <= width) {
        return line;
    }
    const auto first = [&](long letters) {
        return Owned<char, g_free>(g_utf8_substring(line.c_str(), 0, letters)).get() + std::string("…");
    };
    long fits = 0;
    long too_many = g_utf8_strlen(line.c_str(), -1);
    while (too_many - fits > 1) {
        const long tried = (fits + too_many) / 2;
        (measure(first(tried), font).width <= width ? fits : too_many) = tried;
    }
    return first(fits);
}

std::string capitals(std::string_view text) {
    // Letter by letter, because g_utf8_strup follows the locale.
    const std::string line = one_valid_line(text);
    std::string upper;
    for (const char* letter = line.c_str(); *letter != 0; letter = g_utf8_next_char(letter)) {
        const gunichar capital = g_unichar_toupper(g_utf8_get_char(letter));
        std::string bytes(6, ' ');
        bytes.resize(static_cast<std::size_t>(g_unichar_to_utf8(capital, bytes.data())));
        upper += bytes == "ß" ? "SS" : bytes;
    }
    return upper;
}

std::optional<Colour> parse_colour(std::string_view text) {
    PangoColor colour{};
    if (pango_color_parse(&colour, std::string(text).c_str()) == FALSE) {
        return std::nullopt;
    }
    return Colour{colour.red / 65535.0, colour.green / 65535.0, colour.blue / 65535.0};
}

} // namespace vedette::canvas
