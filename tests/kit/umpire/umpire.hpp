#pragma once

#include "tests/kit/kit.hpp"

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

namespace vedette {

/// A copy of a campaign, and the real program to run on it.
class Umpire {
public:
    explicit Umpire(const std::string& campaign = "tests/cases/squares") : folder(campaign) {}

    /// The command, then the campaign's folder, then the rest.
    kit::Ran run(std::vector<std::string> words) const {
        words.insert(words.begin() + 1, folder.text());
        return kit::run_vedette(words, surroundings);
    }

    /// The same, failing the test unless it exits with that status. Gives what it printed.
    std::string expect(int status, const std::vector<std::string>& words) const {
        const kit::Ran ran = run(words);
        EXPECT_EQ(ran.status, status) << testing::PrintToString(words) << '\n' << ran.out << ran.err;
        return ran.out + ran.err;
    }

    void order(int day, std::string_view text) const {
        folder.write("orders/" + std::to_string(day) + "/umpire.txt", text);
    }

    nlohmann::json status(std::vector<std::string> more = {}) const {
        more.insert(more.begin(), {"status", "--json"});
        return nlohmann::json::parse(run(more).out);
    }

    /// Null if the status does not list it.
    nlohmann::json formation(const std::string& name, const std::vector<std::string>& more = {}) const {
        const nlohmann::json all = status(more)["formations"];
        const auto found =
            std::ranges::find(all, name, [](const auto& each) { return each["name"].template get<std::string>(); });
        return found != all.end() ? *found : nlohmann::json();
    }

    /// In tests/cases/squares these bring on a battle on day 2, called 2-magdeburg.
    void order_a_battle() const {
        order(1, "4 French Corps move to E5\n1 Prussian Corps move to Magdeburg");
        order(2, "4 French Corps attack Magdeburg");
    }

    kit::Folder folder;
    kit::Surroundings surroundings;
};

} // namespace vedette
