#include "pipeline/upkeep/repair/repair.hpp"

#include "pipeline/journal/listing.hpp"
#include "pipeline/upkeep/repair/survey.hpp"

namespace vedette::repair {
namespace {

/// By a copy if it can, so that a repair which is stopped finds the journal no worse than it was.
void keep_old_file(const Path& file, const Path& kept) {
    std::string bytes;
    if (fault_in([&] { bytes = read_file(file); }).empty()) {
        write_durably(kept, bytes);
    } else {
        move_durably(file, kept);
    }
}

} // namespace

Repaired repair_journal(const Path& folder, std::optional<int> last_day) {
    Repaired repaired{plan_repair(folder, last_day)};
    const Plan& plan = repaired.plan;
    const std::string aside = records::place_in_undone(folder, "repair");
    bool has_kept = !plan.strays.empty();
    for (const std::string& stray : plan.strays) {
        move_durably(folder / stray, folder / aside / stray);
    }
    for (const auto& [damage, text] : plan.mendings) {
        if (std::filesystem::exists(folder / damage.file)) {
            keep_old_file(folder / damage.file, folder / aside / damage.file);
            has_kept = true;
        }
        write_durably(folder / damage.file, text);
    }
    if (has_kept) {
        repaired.set_aside.push_back(aside);
    }
    if (auto later = plan.end ? records::set_aside_beyond(folder, *plan.end) : std::nullopt) {
        repaired.set_aside.push_back(std::move(*later));
    }
    return repaired;
}

} // namespace vedette::repair
