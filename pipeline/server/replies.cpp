#include "pipeline/server/replies.hpp"

#include "pipeline/server/remedies.hpp"
#include "pipeline/support/cures.hpp"
#include "pipeline/support/lists.hpp"
#include "pipeline/support/text.hpp"

#include <fmt/core.h>

namespace vedette::server {
namespace {

constexpr const char* policy_header = "Content-Security-Policy";
constexpr const char* html_type = "text/html; charset=utf-8";

/// Empty for what a browser should only save.
std::string type_of(const std::string& name) {
    static const std::map<std::string, std::string> types{{".html", html_type},
                                                          {".css", "text/css; charset=utf-8"},
                                                          {".js", "text/javascript; charset=utf-8"},
                                                          {".png", "image/png"},
                                                          {".jpg", "image/jpeg"},
                                                          {".jpeg", "image/jpeg"},
                                                          {".gif", "image/gif"},
                                                          {".svg", "image/svg+xml"}};
    const std::string* type = find_in(types, fold(Path(name).extension().string()));
    return type != nullptr ? *type : "";
}

Status status_of(Trouble kind) {
    switch (kind) {
    case Trouble::busy: return Status::unavailable;
    case Trouble::stale: return Status::conflict;
    case Trouble::bad_input:
    case Trouble::damaged_journal:
    case Trouble::newer_journal:
    case Trouble::failed:
    case Trouble::over:
    case Trouble::out_of_turn:
    case Trouble::battle_waits: break;
    }
    return Status::unprocessable;
}

} // namespace

Response json_reply(const Json& value, Status status) {
    return {status, "application/json", value.dump(-1, ' ', false, Json::error_handler_t::replace)};
}

Response notice_reply(Status status, std::string_view text) {
    return {status, html_type,
            fmt::format(R"(<!DOCTYPE html><html lang="en-GB"><meta charset="utf-8"><title>Vedette</title>)"
                        R"(<meta name="viewport" content="width=device-width, initial-scale=1">)"
                        R"(<link rel="icon" href="/web/icon.svg"><link rel="stylesheet" href="/web/style.css">)"
                        R"(<main class="front"><h1>Vedette</h1><p>{}</p></main></html>)",
                        text)};
}

Response trouble_reply(Status status, std::string_view text) {
    return json_reply({{"messages", Json::array({message_json({.message = std::string(text)})})}}, status);
}

Response refusal_reply(const Refusal& refusal) {
    return json_reply({{"messages", list_json(refusal.diagnostics(), message_json)}}, status_of(refusal.kind()));
}

Response document_reply(const std::string& name, std::variant<std::string, Path> body) {
    Response response{Status::ok, type_of(name), std::move(body)};
    response.headers[policy_header] = "default-src 'none'; img-src 'self' data:; style-src 'self' 'unsafe-inline'; "
                                      "base-uri 'none'; form-action 'none'; frame-ancestors 'self'";
    if (response.type.empty() || name.ends_with(".js")) {
        response.type = "application/octet-stream";
        response.headers["Content-Disposition"] = "attachment";
    }
    return response;
}

Response file_reply(const Path& folder, std::span<const std::string> path) {
    const Path file = folder / join(path, "/");
    const bool is_hidden = std::ranges::any_of(path, [](const std::string& part) { return part.starts_with('.'); });
    std::error_code unreadable;
    if (is_hidden || !std::filesystem::is_regular_file(file, unreadable) || !is_within(file, folder)) {
        return notice_reply(Status::not_found, "There is no such page, or it has not been made yet.");
    }
    return document_reply(file.filename(), file);
}

Path web_folder() {
    for (const Path& above : {std::filesystem::read_symlink("/proc/self/exe").parent_path(), data_folder()}) {
        if (std::filesystem::exists(above / "web/desk.js")) {
            return above / "web";
        }
    }
    throw Failure("Vedette cannot find its web/ folder, which has the desk's pages.", {Cure::name_data_folder});
}

Response web_reply(const std::string& name) {
    static const Path folder = web_folder();
    Response response = file_reply(folder, std::array{name});
    if (response.status == Status::ok && !type_of(name).empty()) {
        response = {Status::ok, type_of(name), response.body};
    }
    return response;
}

Response sealed(Response response) {
    response.headers.insert({{policy_header, "default-src 'self'; img-src 'self' data:; object-src 'none'; "
                                             "base-uri 'none'; form-action 'none'; frame-ancestors 'none'"},
                             {"Referrer-Policy", "no-referrer"},
                             {"X-Content-Type-Options", "nosniff"},
                             {"X-Robots-Tag", "noindex"},
                             {"Cross-Origin-Resource-Policy", "same-origin"},
                             {"Cache-Control", "no-store"}});
    return response;
}

Json message_json(const Diagnostic& diagnostic) {
    return {{"text", words_of({diagnostic.message, diagnostic.remedy})},
            {"file", diagnostic.where.file},
            {"line", diagnostic.where.line},
            {"isWarning", diagnostic.severity == Severity::warning}};
}

Json messages_json(const Diagnostics& diagnostics) {
    return list_json(diagnostics.all(), message_json);
}

std::optional<int> day_asked(const Request& request) {
    const std::optional<int> day = parse_int(request.asked("day"));
    if (!day && !request.asked("day").empty()) {
        throw BadRequest("The day is not a number.");
    }
    return day;
}

} // namespace vedette::server
