import { useState } from "preact/hooks";
import { beneath } from "../common/ask";
import { Button, Dialog, Messages } from "../common/controls";
import { countOf } from "../common/words";
import { HalfMade } from "../orders/OrderWriter";
import { type Desk, useDesk } from "./context";
import { DiceDialog, ResultDialog } from "./ResultDialog";
import { DispatchDialog, PublishDialog } from "./SendPanel";
import type { Outcome } from "./work";

interface Step {
  label: string;
  take: () => unknown;
}

function PreviewDialog({ outcome }: { outcome: Outcome }) {
  const { address, openDialog } = useDesk();
  const [drawn] = useState(Date.now);
  const [map] = outcome.files ?? [];
  return (
    <Dialog title="What the day would bring" class="broad" onClose={() => openDialog(null)}>
      <Messages messages={outcome.messages} />
      <div>
        {outcome.news?.map((line, index) => (
          <p key={index}>{line}</p>
        ))}
      </div>
      {map !== undefined && <img src={`${beneath(`${address}/out`, map)}?v=${drawn}`} alt="The map as it would be" />}
    </Dialog>
  );
}

/** The first is what comes next, and the rest are what he may do instead. */
function stepsOfOrders(desk: Desk, day: number): Step[] {
  const { briefing, draft, act, openDialog, openTab } = desk;
  const problems = briefing.problems.length;
  const play = {
    label: briefing.isDayOpen ? `Play the rest of day ${day}` : `Play day ${day}`,
    take: () => act("play"),
  };
  const preview = {
    label: "Preview it",
    take: async () => openDialog(<PreviewDialog outcome={await act("preview", { anyway: true }, { isQuiet: true })} />),
  };
  if (draft.isUnsent) {
    return [{ label: "File your own orders", take: () => (draft.overtaken ? openTab("Orders") : draft.send()) }];
  }
  if (problems > 0) {
    return [
      { label: `Settle ${countOf(problems, "problem")} in the post`, take: () => openTab("Post") },
      { label: `Play without ${problems === 1 ? "it" : "them"}`, take: () => act("play", { anyway: true }) },
      preview,
    ];
  }
  return briefing.hasTurns
    ? [play, preview, { label: "Play one turn", take: () => act("play", { oneTurn: true }) }]
    : [play, preview];
}

function stepsOfPlay(desk: Desk): Step[] {
  const { briefing, act, openDialog, openTab } = desk;
  const { next } = briefing;
  const carryOn = { label: `Carry on with day ${briefing.day}`, take: () => act("play") };
  switch (next.kind) {
    case "orders":
      return stepsOfOrders(desk, next.day);
    case "results": {
      const battle = briefing.battles.find(({ isWaiting, resultFile }) => isWaiting && resultFile !== "");
      if (!battle) return [carryOn];
      return [
        { label: `Give the result of ${battle.name}`, take: () => openDialog(<ResultDialog battle={battle} />) },
        { label: "Its sheet and odds", take: () => openTab("Battles") },
        ...(next.mayLeaveOpen ? [{ label: "March on meanwhile", take: () => act("play", { leaveOpen: true }) }] : []),
      ];
    }
    case "dice":
      return [{ label: `Give the dice for turn ${next.turn}`, take: () => openDialog(<DiceDialog step={next} />) }];
    case "stage":
      return [carryOn];
    case "over":
      return [{ label: "The campaign is over: make its book", take: () => openTab("Keeping") }];
  }
}

function stepsOf(desk: Desk): Step[] {
  const { briefing, draft, openDialog } = desk;
  const steps = stepsOfPlay(desk);
  const { players, isDayOpen, isUnderEmbargo, next, post, problems } = briefing;
  if (draft.isUnsent && next.kind === "orders") return steps;
  const hasPages = players.some(({ page }) => page !== null);
  const isUnmailed = players.some(({ dispatch }) => dispatch === "not-made" || dispatch === "failed");
  // Once orders have begun to come, the players have had their news somehow.
  const hasReplies = post.orders.length + problems.length > 0;
  const isAtRest = next.kind === "orders" || next.kind === "over";
  if (isAtRest && ((isUnderEmbargo && hasPages) || (isUnmailed && !isDayOpen && !hasReplies))) {
    const label = briefing.day === 0 ? "Read the opening dispatches" : "Read the dispatches";
    return [{ label, take: () => openDialog(<DispatchDialog />) }, ...steps.slice(0, 1)];
  }
  if (briefing.blogs.length > 0 && isAtRest && !hasReplies && briefing.publicDay > 0) {
    steps.push({ label: "Publish", take: () => openDialog(<PublishDialog />) });
  }
  return steps;
}

/** One large button that says what comes next. */
export function NextStep() {
  const desk = useDesk();
  const { briefing, draft } = desk;
  const mistakes = briefing.troubles.filter(({ isWarning }) => !isWarning);
  if (mistakes.length > 0) {
    return (
      <div class="stack outcome" tabIndex={0}>
        <p>Nothing can be played until this is mended. The desk looks again by itself.</p>
        <Messages messages={mistakes} />
      </div>
    );
  }
  const [first, ...others] = stepsOf(desk);
  const isBusy = desk.isBusy || draft.isSending;
  return (
    <>
      <Button class="main large" disabled={isBusy} onPress={() => first?.take()}>
        {first?.label}
      </Button>
      <HalfMade draft={draft} />
      {draft.trouble !== "" && (
        <p class="bad" role="alert">
          {draft.trouble}
        </p>
      )}
      {others.length > 0 && (
        <div class="row">
          {others.map(({ label, take }) => (
            <Button key={label} disabled={isBusy} onPress={take}>
              {label}
            </Button>
          ))}
        </div>
      )}
    </>
  );
}
