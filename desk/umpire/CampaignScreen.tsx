import type { ComponentChildren, FunctionComponent } from "preact";
import { useState } from "preact/hooks";
import { withQuery } from "../common/ask";
import { Button, Choice, Days, Messages, Tabs } from "../common/controls";
import { useAsked, usePolling, useTitle } from "../common/hooks";
import type { Board } from "../common/types";
import { MapView } from "../map/MapView";
import { useDraft } from "../orders/useDraft";
import { BattlesPanel } from "./BattlesPanel";
import { type Desk, DeskContext, type Tab, tabs } from "./context";
import { KeepingPanel } from "./KeepingPanel";
import { NextStep } from "./NextStep";
import { NotesPanel } from "./NotesPanel";
import { OrdersPanel } from "./OrdersPanel";
import { PlayersPanel } from "./PlayersPanel";
import { PostPanel } from "./PostPanel";
import { RulingsPanel } from "./RulingsPanel";
import { SendPanel } from "./SendPanel";
import type { Briefing, Reader } from "./types";
import { OutcomeWords, useWork } from "./work";

const secondsBetweenLooks = 10;

const panels: Record<Tab, FunctionComponent> = {
  Post: PostPanel,
  Orders: OrdersPanel,
  Battles: BattlesPanel,
  Rulings: RulingsPanel,
  Notes: NotesPanel,
  Send: SendPanel,
  Players: PlayersPanel,
  Keeping: KeepingPanel,
};
const tabsOfThePresent: Tab[] = ["Post", "Orders", "Rulings"];

function eyesOf({ name, kind }: Reader) {
  const labels = { umpire: "You: the truth", public: "The public", side: `The ${name} side`, player: name };
  return { value: name, label: labels[kind] };
}

export function CampaignScreen({ name }: { name: string }) {
  const address = `/api/c/${encodeURIComponent(name)}`;
  const { value: briefing, trouble, refresh } = useAsked<Briefing>(`${address}/state`);
  usePolling(refresh, secondsBetweenLooks);
  const work = useWork(address, briefing?.seal ?? "", refresh);
  const draft = useDraft(address, briefing?.ownOrders ?? null, refresh);
  const [tab, setTab] = useState<Tab>("Post");
  const [dialog, openDialog] = useState<ComponentChildren>(null);
  const [chosenDay, setDay] = useState<number | null>(null);
  const [reader, setReader] = useState("umpire");
  const day = Math.min(chosenDay ?? Infinity, briefing?.day ?? 0);
  const [board, picture] = useBoard(briefing && address, { day, reader }, briefing?.stamp);
  useTitle(briefing?.campaign ?? name);

  if (!briefing) {
    return (
      <main class="front">
        <h1>{name}</h1>
        {trouble ? <Messages messages={trouble.told.messages} /> : <p>Opening the campaign…</p>}
        <OutcomeWords address={address} outcome={work.outcome} />
        {trouble && (
          <div class="row">
            <Button onPress={refresh}>Look again</Button>
            <Button onPress={() => work.act("repair")}>Repair the journal</Button>
            <a class="button" href="#list">
              All campaigns
            </a>
          </div>
        )}
      </main>
    );
  }

  const openTab = (chosen: Tab) => {
    setTab(chosen);
    work.forget();
    if (!tabsOfThePresent.includes(chosen)) return;
    setDay(null);
    setReader("umpire");
  };
  const isPresent = day === briefing.day && reader === "umpire";
  const desk: Desk = { ...work, address, briefing, day, board: board.value, isPresent, draft, openTab, openDialog };
  const Panel = panels[tab];
  return (
    <DeskContext.Provider value={desk}>
      <div class="screen">
        <header class="bar">
          <h1>
            {briefing.campaign}
            <small>{board.value?.status.date_text ?? "…"}</small>
          </h1>
          <Days day={day} lastDay={briefing.day} onChange={setDay} />
          <Choice label="Seen by" value={reader} onChange={setReader} options={briefing.readers.map(eyesOf)} />
        </header>
        <MapView
          board={board.value}
          picture={picture}
          trouble={board.trouble?.status ? board.trouble.message : undefined}
        />
        <main class="panel">
          <div class="next stack">
            <Messages messages={trouble?.told.messages} />
            <NextStep />
            <OutcomeWords address={address} outcome={work.outcome} />
          </div>
          <Tabs names={tabs} chosen={tab} onChoose={openTab} />
          <div key={tab} class="sheet stack" tabIndex={0}>
            <fieldset class="stack" disabled={work.isBusy}>
              <Panel />
            </fieldset>
          </div>
        </main>
        {dialog}
      </div>
    </DeskContext.Provider>
  );
}

/** The picture's address is that of the board that has come, and not of one that is on its way. */
function useBoard(address: string | null, query: { day: number; reader: string }, stamp: string | undefined) {
  const board = useAsked<Board & { reader: string }>(address && withQuery(`${address}/board`, query), stamp);
  const shown = board.value;
  const picture =
    shown && withQuery(`${address}/map.png`, { day: shown.status.day, reader: shown.reader, v: shown.picture });
  return [board, picture ?? ""] as const;
}
