#include "pipeline/upkeep/repair/plan.hpp"

#include "pipeline/journal/codec.hpp"
#include "pipeline/journal/listing.hpp"
#include "pipeline/journal/names.hpp"
#include "pipeline/support/lists.hpp"
#include "pipeline/upkeep/repair/playing_again.hpp"

#include <limits>

namespace vedette::repair {
namespace {

constexpr const char* is_missing = "it is missing";

/// Follows the journal from its start, with the position for as long as that can be known.
class Planner {
public:
    Planner(const Path& folder, Survey survey) : folder_(folder), survey_(std::move(survey)) {}

    Plan plan(std::optional<int> last_day) && {
        Slot end = survey_.head ? Slot{survey_.head->day, survey_.head->entries}
                                : (survey_.stages.empty() ? Slot{0, 1} : survey_.stages.back().slot);
        const bool goes_back = last_day && *last_day < end.day;
        if (goes_back) {
            end = {*last_day, std::numeric_limits<int>::max()};
        }
        for (const StageFile& stage : survey_.stages) {
            if (!stage.fault.empty() || stage.slot <= at_) {
                continue;
            }
            if (stage.slot > end) {
                // Only what follows the day can show that its end is not missing.
                if (goes_back && stage.slot == Slot{end.day + 1, 1} && stage.after != seal_) {
                    cross_gap(stage);
                }
                break;
            }
            if (stage.after != seal_) {
                cross_gap(stage);
            }
            take(stage);
        }
        if (survey_.head && !goes_back) {
            end_at_head(*survey_.head);
        } else {
            make_head(end, goes_back ? "it is to go back" : survey_.head_fault);
        }
        return std::move(plan_);
    }

private:
    void lose(int day, Damage damage) {
        plan_.last_whole_day = plan_.lost.empty() ? day - 1 : std::min(plan_.last_whole_day, day - 1);
        plan_.lost.push_back(std::move(damage));
    }

    /// Nothing if it is lost. If campaign.xml is still as it was, that gives it back.
    const std::optional<Version>& version_named(const std::string& name, int day) {
        const auto [known, is_new] = versions_.try_emplace(name);
        if (!is_new) {
            return known->second;
        }
        const std::string file = journal_file::version(name);
        std::string text;
        const Damage damage{file, fault_in([&] { text = records::version_text(folder_, name); })};
        if (Diagnostics ignored; damage.fault.empty()) {
            known->second = read_version(text, file);
        } else if (auto present = read_campaign(folder_, ignored); present && present->name == name) {
            plan_.mendings.push_back({damage, present->text});
            known->second = std::move(present);
        } else {
            lose(day, damage);
        }
        return known->second;
    }

    /// As a commit would have it, which the stages' changes give only in another order.
    bool tidy_position() {
        const std::optional<Version> version = replay_ ? version_named(replay_->mark.version, at_.day) : std::nullopt;
        if (version) {
            replay_->position = encode(records::position_of(*replay_, *version, "journal"), version->campaign->map());
        }
        return version.has_value();
    }

    void pass_dawn(int day, const std::string& after) {
        const std::string file = journal_file::checkpoint(day);
        const std::string fault = fault_in([&] {
            records::Replay dawn = records::replay_in(read_sealed(folder_, file));
            if (dawn.mark.seal != after) {
                report_damage({file}, "it is from another game");
            }
            replay_ = std::move(dawn);
        });
        if (!fault.empty() && tidy_position()) {
            plan_.mendings.push_back({{file, fault}, records::checkpoint_at(*replay_).text});
        }
    }

    /// Notes that a file is the one for its slot. If it follows straight on, nothing can belong in between.
    void arrive(Slot slot, const std::string& file, const std::string& after, const std::string& seal) {
        for (const StageFile& other : survey_.stages) {
            if (other.slot == slot ? other.name != file : after == seal_ && other.slot > at_ && other.slot < slot) {
                plan_.strays.push_back(other.name);
            }
        }
        at_ = slot;
        seal_ = seal;
    }

    void take(const StageFile& stage) {
        if (stage.slot.number == 1 && records::has_checkpoint(stage.slot.day)) {
            pass_dawn(stage.slot.day, stage.after);
        }
        version_named(stage.version, stage.slot.day);
        if (replay_) {
            records::follow(*replay_, stage.slot.day, read_sealed(folder_, stage.name));
        }
        release_ = stage.release;
        arrive(stage.slot, stage.name, stage.after, stage.seal);
    }

    std::vector<const StageFile*> damaged_before(Slot next) const {
        std::vector<const StageFile*> damaged;
        for (const StageFile& stage : survey_.stages) {
            if (stage.slot > at_ && stage.slot < next) {
                damaged.push_back(&stage);
            }
        }
        return damaged;
    }

    Gap gap_before(const StageFile& next) {
        Gap gap{next.slot, next.after};
        for (const StageFile* damaged : damaged_before(next.slot)) {
            fault_in([&] { gap.remains[damaged->slot] = read_file(folder_ / damaged->name); });
        }
        for (const std::string& name : std::set{replay_->mark.version, next.version}) {
            if (const auto version = name.empty() ? std::nullopt : version_named(name, next.slot.day)) {
                gap.versions.push_back(*version);
            }
        }
        gap.releases = {release_.value_or(next.release), next.release};
        return gap;
    }

    void cross_gap(const StageFile& next) {
        const bool can_play = replay_ && (at_.number == 0 || tidy_position());
        auto stages = can_play ? play_gap_again(folder_, *replay_, gap_before(next)) : std::nullopt;
        if (!stages) {
            name_losses_before(next.slot);
            replay_.reset();
            return;
        }
        for (records::Stage& stage : *stages) {
            const Slot slot{stage.after.mark.day, stage.after.mark.entries};
            if (slot.number == 1 && records::has_checkpoint(slot.day)) {
                pass_dawn(slot.day, seal_);
            }
            const StageFile* old = find_by(survey_.stages, &StageFile::name, stage.file.name);
            plan_.mendings.push_back({{stage.file.name, old != nullptr ? old->fault : is_missing}, stage.file.text});
            arrive(slot, stage.file.name, seal_, stage.file.seal);
            replay_ = std::move(stage.after);
        }
    }

    void name_missing(Slot after, Slot before) {
        for (int day = after.day + 1; day < before.day; ++day) {
            lose(day, {journal_file::day(day), is_missing});
        }
        for (int number = after.day == before.day ? after.number + 1 : 1; number < before.number; ++number) {
            lose(before.day, {journal_file::stage(before.day, number, "*"), is_missing});
        }
    }

    void name_losses_before(Slot next) {
        const std::size_t named = plan_.lost.size();
        Slot last = at_;
        for (const StageFile* damaged : damaged_before(next)) {
            name_missing(last, damaged->slot);
            lose(damaged->slot.day, {damaged->name, damaged->fault});
            last = damaged->slot;
        }
        name_missing(last, next);
        if (plan_.lost.size() == named) {
            lose(at_.day, {journal_file::stage(at_.day, at_.number + 1, "*"),
                           "it is missing, or else the stages beside it are from two different games"});
        }
    }

    void end_at_head(const records::Mark& head) {
        if (seal_ != head.seal) {
            cross_gap({.slot = {head.day, head.entries + 1}, .after = head.seal, .version = head.version});
        }
        plan_.end = head;
    }

    void make_head(Slot end, const std::string& fault) {
        if (at_.day < end.day || at_.number == 0 || !damaged_before({end.day + 1, 0}).empty()) {
            const std::vector<const StageFile*> damaged = damaged_before({end.day + 1, 0});
            const bool ends_in_damage = !damaged.empty() && damaged.back()->slot.day == end.day;
            name_losses_before(ends_in_damage ? Slot{end.day, damaged.back()->slot.number + 1} : Slot{end.day + 1, 1});
        } else if (tidy_position()) {
            plan_.mendings.push_back({{journal_file::head, fault}, records::head_at(*replay_).text});
            plan_.end = replay_->mark;
        }
    }

    const Path& folder_;
    Survey survey_;
    Plan plan_;
    /// Of the last stage that has been passed.
    Slot at_;
    std::string seal_;
    std::optional<Release> release_;
    /// Nothing from a loss until the next checkpoint.
    std::optional<records::Replay> replay_ = records::Replay{};
    std::map<std::string, std::optional<Version>> versions_;
};

} // namespace

Plan plan_repair(const Path& folder, std::optional<int> last_day) {
    Survey survey = survey_journal(folder);
    const bool unplayed = survey.head ? survey.head->day == 0 && survey.head->entries == 1
                                      : !std::filesystem::exists(folder / journal_file::head) &&
                                            records::files_beyond(folder, {}).empty();
    return unplayed ? Plan{} : Planner(folder, std::move(survey)).plan(last_day);
}

} // namespace vedette::repair
