#include "limits/limits.hpp"
#include "pipeline/support/cures.hpp"
#include "pipeline/support/hash.hpp"
#include "pipeline/support/text.hpp"
#include "pipeline/transport/bundle/bundle.hpp"
#include "pipeline/transport/bundle/scratch.hpp"

#include <archive.h>
#include <archive_entry.h>
#include <fmt/core.h>

#include <map>
#include <memory>

namespace vedette {
namespace {

/// A journal shrinks about twentyfold, but a few small files may shrink far more.
constexpr std::uintmax_t least_allowance = std::uintmax_t{64} << 20U;
/// What even an empty file takes.
constexpr std::uintmax_t disk_block = 4096;

struct BundledFile {
    std::string name;
    std::string bytes;
};

class BundleReader {
public:
    explicit BundleReader(const Path& bundle)
        : bundle_(bundle),
          allowance_(std::max(least_allowance, limit::bundle_swelling * std::filesystem::file_size(bundle))) {
        archive_read_support_filter_gzip(tar_.get());
        archive_read_support_format_tar(tar_.get());
        if (archive_read_open_filename(tar_.get(), bundle.c_str(), disk_block) != ARCHIVE_OK) {
            refuse_stranger();
        }
    }

    /// Nothing at the end.
    std::optional<BundledFile> next() {
        archive_entry* entry = nullptr;
        const int found = archive_read_next_header(tar_.get(), &entry);
        if (found == ARCHIVE_EOF) {
            return std::nullopt;
        }
        if (found != ARCHIVE_OK || archive_entry_pathname(entry) == nullptr) {
            refuse("it is damaged, or has been cut short");
        }
        BundledFile file{archive_entry_pathname(entry)};
        const auto size = static_cast<std::uintmax_t>(archive_entry_size(entry));
        if (!may_be_bundled(file.name)) {
            refuse(fmt::format("\"{}\" is hidden, or would not stay within the folder", file.name));
        }
        if (archive_entry_filetype(entry) != AE_IFREG || archive_entry_hardlink(entry) != nullptr) {
            refuse(fmt::format("\"{}\" is not a plain file", file.name));
        }
        if (size > limit::file_bytes || size + disk_block > allowance_) {
            refuse(fmt::format("with \"{}\" it unpacks to more than any campaign would", file.name));
        }
        allowance_ -= size + disk_block;
        file.bytes.resize(size);
        if (archive_read_data(tar_.get(), file.bytes.data(), size) != std::ssize(file.bytes)) {
            refuse("it is damaged, or has been cut short");
        }
        return file;
    }

    [[noreturn]] void refuse_stranger() const {
        throw Failure(fmt::format("{}: nothing was restored, because it is not a bundle.", bundle_.string()),
                      {Cure::use_own_bundle});
    }

    [[noreturn]] void refuse(std::string_view why) const {
        throw Failure(fmt::format("{}: nothing was restored, because {}. Try another copy.", bundle_.string(), why));
    }

private:
    Path bundle_;
    std::uintmax_t allowance_;
    std::unique_ptr<archive, decltype(&archive_read_free)> tar_{archive_read_new(), archive_read_free};
};

/// By name.
std::map<std::string, std::string> read_checksums(BundleReader& reader) {
    constexpr std::size_t digits = 64;
    const auto first = reader.next();
    if (!first || first->name != checksums_name) {
        reader.refuse_stranger();
    }
    std::map<std::string, std::string> checksums;
    for (const std::string& line : lines_of(first->bytes)) {
        checksums[line.substr(std::min(digits + 2, line.size()))] = line.substr(0, digits);
    }
    return checksums;
}

int unpack(BundleReader& reader, const Path& into) {
    std::map<std::string, std::string> awaited = read_checksums(reader);
    const int count = static_cast<int>(awaited.size());
    while (const auto file = reader.next()) {
        const auto listed = awaited.extract(file->name);
        if (!listed || listed.mapped() != sha256(file->bytes)) {
            reader.refuse(fmt::format("\"{}\" does not match its checksum", file->name));
        }
        write_durably(into / file->name, file->bytes);
    }
    if (!awaited.empty()) {
        reader.refuse(fmt::format("\"{}\" is missing from it", awaited.begin()->first));
    }
    return count;
}

} // namespace

int restore_bundle(const Path& bundle, const Path& folder) {
    if (std::filesystem::exists(folder) &&
        !(std::filesystem::is_directory(folder) && std::filesystem::is_empty(folder))) {
        throw Failure(fmt::format("{} is already there, and is left alone. Name a new folder.", folder.string()));
    }
    BundleReader reader(bundle);
    const Path whole = (std::filesystem::weakly_canonical(std::filesystem::absolute(folder)) / "").parent_path();
    const ScratchFolder scratch(whole.parent_path());
    const Path unpacked = scratch.path() / "restored";
    std::filesystem::create_directory(unpacked);
    const int count = unpack(reader, unpacked);
    move_durably(unpacked, whole);
    return count;
}

} // namespace vedette
