import { useEffect } from "preact/hooks";
import { withQuery } from "../common/ask";
import { useAsked } from "../common/hooks";
import type { Board } from "../common/types";

export interface AskedBoard {
  /** The last that came. */
  board: Board | null;
  /** The address of its picture. */
  picture: string;
  /** Whether it is of the day and the reader that are asked for. */
  isCurrent: boolean;
  /** Why it may be out of date. */
  trouble: string | undefined;
}

interface BoardRequest {
  day: number;
  reader?: string;
}

/** It is asked for once there is a `state`, again when the stamp changes, and with each new `state` while it fails. */
export function useBoard(address: string, request: BoardRequest, state: object | null, stamp: unknown): AskedBoard {
  const { value, trouble, isCurrent, refresh } = useAsked<Board & { reader?: string }>(
    state && withQuery(`${address}/board`, { ...request }),
    stamp,
  );
  useEffect(() => {
    if (trouble && stamp !== state) void refresh();
  }, [state]);
  const picture =
    value &&
    withQuery(`${address}/map.png`, {
      day: value.status.day,
      ...(value.reader !== undefined && { reader: value.reader }),
      v: value.picture,
    });
  return { board: value, picture: picture ?? "", isCurrent, trouble: trouble?.message };
}
