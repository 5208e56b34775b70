#include "pipeline/journal/changes.hpp"
#include "pipeline/journal/codec.hpp"
#include "pipeline/journal/journal.hpp"
#include "pipeline/journal/names.hpp"
#include "pipeline/support/hash.hpp"
#include "pipeline/support/text.hpp"

namespace vedette {
namespace {

auto decoding(const std::string& file, auto decode) {
    try {
        return decode();
    } catch (const Undecodable& trouble) {
        report_damage({file, trouble.line}, trouble.what());
    }
}

} // namespace

Journal::Journal(Path folder) : folder_(std::move(folder)) {
    if (!std::filesystem::exists(folder_ / journal_file::head) &&
        !std::filesystem::exists(folder_ / journal_file::day(1)) &&
        names_in(folder_ / journal_file::day(0)).size() <= 1) {
        return;
    }
    SealedFile head = read_sealed(folder_, journal_file::head);
    const Mark mark{head.number("day"), head.number("stages"), head.text("after"), head.text("version")};
    if (mark.day == 0 && mark.entries == 1) {
        return;
    }
    head.part("position");
    head_ = {mark, std::move(head.root.children.front())};
    latest_ = {version_named(mark.version), decode(head_, journal_file::head)};
}

std::vector<std::string> Journal::entry_files(int day) const {
    std::vector<std::string> files;
    for (const std::string& name : names_in(folder_ / journal_file::day(day))) {
        const auto number = parse_int(name.substr(0, name.find('-')));
        if (number && name.ends_with(".xml") && (day != head_.mark.day || *number <= head_.mark.entries)) {
            if (*number != std::ssize(files) + 1) {
                break;
            }
            files.push_back(journal_file::day(day) + '/' + name);
        }
    }
    if (files.empty() || (day == head_.mark.day && std::ssize(files) != head_.mark.entries)) {
        report_damage({journal_file::day(day)}, fmt::format("the file of its stage {} is missing", files.size() + 1));
    }
    return files;
}

const Version& Journal::version_named(const std::string& name) const {
    const std::lock_guard lock(versions_guard_);
    if (const auto known = versions_.find(name); known != versions_.end()) {
        return known->second;
    }
    const std::string file = journal_file::version(name);
    if (!std::filesystem::exists(folder_ / file)) {
        report_damage({file}, "it is missing");
    }
    const std::string text = read_file(folder_ / file);
    if (fingerprint(text) != name) {
        report_damage({file}, "it has been changed since Vedette wrote it");
    }
    return versions_.emplace(name, read_version(text, file)).first->second;
}

Journal::Replay Journal::start_of(int day) const {
    Replay replay;
    const int first = day - day % checkpoint_every;
    if (first > 0) {
        const SealedFile checkpoint = read_sealed(folder_, journal_file::checkpoint(first));
        replay = {{first - 1, checkpoint.number("stages"), checkpoint.text("after"), checkpoint.text("version")},
                  checkpoint.part("position")};
    }
    for (int earlier = first; earlier < day; ++earlier) {
        for (const std::string& file : entry_files(earlier)) {
            replay_entry(replay, earlier, file);
        }
    }
    return replay;
}

SealedFile Journal::replay_entry(Replay& replay, int day, const std::string& file) const {
    SealedFile entry = read_sealed(folder_, file);
    if (entry.text("after") != replay.mark.seal) {
        report_damage({journal_file::day(replay.mark.day)},
                      fmt::format("the stage that comes before {} is missing, or is from another game", file));
    }
    decoding(file, [&] { apply_changes(replay.position, entry.part("changes")); });
    replay.mark = {day, day == replay.mark.day ? replay.mark.entries + 1 : 1, entry.seal, entry.text("version")};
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
                     decode_events(file.part("events"), map)};
    });
}

Position Journal::decode(const Replay& replay, const std::string& file) const {
    return decoding(
        file, [&] { return decode_position(replay.position, version_named(replay.mark.version).campaign->map()); });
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
