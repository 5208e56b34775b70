#include "pipeline/support/secret_keys.hpp"

#include "pipeline/support/diagnostics.hpp"

#include <fmt/format.h>
#include <nettle/memops.h>
#include <unistd.h>

#include <array>

namespace vedette {

std::string new_secret_key() {
    std::array<unsigned char, 16> bytes{};
    if (::getentropy(bytes.data(), bytes.size()) != 0) {
        throw Failure("The system gave no random numbers, so no key can be made.");
    }
    return fmt::format("{:02x}", fmt::join(bytes, ""));
}

bool is_same_key(std::string_view given, std::string_view secret) {
    return given.size() == secret.size() && memeql_sec(given.data(), secret.data(), secret.size()) != 0;
}

} // namespace vedette
