import { useCallback, useEffect, useRef, useState } from "preact/hooks";
import { ask, Refusal, refusalIn } from "./ask";

export interface Asked<Value> {
  /** The last that came, which is kept while the next is on its way. */
  value: Value | null;
  /** Whether that came from the address that is now asked for. */
  isCurrent: boolean;
  trouble: Refusal | null;
  /** Gives the answer, or null if there was trouble. */
  refresh: () => Promise<Value | null>;
}

/** Asks again whenever the address or the stamp changes. An answer that has been overtaken is dropped. */
export function useAsked<Value>(address: string | null, stamp?: unknown): Asked<Value> {
  const [last, setLast] = useState<{ value: Value; from: string } | null>(null);
  const [failure, setFailure] = useState<{ refusal: Refusal; from: string } | null>(null);
  const counts = useRef({ asked: 0, shown: 0 });
  const wanted = useRef(address);
  wanted.current = address;
  const refresh = useCallback(async () => {
    const from = wanted.current;
    if (from === null) return null;
    const turn = ++counts.current.asked;
    const answer = await ask<Value>(from).then((value) => ({ value, from }), refusalIn);
    const isRefused = answer instanceof Refusal;
    if (turn > counts.current.shown) {
      counts.current.shown = turn;
      setFailure(isRefused ? { refusal: answer, from } : null);
      if (!isRefused) setLast(answer);
    }
    return isRefused ? null : answer.value;
  }, []);
  useEffect(() => void refresh(), [address, stamp]);
  return {
    value: last?.value ?? null,
    isCurrent: last?.from === address,
    trouble: failure?.from === address ? failure.refusal : null,
    refresh,
  };
}

/** Every so often while the page is in sight, and when it comes back into sight. */
export function usePolling(refresh: () => Promise<unknown>, seconds: number): void {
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
