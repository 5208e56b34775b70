import type { Message } from "./types";

/** What was done before a request ended, whether or not it was refused. */
export interface Told {
  news?: string[];
  messages?: Message[];
  files?: string[];
  texts?: string[];
}

export class Refusal extends Error {
  /** `status` is 0 if there was no answer, and the request may or may not have been carried out. */
  constructor(
    readonly status: number,
    readonly told: Told,
  ) {
    super(told.messages?.map((message) => message.text).join(" "));
  }
}

export function plainMessage(text: string): Message {
  return { text, file: "", line: 0, isWarning: false };
}

export function refusalIn(thrown: unknown): Refusal {
  if (thrown instanceof Refusal) return thrown;
  return new Refusal(0, { messages: [plainMessage("The desk does not answer. It may have been closed.")] });
}

/** With a body it is a POST. It throws a Refusal. */
export async function ask<Reply>(address: string, body?: object): Promise<Reply> {
  try {
    const init = body === undefined ? {} : { method: "POST", body: body instanceof Blob ? body : JSON.stringify(body) };
    const response = await fetch(address, init);
    const reply: unknown = await response.json();
    if (!response.ok) throw new Refusal(response.status, reply as Told);
    return reply as Reply;
  } catch (thrown) {
    throw refusalIn(thrown);
  }
}

export function withQuery(address: string, query: Record<string, string | number>): string {
  const pairs = Object.entries(query).map(([name, value]) => `${name}=${encodeURIComponent(value)}`);
  return `${address}?${pairs.join("&")}`;
}

export function beneath(address: string, path: string): string {
  return [address, ...path.split("/").map(encodeURIComponent)].join("/");
}
