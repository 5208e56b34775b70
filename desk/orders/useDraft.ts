import { useEffect, useRef, useState } from "preact/hooks";
import { ask, refusalIn } from "../common/ask";
import { useUnsavedWarning } from "../common/hooks";
import { kept, useKept } from "../common/kept";
import type { OrdersIn, ReadBack } from "../common/types";

/** The orders that somebody is writing, beside those that are in. */
export interface Draft {
  /** Of the desk's routes for him. */
  address: string;
  text: string;
  setText: (text: string) => void;
  /** The latest reading, and whether it is of the text as it is now. */
  read: ReadBack;
  isRead: boolean;
  isUnsent: boolean;
  /** He has begun an order in the form, and it is not yet in the text. */
  isHalfMade: boolean;
  setHalfMade: (isHalfMade: boolean) => void;
  /** What he has not sent was begun on another day, or on orders that another window has since replaced. */
  overtaken: "day" | "window" | null;
  /** Goes on from the orders that are in, with this text. */
  restart: (text: string) => void;
  isSending: boolean;
  /** Why the text is not in, or could not be read. */
  trouble: string;
  /** It was sent, and the desk has not said whether it has it. */
  isInDoubt: boolean;
  send: () => Promise<void>;
}

const nothingRead: ReadBack = { orders: [], problems: [], notes: [], passedOver: [] };
const noAnswer = "There was no answer, so these orders may not be in. Send them again.";
const typingPause = 200;

/** His text, and the orders that were in when he began it. */
interface Edit {
  text: string;
  from: Pick<OrdersIn, "day" | "version" | "text">;
  /** The last text that he sent from here, unless it was refused. */
  sent?: string | undefined;
}

/** It is read again with each look at the desk, since a mail or a ruling may change how it is read. */
function useReading(address: string, text: string | null, orders: OrdersIn | null) {
  const [last, setLast] = useState({ text: "", day: 0, read: nothingRead, trouble: "" });
  useEffect(() => {
    if (text === null || !orders) return undefined;
    let isWanted = true;
    const { day } = orders;
    const timer = setTimeout(() => {
      ask<ReadBack>(`${address}/try`, { text }).then(
        (read) => isWanted && setLast({ text, day, read, trouble: "" }),
        (thrown: unknown) => isWanted && setLast({ text, day, read: nothingRead, trouble: refusalIn(thrown).message }),
      );
    }, typingPause);
    return () => {
      isWanted = false;
      clearTimeout(timer);
    };
  }, [address, text, orders]);
  return last.text === text && last.day === orders?.day ? last : null;
}

function editOf(text: string, { day, version, text: before }: Edit["from"]): Edit {
  return { text, from: { day, version, text: before } };
}

/** What is left of an edit, beside the orders that are now in. */
function caughtUp(edit: Edit | null, orders: OrdersIn | null): Edit | null {
  if (!edit || (edit.from.day === orders?.day && edit.from.version === orders.version)) return edit;
  // They came to be in, even if without an answer. He may have typed on meanwhile.
  if (edit.from.day === orders?.day && [edit.text.trim(), edit.sent?.trim()].includes(orders.text)) {
    return editOf(edit.text, orders);
  }
  return edit.text.trim() === edit.from.text && edit.sent === undefined ? null : edit;
}

function overtakenBy(orders: OrdersIn, { from }: Edit): Draft["overtaken"] {
  if (from.day !== orders.day) return "day";
  return from.version === orders.version ? null : "window";
}

/** Whether orders are in is judged only by what the desk says that it has, so `refresh` must fetch `orders` again. */
export function useDraft(address: string, orders: OrdersIn | null, refresh: () => Promise<object | null>): Draft {
  const key = `${address} orders`;
  const [stored, setEdit] = useKept<Edit>(key);
  const [refused, setRefused] = useState("");
  const [isSending, setSending] = useState(false);
  const [isHalfMade, setHalfMade] = useState(false);
  const isBusy = useRef(false);

  const edit = caughtUp(stored, orders);
  const text = edit?.text ?? orders?.text ?? "";
  const isUnsent = edit !== null && (edit.from.day !== orders?.day || edit.text.trim() !== orders.text);
  useEffect(() => {
    if (orders && edit !== stored && kept(key) === stored) setEdit(edit);
  });
  useUnsavedWarning(isUnsent || isHalfMade);

  const needsReading = orders !== null && text !== orders.text;
  const reading = useReading(address, needsReading ? text : null, orders);
  const latest = needsReading ? reading?.read : (orders?.read ?? nothingRead);
  const shown = useRef({ day: orders?.day, read: nothingRead });
  if (latest || shown.current.day !== orders?.day) shown.current = { day: orders?.day, read: latest ?? nothingRead };

  const write = (changed: Edit | null) => {
    setRefused("");
    setEdit(changed);
  };
  const send = async () => {
    if (isBusy.current || !edit) return;
    isBusy.current = true;
    setSending(true);
    write({ ...edit, sent: edit.text });
    const { day, version } = edit.from;
    const refusal = await ask(`${address}/orders`, { text, day, version }).then(() => null, refusalIn);
    const isSeen = (await refresh()) !== null;
    const now = kept(key) as Edit | null;
    if (refusal?.status) {
      setEdit(now && { ...now, sent: edit.sent });
      setRefused(refusal.message);
    } else if (!refusal && isSeen && now?.text === text) {
      setEdit(null);
    }
    isBusy.current = false;
    setSending(false);
  };

  const isInDoubt = isUnsent && !isSending && edit.sent === text;
  const trouble = isInDoubt ? noAnswer : refused || (reading?.trouble ?? "");
  return {
    address,
    text,
    setText: (changed) => write(edit ? { ...edit, text: changed } : orders && editOf(changed, orders)),
    read: shown.current.read,
    isRead: latest !== undefined,
    isUnsent,
    isHalfMade,
    setHalfMade,
    overtaken: isUnsent && orders && !isSending ? overtakenBy(orders, edit) : null,
    restart: (changed) => write(orders && editOf(changed, orders)),
    isSending,
    trouble: isUnsent ? trouble : "",
    isInDoubt,
    send,
  };
}
