#include "renderers/picture/picture.hpp"

#include "limits/limits.hpp"

#include <fmt/core.h>
#include <gdk-pixbuf/gdk-pixbuf.h>

#include <algorithm>
#include <array>
#include <memory>

namespace vedette::picture {
namespace {

struct Unreference {
    void operator()(gpointer object) const { g_object_unref(object); }
};
template <class Object>
using Owned = std::unique_ptr<Object, Unreference>;

/// Going by the first bytes, and never by a guess, so that no loader is used which could fetch other files.
const char* format_of(std::string_view bytes) {
    if (bytes.starts_with("\xff\xd8\xff")) {
        return "jpeg";
    }
    if (bytes.starts_with("\x89PNG\r\n\x1a\n")) {
        return "png";
    }
    if (bytes.size() > 8 && bytes.substr(4, 4) == "ftyp") {
        throw BadPicture("is in a phone's HEIC format. Export it as a JPEG, or set the camera to \"Most Compatible\".");
    }
    throw BadPicture("is not a JPEG or PNG picture. Save it as one of those.");
}

std::size_t big_endian(std::string_view bytes) {
    std::size_t number = 0;
    for (const char byte : bytes) {
        number = number << 8U | static_cast<unsigned char>(byte);
    }
    return number;
}

/// Segments are stepped over by their lengths, since one may hold a thumbnail with an end of its own.
bool jpeg_has_its_end(std::string_view bytes) {
    for (std::size_t at = 0; at < bytes.size() - 1; at = bytes.find('\xff', at)) {
        const std::size_t marker = big_endian(bytes.substr(at + 1, 1));
        if (marker == 0xd9) {
            return true;
        }
        const bool has_length = marker >= 0xc0 && marker != 0xff && (marker < 0xd0 || marker > 0xd8);
        at += has_length ? 2 + big_endian(bytes.substr(at + 2, 2)) : 1;
    }
    return false;
}

bool png_has_its_end(std::string_view bytes) {
    constexpr std::size_t signature = 8;
    constexpr std::size_t length_name_and_check = 12;
    for (std::size_t at = signature; at + 8 <= bytes.size();
         at += length_name_and_check + big_endian(bytes.substr(at, 4))) {
        if (bytes.substr(at + 4, 4) == "IEND") {
            return true;
        }
    }
    return false;
}

/// gdk-pixbuf fills in what is missing from a file that is cut short, and reports nothing.
bool has_its_end(std::string_view bytes) {
    return std::string_view(format_of(bytes)) == "jpeg" ? jpeg_has_its_end(bytes) : png_has_its_end(bytes);
}

struct Sizing {
    int longest = 0;
    long pixels = 0;
    int width = 0;
    int height = 0;
};

/// Called when the loader has read the size, and before it sets aside any memory. A size of nothing stops it.
void choose_size(GdkPixbufLoader* loader, int width, int height, Sizing* sizing) {
    *sizing = {sizing->longest, long{width} * height, width, height};
    const long longer = std::max(width, height);
    const auto scaled = [&](int side) { return static_cast<int>(std::max(long{side} * sizing->longest / longer, 1L)); };
    if (sizing->pixels > limit::pixels_read) {
        gdk_pixbuf_loader_set_size(loader, 0, 0);
    } else if (longer > sizing->longest) {
        gdk_pixbuf_loader_set_size(loader, scaled(width), scaled(height));
    }
}

Owned<GdkPixbuf> load_upright(std::string_view bytes, Sizing& sizing) {
    const Owned<GdkPixbufLoader> loader(gdk_pixbuf_loader_new_with_type(format_of(bytes), nullptr));
    if (!loader) {
        throw BadPicture("cannot be read, as this computer's gdk-pixbuf has no loader for it. Reinstall that package.");
    }
    g_signal_connect(loader.get(), "size-prepared", G_CALLBACK(choose_size), &sizing);
    const auto* data = reinterpret_cast<const guchar*>(bytes.data());
    // A write that fails closes the loader itself.
    const bool whole = gdk_pixbuf_loader_write(loader.get(), data, bytes.size(), nullptr) != FALSE &&
                       gdk_pixbuf_loader_close(loader.get(), nullptr) != FALSE;
    if (sizing.pixels > limit::pixels_read) {
        throw BadPicture(fmt::format("has {} million pixels, and the limit is {} million. Save a smaller copy.",
                                     sizing.pixels / 1'000'000, limit::pixels_read / 1'000'000));
    }
    GdkPixbuf* loaded = whole && has_its_end(bytes) ? gdk_pixbuf_loader_get_pixbuf(loader.get()) : nullptr;
    Owned<GdkPixbuf> upright(loaded != nullptr ? gdk_pixbuf_apply_embedded_orientation(loaded) : nullptr);
    if (!upright) {
        throw BadPicture("is damaged or cut short. Copy it from the camera again.");
    }
    return upright;
}

gboolean append_bytes(const gchar* bytes, gsize count, GError** /*error*/, gpointer text) {
    static_cast<std::string*>(text)->append(bytes, count);
    return TRUE;
}

} // namespace

bool is_picture_name(std::string_view name) {
    constexpr std::array endings{".jpg", ".jpeg", ".png", ".heic", ".heif", ".gif", ".webp", ".tif", ".tiff", ".bmp"};
    std::string lower(name);
    std::ranges::transform(lower, lower.begin(), g_ascii_tolower);
    return std::ranges::any_of(endings, [&](const char* ending) { return lower.ends_with(ending); });
}

WebPicture for_the_web(std::string_view bytes, int longest) {
    Sizing sizing{longest};
    const Owned<GdkPixbuf> upright = load_upright(bytes, sizing);
    const bool jpeg = std::string_view(format_of(bytes)) == "jpeg";
    WebPicture web{
        {}, jpeg ? ".jpg" : ".png", gdk_pixbuf_get_width(upright.get()), gdk_pixbuf_get_height(upright.get())};
    if (gdk_pixbuf_save_to_callback(upright.get(), append_bytes, &web.bytes, format_of(bytes), nullptr,
                                    jpeg ? "quality" : "compression", jpeg ? "85" : "6", nullptr) == FALSE) {
        throw BadPicture("could not be written again at a smaller size. Save it afresh from a picture editor.");
    }
    return web;
}

Pixels pixels_of(std::string_view bytes, int longest) {
    Sizing sizing{longest};
    const Owned<GdkPixbuf> upright = load_upright(bytes, sizing);
    Pixels pixels{gdk_pixbuf_get_width(upright.get()), gdk_pixbuf_get_height(upright.get())};
    const bool turned =
        (pixels.width > pixels.height) != (sizing.width > sizing.height) && pixels.width != pixels.height;
    pixels.whole_width = turned ? sizing.height : sizing.width;
    pixels.whole_height = turned ? sizing.width : sizing.height;
    const long channels = gdk_pixbuf_get_n_channels(upright.get());
    const long stride = gdk_pixbuf_get_rowstride(upright.get());
    const guint8* first = gdk_pixbuf_read_pixels(upright.get());
    pixels.rgb.reserve(static_cast<std::size_t>(3L * pixels.width * pixels.height));
    for (long row = 0; row < pixels.height; ++row) {
        for (long column = 0; column < pixels.width; ++column) {
            const guint8* pixel = first + row * stride + column * channels;
            const int opacity = channels == 4 ? pixel[3] : 255;
            pixels.opacity.push_back(static_cast<std::uint8_t>(opacity));
            for (const int part : {pixel[0], pixel[1], pixel[2]}) {
                pixels.rgb.push_back(static_cast<std::uint8_t>(255 - (255 - part) * opacity / 255));
            }
        }
    }
    return pixels;
}

} // namespace vedette::picture
