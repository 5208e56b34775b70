#include "pipeline/support/hash.hpp"

#include "pipeline/support/encoding.hpp"

#include <glib.h>

#include <memory>

namespace vedette {

std::string sha256(std::string_view bytes) {
    const std::unique_ptr<gchar, decltype(&g_free)> digits(
        g_compute_checksum_for_data(G_CHECKSUM_SHA256, reinterpret_cast<const guchar*>(bytes.data()), bytes.size()),
        g_free);
    return digits.get();
}

std::string fingerprint(std::string_view text) {
    return sha256(with_plain_line_ends(text)).substr(0, 16);
}

} // namespace vedette
