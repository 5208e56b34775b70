#include "pipeline/formats/mail/compose.hpp"
#include "pipeline/support/text.hpp"

#include <gmock/gmock.h>

#include <set>

namespace vedette {
namespace {

TEST(AMailsPicture, HasAnIdThatNoOtherMailsHas) {
    std::set<std::string> ids;
    for (const auto& [to, map] : {std::pair("a@example.org", "1"), {"b@example.org", "1"}, {"a@example.org", "2"}}) {
        const std::string bytes = compose_mail({.from = {"", "umpire@example.org"},
                                                .to = {"", to},
                                                .html = "<img src=\"cid:map.png\">",
                                                .pictures = {{"map.png", map}}});
        const std::string id = split(bytes.substr(bytes.find("Content-Id:")), "<>").at(1);
        EXPECT_TRUE(ids.insert(id).second) << id;
        EXPECT_THAT(replace_all(bytes, "=\r\n", ""), testing::HasSubstr("src=3D\"cid:" + id + '"'));
        EXPECT_THAT(bytes, testing::ContainsRegex("multipart/related;[^:]*type=\"text/html\""));
    }
}

} // namespace
} // namespace vedette
