import { useEffect, useRef, useState } from "preact/hooks";
import { ask, refusalIn } from "../common/ask";
import { useUnsavedWarning } from "../common/hooks";
import type { OrdersIn, ReadBack } from "../common/types";

/** The orders that somebody is writing, beside those that are in. */
export interface Draft {
  text: string;
  setText: (text: string) => void;
  /** The latest reading, and whether it is of the text as it is now. */
  read: ReadBack;
  isRead: boolean;
  isUnsent: boolean;
  /** What he has not sent was begun on another day, or on orders that another window has since replaced. */
  overtaken: "day" | "window" | null;
  /** Goes on from the orders that are in, with this text. */
  restart: (text: string) => void;
  isSending: boolean;
  trouble: string;
  send: () => Promise<void>;
}

const nothingRead: ReadBack = { orders: [], problems: [], notes: [], passedOver: [] };
const typingPause = 200;

function useReading(address: string, text: string | null, stamp: string) {
  const [last, setLast] = useState({ text: "", read: nothingRead, trouble: "" });
  useEffect(() => {
    if (text === null) return undefined;
    let isWanted = true;
    const timer = setTimeout(() => {
      ask<ReadBack>(`${address}/try`, { text }).then(
        (read) => isWanted && setLast({ text, read, trouble: "" }),
        (thrown: unknown) => isWanted && setLast({ text, read: nothingRead, trouble: refusalIn(thrown).message }),
      );
    }, typingPause);
    return () => {
      isWanted = false;
      clearTimeout(timer);
    };
  }, [address, text, stamp]);
  return last;
}

/** Whether orders are in is judged only by what the desk says that it has, so `refresh` must fetch `orders` again. */
export function useDraft(address: string, orders: OrdersIn | null, refresh: () => Promise<void>): Draft {
  // Null while he has changed nothing.
  const [edit, setEdit] = useState<{ text: string; day: number; version: string } | null>(null);
  const [trouble, setTrouble] = useState("");
  const [isSending, setSending] = useState(false);
  const isBusy = useRef(false);

  const text = edit?.text ?? orders?.text ?? "";
  const isAsSent = edit === null || (edit.day === orders?.day && edit.text.trim() === orders.text);
  const base = isAsSent ? orders : edit;
  const needsReading = orders !== null && text !== orders.text;
  const reading = useReading(address, needsReading ? text : null, `${orders?.day} ${orders?.version}`);
  const shown = useRef(nothingRead);
  const isRead = !needsReading || reading.text === text;
  if (isRead) shown.current = needsReading ? reading.read : (orders?.read ?? nothingRead);

  useUnsavedWarning(!isAsSent);
  // What is in is no longer a draft, even if it came to be in without an answer.
  useEffect(() => {
    if (edit && isAsSent && edit.version !== orders?.version) setEdit(null);
  }, [edit, isAsSent, orders]);
  useEffect(() => {
    if (isAsSent) setEdit(null);
  }, [orders?.day, orders === null]);

  const write = (changed: string, from: { day: number; version: string } | null) => {
    setTrouble("");
    if (from)
      setEdit(
        changed === orders?.text && from.day === orders.day
          ? null
          : { text: changed, day: from.day, version: from.version },
      );
  };
  const send = async () => {
    if (isBusy.current || !edit) return;
    isBusy.current = true;
    setSending(true);
    try {
      await ask(`${address}/orders`, edit);
      await refresh();
      setEdit((now) => (now === edit ? null : now));
    } catch (thrown) {
      const refusal = refusalIn(thrown);
      setTrouble(
        refusal.status === 0 ? "There was no answer, so these orders may not be in. Send them again." : refusal.message,
      );
      await refresh();
    }
    isBusy.current = false;
    setSending(false);
  };

  let overtaken: Draft["overtaken"] = null;
  if (edit && orders && !isAsSent && !isSending) {
    if (edit.day !== orders.day) overtaken = "day";
    else if (edit.version !== orders.version) overtaken = "window";
  }
  return {
    text,
    setText: (changed) => write(changed, base),
    read: shown.current,
    isRead,
    isUnsent: !isAsSent,
    overtaken,
    restart: (changed) => write(changed, orders),
    isSending,
    trouble: isAsSent ? "" : trouble || (isRead && needsReading ? reading.trouble : ""),
    send,
  };
}
