#include "renderers/canvas/canvas.hpp"
#include "renderers/picture/picture.hpp"

#include <gdk-pixbuf/gdk-pixbuf.h>
#include <gmock/gmock.h>
#include <libdeflate.h>

namespace vedette::picture {
namespace {

using testing::HasSubstr;
using testing::Not;
using testing::ThrowsMessage;
using namespace std::string_literals;

/// Red on the left, and blue on the right.
std::string flag_png(int width, int height) {
    canvas::Canvas flag(width, height, canvas::rgb(0x0000ff));
    flag.fill(canvas::Path().rectangle({0, 0, width / 2.0, 1.0 * height}), canvas::rgb(0xff0000));
    return flag.png();
}

std::string flag_jpeg(int width, int height) {
    const Pixels pixels = pixels_of(flag_png(width, height), width);
    GdkPixbuf* pixbuf = gdk_pixbuf_new_from_data(pixels.rgb.data(), GDK_COLORSPACE_RGB, FALSE, 8, width, height,
                                                 3 * width, nullptr, nullptr);
    gchar* bytes = nullptr;
    gsize count = 0;
    gdk_pixbuf_save_to_buffer(pixbuf, &bytes, &count, "jpeg", nullptr, nullptr);
    std::string jpeg(bytes, count);
    g_free(bytes);
    g_object_unref(pixbuf);
    return jpeg;
}

/// As a phone held upright saves it: on its side, with an Exif block that says so and names the place.
std::string phone_photograph(int width, int height) {
    const std::string exif = "Exif\0\0MM\0*\0\0\0\x08\0\x02"s + "\x01\x12\0\x03\0\0\0\x01\0\x06\0\0"s +
                             "\x88\x25\0\x04\0\0\0\x01\0\0\0\x26\0\0\0\0"s +
                             "\0\x01\0\x1c\0\x07\0\0\0\x0c\0\0\0\x38\0\0\0\0"s + "12 Elm Close";
    return flag_jpeg(width, height).insert(2, "\xff\xe1\0"s + static_cast<char>(exif.size() + 2) + exif);
}

TEST(Picture, APhotographIsTurnedUprightAndScaled) {
    const WebPicture web = for_the_web(phone_photograph(400, 200), 100);
    EXPECT_EQ(web.extension, ".jpg");
    const Pixels pixels = pixels_of(web.bytes, 1000);
    ASSERT_EQ(std::pair(pixels.width, pixels.height), std::pair(50, 100));
    EXPECT_GT(pixels.rgb.front(), 200) << "the red half is at the top";
    EXPECT_GT(pixels.rgb.back(), 200) << "the blue half is at the bottom";
}

TEST(Picture, NothingIsLeftOfWhereItWasTaken) {
    const std::string photograph = phone_photograph(64, 32);
    ASSERT_THAT(photograph, HasSubstr("Elm Close"));
    EXPECT_THAT(for_the_web(photograph).bytes, AllOf(Not(HasSubstr("Elm Close")), Not(HasSubstr("Exif"))));
}

TEST(Picture, ASmallPngStaysASmallPng) {
    const WebPicture web = for_the_web(flag_png(60, 40));
    EXPECT_EQ(std::tie(web.extension, web.width, web.height), std::tuple(".png", 60, 40));
}

TEST(Picture, AHugeOneIsRefusedBeforeItIsUnpacked) {
    std::string png = flag_png(8, 8);
    png.replace(16, 8, "\0\0\x75\x30\0\0\x75\x30"s);
    const std::uint32_t check = libdeflate_crc32(0, &png[12], 17);
    for (unsigned byte = 0; byte < 4; ++byte) {
        png[29 + byte] = static_cast<char>(check >> (24 - 8 * byte));
    }
    EXPECT_THAT([&] { for_the_web(png); }, ThrowsMessage<BadPicture>(HasSubstr("has 900 million pixels")));
}

TEST(Picture, OtherFilesAreRefusedWithAdvice) {
    const auto refusal = [](const std::string& bytes) { return [bytes] { for_the_web(bytes); }; };
    EXPECT_THAT(refusal("<svg xmlns='http://www.w3.org/2000/svg'/>"),
                ThrowsMessage<BadPicture>(HasSubstr("not a JPEG or PNG")));
    EXPECT_THAT(refusal(""), ThrowsMessage<BadPicture>(HasSubstr("not a JPEG or PNG")));
    EXPECT_THAT(refusal("\0\0\0\030ftypheic"s), ThrowsMessage<BadPicture>(HasSubstr("HEIC")));
    EXPECT_THAT(refusal(flag_jpeg(64, 32).substr(0, 40)), ThrowsMessage<BadPicture>(HasSubstr("damaged")));
}

TEST(Picture, OneThatIsCutShortAnywhereIsRefused) {
    const std::string thumbnail = "\xff\xe2\0\x06\xff\xd8\xff\xd9"s;
    for (const std::string& whole : {flag_jpeg(400, 200).insert(2, thumbnail), flag_png(400, 200)}) {
        EXPECT_EQ(for_the_web(whole + "and then a film").width, 400);
        for (std::size_t size = 9; size < whole.size() - 4; size += 37) {
            EXPECT_THAT([&] { for_the_web(whole.substr(0, size)); }, ThrowsMessage<BadPicture>(HasSubstr("cut short")))
                << size << " of " << whole.size();
        }
    }
}

TEST(Picture, NamesAreKnownInAnyCase) {
    EXPECT_TRUE(is_picture_name("IMG_0042.JPG"));
    EXPECT_FALSE(is_picture_name("result.txt"));
}

} // namespace
} // namespace vedette::picture
