import type { Board, Place } from "./types";

export function countOf(count: number, one: string): string {
  return `${count} ${one}${count === 1 ? "" : "s"}`;
}

/** With a capital, unless it begins with the name of a file or a setting. */
export function asSentence(text: string): string {
  return /^\S*[./]\w/.test(text) ? text : text.charAt(0).toUpperCase() + text.slice(1);
}

export function listOf(items: string[]): string {
  return new Intl.ListFormat("en-GB").format(items);
}

/** "Seehausen (E5)", or "F5". Orders and rulings read it back as that place. */
export function nameOf(place: Place): string {
  return place.town === "" || place.town === place.at ? place.at : `${place.town} (${place.at})`;
}

export function placeName(board: Board, at: string): string {
  const place = board.places.find((each) => each.at === at);
  return place ? nameOf(place) : at;
}
