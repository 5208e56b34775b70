#include "tests/kit/umpire/umpire.hpp"

#include "pipeline/support/lists.hpp"
#include "pipeline/support/text.hpp"

#include <array>

namespace vedette {
namespace {

kit::Ran with_status(int status, kit::Ran ran, const kit::Words& words) {
    EXPECT_EQ(ran.status, status) << testing::PrintToString(words) << '\n' << ran.out << ran.err;
    return ran;
}

} // namespace

Umpire::Umpire(const std::string& copy_of, const std::string& name)
    : campaign(home.path() / name), out(home.path() / "out") {
    std::filesystem::create_directory(campaign.path());
    if (!copy_of.empty()) {
        std::filesystem::copy(data_folder() / copy_of, campaign.path(), std::filesystem::copy_options::recursive);
    }
}

kit::Words Umpire::command_line(kit::Words words) const {
    constexpr std::array take_out{"day",     "render",  "orders",   "send",   "proof",
                                  "archive", "publish", "simulate", "evening"};
    if (contains(take_out, words.front()) && !contains(words, "--out")) {
        words.insert(words.end(), {"--out", out.text()});
    }
    if (words.front() != "restore") {
        words.insert(words.begin() + 1, campaign.text());
    }
    return words;
}

kit::Ran Umpire::run(const kit::Words& words, kit::Environment more, const std::string& input) const {
    more.insert(environment.begin(), environment.end());
    return kit::run_vedette(command_line(words), {std::move(more), input, home.path()});
}

kit::Ran Umpire::succeed(const kit::Words& words, const kit::Environment& more) const {
    return with_status(0, run(words, more), words);
}

std::string Umpire::expect(int status, const kit::Words& words) const {
    const kit::Ran ran = with_status(status, run(words), words);
    return ran.out + ran.err;
}

void Umpire::play(int days) const {
    succeed({"day", "--days", std::to_string(days), "--no-render"});
}

nlohmann::json Umpire::json(kit::Words words) const {
    words.emplace_back("--json");
    return nlohmann::json::parse(succeed(words).out);
}

nlohmann::json Umpire::status(kit::Words options) const {
    options.insert(options.begin(), "status");
    return json(std::move(options));
}

nlohmann::json Umpire::formation(const std::string& name, const kit::Words& options) const {
    const nlohmann::json all = status(options)["formations"];
    const auto found =
        std::ranges::find(all, name, [](const auto& each) { return each["name"].template get<std::string>(); });
    return found != all.end() ? *found : nlohmann::json();
}

void Umpire::order(int day, std::string_view text) const {
    campaign.write("orders/" + std::to_string(day) + "/umpire.txt", text);
}

void Umpire::set(const std::string& name, const std::string& value) const {
    campaign.edit("campaign.xml", "</rules>", "<set name=\"" + name + "\" value=\"" + value + "\"/></rules>");
}

void Umpire::install(const std::string& program) const {
    const kit::Ran found = kit::run_program({"sh", "-c", "command -v \"$0\"", program});
    ASSERT_EQ(found.status, 0) << program << " is not installed";
    std::filesystem::remove(programs.path() / program);
    std::filesystem::create_symlink(trim(found.out), programs.path() / program);
}

} // namespace vedette
