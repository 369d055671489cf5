import { effect, signal } from "@preact/signals";
import type { JSX } from "preact";
import {
  CopyButton,
  counted,
  DepthField,
  ErrorText,
  grouped,
  Notes,
  useFirstItems,
  Working,
} from "./controls.tsx";
import { refuseLongText } from "./file.ts";
import { Job } from "./job.ts";
import { asked, legalView, pointedAt, view } from "./position.ts";
import type { Comparison, Row } from "./protocol.ts";
import { currentCounting, longestText, update, work } from "./work.ts";

const compareJob = new Job("compare").follow(
  () => {
    const text = work.value.pasted;
    return text.trim() && currentCounting.value ? { ...currentCounting.value, text } : undefined;
  },
  () => work.value.tab === "compare",
);

type Step = NonNullable<Comparison["next"]>;

/** The last step down, with the count that it has led to. */
const step = signal<{ taken: Step; count: string } | undefined>(undefined);

function stepThatLedHere(): Step | undefined {
  return step.value?.count === JSON.stringify(currentCounting.value) ? step.value.taken : undefined;
}

effect(() => {
  const wrong = compareJob.state.value.reply?.rows.find((row) => row.explanation);
  if (wrong && legalView.value) asked.value = wrong.move;
});

function goDown(taken: Step, depth: number): void {
  update({ moves: [...work.value.moves, taken.move], depth: depth - 1, pasted: "" });
  step.value = { taken, count: JSON.stringify(currentCounting.value) };
  document.querySelector("textarea")?.focus();
}

function Question(): JSX.Element | null {
  const { moves, depth } = work.value;
  const shown = view.value;
  if (!shown) return null;
  const led = stepThatLedHere();
  const line = moves.length > 0 ? ` moves ${moves.join(" ")}` : "";
  const commands = led?.commands ?? `position fen ${shown.rootFen}${line}\ngo perft ${depth}`;
  return (
    <div class="card">
      <div class="row">
        <span class="grow">Ask your program for a divide at depth {depth}:</span>
        <CopyButton label="Copy" text={() => commands} />
      </div>
      <pre aria-label="Commands">{commands}</pre>
      {moves.length > 0 && (
        <p class="aside">
          If it takes no moves, give it <code>{led?.fen ?? shown.fen}</code>
        </p>
      )}
    </div>
  );
}

const accusations = {
  missing: "Your program omits a move.",
  extra: "Your program lists a move too many.",
  duplicate: "Your program lists a move more than once.",
  miscounted: "",
};

function WrongMove({ row }: { row: Row }): JSX.Element {
  const paths = row.fault === "duplicate" ? (row.explanation?.paths ?? []) : [];
  return (
    <p>
      <b>{row.fault && accusations[row.fault]}</b> {row.explanation?.sentence}
      {paths.length > 1 && ` Several paths make only one move: ${paths.join("; ")}.`}{" "}
      <button class="link" onClick={() => (asked.value = row.move)}>
        Show
      </button>
    </p>
  );
}

function Conclusion({ comparison }: { comparison: Comparison }): JSX.Element {
  const { rows, next, depth, expected, actual, otherTotal } = comparison;
  const wrong = rows.filter((row) => row.explanation);
  const led = stepThatLedHere();
  if (wrong.length > 0)
    return (
      <div class="message bad">
        {wrong.slice(0, 5).map((row) => (
          <WrongMove row={row} />
        ))}
      </div>
    );
  if (next)
    return (
      <div class="message">
        <p>
          The moves are right, but your program counts {grouped(actual)} and legwork{" "}
          {grouped(expected)}. The fault is further down.
        </p>
        <button class="primary" onClick={() => goDown(next, depth)}>
          Follow {next.move}
        </button>
      </div>
    );
  if (otherTotal)
    return (
      <p class="message bad">
        Each move is right, and they add up to {grouped(actual)}. But your program prints the total{" "}
        {grouped(otherTotal)}.
      </p>
    );
  if (led && depth === work.value.depth)
    return (
      <p class="message bad">
        Your program is right here, though it miscounted this position below {led.move}. If you gave
        it the FEN, have it play the moves instead: the fault may be in making {led.move}. Otherwise
        look at how it takes moves back, and at its hash table.
      </p>
    );
  return (
    <p class="message good">
      Your program agrees with legwork: {counted(expected, "node")} at depth {depth}. Try a greater
      depth, or another position.
    </p>
  );
}

function Differences({ comparison }: { comparison: Comparison }): JSX.Element {
  const { rows } = comparison;
  const [shown, more] = useFirstItems([
    ...rows.filter((row) => row.fault),
    ...rows.filter((row) => !row.fault),
  ]);
  return (
    <>
      <table aria-label="Differences">
        <thead>
          <tr>
            <th>Move</th>
            <th class="number">Your program</th>
            <th class="number">legwork</th>
            <th>Verdict</th>
          </tr>
        </thead>
        <tbody>
          {shown.map(({ move, actual, expected, fault }) => (
            <tr
              class={fault ? "" : "aside"}
              onPointerEnter={() => (pointedAt.value = move)}
              onPointerLeave={() => (pointedAt.value = undefined)}
            >
              <td class="move">{move}</td>
              <td class="number">{actual ? grouped(actual) : "–"}</td>
              <td class="number">{expected ? grouped(expected) : "–"}</td>
              <td class={fault ? "fail" : ""}>{fault ?? "right"}</td>
            </tr>
          ))}
        </tbody>
      </table>
      {more}
    </>
  );
}

export function ComparePanel(): JSX.Element {
  const { status, reply, reports, error } = compareJob.state.value;
  const { pasted, depth } = work.value;
  return (
    <>
      <div class="row">
        <DepthField />
      </div>
      <Question />
      <textarea
        aria-label="Your program's divide"
        placeholder={"Paste what it prints, in any usual form:\na2a3: 380\nb2b3: 420\n…"}
        rows={5}
        spellcheck={false}
        value={pasted}
        onInput={({ currentTarget: area }) => {
          if (area.value.length <= longestText) {
            update({ pasted: area.value });
            return;
          }
          area.value = pasted;
          refuseLongText();
        }}
      />
      {status === "running" && (
        <Working progress={reports.at(-1)} onStop={() => compareJob.stop()} />
      )}
      <ErrorText text={error} />
      {reply && (
        <>
          {reply.depth !== depth && (
            <p class="message">
              These are the counts of depth {reply.depth}, and compared as such.
            </p>
          )}
          <Notes notes={reply.notes} />
          <div role="status" aria-label="Conclusion">
            <Conclusion comparison={reply} />
          </div>
          <Differences comparison={reply} />
        </>
      )}
    </>
  );
}
