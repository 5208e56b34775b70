#pragma once

#include "pipeline/support/files.hpp"

#include <functional>
#include <map>

namespace vedette {

/// DIR/.private/, which only its owner can open. It is hidden, so no bundle or next phase takes it.
Path private_folder_of(const Path& campaign_folder);

/// Keeps out other threads and programs that would change a private record. It waits for them, so it is held briefly.
/// It is not the campaign's lock: a key can be revoked, or the evening paused, while a day is being played.
class PrivateLock {
public:
    /// Throws Failure.
    explicit PrivateLock(const Path& campaign_folder);
    PrivateLock(const PrivateLock&) = delete;
    PrivateLock& operator=(const PrivateLock&) = delete;
    ~PrivateLock();

private:
    int descriptor_ = -1;
};

/// A file of named values in the private folder, for what belongs to this copy of the campaign alone.
class PrivateRecord {
public:
    using Values = std::map<std::string, std::string>;

    PrivateRecord(Path campaign_folder, const std::string& name);

    /// As they are on disk now. Throws BadInput if the file is damaged.
    Values read() const;
    /// Empty if there is none.
    std::string get(const std::string& name) const;
    /// Edits the values under the PrivateLock, and drops any that are empty. They are on disk when this returns.
    void change(const std::function<void(Values&)>& edit) const;
    void set(const std::string& name, const std::string& value) const;

private:
    Path campaign_folder_;
    /// From there.
    Path file_;
};

} // namespace vedette
