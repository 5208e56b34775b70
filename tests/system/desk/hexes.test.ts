import assert from "node:assert/strict";
import { assertSameJournal, atTheDesk, withPlayers } from "./evenings";
import { widths } from "./screen";

function byHand() {
  const umpire = withPlayers("hexes");
  umpire.edit("</rules>", '<set name="initiative.by-hand" value="yes"/></rules>');
  return umpire;
}

for (const width of widths) {
  atTheDesk("hexes: an evening with dice thrown by hand", width, byHand, async ({ umpire, screen, open }) => {
    const page = await open(umpire.invite("Emperor"), "hexes-player");
    await page.choose("Formation", "French IV Corps");
    await page.choose("What is to be done", "Stay here, and accept battle");
    await page.press("Add this to the orders");
    await page.choose("What is to be done", "If the enemy is seen, halt");
    await page.press("Add this to the orders");
    await page.press("Take out French IV Corps: if the enemy is seen, halt");
    await page.press("Send these orders");
    await page.sees("Your orders are in");
    await page.check("sent");

    await screen.press("Orders");
    await screen.point("Prussian I Corps");
    await screen.choose("What is to be done", "Attack a place");
    await screen.point("Charleroi");
    await screen.sees("Prussian I Corps: attack Charleroi (D6)");
    await screen.check("orders");
    await screen.press("File your own orders");
    await screen.sees("These are filed.");
    await screen.press("Play day 1");

    await screen.press("Its sheet and odds");
    await screen.press("The odds");
    await screen.sees("These odds are exact.");
    await screen.check("odds");
    await screen.press("Close");
    await screen.press("Give the result of Charleroi");
    for (const [side, face] of [
      ["Allied", "4"],
      ["French", "3"],
    ] as const) {
      const field = screen.page.getByLabel(new RegExp(`^Dice ${side}`));
      const count = Number(/(\d+) dice/.exec(await field.locator("..").innerText())?.[1]);
      await field.fill(Array.from({ length: count }, () => face).join(" "));
    }
    await screen.check("dice");
    await screen.press("Carry on with this");
    await screen.press("Read the dispatches");
    await screen.press("Show them on the players’ pages");
    await screen.sees("The players' pages now show the day.");
    await page.page.reload();
    await page.press("Read the dispatch");
    assert.match(await page.framed("15 June 1815"), /battle of Charleroi/i);

    await screen.press("Close");
    await screen.press("Play day 2");
    await screen.press("Give the dice for turn 1");
    await screen.fill(/^Armée du Nord/, "1");
    await screen.fill(/^Prussian Army/, "6");
    await screen.check("initiative");
    await screen.press("Carry on with this");
    await screen.seesNo("The dice for turn 1");

    assertSameJournal(umpire, (other) => {
      other.run(["day", "--no-render"], 3);
      other.write("battles/1-charleroi/result.txt", umpire.read("battles/1-charleroi/result.txt"));
      other.run(["day", "--no-render"]);
      other.run(["day", "--no-render"], 3);
      other.write("dice/day-2-turn-1.txt", umpire.read("dice/day-2-turn-1.txt"));
      other.run(["day", "--no-render"]);
    });
  });
}
