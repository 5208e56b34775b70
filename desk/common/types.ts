// What pipeline/server sends to both kinds of page.

export type Point = [x: number, y: number];

export interface Place {
  /** Its reference: "E5". */
  at: string;
  town: string;
  centre: Point;
  outline: Point[];
}

export interface Counter {
  name: string;
  at: string;
  corner: Point;
  size: Point;
}

export type Numbers = Record<string, number>;

export interface Formation {
  name: string;
  side: string;
  at: string | null;
  state: string;
  supplies: number | null;
  numbers: Numbers;
  units: { name: string; strength: number }[];
}

/** The part of `status --json` that the pages use. */
export interface Status {
  day: number;
  date_text: string;
  formations: Formation[];
  headquarters: Formation[];
  depots: { at: string; supplies: number }[];
  sides: { name: string; allies: string[]; neutrals: string[]; numbers: Numbers }[];
  numbers: Numbers;
  verdict: { reason: string } | null;
}

export interface Board {
  /** Changes when the picture does. */
  picture: string;
  width: number;
  height: number;
  description: string;
  measure: string;
  places: Place[];
  counters: Counter[];
  status: Status;
}

export interface Message {
  text: string;
  file: string;
  line: number;
  isWarning: boolean;
}

export interface ReadOrder {
  sender: string;
  formation: string;
  text: string;
  prospect: string;
  warning: string;
  /** Of the order sheet, from 1; 0 if it came some other way. */
  line: number;
  isForNow: boolean;
  isReplaced: boolean;
  way: string[];
  tonight: number;
}

export interface ReadProblem {
  text: string;
  words: string;
  guess: string | null;
  line: number;
  isOpen: boolean;
}

export interface ReadBack {
  orders: ReadOrder[];
  problems: ReadProblem[];
  notes: string[];
  passedOver: string[];
}

export type OfferKind = "order" | "addition" | "standing" | "detachment" | "general";

export interface Offer {
  kind: OfferKind;
  label: string;
  /** With blanks, such as {place}. */
  words: string;
}

export interface Command {
  name: string;
  side: string;
  at: string;
  standing: string[];
  units: string[];
  offers: number[];
}

export interface OrderMenu {
  offers: Offer[];
  commands: Command[];
  forces: { name: string; side: string }[];
  players: string[];
}

export interface OrdersIn {
  day: number;
  date: string;
  text: string;
  version: string;
  sentAt: string;
  read: ReadBack;
  menu: OrderMenu;
}
