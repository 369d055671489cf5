import type { JSX } from "preact";
import { counted, ErrorText, useFirstItems } from "./controls.tsx";
import { Editor, goToProblem } from "./editor.tsx";
import example from "./example.yaml";
import { checkJob, contents, copyRules, download, openFile } from "./file.ts";
import type { Problem } from "./protocol.ts";
import { earlierWork, forget, replaceWork, resume } from "./storage.ts";
import { update, work } from "./work.ts";

export function OpenButton({ label }: { label: string }): JSX.Element {
  return (
    <label class="button">
      {label}
      <input
        type="file"
        class="unseen"
        onChange={({ currentTarget: input }) => {
          const file = input.files?.[0];
          if (file) void openFile(file).then(() => (input.value = ""));
        }}
      />
    </label>
  );
}

function showWitness({ variant, witness }: Problem): void {
  update({ variant, isOwn: true, fen: witness, moves: [] });
}

function openExample(): void {
  const file = { name: "hero-chess.yaml", text: example };
  const position = { chess960: false, fen: "", moves: ["b1b3", "e7e5"] };
  replaceWork({ file, variant: "hero-chess", isOwn: true, ...position });
}

function Problems(): JSX.Element | null {
  const { status, error } = checkJob.state.value;
  const { problems, variants, cases, namesNoVariant } = contents.value;
  const [shown, more] = useFirstItems(problems);
  if (status === "idle") return null;
  const held = [
    counted(variants.length, "variant"),
    cases.length > 0 && counted(cases.length, "case"),
    status === "running" ? "checking…" : counted(problems.length, "problem"),
  ];
  return (
    <>
      <ErrorText text={error} />
      <p class="aside" role="status" aria-label="Contents">
        {held.filter(Boolean).join(", ")}
      </p>
      {namesNoVariant && (
        <p class="message">The file names no game, so choose its game at the top of the page.</p>
      )}
      <ul class="list" aria-label="Problems">
        {shown.map((problem) => (
          <li>
            <button class="link" onClick={() => goToProblem(problem)}>
              {problem.line > 0 ? `Line ${problem.line}` : "File"}
            </button>
            <span class="grow">
              <b class={problem.kind}>{problem.kind}:</b> {problem.message}{" "}
              {problem.witness && (
                <button class="link" onClick={() => showWitness(problem)}>
                  Show on the board
                </button>
              )}
            </span>
          </li>
        ))}
      </ul>
      {more}
    </>
  );
}

function EarlierWork(): JSX.Element | null {
  if (earlierWork.value.length === 0) return null;
  return (
    <details>
      <summary>Earlier work ({earlierWork.value.length})</summary>
      <ul class="list" aria-label="Earlier work">
        {earlierWork.value.map((entry) => {
          const { file, variant, kept } = entry.work;
          const remove = (): void => {
            if (confirm(`Delete ${file.name} and its kept positions from this browser?`))
              forget(entry);
          };
          return (
            <li key={entry.key}>
              <button class="link" onClick={() => resume(entry)}>
                {file.name}
              </button>
              <span class="grow aside">
                {variant}, {counted(kept.length, "kept position")},{" "}
                {new Date(entry.savedAt).toLocaleString()}
              </span>
              <button onClick={remove}>Delete</button>
            </li>
          );
        })}
      </ul>
    </details>
  );
}

export function RulesPanel(): JSX.Element {
  const { file, variant, isOwn } = work.value;
  return (
    <>
      <div class="row">
        <OpenButton label="Open a file" />
        {!isOwn && <button onClick={() => void copyRules()}>Start from {variant}</button>}
        <button onClick={openExample}>Example</button>
        <span class="grow" />
        {file.text && <button onClick={() => download(file)}>Download {file.name}</button>}
      </div>
      <Editor />
      <Problems />
      <EarlierWork />
    </>
  );
}
