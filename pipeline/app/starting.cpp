#include "pipeline/app/starting.hpp"

#include "pipeline/app/pages.hpp"
#include "pipeline/app/sitting.hpp"
#include "pipeline/formats/rulings/ruling_reader.hpp"
#include "pipeline/import/importing.hpp"
#include "pipeline/stages/play/demo.hpp"
#include "pipeline/stages/play/founding.hpp"
#include "pipeline/stages/series/next_phase.hpp"
#include "pipeline/support/drafts.hpp"
#include "pipeline/support/text.hpp"
#include "pipeline/transport/bundle/bundle.hpp"

#include <fmt/core.h>

namespace vedette::app {
namespace {

/// A terminal may open in a folder that is not the user's, such as / or Windows's System32.
void require_room_for(const Path& out) {
    std::error_code error;
    std::filesystem::create_directories(out, error);
    if (error) {
        throw Failure(
            fmt::format("The demo cannot make {}: {}.", std::filesystem::absolute(out).string(), error.message()),
            {Cure::choose_own_folder});
    }
}

void play_to_the_end(Workspace& workspace, const Listener& listener, const Job& job) {
    Sitting sitting(workspace, listener, {}, job);
    Transaction& transaction = sitting.transaction();
    const int last_day = transaction.campaign().theatre->victory.last_day.value_or(0);
    while (!transaction.position().verdict && transaction.position().clock.day < last_day) {
        job.stop_if_asked();
        play_demo_day(transaction, sitting.warnings());
        sitting.commit();
    }
    transaction.play({.kind = EntryKind::ruling, .ruling = read_ruling("reveal everything", transaction.take_news())});
    transaction.commit();
}

} // namespace

std::vector<std::string> campaigns_to_start_from() {
    return bundled_campaigns();
}

std::vector<std::string> rule_sets_to_start_from() {
    return bundled_rule_sets();
}

void start_campaign(const Path& folder, const std::optional<std::string>& like) {
    found_campaign(folder, like);
}

std::vector<std::string> start_with_spreadsheets(const Path& folder) {
    return intake::write_blank_spreadsheets(folder);
}

NextPhase start_next_phase(const Path& folder, Workspace& old, Armies armies, Diagnostics& warnings) {
    const Turn turn(old, Need::read);
    return found_next_phase(folder, old.folder(), armies, warnings);
}

int restore(const Path& bundle, const Path& folder) {
    return restore_bundle(bundle, folder);
}

int restore_from_bytes(std::string_view bundle, const std::string& name, const Path& folder) {
    const Path kept = draft_of(folder.string() + ".bundle");
    write_file(kept, bundle);
    try {
        const int files = restore_bundle(kept, folder);
        std::filesystem::remove(kept);
        return files;
    } catch (const Refusal& refusal) {
        std::filesystem::remove(kept);
        throw Failure(replace_all(refusal.what(), kept.string(), name), refusal.remedy(), refusal.kind());
    }
}

intake::Imported import_into(Workspace& workspace, const std::vector<Path>& files, const intake::ImportChoices& choices,
                             Diagnostics& warnings) {
    const Turn turn(workspace, Need::change);
    return intake::import_files(workspace.folder(), files, choices, warnings);
}

Demo play_demo(const std::string& name, const std::optional<Path>& out, const Listener& listener, const Job& job,
               DemoPages pages) {
    const std::string bundled = bundled_campaign(name);
    Demo demo{out.value_or("out/" + bundled)};
    demo.campaign = demo.out / "campaign";
    require_room_for(demo.out);
    copy_for_demo(bundled, demo.campaign);
    Workspace workspace(demo.campaign);
    const auto others_out = workspace.keep_others_out();
    play_to_the_end(workspace, listener, job);
    if (pages == DemoPages::all) {
        listener.under_way("Drawing the maps and writing the reports...");
        demo.pages = render_pages(workspace, demo.out, job);
    }
    return demo;
}

} // namespace vedette::app
