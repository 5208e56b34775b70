#pragma once

#include "pipeline/support/enums.hpp"
#include "pipeline/support/files.hpp"
#include "pipeline/support/instant.hpp"

#include <array>

namespace vedette {

enum class PostState {
    /// A mail was on its way when Vedette last knew of it. Blogger may have it.
    sending,
    /// The mail server certainly did not take it.
    unsent,
    mailed,
    draft,
    scheduled,
    live,
};
constexpr auto names_of(PostState /*value*/) {
    return std::array{"sending", "unsent", "mailed", "draft", "scheduled", "live"};
}

enum class Destination { wordpress, blogger, html, hugo, jekyll };
constexpr auto names_of(Destination /*value*/) {
    return std::array{"wordpress", "blogger", "html", "hugo", "jekyll"};
}

struct PublishRequest {
    Destination to = Destination::html;
    Path out;
    /// With either, that post alone is published, finished or not.
    std::optional<int> day;
    std::optional<std::string> battle;
    /// For WordPress: draft, live, or scheduled for `at`.
    std::optional<PostState> state;
    Instant at;
    /// Sends the post that is named even if it has gone before.
    bool again = false;
    /// Connects to nothing, and records nothing.
    bool dry_run = false;

    bool names_one() const { return day || battle; }
    bool is_for_a_blog() const { return to == Destination::wordpress || to == Destination::blogger; }
};

} // namespace vedette
