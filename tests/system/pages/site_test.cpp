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
        umpire.campaign.write("battles/2-magdeburg/report.md", "A drummer’s goat bolted.");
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
                              ".filter(address => !/^(data|mailto):/.test(address))"
                              ".map(address => decodeURI(address.split('#')[0])).join('\\n')");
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
            return browser->evaluate("new Promise(function wait(done) { document.querySelector('[aria-busy=true]') ? "
                                     "setTimeout(wait, 5, done)"
                                     " : done(map.getAttribute('src') + ' ' + caption.textContent); })");
        };
        browser->set_width(1280);
        browser->open(site / "maps/index.html");
        EXPECT_THAT(shown(), HasSubstr("day-003/map.png 3 May 1813"));
        browser->evaluate("document.getElementById('back').click()");
        EXPECT_THAT(shown(), HasSubstr("day-002/map.png 2 May 1813"));
        browser->evaluate("document.dispatchEvent(new KeyboardEvent('keydown', {key: 'ArrowLeft'}))");
        EXPECT_THAT(shown(), HasSubstr("day-001/map.png 1 May 1813"));

        const std::string address = browser->evaluate("location.hash");
        browser->open(site / "index.html");
        browser->open(site / "maps/index.html", address);
        EXPECT_THAT(shown(), HasSubstr("day-001/map.png 1 May 1813"));

        // No file can load within one script, so this is a slow line.
        write_file(site / "late.png", read_file(site / "day-003/map.png"));
        EXPECT_THAT(browser->evaluate("days.lastElementChild.firstChild.href = '../late.png'; slider.value = 3;"
                                      "slider.dispatchEvent(new Event('input'));"
                                      "map.getAttribute('src') + ' ' + caption.textContent"),
                    HasSubstr("day-001/map.png 1 May 1813"));
        EXPECT_THAT(shown(), HasSubstr("late.png 3 May 1813"));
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
        browser->open(site / "search/index.html");
        browser->type("drummer's goat");
        EXPECT_EQ(found(), "../battles/2-magdeburg/index.html");
        const std::string address = browser->evaluate("location.search");
        browser->open(site / "index.html");
        browser->open(site / "search/index.html", address);
        EXPECT_EQ(found(), "../battles/2-magdeburg/index.html");
        browser->open(site / "search/index.html", "?q=umpire%E2%80%99s+cat");
        EXPECT_EQ(found(), "../day-001/index.html");
        browser->open(site / "search/index.html", "?q=%3Cimg+src%3Dx%3E");
        EXPECT_EQ(browser->evaluate("count.textContent"), "No pages found.");
    }

    void check_dispatch() {
        browser->set_width(390);
        browser->open(folder / "out/players/french-cinc/day-003/index.html");
        EXPECT_EQ(browser->evaluate("document.querySelector('h2').textContent"), "What you must decide");
        EXPECT_EQ(browser->evaluate("document.querySelector('[href^=mailto]').getBoundingClientRect().bottom < 800"),
                  "true");
        EXPECT_THAT(browser->evaluate("document.querySelector(document.querySelector('[href^=\"#\"]').hash + ' pre')"
                                      ".textContent"),
                    testing::StartsWith("ORDERS FOR DAY 4"));
        browser->open(folder / "out/players/french-cinc/day-000/index.html");
        EXPECT_EQ(browser->evaluate("document.querySelector('[src=\"supply.png\"]').closest('section').id"), "supply");
    }

    void check_beliefs() {
        const auto address_of = [&](const std::string& selector) {
            return browser->evaluate("document.querySelector('" + selector + "').getAttribute('href')");
        };
        browser->open(folder / "out/umpire/day-002/beliefs/index.html");
        EXPECT_EQ(address_of("[rel=prev]"), "../../day-001/beliefs/index.html");
        EXPECT_EQ(address_of("[rel=next]"), "../../day-003/beliefs/index.html");
        EXPECT_EQ(address_of("[aria-current]"), "../../beliefs/index.html");
        EXPECT_FALSE(std::filesystem::exists(site / "beliefs"));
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
    check_dispatch();
    check_beliefs();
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
