// Nothing is lost, text stays text, and bad input leaves the page working.

import { pageAddress } from "./environment.ts";
import { expect, heroRules, test, Workbench } from "./workbench.ts";

test("work survives a reload and a new visit", async ({ bench, page, context }) => {
  await bench.open();
  await bench.type(`# my notes\n${heroRules}`);
  await expect(bench.cell("a1")).toHaveAccessibleName("a1, White Hero");
  await bench.click("a1", "a3");
  await expect(bench.labelled("Status")).toHaveText("Black to move");
  await bench.button("Keep").click();
  await page.reload();
  const later = new Workbench(await context.newPage());
  await later.page.goto(pageAddress);
  for (const visit of [bench, later]) {
    await expect(visit.editor).toContainText("# my notes");
    await expect(visit.labelled("Moves played")).toHaveText("a1a3");
    await expect(visit.button("Kept")).toBeVisible();
  }
});

test("work that was stored in format 1 opens", async ({ bench, page }) => {
  const game = { variant: "heroes", isOwn: true, chess960: false };
  const work = {
    ...game,
    file: { name: "heroes.yaml", text: heroRules },
    fen: "",
    moves: ["a1a3"],
    depth: 1,
    hash: true,
    kept: [{ ...game, name: "corner", fen: "4k3/8/8/8/8/8/8/4K2H w - - 0 1" }],
    cover: true,
    pasted: "",
    tab: "count",
  };
  await page.addInitScript(
    (entry) => localStorage.setItem("legwork.work.1-2", entry),
    JSON.stringify({ format: 1, work, address: "", savedAt: 1 }),
  );
  await page.goto(pageAddress);
  await expect(bench.total).toHaveText("5 nodes");
  await bench.tab("Suite");
  await expect(bench.labelled("Name")).toHaveValue("corner");
});

test("the address shares a game of one's own, and a position", async ({ bench, page, browser }) => {
  await bench.open({ depth: "1" });
  await bench.type(heroRules);
  await expect(bench.cell("a1")).toHaveAccessibleName("a1, White Hero");
  await bench.click("a1", "a3");
  await expect(page).toHaveURL(/moves=a1a3/);
  const other = new Workbench(await browser.newPage());
  await other.page.goto(page.url());
  await expect(other.cell("a3")).toHaveAccessibleName("a3, White Hero");
  await expect(other.total).toHaveText("5 nodes");
  await other.page.close();
});

test("neither an address nor a second tab overwrites work", async ({ bench, context }) => {
  await bench.open();
  await bench.type("# first");
  const second = new Workbench(await context.newPage());
  await second.page.goto(pageAddress);
  await second.type("# second");
  await bench.type("# first, again");
  await bench.open({ variant: "heroes", rules: heroRules });
  await expect(bench.alert).toContainText("kept under Rules");
  await bench.tab("Rules");
  await bench.page.getByText("Earlier work (").click();
  const texts = new Set<string>();
  for (let turn = 0; turn < 4; ++turn) {
    await bench.labelled("Earlier work").getByRole("button", { name: ".yaml" }).last().click();
    texts.add(await bench.editor.innerText());
  }
  expect([...texts]).toEqual(expect.arrayContaining(["# first, again", "# second"]));
});

test("markup in a file or an address stays text", async ({ bench, page }) => {
  const markup = "</title></svg><img src=x id=planted>";
  await bench.open({
    variant: "heroes",
    rules: heroRules.replace("name: Hero", `name: "${markup}"`),
  });
  await expect(bench.cell("a1")).toHaveAccessibleName(`a1, White ${markup}`);
  await bench.button("Set up").click();
  await bench.tab("Rules");
  await expect(bench.labelled("Problems")).toContainText(markup);
  await bench.open({ variant: markup });
  await expect(bench.alert).toContainText(markup);
  await expect(page.locator("#planted")).toHaveCount(0);
});

const badAddresses: [fields: Record<string, string>, message: string | RegExp][] = [
  [{ variant: "chses" }, "did you mean 'chess'"],
  [{ fen: "8/8/8 w" }, /ranks/],
  [{ moves: "e2e4 e2e4" }, "move 2, 'e2e4', is not legal"],
  [{ depth: "1e9" }, "depth must be from 1 to 255"],
  [{ chess960: "yes" }, "chess960 must be 0 or 1"],
  [{ vairant: "shogi" }, "'vairant' is none of"],
  [{ variant: "x", rules: "[".repeat(50_000) }, /nest/],
];

test("bad input gets its cause, and the page goes on working", async ({ bench, page }) => {
  for (const [fields, message] of badAddresses) {
    await bench.open(fields);
    await expect(page.getByRole("alert").filter({ hasText: message })).toBeVisible();
  }
  await bench.openFile("huge.yaml", "#".repeat(3_000_000));
  await expect(bench.alert).toContainText("at most 1,000,000 characters");
  await bench.openFile("photo.png", Buffer.from([0x89, 0x50, 0, 0, 0xff]));
  await expect(bench.alert).toContainText("photo.png");
  await bench.open({ variant: "chess", depth: "2" });
  await expect(bench.total).toHaveText("400 nodes");
});
