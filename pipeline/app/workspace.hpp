#pragma once

#include "pipeline/support/environment.hpp"
#include "pipeline/support/files.hpp"

#include <memory>

namespace vedette::app {

/// Names the state of a journal. It depends on secrets, so it is for the umpire's eyes alone.
struct Seal {
    std::string text;

    bool operator==(const Seal&) const = default;
};

/// The seal that a caller last saw. A change that carries one is refused if the journal has moved on since.
using Seen = std::optional<Seal>;

class Access;

/// One open campaign, which the operations of this folder work on. Any number of threads may call them at once:
/// changes take turns, while reading, rendering and mail go on beside them. Each throws a Refusal if it cannot be
/// done, and Interrupted if its job is stopped.
class Workspace {
public:
    /// `folder` may also be its campaign.xml. Throws unless it is a campaign whose journal this Vedette can read.
    explicit Workspace(const Path& folder, Environment environment = {});
    /// For an import, into a folder that may have no campaign yet, or not be there at all.
    static Workspace being_made(const Path& folder);
    Workspace(Workspace&& other) noexcept;
    Workspace& operator=(Workspace&& other) noexcept;
    ~Workspace();

    const Path& folder() const;
    /// That of the folder.
    std::string name() const;
    const Environment& environment() const { return environment_; }
    Seal seal() const;

    /// Other programs cannot change the campaign, or render it, for as long as this is kept. It is for several
    /// operations that belong together; each takes the lock for itself as well.
    [[nodiscard]] std::shared_ptr<const void> keep_others_out();

    /// For the operations. Front ends cannot see inside it.
    Access& access() const { return *access_; }

private:
    Workspace(std::unique_ptr<Access> access, Environment environment);

    std::unique_ptr<Access> access_;
    Environment environment_;
};

/// Throws Failure if the journal has moved on since.
void require_seen(const Workspace& workspace, const Seen& seen);

} // namespace vedette::app
