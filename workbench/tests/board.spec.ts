import { expect, heroRules, test } from "./workbench.ts";

test("moves are shown, played and taken back", async ({ bench, page }) => {
  await bench.open();
  await bench.click("g1");
  await expect(page.getByRole("button", { name: "can be reached" })).toHaveText([/f3/, /h3/]);
  await bench.click("f3");
  await expect(bench.cell("f3")).toHaveAccessibleName("f3, White Knight");
  await page.getByRole("textbox", { name: "Move" }).fill("Nf6");
  await page.keyboard.press("Enter");
  await expect(bench.labelled("Moves played")).toHaveText("g1f3g8f6");
  await bench.button("Take back").click();
  await expect(bench.labelled("Status")).toHaveText("Black to move");
  await expect(bench.cell("g8")).toHaveAccessibleName("g8, Black Knight");
});

test("an illegal move gets its reason", async ({ bench }) => {
  await bench.open({ fen: "4k3/4r3/8/8/8/P7/4B3/R3K3 w" });
  await bench.click("e2", "d3");
  await expect(bench.labelled("Explanation")).toContainText("leaves the King on e1 in check");
  await bench.click("a1", "a5");
  await expect(bench.labelled("Explanation")).toHaveText("a1a5 is illegal: blocked on a3.");
});

test("a duplicate move is drawn with both paths", async ({ bench, page }) => {
  await bench.open({ variant: "heroes", rules: heroRules });
  await expect(bench.labelled("Duplicate moves")).toContainText("a1a4");
  await expect(bench.labelled("Explanation")).toContainText("by way of a2");
  await expect(bench.labelled("Explanation")).toContainText("by way of a3");
  await expect(page.locator(".arrows .route")).toHaveCount(2);
});

test("a promotion is chosen, and a piece is dropped from the hand", async ({ bench }) => {
  await bench.open({ variant: "crazyhouse", fen: "7k/P7/8/8/8/8/8/K7[n] w" });
  await bench.click("a7", "a8");
  await bench.labelled("Choose a move").getByRole("button", { name: "a7a8r" }).click();
  await expect(bench.labelled("Status")).toHaveText("Black is in check");
  await bench.labelled("Black holds").getByRole("button").click();
  await bench.click("g8");
  await expect(bench.fen).toHaveValue(/^R~5nk.*\[\] w/);
});

const shapes: [variant: string, cells: number, clicks: string[], move: string][] = [
  ["glinski", 91, ["f5", "f6"], "f5f6"],
  ["circular", 64, ["a2", "a3"], "a2a3"],
  ["raumschach", 125, ["Ba2", "Ba3"], "Ba2Ba3"],
  ["alice", 128, ["e2", "e4"], "e2e4"],
  ["amazons", 100, ["d1", "d5", "h5"], "d1d5,d5h5"],
  ["flipello", 64, ["e3"], "P@e3"],
];

for (const [variant, cells, clicks, move] of shapes) {
  test(`a move of ${variant} is played by clicks`, async ({ bench }) => {
    await bench.open({ variant, depth: "1" });
    await expect(bench.labelled("Board").getByRole("button")).toHaveCount(cells);
    await bench.click(...clicks);
    await expect(bench.labelled("Moves played")).toHaveText(move);
  });
}

test("a position is set up, and is not counted until it is legal", async ({ bench, page }) => {
  await bench.open({ depth: "1" });
  await bench.button("Set up").click();
  await bench.button("Clear board").click();
  await expect(bench.alert).toContainText(/king/i);
  await expect(page.getByText("There is no count until")).toBeVisible();
  for (const [piece, square] of Object.entries({
    "White King": "e1",
    "White Rook": "h1",
    "Black King": "e8",
  })) {
    await bench.button(piece).click();
    await bench.click(square);
  }
  await bench.button("Allow castling").click();
  await expect(bench.fen).toHaveValue("4k3/8/8/8/8/8/8/4K2R w K - 0 1");
  await expect(bench.total).toHaveText("15 nodes");
});

test("the board and the tabs work by keyboard", async ({ bench, page }) => {
  await bench.open();
  await expect(bench.total).toBeVisible();
  await bench.button("Copy link").focus();
  for (const key of "Tab ArrowRight Enter ArrowUp ArrowUp ArrowRight Enter".split(" "))
    await page.keyboard.press(key);
  await expect(bench.labelled("Moves played")).toHaveText("b1c3");
  await page.getByRole("tab", { name: "Count" }).press("ArrowRight");
  await expect(bench.editor).toBeVisible();
});

test("nothing is wider than a phone", async ({ bench, page }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await bench.open({ variant: "daishogi", depth: "2" });
  await expect(bench.total).toBeVisible();
  await bench.button("Keep").click();
  for (const tab of ["Count", "Rules", "Compare", "Suite"]) {
    await bench.tab(tab);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  }
});
