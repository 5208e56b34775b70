#include "tests/system/safety/rehearsal.hpp"

#include "pipeline/journal/journal.hpp"
#include "pipeline/support/hash.hpp"
#include "pipeline/support/lists.hpp"
#include "pipeline/support/text.hpp"

#include <csignal>

namespace vedette::safety {
namespace {

using testing::AnyOf;
using testing::HasSubstr;
using testing::IsEmpty;

std::vector<Call> calls_in_peace(const Umpire& umpire, const Words& command, int status) {
    const kit::Folder scratch;
    auto environment = with_fault(umpire, "", 0);
    environment["FAULT_LOG"] = scratch.path() / "log";
    const kit::Ran ran = umpire.run(command, environment);
    EXPECT_EQ(ran.status, status) << join(command, " ") << '\n' << ran.out << ran.err;
    std::vector<Call> calls;
    for (const std::string& line : split(scratch.read("log"), "\n")) {
        calls.push_back({line.substr(0, line.find('\t')), line.substr(std::min(line.find('\t'), line.size() - 1) + 1)});
    }
    return calls;
}

std::string head_in(const Files& files) {
    const std::string* head = find_in(files, "campaign/journal/head.xml");
    const bool nothing_played = head == nullptr || head->find(R"(day="0" stages="1")") != std::string::npos;
    return nothing_played ? "" : *head;
}

std::string digest_of(const Files& files) {
    std::string all;
    for (const auto& [name, bytes] : files) {
        all += name + ' ' + std::to_string(std::hash<std::string>()(bytes)) + '\n';
    }
    return sha256(all);
}

} // namespace

Rehearsal::Rehearsal(const Umpire& umpire, Words command, int status)
    : umpire_(umpire), command_(std::move(command)), status_(status), before_(umpire),
      calls_(calls_in_peace(umpire, command_, status)), after_(umpire) {
    for (const std::string& name : differences(before_.files(), after_.files())) {
        const auto made_it = [&](const Call& call) {
            return call.name != "fsync" && call.name != "mkdir" && ('/' + name).starts_with(call.path);
        };
        EXPECT_TRUE(!after_.files().contains(name) || std::ranges::any_of(calls_, made_it))
            << name << " was written by a call that is not watched";
    }
}

Rehearsal::~Rehearsal() {
    after_.put_back();
}

void Rehearsal::spoil(std::size_t index, const std::string& fault) {
    const Call& call = calls_.at(index);
    SCOPED_TRACE(join(command_, " ") + ": " + fault + " at call " + std::to_string(index + 1) + ", " + call.name + ' ' +
                 call.path);
    before_.put_back();
    const kit::Ran ran = repeater_of(command_).run(fault, index + 1);
    const Files left = umpire_.home.files();
    // Two calls may come to no harm: a write that is taken up again, and closing the emptied list of pages begun.
    const bool may_pass = fault == "short" || (call.name == "close" && call.path.ends_with("/begun"));
    if (may_pass && ran.status == status_) {
        EXPECT_THAT(differences(left, after_.files()), IsEmpty());
        return;
    }
    const bool committed = head_in(left) != head_in(before_.files());
    check_what_is_said(ran, call, fault, committed);
    if (!carried_on_from_.insert(digest_of(left)).second) {
        return;
    }
    ASSERT_TRUE(!committed || head_in(left) == head_in(after_.files()));
    if (command_.front() != "repair") {
        EXPECT_NO_THROW(Journal(umpire_.campaign.path()).for_each_entry([](const Entry&, const Position&) {}));
    }
    carry_on(committed && command_.front() != "repair");
    Files wanted = after_.files();
    Files got = umpire_.home.files();
    if (command_.front() == "repair") { // Each attempt keeps what it replaces in a folder of its own.
        for (Files* files : {&wanted, &got}) {
            std::erase_if(*files, [](const auto& file) { return file.first.starts_with("campaign/undone/"); });
        }
    }
    EXPECT_THAT(differences(got, wanted), IsEmpty());
}

void Rehearsal::check_what_is_said(const kit::Ran& ran, const Call& call, const std::string& fault,
                                   bool committed) const {
    if (fault == "kill") {
        EXPECT_EQ(ran.status, 128 + SIGKILL) << ran.err;
        return;
    }
    EXPECT_EQ(ran.status, 1) << ran.err;
    EXPECT_THAT(ran.err, HasSubstr(fault == "io-error" ? "Input/output error" : "No space left on device"));
    EXPECT_THAT(ran.err, HasSubstr(umpire_.home.text()));
    if (committed && command_.front() != "repair") {
        EXPECT_THAT(ran.err, AnyOf(HasSubstr("do not give the command again"), HasSubstr(" safe, but ")));
    } else if (head_in(before_.files()) != head_in(after_.files()) && command_.front() != "repair") {
        EXPECT_THAT(ran.err, HasSubstr("Mend that, and give the command again.")) << call.path;
    }
}

/// As docs/safe-keeping.md says.
void Rehearsal::carry_on(bool committed) {
    const auto expect = [&](int status, const Words& words) { repeater_of(words).expect(status); };
    if (!committed) {
        expect(status_, command_);
    } else if (command_.front() == "undo") {
        expect(0, {"repair"});
    } else if (command_.front() == "day" || command_.front() == "fight") {
        if (!open_battles(Journal(umpire_.campaign.path()).latest().value().position).empty()) {
            expect(3, {"fight"});
        }
        if (command_.front() == "day" && !contains(command_, "--no-render")) {
            expect(0, {"render"});
        }
    }
}

Repeater& Rehearsal::repeater_of(const Words& command) {
    return repeaters_.try_emplace(command, umpire_, command).first->second;
}

bool is_soak() {
    return std::getenv("VEDETTE_SOAK") != nullptr;
}

} // namespace vedette::safety
