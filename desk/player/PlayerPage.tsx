import { useState } from "preact/hooks";
import { Button, Days, Dialog, Document, Messages } from "../common/controls";
import { useAsked, usePolling, useTitle } from "../common/hooks";
import type { OrdersIn } from "../common/types";
import { countOf } from "../common/words";
import { MapView } from "../map/MapView";
import { useBoard } from "../map/useBoard";
import { HalfMade, OrderWords, OrderWriter } from "../orders/OrderWriter";
import { type Draft, useDraft } from "../orders/useDraft";
import type { PlayerState } from "./types";

const secondsBetweenLooks = 20;

/** Whether his orders are in, by what the desk has on its disk. */
function standingOf(orders: OrdersIn, draft: Draft): { text: string; isGood: boolean } {
  const problems = orders.read.problems.filter(({ isOpen }) => isOpen).length;
  const hasOrders = orders.read.orders.length > 0;
  if (draft.isSending) return { text: "Sending…", isGood: false };
  if (draft.isInDoubt) return { text: draft.trouble, isGood: false };
  if (draft.isUnsent) {
    const unsent = hasOrders ? "Your changes are not sent yet." : "These orders are not sent yet.";
    return { text: `${unsent} ${draft.trouble}`.trim(), isGood: false };
  }
  if (problems > 0) {
    return {
      text: `The umpire has what you sent, but must look at ${countOf(problems, "thing")} in it.`,
      isGood: false,
    };
  }
  if (!hasOrders) return { text: "You have sent no orders yet.", isGood: false };
  return {
    text: orders.sentAt === "" ? "Your orders are in." : `Your orders are in, since ${orders.sentAt}.`,
    isGood: true,
  };
}

function Sending({ orders, draft, isOpen }: { orders: OrdersIn; draft: Draft; isOpen: boolean }) {
  const { text, isGood } = standingOf(orders, draft);
  return (
    <div class="sending stack">
      <p role="status" class={isGood ? "good" : "bad"}>
        <strong>{text}</strong>
      </p>
      <HalfMade draft={draft} />
      {isOpen && draft.isUnsent && (
        <Button class="main large" disabled={draft.isSending || draft.overtaken !== null} onPress={draft.send}>
          Send these orders
        </Button>
      )}
    </div>
  );
}

function Closed({ state, draft }: { state: PlayerState; draft: Draft }) {
  const reasons = {
    open: "",
    "past-deadline": `The deadline was ${state.deadline}. To change anything now, ask your umpire for more time.`,
    "day-in-play": "The umpire is playing the day. Your dispatch will be here when it is ready.",
    "campaign-over": "The campaign is over.",
  };
  return (
    <>
      <p>{reasons[state.window]}</p>
      {draft.isUnsent && (
        <div class="card problem" role="alert">
          <p>
            {draft.isInDoubt
              ? "There was no answer to these orders, so they may not count:"
              : "These orders were not sent in time, and do not count:"}
          </p>
          <p class="typed">{draft.text}</p>
        </div>
      )}
      {state.orders?.read.problems.map(({ text, isOpen }, index) => (
        <p key={index} class={isOpen ? "card problem" : "faint"}>
          {text}
        </p>
      ))}
      {state.orders?.read.orders.map((order, index) => (
        <OrderWords key={index} order={order} />
      ))}
    </>
  );
}

export function PlayerPage({ address }: { address: string }) {
  const { value: state, trouble, refresh } = useAsked<PlayerState>(`${address}/state`);
  usePolling(refresh, secondsBetweenLooks);
  const [chosenDay, setDay] = useState<number | null>(null);
  const [isReading, setReading] = useState(false);
  const day = Math.min(chosenDay ?? Infinity, state?.lastDay ?? 0);
  // A ruling may change his map and nothing else, and he is given no stamp, so it is asked for at every look.
  const map = useBoard(address, { day }, state, state);
  const draft = useDraft(address, state?.orders ?? null, refresh);
  useTitle(state ? `${state.player} · ${state.campaign}` : "Your orders");

  if (!state || trouble?.status === 403) {
    return (
      <main class="front">
        <h1>Vedette</h1>
        {trouble ? <Messages messages={trouble.told.messages} /> : <p>Fetching your dispatch…</p>}
      </main>
    );
  }
  const { orders } = state;
  const shown = map.board;
  const isOpen = state.window === "open";
  const dispatch = day === 0 ? "The opening dispatch" : `Your dispatch for day ${day}`;
  return (
    <div class="screen">
      <header class="bar">
        <h1>
          {state.campaign}
          <small>
            For {state.player} only{shown && map.isCurrent && ` · ${shown.status.date_text}`}
          </small>
        </h1>
        <Days day={day} lastDay={state.lastDay} onChange={setDay} />
        <Button onPress={() => setReading(true)}>Read the dispatch</Button>
      </header>
      <MapView {...map} />
      <main class="panel">
        <div class="sheet stack" tabIndex={0}>
          <Messages messages={trouble?.told.messages} />
          <h2>{orders ? `Orders for ${orders.date}` : "Orders"}</h2>
          {isOpen && state.deadline !== "" && <p>You can change them until {state.deadline}.</p>}
          {isOpen && day < state.lastDay && (
            <Button onPress={() => setDay(null)}>Back to the latest map, to point at it</Button>
          )}
          {isOpen && orders && shown && (
            <OrderWriter orders={orders} board={shown} draft={draft} canPoint={day === state.lastDay} />
          )}
          {!isOpen && <Closed state={state} draft={draft} />}
          {shown?.status.verdict && <p class="card">{shown.status.verdict.reason}</p>}
        </div>
        {orders && <Sending orders={orders} draft={draft} isOpen={isOpen} />}
      </main>
      {isReading && (
        <Dialog
          title={dispatch}
          class="broad tall"
          onClose={() => setReading(false)}
          footer={<Days day={day} lastDay={state.lastDay} onChange={setDay} />}
        >
          <Document title={dispatch} address={`${address}/dispatch/${day}/index.html`} />
        </Dialog>
      )}
    </div>
  );
}
