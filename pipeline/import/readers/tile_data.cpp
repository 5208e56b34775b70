#include "pipeline/import/readers/tile_data.hpp"

#include "pipeline/support/english.hpp"
#include "pipeline/support/text.hpp"

#include <fmt/core.h>
#include <glib.h>
#include <libdeflate.h>

#include <algorithm>
#include <charconv>
#include <memory>
#include <new>
#include <utility>

namespace vedette::intake {
namespace {

constexpr std::size_t bytes_a_tile = 4;

/// Empty unless it unpacks to just that size.
std::string inflated(const std::string& packed, bool gzip, std::size_t size) {
    const std::unique_ptr<libdeflate_decompressor, decltype(&libdeflate_free_decompressor)> inflater(
        libdeflate_alloc_decompressor(), libdeflate_free_decompressor);
    if (!inflater) {
        throw std::bad_alloc();
    }
    std::string bytes(size, '\0');
    const auto unpack = gzip ? libdeflate_gzip_decompress : libdeflate_zlib_decompress;
    return unpack(inflater.get(), packed.data(), packed.size(), bytes.data(), size, nullptr) == LIBDEFLATE_SUCCESS
               ? bytes
               : "";
}

std::vector<std::uint32_t> from_base64(const xml::Node& data, std::size_t count, const std::string& file) {
    std::string bytes = data.text;
    gsize size = 0;
    if (bytes.size() > 1) {
        g_base64_decode_inplace(bytes.data(), &size);
    }
    bytes.resize(size);
    if (const std::string packing = attribute_of(data, "compression"); packing == "zlib" || packing == "gzip") {
        bytes = inflated(bytes, packing == "gzip", count * bytes_a_tile);
    } else if (!packing.empty()) {
        throw BadInput({file, data.line}, fmt::format("this layer is packed with {}. In Tiled's Map Properties, set "
                                                      "Tile Layer Format to CSV, and save it again.",
                                                      packing));
    }
    std::vector<std::uint32_t> numbers(bytes.size() / bytes_a_tile);
    for (std::size_t at = 0; at < numbers.size() * bytes_a_tile; ++at) {
        numbers[at / bytes_a_tile] |= std::uint32_t{static_cast<unsigned char>(bytes[at])} << (8 * (at % bytes_a_tile));
    }
    return numbers;
}

std::vector<std::uint32_t> from_figures(const std::vector<std::string>& items) {
    std::vector<std::uint32_t> numbers;
    for (const std::string& item : items) {
        const char* end = item.data() + item.size();
        if (const auto [stop, error] = std::from_chars(item.data(), end, numbers.emplace_back());
            !item.empty() && (stop != end || error != std::errc())) {
            return {};
        }
    }
    return numbers;
}

} // namespace

std::vector<std::uint32_t> tile_numbers(const xml::Node& data, std::size_t count, const std::string& file) {
    const std::string encoding = attribute_of(data, "encoding");
    // Far too many are not taken apart, which would need many times the memory that their text does.
    const bool is_listed =
        encoding == "csv" &&
        std::cmp_less_equal(
            std::ranges::count_if(data.text, [](char letter) { return letter == ',' || letter == '\n'; }),
            3 * count + 2);
    std::vector<std::string> items = split(is_listed ? data.text : "", ",\n");
    for (const xml::Node& tile : data.children) {
        items.push_back(attribute_of(tile, "gid"));
    }
    std::vector<std::uint32_t> numbers = encoding == "base64" ? from_base64(data, count, file) : from_figures(items);
    if (numbers.size() != count) {
        throw BadInput({file, data.line},
                       fmt::format("this layer does not hold the map's {}. Save it again from Tiled.",
                                   count_of(static_cast<long>(count), "tile")));
    }
    return numbers;
}

} // namespace vedette::intake
