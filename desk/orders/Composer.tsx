import { useId, useState } from "preact/hooks";
import { Button, Choice } from "../common/controls";
import type { Board, Command, Counter, Offer, OfferKind, OrdersIn, Place } from "../common/types";
import { nameOf, placeName } from "../common/words";
import { usePointing } from "../map/pointing";
import { BlankField, choicesFor, labelOf } from "./Blanks";
import { blanksOf, filledIn, withLine, without } from "./sheetText";
import type { Draft } from "./useDraft";

const groups: Record<OfferKind, string> = {
  order: "Orders",
  addition: "To go with its order",
  standing: "Standing instructions",
  detachment: "Detachments",
  general: "Letters, supplies and the like",
};
const noFormation = "\n";
const laterDays = 7;

interface OfferChoiceProps {
  offers: Offer[];
  chosen: Offer;
  onChange: (words: string) => void;
}

function OfferChoice({ offers, chosen, onChange }: OfferChoiceProps) {
  const id = useId();
  const kinds = [...new Set(offers.map(({ kind }) => kind))];
  return (
    <label>
      <span id={id}>What is to be done</span>
      <select aria-labelledby={id} value={chosen.words} onChange={(event) => onChange(event.currentTarget.value)}>
        {kinds.map((kind) => (
          <optgroup key={kind} label={groups[kind]}>
            {offers
              .filter((offer) => offer.kind === kind)
              .map(({ words, label }) => (
                <option key={words} value={words}>
                  {label}
                </option>
              ))}
          </optgroup>
        ))}
      </select>
    </label>
  );
}

function Standing({ command, board }: { command: Command; board: Board }) {
  const where = command.at === "" ? "" : `At ${placeName(board, command.at)}. `;
  const stands = command.standing.length === 0 ? "" : `Its last orders: ${command.standing.join("; ")}.`;
  return <p class="faint">{where + stands}</p>;
}

interface ComposerProps {
  orders: OrdersIn;
  board: Board;
  draft: Draft;
  /** Whether the map is of the present, so that it can be pointed at. */
  canPoint: boolean;
}

/** Writes an order into the draft, from a formation, a kind of order, and whatever is pointed at. */
export function Composer({ orders, board, draft, canPoint }: ComposerProps) {
  const { menu } = orders;
  const [whose, setWhose] = useState(menu.commands.length === 1 ? (menu.commands[0]?.name ?? "") : "");
  const [words, setWords] = useState("");
  const [values, setValues] = useState<string[]>([]);
  const [laterDay, setLaterDay] = useState("");

  const command = menu.commands.find(({ name }) => name === whose);
  const general = menu.offers.filter(({ kind }) => kind === "general");
  const offers = whose === noFormation ? general : (command?.offers.flatMap((index) => menu.offers[index] ?? []) ?? []);
  const offer = offers.find((each) => each.words === words) ?? offers[0];
  const blanks = offer ? blanksOf(offer) : [];
  const around = { menu, board, command };
  const isWhole = (given: string[]) => blanks.every((_, index) => (given[index] ?? "").trim() !== "");
  const withValue = (at: number, value: string) =>
    blanks.map((_, index) => (index === at ? value : (values[index] ?? "")));

  const choose = (name: string, offerWords = "") => {
    setWhose(name);
    setWords(offerWords);
    setValues([]);
    if (name !== whose) setLaterDay("");
  };
  const write = (given: string[]) => {
    if (!offer) return;
    const day = offer.kind === "order" && laterDay !== "" ? `, for day ${laterDay}` : "";
    const replaces = offer.kind === "order" && day === "" && draft.isRead;
    const replaced = replaces ? draft.read.orders.filter((each) => each.formation === whose && each.isForNow) : [];
    const line = (command ? `${command.name}${day}: ` : "") + filledIn(offer, given);
    draft.setText(withLine(without(replaced, draft.text, draft.read), line));
    setValues([]);
  };

  const wanted = blanks.findIndex(
    (blank, index) => ["place", "friend", "enemy", "formation"].includes(blank.kind) && !values[index],
  );
  const blank = blanks[wanted];
  const point = (place: Place, counter: Counter | undefined) => {
    const isHis = menu.commands.some(({ name }) => name === counter?.name);
    const named = blank && counter && choicesFor(blank, around)?.includes(counter.name) ? counter.name : undefined;
    // One of his own counters is a choice of formation, unless he has begun an order that could mean it.
    const picks = named === undefined && (blank?.kind !== "place" || (offer === offers[0] && command !== undefined));
    if (counter && isHis && picks) {
      choose(counter.name);
    } else if (named !== undefined || blank?.kind === "place") {
      const given = withValue(wanted, named ?? nameOf(place));
      if (isWhole(given)) write(given);
      else setValues(given);
    }
  };
  const hint =
    blank && offer ? `${command?.name ?? offer.label}: ${labelOf(blank).toLowerCase()}? Point at the map.` : "";
  const given = draft.read.orders.find((each) => each.formation === whose && each.isForNow && !each.isReplaced);
  usePointing(
    canPoint
      ? {
          orders: draft.read.orders,
          formation: whose,
          places: board.places.filter((place) => values.includes(nameOf(place))).map(({ at }) => at),
          hint: offer ? hint : "Point at a formation, to give it orders.",
          caption: given && `${given.text}. ${given.prospect} ${given.warning}`,
          onPoint: point,
        }
      : {},
  );

  const others = general.length > 0 ? [{ value: noFormation, label: `${groups.general}…` }] : [];
  const days = Array.from({ length: laterDays }, (_, index) => orders.day + index + 1);
  return (
    <div class="stack">
      <Choice
        label="Formation"
        value={whose}
        onChange={choose}
        options={[{ value: "", label: "Choose…" }, ...menu.commands.map(({ name }) => name), ...others]}
      />
      {command && <Standing command={command} board={board} />}
      {offer && (
        <>
          <OfferChoice offers={offers} chosen={offer} onChange={(chosen) => choose(whose, chosen)} />
          <div class="row">
            {blanks.map((each, index) => (
              <BlankField
                key={`${offer.words} ${index}`}
                blank={each}
                around={around}
                value={values[index] ?? ""}
                onChange={(value) => setValues(withValue(index, value))}
              />
            ))}
            {offer.kind === "order" && (
              <Choice
                label="When"
                value={laterDay}
                onChange={setLaterDay}
                options={[
                  { value: "", label: "At once" },
                  ...days.map((day) => ({ value: String(day), label: `On day ${day}` })),
                ]}
              />
            )}
          </div>
          {isWhole(values) && <Button onPress={() => write(values)}>Add this to the orders</Button>}
        </>
      )}
    </div>
  );
}
