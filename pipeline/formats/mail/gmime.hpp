#pragma once

#include <gmime/gmime.h>

#include <memory>
#include <string>

namespace vedette::mime {

struct Unref {
    void operator()(void* object) const { g_object_unref(object); }
};

template <class Object>
using Owned = std::unique_ptr<Object, Unref>;

/// Must come before any other use of GMime.
inline void start() {
    [[maybe_unused]] static const bool started = (g_mime_init(), true);
}

/// All that has been written to a memory stream.
inline std::string bytes_of(GMimeStream* stream) {
    const GByteArray* bytes = g_mime_stream_mem_get_byte_array(GMIME_STREAM_MEM(stream));
    return bytes->len == 0 ? "" : std::string(reinterpret_cast<const char*>(bytes->data), bytes->len);
}

} // namespace vedette::mime
