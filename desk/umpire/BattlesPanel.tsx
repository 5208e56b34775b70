import { useState } from "preact/hooks";
import { beneath, withQuery } from "../common/ask";
import { Button, Dialog, FileDrop, Messages, Tick } from "../common/controls";
import { useAsked } from "../common/hooks";
import { useDesk, useOwnWork } from "./context";
import { NoteEditor } from "./NotesPanel";
import { ResultDialog } from "./ResultDialog";
import type { Battle } from "./types";
import { forEachFile, type Outcome } from "./work";

function OddsDialog({ battle, outcome }: { battle: Battle; outcome: Outcome }) {
  const { address, openDialog } = useDesk();
  const [drawn] = useState(Date.now);
  const [chart] = outcome.files ?? [];
  return (
    <Dialog title={`The odds at ${battle.name}`} class="broad" onClose={() => openDialog(null)}>
      <Messages messages={outcome.messages} />
      {outcome.news?.map((line) => (
        <p key={line}>{line}</p>
      ))}
      {chart !== undefined && (
        <img src={`${beneath(`${address}/out`, chart)}?v=${drawn}`} alt="A chart of those odds" />
      )}
    </Dialog>
  );
}

function Photographs({ battle }: { battle: Battle }) {
  const desk = useDesk();
  const { run, act, told } = useOwnWork();
  const [isPrivate, setPrivate] = useState(false);
  const keep = (file: File) =>
    desk.act(
      "photograph",
      { battle: battle.id, name: (isPrivate ? "private " : "") + file.name },
      { file, isQuiet: true },
    );
  return (
    <>
      <Tick label="Keep the next photographs to myself" value={isPrivate} onChange={setPrivate} />
      <FileDrop
        label="Drop photographs here, or choose them"
        accept="image/jpeg,image/png"
        onFiles={(files) => run(() => forEachFile(files, keep))}
      />
      {told}
      {battle.photographs.map((name) => (
        <div key={name} class="row">
          <img class="thumbnail" alt="" src={beneath(`${desk.address}/battle-files`, `${battle.id}/${name}`)} />
          <span class="wide">{name}</span>
          <Button label={`Take out ${name}`} onPress={() => act("remove-photograph", { battle: battle.id, name })}>
            Take out
          </Button>
        </div>
      ))}
    </>
  );
}

function Choices({ battle }: { battle: Battle }) {
  const { address, briefing, act, openDialog } = useDesk();
  const [attackers, defenders] = battle.formations;
  const showOdds = async () => {
    const outcome = await act("odds", { attackers, defenders, river: battle.isOverRiver }, { isQuiet: true });
    openDialog(<OddsDialog battle={battle} outcome={outcome} />);
  };
  return (
    <div class="row">
      {battle.resultFile !== "" && (
        <Button onPress={() => openDialog(<ResultDialog battle={battle} />)}>Give its result</Button>
      )}
      <Button onPress={showOdds}>The odds</Button>
      {battle.tableSheet !== "" && (
        <a
          class="button"
          target="_blank"
          rel="noreferrer"
          href={beneath(`${address}/battle-files`, `${battle.id}/table-sheet.html`)}
        >
          The table sheet, to print
        </a>
      )}
      <Button onPress={() => act(briefing.next.kind === "results" ? "play" : "fight", { byComputer: [battle.id] })}>
        Have the computer fight it
      </Button>
    </div>
  );
}

export function BattlesPanel() {
  const { address, briefing, day, isBusy } = useDesk();
  const isLatest = day === briefing.day;
  const earlier = useAsked<Battle[]>(isLatest ? null : withQuery(`${address}/battles`, { day }), isBusy);
  if (!isLatest && !earlier.isCurrent) return <Messages messages={earlier.trouble?.told.messages} />;
  const battles = (isLatest ? briefing.battles : earlier.value) ?? [];
  if (battles.length === 0)
    return <p>There was no battle on this day. For another day’s, choose that day above the map.</p>;
  return (
    <>
      {battles.map((battle) => (
        <section key={battle.id} class="stack">
          <h2>The battle of {battle.name}</h2>
          <p>
            {battle.formations[0]}, against {battle.formations[1]}.
          </p>
          {battle.isWaiting && isLatest && <Choices battle={battle} />}
          {!battle.isWaiting && (
            <a
              class="button"
              target="_blank"
              rel="noreferrer"
              href={beneath(`${address}/out`, `umpire/battles/${battle.id}/index.html`)}
            >
              Read its report
            </a>
          )}
          <details>
            <summary>Notes and photographs</summary>
            <div class="stack">
              <NoteEditor stem={`battles/${battle.id}/notes`} />
              <Photographs battle={battle} />
            </div>
          </details>
        </section>
      ))}
    </>
  );
}
