#include "pipeline/journal/codec.hpp"
#include "pipeline/journal/journal.hpp"
#include "pipeline/journal/listing.hpp"
#include "pipeline/journal/names.hpp"
#include "pipeline/support/lists.hpp"

#include <utility>

namespace vedette {
namespace {

bool is_on_disk(const Path& folder, const NewFile& file) {
    std::error_code missing;
    return std::filesystem::file_size(folder / file.name, missing) == file.text.size() &&
           read_file(folder / file.name) == file.text;
}

} // namespace

std::optional<std::string> Journal::commit(std::span<const PlayedStage> stages, const Release& release) {
    if (stages.empty()) {
        return std::nullopt;
    }
    if (stages.front().inputs.kind == EntryKind::start) {
        head_ = {};
    }
    std::vector<NewFile> files;
    std::optional<Replay> reached;
    for (const PlayedStage& played : stages) {
        Replay& before = reached ? *reached : head_;
        const int day = played.progress.position.clock.day;
        if (reached && before.mark.day == 0 && before.mark.entries == 1) {
            files.push_back(records::head_at(before)); // A day with no head at all would look like damage.
        }
        if (played.version.name != before.mark.version) {
            files.push_back({journal_file::version(played.version.name), played.version.text});
        }
        if (day != before.mark.day && records::has_checkpoint(day)) {
            Replay dawn = before;
            files.push_back(records::checkpoint_at(dawn));
        }
        records::Stage stage = records::stage_after(before, played, release);
        files.push_back(std::move(stage.file));
        reached = std::move(stage.after);
    }
    const NewFile head = records::head_at(*reached);

    std::optional<std::string> aside = std::exchange(tidy_, false) ? std::nullopt : make_room_for(files);
    for (const NewFile& file : files) {
        write_durably(folder_ / file.name, file.text);
    }
    move_head(head, std::move(*reached), {stages.back().version, stages.back().progress.position});
    tidy_ = true;
    return aside;
}

/// Playing on from the head needs no stage, but a missing one is most easily put back while it is new.
void Journal::check_last_stage() const {
    if (latest_ && read_seal(folder_, entry_files(head_.mark.day).back()) != head_.mark.seal) {
        report_damage({entry_files(head_.mark.day).back()}, "it has been changed, or is from another game");
    }
}

/// A command that was stopped, and is now run again, finds only files that it is about to write.
std::optional<std::string> Journal::make_room_for(const std::vector<NewFile>& files) const {
    check_last_stage();
    const bool all_wanted = std::ranges::all_of(records::files_beyond(folder_, head_.mark), [&](const auto& name) {
        const NewFile* file = find_by(files, &NewFile::name, name);
        return file != nullptr && is_on_disk(folder_, *file);
    });
    return all_wanted ? std::nullopt : records::set_aside_beyond(folder_, head_.mark);
}

/// Renaming head.xml into place is what commits.
void Journal::move_head(const NewFile& head, Replay replay, Snapshot snapshot) {
    try {
        write_durably(folder_ / head.name, head.text);
    } catch (const Failure& failure) {
        if (is_on_disk(folder_, head)) {
            throw FailureAfterCommit(failure.what());
        }
        throw;
    }
    head_ = std::move(replay);
    head_seal_ = head.seal;
    latest_ = std::move(snapshot);
}

std::string Journal::undo(Undo what) {
    const int day = head_.mark.day;
    const std::vector<std::string> files = entry_files(day);
    const std::size_t start = day == 0 ? 1 : 0;
    Replay replay = start_of(day);
    for (std::size_t kept = 0; kept < (what == Undo::day ? start : files.size() - 1); ++kept) {
        replay_entry(replay, day, files[kept]);
    }
    Snapshot snapshot{version_named(replay.mark.version), decode(replay, journal_file::day(replay.mark.day))};
    replay.position = encode(snapshot.position, snapshot.version.campaign->map());
    const NewFile head = records::head_at(replay);

    records::set_aside_beyond(folder_, head_.mark);
    tidy_ = false;
    move_head(head, std::move(replay), std::move(snapshot));
    if (head_.mark.day == 0 && head_.mark.entries == 1) {
        latest_.reset();
    }
    try {
        return records::set_aside_beyond(folder_, head_.mark).value();
    } catch (const Failure& failure) {
        throw FailureAfterCommit(failure.what());
    }
}

} // namespace vedette
