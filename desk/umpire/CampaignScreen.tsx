import type { ComponentChildren, FunctionComponent } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { Button, Choice, Days, Messages, Tabs } from "../common/controls";
import { useAsked, usePolling, useTitle } from "../common/hooks";
import { MapView } from "../map/MapView";
import { useBoard } from "../map/useBoard";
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
import { OutcomeWords, Progress, useWork } from "./work";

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
/** No answer, no key, and no such campaign. */
const notOfTheJournal = [0, 403, 404];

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
  useEffect(() => setDay(null), [briefing?.day]);
  const map = useBoard(address, { day, reader }, briefing, briefing?.stamp);
  const sheet = useRef<HTMLDivElement>(null);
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
            {!notOfTheJournal.includes(trouble.status) && (
              <Button onPress={() => work.act("repair")}>Repair the journal</Button>
            )}
            <a class="button" href="#list">
              All campaigns
            </a>
          </div>
        )}
      </main>
    );
  }

  const chooseTab = (chosen: Tab) => {
    setTab(chosen);
    work.forget();
    if (!tabsOfThePresent.includes(chosen)) return;
    setDay(null);
    setReader("umpire");
  };
  const openTab = (chosen: Tab) => {
    chooseTab(chosen);
    setTimeout(() => {
      sheet.current?.scrollTo(0, 0);
      sheet.current?.focus();
    });
  };
  const wantsPresent = day === briefing.day && reader === "umpire";
  const isPresent = wantsPresent && map.isCurrent;
  const desk: Desk = { ...work, address, briefing, day, board: map.board, isPresent, draft, openTab, openDialog };
  const Panel = panels[tab];
  return (
    <DeskContext.Provider value={desk}>
      <div class="screen">
        <header class="bar">
          <h1>
            {briefing.campaign}
            <small>{map.isCurrent ? map.board?.status.date_text : "…"}</small>
          </h1>
          <Days day={day} lastDay={briefing.day} onChange={setDay} />
          <Choice label="Seen by" value={reader} onChange={setReader} options={briefing.readers.map(eyesOf)} />
        </header>
        <MapView {...map} />
        <main class="panel">
          <div class="next stack">
            <Messages messages={trouble?.told.messages} />
            <NextStep />
            {work.isBusy && <Progress address={address} />}
            <OutcomeWords address={address} outcome={work.outcome} />
          </div>
          <Tabs names={tabs} chosen={tab} onChoose={chooseTab} />
          <div key={tab} ref={sheet} class="sheet stack" tabIndex={0}>
            <fieldset class="stack" disabled={work.isBusy}>
              {!wantsPresent && tabsOfThePresent.includes(tab) && (
                <Button onPress={() => chooseTab(tab)}>Back to your own map of the latest day</Button>
              )}
              <Panel />
            </fieldset>
          </div>
        </main>
        {dialog}
      </div>
    </DeskContext.Provider>
  );
}
