// Two campaigns differ only in what is hidden from one player, so whatever he asks must get the same reply from both.

import assert from "node:assert/strict";
import { jsonIn, type Opener, PlayerCaller, type Reply, UmpireCaller, withDesks } from "./caller";
import { rowsOf } from "./sources";
import { Umpire } from "./umpire";

/** Under "commander", the other French corps and its player's affairs are hidden from him too. */
type Fog = "side" | "commander";

const reader = "Second";

function campaignXml(fog: Fog, pick: <Value>(one: Value, other: Value) => Value): string {
  const fellows = <Value>(one: Value, other: Value) => (fog === "commander" ? pick(one, other) : one);
  const corps = (name: string, at: string, men: number, supplies = 4) =>
    `<formation name="${name}" at="${at}" supplies="${supplies}"><infantry strength="${men}"/></formation>`;
  return `<campaign format="1" name="Twins" start="1813-05-01" seed="${pick("one", "other")}">
  <rules base="1813">
    <set name="fog" value="${fog}"/><set name="battle.resolve" value="table"/>
    <set name="supply.collected" value="${pick(1, 3)}" side="Prussian" from-day="2"/>
    <number name="gold" for="side" start="10"/>
    <number name="doom" for="campaign" start="${pick(3, 70)}" known-to="umpire"/>
    <order name="borrow" by="side" takes="amount"><add number="gold" amount="target"/></order>
    <rule name="${pick("Plague", "Treason")}" when="night" for="campaign" secret="yes"><add number="doom" amount="d6"/></rule>
    ${pick("", '<order name="poison the wells" secret="yes"><add number="gold" amount="-1"/></order>')}
  </rules>
  <map grid="square" columns="14" rows="12" miles="5">
    <town name="Aken" at="B2"/><town name="Burg" at="E2"/><town name="Zossen" at="M4"/><road class="main" path="A2 N2"/>
  </map>
  <side name="French" colour="blue">
    <player name="Chief" email="chief@example.org" commands="French"/>
    <player name="Second" email="second@example.org" commands="2 French Corps"/>
    <depot at="Aken" supplies="4" main="yes"/><headquarters commander="Davout" at="A11"/>
    ${corps("1 French Corps", fellows("B11", "C12"), fellows(4000, 9000))}${corps("2 French Corps", "Aken", 4000)}
  </side>
  <side name="Prussian" colour="red">
    <player name="Enemy" email="enemy@example.org" commands="Prussian"/>
    <player name="Reserve" commands="3 Prussian Corps"/>
    <depot at="${pick("N1", "L7")}" supplies="${pick(4, 9)}" main="yes"/>
    <headquarters commander="Blücher" at="${pick("N3", "M6")}"/>
    ${corps("1 Prussian Corps", "Burg", pick(9600, 10200), pick(4, 6))}
    ${corps("3 Prussian Corps", pick("Zossen", "L2"), pick(2000, 8000))}${pick("", corps("Guard Corps", "N8", 5000))}
  </side>
  <victory last-day="9"><hold place="Zossen"/></victory>
</campaign>`;
}

const probingOrders = [
  "2 corps move to Zossen",
  "2 corps move to N2 via L2",
  "2 corps attack 1 Prussian Corps",
  "2 corps attack 3 Prussian Corps",
  "2 corps attack Guard Corps",
  "2 corps attack Gaurd Corps",
  "2 corps attack Blücher",
  "2 corps follow 1 French Corps",
  "1 French Corps move from C12 to D12",
  "3 Prussian Corps move from Zossen to Burg\nGuard Corps hold",
  "2 corps poison\n2 corps wells",
  "Prussian: borrow 5",
  "Send 9 days supplies from L7 to 2 French Corps",
  "Message for Enemy: where are you?\nMessage for Reserve: and you?",
  "From: Enemy\n\n3 Prussian Corps hold",
  "Orders for day 7\n2 corps hold",
];

class Twin {
  /** "GET state", for each route that has answered him in full. */
  readonly routesAnswered = new Set<string>();

  private constructor(
    readonly umpire: Umpire,
    readonly screen: UmpireCaller,
    private readonly fog: Fog,
    readonly isOther: boolean,
  ) {}

  static async open(open: Opener, fog: Fog, isOther: boolean): Promise<Twin> {
    const umpire = new Umpire(null);
    umpire.write(
      "campaign.xml",
      campaignXml(fog, (one, other) => (isOther ? other : one)),
    );
    return new Twin(umpire, await UmpireCaller.at(await open(umpire)), fog, isOther);
  }

  page(player: string): PlayerCaller {
    return new PlayerCaller(this.screen.desk, this.umpire.invite(player));
  }

  /** All that goes on behind his back on one day. The other twin has problems, which stay open. */
  async plot(day: number): Promise<void> {
    const { umpire, isOther } = this;
    const mark = isOther ? "Waterloo" : "Jena";
    await this.page("Enemy").send(
      isOther ? `Guard Corps move to N${8 + day}\nborrow 50\nfrobnicate 1 corps` : "1 corps hold. Deployment: Jena",
    );
    if (isOther) {
      await this.page("Reserve").send("3 corps move to N1\nMessage for Enemy: Waterloo");
      umpire.write(`orders/${day}/stranger.txt`, "From: Nobody\n\n2 French Corps move to A1\n");
      umpire.write(`orders/${day}/a.txt`, "3 Prussian Corps avoid battle\n");
      if (this.fog === "commander") await this.page("Chief").send(`1 corps move to A${13 - day}\nwibble 1 corps`);
    }
    for (const audience of ["private", "prussian", "enemy", "chief"]) umpire.write(`notes/${day}.${audience}.md`, mark);
    umpire.write(`notes/${day}.french.md`, "It rains.");
    await this.screen.seal(); // The umpire's look gives each problem its number.
  }

  /** Everything that he can ask, by a fresh key so that he has his whole allowance. */
  async replies(day: number): Promise<Map<string, Reply>> {
    this.umpire.run(["invite", reader, "--revoke"]);
    const page = this.page(reader);
    const replies = new Map<string, Reply>();
    const ask = async (method: string, path: string, body?: object | string) => {
      const text = typeof body === "object" ? JSON.stringify(body) : body;
      const reply = await page.ask(method, path, text);
      delete reply.headers.date;
      replies.set(`${replies.size}: ${method} ${path} ${text ?? ""}`, reply);
      assert.ok(reply.status < 429, `${path}: ${reply.bytes}`);
      if (reply.status === 200) this.routesAnswered.add(`${method} ${path.split(/[/?]/)[1] ?? ""}`);
      return reply;
    };

    for (const path of ["", "/board", "/map.png", "/board?day=x", "/board?reader=umpire", "/out/umpire", "/try"])
      await ask("GET", path);
    await ask("HEAD", "/state");
    for (let each = -1; each <= day + 1; each++) {
      await ask("GET", `/board?day=${each}`);
      await ask("GET", `/map.png?day=${each}`);
      const { bytes } = await ask("GET", `/dispatch/${each}/index.html`);
      for (const [, name = ""] of bytes.matchAll(/<img[^>]* src="([^"]+)"/g))
        assert.equal((await ask("GET", `/dispatch/${each}/${name}`)).status, 200);
    }
    await ask("GET", "/dispatch/0/Enemy/index.html");
    for (const text of probingOrders) await ask("POST", "/try", { text });
    await ask("POST", "/orders", "{");

    for (const text of [probingOrders.join("\n"), `2 corps hold\nMessage for Chief: day ${day} is quiet`]) {
      const { orders } = jsonIn(await ask("GET", "/state")) as { orders: { version: string } | null };
      for (const each of [day - 1, day + 1, day])
        await ask("POST", "/orders", { day: each, version: orders?.version ?? "", text });
    }
    await ask("POST", "/orders", { day, version: "stale", text: "2 corps halt" });
    await ask("GET", "/state");
    return replies;
  }
}

/** What was asked, wherever the replies differ. */
async function differences(twins: Twin[], day: number): Promise<string[]> {
  const [one, other] = await Promise.all(twins.map((twin) => twin.replies(day)));
  assert.ok(one && other);
  const told = (reply?: Reply) => JSON.stringify(reply ?? null);
  return [...new Set([...one.keys(), ...other.keys()])].flatMap((asked) => {
    const [first, second] = [told(one.get(asked)), told(other.get(asked))];
    let at = 0;
    while (at < first.length && first[at] === second[at]) at++;
    const near = (text: string) => text.slice(Math.max(0, at - 80), at + 160);
    return first === second ? [] : [`${asked}\n${near(first)}\n${near(second)}`];
  });
}

for (const fog of ["side", "commander"] as const) {
  withDesks(`no reply to a player depends on a secret, with fog=${fog}`, async (open) => {
    const twins = await Promise.all([false, true].map((isOther) => Twin.open(open, fog, isOther)));
    const both = (step: (twin: Twin) => Promise<unknown>) => Promise.all(twins.map(step));
    const assertAlike = async (day: number, when: string) => assert.deepEqual(await differences(twins, day), [], when);
    const play = () => both(({ screen }) => screen.act("play", { anyway: true }));
    const assertShown = (window: string, lastDay: number) =>
      both(async (twin) => {
        const state = await twin.page(reader).state();
        assert.deepEqual([state.window, state.lastDay], [window, lastDay]);
      });

    await both((twin) => twin.plot(1));
    await assertAlike(1, "on the eve");
    await play();
    await assertShown("day-in-play", 0);
    await assertAlike(1, "under the embargo");
    await both(({ screen }) => screen.act("mail", { what: "dispatches", bySmtp: false }));
    await assertShown("open", 1);
    await both((twin) => twin.plot(2));
    await assertAlike(2, "after the dispatches");
    if (fog === "side") return; // The rest does not depend on the fog.

    // Now he would see a difference: in one twin the enemy marches, and then attacks him. But neither day is sent.
    await both(async ({ umpire, screen, isOther }) => {
      umpire.write("orders/2/z.txt", isOther ? "1 Prussian Corps move to E3\n" : "");
      umpire.write("orders/3/z.txt", isOther ? "1 Prussian Corps attack Aken\n" : "");
      await screen.act("play", { anyway: true });
      await screen.act("play", { anyway: true });
      assert.equal(umpire.has("battles"), isOther);
    });
    await assertShown("day-in-play", 1);
    await assertAlike(3, "with two days under the embargo, and a battle in one twin");
    await both(async ({ screen }) => {
      await screen.act("undo", { wholeDay: true });
      await screen.act("undo", { wholeDay: true });
    });
    await assertShown("open", 1);
    await assertAlike(2, "when those days have been taken back");

    const routes = rowsOf("player_routes.cpp", "player_routes").map((row) => row.join(" "));
    for (const { routesAnswered } of twins)
      assert.deepEqual(
        routes.filter((route) => !routesAnswered.has(route)),
        [],
        "routes that this test does not compare",
      );

    // The control: once he is shown that march, the comparison finds it.
    await play();
    await both(({ screen }) => screen.act("release"));
    const found = (await differences(twins, 3)).join("\n");
    for (const asked of ["GET /board?day=2", "GET /map.png?day=2", "GET /dispatch/2/index.html", "POST /try"])
      assert.ok(found.includes(`: ${asked} `), `${asked} is the same in both`);
  });
}

withDesks("a player who changes sides, joins or leaves has only what is now his", async (open) => {
  const twin = await Twin.open(open, "side", false);
  const { umpire } = twin;
  const page = twin.page(reader);
  umpire.run(["day", "--no-render"]);
  const line = '<player name="Second" email="second@example.org" commands="2 French Corps"/>';
  const enemy = '<player name="Reserve"';
  umpire.edit(line, '<player name="Third" commands="2 French Corps"/>');
  umpire.edit(enemy, line.replace("2 French", "1 Prussian") + enemy);
  umpire.write("notes/1.french.md", "Second has turned his coat.");

  const dispatchOf = async (caller: PlayerCaller) => (await caller.get("/dispatch/1/index.html")).bytes;
  assert.match(await dispatchOf(twin.page("Third")), /turned his coat/);
  assert.equal((await twin.page("Third").get("/board?day=0")).status, 422);
  assert.match(await dispatchOf(page), /3 Prussian Corps/);
  assert.doesNotMatch(await dispatchOf(page), /turned his coat|1 French Corps/);
  const { counters } = jsonIn(await page.get("/board")) as { counters: { name: string }[] };
  assert.ok(counters.some(({ name }) => name === "3 Prussian Corps"));

  const change = await page.changeTo("1 corps hold");
  umpire.edit(line.replace("2 French", "1 Prussian"), "");
  for (const reply of [
    ...(await Promise.all(["/state", "/board?day=0", "/map.png", "/dispatch/0/index.html"].map((at) => page.get(at)))),
    await page.post("/try", change),
    await page.post("/orders", change),
  ])
    assert.match(reply.bytes, /You have no command in this campaign/);
});
