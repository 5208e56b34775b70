#include "pipeline/import/readers/workbook_parts.hpp"

#include "limits/limits.hpp"
#include "pipeline/formats/orders/tokens.hpp"
#include "pipeline/support/encoding.hpp"

#include <archive.h>
#include <archive_entry.h>
#include <fmt/core.h>
#include <orcus/sax_parser.hpp>

#include <algorithm>
#include <array>
#include <memory>
#include <stdexcept>
#include <type_traits>

namespace vedette::intake {
namespace {

/// liborcus reads past the end of its input if broken XML leads it there. This closes whatever may be open, and then
/// makes it throw. Sound XML is never read so far.
constexpr std::string_view xml_backstop = R"(;"'--> ]]><<<<<<<<<<<<<<<<)";

/// Hands what liborcus finds to a visitor. liborcus gives an element's attributes before the element.
class PartHandler : public orcus::sax_handler {
public:
    explicit PartHandler(const PartVisitor& visitor) : visitor_(visitor) {}

    bool is_whole() const { return has_root_ && depth_ == 0; }

    void end_declaration(std::string_view /*name*/) { tag_.attributes.clear(); }

    void attribute(const orcus::sax::parser_attribute& attribute) {
        if (tag_.attributes.size() < limit::xml_attributes) {
            tag_.attributes.emplace_back(attribute.name, attribute.value);
        }
    }

    void start_element(const orcus::sax::parser_element& element) {
        has_root_ = true;
        ++depth_;
        if (skipped_depth_ == 0 && orders::is_one_of(element.name, visitor_.skipped)) {
            skipped_depth_ = depth_;
        } else if (skipped_depth_ == 0) {
            tag_.name = element.name;
            visitor_.open(tag_);
        }
        tag_.attributes.clear();
    }

    void characters(std::string_view text, bool /*transient*/) {
        if (skipped_depth_ == 0) {
            visitor_.text(text);
        }
    }

    void end_element(const orcus::sax::parser_element& element) {
        if (skipped_depth_ == 0) {
            visitor_.close(element.name);
        }
        skipped_depth_ = skipped_depth_ == depth_ ? 0 : skipped_depth_;
        --depth_;
    }

private:
    const PartVisitor& visitor_;
    PartTag tag_;
    bool has_root_ = false;
    long depth_ = 0;
    long skipped_depth_ = 0;
};

/// Debian 12 has liborcus 0.17, whose parser takes a pointer and a size. From 0.18 it takes a view.
template <class Handler>
void parse_part(std::string_view text, Handler& handler) {
    using Parser = orcus::sax_parser<Handler>;
    if constexpr (std::is_constructible_v<Parser, std::string_view, Handler&>) {
        Parser(text, handler).parse();
    } else {
        Parser(text.data(), text.size(), handler).parse();
    }
}

} // namespace

std::string_view PartTag::operator[](std::string_view attribute) const {
    const auto found = std::ranges::find_if(attributes, [&](const auto& each) { return each.first == attribute; });
    return found == attributes.end() ? std::string_view() : found->second;
}

// libarchive unpacks it, since liborcus would allocate whatever size a part claims and checks no checksum.
WorkbookParts::WorkbookParts(std::string_view zip, std::string file) : file_(std::move(file)) {
    const std::unique_ptr<archive, decltype(&archive_read_free)> reader(archive_read_new(), archive_read_free);
    archive_read_support_format_zip_seekable(reader.get());
    if (archive_read_open_memory(reader.get(), zip.data(), zip.size()) != ARCHIVE_OK) {
        refuse_as_damaged("it is cut short");
    }
    std::size_t unpacked = 0;
    std::array<char, 64 * limit::kilobyte> block{};
    archive_entry* entry = nullptr;
    for (int found = 0; (found = archive_read_next_header(reader.get(), &entry)) != ARCHIVE_EOF;) {
        if (found < ARCHIVE_WARN) {
            refuse_as_damaged("it cannot be unpacked");
        }
        const std::string name = archive_entry_pathname(entry) != nullptr ? archive_entry_pathname(entry) : "";
        if (!name.ends_with(".xml") && !name.ends_with(".rels")) {
            continue;
        }
        std::string& bytes = parts_[name];
        while (const auto size = archive_read_data(reader.get(), block.data(), block.size())) {
            if (size < 0) {
                refuse_as_damaged("it cannot be unpacked");
            }
            unpacked += static_cast<std::size_t>(size);
            if (unpacked > limit::xml_bytes) {
                throw BadInput({file_}, fmt::format("this unpacks to over {} MB, the limit for a workbook. Copy the "
                                                    "sheets that the campaign needs into a new one.",
                                                    limit::xml_bytes / limit::megabyte));
            }
            bytes.append(block.data(), static_cast<std::size_t>(size));
        }
    }
}

void WorkbookParts::walk(const std::string& part, const PartVisitor& visitor) const {
    const auto found = parts_.find(part);
    if (found == parts_.end()) {
        refuse_as_damaged("a part of it is missing");
    }
    const std::string text = decode_text(found->second).value_or("").append(xml_backstop);
    PartHandler handler(visitor);
    try {
        parse_part(text, handler);
    } catch (const orcus::general_error&) {
        refuse_as_damaged("a part of it is garbled");
    } catch (const std::logic_error&) { // From a character reference that is no number.
        refuse_as_damaged("a part of it is garbled");
    }
    if (!handler.is_whole()) {
        refuse_as_damaged("a part of it is cut short");
    }
}

void WorkbookParts::refuse_as_damaged(std::string_view cause) const {
    throw BadInput({file_}, fmt::format("this workbook is damaged or has a password: {}. Save it again, or save each "
                                        "of its sheets as CSV.",
                                        cause));
}

} // namespace vedette::intake
