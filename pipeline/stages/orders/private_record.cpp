#include "pipeline/stages/orders/private_record.hpp"

#include "pipeline/stages/orders/ledger.hpp"
#include "pipeline/support/encoding.hpp"
#include "pipeline/support/private_files.hpp"
#include "pipeline/support/text.hpp"

#include <fcntl.h>
#include <fmt/core.h>
#include <sys/file.h>
#include <unistd.h>

#include <cerrno>

namespace vedette {
namespace {

void drop_empty_values(PrivateRecord::Values& values) {
    std::erase_if(values, [](const auto& each) { return each.second.empty(); });
}

} // namespace

Path private_folder_of(const Path& campaign_folder) {
    return campaign_folder / ".private";
}

PrivateLock::PrivateLock(const Path& campaign_folder) {
    const Path folder = private_folder_of(campaign_folder);
    make_private_folder(folder);
    descriptor_ = ::open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    while (descriptor_ < 0 || ::flock(descriptor_, LOCK_EX) != 0) {
        if (const int error = errno; descriptor_ < 0 || error != EINTR) {
            if (descriptor_ >= 0) {
                ::close(descriptor_);
            }
            throw Failure(
                fmt::format("{}: cannot lock the folder: {}", folder.string(), std::generic_category().message(error)));
        }
    }
}

PrivateLock::~PrivateLock() {
    ::close(descriptor_);
}

PrivateRecord::PrivateRecord(Path campaign_folder, const std::string& name)
    : campaign_folder_(std::move(campaign_folder)), file_(private_folder_of({}) / name) {}

PrivateRecord::Values PrivateRecord::read() const {
    Values values;
    if (!std::filesystem::exists(campaign_folder_ / file_)) {
        return values;
    }
    int number = 0;
    for (const std::string& line : lines_of(with_plain_line_ends(read_file(campaign_folder_ / file_)))) {
        ++number;
        const Ledger::Row row = ledger_row(line);
        if (row.size() != 2) {
            throw BadInput({file_.string(), number}, "this record of Vedette's is damaged. Delete the line.");
        }
        values[row[0]] = row[1];
    }
    return values;
}

std::string PrivateRecord::get(const std::string& name) const {
    return read()[name];
}

void PrivateRecord::change(const std::function<void(Values&)>& edit) const {
    const PrivateLock lock(campaign_folder_);
    const Values before = read();
    Values values = before;
    edit(values);
    drop_empty_values(values);
    if (values != before) {
        std::string text;
        for (const auto& [name, value] : values) {
            text += ledger_line({name, value});
        }
        write_privately(campaign_folder_ / file_, text);
    }
}

void PrivateRecord::set(const std::string& name, const std::string& value) const {
    change([&](Values& values) { values[name] = value; });
}

} // namespace vedette
