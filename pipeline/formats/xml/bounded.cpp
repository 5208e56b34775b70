#include "pipeline/formats/xml/bounded.hpp"

#include "pipeline/support/bounded_reading.hpp"
#include "pipeline/support/english.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace vedette::xml {
namespace {

struct Tally {
    std::size_t elements = 0;
    /// Where the first tag with too many attributes begins. The parser would compare each of them with every other.
    std::optional<std::size_t> crowded_tag;
};

/// A rough count, made without parsing. Zero bytes are passed over, so that it serves for UTF-16 too.
Tally tally_of(std::string_view bytes) {
    Tally tally;
    for (std::size_t start = bytes.find('<'); start != std::string::npos; start = bytes.find('<', start + 1)) {
        const std::string_view tag = bytes.substr(start + 1, bytes.find('<', start + 1) - start - 1);
        const std::size_t first = tag.find_first_not_of('\0');
        if (first == std::string::npos || std::string_view("/!?").find(tag[first]) != std::string::npos) {
            continue;
        }
        ++tally.elements;
        std::size_t attributes = 0;
        char quote = '\0';
        for (const char letter : tag) {
            if (quote != '\0') {
                quote = letter == quote ? '\0' : quote;
            } else if (letter == '"' || letter == '\'') {
                quote = letter;
                ++attributes;
            } else if (letter == '>') {
                break;
            }
        }
        if (attributes > limit::xml_attributes && !tally.crowded_tag) {
            tally.crowded_tag = start;
        }
    }
    return tally;
}

} // namespace

std::optional<Node> BoundedReader::parse(std::string_view bytes, const std::string& file, Diagnostics& diagnostics) {
    if (bytes_ += bytes.size(); bytes_ > limit::xml_bytes) {
        diagnostics.error({file}, fmt::format("with this there is over {} MB of XML, which is the limit.",
                                              limit::xml_bytes / limit::megabyte));
        return std::nullopt;
    }
    const Tally tally = tally_of(bytes);
    if (elements_ += tally.elements; elements_ > limit::xml_elements) {
        diagnostics.error({file}, fmt::format("with this there are over {} elements of XML, which is the limit.",
                                              with_commas(limit::xml_elements)));
        return std::nullopt;
    }
    if (tally.crowded_tag) {
        diagnostics.error({file, 1 + static_cast<int>(std::ranges::count(bytes.substr(0, *tally.crowded_tag), '\n'))},
                          fmt::format("this tag has over {} attributes, which is the limit.", limit::xml_attributes));
        return std::nullopt;
    }
    return xml::parse(bytes, file, diagnostics);
}

std::optional<Node> BoundedReader::read(const Path& folder, const std::string& name, Diagnostics& diagnostics) {
    try {
        return parse(read_file_up_to(limit::xml_bytes, folder / name), name, diagnostics);
    } catch (const Failure& failure) {
        diagnostics.error({}, failure.what());
        return std::nullopt;
    }
}

bool has_crowded_tag(std::string_view bytes) {
    return tally_of(bytes).crowded_tag.has_value();
}

bool BoundedReader::is_spent() const {
    return bytes_ > limit::xml_bytes || elements_ > limit::xml_elements;
}

} // namespace vedette::xml
