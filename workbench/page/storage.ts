// Keeps the work in the browser's storage. Nothing is overwritten by other work: a tab writes only
// its own entry, and takes a new one when its file is replaced or another tab has written to it.

import { effect, signal } from "@preact/signals";
import * as v from "valibot";
import { readAddress } from "./address.ts";
import { notice, update, work, workSchema, type Work } from "./work.ts";

const prefix = "legwork.work.";
const keyOfTab = "legwork.tab";

const entrySchema = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({ format: v.literal(1), work: workSchema, address: v.string(), savedAt: v.number() }),
);

export type Entry = v.InferOutput<typeof entrySchema> & { key: string };

/** The other entries that hold a file or kept positions, the latest first. */
export const earlierWork = signal<Entry[]>([]);
const address = signal("");

const newKey = (): string => prefix + crypto.getRandomValues(new Uint32Array(2)).join("-");
let key = newKey();
/** What this tab has last read from its entry, or written there. */
let stored: string | null = null;

const hasContent = ({ file, kept }: Work): boolean => file.text.trim() !== "" || kept.length > 0;

/** Storage may be full, or switched off. */
function withStorage(use: () => void): void {
  try {
    use();
  } catch {
    notice.value =
      "This browser could not store your work, so a reload would lose it. " +
      "Download your file, or delete some earlier work under Rules.";
  }
}

function entries(): Entry[] {
  return Object.keys(localStorage)
    .filter((one) => one.startsWith(prefix))
    .flatMap((one) => {
      const read = v.safeParse(entrySchema, localStorage.getItem(one));
      return read.success ? [{ ...read.output, key: one }] : [];
    })
    .sort((first, second) => second.savedAt - first.savedAt);
}

function listEarlierWork(): void {
  earlierWork.value = entries().filter((entry) => entry.key !== key && hasContent(entry.work));
}

function save(): void {
  const entry = { format: 1, work: work.value, address: address.value, savedAt: Date.now() };
  withStorage(() => {
    const isNew = stored === null || localStorage.getItem(key) !== stored;
    if (isNew) key = newKey();
    const text = JSON.stringify(entry);
    localStorage.setItem(key, text);
    stored = text;
    sessionStorage.setItem(keyOfTab, key);
    if (isNew) listEarlierWork();
  });
}

export function resume(entry: Entry): void {
  key = entry.key;
  stored = localStorage.getItem(key);
  update(entry.work);
  listEarlierWork();
}

export function forget(entry: Entry): void {
  localStorage.removeItem(entry.key);
  listEarlierWork();
}

/** Makes a change that may replace the file. The old file stays among the earlier work. */
export function replaceWork(change: Partial<Work>): void {
  const { file } = work.peek();
  if (change.file && change.file.text !== file.text && file.text.trim()) {
    stored = null;
    notice.value = `Your ${file.name} is kept under Rules, as earlier work.`;
  }
  update(change);
}

export function showAddress(text: string): void {
  address.value = text;
  if (location.hash !== text) history.replaceState(null, "", text);
}

function openAddress(text: string): void {
  if (text.length <= 1 || text === address.peek()) return;
  const change = readAddress(text);
  if (!change) return;
  address.value = text;
  replaceWork(change);
}

/** Resumes this tab's work, or else the latest, and then opens the address if that is another's. */
export function restoreAndKeepSaving(): void {
  withStorage(() => {
    const all = entries();
    const own = all.find((entry) => entry.key === sessionStorage.getItem(keyOfTab)) ?? all[0];
    if (!own) return;
    for (const entry of all) if (entry !== own && !hasContent(entry.work)) forget(entry);
    address.value = own.address;
    resume(own);
  });
  openAddress(location.hash);
  addEventListener("hashchange", ({ newURL }) => openAddress(new URL(newURL).hash));
  effect(save);
}
