// The page as a user sees it. Every test fails if the page throws, or asks the network for anything.

import { test as base, expect, type Locator, type Page } from "@playwright/test";
import { pageAddress } from "./environment.ts";

export class Workbench {
  readonly page: Page;

  constructor(page: Page) {
    this.page = page;
  }

  async open(fields: Record<string, string> = {}): Promise<void> {
    await this.page.goto(`${pageAddress}#${new URLSearchParams(fields).toString()}`);
  }
  labelled(label: string): Locator {
    return this.page.getByLabel(label, { exact: true }).filter({ visible: true });
  }
  button(name: string | RegExp): Locator {
    return this.page.getByRole("button", { name, exact: true });
  }
  get total(): Locator {
    return this.labelled("Total");
  }
  get fen(): Locator {
    return this.page.getByRole("textbox", { name: "FEN" });
  }
  get editor(): Locator {
    return this.page.getByRole("textbox", { name: "Rules" });
  }
  get game(): Locator {
    return this.page.getByRole("combobox", { name: "Game" });
  }
  get alert(): Locator {
    return this.page.getByRole("alert").first();
  }
  cell(name: string): Locator {
    return this.labelled("Board").getByRole("button", { name: new RegExp(`^${name}(,|$)`) });
  }
  async tab(name: string): Promise<void> {
    await this.page.getByRole("tab", { name }).click();
  }
  /** Waits until the board shows the current position, and then clicks the squares. */
  async click(...squares: string[]): Promise<void> {
    await expect(this.page.locator(".position")).toHaveAttribute("aria-busy", "false");
    for (const square of squares) await this.cell(square).click();
  }
  async type(rules: string): Promise<void> {
    await this.tab("Rules");
    await this.editor.click();
    await this.page.keyboard.press("ControlOrMeta+a");
    await this.page.keyboard.insertText(rules);
  }
  async openFile(name: string, content: string | Buffer): Promise<void> {
    await this.tab("Rules");
    const file = { name, mimeType: "text/plain", buffer: Buffer.from(content) };
    await this.page.getByLabel("Open a file").setInputFiles(file);
  }
}

export const test = base.extend<{ bench: Workbench }>({
  bench: async ({ page }, use) => {
    const faults: string[] = [];
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("request", (request) => {
      if (!/^(file|data|blob):/.test(request.url())) faults.push(request.url());
    });
    await use(new Workbench(page));
    expect(faults).toEqual([]);
  },
});

export const heroRules = `variants:
  heroes:
    extends: chess
    start: 4k3/8/8/8/8/8/8/H3K3 w - - 0 1
    pieces:
      h: {name: Hero, betza: WDafmpafWmpafafW}
`;

export { expect };
