#include "pipeline/journal/changes.hpp"
#include "pipeline/journal/codec.hpp"
#include "pipeline/journal/journal.hpp"
#include "pipeline/journal/names.hpp"
#include "pipeline/support/text.hpp"
#include "pipeline/support/version.hpp"

namespace vedette {
namespace {

/// The first of undone/day-004, undone/day-004-2... that is not there yet.
std::string place_for_undone(const Path& folder, int day) {
    const std::string stem = "undone/" + journal_file::day_name(day);
    std::string name = stem;
    for (int count = 2; std::filesystem::exists(folder / name); ++count) {
        name = fmt::format("{}-{}", stem, count);
    }
    return name;
}

xml::Node position_file(std::string name, int day, int entries, const std::string& seal, const std::string& version) {
    xml::Node root = journal_root(std::move(name));
    root.set("day", std::to_string(day))
        .set("stages", std::to_string(entries))
        .set("after", seal)
        .set("version", version);
    return root;
}

} // namespace

void Journal::commit(const Version& version, const Inputs& inputs, const Progress& progress) {
    if (inputs.kind == EntryKind::start) {
        head_ = {};
    }
    if (!tidy_) {
        set_aside_beyond_head();
    }
    tidy_ = false;
    const Map& map = version.campaign->map();
    const Mark& before = head_.mark;
    const int day = progress.position.clock.day;
    Replay after{{day, day == before.day ? before.entries + 1 : 1, "", version.name}, encode(progress.position, map)};

    if (!std::filesystem::exists(folder_ / journal_file::version(version.name))) {
        write_durably(folder_ / journal_file::version(version.name), version.text);
    }
    if (day != before.day && day % checkpoint_every == 0) {
        xml::Node checkpoint = position_file("checkpoint", before.day, before.entries, before.seal, before.version);
        checkpoint.children.push_back(encode(latest_.value().position, latest_->version.campaign->map()));
        write_sealed(folder_, journal_file::checkpoint(day), checkpoint);
    }

    xml::Node entry = journal_root("stage");
    entry.set("program", std::string(program_version)).set("day", std::to_string(day));
    entry.set("version", version.name).set("after", before.seal);
    entry.children.push_back(encode(inputs, map));
    entry.children.push_back(encode(progress.events, map));
    entry.children.push_back(changes_between(head_.position, after.position));
    entry.children.back().name = "changes";
    after.mark.seal = write_sealed(
        folder_, fmt::format("{}/{}-{}.xml", journal_file::day(day), after.mark.entries, name_of(inputs.kind)), entry);

    write_head(std::move(after), {version, progress.position});
    tidy_ = true;
}

/// Renaming head.xml into place is what commits.
void Journal::write_head(Replay replay, Standing standing) {
    const Mark& mark = replay.mark;
    xml::Node head = position_file("head", mark.day, mark.entries, mark.seal, mark.version);
    head.children.push_back(std::move(replay.position));
    write_sealed(folder_, journal_file::head, head);
    head_ = {mark, std::move(head.children.front())};
    latest_ = std::move(standing);
}

std::string Journal::undo(Undo what) {
    if (!latest_) {
        throw Failure("nothing has been played, so there is nothing to undo.");
    }
    set_aside_beyond_head();
    const int day = head_.mark.day;
    const std::vector<std::string> files = entry_files(day);
    const std::size_t start = day == 0 ? 1 : 0;
    Replay replay = start_of(day);
    for (std::size_t kept = 0; kept < (what == Undo::day ? start : files.size() - 1); ++kept) {
        replay_entry(replay, day, files[kept]);
    }
    Standing standing{version_named(replay.mark.version), decode(replay, journal_file::day(replay.mark.day))};
    replay.position = encode(standing.position, standing.version.campaign->map());
    write_head(std::move(replay), std::move(standing));
    if (head_.mark.day == 0 && head_.mark.entries == 1) {
        latest_.reset();
    }
    return set_aside_beyond_head();
}

/// What lies beyond the head was undone, or was being written when a command was stopped. Either way it is kept.
std::string Journal::set_aside_beyond_head() const {
    const Mark& mark = head_.mark;
    std::string aside;
    int last = mark.day;
    while (std::filesystem::exists(folder_ / journal_file::day(last + 1))) {
        ++last;
    }
    for (int day = last; day > mark.day; --day) {
        if (names_in(folder_ / journal_file::day(day)).empty()) {
            std::filesystem::remove_all(folder_ / journal_file::day(day));
        } else {
            aside = place_for_undone(folder_, day);
            move_durably(folder_ / journal_file::day(day), folder_ / aside);
        }
    }
    const std::string aside_today = place_for_undone(folder_, mark.day);
    for (const std::string& name : names_in(folder_ / journal_file::day(mark.day))) {
        // A new start simply replaces the old one, which had nothing played on it.
        if (parse_int(name.substr(0, name.find('-'))) > std::max(mark.entries, 1)) {
            aside = aside_today;
            move_durably(folder_ / journal_file::day(mark.day) / name, folder_ / aside / name);
        }
    }
    return aside;
}

} // namespace vedette
