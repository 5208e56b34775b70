// What pipeline/server/briefing_json.cpp sends.

import type { Message, OrdersIn, ReadBack } from "../common/types";

export type NextStep =
  | { kind: "orders"; day: number; afterTurn: number | null }
  | { kind: "results"; mayLeaveOpen: boolean }
  | { kind: "dice"; turn: number; isForATie: boolean; file: string }
  | { kind: "stage" }
  | { kind: "over" };

export interface Reader {
  name: string;
  kind: "umpire" | "public" | "side" | "player";
  noteMark: string;
}

export interface Battle {
  id: string;
  name: string;
  isWaiting: boolean;
  camps: [attacker: string, defender: string];
  formations: [attackers: string, defenders: string];
  isOverRiver: boolean;
  resultFile: string;
  tableSheet: string;
  photographs: string[];
}

export interface Player {
  name: string;
  dispatch: "no-address" | "not-made" | "written" | "in-doubt" | "failed" | "sent";
  isIn: boolean;
  hasWritten: boolean;
  page: string | null;
}

export interface Problem {
  number: number;
  sender: string;
  words: string;
  heldText: string;
  cause: string;
  guess: string | null;
  file: string;
  isFromNobodyKnown: boolean;
  canBeTaken: boolean;
  canBeQueried: boolean;
  isQueried: boolean;
  isConditional: boolean;
}

export interface Evening {
  isOn: boolean;
  whenAllAreIn: boolean;
  publishTo: string;
  isPaused: boolean;
  deadline: string;
  lastReport: string[];
}

export interface Briefing {
  campaign: string;
  seal: string;
  stamp: string;
  day: number;
  publicDay: number;
  isDayOpen: boolean;
  hasTurns: boolean;
  next: NextStep;
  reminders: string[];
  isUnderEmbargo: boolean;
  readers: Reader[];
  battles: Battle[];
  troubles: Message[];
  players: Player[];
  post: ReadBack;
  problems: Problem[];
  ownOrders: OrdersIn | null;
  canFetch: boolean;
  canSend: boolean;
  blogs: string[];
  publicAddress: string | null;
  evening: Evening;
  exampleRulings: string[];
}

export interface Paper {
  name: string;
  text: string;
  version: string;
}
