// Small parts that several panels use.

import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { messageOf } from "./client.ts";
import type { Progress } from "./protocol.ts";
import { deepest, notice, update, work } from "./work.ts";

export const grouped = (count: string | number): string => BigInt(count).toLocaleString("en");

export const counted = (count: string | number, noun: string): string =>
  `${grouped(count)} ${noun}${String(count) === "1" ? "" : "s"}`;

export function ErrorText({ text }: { text: string | undefined }): JSX.Element | null {
  return text ? (
    <p class="message bad" role="alert">
      {text}
    </p>
  ) : null;
}

export function Notes({ notes }: { notes: string[] }): JSX.Element {
  return (
    <>
      {notes.map((note) => (
        <p class="message">{note}</p>
      ))}
    </>
  );
}

export function Working(props: { progress?: Progress; onStop: () => void }): JSX.Element {
  const nodes = props.progress?.nodes;
  return (
    <div class="row working">
      <progress aria-label="Progress" {...(props.progress && { value: props.progress.done })} />
      {nodes && <span class="aside number">{counted(nodes, "node")}</span>}
      <button onClick={props.onStop}>Stop</button>
    </div>
  );
}

export function CopyButton(props: { label: string; text: () => string }): JSX.Element {
  const isCopied = useSignal(false);
  const copy = async (): Promise<void> => {
    try {
      await navigator.clipboard.writeText(props.text());
      isCopied.value = true;
      setTimeout(() => (isCopied.value = false), 1500);
    } catch (error) {
      notice.value = `The browser did not copy the text: ${messageOf(error)}`;
    }
  };
  return <button onClick={() => void copy()}>{isCopied.value ? "Copied" : props.label}</button>;
}

export function Checkbox(props: { label: string; of: "chess960" | "hash" | "cover" }): JSX.Element {
  return (
    <label>
      <input
        type="checkbox"
        checked={work.value[props.of]}
        onChange={(event) => update({ [props.of]: event.currentTarget.checked })}
      />
      {props.label}
    </label>
  );
}

export function DepthField(): JSX.Element {
  const { depth } = work.value;
  const step = (label: string, sign: string, to: number): JSX.Element => (
    <button
      aria-label={label}
      disabled={to < 1 || to > deepest}
      onClick={() => update({ depth: to })}
    >
      {sign}
    </button>
  );
  return (
    <span class="stepper" role="group" aria-label="Depth">
      {step("Shallower", "−", depth - 1)}
      <output>Depth {depth}</output>
      {step("Deeper", "+", depth + 1)}
    </span>
  );
}

/** Returns the first items of a list that may be long, and a button that shows more. */
export function useFirstItems<Item>(items: Item[]): [Item[], JSX.Element | null] {
  const step = 300;
  const shown = useSignal(step);
  const more = (
    <button onClick={() => (shown.value += step)}>Show more of {grouped(items.length)}</button>
  );
  return [items.slice(0, shown.value), items.length > shown.value ? more : null];
}
