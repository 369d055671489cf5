import { readFileSync, writeFileSync } from "node:fs";
import { program, run } from "./environment.ts";
import { expect, heroRules, test } from "./workbench.ts";

test("a built-in game is chosen, copied and changed", async ({ bench }) => {
  await bench.open({ depth: "1" });
  await bench.game.selectOption({ label: "xiangqi" });
  await expect(bench.total).toHaveText("44 nodes");
  await bench.game.selectOption({ label: "chess" });
  await bench.tab("Rules");
  await bench.button("Start from chess").click();
  await expect(bench.labelled("Contents")).toHaveText("1 variant, 0 problems");
  const rules = (await bench.editor.locator(".cm-line").allTextContents()).join("\n");
  await bench.type(rules.replace(/betza: N\b/, "betza: D"));
  await bench.tab("Count");
  // Each dabbaba has one move, where the knight had two.
  await expect(bench.total).toHaveText("18 nodes");
});

test("errors and lint appear at their lines as one types", async ({ bench, page }) => {
  await bench.open();
  await bench.type(heroRules.replace("start:", "strat:"));
  await expect(bench.labelled("Problems")).toContainText(/Line 4.*did you mean 'start'/);
  await expect(page.locator(".cm-lintRange-error")).toContainText("strat");
  await bench.type(heroRules);
  await expect(bench.labelled("Problems")).toContainText(/Line 6\s*duplicate: .*Hero/);
  await expect(page.locator(".cm-lintRange-error").first()).toContainText("WDafmpafW");
  await bench.button("Show on the board").click();
  await expect(bench.labelled("Duplicate moves")).toContainText("d4d7");
  await bench.type(heroRules.replace("name: Hero", "name: Hero, duplicates: merge"));
  await expect(bench.labelled("Problems")).toContainText("accepted");
  await expect(page.locator(".cm-lintRange-error")).toHaveCount(0);
});

const files: [name: string, variant: string, text: () => string][] = [
  ["variants.ini", "camels", () => "[camels:chess]\nknight = -\ncustomPiece1 = n:C\n"],
  ["fmax.ini", "", () => readFileSync("/usr/share/games/fairymax/fmax.ini", "utf8")],
  ["variants.txt", "", () => readFileSync("../tools/peer-definitions/sjaak.txt", "utf8")],
  ["diagram.txt", "", () => run(program, ["variants", "capablanca", "--diagram"])],
];

for (const [name, variant, text] of files) {
  test(`${name} opens, and counts as the program does`, async ({ bench }, info) => {
    await bench.open();
    await bench.openFile(name, text());
    await expect(bench.game).toHaveValue(new RegExp(`^\\+${variant}`));
    const chosen = (await bench.game.inputValue()).slice(1);
    const path = info.outputPath(name);
    writeFileSync(path, text());
    const divide = run(program, ["perft", "--load", path, "--variant", chosen, "--depth", "3"]);
    const nodes = Number(/Nodes searched: (\d+)/.exec(divide)?.[1]);
    await bench.tab("Count");
    await expect(bench.total).toHaveText(`${nodes.toLocaleString("en")} nodes`);
  });
}

test("a file that Notepad has saved as UTF-16 is the same game", async ({ bench }) => {
  await bench.open();
  const text = "\ufeff" + heroRules.replaceAll("\n", "\r\n");
  await bench.openFile("hero.yaml", Buffer.from(text, "utf16le"));
  await expect(bench.cell("a1")).toHaveAccessibleName("a1, White Hero");
});

test("the example has only the problem that it is about", async ({ bench }) => {
  await bench.open();
  await bench.tab("Rules");
  await bench.button("Example").click();
  await expect(bench.labelled("Contents")).toHaveText("1 variant, 1 problem");
  await expect(bench.labelled("Duplicate moves")).toContainText("b3b6");
});

test("a renamed game keeps its positions", async ({ bench }) => {
  await bench.open();
  await bench.type(heroRules);
  await expect(bench.cell("a1")).toHaveAccessibleName("a1, White Hero");
  await bench.click("a1", "a3");
  await expect(bench.labelled("Status")).toHaveText("Black to move");
  await bench.button("Keep").click();
  await bench.type(heroRules.replace("heroes", "champions"));
  await expect(bench.game).toHaveValue("+champions");
  await expect(bench.button("Kept")).toBeVisible();
  await bench.type(" ");
  await expect(bench.game).toHaveValue("-chess");
});
