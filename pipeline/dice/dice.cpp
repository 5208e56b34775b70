#include "pipeline/dice/dice.hpp"

#include "pipeline/support/hash.hpp"

#include <fmt/core.h>

#include <bit>
#include <charconv>
#include <limits>

namespace vedette {

Dice::Dice(std::string_view seed, int day, std::string_view purpose) {
    const std::string digest = sha256(fmt::format("{}\n{}\n{}", seed, day, purpose));
    const char* digits = digest.data();
    for (std::uint64_t& word : state_) {
        digits = std::from_chars(digits, digits + 16, word, 16).ptr;
    }
}

std::uint64_t Dice::next() {
    const std::uint64_t result = std::rotl(state_[1] * 5, 7) * 9;
    const std::uint64_t shifted = state_[1] << 17U;
    state_[2] ^= state_[0];
    state_[3] ^= state_[1];
    state_[1] ^= state_[2];
    state_[0] ^= state_[3];
    state_[2] ^= shifted;
    state_[3] = std::rotl(state_[3], 45);
    return result;
}

int Dice::below(int count) {
    const auto sides = static_cast<std::uint64_t>(count);
    const std::uint64_t fair_limit = std::numeric_limits<std::uint64_t>::max() / sides * sides;
    std::uint64_t drawn = next();
    while (drawn >= fair_limit) {
        drawn = next();
    }
    return static_cast<int>(drawn % sides);
}

} // namespace vedette
