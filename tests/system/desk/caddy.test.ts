// A player's page through a real Caddy, set up as docs/desk.md says, but on loopback and with a certificate of its own.

import assert from "node:assert/strict";
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, writeFileSync } from "node:fs";
import { type AddressInfo, createServer } from "node:net";
import { join } from "node:path";
import { UmpireCaller, until, withDesks } from "./caller";
import { launchChromium, Screen } from "./screen";
import { listenersOn, sourceOf } from "./sources";
import { checkout, Umpire } from "./umpire";

async function freePort(): Promise<number> {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  await once(server.close(), "close");
  return port;
}

function documentedCaddyfile(site: string, desk: string): string {
  let text = /Caddyfile`:\n\n```text\n([^`]*)```/.exec(sourceOf("docs/desk.md"))?.[1] ?? "";
  const confined = "admin off\nlocal_certs\nskip_install_trust\nauto_https disable_redirects\nocsp_stapling off";
  for (const [from, to] of [
    [/^\{\n/, `{\n${confined}\nservers {\nprotocols h1 h2\n}\n`],
    [/^war\.example\.org \{$/m, `${site} {\nbind 127.0.0.1`],
    [/127\.0\.0\.1:1813/, desk],
  ] as const) {
    assert.match(text, from);
    text = text.replace(from, to);
  }
  return text;
}

/** It is not started unless it would listen on that port of loopback alone. */
function startCaddy(home: string, port: number, desk: string) {
  const caddy = existsSync(join(checkout, "build/caddy")) ? join(checkout, "build/caddy") : "caddy";
  const options = { cwd: home, env: { PATH: process.env.PATH, HOME: home } };
  writeFileSync(join(home, "Caddyfile"), documentedCaddyfile(`https://127.0.0.1:${port}`, desk));
  const adapted = spawnSync(caddy, ["adapt"], { ...options, encoding: "utf8" });
  assert.equal(adapted.status, 0, String(adapted.error ?? adapted.stderr));
  assert.deepEqual(adapted.stdout.match(/"listen":\[.*?\]/g), [`"listen":["127.0.0.1:${port}"]`]);

  const server = spawn(caddy, ["run"], options);
  const closed = once(server, "close");
  let log = "";
  for (const stream of [server.stdout, server.stderr]) stream.on("data", (bytes: Buffer) => (log += bytes.toString()));
  return {
    isReady: () => {
      assert.equal(server.exitCode, null, log);
      return log.includes("serving initial configuration") && log.includes("certificate obtained successfully");
    },
    /** Gives all that it printed. */
    stop: async () => {
      server.kill("SIGTERM");
      await closed;
      return log;
    },
  };
}

withDesks("a player follows his dispatch's link through Caddy, which logs no key", async (open) => {
  const umpire = new Umpire();
  const port = await freePort();
  const origin = `https://127.0.0.1:${port}`;
  const desk = await open(umpire, ["--address", origin]);
  const screen = await UmpireCaller.at(desk);
  await screen.act("mail", { what: "dispatches", bySmtp: false });
  const mail = umpire.read("../out/campaign/mail/day-000/french-cinc.eml").replace(/=\r?\n/g, "");
  const [link, key] = /https:\S+\/play\/(vdt[0-9a-f]{32})/.exec(mail) ?? [];
  assert.ok(link && key && link.startsWith(origin), "The dispatch has no link");

  const caddy = startCaddy(umpire.home, port, new URL(desk.origin).host);
  try {
    await until(caddy.isReady);
    assert.deepEqual(listenersOn(port), ["0100007F"]);
    const browser = await launchChromium();
    try {
      const page = await Screen.open(browser, link, 390, "caddy");
      const { request } = page.page;
      await until(() => request.get(link).then((reply) => reply.ok()));
      await page.point("4 French Corps");
      await page.point("F5");
      await page.sees("it will reach F5 tonight");
      await page.press("Send these orders");
      await page.sees("Your orders are in");
      assert.match(umpire.read("orders/1/french-cinc.page.txt"), /4 French Corps.* F5/);
      await page.press("Read the dispatch");
      await page.framed("30 April 1813");
      await page.check("dispatch");

      // Even the umpire's own key and cookie get nothing here.
      for (const path of [`/${new URL(desk.address).search}`, "/api/campaigns", "/web/..%2fapi/campaigns"]) {
        const reply = await request.get(origin + path, { headers: screen.headers, maxRedirects: 0 });
        assert.deepEqual([reply.status(), await reply.text()], [404, ""], path);
      }
      assert.equal((await request.get(`${origin}/play/none`)).status(), 403);
      assert.equal((await request.post(`${link}/try`, { headers: { origin: "https://other.example" } })).status(), 403);

      await page.page.goto("about:blank");
      await desk.close();
      assert.equal((await request.get(`${link}/state`)).status(), 502);
    } finally {
      await browser.close();
    }
  } finally {
    await caddy.stop();
  }
  const log = await caddy.stop();
  assert.ok(!log.includes(key) && !log.includes("key="), log);
});
