#include "renderers/canvas/png.hpp"

#include "limits/limits.hpp"

#include <libdeflate.h>

#include <cstring>
#include <memory>
#include <new>

namespace vedette::canvas {
namespace {

std::string big_endian(std::size_t number) {
    return {static_cast<char>(number >> 24U), static_cast<char>(number >> 16U), static_cast<char>(number >> 8U),
            static_cast<char>(number)};
}

std::string chunk(const char* type, const std::string& data) {
    const std::string body = type + data;
    return big_endian(data.size()) + body + big_endian(libdeflate_crc32(0, body.data(), body.size()));
}

/// Rows go unfiltered: drawings of few colours pack smaller that way, as well as sooner.
std::string scanlines(std::span<const Pixel> pixels, std::size_t width) {
    std::string lines(pixels.size() * 3 + pixels.size() / width, '\0');
    char* out = lines.data();
    for (std::size_t start = 0; start < pixels.size(); start += width) {
        ++out;
        for (const Pixel pixel : pixels.subspan(start, width)) {
            *out++ = static_cast<char>(pixel >> 16U);
            *out++ = static_cast<char>(pixel >> 8U);
            *out++ = static_cast<char>(pixel);
        }
    }
    return lines;
}

std::string deflated(const std::string& bytes) {
    // Level 3 takes a third longer, to save 3%.
    constexpr int level = 1;
    const std::unique_ptr<libdeflate_compressor, decltype(&libdeflate_free_compressor)> compressor(
        libdeflate_alloc_compressor(level), libdeflate_free_compressor);
    if (!compressor) {
        throw std::bad_alloc();
    }
    // Most of this room is never touched, and so costs nothing.
    const std::size_t room = libdeflate_zlib_compress_bound(compressor.get(), bytes.size());
    const auto packed = std::make_unique_for_overwrite<char[]>(room);
    return {packed.get(), libdeflate_zlib_compress(compressor.get(), bytes.data(), bytes.size(), packed.get(), room)};
}

constexpr std::string_view signature = "\x89PNG\r\n\x1a\n";
constexpr char full_colour = 2;
constexpr char by_palette = 3;

std::string png_file(std::size_t width, std::size_t height, char kind, const std::string& chunks) {
    const std::string eight_bits{8, kind, 0, 0, 0};
    return std::string(signature) + chunk("IHDR", big_endian(width) + big_endian(height) + eight_bits) + chunks +
           chunk("IEND", "");
}

std::size_t number_in(std::string_view bytes) {
    std::size_t number = 0;
    for (const char byte : bytes) {
        number = number << 8U | static_cast<unsigned char>(byte);
    }
    return number;
}

/// Takes a chunk off the front, and gives its data; or nothing, if it is damaged or of another type.
std::string_view take_chunk(std::string_view& rest, const char* type) {
    constexpr std::size_t wrapping = 12;
    const std::size_t size = number_in(rest.substr(0, 4));
    if (rest.size() < size + wrapping || !rest.starts_with(chunk(type, std::string(rest.substr(8, size))))) {
        return {};
    }
    const std::string_view data = rest.substr(8, size);
    rest.remove_prefix(size + wrapping);
    return data;
}

} // namespace

std::string encode_png(std::span<const Pixel> pixels, std::size_t width) {
    return png_file(width, pixels.size() / width, full_colour, chunk("IDAT", deflated(scanlines(pixels, width))));
}

std::string encode_png(const Paletted& picture) {
    const std::size_t height = picture.indices.size() / picture.width;
    std::string lines(height * (picture.width + 1), '\0');
    for (std::size_t row = 0; row < height; ++row) {
        std::memcpy(&lines[(row * (picture.width + 1)) + 1], &picture.indices[row * picture.width], picture.width);
    }
    return png_file(picture.width, height, by_palette,
                    chunk("PLTE", scanlines(picture.colours, picture.colours.size()).substr(1)) +
                        chunk("IDAT", deflated(lines)));
}

std::optional<Paletted> paletted_in(std::string_view png) {
    png.remove_prefix(std::min(png.size(), signature.size()));
    const std::string_view header = take_chunk(png, "IHDR");
    const std::string_view colours = take_chunk(png, "PLTE");
    const std::string_view packed = take_chunk(png, "IDAT");
    if (header.size() < 8 || colours.empty() || colours.size() > std::size_t{3} * 256 || packed.empty()) {
        return std::nullopt;
    }
    Paletted picture{number_in(header.substr(0, 4))};
    const std::size_t height = number_in(header.substr(4, 4));
    if (picture.width * height > limit::pixels_drawn) {
        return std::nullopt;
    }
    for (std::size_t at = 0; at < colours.size(); at += 3) {
        picture.colours.push_back(static_cast<Pixel>(number_in(colours.substr(at, 3))));
    }
    const std::unique_ptr<libdeflate_decompressor, decltype(&libdeflate_free_decompressor)> unpacker(
        libdeflate_alloc_decompressor(), libdeflate_free_decompressor);
    std::vector<std::uint8_t>& lines = picture.indices;
    lines.resize(height * (picture.width + 1));
    if (!unpacker || libdeflate_zlib_decompress(unpacker.get(), packed.data(), packed.size(), lines.data(),
                                                lines.size(), nullptr) != LIBDEFLATE_SUCCESS) {
        return std::nullopt;
    }
    for (std::size_t row = 0; row < height; ++row) {
        std::memmove(lines.data() + (row * picture.width), lines.data() + (row * (picture.width + 1)) + 1,
                     picture.width);
    }
    lines.resize(height * picture.width);
    return picture;
}

} // namespace vedette::canvas
