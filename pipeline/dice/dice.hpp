#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace vedette {

/// One stream of rolls: xoshiro256**, started from SHA-256 of "seed\nday\npurpose". docs/architecture.md spells it out.
class Dice {
public:
    Dice(std::string_view seed, int day, std::string_view purpose);

    /// A six-sided die.
    int roll() { return below(6) + 1; }

    /// One of 0 to `count` - 1, each as likely. `count` is at least 1.
    int below(int count);

    /// Fisher and Yates, from the last item down.
    template <class Item>
    void shuffle(std::vector<Item>& items) {
        for (std::size_t left = items.size(); left > 1; --left) {
            std::swap(items[left - 1], items[static_cast<std::size_t>(below(static_cast<int>(left)))]);
        }
    }

private:
    std::uint64_t next();

    std::array<std::uint64_t, 4> state_{};
};

/// Where a day's dice come from. Each purpose has a stream of its own, so that one roll more or less changes no other.
struct DiceBox {
    std::string seed;
    int day = 0;

    Dice dice_for(std::string_view purpose) const { return {seed, day, purpose}; }
};

} // namespace vedette
