// What happens when a journal meets a Vedette that is older or newer than the one that wrote it.

#include "pipeline/cli/verification_report.hpp"
#include "pipeline/formats/mail/settings.hpp"
#include "pipeline/journal/journal.hpp"
#include "pipeline/journal/names.hpp"
#include "pipeline/stages/play/play.hpp"
#include "pipeline/support/hash.hpp"
#include "pipeline/support/text.hpp"
#include "pipeline/upkeep/verify/verify.hpp"
#include "tests/kit/umpire/umpire.hpp"

namespace vedette {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

/// Changes a file of the journal as a newer Vedette might have written it, with a seal that is right.
void rewrite_sealed(const Umpire& umpire, const std::string& file, std::string_view from, std::string_view to) {
    umpire.campaign.edit(file, from, to);
    std::string text = umpire.campaign.read(file);
    text.erase(text.rfind("<!-- seal"));
    umpire.campaign.write(file, fmt::format("{}<!-- seal {} -->\n", text, fingerprint(text)));
}

struct Novelty {
    std::string what;
    std::string file;
    std::string from;
    std::string to;
    /// As the refusal names it.
    std::string name;
};

void PrintTo(const Novelty& novelty, std::ostream* out) {
    *out << novelty.what;
}

class AnUnknownName : public testing::TestWithParam<Novelty> {};

TEST_P(AnUnknownName, IsRefusedUntouchedWithTheSameAdviceByAll) {
    const Umpire umpire;
    umpire.order(1, "4 French Corps move to E5");
    umpire.play(1);
    rewrite_sealed(umpire, GetParam().file, GetParam().from, GetParam().to);
    const kit::Files before = umpire.home.files();

    const std::string advice = umpire.expect(1, {"status"});
    EXPECT_THAT(advice, AllOf(testing::StartsWith(GetParam().file), HasSubstr(GetParam().name),
                              HasSubstr("Use the newer Vedette"), Not(HasSubstr("damaged"))));
    for (const kit::Words& command : std::vector<kit::Words>{
             {"repair"}, {"repair", "--back-to", "0"}, {"verify"}, {"day"}, {"undo"}, {"ruling", "rally 4 Corps"}}) {
        EXPECT_EQ(umpire.expect(1, command), advice) << command.front();
    }
    EXPECT_TRUE(umpire.home.files() == before);
}

INSTANTIATE_TEST_SUITE_P(
    Journal, AnUnknownName,
    testing::Values(
        Novelty{"Field", "journal/head.xml", "<piece ", R"(<piece fatigue="2" )", "position/piece@fatigue"},
        Novelty{"Element", "journal/head.xml", "<piece ", "<treasury/><piece ", "position/treasury"},
        Novelty{"Word", "journal/head.xml", R"(presence="on-map")", R"(presence="at-sea")", "@presence=at-sea"},
        Novelty{"Event", "journal/day-001/2-night.xml", "<events>", "<events><mutinied/>", "events/mutinied"},
        Novelty{"Input", "journal/day-001/2-night.xml", "<inputs ", R"(<inputs bribe="9" )", "inputs@bribe"},
        Novelty{"Need", "journal/head.xml", R"(format="1")", R"(format="2" needs="events/mutinied")",
                "events/mutinied"}),
    testing::PrintToStringParamName());

/// The list, as if those lines had been added after format 1.
StoredNames names_with_these_added(const std::vector<std::string>& names) {
    std::string list(stored_names_list());
    for (const std::string& name : names) {
        const std::size_t start = list.find('\n' + name);
        const std::string line = list.substr(start, list.find('\n', start + 1) - start);
        list.erase(start, line.size()).append(line);
    }
    return StoredNames(list);
}

/// The start, and then a move and a night for each day.
std::vector<PlayedStage> stages_of_days(const Umpire& umpire, int days) {
    Transaction transaction(umpire.campaign.path());
    for (Diagnostics warnings; days > 0; --days) {
        play_day(transaction, {}, warnings);
    }
    return transaction.uncommitted();
}

TEST(AJournal, IsOfFormat2FromTheFirstStageThatNeedsAnAddedName) {
    const Umpire umpire;
    umpire.order(2, "4 French Corps move to E5");
    const StoredNames names = names_with_these_added({"events/marched\n"});
    records::Replay replay;
    std::vector<bool> is_format_2;
    for (const PlayedStage& played : stages_of_days(umpire, 3)) {
        records::Stage stage = records::stage_after(replay, played, {}, names);
        is_format_2.push_back(stage.file.text.find(R"(<stage format="2" needs="events/marched")") != std::string::npos);
        replay = std::move(stage.after);
    }
    EXPECT_THAT(is_format_2, testing::ElementsAre(false, false, false, true, true, true, true));

    umpire.campaign.write(journal_file::head, records::head_at(replay).text);
    EXPECT_THAT(read_sealed(umpire.campaign.path(), journal_file::head).needs(),
                testing::ElementsAre("events/marched"));
    const StoredNames older(replace_all(std::string(stored_names_list()), "\nevents/marched\n", "\n"));
    EXPECT_THAT([&] { read_sealed(umpire.campaign.path(), journal_file::head, older); },
                testing::ThrowsMessage<BadInput>(HasSubstr("from a newer Vedette")));
}

TEST(AJournal, NeedsAnAddedSettingOrElementThatItsCampaignUses) {
    const Umpire umpire;
    const StoredNames names = names_with_these_added(
        {"setting:supply.range ", "campaign:town@walled", "campaign:terrain@kind", "campaign:militia\n"});
    EXPECT_THAT(records::stage_after({}, stages_of_days(umpire, 1).front(), {}, names).after.mark.needs,
                testing::ElementsAre("campaign:terrain@kind", "campaign:terrain@kind=hills",
                                     "campaign:terrain@kind=woods", "campaign:town@walled", "setting:supply.range"));
}

TEST(AJournal, IsNeverGivenANameThatIsNotListed) {
    const Umpire umpire;
    const StoredNames lacking(replace_all(std::string(stored_names_list()), "\nposition/piece@supplies\n", "\n"));
    EXPECT_THROW(records::stage_after({}, stages_of_days(umpire, 1).front(), {}, lacking), BrokenInvariant);
}

std::string version_of_squares_with(std::string_view from, std::string_view to) {
    Diagnostics none;
    const std::string text = read_campaign(data_folder() / "tests/cases/squares", none).value().text;
    EXPECT_THAT(text, HasSubstr(std::string(from)));
    return replace_all(text, from, to);
}

TEST(AStoredVersion, IsNotRefusedByACheckThatItsOwnVedetteLacked) {
    const Umpire umpire;
    umpire.campaign.edit("campaign.xml", R"(at="B4" supplies)", R"(at="C5" supplies)");
    umpire.expect(1, {"check"});
    const std::string stored = version_of_squares_with(R"(at="B4" supplies)", R"(at="C5" supplies)");
    EXPECT_EQ(read_version(stored, "v.xml").campaign->pieces.size(), 6U);
}

TEST(AStoredVersion, HasTheStandardValueOfASettingThatCameLater) {
    const std::string stored = version_of_squares_with(R"(<set name="mail.notice")", R"(<set name="mail.umpire")");
    const Settings settings = read_version(stored, "v.xml").campaign->rules.on_day(1);
    EXPECT_THAT(settings.assignments(), Not(testing::Contains(testing::Field(&Assignment::name, "mail.notice"))));
    EXPECT_EQ(settings.spelling(setting::mail_notice), setting::mail_notice.standard);
}

TEST(AStoredVersion, WithAnUnknownNameOrWordIsFromANewerVedette) {
    for (const auto& [from, to] : {std::pair("<victory ", "<treasury/><victory "),
                                   {"<victory ", R"(<victory points="3" )"},
                                   {R"(kind="woods")", R"(kind="lava")"},
                                   {R"(name="supply.range")", R"(name="supply.magic")"}}) {
        const std::string stored = version_of_squares_with(from, to);
        EXPECT_THAT([&] { read_version(stored, "v.xml"); },
                    testing::ThrowsMessage<BadInput>(HasSubstr("from a newer Vedette")))
            << to;
    }
}

/// A rule that is not ours: on the second night, 5 French Corps finds a day's food.
Progress advance_with_a_windfall(const Position& position, const Inputs& inputs, const Campaign& campaign,
                                 const Network& network) {
    Progress progress = advance(position, inputs, campaign, network);
    if (inputs.kind == EntryKind::night && progress.position.clock.day == 2) {
        ++progress.position.pieces.at({"5 French Corps"}).supplies;
    }
    return progress;
}

TEST(ARuleThatIsChanged, UnderANewRevisionLeavesAnOldCampaignVerified) {
    const Umpire umpire;
    umpire.play(4);
    const Verification found =
        verify_journal(umpire.campaign.path(), {}, {rules_revision + 1, advance_with_a_windfall});
    EXPECT_FALSE(found.difference);
    EXPECT_THAT(found.days_under_older_rules, testing::ElementsAre(2));

    testing::internal::CaptureStdout();
    EXPECT_EQ(tell_verification(found, {}), Exit::done);
    EXPECT_THAT(testing::internal::GetCapturedStdout(),
                AllOf(HasSubstr("to day 4"), HasSubstr("rules have changed since day 2 was played")));

    umpire.campaign.edit("journal/day-002/2-night.xml", "<events>", "<events> ");
    EXPECT_THROW(verify_journal(umpire.campaign.path(), {}, {rules_revision + 1, advance_with_a_windfall}),
                 JournalDamage);
}

TEST(ARuleThatIsChanged, UnderTheSameRevisionIsADifference) {
    const Umpire umpire;
    umpire.play(4);
    const Verification found = verify_journal(umpire.campaign.path(), {}, {rules_revision, advance_with_a_windfall});
    EXPECT_THAT(found.difference.value().message, HasSubstr("day 2 does not play again"));
}

/// Two days as a release with that rule would have played them.
void play_with_windfall(const Umpire& umpire, int revision) {
    std::vector<PlayedStage> stages = stages_of_days(umpire, 2);
    const Campaign& campaign = *stages.back().version.campaign;
    stages.back().progress = advance_with_a_windfall(stages.rbegin()[1].progress.position, stages.back().inputs,
                                                     campaign, Network(campaign.theatre->map));
    Journal journal(umpire.campaign.path());
    journal.commit(std::span(stages).first(3), {.rules = revision});
    journal.commit(std::span(stages).subspan(3), {.rules = revision});
}

TEST(ADoctoredDay, IsNotExcusedByThisRevisionOrByOneThatNeverWas) {
    for (const int revision : {rules_revision, 0, rules_revision + 1}) {
        const Umpire umpire;
        play_with_windfall(umpire, revision);
        EXPECT_THAT(umpire.expect(1, {"verify"}), HasSubstr("day 2 does not play again")) << revision;
    }
}

TEST(AStageOfTheFirstRelease, IsMadeAgainByteForByte) {
    const Umpire umpire("tests/cases/format-1/towns");
    const kit::Files before = umpire.journal();
    umpire.campaign.edit("journal/day-001/1-move.xml", "<changes", "<chan");
    umpire.expect(0, {"repair"});
    EXPECT_TRUE(umpire.journal() == before);
}

} // namespace
} // namespace vedette
