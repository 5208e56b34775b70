import assert from "node:assert/strict";
import { atTheDesk } from "./evenings";
import { MailServers } from "./mailServers";
import { widths } from "./screen";
import { Umpire } from "./umpire";

const reply = `From: Five <five@example.org>
Subject: Re: orders for day 1
Date: Fri, 2 Oct 2026 10:00:00 +0000
Message-ID: <one@example.org>

5 corps move to C4
`;

const servers = new MailServers();

async function withMailServers() {
  const umpire = new Umpire();
  await servers.serve(umpire);
  return umpire;
}

atTheDesk(
  "mail: sent and fetched from the screens, and the evening's switches",
  widths[0],
  withMailServers,
  async ({ screen }) => {
    await screen.press("Read the opening dispatches");
    await screen.framed("A dispatch for French 5 Corps");
    assert.deepEqual(servers.recipients(), []);
    await screen.press("Send the dispatches");
    await screen.page.getByRole("log").waitFor();
    assert.deepEqual(servers.recipients().sort(), ["cinc@example.org", "five@example.org", "prussia@example.org"]);
    await screen.press("Close");

    servers.deliver(reply);
    await screen.press("Fetch the mail");
    await screen.sees("French 5 Corps has sent orders");
    await screen.press("Receipts…");
    await screen.sees("Read as your order for");
    await screen.check("receipts");
    await screen.press("Send the receipts");
    await screen.page.locator("dialog").getByRole("log").waitFor();
    assert.deepEqual(servers.recipients().slice(3), ["five@example.org"]);
    await screen.press("Close");

    await screen.press("Players");
    await screen.sees("The deadline is 22:00 CEST on Friday 2 October.");
    await screen.press("Give a day’s grace");
    await screen.sees("The deadline is 22:00 CEST on Saturday 3 October.");
    await screen.page.getByLabel("Let the evening run itself").click();
    await screen.press("Pause it");
    await screen.sees("It is paused");
    await screen.check("evening");
    await screen.press("Let it go on");
    await screen.seesNo("It is paused");
    await screen.page.getByLabel("Let the evening run itself").click();
    await screen.seesNo("Pause it");
  },
);
