import { useCallback, useEffect, useRef, useState } from "preact/hooks";
import { ask, type Refusal, refusalIn } from "./ask";

export interface Asked<Value> {
  /** The last that came, which is kept while the next is on its way. */
  value: Value | null;
  trouble: Refusal | null;
  refresh: () => Promise<void>;
}

/** Asks again whenever the address or the stamp changes. An answer that has been overtaken is dropped. */
export function useAsked<Value>(address: string | null, stamp = ""): Asked<Value> {
  const [state, setState] = useState<Omit<Asked<Value>, "refresh">>({ value: null, trouble: null });
  const counts = useRef({ asked: 0, shown: 0 });
  const refresh = useCallback(async () => {
    if (address === null) return;
    const turn = ++counts.current.asked;
    const answer = await ask<Value>(address).then(
      (value) => ({ value, trouble: null }),
      (thrown: unknown) => ({ trouble: refusalIn(thrown) }),
    );
    if (turn < counts.current.shown) return;
    counts.current.shown = turn;
    setState((before) => ({ ...before, ...answer }));
  }, [address]);
  useEffect(() => void refresh(), [refresh, stamp]);
  return { ...state, refresh };
}

/** Every so often while the page is in sight, and when it comes back into sight. */
export function usePolling(refresh: () => Promise<void>, seconds: number): void {
  useEffect(() => {
    const look = () => {
      if (!document.hidden) void refresh();
    };
    const timer = setInterval(look, seconds * 1000);
    document.addEventListener("visibilitychange", look);
    window.addEventListener("focus", look);
    return () => {
      clearInterval(timer);
      document.removeEventListener("visibilitychange", look);
      window.removeEventListener("focus", look);
    };
  }, [refresh, seconds]);
}

/** Has the browser ask before the page is left. */
export function useUnsavedWarning(isUnsaved: boolean): void {
  useEffect(() => {
    const warn = (event: Event) => {
      if (isUnsaved) event.preventDefault();
    };
    window.addEventListener("beforeunload", warn);
    return () => window.removeEventListener("beforeunload", warn);
  }, [isUnsaved]);
}

export function useTitle(title: string): void {
  useEffect(() => {
    document.title = title;
  }, [title]);
}
