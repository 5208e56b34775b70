#include "pipeline/stages/render/picture_cache.hpp"

namespace vedette {

Picture PictureCache::shared(const std::string& key, Picture picture) {
    const std::scoped_lock lock(mutex_);
    std::shared_ptr<Drawing> print = drawings_[key].lock();
    if (!print) {
        print = std::make_shared<Drawing>();
        drawings_[key] = print;
    }
    picture.bytes = [print, draw = picture.bytes] {
        std::call_once(print->drawn, [&] { print->bytes = draw(); });
        return print->bytes;
    };
    return picture;
}

} // namespace vedette
