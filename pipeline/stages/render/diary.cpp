#include "pipeline/stages/render/diary.hpp"

#include "pipeline/reports/day/beliefs.hpp"
#include "pipeline/reports/map/day_map.hpp"
#include "pipeline/reports/site/digest_texts.hpp"
#include "pipeline/reports/words/workings.hpp"
#include "pipeline/stages/render/battle_notes.hpp"
#include "pipeline/stages/render/digest_cache.hpp"
#include "pipeline/support/hash.hpp"
#include "pipeline/support/lists.hpp"
#include "pipeline/support/long_work.hpp"
#include "pipeline/support/parallel.hpp"
#include "pipeline/support/text.hpp"

#include <fmt/core.h>

#include <utility>

namespace vedette {
namespace {

/// Enough days to keep every core busy, and few enough to hold in memory.
constexpr std::size_t days_in_instalment = 24;

std::string digests_file(int day) {
    return fmt::format(".vedette/digests/{}", day);
}

DayDigests digests_of(const RecordedDay& day, const DayNotes& notes, bool is_public) {
    DayDigests digests;
    const View truth = day.view(Audience::umpire());
    bool has_beliefs = false;
    for (const Audience& audience : day.audiences()) {
        if (is_public || audience.kind != AudienceKind::everyone) {
            const View view = day.view(audience);
            has_beliefs = has_beliefs || (audience.side && is_in_the_dark(truth, view));
            digests.emplace_back(audience, in_own_words(digest_of(view), view));
            digests.back().second.notes = notes.for_audience(audience, is_public).markdown;
        }
    }
    for (auto& [audience, digest] : digests) {
        digest.has_beliefs = has_beliefs && audience == Audience::umpire();
    }
    return digests;
}

/// One day, and what its sheets share.
struct DayToPrint {
    const RecordedDay& day;
    const DayNotes& notes;
    const std::vector<Navigation>& navigations;
    bool is_public = false;
    std::string batch;
    /// As `in_parallel` takes them.
    unsigned threads = 0;
};

using BattleNotes = std::map<BattleId, std::vector<NotePassage>>;

/// Those of each battle whose page is made from this day, read once for all audiences.
BattleNotes notes_on_battles(const PageMaker& maker, const DayToPrint& given, Diagnostics& warnings) {
    BattleNotes notes;
    for (const Navigation& navigation : given.navigations) {
        for (const auto& [id, neighbours] : navigation.battles) {
            if (!notes.contains(id)) {
                notes[id] = battle_notes(maker.campaign_folder(), given.day.view(Audience::umpire()), id, warnings);
            }
        }
    }
    return notes;
}

std::vector<SitePage> site_pages_of(const RenderContext& context, const DayToPrint& given, Diagnostics& warnings) {
    const PageMaker& maker = context.maker;
    const BattleNotes on_battles = notes_on_battles(maker, given, warnings);
    std::vector<std::shared_ptr<const View>> views;
    std::vector<const View*> commanders;
    for (const Navigation& navigation : given.navigations) {
        views.push_back(std::make_shared<const View>(given.day.view(navigation.audience)));
        if (navigation.audience.side) {
            commanders.push_back(views.back().get());
        }
    }
    std::vector<std::vector<SitePage>> by_audience(views.size());
    const std::string folder = day_folder(given.day.number());
    const auto print_for = [&](std::size_t index) {
        const std::shared_ptr<const View>& view = views[index];
        const Navigation& navigation = given.navigations[index];
        const auto add = [&](Report report, const Neighbours& neighbours) {
            const std::string preview = report.pictures.empty() ? "" : report.folder + '/' + report.pictures[0].file;
            by_audience[index].push_back({at_own_addresses(maker.print(std::move(report), *view), context.options),
                                          view, neighbours, preview, given.batch,
                                          neighbours.next.folder.empty() ? folder : ""});
        };
        const Links links(view->audience, folder);
        Report day = maker.day(view, given.notes.for_audience(view->audience, given.is_public), links,
                               navigation.new_to_command);
        if (auto beliefs = view->audience == Audience::umpire() ? beliefs_report(*view, commanders) : std::nullopt) {
            day.data.set("beliefs_url", links.address(beliefs->folder));
            add(std::move(*beliefs), navigation.beliefs);
        }
        if (auto workings = workings_report(*view)) {
            add(std::move(*workings), navigation.neighbours);
        }
        add(std::move(day), navigation.neighbours);
        for (const auto& [id, neighbours] : navigation.battles) {
            const Commentary notes = commentary_for(on_battles.at(id), view->audience, true);
            add(maker.battle(view, *view->battle(id), notes, Links(view->audience, battle_folder(id))), neighbours);
        }
    };
    in_parallel(views.size(), print_for, given.threads);
    return joined(std::move(by_audience));
}

} // namespace

Diary::Diary(const RenderContext& context, const History& history, Diagnostics& warnings)
    : context_(context), history_(history), warnings_(warnings),
      last_public_day_(history.last_day_for(Audience::the_public())),
      note_versions_(note_versions(context.maker.campaign_folder(), warnings)),
      day_keys_(static_cast<std::size_t>(history.last_day() + 1)) {
    const std::string program = version_of_file("/proc/self/exe");
    in_parallel(day_keys_.size(), [&](std::size_t index) {
        const auto day = static_cast<int>(index);
        const std::string* notes = find_in(note_versions_, day);
        day_keys_[index] = fingerprint(fmt::format("{} {} {} {} {} {}", program, day, history.stamp(day),
                                                   history.revealed(), is_public(day), notes != nullptr ? *notes : ""));
    });
}

std::string Diary::version_of_days(int first, int last) const {
    return join({day_keys_.begin() + first, day_keys_.begin() + last + 1}, "");
}

void Diary::in_instalments(std::string title, const std::vector<int>& days, const Visit& visit) {
    LongWork work(context_.job, std::move(title), (days.size() + days_in_instalment - 1) / days_in_instalment);
    std::vector<RecordedDay> recorded;
    std::vector<DayNotes> notes;
    const auto take = [&](const RecordedDay& day) {
        recorded.push_back(day);
        notes.push_back(note_versions_.contains(day.number())
                            ? DayNotes(context_.maker.campaign_folder(), day.view(Audience::umpire()), warnings_)
                            : DayNotes());
        if (recorded.size() == days_in_instalment || day.number() == days.back()) {
            visit(recorded, notes, work.part());
            recorded.clear();
            notes.clear();
            work.step();
        }
    };
    for (std::size_t first = 0, last = 0; first < days.size(); first = ++last) {
        while (last + 1 < days.size() && days[last + 1] == days[last] + 1) {
            ++last;
        }
        history_.for_each_day(days[first], days[last], take);
    }
}

Chronicles Diary::read_chronicles() {
    Output& output = context_.output;
    std::vector<std::optional<DayDigests>> digests(static_cast<std::size_t>(history_.last_day() + 1));
    in_parallel(digests.size(), [&](std::size_t day) {
        const std::string file = digests_file(static_cast<int>(day));
        if (output.keep(file, day_keys_[day], "digests")) {
            digests[day] = restored(read_file(output.folder() / file));
        }
    });
    std::vector<int> stale;
    for (std::size_t day = 0; day < digests.size(); ++day) {
        if (!digests[day]) {
            stale.push_back(static_cast<int>(day));
        }
    }
    in_instalments("Reading the journal", stale,
                   [&](const std::vector<RecordedDay>& days, const std::vector<DayNotes>& notes, const Job& /*job*/) {
                       in_parallel(days.size(), [&](std::size_t index) {
                           const int number = days[index].number();
                           const auto day = static_cast<std::size_t>(number);
                           digests[day] = digests_of(days[index], notes[index], is_public(number));
                           output.write(digests_file(number), stored(*digests[day]), day_keys_[day], "digests");
                       });
                   });
    Chronicles chronicles;
    for (std::optional<DayDigests>& day : digests) {
        for (auto& [audience, digest] : *day) {
            chronicles[audience].days.push_back(std::move(digest));
        }
    }
    return chronicles;
}

std::vector<SitePage> Diary::put_days(const Chronicles& chronicles) {
    const PageMaker& maker = context_.maker;
    const std::string look = fmt::format(
        "{} {} {} {} {}", context_.look, context_.options.address, context_.options.avoids_corps, context_.has_pandoc,
        maker.painter().version_of(chronicles.at(Audience::umpire()).latest->theatre->map));
    const std::map<int, std::vector<Navigation>> navigations = navigation_of(chronicles);
    // Empty for a day that is up to date.
    std::vector<std::string> batches(day_keys_.size());
    in_parallel(batches.size(), [&](std::size_t day) {
        const std::string batch = fingerprint(
            look + day_keys_[day] + version_of(navigations.at(static_cast<int>(day)), maker.campaign_folder()));
        batches[day] = context_.output.keep_batch(batch) ? "" : batch;
    });
    std::vector<int> stale;
    for (std::size_t day = 0; day < batches.size(); ++day) {
        if (!batches[day].empty()) {
            stale.push_back(static_cast<int>(day));
        }
    }
    std::vector<SitePage> sheets;
    in_instalments("Making maps and pages", stale,
                   [&](const std::vector<RecordedDay>& days, const std::vector<DayNotes>& notes, const Job& job) {
                       std::vector<std::vector<SitePage>> by_day(days.size());
                       std::vector<Diagnostics> warnings(days.size());
                       in_parallel(days.size(), [&](std::size_t index) {
                           const int day = days[index].number();
                           by_day[index] =
                               site_pages_of(context_,
                                             {days[index], notes[index], navigations.at(day), is_public(day),
                                              batches[static_cast<std::size_t>(day)], days.size() > 2 ? 1U : 0U},
                                             warnings[index]);
                       });
                       for (const Diagnostics& each : warnings) {
                           warnings_.add(each);
                       }
                       sheets = joined(std::move(by_day));
                       for (const SitePage& sheet : sheets) {
                           printed_.emplace(sheet.view->audience, sheet.page.folder);
                       }
                       if (days.back().number() != stale.back()) {
                           context_.put(std::exchange(sheets, {}), job);
                       }
                   });
    return sheets;
}

} // namespace vedette
