import { writeFileSync } from "node:fs";
import { program, run } from "./environment.ts";
import { expect, heroRules, test, type Workbench } from "./workbench.ts";

async function paste(bench: Workbench, text: string): Promise<void> {
  await bench.tab("Compare");
  await bench.labelled("Your program's divide").fill(text);
}

test("the page leads down to the wrong move", async ({ bench }, info) => {
  const rules = info.outputPath("buggy.yaml");
  const jumpingPawn = "{extends: chess, pieces: {p: {betza: fmWfceFifmD}}}";
  writeFileSync(rules, `variants: {chess: ${jumpingPawn}}`);
  await bench.open({ depth: "3" });
  await bench.tab("Compare");
  for (const depth of [3, 2, 1]) {
    await expect(bench.labelled("Commands")).toContainText(`go perft ${depth}`);
    const commands = await bench.labelled("Commands").innerText();
    await paste(bench, run(program, ["uci", "--load", rules], `${commands}\n`));
    if (depth === 1) break;
    await expect(bench.labelled("Differences")).toContainText("miscounted");
    await bench.button(/^Follow/).click();
  }
  await expect(bench.labelled("Conclusion")).toContainText(
    /too many\. (\w)2\w4 is illegal: blocked on \w3/,
  );
});

test("Stockfish agrees, whatever depth its divide has", async ({ bench, page }) => {
  await bench.open({ depth: "3" });
  await paste(bench, run("stockfish", [], "go perft 4\n"));
  await expect(page.getByText("These are the counts of depth 4")).toBeVisible();
  await expect(bench.labelled("Conclusion")).toContainText("agrees with legwork: 197,281 nodes");
});

test("missing, extra and duplicate moves are marked", async ({ bench }) => {
  await bench.open({ variant: "heroes", rules: heroRules });
  await paste(bench, "a1a2 a1a3 a1a4 a1a4 a1a5 a1b1 a1c1 a1d1 e1d1 e1d2 e1e2 e1f2");
  await expect(
    bench.labelled("Differences").getByRole("row").filter({ hasNotText: "right" }),
  ).toHaveText([/Move/, /a1a4.*duplicate/, /a1a5.*extra/, /e1f1.*missing/]);
  await expect(bench.labelled("Conclusion")).toContainText("by way of a3");
});

test("a wrong total and an unreadable text do not pass", async ({ bench }) => {
  await bench.open({ fen: "7k/8/8/8/8/8/8/K7 w", depth: "2" });
  await paste(bench, "a1a2 3\na1b1 3\na1b2 3\nTotal: 10");
  await expect(bench.labelled("Conclusion")).toContainText("prints the total 10");
  await paste(bench, "a1a2 4\na1b1 4\na1b2 4");
  await expect(bench.page.getByText("No count agrees.")).toBeVisible();
  await bench.button("Shallower").click();
  await expect(bench.alert).toContainText("not of depth 1");
  await paste(bench, "Segmentation fault");
  await expect(bench.alert).toContainText("has no move");
});
