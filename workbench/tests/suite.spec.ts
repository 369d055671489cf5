import { readFileSync } from "node:fs";
import { program, run } from "./environment.ts";
import { expect, heroRules, test, type Workbench } from "./workbench.ts";

async function downloadSuite(bench: Workbench): Promise<string> {
  await bench.tab("Suite");
  await bench.button("Make the suite").click();
  const download = bench.page.waitForEvent("download");
  await bench.button("Download the suite").click();
  const path = test.info().outputPath((await download).suggestedFilename());
  await (await download).saveAs(path);
  return path;
}

test("a suite has the kept positions, covers the rules, and passes", async ({ bench }) => {
  await bench.open({ moves: "e2e4 a7a6 e4e5 d7d5" });
  await bench.button("Keep").click();
  await bench.tab("Suite");
  await bench.labelled("Name").fill('my: "en passant" #1');
  const path = await downloadSuite(bench);
  expect(readFileSync(path, "utf8")).toContain("p7/3pP3/8/8/PPPP1PPP/RNBQKBNR w KQkq d6");
  expect(run(program, ["run", path, "--verbose"])).toContain('my: "en passant" #1');
  expect(run(program, ["lint", path])).toContain("0 errors, 0 duplicates, 0 warnings");
  expect(run(program, ["run", path, "--engine", "stockfish"])).toMatch(/\d+ passed \(Stockfish/);
});

const ownGames = {
  "heroes.yaml": heroRules,
  "variants.ini": "[camels:chess]\nknight = -\ncustomPiece1 = n:C\n",
  "hidden.yaml": "variants: {chess: {extends: chess, pieces: {n: {betza: D}}}}",
};

for (const [name, rules] of Object.entries(ownGames)) {
  test(`the suite of ${name} passes without that file`, async ({ bench }) => {
    await bench.open();
    await bench.openFile(name, rules);
    await expect(bench.game).toHaveValue(/^\+/);
    expect(run(program, ["run", await downloadSuite(bench)])).toMatch(/\n\d+ passed \(legwork/);
  });
}

test("a suite is opened, browsed and run", async ({ bench }) => {
  await bench.open();
  await bench.openFile(
    "mine.yaml",
    `cases:
      - {name: right, variant: shogi, perft: [30, 900]}
      - {name: wrong, variant: chess, after: [e2e4], perft: [21]}
      - {name: large, variant: chess, perft: {6: 119060324}}`,
  );
  await bench.button("wrong").click();
  await expect(bench.labelled("Moves played")).toHaveText("e2e4");
  await bench.button("Run the cases").click();
  await expect(bench.labelled("Verdicts")).toHaveText("1 passed, 1 failed, 1 not checked");
  await expect(bench.labelled("Cases").getByRole("listitem").first()).toContainText(
    "Depth 1 counts 20, but 21 is expected",
  );
  await bench.button("right").click();
  await expect(bench.game).toHaveValue("-shogi");
  await expect(bench.labelled("Verdicts")).toBeVisible();
  await bench.page.getByLabel("Counts up to").selectOption("any size");
  await bench.button("Run the cases").click();
  await expect(bench.labelled("Verdicts")).toHaveText("2 passed, 1 failed");
});

test("a file of positions alone is of the game on the board", async ({ bench }) => {
  await bench.open();
  await bench.openFile("perft.epd", "7k/8/8/8/8/8/8/K7[N] w - - ;D1 65\n");
  await expect(bench.labelled("Problems")).toContainText("has pieces in hand");
  await bench.game.selectOption({ label: "crazyhouse" });
  await bench.tab("Suite");
  await bench.button("Run the cases").click();
  await expect(bench.labelled("Verdicts")).toHaveText("1 passed");
});
