#pragma once

#include "pipeline/server/http.hpp"
#include "pipeline/support/diagnostics.hpp"

#include <nlohmann/json.hpp>

namespace vedette::server {

using Json = nlohmann::json;

Response json_reply(const Json& value, Status status = Status::ok);
/// A page that says one thing.
Response notice_reply(Status status, std::string_view text);
/// In the same form as a refusal.
Response trouble_reply(Status status, std::string_view text);
Response refusal_reply(const Refusal& refusal);

/// Something that was made from users' texts and templates. It may run no script and fetch nothing from elsewhere, and
/// only the desk's own pages may frame it. Its type is by its name's ending.
Response document_reply(const std::string& name, std::variant<std::string, Path> body);
/// A file beneath `folder` that is not hidden, or else "not found".
Response file_reply(const Path& folder, std::span<const std::string> path);
/// One of the desk's own pages, scripts or styles.
Response web_reply(const std::string& name);
/// Throws Failure if they are missing.
Path web_folder();

/// Adds the headers that every reply has.
Response sealed(Response response);

/// `text`, with the remedy as the desk offers it; and `file`, `line` and `isWarning`.
Json message_json(const Diagnostic& diagnostic);
Json messages_json(const Diagnostics& diagnostics);

/// What is thrown for a request that none of the desk's own pages would make.
class BadRequest : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// Nothing if it is not asked. Throws BadRequest.
std::optional<int> day_asked(const Request& request);

template <class List, class Spell>
Json list_json(const List& list, const Spell& spell) {
    Json json = Json::array();
    for (const auto& item : list) {
        json.push_back(spell(item));
    }
    return json;
}

template <class Value>
Json or_null(const std::optional<Value>& value) {
    return value ? Json(*value) : Json();
}

} // namespace vedette::server
