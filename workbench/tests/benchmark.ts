// Times the opening of the page, and its count of chess beside Stockfish's, in turns.

import { chromium } from "@playwright/test";
import { launchOptions, pageAddress, run } from "./environment.ts";

const depth = 6;
const repeats = 5;

async function secondsOf(work: () => unknown): Promise<number> {
  const start = performance.now();
  await work();
  return (performance.now() - start) / 1000;
}

function median(values: number[]): number {
  return values.toSorted((first, second) => first - second)[values.length >> 1] ?? NaN;
}

const browser = await chromium.launch(launchOptions);
const opening: number[] = [];
const ratios: number[] = [];
for (let repeat = 0; repeat < repeats; ++repeat) {
  const page = await browser.newPage();
  const shows = (text: string): Promise<unknown> =>
    page.waitForFunction(
      (wanted) => document.querySelector(".total")?.textContent === wanted,
      text,
      { polling: 5 },
    );
  opening.push(await secondsOf(() => page.goto(pageAddress).then(() => shows("8,902 nodes"))));
  const own = await secondsOf(() =>
    page.goto(`${pageAddress}#depth=${depth}&hash=0`).then(() => shows("119,060,324 nodes")),
  );
  await page.close();
  const startUp = await secondsOf(() => run("stockfish", [], "go perft 1\n"));
  const peer = await secondsOf(() => run("stockfish", [], `go perft ${depth}\n`));
  ratios.push((peer - startUp) / own);
}
await browser.close();
const summary = (values: number[]): string =>
  `${median(values).toFixed(2)} (${Math.min(...values).toFixed(2)} to ${Math.max(...values).toFixed(2)})`;
console.log(`Seconds from opening to the first count: ${summary(opening)}`);
console.log(`Times Stockfish's speed, at depth ${depth} without a hash table: ${summary(ratios)}`);
