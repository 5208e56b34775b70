#include "pipeline/dice/dice.hpp"
#include "tests/system/safety/rehearsal.hpp"
#include "tests/system/safety/scenes.hpp"

#include <csignal>
#include <numeric>

namespace vedette::safety {
namespace {

std::vector<Scene> all_scenes() {
    std::vector<Scene> all = scenes_in_the_folder();
    all.insert(all.end(), scenes_with_pages().begin(), scenes_with_pages().end());
    return all;
}

/// Every call in the campaign's folder, and the writing of every page of a day. The pages' other calls are all alike,
/// and slow to reach, so outside a soak it is enough to take the first of each kind.
std::vector<std::size_t> calls_to_spoil(const std::vector<Call>& calls, bool is_a_day) {
    std::vector<std::size_t> chosen;
    std::set<std::string> met;
    for (std::size_t index = 0; index < calls.size(); ++index) {
        const auto& [name, path] = calls[index];
        const bool is_a_page = path.starts_with("/out/") && !path.starts_with("/out/.vedette/");
        if (is_soak() || path.starts_with("/campaign") || (is_a_day && is_a_page && name == "write") ||
            met.insert(name + (is_a_page ? "" : path)).second) {
            chosen.push_back(index);
        }
    }
    return chosen;
}

class AFailureAtEveryWrite : public testing::TestWithParam<Scene> {};

/// The calls take the faults in turn, but in a soak each has them all.
TEST_P(AFailureAtEveryWrite, LosesNothing) {
    const Umpire umpire = bare_umpire(GetParam().campaign);
    GetParam().prepare(umpire);
    Rehearsal rehearsal(umpire, GetParam().command, GetParam().status);
    ASSERT_GE(rehearsal.calls().size(), 10U);
    std::map<std::string, std::size_t> turns;
    int spoiled = 0;
    for (const std::size_t index : calls_to_spoil(rehearsal.calls(), GetParam().command.front() == "day")) {
        const std::string& call = rehearsal.calls()[index].name;
        Words faults{"full", "io-error", "no-space"};
        if (call == "write" && is_soak()) {
            faults.emplace_back("short");
        }
        for (const std::string& fault : is_soak() ? faults : Words{faults[turns[call]++ % faults.size()]}) {
            rehearsal.spoil(index, fault);
            ASSERT_FALSE(HasFailure());
            ++spoiled;
        }
    }
    std::cout << spoiled << " faults\n";
}

INSTANTIATE_TEST_SUITE_P(Evening, AFailureAtEveryWrite, testing::ValuesIn(all_scenes()),
                         testing::PrintToStringParamName());

TEST(AFailureToWriteAllAtOnce, IsTakenUpWhereItStopped) {
    const Umpire umpire = bare_umpire();
    Rehearsal rehearsal(umpire, {"day", "--no-render"}, 0);
    for (std::size_t index = 0; index < rehearsal.calls().size(); ++index) {
        if (rehearsal.calls()[index].name == "write") {
            rehearsal.spoil(index, "short");
        }
    }
}

class AKill : public testing::TestWithParam<Scene> {};

TEST_P(AKill, AtSeededMomentsLosesNothing) {
    const Umpire umpire = bare_umpire(GetParam().campaign);
    GetParam().prepare(umpire);
    Rehearsal rehearsal(umpire, GetParam().command, GetParam().status);
    std::vector<std::size_t> moments(rehearsal.calls().size());
    std::iota(moments.begin(), moments.end(), 0);
    Dice("kills", 0, GetParam().name).shuffle(moments);
    ASSERT_GE(std::ssize(moments), GetParam().kills);
    moments.resize(is_soak() ? moments.size() : static_cast<std::size_t>(GetParam().kills));
    for (const std::size_t moment : moments) {
        rehearsal.spoil(moment, "kill");
    }
    std::cout << moments.size() << " kills\n";
}

INSTANTIATE_TEST_SUITE_P(Evening, AKill, testing::ValuesIn(all_scenes()), testing::PrintToStringParamName());

TEST(Kills, AreTwoHundred) {
    int kills = 0;
    for (const Scene& scene : all_scenes()) {
        kills += scene.kills;
    }
    EXPECT_EQ(kills, 200);
}

/// A kill leaves what was written in the system's hands. Only the order of the calls can show what a power cut would
/// do.
TEST(APowerCut, CannotFindTheHeadOnTheDiskBeforeWhatItCounts) {
    const Umpire umpire = bare_umpire();
    order_an_attack_on_burg(umpire);
    umpire.expect(0, {"day", "--no-render"});
    umpire.set("supply.range", "2");
    const Rehearsal rehearsal(umpire, {"day", "--no-render", "--leave-open"}, 0);
    std::set<Path> unsaved;
    Words renamed;
    for (const auto& [call, path] : rehearsal.calls()) {
        if (call == "rename") {
            EXPECT_THAT(unsaved, testing::IsEmpty()) << "when " << path << " is put in place";
            renamed.push_back(Path(path).filename());
        }
        if (call == "fsync") {
            unsaved.erase(path);
        } else if (call != "open" && call != "close") {
            unsaved.insert(call == "write" ? Path(path) : Path(path).parent_path());
        }
        if (call == "fsync" && !renamed.empty() && renamed.back() == "head.xml") {
            break;
        }
    }
    EXPECT_THAT(unsaved, testing::IsEmpty());
    EXPECT_THAT(renamed, testing::ElementsAre(".battle", "result.txt", testing::EndsWith(".xml"), "1-move.xml",
                                              "2-leave-open.xml", "3-night.xml", "head.xml"));
}

/// Mails carry the time at which they were written, so no two runs give the same bytes.
TEST(AFailureInSending, LeavesEveryDispatchToBeWrittenByTheNextRun) {
    const Umpire umpire = bare_umpire();
    umpire.install("pandoc");
    umpire.expect(0, {"day", "--no-render"});
    const SavedHome before(umpire);
    const std::vector<Call> calls = Rehearsal(umpire, {"send"}, 0).calls();
    const Words written = differences(before.files(), umpire.home.files());
    ASSERT_THAT(written, testing::UnorderedElementsAre("campaign/post/2/dispatches.tsv", "campaign/post/2/sent.tsv",
                                                       testing::StartsWith("campaign/post/2/text-"),
                                                       "out/mail/day-001/jan.eml"));
    for (std::size_t index = 0; index < calls.size(); ++index) {
        if (is_soak() || calls[index].name == "write" || calls[index].name == "rename") {
            before.put_back();
            const kit::Ran ran = umpire.run({"send"}, with_fault(umpire, "full", index + 1));
            EXPECT_EQ(ran.status, 1);
            EXPECT_THAT(ran.err, testing::HasSubstr("No space left on device"));
            umpire.expect(0, {"send"});
            EXPECT_EQ(differences(before.files(), umpire.home.files()), written);
        }
    }
}

TEST(AKillWhileTheTableSheetIsPrinted, LeavesNoHalfOfAPdf) {
    const Umpire umpire = bare_umpire();
    order_an_attack_on_burg(umpire);
    umpire.expect(0, {"day", "--no-render"});
    install_script(umpire, "weasyprint", "printf half >\"$2\"; kill -KILL $PPID");
    umpire.expect(128 + SIGKILL, {"day"});
    install_script(umpire, "weasyprint", "printf whole >\"$2\"");
    umpire.expect(3, {"fight"});
    EXPECT_EQ(umpire.campaign.read("battles/2-burg/table-sheet.pdf"), "whole");
}

} // namespace
} // namespace vedette::safety
