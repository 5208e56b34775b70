import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { assertSameJournal, atTheDesk, withPlayers } from "./evenings";
import { type Screen, widths } from "./screen";

function withHouseRules() {
  const umpire = withPlayers("towns");
  umpire.edit(
    '<rules base="1813"/>',
    `<rules base="1813"><number name="gold" for="side" start="10"/>
     <order name="borrow" by="side" takes="amount"><add number="gold" amount="target"/></order></rules>`,
  );
  return umpire;
}

const lossOfMen = ["ruling", "20 Division of VI Corps has 3000 men left"];

async function typeOnWhileSending(page: Screen): Promise<void> {
  const words = page.page.getByLabel(/^The orders in words/);
  const sent = await words.inputValue();
  await page.page.route(/\/orders$/, (route) => words.fill(`${sent}, avoid battle`).then(() => route.continue()), {
    times: 1,
  });
  await page.press("Send these orders");
  await page.sees("Your changes are not sent yet.");
  assert.equal(await page.page.getByText("another window").count(), 0);
  assert.equal(await words.inputValue(), `${sent}, avoid battle`);
}

/** Neither a reload nor a poor line loses what he wrote, or has him think it in when it may not be. */
async function borrowOnAPoorLine(page: Screen): Promise<void> {
  await page.choose("Formation", "Letters, supplies and the like…");
  await page.choose("What is to be done", "Borrow");
  await page.fill("How many", "25");
  await page.sees("does not count until you add it");
  await page.page.reload();
  await page.sees("and reach Dresden on day 5");
  await page.page.getByLabel("How many").press("Enter");
  await page.sees("Borrow 25");
  await page.seesNo("does not count until you add it");
  await page.withoutAnswers(/\/state$/, async () => {
    await page.press("Send these orders");
    await page.sees("these orders may not be in");
    assert.match(await page.page.getByLabel(/^The orders in words/).inputValue(), /Dresden.*Borrow 25/s);
  });
  await page.comeBack();
  await page.sees("Your orders are in");
}

/** A map that could not be fetched is not stood in for by another day's. */
async function lookBackOnAPoorLine(screen: Screen): Promise<void> {
  await screen.withoutAnswers(/\/board\?/, async () => {
    await screen.choose("Day", "The eve");
    await screen.sees("The desk does not answer.");
    assert.ok(await screen.page.locator(".map img").isHidden());
  });
  await screen.comeBack();
  await screen.sees("14 August 1813");
}

for (const width of widths) {
  atTheDesk(
    "towns: an evening with a house order, kept as a bundle and restored",
    width,
    withHouseRules,
    async ({ umpire, screen, open }) => {
      const page = await open(umpire.invite("Emperor"), "towns-player");
      await page.sees("VI Corps: where?");
      await page.point("Dresden");
      await page.sees("and reach Dresden on day 5, 19 August 1813");
      await page.sees("It has food for four days, and the march takes five days. It will go hungry");
      await page.check("route");
      await typeOnWhileSending(page);
      await borrowOnAPoorLine(page);
      const picture = await page.page.locator(".map img").getAttribute("src");
      umpire.run(lossOfMen);
      await page.comeBack();
      await page.page.locator(`.map img:not([src="${picture}"])`).waitFor();

      await screen.page.reload();
      await screen.sees("Borrow 25");
      await screen.press("Play day 1");
      await screen.sees("Read the dispatches");
      await lookBackOnAPoorLine(screen);
      await screen.press("Rulings");
      await screen.unfold("Depots, and your own numbers");
      assert.equal(await screen.page.getByLabel("gold of French").inputValue(), "35");
      await screen.fill("gold of Allied", "3");
      await screen.press("Change it…");
      await screen.press("Make this ruling");
      await screen.seesNo("A ruling");
      await screen.check("ruled");
      assertSameJournal(umpire, (other) => {
        other.run(lossOfMen);
        other.run(["day", "--no-render"]);
        other.run(["ruling", "set gold of Allied to 3"]);
      });

      await screen.press("Keeping");
      if (width === widths[0]) {
        await screen.press("Make the book");
        await screen.sees(/^Download .*\.epub$/);
      }
      await screen.press("Make a bundle");
      const [download] = await Promise.all([
        screen.page.waitForEvent("download"),
        screen.page.getByText(/^Download .*\.tar\.gz$/).click(),
      ]);
      await screen.check("keeping");
      await screen.page.getByText("Restore one, or open another campaign").click();
      await screen.drop("Drop a bundle here", "torn.tar.gz", "not a bundle");
      await screen.sees(/torn\.tar\.gz/i);
      screen.expectRefusal(422);
      await screen.check("front");
      await screen.drop("Drop a bundle here", "Copy.tar.gz", readFileSync(await download.path()));
      await screen.sees("15 August 1813");
      assert.equal(readFileSync(join(umpire.home, "copy/journal/head.xml"), "utf8"), umpire.read("journal/head.xml"));
    },
  );
}
