import assert from "node:assert/strict";
import { type ChildProcess, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import {
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, relative } from "node:path";
import { createInterface } from "node:readline";

export const program = process.env.VEDETTE_PROGRAM ?? "";
export const checkout = process.env.VEDETTE_CHECKOUT ?? "";

/** 12:00 in central Europe, so the first deadline is at 22:00 that night. */
export const noon = "2026-10-02T10:00:00Z";

const homes: string[] = [];
const servers = new Set<ChildProcess>();
process.on("exit", () => {
  servers.forEach((server) => server.kill("SIGKILL"));
  homes.forEach((home) => rmSync(home, { recursive: true, force: true }));
});

/** The program, serving the desk. */
export class Desk {
  /** All that it has printed since its first line. */
  log = "";

  private constructor(
    private readonly server: ChildProcess,
    /** With the umpire's key. */
    readonly address: string,
  ) {}

  static async open(words: string[], home: string, environment: Record<string, string>): Promise<Desk> {
    const server = spawn(program, ["desk", ...words], { cwd: home, env: { ...process.env, ...environment } });
    servers.add(server);
    let errors = "";
    server.stderr.on("data", (bytes: Buffer) => (errors += bytes.toString()));
    const lines = createInterface(server.stdout);
    const [address] = (await Promise.race([once(lines, "line"), once(lines, "close")])) as [string?];
    assert.ok(address, `The desk did not open: ${errors}`);
    const desk = new Desk(server, address);
    lines.on("line", (line) => (desk.log += `${line}\n`));
    server.stderr.on("data", (bytes: Buffer) => (desk.log += bytes.toString()));
    return desk;
  }

  get origin(): string {
    return new URL(this.address).origin;
  }

  /** Gives its exit status, or null if the signal killed it. */
  async close(signal: NodeJS.Signals = "SIGTERM"): Promise<number | null> {
    if (this.server.exitCode === null && this.server.signalCode === null) {
      this.server.kill(signal);
      await once(this.server, "exit");
    }
    servers.delete(this.server);
    return this.server.exitCode;
  }
}

/** An umpire's computer: a copy of one of tests/cases, called "campaign", and the real program to run on it. */
export class Umpire {
  readonly home = mkdtempSync(join(tmpdir(), "vedette-desk-"));
  readonly folder = join(this.home, "campaign");
  environment: Record<string, string> = { VEDETTE_NOW: noon };

  constructor(copyOf: string | null = "squares") {
    homes.push(this.home);
    if (copyOf !== null) cpSync(join(checkout, "tests/cases", copyOf), this.folder, { recursive: true });
  }

  /** The command, then the campaign's folder, then the rest. Gives what it printed. */
  run([command = "", ...rest]: string[], status = 0): string {
    const env = { ...process.env, ...this.environment };
    const ran = spawnSync(program, [command, "campaign", ...rest], { cwd: this.home, env, encoding: "utf8" });
    assert.equal(ran.status, status, ran.stdout + ran.stderr);
    return ran.stdout;
  }

  /** "/play/KEY" */
  invite(player: string): string {
    return this.run(["invite", player]).split("\n")[0] ?? "";
  }

  openDesk(more: string[] = [], folder = "campaign"): Promise<Desk> {
    return Desk.open(
      [folder, "--no-browser", ...(more.includes("--port") ? [] : ["--port", "0"]), ...more],
      this.home,
      this.environment,
    );
  }

  has(name: string): boolean {
    return existsSync(join(this.folder, name));
  }

  read(name: string): string {
    return readFileSync(join(this.folder, name), "utf8");
  }

  write(name: string, text: string): void {
    mkdirSync(dirname(join(this.folder, name)), { recursive: true });
    writeFileSync(join(this.folder, name), text);
  }

  /** Changes the first `from` in campaign.xml. */
  edit(from: string, to: string): void {
    const xml = this.read("campaign.xml");
    assert.ok(xml.includes(from), `campaign.xml has no ${from}`);
    this.write(
      "campaign.xml",
      xml.replace(from, () => to),
    );
  }

  /** Every file beneath one of the campaign's folders, by its path from there. */
  files(folder: string): Record<string, string> {
    const top = join(this.folder, folder);
    const walk = (path: string): [string, string][] =>
      statSync(path).isDirectory()
        ? readdirSync(path).flatMap((name) => walk(join(path, name)))
        : [[relative(top, path), readFileSync(path, "latin1")]];
    return Object.fromEntries(existsSync(top) ? walk(top) : []);
  }

  /** Another computer with the same campaign.xml and orders, where nothing has been played. */
  withSameOrders(): Umpire {
    const other = new Umpire(null);
    for (const name of ["campaign.xml", "orders", "post"].filter((each) => this.has(each))) {
      cpSync(join(this.folder, name), join(other.folder, name), { recursive: true });
    }
    return other;
  }
}
