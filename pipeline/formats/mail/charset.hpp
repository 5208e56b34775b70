#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace vedette {

struct DecodedText {
    std::string text;
    /// Some bytes were no letters of its character set, so a word may have come out wrong.
    bool is_damaged = false;
};

/// A part of a mail as UTF-8 with \n line ends, despite a few stray bytes or a `charset` that is too narrow. Nothing
/// if it is not text at all.
std::optional<DecodedText> decode_mail_text(std::string_view bytes, const std::string& charset);

} // namespace vedette
