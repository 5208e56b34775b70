import { withQuery } from "../common/ask";
import { useAsked, useUnsavedWarning } from "../common/hooks";
import { kept, useKept } from "../common/kept";
import { useDesk } from "./context";
import type { Paper } from "./types";
import type { Outcome } from "./work";

function keyOf(address: string, name: string): string {
  return `${address} paper ${name}`;
}

export function hasUnsavedChanges(address: string, name: string): boolean {
  return kept(keyOf(address, name)) !== null;
}

/** One of the umpire's files, and his changes to it. `text` is null until it has come. */
export function usePaper(name: string) {
  const { address, act, briefing } = useDesk();
  const key = keyOf(address, name);
  const { value, trouble, refresh } = useAsked<Paper>(withQuery(`${address}/paper`, { name }), briefing.stamp);
  const saved = value?.name === name ? value : null;
  const [edit, setEdit] = useKept<Paper>(key);
  const isUnsaved = edit !== null && edit.text !== saved?.text;
  useUnsavedWarning(isUnsaved);

  const setText = (text: string, version = edit?.version ?? saved?.version) => {
    if (version !== undefined) setEdit(text === saved?.text ? null : { name, text, version });
  };
  const save = async (render: boolean): Promise<Outcome> => {
    if (!edit) return { isDone: true };
    const outcome = await act("paper", { ...edit, render }, { isQuiet: true });
    const now = await refresh();
    // He may have typed on meanwhile.
    const later = kept(key) as Paper | null;
    if (outcome.isDone && later === edit) setEdit(null);
    else if (later && now?.name === name && now.text === edit.text) setEdit({ ...later, version: now.version });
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
