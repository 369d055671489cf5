// The user's file: what it holds, and the ways to replace it.

import { effect, signal, untracked } from "@preact/signals";
import { messageOf, quick } from "./client.ts";
import { Job } from "./job.ts";
import type { Contents, Problem, Reply, Request, TextFile } from "./protocol.ts";
import { replaceWork } from "./storage.ts";
import { chooseGame, currentGame, longestText, notice, settledFile, update, work } from "./work.ts";

export const builtIn = signal<Reply<"games"> | undefined>(undefined);

const nothing: Contents = { variants: [], cases: [], namesNoVariant: false, problems: [] };
/** What the file held when it was last read. */
export const contents = signal(nothing);

export function checking(): Request<"check"> | undefined {
  const file = settledFile.value;
  const isOfTheBoard = contents.value.namesNoVariant && !work.value.isOwn;
  const variant = isOfTheBoard ? work.value.variant : builtIn.value?.usual;
  return file.text.trim() && variant ? { file, variant } : undefined;
}

export const checkJob = new Job("check").follow(checking);

/** The variants of the file when it last had any. */
let knownVariants: string[] = [];
/** How the user has changed the file since it was last read. */
let change: "typed" | "opened" | undefined;

export function noteTyping(): void {
  change = "typed";
}

const isError = ({ kind }: Problem): boolean => kind === "error";

function showOpenedFile({ variants: [first], cases, problems }: Contents): void {
  if (cases.length > 0 && !problems.some(isError)) update({ tab: "suite" });
  if (first !== undefined) chooseGame(first, true);
  else if (work.value.isOwn) chooseGame("", false);
}

function followTyping({ variants, problems }: Contents): void {
  const { variant, isOwn, kept } = work.value;
  if (isOwn && variants.includes(variant)) return;
  const newName = variants.findLast((name) => !knownVariants.includes(name));
  const last = variants.at(-1);
  if (isOwn && newName !== undefined) {
    // The game has been renamed, and keeps its positions.
    const renamed = kept.map((one) =>
      one.isOwn && one.variant === variant ? { ...one, variant: newName } : one,
    );
    update({ variant: newName, kept: renamed });
  } else if (!isOwn) {
    if (last !== undefined) chooseGame(newName ?? last, true);
  } else if (!problems.some(isError)) {
    chooseGame(last ?? "", last !== undefined);
  }
}

function take(read: Contents): void {
  const last = change;
  change = undefined;
  contents.value = read;
  // An address may have rules, and name no variant.
  const isUnnamed = work.value.isOwn && !work.value.variant && read.variants.length > 0;
  if (isUnnamed) update({ variant: read.variants[0] });
  else if (last === "opened") showOpenedFile(read);
  else if (last === "typed") followTyping(read);
  if (read.variants.length > 0) knownVariants = read.variants;
}

effect(() => {
  const { request, reply, reports } = checkJob.state.value;
  const { text } = settledFile.value;
  const read = !text.trim() ? nothing : request?.file.text === text && (reply ?? reports[0]);
  // A report on an earlier text may still come in while the user types.
  if (read && text === work.peek().file.text) untracked(() => take(read));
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
    change = "opened";
    replaceWork({ file: { name: file.name, text }, tab: "rules" });
    const request = checking();
    if (request) checkJob.start(request);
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
