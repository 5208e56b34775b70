#include "pipeline/support/hash.hpp"

#include "pipeline/support/encoding.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <nettle/sha2.h>

#include <array>
#include <cstdint>

namespace vedette {

std::string sha256(std::string_view bytes) {
    sha256_ctx state{};
    std::array<std::uint8_t, SHA256_DIGEST_SIZE> digest{};
    sha256_init(&state);
    sha256_update(&state, bytes.size(), reinterpret_cast<const std::uint8_t*>(bytes.data()));
    sha256_digest(&state, digest.size(), digest.data());
    return fmt::format("{:02x}", fmt::join(digest, ""));
}

std::string fingerprint(std::string_view text) {
    return (text.find('\r') == std::string_view::npos ? sha256(text) : sha256(with_plain_line_ends(text)))
        .substr(0, 16);
}

} // namespace vedette
