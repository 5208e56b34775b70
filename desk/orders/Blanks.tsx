import { Choice, Text } from "../common/controls";
import type { Board, Command, OrderMenu } from "../common/types";
import { nameOf } from "../common/words";
import type { Blank } from "./sheetText";

export interface Surroundings {
  menu: OrderMenu;
  board: Board;
  command: Command | undefined;
}

const placeLabels: Record<string, string> = {
  via: "By way of",
  from: "From",
  between: "Between",
  and: "And",
  at: "At",
};

/** The names that can fill it, where there is a list of them. */
export function choicesFor({ kind }: Blank, { menu, board, command }: Surroundings): string[] | null {
  const side = command?.side ?? menu.commands[0]?.side;
  const relations = board.status.sides.find(({ name }) => name === side);
  const friends = [side, ...(relations?.allies ?? [])];
  const forces = menu.forces.filter(({ name }) => name !== command?.name);
  const isForAnySide = command === undefined && menu.commands.some((each) => each.side !== side);
  switch (kind) {
    case "friend":
      return forces.filter((force) => isForAnySide || friends.includes(force.side)).map(({ name }) => name);
    case "enemy":
      return forces
        .filter((force) => ![...friends, ...(relations?.neutrals ?? [])].includes(force.side))
        .map(({ name }) => name);
    case "formation":
      return forces.map(({ name }) => name);
    case "unit":
      return command?.units ?? [];
    case "player":
      return menu.players;
    case "place":
    case "number":
    case "day":
    case "name":
    case "text":
      return null;
  }
}

export function labelOf({ kind, after }: Blank): string {
  const labels = {
    place: placeLabels[after] ?? "Where",
    friend: "Which friend",
    enemy: "Which enemy",
    formation: "Which formation",
    unit: "Which unit",
    player: "To whom",
    number: "How many",
    day: "Which day, by its number",
    name: "Its name",
    text: "Your words",
  };
  return labels[kind];
}

interface BlankFieldProps {
  blank: Blank;
  around: Surroundings;
  value: string;
  onChange: (value: string) => void;
}

export function BlankField({ blank, around, value, onChange }: BlankFieldProps) {
  const field = { label: labelOf(blank), value, onChange };
  const choices = choicesFor(blank, around);
  if (choices) {
    const prompt = { value: "", label: choices.length > 0 ? "Choose…" : "There is none that you know of" };
    return <Choice {...field} options={[prompt, ...choices]} />;
  }
  if (blank.kind === "place") {
    return <Text {...field} suggestions={around.board.places.filter(({ town }) => town !== "").map(nameOf)} />;
  }
  return blank.kind === "text" ? <Text {...field} rows={3} /> : <Text {...field} isNumber={blank.kind !== "name"} />;
}
