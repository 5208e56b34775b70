// Whatever happens at once, nothing is lost and nothing is done twice.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdirSync, rmSync, watch, writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { jsonIn, type Opener, PlayerCaller, type Reply, UmpireCaller, until, withDesks } from "./caller";
import { assertSameJournal } from "./evenings";
import { program, Umpire } from "./umpire";

const sheet = "orders/1/french-cinc.page.txt";
const statusesOf = async (...replies: Promise<Reply>[]) =>
  (await Promise.all(replies)).map(({ status }) => status).sort();

async function sitDown(open: Opener, umpire = new Umpire()) {
  const desk = await open(umpire);
  const pageOf = (player: string) => new PlayerCaller(desk, umpire.invite(player));
  return { umpire, desk, screen: await UmpireCaller.at(desk), page: pageOf("French CinC"), pageOf };
}

/** A command that runs while the test goes on. Gives its exit status. */
async function command(umpire: Umpire, name: string, ...rest: string[]): Promise<unknown> {
  const env = { ...process.env, ...umpire.environment };
  const child = spawn(program, [name, "campaign", ...rest], { cwd: umpire.home, env, stdio: "ignore" });
  return ((await once(child, "exit")) as unknown[])[0];
}

/** Makes work as long as the test likes, by keeping pandoc waiting. */
class Gate {
  private readonly folder: string;

  constructor(umpire: Umpire) {
    this.folder = join(umpire.home, "gate");
    mkdirSync(this.folder);
    const script = `#!/bin/sh
here=$(dirname "$0")
while [ -e "$here/shut" ]; do touch "$here/reached"; sleep 0.1; done
PATH=\${PATH#*:} exec pandoc "$@"
`;
    writeFileSync(join(this.folder, "pandoc"), script, { mode: 0o755 });
    umpire.environment.PATH = this.folder + delimiter + (process.env.PATH ?? "");
  }

  /** Begins the work, and does `meanwhile` once that has come to the gate. */
  async holding<Result>(work: () => Promise<Result>, meanwhile: () => Promise<unknown>): Promise<Result> {
    rmSync(join(this.folder, "reached"), { force: true });
    writeFileSync(join(this.folder, "shut"), "");
    const result = work();
    try {
      await until(() => existsSync(join(this.folder, "reached")));
      await meanwhile();
    } finally {
      rmSync(join(this.folder, "shut"));
    }
    return result;
  }
}

withDesks("a second tab, or a second click, changes nothing", async (open) => {
  const { umpire, screen, page } = await sitDown(open);
  const change = await page.changeTo("4 corps move to E5\nMessage for French 5 Corps: only once");
  assert.deepEqual(await statusesOf(page.post("/orders", change), page.post("/orders", change)), [200, 200]);
  assert.equal((await page.post("/orders", { ...change, text: "4 corps hold" })).status, 409);
  assert.deepEqual(Object.keys(umpire.files("orders")), ["1/french-cinc.page.txt"]);
  assert.equal((await page.state()).orders?.text, change.text);

  const { version } = await page.changeTo("");
  const rivals = ["D5", "F5"].map((goal) => ({ day: 1, version, text: change.text.replace("E5", goal) }));
  const replies = await Promise.all(rivals.map((rival) => page.post("/orders", rival)));
  assert.deepEqual(replies.map(({ status }) => status).sort(), [200, 409]);
  assert.equal((await page.state()).orders?.text, rivals[replies.findIndex(({ status }) => status === 200)]?.text);

  const note = jsonIn(await screen.get("/paper?name=notes/1.md")) as object;
  await screen.act("paper", { ...note, text: "Rain." });
  await screen.act("paper", { ...note, text: "Rain." });
  assert.equal((await screen.post("/do/paper", { ...note, text: "Snow." })).status, 409);
  assert.deepEqual([umpire.files("notes"), umpire.files("post/replaced")], [{ "1.md": "Rain." }, {}]);

  const twice = async (action: string, body: object) => {
    const whole = { seal: await screen.seal(), ...body };
    const [first, second] = await statusesOf(screen.post(`/do/${action}`, whole), screen.post(`/do/${action}`, whole));
    assert.ok(first === 200 && (second === 409 || second === 503), `${action}: ${first} and ${second}`);
    assert.equal((await screen.post(`/do/${action}`, whole)).status, 409);
  };
  const stale = await screen.seal();
  await twice("play", {});
  await twice("ruling", { text: "place 5 French Corps at Gröningen" });
  await twice("ruling", { text: "disband 5 French Corps" });
  await twice("undo", { wholeDay: false });
  const body = { seal: stale, what: "dispatches", bySmtp: false, to: "html", decisions: [] };
  for (const action of ["preview", "fight", "settle", "mail", "release", "publish"])
    assert.equal((await screen.post(`/do/${action}`, body)).status, 409, action);
  assert.equal((await screen.ask("POST", `/do/file?name=a.txt&seal=${stale}`, "5 French Corps hold")).status, 409);
  assert.equal((await page.state()).lastDay, 0);
  assertSameJournal(umpire, (other) => {
    other.run(["day", "--no-render"]);
    other.run(["ruling", "place 5 French Corps at Gröningen"]);
  });
  assert.equal(umpire.read("journal/day-001/1-move.xml").match(/^ {4}<letter .*only once/gm)?.length, 1);
});

withDesks("a command may run meanwhile, and long work may be stopped", async (open) => {
  const umpire = new Umpire();
  const gate = new Gate(umpire);
  const { screen, page } = await sitDown(open, umpire);
  const [seal, change] = [await screen.seal(), await page.changeTo("4 corps move to E5")];

  let sending: Promise<Reply> | undefined;
  const sent = await gate.holding(
    () => command(umpire, "send"),
    async () => {
      assert.equal((await screen.post("/do/play", { seal })).status, 503);
      assert.equal((await page.state()).window, "open");
      sending = page.post("/orders", change);
    },
  );
  assert.equal(sent, 0);
  // They wait for the command, though not for ever.
  const { status } = (await sending) ?? {};
  assert.ok(status === 200 || status === 503);
  assert.equal(umpire.has(sheet), status === 200);
  jsonIn(await page.post("/orders", change));

  const late = await page.changeTo("4 corps hold");
  umpire.run(["day", "--no-render"]);
  assert.equal((await screen.post("/do/play", { seal })).status, 409);
  assert.equal((await page.post("/orders", late)).status, 409);
  assert.match(umpire.read(sheet), /move to E5/);
  assert.equal((await page.state()).lastDay, 1);

  const stopped = await gate.holding(
    () => screen.post("/do/render", {}),
    async () => {
      assert.notEqual(jsonIn(await screen.get("/work")), null);
      assert.equal((await screen.post("/do/render", {})).status, 503);
      await page.send("4 corps move to F5");
      jsonIn(await screen.post("/stop", {}));
    },
  );
  assert.match(stopped.bytes, /Stopped/);
  assert.equal(jsonIn(await screen.get("/work")), null);
  await screen.act("render");
  assert.equal((await screen.get("/out/umpire/day-001/index.html")).status, 200);
  assert.equal((await page.state()).orders?.text, "4 corps move to F5");
});

withDesks("orders that come as the day is played are in its journal, or are refused", async (open) => {
  const { umpire, screen, pageOf } = await sitDown(open);
  const byCommand = () => until(async () => (await command(umpire, "day", "--no-render")) === 0);
  for (const [day, play] of [byCommand, () => screen.act("play")].map((each, index) => [index + 1, each] as const)) {
    const writers = [
      { page: pageOf("French CinC"), to: "French 5 Corps", lastIn: "" },
      { page: pageOf("French 5 Corps"), to: "French CinC", lastIn: "" },
    ];
    /** False if it is refused. */
    const write = async (writer: (typeof writers)[number], draft: number) => {
      const words = `draft ${draft} to ${writer.to}`;
      const { orders } = await writer.page.state();
      const change = { day, version: orders?.version ?? "", text: `Message for ${writer.to}: ${words}` };
      const { status, bytes } = await writer.page.post("/orders", change);
      assert.ok([200, 409, 503].includes(status), bytes);
      if (status === 200) writer.lastIn = words;
      return status === 200;
    };
    for (const writer of writers) assert.ok(await write(writer, 0));
    await Promise.all([
      play(),
      ...writers.map(async (writer) => {
        for (let draft = 1; draft < 20 && (await write(writer, draft));) draft++;
      }),
    ]);
    for (const writer of writers) assert.ok(!(await write(writer, 99)));

    const letters = umpire.read(`journal/day-00${day}/1-move.xml`).matchAll(/^ {4}<letter .* text="(.*)"/gm);
    const said = writers.map(({ lastIn }) => lastIn).sort();
    assert.deepEqual([...letters].map(([, text]) => text).sort(), said);
    assert.deepEqual(
      Object.values(umpire.files(`orders/${day}`))
        .join("")
        .match(/draft.*/g)
        ?.sort(),
      said,
    );
    assert.ok(!umpire.has(`orders/${day + 1}`));
  }
});

withDesks("the deadline shuts a page, and a day's grace opens it once", async (open) => {
  const umpire = new Umpire();
  umpire.run(["send"]);
  umpire.environment.VEDETTE_NOW = "2026-10-02T20:00:59Z";
  const inTime = await sitDown(open, umpire);
  await inTime.page.send("4 corps move to E5");
  await inTime.desk.close();

  umpire.environment.VEDETTE_NOW = "2026-10-02T20:01:00Z";
  const { screen, page } = await sitDown(open, umpire);
  const { window, deadline } = await page.state();
  assert.deepEqual([window, deadline], ["past-deadline", "22:00 CEST on Friday 2 October"]);
  for (const text of ["4 corps hold", ""])
    assert.match(
      (await page.post("/orders", await page.changeTo(text))).bytes,
      /not in, since the deadline has passed/,
    );
  assert.match(umpire.read(sheet), /move to E5/);

  await screen.act("evening", { graceFrom: deadline });
  await screen.act("evening", { graceFrom: deadline });
  assert.equal((await page.state()).deadline, "22:00 CEST on Saturday 3 October");
  await page.send("4 corps move to D5");
  umpire.run(["day", "--no-render"]);
  assert.match(umpire.read("journal/day-001/1-move.xml"), /words="4 corps move to D5"/);
});

withDesks("a kill of the server loses nothing and doubles nothing", async (open) => {
  const umpire = new Umpire();
  const gate = new Gate(umpire);
  const first = await sitDown(open, umpire);
  await first.page.send("4 corps move to E5");
  await first.desk.close("SIGKILL");
  assert.match(umpire.read(sheet), /4 corps move to E5/);
  umpire.run(["day", "--no-render"]);

  // The first thing written for a day is its embargo, then come its stages, and last its pages.
  mkdirSync(join(umpire.folder, "post"), { recursive: true });
  for (const [index, moment] of ["post", "journal", "pages"].entries()) {
    const day = index + 2;
    const { desk, screen, page } = await sitDown(open, umpire);
    await page.send(`Message for French 5 Corps: day ${day}`);
    const seen = { seal: await screen.seal() };
    const play = () => screen.post("/do/play", seen).catch(() => null);
    if (moment === "pages") {
      await gate.holding(play, () => desk.close("SIGKILL"));
    } else {
      const watcher = watch(join(umpire.folder, moment));
      await Promise.all([once(watcher, "change").then(() => desk.close("SIGKILL")), play()]).finally(() =>
        watcher.close(),
      );
    }
    umpire.run(["verify"]);

    // He presses the button again, on the page that he still has.
    const again = await sitDown(open, umpire);
    assert.equal((await again.page.state()).lastDay, day - 1, moment);
    const wasPlayed = (await again.screen.seal()) !== seen.seal;
    assert.equal((await again.screen.post("/do/play", seen)).status, wasPlayed ? 409 : 200, moment);
    await again.screen.act("release");
    assert.equal((await again.page.state()).lastDay, day, moment);
    await again.desk.close();
  }
  umpire.run(["verify"]);
  assertSameJournal(umpire, (other) => other.run(["day", "--days", "4", "--no-render"]));
});
