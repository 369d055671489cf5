// All that the user has typed or chosen, and the ways in which that changes.

import { batch, computed, signal } from "@preact/signals";
import * as v from "valibot";
import type { Counting, Game, Line, NamedPosition, TextFile } from "./protocol.ts";

const game = { variant: v.string(), isOwn: v.boolean(), chess960: v.boolean() };

export const workSchema = v.object({
  ...game,
  file: v.object({ name: v.string(), text: v.string() }),
  fen: v.string(),
  moves: v.array(v.string()),
  depth: v.number(),
  hash: v.boolean(),
  kept: v.array(v.object({ ...game, name: v.string(), fen: v.string() })),
  cover: v.boolean(),
  pasted: v.string(),
  tab: v.picklist(["count", "rules", "compare", "suite"]),
});

export type Work = v.InferOutput<typeof workSchema>;

/** Its variant is empty until the module has named the usual one. */
export const newWork: Work = {
  variant: "",
  isOwn: false,
  chess960: false,
  file: { name: "rules.yaml", text: "" },
  fen: "",
  moves: [],
  depth: 3,
  hash: true,
  kept: [],
  cover: true,
  pasted: "",
  tab: "count",
};

/** The most characters of a file or a pasted divide. A browser stores about five million in all. */
export const longestText = 1_000_000;
export const deepest = 255;

export const work = signal(newWork);
/** A message for the top of the page. */
export const notice = signal("");
/** The file as it was when the user last paused in typing. */
export const settledFile = signal(newWork.file);
let typingTimer: number | undefined;

export function update(change: Partial<Work>): void {
  batch(() => {
    work.value = { ...work.peek(), ...change };
    if (!change.file) return;
    clearTimeout(typingTimer);
    settledFile.value = change.file;
  });
}

export function typeInFile(text: string): void {
  const file: TextFile = { ...work.peek().file, text };
  work.value = { ...work.peek(), file };
  clearTimeout(typingTimer);
  typingTimer = window.setTimeout(() => (settledFile.value = file), 300);
}

export const currentGame = computed((): Game => {
  const { variant, isOwn, chess960 } = work.value;
  return { name: variant, chess960, ...(isOwn && { file: settledFile.value }) };
});

export const currentLine = computed((): Line | undefined => {
  const { variant, fen, moves } = work.value;
  return variant ? { game: currentGame.value, fen, moves } : undefined;
});

export const currentCounting = computed((): Counting | undefined => {
  const { depth, hash } = work.value;
  return currentLine.value && { ...currentLine.value, depth, hash };
});

export function chooseGame(variant: string, isOwn: boolean): void {
  update({ variant, isOwn, chess960: false, fen: "", moves: [] });
}

export function goTo(position: NamedPosition, moves: string[] = []): void {
  const { variant, isOwn, chess960, fen } = position;
  update({ variant, isOwn, chess960, fen, moves });
}

export function isOfCurrentGame({ variant, isOwn }: NamedPosition): boolean {
  return variant === work.value.variant && isOwn === work.value.isOwn;
}

export function keepPosition(fen: string): void {
  const { variant, isOwn, chess960, kept } = work.peek();
  const name = `position ${kept.length + 1}`;
  update({ kept: [...kept, { name, variant, isOwn, chess960, fen }] });
}
