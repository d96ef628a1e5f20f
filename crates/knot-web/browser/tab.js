// What the tests of the other games' tabs share.

/** @import { BrowserContextOptions, Page } from "playwright-core" */
import { onPage } from "./driver.js";

/** One tab, by what a person can see and do in it. */
export class Tab {
  /**
   * @param {Page} page
   * @param {string} name
   */
  constructor(page, name) {
    this.page = page;
    this.panel = page.locator(`#${name}`);
  }

  /** @type {(selector: string, text: string | RegExp) => Promise<void>} */
  sees = (selector, text) => this.panel.locator(selector, { hasText: text }).first().waitFor();

  /** @param {string} name */
  button = (name) => this.panel.getByRole("button", { name, exact: true });

  #now = () => this.panel.locator("p", { hasText: /^Now/ });

  /** @param {string} position */
  isAt = (position) => this.#now().getByText(position, { exact: true }).waitFor();

  /** The cells of the working's table, once it is up to date. */
  async table() {
    await this.panel.locator('.match-working[aria-busy="false"] table').waitFor();
    return this.panel.locator("tbody tr, tfoot tr").evaluateAll((rows) =>
      rows.map((row) => [...row.children].map((cell) => cell.textContent).join("|")));
  }

  /** @param {string} position */
  async enter(position) {
    await this.panel.getByLabel("Start from").fill(position);
    await this.button("New game").click();
  }

  /**
   * Moves until the game is over, and returns who won.
   * @param {() => Promise<void>} move
   */
  async playOut(move) {
    for (;;) {
      await this.sees(".match-status", /Your move|to move|win/);
      const status = await this.panel.locator(".match-status").innerText();
      if (status.includes("win")) return status;
      const before = await this.#now().innerText();
      await move();
      await this.#now().filter({ hasNot: this.page.getByText(before.replace("Now ", ""), { exact: true }) }).waitFor();
    }
  }

  /** @param {"click" | "tap" | "Enter"} how */
  followHints = (how) =>
    this.playOut(async () => {
      await (how === "Enter" ? this.page.keyboard.press("h") : this.button("Hint")[how]());
      await this.sees(".match-detail", "you can win");
      await (how === "Enter" ? this.page.keyboard.press(how) : this.panel.locator(".suggested")[how]());
    });
}

/**
 * @param {string} name
 * @param {string} fields of the address, starting with the tab's name
 * @param {(tab: Tab, page: Page) => Promise<void>} body
 * @param {BrowserContextOptions} [device]
 */
export function inTab(name, fields, body, device) {
  onPage(name, `#tab=${fields}`, async (page) => {
    const tab = new Tab(page, fields.split("&")[0]);
    await tab.panel.locator('.match-stage[aria-busy="false"]').waitFor();
    await body(tab, page);
  }, device);
}
