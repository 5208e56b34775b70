#include "pipeline/formats/orders/shared_roll.hpp"

#include <deque>
#include <mutex>

namespace vedette::orders {
namespace {

/// With all that it was made from.
struct KeptRoll {
    std::weak_ptr<const Theatre> theatre;
    std::vector<Identity> pieces;
    std::shared_ptr<const Roll> roll;
};

constexpr std::size_t most_rolls_kept = 8;

} // namespace

std::shared_ptr<const Roll> shared_roll(const std::vector<const Identity*>& pieces,
                                        const std::shared_ptr<const Theatre>& theatre) {
    static std::mutex guard;
    static std::deque<KeptRoll> kept;
    const auto identity_of = [](const Identity* piece) -> const Identity& { return *piece; };
    const std::scoped_lock lock(guard);
    for (const KeptRoll& each : kept) {
        if (each.theatre.lock() == theatre && std::ranges::equal(each.pieces, pieces, {}, {}, identity_of)) {
            return each.roll;
        }
    }
    KeptRoll made{theatre, {}, std::make_shared<const Roll>(pieces, *theatre)};
    std::ranges::transform(pieces, std::back_inserter(made.pieces), identity_of);
    kept.push_front(std::move(made));
    kept.resize(std::min(kept.size(), most_rolls_kept));
    return kept.front().roll;
}

} // namespace vedette::orders
