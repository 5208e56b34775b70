#include "pipeline/stages/render/reprints.hpp"

namespace vedette {

Picture Reprints::shared(const std::string& key, Picture picture) {
    const std::scoped_lock lock(mutex_);
    std::shared_ptr<Print> print = prints_[key].lock();
    if (!print) {
        print = std::make_shared<Print>();
        prints_[key] = print;
    }
    picture.bytes = [print, draw = picture.bytes] {
        std::call_once(print->drawn, [&] { print->bytes = draw(); });
        return print->bytes;
    };
    return picture;
}

} // namespace vedette
