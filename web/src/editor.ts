// A file's text in the page, with its errors at their lines. Each change is saved as it is typed.

import { defaultKeymap, history, historyKeymap } from "@codemirror/commands";
import { type Diagnostic, lintGutter, linter, openLintPanel } from "@codemirror/lint";
import { EditorState, type Text } from "@codemirror/state";
import { EditorView, highlightActiveLine, keymap, lineNumbers } from "@codemirror/view";
import { byId, tell } from "./elements";
import type { StoredFile } from "./messages";
import type { Program } from "./program";

/** One of the diagnostics of `check --json`. */
interface Finding {
  severity: "error" | "warning";
  file: string;
  line: number;
  column: number;
  message: string;
}

function lineAt(text: Text, number: number) {
  return text.line(Math.min(Math.max(number, 1), text.lines));
}

async function diagnose(path: string, text: Text, program: Program): Promise<Diagnostic[]> {
  const { output } = await program.run(`check --json '${path.replaceAll("'", "'\\''")}'`);
  const { diagnostics } = JSON.parse(output) as { diagnostics: Finding[] };
  return diagnostics.map(({ severity, file, line, column, message }) => {
    if (file !== path) return { severity, from: 0, to: 0, message: `${file}, line ${line}: ${message}` };
    const { from, to } = lineAt(text, line);
    return { severity, from: Math.min(from + column - 1, to), to, message: `Line ${line}: ${message}` };
  });
}

/** Each file as it was last closed, so that a slip can still be undone. */
const closedStates = new Map<string, EditorState>();

/** Resolves when the user closes it. */
export async function edit({ path, bytes }: StoredFile, line: number, program: Program): Promise<void> {
  let doc;
  try {
    doc = new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    return tell(`${path} is not UTF-8 text. Save it from the forms, or convert it, and try again.`);
  }
  const lineBreak = doc.includes("\r\n") ? "\r\n" : "\n";
  const save = EditorView.updateListener.of(({ docChanged, state }) => {
    if (!docChanged) return;
    const text = state.doc.sliceString(0, undefined, lineBreak);
    program.send({ kind: "write", files: [{ path, bytes: new TextEncoder().encode(text) }] });
  });
  const fresh = EditorState.create({
    doc,
    extensions: [
      lineNumbers(),
      highlightActiveLine(),
      history(),
      keymap.of([...defaultKeymap, ...historyKeymap]),
      EditorView.lineWrapping,
      EditorView.darkTheme.of(true),
      lintGutter(),
      linter((view) => diagnose(path, view.state.doc, program), { delay: 400 }),
      save,
    ],
  });
  const closed = closedStates.get(path);
  const state = closed?.doc.eq(fresh.doc) ? closed : fresh;
  const dialog = byId("editor", HTMLDialogElement);
  byId("editor-title", HTMLElement).textContent = path;
  dialog.showModal();
  const view = new EditorView({ state, parent: byId("editor-text", HTMLElement) });
  const anchor = lineAt(state.doc, line).from;
  openLintPanel(view);
  view.dispatch({ selection: { anchor }, effects: EditorView.scrollIntoView(anchor, { y: "center" }) });
  view.focus();
  await new Promise((resolve) => {
    dialog.addEventListener("close", resolve, { once: true });
  });
  closedStates.set(path, view.state);
  view.destroy();
}
