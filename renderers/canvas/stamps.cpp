#include "renderers/canvas/stamps.hpp"

#include <mutex>
#include <unordered_map>

namespace vedette::canvas {

std::shared_ptr<const Stamp> remembered_stamp(const std::string& key, const std::function<Stamp()>& make) {
    constexpr std::size_t most_pixels = 4'000'000;
    static std::mutex mutex;
    static std::unordered_map<std::string, std::shared_ptr<const Stamp>> stamps;
    static std::size_t pixels = 0;

    std::unique_lock lock(mutex);
    if (const auto found = stamps.find(key); found != stamps.end()) {
        return found->second;
    }
    lock.unlock();
    auto stamp = std::make_shared<const Stamp>(make());
    lock.lock();
    if (pixels > most_pixels) {
        stamps.clear();
        pixels = 0;
    }
    pixels += stamp->pixels.size();
    stamps.emplace(key, stamp);
    return stamp;
}

} // namespace vedette::canvas
