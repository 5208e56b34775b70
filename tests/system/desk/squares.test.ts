import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { assertSameJournal, atTheDesk, type Sitting } from "./evenings";
import { type Screen, widths } from "./screen";
import { checkout, Umpire } from "./umpire";

const mail = `From: Five <five@example.org>
Subject: Orders for day 1
Date: Fri, 2 Oct 2026 10:00:00 +0000
Message-ID: <one@example.org>

5 corps move from D5 to C4
`;

async function sendDispatches(screen: Screen, button: string, words: string): Promise<void> {
  await screen.press(button);
  await screen.framed(words);
  await screen.press("Write the dispatches as files");
  await screen.sees("Download prussian-cinc.eml");
}

async function playerGivesOrders(page: Screen): Promise<void> {
  await page.sees("You have sent no orders yet.");
  await page.sees("You can change them until 22:00 CEST on Friday 2 October.");
  await page.point("4 French Corps");
  await page.sees("4 French Corps: where?");
  await page.point("L9");
  await page.sees("It will arrive with no food left");
  await page.point("F5");
  await page.sees("it will reach F5 tonight");
  await page.seesNo("L9");
  await page.sees("These orders are not sent yet.");
  await page.check("pointed");
  await page.point("Davout");
  await page.choose("What is to be done", "Follow a friend");
  await page.point("4 French Corps");
  await page.sees("Davout: follow 4 French Corps");
  // Once that is written, his own counter is a choice of formation again.
  await page.point("4 French Corps");
  await page.sees("4 French Corps: where?");
  await page.choose("Formation", "Letters, supplies and the like…");
  await page.choose("To whom", "French 5 Corps");
  await page.fill("Your words", "Keep <b>close</b> to me.");
  await page.press("Add this to the orders");
  await page.sees('Letter to French 5 Corps: "Keep <b>close</b> to me."');
  await page.press("Send these orders");
  await page.sees("Your orders are in, since 12:00 CEST on Friday 2 October.");
  await page.check("sent");
}

async function takeThePost({ screen }: Sitting): Promise<void> {
  await screen.drop("Drop mails or texts here", "five.eml", mail);
  await screen.sees("5 French Corps is at B4, not D5");
  await screen.sees("French CinC has sent orders");
  await screen.check("problem");
  await screen.press("Take the guess");
  await screen.sees("French 5 Corps has sent orders");
  await screen.unfold("Paste a player’s orders");
  await screen.choose("From", "Prussian CinC");
  await screen.fill("What he wrote", "1 Corps hold Magdeburg");
  await screen.press("Notes");
  await screen.press("Post");
  await screen.press("File it");
  await screen.sees("Prussian CinC has sent orders");
  assert.equal(await screen.page.locator(".arrow").count(), 4);
  await screen.check("post");
}

async function fightOnTheTable({ screen, umpire }: Sitting): Promise<void> {
  await screen.press("Its sheet and odds");
  const sheet = await screen.page.getByRole("link", { name: "The table sheet, to print" }).getAttribute("href");
  assert.match(
    await (await screen.page.request.get(new URL(sheet ?? "", screen.page.url()).href)).text(),
    /4 French Corps/,
  );
  await screen.unfold("Notes and photographs");
  await screen.drop("Drop photographs here", "Move 3 the bridge.PNG", readFileSync(join(checkout, "docs/desk.png")));
  await screen.sees("Kept as move-3-the-bridge.png.");
  await screen.check("battle");

  await screen.press("Give the result of Magdeburg");
  await screen.choose("The winner", "French");
  await screen.fill("13 Infantry Brigade", "12");
  await screen.fill("1 Infantry Brigade", "lost 900 men");
  await screen.press("Carry on with this");
  await screen.page.locator("[aria-invalid=true]").waitFor();
  screen.expectRefusal(422);
  assert.equal(await screen.page.locator("[aria-invalid=true]").inputValue(), "12");
  await screen.check("result");
  await screen.fill("13 Infantry Brigade", "2");
  await screen.press("Carry on with this");
  await screen.sees("Read the dispatches");
  assert.match(
    umpire.read("battles/2-magdeburg/result.txt"),
    /^# The battle of Magdeburg.*winner: French\n.*13 Infantry Brigade: 2\n/s,
  );
}

async function overrule({ screen }: Sitting): Promise<void> {
  await screen.press("Rulings");
  await screen.drag("5 French Corps", "Gröningen");
  await screen.fill(/^Because/, "the bridge was down");
  await screen.check("ruling");
  await screen.press("Make this ruling");
  await screen.seesNo("A ruling");
  await screen.choose("Formation", "5 French Corps");
  await screen.fill("17 Infantry Brigade, in men", "3500");
  await screen.check("figures");
  await screen.press("Change it…");
  await screen.press("Make this ruling");
  await screen.seesNo("A ruling");
  await screen.fill("Any ruling", "disband 5 French Corps");
  await screen.press("Make the ruling");
  await screen.sees("5 French Corps is taken out of the campaign.");
  await screen.press("Take back the last step…");
  await screen.press("Take it back");
  await screen.sees("That is taken back.");
}

for (const width of widths) {
  atTheDesk(
    "squares: two evenings, with a battle on the table",
    width,
    () => new Umpire(),
    async (sitting) => {
      const { umpire, screen, open } = sitting;
      await screen.sees("French CinC has sent nothing");
      await screen.check("opening");
      await sendDispatches(screen, "Read the opening dispatches", "A dispatch for French 5 Corps");
      await screen.check("dispatches");
      await screen.press("Close");
      await screen.press("Players");
      await screen.press("Make a link for French CinC");
      await screen.sees("Open his page");
      await screen.check("players");
      const page = await open(umpire.invite("French CinC"), "player");
      await playerGivesOrders(page);

      await screen.press("Post");
      await takeThePost(sitting);
      await screen.press("Preview it");
      await screen.page.getByAltText("The map as it would be").waitFor();
      await screen.check("preview");
      await screen.press("Close");
      assert.ok(!umpire.has("journal/head.xml"));
      await screen.page.getByRole("button", { name: "Play day 1" }).dblclick();
      await screen.sees("Read the dispatches");
      await screen.check("played");

      await page.page.reload();
      await page.sees("The umpire is playing the day.");
      await screen.press("Notes");
      await screen.choose("To be read by", "The French side");
      await screen.fill("The note", "Your spy is hanged.");
      await screen.choose("To be read by", "Everyone");
      await screen.sees("What you wrote for “The French side” is not saved.");
      await screen.press("Go back to it");
      await screen.press("Save the note");
      await screen.sees("Saved.");
      await screen.check("notes");
      assert.equal(umpire.read("notes/1.french.md"), "Your spy is hanged.");
      await sendDispatches(screen, "Read the dispatches", "Keep <b>close</b> to me.");
      await screen.press("Close");

      await page.page.reload();
      await page.press("Read the dispatch");
      await page.framed("Your spy is hanged.");
      await page.check("dispatch");
      await page.press("The day before");
      await page.framed("30 April 1813");
      await page.press("The day after");
      await page.press("Close");
      await page.fill(/^The orders in words/, "4 corps attack from E5 to Magdeburg");
      await page.sees("Do you mean");
      await page.check("guess");
      await page.press("Yes, write that");
      await page.seesNo("Do you mean");
      await page.press("Send these orders");
      await page.sees("Your orders are in");

      await screen.press("Play day 2");
      await fightOnTheTable(sitting);
      await overrule(sitting);

      await screen.choose("Day", "The eve");
      await screen.sees("30 April 1813");
      await screen.choose("Seen by", "Prussian CinC");
      await screen.page.locator('.map img[src*="reader=Prussian"]').waitFor();
      assert.deepEqual((await screen.countersShown()).sort(), ["1 Prussian Corps", "Blücher"]);
      await screen.choose("Day", "Day 2");
      await screen.press("Send");
      await screen.check("send");
      await screen.press("Read the post, and publish…");
      await screen.framed("2 May 1813");
      await screen.press("Write the posts");
      await screen.sees("Nothing has left this computer.");
      await screen.check("publish");

      assertSameJournal(umpire, (other) => {
        other.run(["day", "--days", "2", "--no-render"], 3);
        other.write("battles/2-magdeburg/result.txt", umpire.read("battles/2-magdeburg/result.txt"));
        other.run(["day", "--no-render"]);
        other.run(["ruling", "place 5 French Corps at Gröningen because the bridge was down"]);
        other.run(["ruling", "17 Infantry Brigade of 5 French Corps has 3500 men left"]);
      });
    },
  );
}
