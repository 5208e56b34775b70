#include "pipeline/import/readers/workbook_parts.hpp"

#include "limits/limits.hpp"

#include <archive.h>
#include <archive_entry.h>
#include <fmt/core.h>

#include <array>
#include <memory>

namespace vedette::intake {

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

void WorkbookParts::walk(const std::string& part, const xml::Visitor& visitor) const {
    const auto found = parts_.find(part);
    if (found == parts_.end()) {
        refuse_as_damaged("a part of it is missing");
    }
    if (!xml::walk(found->second, visitor)) {
        refuse_as_damaged("a part of it is garbled or cut short");
    }
}

void WorkbookParts::refuse_as_damaged(std::string_view cause) const {
    throw BadInput({file_}, fmt::format("this workbook is damaged or has a password: {}. Save it again, or save each "
                                        "of its sheets as CSV.",
                                        cause));
}

} // namespace vedette::intake
