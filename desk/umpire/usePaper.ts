import { useRef, useState } from "preact/hooks";
import { withQuery } from "../common/ask";
import { useAsked, useUnsavedWarning } from "../common/hooks";
import { useDesk } from "./context";
import type { Paper } from "./types";
import type { Outcome } from "./work";

/** What he has typed and not saved outlasts the panel that he typed it in. */
const unsaved = new Map<string, Paper>();

/** One of the umpire's files, and his changes to it. `text` is null until it has come. */
export function usePaper(name: string) {
  const { address, act, briefing } = useDesk();
  const key = `${address} ${name}`;
  const { value, trouble, refresh } = useAsked<Paper>(withQuery(`${address}/paper`, { name }), briefing.stamp);
  const saved = value?.name === name ? value : null;
  const [, redraw] = useState({});
  const edit = unsaved.get(key);
  const isUnsaved = edit !== undefined && edit.text !== saved?.text;
  const latest = useRef(saved);
  latest.current = saved;
  useUnsavedWarning(isUnsaved);

  const setText = (text: string, version = edit?.version ?? saved?.version) => {
    if (version !== undefined) unsaved.set(key, { name, text, version });
    if (text === latest.current?.text) unsaved.delete(key);
    redraw({});
  };
  const save = async (render: boolean): Promise<Outcome> => {
    const sent = unsaved.get(key);
    if (!sent) return { isDone: true };
    const outcome = await act("paper", { ...sent, render }, { isQuiet: true });
    await refresh();
    if (outcome.isDone) unsaved.delete(key);
    redraw({});
    return outcome;
  };
  return {
    text: saved && (edit?.text ?? saved.text),
    setText,
    save,
    isUnsaved,
    trouble,
    /** The file as it now is, if it has been changed since he began. */
    overtakenBy: isUnsaved && saved && saved.version !== edit.version ? saved : null,
  };
}
