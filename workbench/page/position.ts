// The position on the board, and the move that is being explained.

import { computed, effect, signal, untracked } from "@preact/signals";
import { addressOf } from "./address.ts";
import { Client, messageOf, quick } from "./client.ts";
import { Job } from "./job.ts";
import type { Edit, Move, View } from "./protocol.ts";
import { showAddress } from "./storage.ts";
import { currentLine, notice, update, work } from "./work.ts";

const client = new Client();
export const viewJob = new Job("view", client).follow(() => currentLine.value);

/** The last position that could be drawn. It stays while the next is on its way, or has an error. */
export const view = signal<View | undefined>(undefined);
/** The view, if it is of the current position and that is legal. */
export const legalView = computed(() => {
  const { reply } = viewJob.state.value;
  return reply?.problem === "" ? reply : undefined;
});

/** The squares clicked so far for a move. */
export const clicks = signal<string[]>([]);
/** A move that the user has asked about, as text or clicks, and one that they only point at. */
export const asked = signal<string | string[] | undefined>(undefined);
export const pointedAt = signal<string | undefined>(undefined);
/** While a position is set up: the symbol of the piece that a click puts down, or "" to remove. */
export const brush = signal<string | undefined>(undefined);

effect(() => {
  const { status, reply } = viewJob.state.value;
  if (status === "running") {
    clicks.value = [];
    asked.value = pointedAt.value = undefined;
  }
  if (!reply) return;
  view.value = reply;
  const current = work.value;
  untracked(() => showAddress(addressOf(current, reply.rules)));
});

export function movesThatStart(start: string[]): Move[] {
  const moves = legalView.value?.moves ?? [];
  return moves.filter((move) => start.every((click, index) => move.clicks[index] === click));
}

export const duplicates = computed(() =>
  movesThatStart(clicks.value).filter((move) => move.isDuplicate),
);

export const explainJob = new Job("explain", client).follow(() => {
  const move = pointedAt.value ?? asked.value ?? duplicates.value[0]?.text;
  return move && legalView.value && currentLine.value ? { ...currentLine.value, move } : undefined;
});

/** `depthChange` is -1 for a step down a divide. */
export function play(move: string, depthChange = 0): void {
  const { moves, depth } = work.peek();
  update({ moves: [...moves, move], depth: Math.max(1, depth + depthChange) });
}

export function takeBack(depthChange = 0): void {
  const { moves, depth } = work.peek();
  update({ moves: moves.slice(0, -1), depth: depth + depthChange });
}

/** Plays the move if it is legal, and else says why it is not. Returns whether it was played. */
export async function playTyped(move: string): Promise<boolean> {
  const line = currentLine.peek();
  const explanation = line && (await client.ask("explain", { ...line, move }));
  if (explanation?.isLegal) play(explanation.move);
  else asked.value = move;
  return explanation?.isLegal ?? false;
}

let edits = Promise.resolve();

/** Each edit waits for the last, since it starts from the FEN which that one gives. */
export function edit(change: Edit): void {
  edits = edits
    .then(async () => {
      const line = currentLine.peek();
      if (!line) return;
      const fen = line.moves.length > 0 ? (await quick.ask("view", line)).fen : line.fen;
      update({
        fen: await quick.ask("edit", { ...line, fen, moves: [], edit: change }),
        moves: [],
      });
    })
    .catch((error: unknown) => void (notice.value = messageOf(error)));
}

/** A click on an empty square is enough for a drop that no piece in hand has to be chosen for. */
function dropOn(square: string, shown: View): string[] {
  const isDrop = (move: Move): boolean => move.clicks[0]?.startsWith("@") ?? false;
  const drops = shown.moves.filter((move) => isDrop(move) && move.clicks[1] === square);
  const [first, ...others] = new Set(drops.map((move) => move.clicks[0]));
  const isInHand = shown.pieces.some((piece) => `@${piece.symbol}` === first && piece.inHand > 0);
  return first && others.length === 0 && (!isInHand || shown.moves.every(isDrop))
    ? [first, square]
    : [];
}

/** Takes a click on a square, or on a piece in hand. */
export function click(name: string): void {
  const shown = legalView.peek();
  if (brush.value !== undefined) {
    edit({ kind: "put", square: name, symbol: brush.value });
    return;
  }
  if (!shown) return;
  const before = clicks.value;
  let next = [...before, name];
  asked.value = pointedAt.value = undefined;
  if (movesThatStart(next).length === 0) {
    const isOwn = name.startsWith("@") || shown.cells.some((one) => one.name === name && one.isOwn);
    if (!isOwn && before.length > 0) {
      asked.value = next;
      return;
    }
    next = before.at(-1) === name ? [] : isOwn ? [name] : dropOn(name, shown);
  }
  const [only, ...others] = movesThatStart(next);
  if (next.length > 1 && only?.clicks.length === next.length && others.length === 0)
    play(only.text);
  else clicks.value = next;
}
