// Orders that are given by pointing are lines of an ordinary text, which its writer may also type in.

import type { Offer, ReadBack, ReadOrder, ReadProblem } from "../common/types";

export type BlankKind =
  "place" | "friend" | "enemy" | "formation" | "unit" | "player" | "number" | "day" | "name" | "text";

const blank = /\{(place|friend|enemy|formation|unit|player|number|day|name|text)\}/g;

export interface Blank {
  kind: BlankKind;
  /** The word before it, which tells one place from another. */
  after: string;
}

export function blanksOf(offer: Offer): Blank[] {
  return [...offer.words.matchAll(blank)].map((match) => ({
    kind: match[1] as BlankKind,
    after: /(\w+) $/.exec(offer.words.slice(0, match.index))?.[1] ?? "",
  }));
}

export function filledIn(offer: Offer, values: string[]): string {
  let next = 0;
  return offer.words.replace(blank, () => (values[next++] ?? "").replace(/\s+/g, " ").trim());
}

/** A blank line between orders keeps each from being read as a part of the one before, or of a letter. */
function tidy(lines: string[]): string {
  return lines
    .join("\n")
    .replace(/\n{3,}/g, "\n\n")
    .trim();
}

export function withLine(text: string, line: string): string {
  return text.trimEnd().split("\n").pop() === line ? text : tidy([text, "", line]);
}

/** Whether its line says nothing else, and so can be taken out. `read` is of that text. */
export function standsAlone(order: ReadOrder, text: string, read: ReadBack): boolean {
  const others = [...read.orders.filter((each) => each !== order), ...read.problems];
  const lines = text.split("\n");
  const nextIsApart = (lines[order.line] ?? "").trim() === "" || others.some(({ line }) => line === order.line + 1);
  return order.line > 0 && nextIsApart && others.every(({ line }) => line !== order.line);
}

export function without(orders: ReadOrder[], text: string, read: ReadBack): string {
  const gone = orders.filter((order) => standsAlone(order, text, read)).map(({ line }) => line);
  return tidy(text.split("\n").filter((_, index) => !gone.includes(index + 1)));
}

/** Null if the problem's words are not there to be replaced. */
export function withGuess(problem: ReadProblem, text: string): string | null {
  const lines = text.split("\n");
  const line = lines[problem.line - 1];
  const guess = problem.guess;
  if (guess === null || problem.words === "" || !line?.includes(problem.words)) return null;
  lines[problem.line - 1] = line.replace(problem.words, () => (guess === "no order" ? "" : `${guess}.`));
  return tidy(lines);
}
