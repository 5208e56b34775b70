#include "pipeline/support/text.hpp"
#include "tests/kit/kit.hpp"

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include <regex>

namespace vedette {
namespace {

using testing::HasSubstr;

/// The compiler that built these tests, with the build's standard and warnings.
std::vector<std::string> project_compiler() {
    const Path build = kit::vedette_program().parent_path();
    std::vector<std::string> command;
    for (const nlohmann::json& entry : nlohmann::json::parse(read_file(build / "compile_commands.json"))) {
        if (entry.at("file").get<std::string>().find("/pipeline/model/") != std::string::npos) {
            command = split(entry.at("command").get<std::string>(), " ");
        }
    }
    const auto is_other_flag = [](const std::string& word) {
        return !word.starts_with("-W") && !word.starts_with("-std=");
    };
    if (command.empty()) {
        throw std::runtime_error("the build has no command for pipeline/model");
    }
    command.erase(std::remove_if(command.begin() + 1, command.end(), is_other_flag), command.end());
    // An untested compiler only warns.
    command.emplace_back("-Werror=switch");
    return command;
}

/// Changed copies of some of the program's files, which the compiler finds before the checkout's own.
class Addition {
public:
    void edit(const std::string& file, std::string_view from, std::string_view to) const {
        if (!copies_.has(file)) {
            copies_.write(file, read_file(data_folder() / file));
        }
        copies_.edit(file, from, to);
    }

    void add_event(const std::string& members) const {
        edit("pipeline/model/event.hpp", "using Happening = std::variant<",
             "struct Mutinied { static constexpr std::string_view tag = \"mutinied\"; " + members +
                 " };\nusing Happening = std::variant<Mutinied, ");
    }

    /// Its errors; empty if it compiles.
    std::string compile(const std::string& file) const {
        const Path source = (copies_.has(file) ? copies_.path() : data_folder()) / file;
        std::vector<std::string> command = project_compiler();
        command.insert(command.end(),
                       {"-fsyntax-only", "-I" + copies_.text(), "-I" + data_folder().string(), source.string()});
        const kit::Ran ran = kit::run_program(command);
        return ran.status == 0 ? "" : "It does not compile:\n" + ran.err;
    }

private:
    kit::Folder copies_;
};

const std::string event_secrecy = "static constexpr Secrecy secrecy = Secrecy::overt;";
const std::string event_as_told = "Mutinied as_told() const { return {}; }";

TEST(Additions, AnEventDoesNotCompileWithoutItsSecrecyOrWhatIsToldOfIt) {
    const auto errors_with = [](const std::string& members) {
        const Addition addition;
        addition.add_event(members);
        return addition.compile("pipeline/knowledge/disclosure.cpp");
    };
    for (const std::string& half : {event_secrecy, event_as_told}) {
        EXPECT_THAT(errors_with(half), testing::AllOf(HasSubstr("Mutinied"), HasSubstr("an event lacks `secrecy`")));
    }
    EXPECT_EQ(errors_with(event_secrecy + event_as_told), "");
}

TEST(Additions, AnEventDoesNotCompileUntilTheDaysNewsTellsItOrIsSilent) {
    const std::string report = "pipeline/reports/words/news.cpp";
    const Addition addition;
    addition.add_event(event_secrecy + event_as_told);
    EXPECT_THAT(addition.compile(report), HasSubstr("Mutinied"));
    addition.edit(report, "NotNews, ToldApart>", "NotNews, ToldApart, EventKinds<Mutinied>>");
    EXPECT_EQ(addition.compile(report), "");
}

TEST(Additions, AnEventDoesNotCompileUntilAPiecesLineTellsItOrIsSilent) {
    const std::string report = "pipeline/reports/words/piece_day.cpp";
    const Addition addition;
    addition.add_event(event_secrecy + event_as_told);
    EXPECT_THAT(addition.compile(report), HasSubstr("Mutinied"));
    addition.edit(report, "NotInItsLine, HouseEvents>", "NotInItsLine, HouseEvents, EventKinds<Mutinied>>");
    EXPECT_EQ(addition.compile(report), "");
}

TEST(Additions, AValueOfAnEnumDoesNotCompileWithoutItsWord) {
    const Addition addition;
    addition.edit("pipeline/model/unit.hpp", "{ a, b, c }", "{ a, b, c, abysmal }");
    EXPECT_THAT(addition.compile("pipeline/model/unit.cpp"),
                testing::AllOf(HasSubstr("Rating::abysmal"), HasSubstr("has no word")));
    addition.edit("pipeline/model/unit.hpp", R"("B", "C")", R"("B", "C", "D")");
    EXPECT_EQ(addition.compile("pipeline/model/unit.cpp"), "");
}

TEST(Additions, AValueOfAnEnumDoesNotCompileUntilTheReportsWordIt) {
    const std::string report = "pipeline/reports/words/order_words.cpp";
    const Addition addition;
    addition.edit("pipeline/model/order.hpp", "enum class Verb { ", "enum class Verb { parley, ");
    addition.edit("pipeline/model/order.hpp", R"(std::array{"hold",)", R"(std::array{"parley", "hold",)");
    EXPECT_THAT(addition.compile(report), HasSubstr("parley"));
    addition.edit(report, "case Verb::hold:", "case Verb::parley: case Verb::hold:");
    EXPECT_EQ(addition.compile(report), "");
}

/// The lines that would let a new value or event through: a `default` among the cases of a scoped enum, and a visitor's
/// case that takes anything and ignores it.
std::vector<std::string> catch_alls_in(const std::string& source) {
    static const std::regex unnamed_anything(R"((\]|operator\(\))\((const )?auto ?&+ ?(/\*.*\*/)?\))");
    const bool visits = source.find("visit(") != std::string::npos || source.find("visit_among<") != std::string::npos;
    std::vector<std::string> found;
    bool in_enum = false;
    for (const std::string& whole : lines_of(source)) {
        const std::string line(trim(whole));
        if (line.starts_with("case ")) {
            const std::size_t colon = line.find(':');
            in_enum = colon != std::string::npos && line.compare(colon, 2, "::") == 0;
        }
        if ((in_enum && line.starts_with("default:")) || (visits && std::regex_search(line, unnamed_anything))) {
            found.push_back(line);
        }
    }
    return found;
}

TEST(Additions, NoSwitchOverAnEnumHasADefaultAndNoVisitorACatchAll) {
    int checked = 0;
    for (const char* top : {"pipeline", "renderers", "terrain"}) {
        for (const auto& entry : std::filesystem::recursive_directory_iterator(data_folder() / top)) {
            if (entry.path().extension() == ".hpp" || entry.path().extension() == ".cpp") {
                EXPECT_THAT(catch_alls_in(read_file(entry.path())), testing::IsEmpty()) << entry.path();
                ++checked;
            }
        }
    }
    EXPECT_GT(checked, 100);
}

TEST(Additions, TheSearchForCatchAllsFindsThem) {
    EXPECT_THAT(catch_alls_in("case Arm::cavalry: return 1;\ndefault: return 0;"), testing::SizeIs(1));
    EXPECT_THAT(catch_alls_in("std::visit(Overloaded{one,\n[](const auto& /*other*/) {}}, what);"), testing::SizeIs(1));
    EXPECT_THAT(catch_alls_in("case 6: return Fate::killed;\ndefault: return Fate::unharmed;"), testing::IsEmpty());
}

} // namespace
} // namespace vedette
