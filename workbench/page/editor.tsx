// CodeMirror, kept in step with the user's file and its problems.

import { defaultKeymap, history, historyKeymap } from "@codemirror/commands";

import { StreamLanguage, syntaxHighlighting } from "@codemirror/language";
import { yaml } from "@codemirror/legacy-modes/mode/yaml";
import { lintGutter, setDiagnostics, type Diagnostic } from "@codemirror/lint";
import { EditorState, type Text } from "@codemirror/state";
import { EditorView, keymap, lineNumbers, placeholder } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";
import { effect } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { checkJob, contents, refuseLongText, noteTyping } from "./file.ts";
import type { Problem } from "./protocol.ts";
import { longestText, typeInFile, work } from "./work.ts";

const severities = {
  error: "error",
  duplicate: "error",
  warning: "warning",
  accepted: "info",
} as const;

let editor: EditorView | undefined;
/** The file's text that the editor holds. The editor may have changed its line ends. */
let held = "";

function diagnosticOf({ kind, line, column, message }: Problem, text: Text): Diagnostic {
  const { from, to } = text.line(Math.min(Math.max(line, 1), text.lines));
  const start = from + Math.max(column - 1, 0);
  return { from: start < to ? start : from, to, severity: severities[kind], message };
}

export function goToProblem(problem: Problem): void {
  if (!editor) return;
  const { from } = diagnosticOf(problem, editor.state.doc);
  editor.dispatch({ selection: { anchor: from }, scrollIntoView: true });
  editor.focus();
}

function stateWith(text: string): EditorState {
  held = text;
  return EditorState.create({
    doc: text,
    extensions: [
      lintGutter(),
      lineNumbers(),
      history(),
      // This mode builds no tree, and so no nesting is too deep for it.
      StreamLanguage.define(yaml),
      syntaxHighlighting(classHighlighter),
      keymap.of([...defaultKeymap, ...historyKeymap]),
      placeholder(
        "Type or paste a game here: legwork's YAML, a variants.ini, an Interactive Diagram, " +
          "an fmax.ini or a SjaakII file.",
      ),
      EditorView.lineWrapping,
      EditorView.contentAttributes.of({ "aria-label": "Rules" }),
      EditorState.changeFilter.of(({ newDoc }) => {
        if (newDoc.length > longestText) refuseLongText();
        return newDoc.length <= longestText;
      }),
      EditorView.updateListener.of(({ docChanged, state }) => {
        if (!docChanged) return;
        held = state.doc.toString();
        noteTyping();
        typeInFile(held);
      }),
    ],
  });
}

function mount(parent: HTMLElement): () => void {
  const own = new EditorView({ parent, state: stateWith("") });
  editor = own;
  const stopText = effect(() => {
    const { text } = work.value.file;
    if (text !== held) own.setState(stateWith(text));
  });
  const stopProblems = effect(() => {
    const { problems } = contents.value;
    if ((checkJob.state.peek().request?.file.text ?? held) !== held) return;
    const diagnostics = problems.map((problem) => diagnosticOf(problem, own.state.doc));
    own.dispatch(setDiagnostics(own.state, diagnostics));
  });
  return () => {
    stopText();
    stopProblems();
    own.destroy();
  };
}

export function Editor(): JSX.Element {
  const parent = useRef<HTMLDivElement>(null);
  useEffect(() => (parent.current ? mount(parent.current) : undefined), []);
  return <div class="editor" ref={parent} />;
}
