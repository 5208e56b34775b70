#include "pipeline/support/text.hpp"
#include "tests/system/post/mails.hpp"

#include <utility>

namespace vedette {
namespace {

using testing::HasSubstr;

/// All that is made of the chief's mail, when it is added to the post and then taken out again.
std::string made_of_reply(const Umpire& umpire, int day, const std::string& body) {
    const std::string file = "orders/" + std::to_string(day) + "/reply.eml";
    umpire.campaign.write(file, mail_from("cinc@example.org", "Re: orders", body, "3 Oct 2026 21:00 +0200"));
    const nlohmann::json read = nlohmann::json::parse(umpire.run({"orders", "--json"}).out);
    umpire.campaign.remove(file);
    std::vector<std::string> parts;
    for (const nlohmann::json& each : read["orders"]) {
        parts.push_back(each["formation"].get<std::string>() + ": " + each["order"].get<std::string>());
    }
    for (const nlohmann::json& each : read["problems"]) {
        parts.push_back("problem: " + each[each["guess"].is_null() ? "reason" : "guess"].get<std::string>());
    }
    for (const nlohmann::json& each : read["passed_over"]) {
        parts.push_back("passed over: " + each["text"].get<std::string>());
    }
    return join(parts, "; ");
}

/// Each line broken at a width, with one prefix on its first part and another on the rest.
std::string broken_up(const std::string& text, std::size_t width, const std::string& first, const std::string& rest) {
    std::string broken;
    for (const std::string& line : lines_of(text)) {
        std::string part = first;
        for (const std::string& word : split(line, " ")) {
            if (part.size() + word.size() > width) {
                broken += std::exchange(part, rest) + "\n";
            }
            part += word + " ";
        }
        broken += part + "\n";
    }
    return broken;
}

/// What mail programs make of a mail of ours.
std::vector<std::string> quotations_of(const std::string& mail) {
    const std::string text = parse_mail(mail)->body;
    const std::string from_html = parse_mail(replace_all(mail, "text/plain", "image/x-none"))->body;
    const std::string headers =
        "Date: Fri, 2 Oct 2026 23:00\nSubject: Day 1\nFrom: umpire@example.org\nTo: cinc@example.org\n\n";
    return {text,
            from_html,
            headers + text,
            headers + "[cid:map.png@01DC]\n" + replace_all(from_html, "\n", "\n\n"),
            "Nobody has heard of this program\n" + broken_up(text, 40, "", ""),
            broken_up(text, 60, "| ", "| "),
            broken_up(text, 60, "UM> ", "UM> "),
            broken_up(text, 30, "> ", ""),
            broken_up(join(split(text, "\n"), " "), 72, "", "")};
}

void expect_only_his_own_words_read(const Umpire& umpire, int day, const std::string& mail) {
    const auto without_strangeness = [](const std::string& made) {
        return replace_all(made, "; passed over: Nobody has heard of this program", "");
    };
    for (const std::string& quotation : quotations_of(mail)) {
        EXPECT_EQ(
            without_strangeness(made_of_reply(umpire, day, "4 corps move to C4\n\n" + quotation + "\nHQ move to B4")),
            "4 French Corps: move C4; Davout: move B4")
            << quotation;
    }
}

TEST(Replies, TheLayoutsOfTheCasesGiveOnlyTheNewOrder) {
    for (const auto& [name, mail] : kit::FolderRef(data_folder() / "tests/cases/replies").files()) {
        const Umpire umpire = on_friday_evening();
        receive(umpire, mail);
        EXPECT_EQ(umpire.json({"orders"})["orders"],
                  R"([{"from": "French CinC", "formation": "4 French Corps", "order": "move C4"}])"_json)
            << name;
    }
}

TEST(Replies, ADispatchIsKnownWhateverWasDoneToIt) {
    const Umpire umpire = on_friday_evening();
    umpire.order(1, "4 corps move to Magdeburg\n1 Prussian Corps move to Magdeburg");
    umpire.play(1);
    umpire.expect(0, {"send"});
    const std::string dispatch = written_mail(umpire, "day-001/french-cinc");
    expect_only_his_own_words_read(umpire, 2, dispatch);

    const std::string text = parse_mail(dispatch)->body;
    const std::string typed_into = replace_all(text, "THE ENEMY\n", "4 corps move to C4\n\nTHE ENEMY\n");
    for (const std::string& quotation : {typed_into, broken_up(typed_into, 200, "> ", "> ")}) {
        EXPECT_EQ(made_of_reply(umpire, 2, "HQ to B4\n\n" + quotation),
                  "Davout: move B4; problem: 4 French Corps move to C4");
    }
    EXPECT_EQ(made_of_reply(umpire, 2, replace_all(text, "Davout: hold", "Davout: move to B4")), "Davout: move B4");
}

TEST(Replies, AReceiptAQueryAndAReminderAreKnownToo) {
    const Umpire umpire = on_friday_evening();
    umpire.expect(0, {"send", "--remind"});
    receive(umpire, mail_from("cinc@example.org", "Orders", "4 corps move to Magdeburg\n\nHQ move from A1 to D5"));
    umpire.expect(1, {"orders", "--query", "1", "--receipts"});
    for (const std::string kind : {"receipt", "query", "reminder"}) {
        expect_only_his_own_words_read(umpire, 1, written_mail(umpire, "day-000/french-cinc-" + kind));
    }

    const std::string receipt = parse_mail(written_mail(umpire, "day-000/french-cinc-receipt"))->body;
    const std::string guess = "Davout move to D5\n";
    const std::string copied = "4 French Corps: move H5; Davout: move D5";
    EXPECT_EQ(made_of_reply(umpire, 1, guess + receipt), copied);
    EXPECT_EQ(made_of_reply(umpire, 1, replace_all(broken_up(receipt, 999, "> ", "> "), "to D5 \n", "to D5\n" + guess)),
              copied);
    const std::string guess_inside = "> " + guess;
    const std::string marked = broken_up(receipt, 999, "> ", "> ");
    for (const std::string& inside : {guess_inside + marked, replace_all(marked, "to D5 \n", "to D5\n" + guess_inside),
                                      replace_all(receipt, "accepts it.\n", "accepts it. " + guess)}) {
        EXPECT_THAT(made_of_reply(umpire, 1, "13 corps hold\n\n" + inside),
                    testing::EndsWith("13 Polish Corps: hold where it is; problem: Davout move to D5"));
    }
    EXPECT_THAT(made_of_reply(umpire, 1, replace_all(receipt, "2 May 1813.\n", "2 May 1813. 4 corps move to C4\n")),
                HasSubstr("problem: 4 French Corps move to C4"));
}

TEST(Replies, AnOldOrderFormNeverReplacesANewOrder) {
    const Umpire umpire = on_friday_evening();
    umpire.expect(0, {"send"});
    const std::string dispatch = written_mail(umpire, "day-000/french-cinc");
    const std::string form =
        "ORDERS FOR DAY 1 from French CinC\n4 French Corps: hold\nDavout: move to B4\nEND OF ORDERS\n";
    EXPECT_EQ(made_of_reply(umpire, 1, "4 corps move to C4\n\n" + form), "4 French Corps: move C4; Davout: move B4");

    receive(umpire, mail_from("cinc@example.org", "Orders", "4 corps move to C4"));
    EXPECT_EQ(made_of_reply(umpire, 1, form), "4 French Corps: move C4; Davout: move B4; problem: 4 French Corps hold");
    const std::string said = receive(umpire, reply_to(dispatch, "cinc@example.org", "", "3 Oct 2026 20:00 +0200")).out;
    EXPECT_THAT(said, HasSubstr("  4 French Corps: move C4\n"));
    EXPECT_THAT(said, HasSubstr("Note: The order form's old line for 4 French Corps is not taken"));
}

TEST(Replies, WordsBelowAQuotationThatIsNotOursAreNamed) {
    const std::string body = "HQ hold\n\n-----Original Message-----\nHow are you?\n\n4 corps move to C4";
    EXPECT_THAT(receive(on_friday_evening(), mail_from("cinc@example.org", "Orders", body)).out,
                HasSubstr("Note: This was taken for part of a quotation, and was not read: \"4 corps move to C4\""));
}

} // namespace
} // namespace vedette
