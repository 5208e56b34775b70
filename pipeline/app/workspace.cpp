#include "pipeline/app/workspace.hpp"

#include "pipeline/app/access.hpp"
#include "pipeline/journal/sealed_file.hpp"
#include "pipeline/support/cures.hpp"

#include <fmt/core.h>

namespace vedette::app {
namespace {

Path campaign_folder_at(Path folder) {
    if (folder.filename() == "campaign.xml" && std::filesystem::is_regular_file(folder)) {
        folder = folder.has_parent_path() ? folder.parent_path() : ".";
    }
    if (!std::filesystem::exists(folder / "campaign.xml") && !std::filesystem::exists(folder / "journal")) {
        throw Failure(fmt::format("{} is not a campaign's folder: there is no campaign.xml in it.", folder.string()),
                      {Cure::start_campaign, folder.string()});
    }
    return folder;
}

} // namespace

Workspace::Workspace(std::unique_ptr<Access> access, Environment environment)
    : access_(std::move(access)), environment_(std::move(environment)) {
    refuse_newer_journal(folder());
}

Workspace::Workspace(const Path& folder, Environment environment)
    : Workspace(std::make_unique<Access>(campaign_folder_at(folder)), std::move(environment)) {}

Workspace Workspace::being_made(const Path& folder) {
    return {std::make_unique<Access>(folder), {}};
}

Workspace::Workspace(Workspace&& other) noexcept = default;
Workspace& Workspace::operator=(Workspace&& other) noexcept = default;
Workspace::~Workspace() = default;

const Path& Workspace::folder() const {
    return access_->folder;
}

std::string Workspace::name() const {
    return (std::filesystem::absolute(folder()) / "").lexically_normal().parent_path().filename();
}

Seal Workspace::seal() const {
    return access_->snapshots.seal();
}

std::shared_ptr<const void> Workspace::keep_others_out() {
    return std::make_shared<const SharedLock::Share>(access_->lock, FolderLock::To::change);
}

} // namespace vedette::app
