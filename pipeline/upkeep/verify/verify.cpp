#include "pipeline/upkeep/verify/verify.hpp"

#include "pipeline/journal/codec.hpp"
#include "pipeline/journal/journal.hpp"
#include "pipeline/journal/names.hpp"
#include "pipeline/support/hash.hpp"
#include "pipeline/support/lists.hpp"
#include "pipeline/upkeep/verify/difference.hpp"

namespace vedette {
namespace {

/// Follows the journal a stage at a time, up to the first difference.
class Auditor {
public:
    Auditor(Path folder, const RulesOfPlay& rules) : folder_(std::move(folder)), rules_(rules) {}

    void check_stage(const Entry& entry, const Position& recorded) {
        const int day = recorded.clock.day;
        if (!found_.difference && before_ && day != found_.last_day && records::has_checkpoint(day)) {
            check_copy(journal_file::checkpoint(day));
        }
        if (found_.difference) {
            return;
        }
        const auto difference = play_again(entry, recorded);
        if (difference && entry.rules >= 1 && entry.rules < rules_.revision) {
            insert_sorted(found_.days_under_older_rules, day);
        } else if (difference) {
            found_.difference = {
                {entry.file, difference->line},
                fmt::format("day {} does not play again as it is recorded: {}.{}", day, difference->what,
                            entry.rules > rules_.revision ? " It was played with newer rules than this Vedette has."
                                                          : "")};
            return;
        }
        before_ = {entry.version, recorded};
        ++found_.stages;
        found_.last_day = day;
        found_.rulings += entry.inputs.kind == EntryKind::ruling ? 1 : 0;
        const std::string hash = sha256(entry.version.campaign->seed);
        if (found_.seeds.empty() || found_.seeds.back().hash != hash) {
            found_.seeds.push_back({day, hash});
        }
    }

    bool has_found_a_difference() const { return found_.difference.has_value(); }

    Verification finish() {
        if (!found_.difference && before_) {
            check_copy(journal_file::head);
        }
        return found_;
    }

private:
    std::optional<TreeDifference> play_again(const Entry& entry, const Position& recorded) {
        const Campaign& campaign = *entry.version.campaign;
        if (!before_ || before_->version.name != entry.version.name) {
            network_.emplace(campaign.theatre->map);
        }
        try {
            Diagnostics unfit;
            const auto from = before_ ? carried_over(*before_, entry.version, unfit) : Position{};
            unfit.stop_on_errors();
            const Progress again = rules_.advance(from.value(), entry.inputs, campaign, network_.value());
            const Map& map = campaign.map();
            const xml::Node events = encode(again.events, map);
            if (auto difference = first_difference(encode(entry.events, map), events)) {
                // The file's own tree has the line.
                return first_difference(read_sealed(folder_, entry.file).part("events"), events).value_or(*difference);
            }
            return first_difference(encode(recorded, map), encode(again.position, map));
        } catch (const std::exception& refusal) {
            return TreeDifference{0, fmt::format("the rules refuse its inputs ({})", refusal.what())};
        }
    }

    /// The head and the checkpoints each hold a whole position, which must be the one that the stages lead to.
    void check_copy(const std::string& file) {
        const SealedFile copy = read_sealed(folder_, file);
        const Map& map = before_->version.campaign->map();
        std::optional<TreeDifference> difference;
        try {
            difference = copy.text("version") != before_->version.name
                             ? TreeDifference{copy.root.line, "it names another version of the campaign"}
                             : first_difference(encode(decode_position(copy.part("position"), map), map),
                                                encode(before_->position, map));
        } catch (const Undecodable& trouble) {
            difference = {trouble.line, trouble.what()};
        }
        if (difference) {
            found_.difference = {
                {file, difference->line},
                fmt::format("this is not the position that the stages lead to: {}.", difference->what)};
        }
    }

    Path folder_;
    const RulesOfPlay& rules_;
    Verification found_;
    std::optional<Snapshot> before_;
    std::optional<Network> network_;
};

} // namespace

Verification verify_journal(const Path& folder, const Job& job, const RulesOfPlay& rules) {
    Auditor auditor(folder, rules);
    try {
        const Journal journal(folder);
        LongWork work(job, "Playing the journal again",
                      static_cast<std::size_t>(journal.latest() ? journal.latest()->position.clock.day : 0));
        journal.for_each_entry([&](const Entry& entry, const Position& position) {
            auditor.check_stage(entry, position);
            if (entry.inputs.kind == EntryKind::night) {
                work.step();
            }
        });
    } catch (const BadInput&) {
        if (!auditor.has_found_a_difference()) {
            throw;
        }
    }
    return auditor.finish();
}

} // namespace vedette
