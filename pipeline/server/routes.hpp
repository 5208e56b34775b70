#pragma once

#include "pipeline/server/replies.hpp"

namespace vedette::server {

/// One thing that can be asked of a `Context`, at an address that goes on with its name.
template <class Context>
struct Route {
    std::string_view method;
    std::string_view name;
    Response (*answer)(Context& context, const Request& request, std::span<const std::string> rest);
};

/// `path` is what is left of the request's.
template <class Context>
Response follow(std::span<const Route<Context>> routes, Context& context, const Request& request,
                std::span<const std::string> path) {
    const std::string name = path.empty() ? "" : path.front();
    const std::string method = request.method == "HEAD" ? "GET" : request.method;
    bool is_known = false;
    for (const Route<Context>& route : routes) {
        if (route.name == name && route.method == method) {
            return route.answer(context, request, path.subspan(path.empty() ? 0 : 1));
        }
        is_known = is_known || route.name == name;
    }
    return trouble_reply(is_known ? Status::wrong_method : Status::not_found, "There is no such page.");
}

} // namespace vedette::server
