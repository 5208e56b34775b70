#pragma once

#include "pipeline/settings/declaration.hpp"

namespace vedette::setting {

// These change how pages look and not how days are played, so they apply to every page as soon as they are set.

inline constexpr TextSetting site_theme{
    "site.theme", "parchment",
    "The look of the web pages: parchment, plain, night, or the name of a style sheet in the campaign's templates/."};
inline constexpr TextSetting site_address{
    "site.address", "",
    "The web address that public/ is uploaded to, which the feed and link previews need for their links."};

} // namespace vedette::setting
