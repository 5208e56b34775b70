#include "pipeline/formats/xml/walk.hpp"

#include "pipeline/formats/xml/bounded.hpp"
#include "pipeline/support/encoding.hpp"
#include "pipeline/support/lists.hpp"
#include "pipeline/support/text.hpp"

#include <libxml/parser.h>
#include <libxml/xmlreader.h>

#include <algorithm>
#include <memory>

namespace vedette::xml {
namespace {

std::string_view letters_of(const xmlChar* text) {
    return text != nullptr ? reinterpret_cast<const char*>(text) : "";
}

/// libxml2's own local name keeps a prefix that was never declared.
std::string_view local_name_at(xmlTextReader* reader) {
    const std::string_view name = letters_of(xmlTextReaderConstName(reader));
    return name.substr(name.find(':') + 1);
}

Tag tag_at(xmlTextReader* reader) {
    Tag tag{std::string(local_name_at(reader)), {}};
    while (xmlTextReaderMoveToNextAttribute(reader) == 1) {
        if (xmlTextReaderIsNamespaceDecl(reader) != 1) {
            tag.attributes.emplace_back(local_name_at(reader), letters_of(xmlTextReaderConstValue(reader)));
        }
    }
    xmlTextReaderMoveToElement(reader);
    return tag;
}

} // namespace

std::string_view Tag::operator[](std::string_view attribute) const {
    const auto found = std::ranges::find_if(attributes, [&](const auto& each) { return each.first == attribute; });
    return found == attributes.end() ? std::string_view() : found->second;
}

bool walk(std::string_view bytes, const Visitor& visitor) {
    [[maybe_unused]] static const bool ready = (xmlInitParser(), true);
    const std::string text = decode_text(bytes).value_or("");
    // The reader would take in a DOCTYPE's entities before it told of them.
    if (text.empty() || text.find("<!DOCTYPE") != std::string::npos || has_crowded_tag(text)) {
        return false;
    }
    constexpr int options = XML_PARSE_NONET | XML_PARSE_IGNORE_ENC | XML_PARSE_NOERROR | XML_PARSE_NOWARNING;
    const std::unique_ptr<xmlTextReader, decltype(&xmlFreeTextReader)> owner(
        xmlReaderForMemory(text.data(), static_cast<int>(text.size()), nullptr, "UTF-8", options), xmlFreeTextReader);
    xmlTextReader* reader = owner.get();
    if (reader == nullptr) {
        throw std::bad_alloc();
    }
    const std::vector<std::string> skipped = split(visitor.skipped, "|");
    int status = xmlTextReaderRead(reader);
    while (status == 1) {
        const int kind = xmlTextReaderNodeType(reader);
        if (kind == XML_READER_TYPE_ELEMENT) {
            const Tag tag = tag_at(reader);
            if (contains(skipped, tag.name)) {
                status = xmlTextReaderNext(reader);
                continue;
            }
            visitor.open(tag);
            if (xmlTextReaderIsEmptyElement(reader) == 1) {
                visitor.close(tag.name);
            }
        } else if (kind == XML_READER_TYPE_END_ELEMENT) {
            visitor.close(local_name_at(reader));
        } else if (kind != XML_READER_TYPE_COMMENT && kind != XML_READER_TYPE_PROCESSING_INSTRUCTION) {
            visitor.text(letters_of(xmlTextReaderConstValue(reader)));
        }
        status = xmlTextReaderRead(reader);
    }
    return status == 0;
}

} // namespace vedette::xml
