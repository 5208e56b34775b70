import { type ComponentChildren, createContext } from "preact";
import { useContext, useState } from "preact/hooks";
import type { Board } from "../common/types";
import type { Draft } from "../orders/useDraft";
import type { Briefing } from "./types";
import { type Outcome, OutcomeWords, Progress, type Work } from "./work";

export const tabs = ["Post", "Orders", "Battles", "Rulings", "Notes", "Send", "Players", "Keeping"] as const;
export type Tab = (typeof tabs)[number];

/** What every panel of a campaign's screen has to hand. */
export interface Desk extends Work {
  address: string;
  briefing: Briefing;
  /** The day that the map is of. */
  day: number;
  board: Board | null;
  /** Whether the map is the umpire's own, of the latest day. */
  isPresent: boolean;
  draft: Draft;
  /** Also takes him there, wherever it is on the screen. */
  openTab: (tab: Tab) => void;
  /** Null closes it. */
  openDialog: (dialog: ComponentChildren) => void;
}

export const DeskContext = createContext<Desk | null>(null);

export function useDesk(): Desk {
  const desk = useContext(DeskContext);
  if (!desk) throw new Error("A panel is outside its screen.");
  return desk;
}

/** For work whose outcome belongs where it was asked for: in a dialog, or under a form. */
export function useOwnWork() {
  const { address, act, isBusy } = useDesk();
  const [outcome, setOutcome] = useState<Outcome | null>(null);
  const [isHis, setHis] = useState(false);
  const run = async (work: () => Promise<Outcome>) => {
    setOutcome(null);
    setHis(true);
    const result = await work();
    setHis(false);
    setOutcome(result);
    return result;
  };
  return {
    run,
    forget: () => setOutcome(null),
    act: (action: string, details?: object) => run(() => act(action, details, { isQuiet: true })),
    told: isBusy && isHis ? <Progress address={address} /> : <OutcomeWords address={address} outcome={outcome} />,
  };
}
