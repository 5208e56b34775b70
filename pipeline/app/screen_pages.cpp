#include "pipeline/app/screen_pages.hpp"

#include "pipeline/app/access.hpp"
#include "pipeline/app/order_writing.hpp"
#include "pipeline/app/stamps.hpp"
#include "pipeline/reports/map/drawn_map.hpp"
#include "pipeline/reports/words/parlance.hpp"
#include "pipeline/stages/render/backdrops.hpp"
#include "pipeline/stages/render/standalone_pages.hpp"
#include "pipeline/support/text.hpp"

#include <fmt/core.h>

namespace vedette::app {

Board board_of(Workspace& workspace, View view, const std::string& stamp) {
    Access& access = workspace.access();
    const auto map = access.maps.get(fmt::format("{} {} {}", stamp, view.clock.day, view.audience.folder()), [&] {
        const std::scoped_lock one_at_a_time(access.drawing);
        const auto painter = access.painters.get(stamp_of_setup(workspace), [&] {
            return std::make_shared<const MapPainter>(backdrops_in(workspace.folder()));
        });
        return std::make_shared<const DrawnMap>(draw_map(view, *painter));
    });
    std::string description = parlance_of(view)(map_alt_text(view));
    return {std::move(view), map, std::move(description)};
}

std::shared_ptr<const DispatchPage> dispatch_page(Workspace& workspace, int day, const Audience& reader,
                                                  const std::shared_ptr<const View>& present) {
    const Seal seal = workspace.seal();
    const std::string key = fmt::format("{} {} {} {} {}", stamp_of_position(workspace),
                                        stamp_of_folder(workspace, "notes"), day, present != nullptr, reader.folder());
    return workspace.access().dispatches.get(key, [&] {
        const std::scoped_lock one_at_a_time(workspace.access().drawing);
        Turn turn(workspace, Need::read);
        // What was played while this waited may be under embargo, and must not be kept under the older stamp.
        if (turn.seal() != seal) {
            throw PlainRefusal("The campaign has just moved on. Open the dispatch again.", {}, Trouble::stale);
        }
        Diagnostics told_by_render;
        const MailedDispatch mailed = mailed_dispatch(PageMaker(workspace.folder(), told_by_render), turn.history(),
                                                      day, reader, {.present = present}, told_by_render);
        DispatchPage page{replace_all(mailed.html, "src=\"cid:", "src=\"")};
        for (const Picture& picture : mailed.pictures) {
            page.pictures[picture.file] = picture.bytes();
        }
        return std::make_shared<const DispatchPage>(std::move(page));
    });
}

} // namespace vedette::app
