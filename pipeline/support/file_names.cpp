#include "pipeline/support/file_names.hpp"

#include "pipeline/support/hash.hpp"

#include <string_view>

namespace vedette {

std::string portable_name(const std::string& slug) {
    // A disk takes 255 bytes. The rest is room for endings, and for the name of a file while it is being written.
    constexpr std::size_t longest = 200;
    if (slug.size() > longest) {
        return fingerprint(slug);
    }
    const std::string_view stem = std::string_view(slug).substr(0, 3);
    const bool is_device = slug.size() == 3 ? stem == "con" || stem == "prn" || stem == "aux" || stem == "nul"
                                            : slug.size() == 4 && (stem == "com" || stem == "lpt") &&
                                                  slug.back() >= '0' && slug.back() <= '9';
    // No slug has this sign.
    return is_device ? slug + '_' : slug;
}

} // namespace vedette
