#pragma once

#include "pipeline/support/environment.hpp"
#include "pipeline/support/files.hpp"

#include <memory>

namespace vedette::server {

struct DeskOptions {
    /// A campaign, or a folder of them, which need not be there yet.
    Path folder;
    /// Where a lone campaign's pages go, or the folders of several. Without it, each has a folder in `outs`.
    std::optional<Path> out;
    Path outs = "out";
    /// 0 is any that is free. Without one it is 1813; or if that is taken, and no proxy depends on it, any.
    std::optional<int> port;
    /// Where a proxy shows it to the players, as `public_origin` gives it. It is remembered, so without one the last
    /// stands; an empty one is none.
    std::optional<std::string> address;
    Environment environment;
    /// Is told of faults in Vedette, on any thread. It is never given a key.
    std::function<void(std::string_view)> report_fault;
};

/// The address as a browser names it in an Origin: "https://war.example.org". Nothing if it has a path, or is not
/// a web address.
std::optional<std::string> public_origin(std::string_view address);

/// Whether it is a campaign, or has one directly in it.
bool has_campaigns(const Path& folder);

/// Serves the umpire's screen and the players' pages, and runs the evenings that are turned on, for as long as it
/// lasts. Its end stops any work in hand where that safely can be.
class Desk {
public:
    /// Throws a Refusal.
    explicit Desk(DeskOptions options);
    Desk(const Desk&) = delete;
    Desk& operator=(const Desk&) = delete;
    ~Desk();

    /// With the umpire's key.
    std::string address() const;
    /// With a key that works once.
    std::string address_to_launch();

private:
    class Running;
    std::unique_ptr<Running> running_;
};

} // namespace vedette::server
