#pragma once

#include "pipeline/settings/declaration.hpp"

#include <array>

namespace vedette::setting {

inline constexpr TextSetting publish_wordpress{
    "publish.wordpress", "", "The address of the umpire's WordPress blog, such as https://blog.example.org."};
inline constexpr TextSetting publish_login{"publish.login", "",
                                           "The umpire's user name on that blog. Never a password."};
inline constexpr FlagSetting publish_live{"publish.live", "no",
                                          "Whether a new WordPress post goes live at once, rather than as a draft."};
inline constexpr TextSetting publish_blogger{
    "publish.blogger", "",
    "The secret address that posts to the umpire's Blogger blog, such as name.words@blogger.com."};
inline constexpr NumberSetting publish_mail_size{
    "publish.mail-size", "10", 1, 25, "The most megabytes in a mail to Blogger. Its pictures are made smaller to fit."};

inline constexpr std::array<const Declaration*, 5> publish_settings{&publish_wordpress, &publish_login, &publish_live,
                                                                    &publish_blogger, &publish_mail_size};

} // namespace vedette::setting
