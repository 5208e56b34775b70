// What has been typed and not yet given to the desk. It is kept in the tab's own storage, so it outlasts its panel, a
// reload, and a phone's putting the page to sleep, but is not left behind for the computer's next user.

import { useState } from "preact/hooks";

/** All that there is, where the browser refuses its storage. */
const inMemory = new Map<string, unknown>();

function stored(key: string): unknown {
  try {
    return JSON.parse(sessionStorage.getItem(key) ?? "null");
  } catch {
    return null;
  }
}

export function kept(key: string): unknown {
  if (!inMemory.has(key)) inMemory.set(key, stored(key));
  return inMemory.get(key);
}

/** Null forgets it. */
export function keep(key: string, value: unknown): void {
  inMemory.set(key, value);
  try {
    if (value === null) sessionStorage.removeItem(key);
    else sessionStorage.setItem(key, JSON.stringify(value));
  } catch {
    // It lasts as long as the page does.
  }
}

/** As useState, with null for nothing. */
export function useKept<Value>(key: string): [Value | null, (value: Value | null) => void] {
  const [, redraw] = useState({});
  const set = (value: Value | null) => {
    keep(key, value);
    redraw({});
  };
  return [kept(key) as Value | null, set];
}
