#include "pipeline/journal/decoding.hpp"
#include "pipeline/journal/journal.hpp"
#include "pipeline/journal/listing.hpp"
#include "pipeline/journal/names.hpp"

namespace vedette {
namespace {

[[noreturn]] void report_missing(int day, std::size_t stage) {
    report_damage({journal_file::day(day)}, fmt::format("the file of its stage {} is missing", stage));
}

} // namespace

Journal::Journal(Path folder, const VersionAtHand& at_hand) : folder_(std::move(folder)) {
    if (!std::filesystem::exists(folder_ / journal_file::head) && records::files_beyond(folder_, {}).empty()) {
        return;
    }
    SealedFile file = read_sealed(folder_, journal_file::head);
    head_seal_ = file.seal;
    Replay head = records::replay_in(std::move(file));
    // Another command may be playing on while this one reads.
    if (records::is_stale(folder_, head.mark) && read_seal(folder_, journal_file::head) == head_seal_) {
        report_damage({journal_file::head}, fmt::format("it is from day {}, and later days are there", head.mark.day));
    }
    if (head.mark.day == 0 && head.mark.entries == 1) {
        return;
    }
    head_ = std::move(head);
    if (auto version = at_hand ? at_hand() : std::nullopt; version && version->name == head_.mark.version) {
        records::version_text(folder_, head_.mark.version); // Its copy must be whole all the same.
        versions_.emplace(head_.mark.version, std::move(*version));
    }
    latest_ = {version_named(head_.mark.version), decode(head_, journal_file::head)};
}

void Journal::refuse_newer_stages() const {
    for (const records::StageName& stage : records::stages_of_day(folder_, head_.mark.day)) {
        refuse_if_newer(folder_, stage.file);
    }
}

std::vector<std::string> Journal::entry_files(int day) const {
    std::vector<std::string> files;
    for (records::StageName& stage : records::stages_of_day(folder_, day)) {
        if (day == head_.mark.day && stage.number > head_.mark.entries) {
            break;
        }
        if (stage.number <= std::ssize(files)) {
            report_damage({stage.file}, fmt::format("there are two files for stage {} of its day", stage.number));
        }
        if (stage.number > std::ssize(files) + 1) {
            report_missing(day, files.size() + 1);
        }
        files.push_back(std::move(stage.file));
    }
    if (files.empty() || (day == head_.mark.day && std::ssize(files) != head_.mark.entries)) {
        report_missing(day, files.size() + 1);
    }
    return files;
}

const Version& Journal::version_named(const std::string& name) const {
    const std::lock_guard lock(versions_guard_);
    if (const auto known = versions_.find(name); known != versions_.end()) {
        return known->second;
    }
    return versions_.emplace(name, read_version(records::version_text(folder_, name), journal_file::version(name)))
        .first->second;
}

Journal::Replay Journal::start_of(int day) const {
    int first = day;
    while (first > 0 && !records::has_checkpoint(first)) {
        --first;
    }
    Replay replay = first > 0 ? records::replay_in(read_sealed(folder_, journal_file::checkpoint(first))) : Replay{};
    for (int earlier = first; earlier < day; ++earlier) {
        for (const std::string& file : entry_files(earlier)) {
            replay_entry(replay, earlier, file);
        }
    }
    return replay;
}

SealedFile Journal::replay_entry(Replay& replay, int day, const std::string& file) const {
    SealedFile entry = read_sealed(folder_, file);
    records::follow(replay, day, entry);
    return entry;
}

/// A day's last file can only be missed by what comes after it.
void Journal::check_day_is_whole(const Replay& replay) const {
    const int day = replay.mark.day;
    const std::string expected =
        day == head_.mark.day ? head_.mark.seal : read_sealed(folder_, entry_files(day + 1).front()).text("after");
    if (replay.mark.seal != expected) {
        report_damage({journal_file::day(day)}, "its last stage is missing, or is from another game");
    }
}

Entry Journal::decode_entry(const SealedFile& file) const {
    const Version& version = version_named(file.text("version"));
    const Map& map = version.campaign->map();
    return decoding(file.name, [&] {
        return Entry{file.name, version, decode_inputs(file.part("inputs"), map),
                     decode_events(file.part("events"), map), file.rules().value_or(1)};
    });
}

Position Journal::decode(const Replay& replay, const std::string& file) const {
    return records::position_of(replay, version_named(replay.mark.version), file);
}

void Journal::for_each_day(int first, int last, const std::function<void(DayRecord)>& visit) const {
    // The latest day needs no replay, and it is the one that is most often wanted.
    const bool latest_alone = first == head_.mark.day && first > 0;
    Replay replay = latest_alone ? Replay{} : start_of(first);
    if (latest_alone) {
        replay.mark.version = read_sealed(folder_, entry_files(first - 1).back()).text("version");
    }
    for (int day = first; day <= last; ++day) {
        DayRecord record;
        if (day > 0) {
            record.earlier_campaign = version_named(replay.mark.version).campaign;
        }
        for (const std::string& file : entry_files(day)) {
            Entry entry = decode_entry(latest_alone ? read_sealed(folder_, file) : replay_entry(replay, day, file));
            record.campaign = entry.version.campaign;
            std::ranges::move(entry.events, std::back_inserter(record.events));
        }
        if (day == last && !latest_alone) {
            check_day_is_whole(replay);
        }
        record.position = day == head_.mark.day ? latest_.value().position : decode(replay, journal_file::day(day));
        visit(std::move(record));
    }
}

void Journal::for_each_entry(const std::function<void(const Entry&, const Position&)>& visit) const {
    Replay replay;
    for (int day = 0; latest_ && day <= head_.mark.day; ++day) {
        for (const std::string& file : entry_files(day)) {
            const Entry entry = decode_entry(replay_entry(replay, day, file));
            visit(entry, decode(replay, file));
        }
    }
    if (latest_) {
        check_day_is_whole(replay);
    }
}

std::string Journal::seal_of(int day) const {
    if (day == head_.mark.day) {
        return head_.mark.seal;
    }
    return read_seal(folder_, entry_files(day).back());
}

} // namespace vedette
