#pragma once

#include "pipeline/reports/words/report.hpp"

#include <mutex>

namespace vedette {

/// Lets several audiences' pages share the drawing of a picture that is the same for all. Threads may share it.
class PictureCache {
public:
    /// The picture, but drawn only once for all who ask by the same key while any of them still has it.
    Picture shared(const std::string& key, Picture picture);

private:
    struct Drawing {
        std::once_flag drawn;
        std::string bytes;
    };
    std::mutex mutex_;
    std::map<std::string, std::weak_ptr<Drawing>> drawings_;
};

} // namespace vedette
