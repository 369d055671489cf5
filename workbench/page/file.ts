// The user's file: what it holds, and the ways to replace it.

import { effect, signal, untracked } from "@preact/signals";
import { messageOf, quick } from "./client.ts";
import { Job } from "./job.ts";
import type { Contents, Reply, TextFile } from "./protocol.ts";
import { replaceWork } from "./storage.ts";
import { chooseGame, currentGame, longestText, notice, settledFile, update, work } from "./work.ts";

export const builtIn = signal<Reply<"games"> | undefined>(undefined);

/** Cases that name no variant are of the built-in game on the board. */
export function checking(): { file: TextFile; variant: string } | undefined {
  const file = settledFile.value;
  const variant = work.value.isOwn ? builtIn.value?.usual : work.value.variant;
  return file.text.trim() && variant ? { file, variant } : undefined;
}

export const checkJob = new Job("check").follow(checking);

const nothing: Contents = { variants: [], cases: [], problems: [] };
/** What the file held when it was last read. */
export const contents = signal(nothing);
/** Whether the board is to show the file's game as soon as the file has been read. */
let showsNextGame = false;

export function showGameOfFile(): void {
  showsNextGame = true;
}

function followFile({ variants, cases }: Contents, isOpened: boolean): void {
  const { variant, isOwn, kept } = work.value;
  const chosen = isOpened ? variants[0] : variants.at(-1);
  if (isOpened && cases.length > 0) update({ tab: "suite" });
  if (isOwn && variants.includes(variant)) return;
  if (chosen === undefined) {
    if (isOwn && (isOpened || !settledFile.value.text.trim())) chooseGame("", false);
  } else if (isOwn && !isOpened) {
    // The game has been renamed, and keeps its positions.
    const renamed = kept.map((one) =>
      one.isOwn && one.variant === variant ? { ...one, variant: chosen } : one,
    );
    update({ variant: chosen, kept: renamed });
  } else {
    chooseGame(chosen, true);
  }
}

let isJustOpened = false;

effect(() => {
  const { status, reply, reports } = checkJob.state.value;
  const read = status === "idle" ? nothing : (reply ?? reports[0]);
  if (!read) return;
  contents.value = read;
  const mayFollow = showsNextGame || work.peek().isOwn;
  const isOpened = isJustOpened;
  showsNextGame = isJustOpened = false;
  if (mayFollow) untracked(() => followFile(read, isOpened));
});

export function refuseLongText(): void {
  notice.value =
    `The page takes at most ${longestText.toLocaleString("en")} characters. ` +
    "The legwork program reads larger files.";
}

export async function openFile(file: File): Promise<void> {
  if (file.size > longestText) {
    refuseLongText();
    return;
  }
  try {
    const bytes = Array.from(new Uint8Array(await file.arrayBuffer()));
    const text = await quick.ask("decode", { name: file.name, bytes });
    isJustOpened = showsNextGame = true;
    replaceWork({ file: { name: file.name, text }, tab: "rules" });
  } catch (error) {
    notice.value = messageOf(error);
  }
}

/** Puts the whole definition of the game on the board into the editor, under a new name. */
export async function copyRules(): Promise<void> {
  try {
    const { name, text } = await quick.ask("copyRules", { game: currentGame.peek() });
    replaceWork({ file: { name: `${name}.yaml`, text }, variant: name, isOwn: true });
  } catch (error) {
    notice.value = messageOf(error);
  }
}

export function download({ name, text }: TextFile): void {
  const href = URL.createObjectURL(new Blob([text]));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
