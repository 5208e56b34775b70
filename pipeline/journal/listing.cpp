#include "pipeline/journal/listing.hpp"

#include "pipeline/journal/names.hpp"
#include "pipeline/support/enums.hpp"
#include "pipeline/support/text.hpp"

namespace vedette::records {
namespace {

std::vector<std::string> later_stages(const Path& folder, const Mark& head) {
    std::vector<std::string> files;
    for (StageName& stage : stages_of_day(folder, head.day)) {
        // A new start simply replaces the old one, which had nothing played on it.
        if (stage.number > std::max(head.entries, 1)) {
            files.push_back(std::move(stage.file));
        }
    }
    return files;
}

} // namespace

std::vector<int> days_after(const Path& folder, int day) {
    std::vector<int> days;
    for (const std::string& name : names_in(folder / "journal")) {
        const auto number = name.starts_with("day-") ? parse_int(name.substr(4)) : std::nullopt;
        if (number > day && name == journal_file::day_name(*number) && !names_in(folder / "journal" / name).empty()) {
            days.push_back(*number);
        }
    }
    std::ranges::sort(days);
    return days;
}

std::vector<StageName> stages_of_day(const Path& folder, int day) {
    std::vector<StageName> stages;
    for (const std::string& name : names_in(folder / journal_file::day(day))) {
        const int number = parse_int(name.substr(0, name.find('-'))).value_or(0);
        const std::string file = journal_file::day(day) + '/' + name;
        if (number > 0 && std::ranges::any_of(names_of(EntryKind{}), [&](const char* kind) {
                return file == journal_file::stage(day, number, kind);
            })) {
            stages.push_back({number, file});
        }
    }
    return stages;
}

bool is_stale(const Path& folder, const Mark& head) {
    return !days_after(folder, head.day + 1).empty();
}

std::vector<std::string> files_beyond(const Path& folder, const Mark& head) {
    std::vector<std::string> files = later_stages(folder, head);
    for (const int day : days_after(folder, head.day)) {
        for (const std::string& name : names_in(folder / journal_file::day(day))) {
            files.push_back(journal_file::day(day) + '/' + name);
        }
    }
    return files;
}

std::optional<std::string> set_aside_beyond(const Path& folder, const Mark& head) {
    std::optional<std::string> aside;
    std::vector<int> days = days_after(folder, head.day);
    std::ranges::reverse(days);
    for (const int day : days) {
        aside = place_in_undone(folder, journal_file::day_name(day));
        move_durably(folder / journal_file::day(day), folder / *aside);
    }
    if (const std::vector<std::string> files = later_stages(folder, head); !files.empty()) {
        aside = place_in_undone(folder, journal_file::day_name(head.day));
        for (const std::string& file : files) {
            move_durably(folder / file, folder / *aside / Path(file).filename());
        }
    }
    return aside;
}

std::string place_in_undone(const Path& folder, std::string_view name) {
    std::string place = fmt::format("undone/{}", name);
    for (int count = 2; std::filesystem::exists(folder / place) && !std::filesystem::is_empty(folder / place);
         ++count) {
        place = fmt::format("undone/{}-{}", name, count);
    }
    return place;
}

} // namespace vedette::records
