#pragma once

#include "pipeline/app/listener.hpp"
#include "pipeline/app/workspace.hpp"
#include "pipeline/import/requests.hpp"
#include "pipeline/model/requests/pages.hpp"
#include "pipeline/model/requests/play.hpp"
#include "pipeline/support/date.hpp"
#include "pipeline/support/long_work.hpp"

namespace vedette::app {

// None of these overwrites anything of the user's.

std::vector<std::string> campaigns_to_start_from();
std::vector<std::string> rule_sets_to_start_from();

/// The commented starter, or else like a bundled campaign, with a seed of its own.
void start_campaign(const Path& folder, const std::optional<std::string>& like = {});
/// Gives the files to fill in.
std::vector<std::string> start_with_spreadsheets(const Path& folder);
NextPhase start_next_phase(const Path& folder, Workspace& old, Armies armies, Diagnostics& warnings);
/// Gives how many files the bundle had.
int restore(const Path& bundle, const Path& folder);
/// The same for a bundle that is in no file. `name` is what to call it.
int restore_from_bytes(std::string_view bundle, const std::string& name, const Path& folder);

intake::Imported import_into(Workspace& workspace, const std::vector<Path>& files, const intake::ImportChoices& choices,
                             Diagnostics& warnings);

struct Demo {
    Path out;
    Path campaign;
    std::optional<Rendered> pages;
};

enum class DemoPages { all, none };

/// Plays a copy of a bundled campaign to its end, reveals all, and renders. With no `out`, it goes in out/ and its
/// name.
Demo play_demo(const std::string& name, const std::optional<Path>& out, const Listener& listener = {},
               const Job& job = {}, DemoPages pages = DemoPages::all);

} // namespace vedette::app
