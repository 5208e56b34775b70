#include "pipeline/support/hash.hpp"
#include "pipeline/support/text.hpp"
#include "pipeline/transport/bundle/bundle.hpp"

#include <archive.h>
#include <archive_entry.h>
#include <fmt/core.h>

#include <algorithm>
#include <memory>

namespace vedette {

bool may_be_bundled(std::string_view name) {
    const auto is_awkward = [](unsigned char byte) { return byte < ' ' || byte == '\\'; };
    const std::string framed = fmt::format("/{}/", name);
    return framed.find("//") == std::string::npos && framed.find("/.") == std::string::npos &&
           std::ranges::none_of(name, is_awkward);
}

void write_bundle(const Path& folder, const std::vector<std::string>& files, const Path& bundle) {
    std::string checksums;
    for (const std::string& name : files) {
        checksums += fmt::format("{}  {}\n", sha256(read_file(folder / name)), name);
    }
    std::filesystem::create_directories(bundle.parent_path());
    const Path unfinished = bundle.parent_path() / ("." + bundle.filename().string());
    const std::unique_ptr<archive, decltype(&archive_write_free)> tar(archive_write_new(), archive_write_free);
    const auto require = [&](bool done) {
        if (!done) {
            const char* why = archive_error_string(tar.get());
            std::filesystem::remove(unfinished);
            throw Failure(
                fmt::format("{}: cannot write: {}", bundle.string(), why != nullptr ? why : "the disk may be full"));
        }
    };
    // GNU's format keeps a name's bytes as they are, whatever the locale.
    require(archive_write_set_format_gnutar(tar.get()) == ARCHIVE_OK &&
            archive_write_add_filter_gzip(tar.get()) == ARCHIVE_OK &&
            archive_write_set_options(tar.get(), "gzip:!timestamp") == ARCHIVE_OK &&
            archive_write_open_filename(tar.get(), unfinished.c_str()) == ARCHIVE_OK);
    const auto add = [&](const std::string& name, const std::string& bytes) {
        const std::unique_ptr<archive_entry, decltype(&archive_entry_free)> entry(archive_entry_new(),
                                                                                  archive_entry_free);
        archive_entry_set_pathname(entry.get(), name.c_str());
        archive_entry_set_mode(entry.get(), AE_IFREG | 0644U);
        archive_entry_set_size(entry.get(), std::ssize(bytes));
        require(archive_write_header(tar.get(), entry.get()) == ARCHIVE_OK &&
                archive_write_data(tar.get(), bytes.data(), bytes.size()) == std::ssize(bytes));
    };
    add(checksums_name, checksums);
    for (const std::string& name : files) {
        add(name, read_file(folder / name));
    }
    require(archive_write_close(tar.get()) == ARCHIVE_OK);
    move_durably(unfinished, bundle);
}

} // namespace vedette
