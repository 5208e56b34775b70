import assert from "node:assert/strict";
import { type IncomingHttpHeaders, request } from "node:http";
import { test } from "node:test";
import { setTimeout as pause } from "node:timers/promises";
import type { PlayerState } from "../../../desk/player/types";
import type { Desk, Umpire } from "./umpire";

export interface Reply {
  status: number;
  headers: IncomingHttpHeaders;
  /** A letter for each byte. */
  bytes: string;
}

export function jsonIn(reply: Reply): unknown {
  assert.equal(reply.status, 200, reply.bytes);
  return JSON.parse(Buffer.from(reply.bytes, "latin1").toString());
}

/** Asks a desk without a browser, so that a path and its headers go just as they are written. */
export class Caller {
  constructor(
    readonly desk: Desk,
    /** What each path goes on from. */
    readonly base = "",
    readonly headers: Record<string, string> = {},
  ) {}

  ask(method: string, path: string, body?: string | Buffer, headers: Record<string, string> = {}): Promise<Reply> {
    const { hostname, port } = new URL(this.desk.origin);
    const all = { host: `${hostname}:${port}`, ...this.headers, ...headers };
    return new Promise((resolve, reject) => {
      request({ hostname, port, method, path: this.base + path, headers: all, agent: false }, (response) => {
        let bytes = "";
        response.setEncoding("latin1").on("data", (more: string) => (bytes += more));
        response.on("error", reject);
        response.on("end", () => resolve({ status: response.statusCode ?? 0, headers: response.headers, bytes }));
      })
        .on("error", reject)
        .end(body);
    });
  }

  get(path: string, headers: Record<string, string> = {}): Promise<Reply> {
    return this.ask("GET", path, undefined, headers);
  }

  post(path: string, body: object, headers: Record<string, string> = {}): Promise<Reply> {
    return this.ask("POST", path, JSON.stringify(body), headers);
  }
}

export interface SheetChange {
  day: number;
  version: string;
  text: string;
}

/** Its `base` is his page's path. */
export class PlayerCaller extends Caller {
  async state(): Promise<PlayerState> {
    return jsonIn(await this.get("/state")) as PlayerState;
  }

  /** What his page would send now for that text. */
  async changeTo(text: string): Promise<SheetChange> {
    const { orders } = await this.state();
    assert.ok(orders, "No orders are being taken");
    return { day: orders.day, version: orders.version, text };
  }

  async send(text: string): Promise<void> {
    jsonIn(await this.post("/orders", await this.changeTo(text)));
  }
}

/** The umpire, at the campaign that is called "campaign". */
export class UmpireCaller extends Caller {
  static async at(desk: Desk): Promise<UmpireCaller> {
    const { headers } = await new Caller(desk).get(`/${new URL(desk.address).search}`);
    return new UmpireCaller(desk, "/api/c/campaign", { cookie: headers["set-cookie"]?.[0]?.split(";")[0] ?? "" });
  }

  async seal(): Promise<string> {
    return (jsonIn(await this.get("/state")) as { seal: string }).seal;
  }

  /** Takes an action from a page that is up to date. It must succeed. */
  async act(action: string, body: object = {}): Promise<void> {
    jsonIn(await this.post(`/do/${action}`, { seal: await this.seal(), ...body }));
  }
}

export async function until(isSo: () => boolean | Promise<boolean>): Promise<void> {
  const end = Date.now() + Number(process.env.VEDETTE_PATIENCE ?? 120_000);
  while (!(await isSo())) {
    assert.ok(Date.now() < end, `It never came about that ${String(isSo)}`);
    await pause(20);
  }
}

/** A test whose desks are closed however it ends. One that is still open must close well, and have told of no fault. */
export function withDesks(name: string, use: (open: Opener) => Promise<void>): void {
  test(name, async () => {
    const desks: Desk[] = [];
    try {
      await use(async (umpire, ...rest) => {
        const desk = await umpire.openDesk(...rest);
        desks.push(desk);
        return desk;
      });
      for (const desk of desks) {
        assert.ok([0, null].includes(await desk.close()), desk.log);
        assert.doesNotMatch(desk.log, /fault/);
      }
    } finally {
      await Promise.all(desks.map((desk) => desk.close("SIGKILL")));
    }
  });
}

export type Opener = (umpire: Umpire, more?: string[], folder?: string) => Promise<Desk>;
