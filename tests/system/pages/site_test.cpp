#include "pipeline/support/text.hpp"
#include "tests/kit/umpire/squares.hpp"
#include "tests/system/pages/browser.hpp"

namespace vedette::testing_render {
namespace {

using testing::HasSubstr;
using testing::IsEmpty;

/// Three days, rendered beside the program: Ubuntu's Chromium is a snap, which cannot see /tmp.
class SiteInChromium : public testing::Test {
public:
    SiteInChromium() {
        std::filesystem::remove_all(folder);
        umpire.campaign.write("notes/1.md", "The umpire's cat sat on Gröningen.");
        umpire.play(3);
        umpire.succeed({"render", "--out", folder / "out"});
        browser.emplace(folder / "profile");
    }

    ~SiteInChromium() override {
        browser.reset();
        std::error_code still_closing;
        std::filesystem::remove_all(folder, still_closing);
    }

protected:
    /// Every link must lead to a file in the audience's own folder, and no page may be wider than the window.
    void check_page(const Path& page, const Path& audience) {
        browser->open(page);
        const std::string addresses =
            browser->evaluate("[...document.querySelectorAll('[href], [src]')].map(each => each.href || each.src)"
                              ".filter(address => !address.startsWith('data:')).map(decodeURI).join('\\n')");
        for (const std::string& address : split(addresses, "\n")) {
            const Path target = replace_all(address, "file://", "");
            EXPECT_TRUE(std::filesystem::is_regular_file(target) && is_within(target, audience))
                << address << " in " << page;
        }
        EXPECT_EQ(browser->evaluate("document.documentElement.scrollWidth <= innerWidth"), "true") << page;
        EXPECT_EQ(browser->evaluate("[...document.images].every(each => each.alt && each.naturalWidth)"), "true")
            << page;
    }

    void check_pages() {
        int pages = 0;
        browser->set_width(390);
        for (const Path& audience : {site, folder / "out/umpire", folder / "out/players/french-cinc"}) {
            for (const auto& entry : std::filesystem::recursive_directory_iterator(audience)) {
                if (entry.path().extension() == ".html") {
                    check_page(entry.path(), audience);
                    ++pages;
                }
            }
        }
        EXPECT_GT(pages, 50);
    }

    void check_stepper() {
        const auto shown = [&] {
            return browser->evaluate("map.decode().then(() => map.getAttribute('src') + ' ' + caption.textContent)");
        };
        browser->set_width(1280);
        browser->open(site / "maps/index.html");
        EXPECT_THAT(shown(), HasSubstr("day-003/map.png 3 May 1813"));
        browser->evaluate("document.getElementById('back').click()");
        EXPECT_THAT(shown(), HasSubstr("day-002/map.png 2 May 1813"));
        browser->evaluate("document.dispatchEvent(new KeyboardEvent('keydown', {key: 'ArrowLeft'}))");
        EXPECT_THAT(shown(), HasSubstr("day-001/map.png 1 May 1813"));
    }

    void check_search() {
        const auto found = [&] {
            return browser->evaluate(
                "[...results.querySelectorAll('a')].map(each => each.getAttribute('href')).join(' ')");
        };
        browser->open(site / "search/index.html");
        browser->type("GRONINGEN");
        EXPECT_THAT(found(), testing::StartsWith("../towns/groningen/index.html"));
        browser->type(" cat sat");
        EXPECT_EQ(found(), "../day-001/index.html");
        browser->open(site / "search/index.html", "?q=%3Cimg+src%3Dx%3E");
        EXPECT_EQ(browser->evaluate("count.textContent"), "No pages found.");
    }

    const Path folder = kit::vedette_program().parent_path() / "site-in-chromium";
    const Path site = folder / "out/public";
    Umpire umpire = squares_with_a_battle();
    std::optional<Browser> browser;
};

TEST_F(SiteInChromium, WorksFromAFolderOnAPhoneAndWithoutScripts) {
    check_pages();
    check_stepper();
    check_search();
    EXPECT_THAT(browser->troubles(), IsEmpty());

    write_file(site / "broken.html", "<img src='gone.png'><script>broken()</script>");
    browser->open(site / "broken.html");
    EXPECT_THAT(join(browser->troubles(), "\n"),
                testing::AllOf(HasSubstr("ERR_FILE_NOT_FOUND"), HasSubstr("broken is not defined")));

    browser->allow_scripts(false);
    browser->open(site / "maps/index.html");
    EXPECT_EQ(browser->evaluate("[...document.querySelectorAll('#days a')].filter(each => each.offsetHeight).length"),
              "4");
}

} // namespace
} // namespace vedette::testing_render
