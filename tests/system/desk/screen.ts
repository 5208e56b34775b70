import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import axe from "axe-core";
import { type Browser, chromium, type Page } from "playwright-core";
import type { Board, Point } from "../../../desk/common/types";

/** Under the sanitizers, on a busy machine, a day and its pages take a good while. */
const patience = 120_000;

export const widths = [1280, 390] as const;

export function launchChromium(): Promise<Browser> {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const programs = ["chromium", "chromium-browser", "google-chrome"].flatMap((name) =>
    folders.map((folder) => join(folder, name)),
  );
  const executablePath = programs.find((each) => existsSync(each));
  assert.ok(executablePath, "Chromium is not installed");
  return chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic"] });
}

/** One tab, used as a person would: by the words on the screen. It keeps all that goes wrong in it. */
export class Screen {
  private faults: string[] = [];
  private board: Promise<Board | undefined> | undefined;

  private constructor(
    readonly page: Page,
    private readonly name: string,
  ) {}

  /** The narrow one is a phone's, and is touched. */
  static async open(browser: Browser, address: string, width: number, name: string): Promise<Screen> {
    const isPhone = width < 600;
    const context = await browser.newContext({
      viewport: { width, height: isPhone ? 844 : 800 },
      hasTouch: isPhone,
      isMobile: isPhone,
      ignoreHTTPSErrors: true,
    });
    context.setDefaultTimeout(Number(process.env.VEDETTE_PATIENCE ?? patience));
    const screen = new Screen(await context.newPage(), `${name}-${width}`);
    const { origin } = new URL(address);
    context.on("request", (request) => {
      if (!request.url().startsWith(`${origin}/`) && !request.url().startsWith("data:"))
        screen.faults.push(`It asked for ${request.url()}`);
      if (request.headers().referer) screen.faults.push(`It sent a Referer for ${request.url()}`);
    });
    screen.page.on("console", (message) => message.type() === "error" && screen.faults.push(message.text()));
    screen.page.on("pageerror", (error) => screen.faults.push(String(error.stack)));
    screen.page.on("response", (response) => {
      // A reload may take the answer away before it is read.
      if (response.ok() && response.url().includes("/board?"))
        screen.board = (response.json() as Promise<Board>).catch(() => undefined);
    });
    await screen.page.goto(address);
    return screen;
  }

  async press(name: string | RegExp): Promise<void> {
    await this.page.getByRole("button", { name, exact: true }).last().click();
  }

  async fill(label: string | RegExp, text: string): Promise<void> {
    await this.page.getByLabel(label, { exact: true }).last().fill(text);
  }

  async choose(label: string, option: string): Promise<void> {
    await this.page.getByLabel(label, { exact: true }).last().selectOption({ label: option });
  }

  async unfold(summary: string): Promise<void> {
    await this.page.locator("summary", { hasText: summary }).click();
  }

  async drop(label: string, name: string, bytes: string | Buffer): Promise<void> {
    await this.page
      .locator("fieldset:enabled")
      .getByLabel(label)
      .setInputFiles({ name, mimeType: "application/octet-stream", buffer: Buffer.from(bytes) });
  }

  async sees(text: string | RegExp): Promise<void> {
    await this.page.getByText(text).locator("visible=true").first().waitFor();
  }

  async seesNo(text: string | RegExp): Promise<void> {
    await this.page.getByText(text).first().waitFor({ state: "hidden" });
  }

  /** The text of the page that the open dialog frames, once it has those words. */
  async framed(words: string): Promise<string> {
    const body = this.page.frameLocator("dialog iframe").locator("body", { hasText: words });
    return body.innerText();
  }

  /** Where a counter or a place is on the screen, once the map has caught up. */
  private async spotOf(name: string): Promise<Point> {
    await this.page.locator(".map[aria-busy=false]").waitFor();
    const board = await this.board;
    assert.ok(board);
    const picture = this.page.locator(`.map img[src*="${board.picture}"]`);
    await picture.scrollIntoViewIfNeeded();
    const box = await picture.boundingBox();
    const counter = board.counters.find((each) => each.name === name);
    const place = board.places.find(({ at, town }) => name === at || name === town);
    const point = counter
      ? [counter.corner[0] + counter.size[0] / 2, counter.corner[1] + counter.size[1] / 2]
      : place?.centre;
    assert.ok(box && point, `The map has no ${name}`);
    const [x = 0, y = 0] = point;
    return [box.x + (x * box.width) / board.width, box.y + (y * box.height) / board.height];
  }

  async point(name: string): Promise<void> {
    const [x, y] = await this.spotOf(name);
    await (this.name.endsWith("-390") ? this.page.touchscreen.tap(x, y) : this.page.mouse.click(x, y));
  }

  async drag(counter: string, place: string): Promise<void> {
    const [from, to] = [await this.spotOf(counter), await this.spotOf(place)];
    if (this.name.endsWith("-390")) {
      const finger = await this.page.context().newCDPSession(this.page);
      const halfway: Point = [(from[0] + to[0]) / 2, (from[1] + to[1]) / 2];
      for (const [step, [x, y]] of [from, halfway, to].entries()) {
        await finger.send("Input.dispatchTouchEvent", {
          type: step === 0 ? "touchStart" : "touchMove",
          touchPoints: [{ x, y }],
        });
      }
      await finger.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
      return;
    }
    await this.page.mouse.move(...from);
    await this.page.mouse.down();
    await this.page.mouse.move(...to, { steps: 4 });
    await this.page.mouse.up();
  }

  async countersShown(): Promise<string[]> {
    return (await this.board)?.counters.map(({ name }) => name) ?? [];
  }

  /** Chromium logs each refusal of a request as an error. This takes back one that the test has asked for. */
  expectRefusal(status: number): void {
    const index = this.faults.findIndex((fault) => fault.includes(`responded with a status of ${status}`));
    assert.notEqual(index, -1, `Nothing was refused with status ${status}`);
    this.faults.splice(index, 1);
  }

  /** Meanwhile, requests whose addresses match get no answer. */
  async withoutAnswers(pattern: RegExp, meanwhile: () => Promise<void>): Promise<void> {
    await this.page.route(pattern, (route) => route.abort());
    await meanwhile();
    await this.page.unroute(pattern);
    this.faults = this.faults.filter((fault) => !fault.includes("net::ERR_FAILED"));
  }

  /** Has the page look at the desk now, as it does when its window is come back to. */
  async comeBack(): Promise<void> {
    await this.page.evaluate(() => window.dispatchEvent(new Event("focus")));
  }

  /** Only if VEDETTE_SCREENSHOTS names a folder. */
  async photograph(what: string): Promise<void> {
    const folder = process.env.VEDETTE_SCREENSHOTS;
    if (!folder) return;
    if (what !== "failed") await this.page.locator(".map[aria-busy=true]").waitFor({ state: "detached" });
    await this.page.screenshot({ path: join(folder, `${this.name}-${what}.png`) });
  }

  /** Fails on a console error, an outside request, a serious finding of axe's, or a page too wide for its screen. */
  async check(what: string): Promise<void> {
    await this.photograph(what);
    if (!(await this.page.evaluate(() => "axe" in window))) await this.page.evaluate(axe.source);
    const { violations } = await this.page.evaluate(() =>
      (window as unknown as { axe: typeof axe }).axe.run({
        iframes: false,
        preload: false,
        resultTypes: ["violations"],
      }),
    );
    const serious = violations.filter(({ impact }) => impact === "serious" || impact === "critical");
    const overhang = await this.page.evaluate(
      () => document.documentElement.scrollWidth - document.documentElement.clientWidth,
    );
    const found = serious.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
    assert.deepEqual([...this.faults, ...found, ...(overhang > 0 ? ["The page is too wide"] : [])], [], what);
  }

  async close(): Promise<void> {
    assert.deepEqual(this.faults, []);
    await this.page.context().close();
  }
}
