import assert from "node:assert/strict";
import { test } from "node:test";
import { launchChromium, Screen } from "./screen";
import { type Desk, Umpire } from "./umpire";

export interface Sitting {
  umpire: Umpire;
  desk: Desk;
  /** The umpire's. */
  screen: Screen;
  /** Another tab, on a path or a whole address. */
  open: (path: string, name: string) => Promise<Screen>;
}

/** A test with a desk and a browser, both of which are closed however it ends. */
export function atTheDesk(
  name: string,
  width: number,
  prepare: () => Umpire | Promise<Umpire>,
  use: (sitting: Sitting) => Promise<void>,
  folder?: string,
): void {
  test(`${name}, ${width} pixels wide`, async () => {
    const umpire = await prepare();
    const [desk, browser] = await Promise.all([umpire.openDesk([], folder), launchChromium()]);
    const screens: Screen[] = [];
    try {
      const open = async (path: string, called: string) => {
        const screen = await Screen.open(browser, new URL(path, desk.origin).href, width, called);
        screens.push(screen);
        return screen;
      };
      await use({ umpire, desk, screen: await open(desk.address, name.replace(/\W.*/, "")), open });
      for (const screen of screens) await screen.close();
      assert.equal(await desk.close(), 0, desk.log);
    } catch (fault) {
      for (const screen of screens.filter(({ page }) => !page.isClosed())) await screen.photograph("failed");
      throw fault;
    } finally {
      await Promise.all([browser.close(), desk.close()]);
    }
  });
}

/** Plays the same orders by the command line, with a step for each thing that was done at the desk. */
export function assertSameJournal(umpire: Umpire, play: (other: Umpire) => void): void {
  const other = umpire.withSameOrders();
  play(other);
  assert.ok(Object.keys(umpire.files("journal")).length > 2);
  assert.deepEqual(umpire.files("journal"), other.files("journal"));
}

export function withPlayers(copyOf: string): Umpire {
  const umpire = new Umpire(copyOf);
  umpire.edit(
    '<side name="French" colour="blue">',
    '<side name="French" colour="blue"><player name="Emperor" commands="French"/>',
  );
  return umpire;
}
