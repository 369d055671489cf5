import { signal } from "@preact/signals";
import type { JSX } from "preact";
import {
  Checkbox,
  CopyButton,
  counted,
  ErrorText,
  grouped,
  Notes,
  useFirstItems,
  Working,
} from "./controls.tsx";
import { checking, contents, download } from "./file.ts";
import { Job } from "./job.ts";
import type { Case, Request, Verdict } from "./protocol.ts";
import { OpenButton } from "./rules_panel.tsx";
import { currentGame, goTo, isOfCurrentGame, update, work } from "./work.ts";

const budgets = { "1 million nodes": "1000000", "100 million nodes": "100000000", "any size": "" };
const maxNodes = signal(budgets["1 million nodes"]);

function suiteToMake(): Request<"makeSuite"> {
  const { kept, cover } = work.value;
  return { game: currentGame.value, kept: kept.filter(isOfCurrentGame), cover };
}

function suiteToRun(): Request<"runSuite"> | undefined {
  const request = checking();
  return request && { ...request, maxNodes: maxNodes.value };
}

const onRequest = (): boolean => false;
const makeJob = new Job("makeSuite").follow(suiteToMake, onRequest);
const runJob = new Job("runSuite").follow(suiteToRun, onRequest);

function KeptPositions(): JSX.Element {
  const { kept } = work.value;
  if (kept.length === 0)
    return <p class="aside">To add a position, reach it on the board and choose Keep.</p>;
  return (
    <ul class="list" aria-label="Kept positions">
      {kept.map((position, index) => (
        <li>
          <input
            aria-label="Name"
            value={position.name}
            maxLength={200}
            onInput={({ currentTarget: { value: name } }) =>
              update({ kept: kept.with(index, { ...position, name }) })
            }
          />
          <button class="link grow fen" title={position.fen} onClick={() => goTo(position)}>
            {isOfCurrentGame(position) ? position.fen : `not in this suite: ${position.variant}`}
          </button>
          <button onClick={() => update({ kept: kept.toSpliced(index, 1) })}>Remove</button>
        </li>
      ))}
    </ul>
  );
}

function NewSuite(): JSX.Element {
  const { status, reply, reports, error } = makeJob.state.value;
  const { variant } = work.value;
  const name = `${variant.replace(/[^\w-]+/g, "_")}-suite.yaml`;
  return (
    <>
      <h2>Make a suite for {variant}</h2>
      <p>It has the start position and the positions that you keep, with their counts.</p>
      <KeptPositions />
      <div class="row">
        <button class={reply ? "" : "primary"} onClick={() => makeJob.start(suiteToMake())}>
          Make the suite
        </button>
        <Checkbox label="Add positions that cover the rules" of="cover" />
      </div>
      {status === "running" && <Working progress={reports.at(-1)} onStop={() => makeJob.stop()} />}
      <ErrorText text={error} />
      {reply && (
        <div class="card">
          <div class="row">
            <b class="grow">{counted(reply.cases, "case")}</b>
            <CopyButton label="Copy" text={() => reply.text} />
            <button class="primary" onClick={() => download({ name, text: reply.text })}>
              Download the suite
            </button>
          </div>
          <Notes notes={reply.notes} />
          <pre class="preview" tabindex={0} aria-label="Suite">
            {reply.text}
          </pre>
          <p class="aside">
            Test an engine with <code>legwork run {name} --engine ./my-engine</code>
          </p>
        </div>
      )}
    </>
  );
}

const verdictWords = { pass: "passed", fail: "failed", error: "failed", skip: "not checked" };
const isFailure = (verdict?: Verdict): boolean =>
  verdict !== undefined && verdictWords[verdict.status] === "failed";

function summaryOf(verdicts: Verdict[], cases: number): string {
  const counts = ["passed", "failed", "not checked"].map((word) => ({
    word,
    count: verdicts.filter(({ status }) => verdictWords[status] === word).length,
  }));
  return [...counts, { word: "not run yet", count: cases - verdicts.length }]
    .filter(({ count }) => count > 0)
    .map(({ word, count }) => `${grouped(count)} ${word}`)
    .join(", ");
}

function CaseRow({ test, verdict }: { test: Case; verdict?: Verdict }): JSX.Element {
  const deepest = test.counts.at(-1);
  const isCutShort = verdict?.status === "pass" && deepest && verdict.depth < deepest.depth;
  return (
    <li>
      <span class="grow">
        <button class="link" onClick={() => goTo(test, test.moves)}>
          {test.name}
        </button>{" "}
        <span class="aside">
          {test.variant}
          {deepest && `, ${grouped(deepest.nodes)} at depth ${deepest.depth}`}
        </span>
        {verdict?.sentences.map((sentence) => (
          <small>{sentence}</small>
        ))}
      </span>
      {verdict && (
        <b class={verdict.status}>
          {verdictWords[verdict.status]}
          {isCutShort && ` to depth ${verdict.depth}`}
        </b>
      )}
    </li>
  );
}

function OpenSuite(): JSX.Element {
  const { status, reports, error } = runJob.state.value;
  const { cases } = contents.value;
  const rows = cases.map((test, index) => ({ test, verdict: reports[index] }));
  const [shown, more] = useFirstItems([
    ...rows.filter(({ verdict }) => isFailure(verdict)),
    ...rows.filter(({ verdict }) => !isFailure(verdict)),
  ]);
  const run = (): void => {
    const request = suiteToRun();
    if (request) runJob.start(request);
  };
  return (
    <>
      <h2>
        {work.value.file.name}: {counted(cases.length, "case")}
      </h2>
      <div class="row">
        <button class="primary" onClick={run}>
          Run the cases
        </button>
        <label>
          Counts up to
          <select value={maxNodes.value} onChange={(e) => (maxNodes.value = e.currentTarget.value)}>
            {Object.entries(budgets).map(([words, nodes]) => (
              <option value={nodes}>{words}</option>
            ))}
          </select>
        </label>
      </div>
      {status === "running" && (
        <Working progress={{ done: reports.length / cases.length }} onStop={() => runJob.stop()} />
      )}
      <ErrorText text={error} />
      {reports.length > 0 && (
        <p role="status" aria-label="Verdicts">
          <b>{summaryOf(reports, cases.length)}</b>
        </p>
      )}
      <ul class="list cases" aria-label="Cases">
        {shown.map((row) => (
          <CaseRow {...row} />
        ))}
      </ul>
      {more}
    </>
  );
}

export function SuitePanel(): JSX.Element {
  const hasCases = contents.value.cases.length > 0;
  return (
    <>
      {hasCases && <OpenSuite />}
      <NewSuite />
      <h2>Browse and run a suite</h2>
      <div class="row">
        <OpenButton label="Open a suite" />
        <span class="aside">YAML, EPD, CSV or JSON</span>
      </div>
    </>
  );
}
