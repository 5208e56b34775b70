#include "pipeline/upkeep/repair/survey.hpp"

#include "pipeline/journal/listing.hpp"
#include "pipeline/journal/names.hpp"

namespace vedette::repair {
namespace {

StageFile look_at_stage(const Path& folder, Slot slot, const std::string& name) {
    StageFile stage{slot, name};
    stage.fault = fault_in([&] {
        const SealedFile file = read_sealed(folder, name);
        stage = {
            slot, name, "", file.text("after"), file.seal, file.text("version"), {file.text("program"), file.rules()}};
    });
    return stage;
}

/// A day's first stage names the last of the day before, if that is there. Any with a later number was undone.
void name_last_stage(std::vector<StageFile>& stages, const StageFile& next, std::map<Slot, std::string>& named) {
    const auto [first, end] =
        std::ranges::equal_range(stages, next.slot.day - 1, {}, [](const StageFile& stage) { return stage.slot.day; });
    const auto last = std::find_if(
        first, end, [&](const StageFile& stage) { return stage.fault.empty() && stage.seal == next.after; });
    for (auto stage = last; stage != end; ++stage) {
        named[stage->slot] = next.after;
    }
}

/// Works back from the end, since each stage names the seal of the one before it.
void mark_strangers(Survey& survey) {
    std::map<Slot, std::string> named;
    if (survey.head) {
        named[{survey.head->day, survey.head->entries}] = survey.head->seal;
    }
    for (auto stage = survey.stages.rbegin(); stage != survey.stages.rend(); ++stage) {
        if (!stage->fault.empty()) {
            continue;
        }
        if (named.emplace(stage->slot, stage->seal).first->second != stage->seal) {
            stage->fault = "it is from another game";
        } else if (!survey.head || stage->slot <= Slot{survey.head->day, survey.head->entries}) {
            named[{stage->slot.day, stage->slot.number - 1}] = stage->after;
            if (stage->slot.number == 1) {
                name_last_stage(survey.stages, *stage, named);
            }
        }
    }
}

} // namespace

std::string fault_in(const std::function<void()>& read) {
    try {
        read();
        return "";
    } catch (const JournalDamage& damage) {
        return damage.fault;
    } catch (const Failure&) {
        return "it cannot be read";
    }
}

Survey survey_journal(const Path& folder) {
    Survey survey;
    survey.head_fault = fault_in([&] {
        const records::Mark mark = records::replay_in(read_sealed(folder, journal_file::head)).mark;
        if (records::is_stale(folder, mark)) {
            report_damage({}, fmt::format("it is from day {}, and later days are there", mark.day));
        }
        survey.head = mark;
    });
    for (const int day : records::days_after(folder, -1)) {
        for (const auto& [number, name] : records::stages_of_day(folder, day)) {
            survey.stages.push_back(look_at_stage(folder, {day, number}, name));
        }
    }
    mark_strangers(survey);
    return survey;
}

} // namespace vedette::repair
