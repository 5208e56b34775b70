import assert from "node:assert/strict";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { checkout } from "./umpire";

export function sourceOf(name: string): string {
  return readFileSync(join(checkout, name), "utf8");
}

/** The first two words of each row of a table in pipeline/server, so that no test's list can fall behind it. */
export function rowsOf(file: string, table: string): [string, string][] {
  const body = new RegExp(`constexpr auto ${table} = .*\\(\\{\\n([^;]*)\\n\\}\\);`).exec(
    sourceOf(`pipeline/server/${file}`),
  )?.[1];
  assert.ok(body, `${file} has no ${table}`);
  return body.split("\n").map((line) => {
    const [, first, second] = /^ +\{"([^"]*)", "([^"]*)", \w+\},$/.exec(line) ?? [];
    assert.ok(first !== undefined && second !== undefined, `This is no row: ${line}`);
    return [first, second];
  });
}

/** The local address of each TCP socket that listens on the port, as Linux writes it. 127.0.0.1 is "0100007F". */
export function listenersOn(port: number): string[] {
  const ending = `:${port.toString(16).toUpperCase().padStart(4, "0")}`;
  return ["/proc/net/tcp", "/proc/net/tcp6"]
    .filter((file) => existsSync(file))
    .flatMap((file) => readFileSync(file, "utf8").split("\n"))
    .map((line) => line.trim().split(/\s+/))
    .filter(([, local, , state]) => state === "0A" && local?.endsWith(ending))
    .map(([, local = ""]) => local.slice(0, -ending.length));
}
