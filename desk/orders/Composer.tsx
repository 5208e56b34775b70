import { useEffect, useId, useLayoutEffect, useState } from "preact/hooks";
import { Choice } from "../common/controls";
import { keep, kept } from "../common/kept";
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

function canBeForLater({ kind, words }: Offer): boolean {
  return kind === "order" && words !== "carry on";
}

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
  const where = command.at === "" ? "It is not on the map. " : `At ${placeName(board, command.at)}. `;
  const stands = command.standing.length === 0 ? "" : `Its last orders: ${command.standing.join("; ")}.`;
  return <p class="faint">{where + stands}</p>;
}

/** The order that is in the form. */
interface Form {
  whose: string;
  /** Those of the offer that he has chosen, if he has. */
  words: string;
  values: string[];
  laterDay: string;
  /** It has gone into the draft, and he has begun no other. */
  isWritten: boolean;
}

function formFor(whose: string): Form {
  return { whose, words: "", values: [], laterDay: "", isWritten: false };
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
  const key = `${draft.address} form`;
  const [form, setForm] = useState(() => {
    const begun = kept(key) as Form | null;
    if (begun) return Number(begun.laterDay) > orders.day ? begun : { ...begun, laterDay: "" };
    return formFor(menu.commands.length === 1 ? (menu.commands[0]?.name ?? "") : "");
  });
  const { whose, words, values, laterDay, isWritten } = form;
  const setValues = (given: string[]) => setForm({ ...form, values: given, isWritten: false });

  const command = menu.commands.find(({ name }) => name === whose);
  const general = menu.offers.filter(({ kind }) => kind === "general");
  const offers = whose === noFormation ? general : (command?.offers.flatMap((index) => menu.offers[index] ?? []) ?? []);
  const offer = offers.find((each) => each.words === words) ?? offers[0];
  const blanks = offer ? blanksOf(offer) : [];
  const around = { menu, board, command };
  const isWhole = (given: string[]) => blanks.every((_, index) => (given[index] ?? "").trim() !== "");
  const withValue = (at: number, value: string) =>
    blanks.map((_, index) => (index === at ? value : (values[index] ?? "")));

  const hasValues = offer !== undefined && values.some((value) => value.trim() !== "");
  const isHalfMade = hasValues || (offer?.words === words && blanks.length === 0 && !isWritten);
  useEffect(() => keep(key, hasValues ? form : null), [key, form]);
  useLayoutEffect(() => {
    draft.setHalfMade(isHalfMade);
    return () => draft.setHalfMade(false);
  }, [isHalfMade]);

  const write = (given: string[]) => {
    if (!offer) return;
    const day = canBeForLater(offer) && laterDay !== "" ? `, for day ${laterDay}` : "";
    const replaces = offer.kind === "order" && day === "" && draft.isRead;
    const replaced = replaces ? draft.read.orders.filter((each) => each.formation === whose && each.isForNow) : [];
    const line = (command ? `${command.name}${day}: ` : "") + filledIn(offer, given);
    draft.setText(withLine(without(replaced, draft.text, draft.read), line));
    setForm({ ...form, values: [], isWritten: true });
  };

  const wanted = blanks.findIndex(
    (blank, index) => ["place", "friend", "enemy", "formation"].includes(blank.kind) && !values[index],
  );
  const blank = blanks[wanted];
  const point = (place: Place, counter: Counter | undefined) => {
    // A finger may miss a small counter. While no place is wanted, it is enough to touch where that stands.
    const his = menu.commands.find(({ name, at }) =>
      counter ? name === counter.name : blank?.kind !== "place" && at === place.at,
    );
    const named = blank && counter && choicesFor(blank, around)?.includes(counter.name) ? counter.name : undefined;
    // One of his own counters is a choice of formation, unless he has begun an order that could mean it.
    const couldMeanIt = named !== undefined || (blank?.kind === "place" && (words !== "" || !command));
    if (his && !hasValues && (isWritten || !couldMeanIt)) {
      setForm(formFor(his.name));
    } else if (named !== undefined || blank?.kind === "place") {
      const given = withValue(wanted, named ?? nameOf(place));
      if (isWhole(given)) write(given);
      else setValues(given);
    }
  };
  const hint =
    blank && offer ? `${command?.name ?? offer.label}: ${labelOf(blank).toLowerCase()}? Point at the map.` : "";
  const hasCounters = board.counters.some((counter) => menu.commands.some(({ name }) => name === counter.name));
  const firstHint = hasCounters ? "Point at a formation, to give it orders." : "Choose a formation from the list.";
  const given = draft.read.orders.find((each) => each.formation === whose && each.isForNow && !each.isReplaced);
  usePointing(
    canPoint
      ? {
          orders: draft.read.orders,
          formation: whose,
          places: board.places.filter((place) => values.includes(nameOf(place))).map(({ at }) => at),
          hint: offer ? hint : firstHint,
          caption: given && `${given.text}. ${given.prospect} ${given.warning}`,
          onPoint: point,
        }
      : {},
  );

  const others = general.length > 0 ? [{ value: noFormation, label: `${groups.general}…` }] : [];
  const days = Array.from({ length: laterDays }, (_, index) => orders.day + index + 1);
  const submit = (event: Event) => {
    event.preventDefault();
    if (isWhole(values)) write(values);
  };
  return (
    <form class="stack" onSubmit={submit}>
      <Choice
        label="Formation"
        value={whose}
        onChange={(name) => setForm(formFor(name))}
        options={[{ value: "", label: "Choose…" }, ...menu.commands.map(({ name }) => name), ...others]}
      />
      {command && <Standing command={command} board={board} />}
      {offer && (
        <>
          <OfferChoice
            offers={offers}
            chosen={offer}
            onChange={(chosen) => setForm({ ...formFor(whose), words: chosen, laterDay })}
          />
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
            {canBeForLater(offer) && (
              <Choice
                label="When"
                value={laterDay}
                onChange={(day) => setForm({ ...form, laterDay: day })}
                options={[
                  { value: "", label: "At once" },
                  ...days.map((day) => ({ value: String(day), label: `On day ${day}` })),
                ]}
              />
            )}
          </div>
          {isWhole(values) && <button class={isHalfMade ? "main" : undefined}>Add this to the orders</button>}
        </>
      )}
    </form>
  );
}
