#include "pipeline/journal/records.hpp"

#include "pipeline/journal/changes.hpp"
#include "pipeline/journal/decoding.hpp"
#include "pipeline/journal/names.hpp"
#include "pipeline/support/hash.hpp"

namespace vedette::records {
namespace {

NewFile position_file(std::string kind, std::string name, Replay& replay) {
    xml::Node root{.name = std::move(kind)};
    give_format(root, replay.mark.needs);
    root.set("day", std::to_string(replay.mark.day))
        .set("stages", std::to_string(replay.mark.entries))
        .set("after", replay.mark.seal)
        .set("version", replay.mark.version);
    root.children.push_back(std::move(replay.position));
    NewFile file = sealed(std::move(name), root);
    replay.position = std::move(root.children.front());
    return file;
}

int entries_with_next(const Mark& mark, int day) {
    return day == mark.day ? mark.entries + 1 : 1;
}

} // namespace

Stage stage_after(const Replay& before, const PlayedStage& played, const Release& release, const StoredNames& names) {
    const Map& map = played.version.campaign->map();
    const int day = played.progress.position.clock.day;
    const int number = entries_with_next(before.mark, day);
    xml::Node position = encode(played.progress.position, map);

    xml::Node root{.name = "stage"};
    root.set("program", release.program);
    if (release.rules) {
        root.set("rules", std::to_string(*release.rules));
    }
    root.set("day", std::to_string(day));
    root.set("version", played.version.name).set("after", before.mark.seal);
    root.children.push_back(encode(played.inputs, map));
    root.children.push_back(encode(played.progress.events, map));
    root.children.push_back(changes_between(before.position, position));
    root.children.back().name = "changes";

    NameSet needs = before.mark.needs;
    if (const auto stranger = names.stranger_in(root, needs)) {
        throw BrokenInvariant(fmt::format("{} is not in the list of the journal's names", stranger->name));
    }
    if (Diagnostics none; played.version.name != before.mark.version) {
        names.note_added_in_version(xml::parse(played.version.text, "", none).value(), needs);
    }
    give_format(root, needs);

    Stage stage{sealed(journal_file::stage(day, number, name_of(played.inputs.kind)), root)};
    stage.after = {{day, number, stage.file.seal, played.version.name, std::move(needs)}, std::move(position)};
    return stage;
}

NewFile head_at(Replay& replay) {
    return position_file("head", journal_file::head, replay);
}

NewFile checkpoint_at(Replay& replay) {
    return position_file("checkpoint", journal_file::checkpoint(replay.mark.day + 1), replay);
}

Replay replay_in(SealedFile file) {
    file.part("position");
    return {{file.number("day"), file.number("stages"), file.text("after"), file.text("version"), file.needs()},
            std::move(file.root.children.front())};
}

void follow(Replay& replay, int day, const SealedFile& stage) {
    if (stage.text("after") != replay.mark.seal) {
        report_damage({journal_file::day(replay.mark.day)},
                      fmt::format("the stage that comes before {} is missing, or is from another game", stage.name));
    }
    decoding(stage.name, [&] { apply_changes(replay.position, stage.part("changes")); });
    replay.mark = {day, entries_with_next(replay.mark, day), stage.seal, stage.text("version"), stage.needs()};
}

Position position_of(const Replay& replay, const Version& version, const std::string& file) {
    return decoding(file, [&] { return decode_position(replay.position, version.campaign->map()); });
}

std::string version_text(const Path& folder, const std::string& name) {
    const std::string file = journal_file::version(name);
    if (!std::filesystem::exists(folder / file)) {
        report_damage({file}, "it is missing");
    }
    std::string text = read_file(folder / file);
    if (fingerprint(text) != name) {
        report_damage({file}, text.find("</version>") == std::string::npos
                                  ? "it has been cut short"
                                  : "it has been changed since Vedette wrote it");
    }
    return text;
}

} // namespace vedette::records
