import { Button, Text } from "../common/controls";
import type { Board, OrdersIn, ReadOrder, ReadProblem } from "../common/types";
import { Composer } from "./Composer";
import { standsAlone, withGuess, without } from "./sheetText";
import type { Draft } from "./useDraft";

export function OrderWords({ order }: { order: ReadOrder }) {
  return (
    <div class="wide">
      <p>{order.isReplaced ? <s>{order.text}</s> : <strong>{order.text}</strong>}</p>
      <p class="faint">{order.isReplaced ? "A later order has replaced this." : order.prospect}</p>
      {order.warning !== "" && <p class="bad">{order.warning}</p>}
    </div>
  );
}

function Problem({ problem, draft }: { problem: ReadProblem; draft: Draft }) {
  const mended = draft.isRead ? withGuess(problem, draft.text) : null;
  const isTalk = problem.guess === "no order";
  return (
    <li class={problem.isOpen ? "card problem stack" : "faint"}>
      <p>
        {problem.isOpen && problem.words !== "" && <strong>Not understood: </strong>}
        {problem.text}
      </p>
      {problem.guess !== null && <p>{isTalk ? "This seems to give no order." : `Do you mean: ${problem.guess}?`}</p>}
      {mended !== null && (
        <Button onPress={() => draft.setText(mended)}>{isTalk ? "Take it out" : "Yes, write that"}</Button>
      )}
    </li>
  );
}

function Reading({ draft }: { draft: Draft }) {
  const { read, text } = draft;
  const remarks = [...read.notes, ...read.passedOver.map((words) => `Passed over, as giving no order: “${words}”`)];
  // An order that he has only added to is in the later one. One that a mail has replaced is shown as that.
  const isMailedOver = ({ formation }: ReadOrder) =>
    read.orders.some((each) => each.formation === formation && formation !== "" && each.line === 0 && !each.isReplaced);
  const orders = read.orders.filter((order) => !order.isReplaced || order.line === 0 || isMailedOver(order));
  const takeOut = (order: ReadOrder) => {
    const same = read.orders.filter(
      (each) => each === order || (each.isForNow && order.isForNow && each.formation === order.formation),
    );
    draft.setText(without(same, text, read));
  };
  return (
    <section aria-label="How they are read" aria-live="polite" aria-busy={!draft.isRead} class="stack">
      {read.problems.length > 0 && (
        <ul class="plain stack">
          {read.problems.map((problem, index) => (
            <Problem key={index} problem={problem} draft={draft} />
          ))}
        </ul>
      )}
      {orders.length > 0 && (
        <ul class="plain lines">
          {orders.map((order, index) => (
            <li key={index} class="row">
              <OrderWords order={order} />
              {draft.isRead && standsAlone(order, text, read) && (
                <Button label={`Take out ${order.text}`} onPress={() => takeOut(order)}>
                  Take out
                </Button>
              )}
            </li>
          ))}
        </ul>
      )}
      {remarks.map((remark, index) => (
        <p key={index} class="faint">
          {remark}
        </p>
      ))}
    </section>
  );
}

function Overtaken({ draft, orders }: { draft: Draft; orders: OrdersIn }) {
  return (
    <div class="card problem stack" role="alert">
      {draft.overtaken === "day" ? (
        <p>
          What you had written {draft.isInDoubt ? "may not have arrived" : "was not sent"}, and its day has been played.
          Orders are now wanted for day {orders.day}.
        </p>
      ) : (
        <>
          <p>Other orders have been sent from another window:</p>
          <p class="typed">{orders.text || "None at all."}</p>
        </>
      )}
      <div class="row">
        <Button onPress={() => draft.restart(draft.text)}>Keep what I wrote here</Button>
        <Button onPress={() => draft.restart(orders.text)}>Throw it away</Button>
      </div>
    </div>
  );
}

/** Goes beside whatever says that orders are in, or sends them. */
export function HalfMade({ draft }: { draft: Draft }) {
  if (!draft.isHalfMade) return null;
  return <p class="bad">The order that you have begun in the form does not count until you add it.</p>;
}

interface OrderWriterProps {
  orders: OrdersIn;
  board: Board;
  draft: Draft;
  canPoint: boolean;
}

/** Orders by pointing or by typing, with how they are read. */
export function OrderWriter({ orders, board, draft, canPoint }: OrderWriterProps) {
  return (
    <>
      {draft.overtaken && <Overtaken draft={draft} orders={orders} />}
      <Composer key={orders.day} orders={orders} board={board} draft={draft} canPoint={canPoint} />
      <Reading draft={draft} />
      <Text
        label="The orders in words, which you may type or change"
        rows={5}
        value={draft.text}
        onChange={draft.setText}
      />
    </>
  );
}
