// What the desk refuses, and what it keeps to itself. tests/unit/server has the limit on time.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { cpSync, mkdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Caller, jsonIn, type Opener, PlayerCaller, type Reply, UmpireCaller, withDesks } from "./caller";
import { launchChromium, Screen } from "./screen";
import { listenersOn, rowsOf, sourceOf } from "./sources";
import { checkout, Umpire } from "./umpire";

async function sitDown(open: Opener, umpire = new Umpire(), more: string[] = []) {
  const desk = await open(umpire, more);
  const page = new PlayerCaller(desk, umpire.invite("French CinC"));
  const [key, playersKey] = [new URL(desk.address).searchParams.get("key") ?? "", page.base.replace("/play/", "")];
  return { umpire, desk, page, key, playersKey, screen: await UmpireCaller.at(desk), stranger: new Caller(desk) };
}

async function assertStatus(status: number, reply: Promise<Reply>, what?: string): Promise<void> {
  const { status: given, bytes } = await reply;
  assert.equal(given, status, `${what ?? ""} got ${given}: ${bytes.slice(0, 300)}`);
}

/** A figure from the desk's table in docs/limits.md. */
function stated(what: string): number {
  const [, figure, unit] = new RegExp(`^\\| ${what} \\| (\\d+)( KB)? \\|$`, "m").exec(sourceOf("docs/limits.md")) ?? [];
  assert.ok(figure, what);
  return Number(figure) * (unit ? kilobyte : 1);
}
const kilobyte = 1024;

withDesks("every route wants its own key", async (open) => {
  const { umpire, desk, page, screen, stranger, key, playersKey } = await sitDown(open);
  assert.match(desk.address, /^http:\/\/127\.0\.0\.1:\d+\/\?key=[0-9a-f]{32}$/);
  const { port } = new URL(desk.origin);
  assert.deepEqual(listenersOn(Number(port)), ["0100007F"]);

  const { status, headers } = await stranger.get(`/?key=${key}`);
  assert.deepEqual([status, headers.location, headers["referrer-policy"]], [303, "/", "no-referrer"]);
  assert.match(String(headers["set-cookie"]), /^vedette-\d+=[0-9a-f]{32}; Path=\/; HttpOnly; SameSite=Strict$/);
  assert.ok(!String(headers["set-cookie"]).includes(key));
  await assertStatus(200, stranger.get("/", screen.headers));

  // Fewer than a hundred in all, or they would be refused for their number.
  const before = umpire.files("");
  const asPlayer = { cookie: `vedette-${port}=${playersKey}` };
  for (const [method, path] of [
    ...rowsOf("umpire_routes.cpp", "desk_routes").map(([verb, name]) => [verb, `/api/${name}`] as const),
    ...rowsOf("umpire_routes.cpp", "campaign_routes").map(([verb, name]) => [verb, `${screen.base}/${name}`] as const),
  ]) {
    await assertStatus(403, stranger.ask(method, path), path);
    await assertStatus(403, stranger.ask(method, `${path}?key=${playersKey}`, undefined, asPlayer), path);
  }
  for (const path of ["/", "/?key=", `/?key=${playersKey}`, `/?key=${key.slice(1)}`, `/api/campaigns?key=${key}`])
    await assertStatus(403, stranger.get(path), path);
  await assertStatus(403, stranger.get("/", { cookie: `vedette-${port}=` }));
  for (const path of ["/../../api/campaigns", "/api/campaigns", "/out/umpire/index.html", "/do/play"])
    await assertStatus(404, page.get(path), path);
  assert.deepEqual(umpire.files(""), before);

  const change = await page.changeTo("4 corps hold");
  umpire.run(["invite", "French CinC", "--revoke"]);
  for (const [method, name] of rowsOf("player_routes.cpp", "player_routes")) {
    for (const wrong of [playersKey, `vdt${"0".repeat(32)}`, "revoked", key, ""])
      await assertStatus(403, stranger.ask(method, `/play/${wrong}/${name}`), `${wrong}/${name}`);
  }
  await assertStatus(403, page.post("/orders", change));
  assert.ok(!umpire.has("orders"));
  assert.notEqual(umpire.invite("French CinC"), page.base);
  await assertStatus(403, page.get("/state"));
});

withDesks("a player orders only his own formations, in his own campaign", async (open) => {
  const umpire = new Umpire();
  const desk = await open(umpire, [], ".");
  const page = new PlayerCaller(desk, umpire.invite("French 5 Corps"));
  for (const text of [
    "4 French Corps move to A1\n1 Prussian Corps move to L1",
    "From: French CinC\n\n4 French Corps move to A1",
    "From: umpire\nVia: Vedette's desk\n\n1 Prussian Corps move to L1",
  ]) {
    await page.send(text);
    const read = (await page.state()).orders?.read;
    assert.deepEqual(read?.orders, [], text);
    assert.ok(read.problems.length > 0, text);
  }
  const change = await page.changeTo("5 corps hold");
  for (const day of [2 ** 32 + 1, 1.5, 1e300, "1", null])
    await assertStatus(400, page.post("/orders", { ...change, day }), String(day));
  const screen = await UmpireCaller.at(desk);
  await screen.act("play", { anyway: true });
  assert.doesNotMatch(umpire.read("journal/day-001/1-move.xml"), /<instruction|<marched/);
  await assertStatus(400, new Caller(desk).get("/api/c", screen.headers));

  const copy = join(umpire.home, "backup");
  cpSync(umpire.folder, copy, { recursive: true });
  assert.match((await page.get("/state")).bytes, /leads to two campaigns/);
  await assertStatus(409, page.post("/orders", change));
  writeFileSync(join(copy, ".private/keys.tsv"), "damaged\n");
  await assertStatus(200, page.get("/state"));
});

withDesks("it answers only at its own addresses, and remembers the public one", async (open) => {
  const umpire = new Umpire();
  const [host, origin] = ["war.example.org", "https://war.example.org"];
  const { desk, page, screen, stranger, key } = await sitDown(open, umpire, ["--address", origin]);
  const { port } = new URL(desk.origin);
  const change = await page.changeTo("4 corps hold");
  const foreign: Record<string, string>[] = [
    { host: "other.example" },
    { host: `other.example:${port}`, origin: `http://other.example:${port}` },
    { host: `${host}.other.example` },
    { host: "127.0.0.1" },
    { origin: "https://other.example" },
    { origin: "null" },
    { origin: "http://127.0.0.1" },
    { origin },
    { host, origin: `http://${host}` },
    { "sec-fetch-site": "cross-site" },
    { "sec-fetch-site": "same-site" },
  ];
  for (const headers of foreign) {
    for (const reply of [
      page.get("/state", headers),
      page.post("/orders", change, headers),
      screen.get("/state", headers),
      screen.post("/do/play", { seal: "" }, headers),
      stranger.get(`/?key=${key}`, headers),
      stranger.get("/web/desk.js", headers),
    ])
      await assertStatus(403, reply, JSON.stringify(headers));
  }
  const fromWebMail = { host, "sec-fetch-site": "cross-site", "sec-fetch-mode": "navigate" };
  await assertStatus(200, page.get("", fromWebMail));
  await assertStatus(403, page.post("/orders", change, fromWebMail));
  assert.ok(!umpire.has("orders") && !umpire.has("journal"));
  await assertStatus(200, page.post("/orders", change, { host, origin }));
  await assertStatus(200, page.get("/state", { host: `localhost:${port}` }));
  assert.match(String((await stranger.get(`/?key=${key}`, { host })).headers["set-cookie"]), /; Secure$/);
  await desk.close();

  for (const [more, status] of [
    [[], 200],
    [["--address", "none"], 403],
    [[], 403],
  ] as const) {
    const later = await sitDown(open, umpire, [...more]);
    await assertStatus(status, later.page.get("/state", { host }));
    await assertStatus(403, later.stranger.get(`/?key=${key}`));
    const cookie = screen.headers.cookie?.replace(port, new URL(later.desk.origin).port) ?? "";
    await assertStatus(403, later.stranger.get("/", { cookie }));
    await later.desk.close();
  }
  umpire.run(["desk", "--no-browser", "--port", "0", "--address", `${origin}/club`], 2);
});

withDesks("no name leads out of the folder", async (open) => {
  const { umpire, desk, page, screen } = await sitDown(open);
  const secret = "Not for the desk";
  const outside = join(umpire.home, "outside");
  mkdirSync(join(outside, "1-x"), { recursive: true });
  for (const name of ["a.txt", "a.png", "campaign.xml", "1-x/a.txt"]) writeFileSync(join(outside, name), secret);
  const before = umpire.files("../outside");
  umpire.write("battles/1-x/a.txt", "Inside");
  umpire.write("../out/campaign/a.txt", "Inside");
  umpire.write("notes/1.md", "Inside");
  for (const folder of ["battles", "battles/1-x", "notes", "../out/campaign"]) {
    symlinkSync(outside, join(umpire.folder, folder, "link"));
    symlinkSync(join(outside, "a.txt"), join(umpire.folder, folder, "link.txt"));
  }
  symlinkSync(outside, join(umpire.folder, "dice"));
  for (const path of ["/out/a.txt", "/battle-files/1-x/a.txt", "/paper?name=notes/1.md"])
    assert.match((await screen.get(path)).bytes, /Inside/, path);

  const assertRefused = async (reply: Promise<Reply>, what: string) => {
    const { status, bytes } = await reply;
    assert.ok([400, 404, 422].includes(status) && !bytes.includes(secret), `${what} got ${status}: ${bytes}`);
  };
  const root = new Caller(desk, "", screen.headers);
  const climbs = [1, 2, 3].map((steps) => `${"../".repeat(steps)}outside/a.txt`);
  const escapes = [...climbs, `${"../".repeat(12)}${outside}/a.txt`, `${outside}/a.txt`, "link.txt", "link/a.txt"];
  const names = [...escapes, "../.private/keys.tsv", "../campaign.xml"];
  for (const name of [...names, ...names.map((each) => encodeURIComponent(each).replaceAll(".", "%2e"))]) {
    for (const route of ["/out", "/battle-files", "/battle-files/1-x", "/dispatch/0/French%20CinC"])
      await assertRefused(screen.get(`${route}/${name}`), `${route}/${name}`);
    await assertRefused(page.get(`/dispatch/0/${name}`), name);
    await assertRefused(root.get(`/web/${name}`, {}), name);
  }
  const empty = jsonIn(await screen.get("/paper?name=notes/2.md")) as object;
  const papers = ["", "notes/", "battles/", "battles/1-x/"].flatMap((top) => names.map((each) => top + each));
  for (const name of [...papers, "dice/a.txt", "dice/new.txt", "battles/link/new.txt"]) {
    await assertRefused(screen.get(`/paper?name=${encodeURIComponent(name)}`), name);
    await assertRefused(screen.post("/do/paper", { ...empty, name, text: "Changed" }), name);
  }
  const picture = readFileSync(join(checkout, "docs/desk.png"));
  for (const battle of ["../../outside", "link", outside, "..", ""]) {
    const path = `/do/photograph?name=b.png&battle=${encodeURIComponent(battle)}`;
    await assertRefused(screen.ask("POST", path, picture), path);
    await assertRefused(screen.post("/do/remove-photograph", { battle, name: "a.png" }), battle);
  }
  await assertRefused(screen.post("/do/remove-photograph", { battle: "1-x", name: "link/a.png" }), "link/a.png");
  for (const name of ["outside", "..", "../outside", outside]) {
    await assertRefused(root.get(`/api/c/${encodeURIComponent(name)}/state`), name);
    await assertRefused(root.post("/api/start", { like: name }), name);
    await assertRefused(screen.post("/do/archive", { part: "csv", reader: name }), name);
    await assertRefused(screen.get(`/board?reader=${encodeURIComponent(name)}`), name);
  }

  // These take the last part of a name, and put it in their own place.
  const climbing = `name=${encodeURIComponent("../../../outside/b")}`;
  await assertStatus(200, screen.ask("POST", `/do/file?${climbing}.txt&seal=`, "From: French CinC\n\n4 corps hold"));
  await assertStatus(200, screen.ask("POST", `/do/photograph?${climbing}.png&battle=1-x`, picture));
  assert.ok(umpire.has("battles/1-x/b.png"));
  await assertRefused(root.ask("POST", `/api/restore?${climbing}.tar.gz`, "no bundle"), "restore");

  rmSync(join(umpire.folder, "battles"), { recursive: true });
  symlinkSync(outside, join(umpire.folder, "battles"));
  await assertRefused(screen.get("/battle-files/1-x/a.txt"), "battles as a link");
  assert.deepEqual(umpire.files("../outside"), before);
});

withDesks("requests are limited as docs/limits.md says", async (open) => {
  const { umpire, desk, page, screen, stranger } = await sitDown(open);
  const most = stated("What a player's page sends at once");
  const body = JSON.stringify(await page.changeTo("4 corps hold"));
  // No body follows these, so an answer shows that none was waited for.
  const promising = (bytes: number) => ({ "content-length": String(bytes) });
  await assertStatus(413, page.ask("POST", "/orders", undefined, promising(most + 1)));
  await assertStatus(413, screen.ask("POST", "/do/file", undefined, promising(256 * kilobyte * kilobyte + 1)));
  await assertStatus(403, stranger.ask("POST", "/play/none/orders", undefined, promising(10)));
  await assert.rejects(page.ask("POST", "/orders", body.padEnd(most + 1), { "transfer-encoding": "chunked" }));
  assert.ok(!umpire.has("orders"));
  await assertStatus(200, page.ask("POST", "/orders", body.padEnd(most)));
  await assertStatus(400, page.ask("POST", "/try", "[".repeat(most / 2) + "]".repeat(most / 2)));

  const headers = stated("A request's address and headers");
  await assertStatus(200, page.get("", { "x-padding": "x".repeat(headers / 4) }));
  await assertStatus(431, page.get("", { "x-padding": "x".repeat(headers) }));

  const atOnce = stated("Requests at once from one player, or from all who have no key");
  const eachSecond = stated("Their requests in each second after that");
  const other = new PlayerCaller(desk, umpire.invite("Prussian CinC"));
  const fresh = new Caller(await open(new Umpire()));
  for (const [ask, usual] of [
    [() => other.get("/nothing"), 404],
    [(count: number) => fresh.get(`/play/${count}`), 403],
  ] as const) {
    const start = performance.now();
    let allowed = 0;
    // Twenty at a time, so as to outrun the allowance on a slow machine too.
    for (let statuses: number[] = []; !statuses.includes(429);) {
      const replies = await Promise.all(Array.from({ length: 20 }, (_, index) => ask(allowed + index)));
      statuses = replies.map(({ status }) => status);
      assert.ok(statuses.every((status) => status === usual || status === 429));
      allowed += statuses.filter((status) => status === usual).length;
      assert.ok(allowed <= atOnce + 1 + (eachSecond * (performance.now() - start)) / 1000, `${allowed} were allowed`);
    }
    assert.ok(allowed >= atOnce, `Only ${allowed} were allowed`);
  }
  await assertStatus(200, page.get("/state"));
  await assertStatus(200, (await UmpireCaller.at(fresh.desk)).get("/work"));
  for (let count = 0; count < 2 * atOnce; count++) await assertStatus(200, screen.get("/work"));
});

withDesks("a key is in no log, page, bundle or order file, though a player quotes it", async (open) => {
  const address = "https://war.example.org";
  const { umpire, desk, page, screen, key, playersKey } = await sitDown(open, new Umpire(), ["--address", address]);
  const letter = `Message for French 5 Corps: see ${address}${page.base} or try ${playersKey} there`;
  const change = await page.changeTo(`4 corps hold\n${letter}`);
  await assertStatus(200, page.post("/orders", change));
  await assertStatus(200, page.post("/orders", change), "a second click");
  await assertStatus(200, screen.ask("POST", "/do/file?name=a.txt&seal=", `From: French CinC\n\n${letter} again`));
  await assertStatus(400, page.ask("POST", "/orders", playersKey));
  await screen.act("play");
  await screen.act("mail", { what: "dispatches", bySmtp: false });
  await screen.act("publish", { to: "html" });
  await screen.act("archive", { part: "bundle", reader: "umpire" });
  const dispatch = await new Caller(desk, umpire.invite("French 5 Corps")).get("/dispatch/1/index.html");
  assert.match(dispatch.bytes, /or try.*there/s);
  await desk.close();

  const files = umpire.files("..");
  const bundle = Object.keys(files).find((name) => name.endsWith(".tar.gz"));
  const unpacked = spawnSync("tar", ["-xzOf", join(umpire.home, bundle ?? "")], { encoding: "latin1", maxBuffer: 1e9 });
  assert.match(unpacked.stdout, /or try/);
  const texts = Object.entries({ ...files, log: desk.log, dispatch: dispatch.bytes, bundle: unpacked.stdout });
  const holding = (word: string) =>
    texts.filter(([, text]) => text.replace(/=\r?\n/g, "").includes(word)).map(([name]) => name);
  assert.deepEqual([...holding(key), ...holding(screen.headers.cookie?.split("=")[1] ?? "")], []);
  assert.deepEqual(holding(playersKey).sort(), [
    "campaign/.private/keys.tsv",
    "out/campaign/mail/day-001/french-cinc.eml",
  ]);
});

withDesks("users' text stays text", async (open) => {
  const planted = (where: string) => `<b class=planted>${where}</b><img src=x onerror=document.title=1>`;
  const inXml = (where: string) => planted(where).replaceAll("<", "&lt;");
  const umpire = new Umpire();
  umpire.edit("A Small Affair on the Elbe", inXml("campaign"));
  umpire.edit('name="French 5 Corps"', `name="${inXml("player")}"`);
  umpire.edit('name="4 French Corps"', `name="${inXml("corps")}"`);
  umpire.edit('name="Möckern" at="K5"', `name="${inXml("town")}" at="K5"`);
  umpire.edit('at="Möckern"', 'at="K5"');
  umpire.write(
    "notes/1.md",
    `${planted("note")}\n\n<script>document.title=1</script>\n\n[a link](javascript:alert(1))`,
  );
  const script =
    '<p>From the template</p><script>document.title=1</script><img src="data:," onerror="document.title=1">';
  umpire.write("templates/mail.html", sourceOf("templates/reports/mail.html").replace("{{body}}", `${script}{{body}}`));
  umpire.write("battles/1-x/a.html", script);
  umpire.write(
    "battles/1-x/a.svg",
    '<svg xmlns="http://www.w3.org/2000/svg"><title>A</title><script>document.title=1</script></svg>',
  );
  const { desk, page, screen } = await sitDown(open, umpire);
  await new PlayerCaller(desk, umpire.invite(planted("player"))).send(`Message for French CinC: ${planted("letter")}`);
  umpire.run(["day"]);
  await page.send(`wibble Davout ${planted("problem")}`);

  const browser = await launchChromium();
  try {
    const assertInert = async ({ page: tab }: Screen) => {
      for (const frame of tab.frames()) {
        assert.equal(await frame.locator(".planted, img[src=x], a[href^=javascript]").count(), 0, frame.url());
        assert.notEqual(await frame.title(), "1", frame.url());
      }
    };
    const players = await Screen.open(browser, desk.origin + page.base, 1280, "markup");
    await players.sees(planted("campaign"));
    await players.page.locator(".problem", { hasText: "<b class=planted>problem" }).first().waitFor();
    await players.press("Read the dispatch");
    const dispatch = await players.framed("From the template");
    for (const where of ["corps", "player", "letter"])
      assert.ok(dispatch.includes(`<b class=planted>${where}`), dispatch);
    assert.match(dispatch, /From the umpire\s+note/);
    await assertInert(players);

    const umpires = await Screen.open(browser, desk.address, 1280, "markup");
    await umpires.sees(planted("player"));
    await umpires.sees("<b class=planted>problem");
    for (const section of ["Post", "Orders", "Rulings", "Notes", "Send", "Players"]) {
      await umpires.press(new RegExp(`^${section}\\W*\\d*$`));
      await assertInert(umpires);
    }
    // Opened by themselves, these have no frame's sandbox round them.
    for (const path of [
      `${page.base}/dispatch/1/index.html`,
      `${screen.base}/out/umpire/day-001/index.html`,
      `${screen.base}/battle-files/1-x/a.html`,
      `${screen.base}/battle-files/1-x/a.svg`,
    ]) {
      assert.equal((await umpires.page.goto(desk.origin + path))?.status(), 200, path);
      await assertInert(umpires);
    }
  } finally {
    await browser.close();
  }
});
