#include "pipeline/transport/link/netrc.hpp"

#include "pipeline/support/files.hpp"
#include "pipeline/support/lists.hpp"
#include "pipeline/support/text.hpp"

#include <fmt/core.h>
#include <glib.h>

#include <array>
#include <iomanip>
#include <sstream>

namespace vedette {
namespace {

struct NetrcWord {
    std::string text;
    int line = 0;
};

struct NetrcEntry {
    /// Empty for the default.
    std::string host;
    std::string user;
    /// More than one if it has spaces and no quotation marks.
    std::vector<std::string> password;
    int line = 0;
};

/// Without remarks and macros.
std::vector<NetrcWord> words_of_netrc(std::string_view text) {
    std::vector<NetrcWord> words;
    bool in_macro = false;
    int number = 0;
    for (const std::string& line : lines_of(text)) {
        ++number;
        in_macro = (in_macro && !trim(line).empty()) || trim(line).starts_with("macdef ");
        std::istringstream rest(in_macro ? "" : line);
        for (std::string word; (rest >> std::ws).peek() != '#' && rest >> std::quoted(word);) {
            words.push_back({word, number});
        }
    }
    return words;
}

bool is_netrc_keyword(const std::string& word) {
    return contains(std::array{"machine", "default", "login", "password", "account", "port", "protocol"}, fold(word));
}

std::vector<NetrcEntry> entries_of_netrc(std::string_view text) {
    const std::vector<NetrcWord> words = words_of_netrc(text);
    std::vector<NetrcEntry> entries;
    for (std::size_t at = 0; at < words.size(); ++at) {
        const std::string key = fold(words[at].text);
        if (key == "default") {
            entries.emplace_back();
            continue;
        }
        if (!is_netrc_keyword(key) || ++at == words.size()) {
            continue;
        }
        if (key == "machine") {
            entries.push_back({fold(words[at].text)});
        } else if (key == "login" && !entries.empty()) {
            entries.back().user = words[at].text;
        } else if (key == "password" && !entries.empty()) {
            NetrcEntry& entry = entries.back();
            entry.password = {words[at].text};
            entry.line = words[at].line;
            while (at + 1 < words.size() && words[at + 1].line == entry.line && !is_netrc_keyword(words[at + 1].text)) {
                entry.password.push_back(words[++at].text);
            }
        }
    }
    std::erase_if(entries, [](const NetrcEntry& entry) { return entry.password.empty(); });
    return entries;
}

/// Google and WordPress show a password in groups of four, and take it without the spaces.
std::string password_in(const NetrcEntry& entry, const Path& file) {
    if (entry.password.size() > 1 &&
        !std::ranges::all_of(entry.password, [](const std::string& group) { return group.size() == 4; })) {
        throw Failure(fmt::format("{}:{}: this password has a space in it. Put it in quotation marks.", file.string(),
                                  entry.line));
    }
    return join(entry.password, "");
}

} // namespace

std::optional<Login> login_at(const std::string& host, const std::string& chosen, const std::string& standard,
                              const Credentials& credentials) {
    const std::string& user = chosen.empty() ? standard : chosen;
    if (credentials.password) {
        return Login{user, *credentials.password};
    }
    const Path file = credentials.netrc_file.value_or(Path(g_get_home_dir()) / ".netrc");
    std::error_code missing;
    const std::vector<NetrcEntry> all =
        entries_of_netrc(std::filesystem::is_regular_file(file, missing) ? read_file(file) : "");
    const std::string machine = find_by(all, &NetrcEntry::host, fold(host)) != nullptr ? fold(host) : "";
    std::vector<NetrcEntry> entries = all;
    std::erase_if(entries, [&](const NetrcEntry& entry) { return entry.host != machine; });
    for (const std::string& name : {user, std::string()}) {
        if (const NetrcEntry* entry = find_by(entries, &NetrcEntry::user, name); entry != nullptr && !user.empty()) {
            return Login{user, password_in(*entry, file)};
        }
    }
    if (entries.empty()) {
        return std::nullopt;
    }
    const NetrcEntry& first = entries.front();
    if (!chosen.empty() || first.user.empty()) {
        throw Failure(fmt::format("{}:{}: this password {}.", file.string(), first.line,
                                  chosen.empty() ? "has no login. Add one to the line"
                                                 : fmt::format("is for {}, and none is for {}", first.user, chosen)));
    }
    return Login{first.user, password_in(first, file)};
}

} // namespace vedette
