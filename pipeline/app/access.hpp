#pragma once

#include "pipeline/app/memo.hpp"
#include "pipeline/app/queue.hpp"
#include "pipeline/app/shared_lock.hpp"
#include "pipeline/app/snapshots.hpp"

namespace vedette {
struct DrawnMap;
class MapPainter;
struct Submission;
} // namespace vedette

namespace vedette::app {

struct DispatchPage;
class OrderPad;
struct OrderRoom;

/// The inside of a Workspace.
class Access {
public:
    explicit Access(const Path& at) : folder(at), lock(at), snapshots(at) {}

    Path folder;
    Queue queue;
    SharedLock lock;
    Snapshots snapshots;

    // What screens ask for again and again, kept by its stamps.
    Memo<OrderRoom> order_rooms{1};
    Memo<OrderPad> order_pads{512};
    Memo<std::map<Audience, std::vector<Submission>>> submissions{1};
    Memo<MapPainter> painters{1};
    Memo<DrawnMap> maps{64};
    Memo<DispatchPage> dispatches{32};
    /// Maps and dispatches are made for screens one at a time, so that no reader can take up every core.
    std::mutex drawing;
};

/// An operation's turn at a campaign, among this program's threads and among other programs. An operation never takes
/// a second turn at the same campaign while it has one, or it might wait behind someone who is waiting for it.
class Turn {
public:
    /// Throws Failure if another program is in the way, or if what was `seen` is stale.
    Turn(const Workspace& workspace, Need need, const Job& job = {}, const Seen& seen = {});

    // The campaign as this turn first found it, whatever is played meanwhile.
    const Seal& seal() { return record().seal; }
    const Journal& journal() { return *record().journal; }
    const History& history();
    OrderPhase order_phase(Diagnostics& warnings) { return access_.snapshots.order_phase(record(), warnings); }

private:
    const Snapshots::Record& record();

    Access& access_;
    Queue::Ticket ticket_;
    std::optional<SharedLock::Share> share_;
    std::optional<Snapshots::Record> record_;
    std::shared_ptr<const History> history_;
};

} // namespace vedette::app
