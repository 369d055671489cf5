import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { pageFile, program, run } from "./environment.ts";
import { expect, test } from "./workbench.ts";

const kiwipete = "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1";

test("the page is under 2.5 MB compressed", () => {
  expect(gzipSync(readFileSync(pageFile)).length).toBeLessThan(2_500_000);
});

// The counts are those of the Chess Programming Wiki, and Stockfish's divide.
test("a divide has its statistics, and is walked down and up", async ({ bench }) => {
  await bench.open({ variant: "chess", fen: kiwipete, depth: "3" });
  await expect(bench.total).toHaveText("97,862 nodes");
  await expect(bench.labelled("Statistics").getByRole("definition")).toHaveText(
    "17,102 45 3,162 0 993 0 0 1".split(" "),
  );
  await bench.button("e1g1 2,059").click();
  await expect(bench.total).toHaveText("2,059 nodes");
  await bench.button("Up one ply").click();
  await expect(bench.total).toHaveText("97,862 nodes");
});

for (const hash of ["0", "1"]) {
  test(`a count in many parts is right, with hash=${hash}`, async ({ bench }) => {
    await bench.open({ fen: kiwipete, depth: "5", hash });
    await expect(bench.total).toHaveText("193,690,690 nodes");
  });
}

test("a long count shows progress, leaves the page working, and stops", async ({ bench, page }) => {
  await bench.open({ depth: "10" });
  await expect(page.locator(".working")).toContainText(/[\d,]{9} nodes/);
  await bench.click("e2", "e5");
  await expect(bench.labelled("Explanation")).toContainText("does not move that way");
  const running = page.workers().length;
  await bench.button("Stop").click();
  await expect(page.getByText("The count was stopped.")).toBeVisible();
  await expect.poll(() => page.workers().length).toBe(running - 1);
  await bench.open({ depth: "4" });
  await expect(bench.total).toHaveText("197,281 nodes");
});

test("every built-in game has the program's divide", async ({ bench, page }) => {
  test.setTimeout(900_000);
  await bench.open();
  await expect(bench.total).toBeVisible();
  const variants = await bench.game.getByRole("option").allTextContents();
  expect(variants.length).toBeGreaterThanOrEqual(176);
  const divideOf = (variant: string, depth: number): [lines: string[], total: number] => {
    const text = run(program, ["perft", "--variant", variant, "--depth", String(depth)]);
    const lines = text.split("\n").filter((line) => /^\S+: \d+$/.test(line));
    return [lines.map((line) => line.replace(":", "")), Number(/searched: (\d+)/.exec(text)?.[1])];
  };
  for (const variant of variants) {
    // Depth 4 reaches every kernel, and is too much only for the widest games.
    const depth = divideOf(variant, 2)[1] < 20_000 ? 4 : 2;
    const [lines, total] = divideOf(variant, depth);
    await bench.open({ variant, depth: String(depth) });
    await expect(bench.game).toHaveValue(`-${variant}`);
    await page.waitForFunction(
      (text) => document.querySelector(".total")?.textContent.startsWith(text),
      `${total.toLocaleString("en")} node`,
      { timeout: 60_000, polling: 10 },
    );
    const shown = await page.locator(".divide button").allTextContents();
    const ungrouped = shown.map((line) => line.replace(/,(?=\d{3})/g, ""));
    expect(lines, variant).toEqual(expect.arrayContaining(ungrouped));
    await expect(bench.labelled("Status"), variant).toContainText("to move");
  }
});
