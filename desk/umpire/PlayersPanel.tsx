import { useState } from "preact/hooks";
import { Button, Choice, Tick } from "../common/controls";
import { useDesk, useOwnWork } from "./context";
import { destinationsOf } from "./SendPanel";
import type { Player } from "./types";

function Invitation({ player: { name, page } }: { player: Player }) {
  const { briefing, act } = useDesk();
  const [isRevoking, setRevoking] = useState(false);
  const link = (briefing.publicAddress ?? location.origin) + (page ?? "");
  if (page === null) {
    return (
      <li class="row">
        <strong class="wide">{name}</strong>
        <Button label={`Make a link for ${name}`} onPress={() => act("invite", { player: name })}>
          Make a link
        </Button>
      </li>
    );
  }
  const revoke = async () => {
    await act("invite", { player: name, revoke: true });
    setRevoking(false);
  };
  return (
    <li class="stack">
      <label>
        <strong>{name}</strong>
        <input readOnly value={link} onFocus={(event) => event.currentTarget.select()} />
      </label>
      <div class="row">
        <a class="button" target="_blank" rel="noreferrer" href={page}>
          Open his page
        </a>
        {isRevoking ? (
          <Button class="main" onPress={revoke}>
            Yes, end it for good
          </Button>
        ) : (
          <Button onPress={() => setRevoking(true)}>End this link…</Button>
        )}
      </div>
    </li>
  );
}

function EveningPlan() {
  const { briefing } = useDesk();
  const { act, told } = useOwnWork();
  const { evening, canFetch, canSend } = briefing;
  const { isOn, whenAllAreIn, publishTo } = evening;
  const plan = (change: object) => act("evening", { isOn, whenAllAreIn, publishTo, ...change });
  const duties = `${canFetch ? "fetches the mail, " : ""}plays each day at its deadline, and ${canSend ? "sends" : "writes"} the receipts, reminders and dispatches`;
  return (
    <>
      <h2>An evening that runs itself</h2>
      <p>While the desk is open, it {duties}. It stops when anything needs you.</p>
      <Tick label="Let the evening run itself" value={isOn} onChange={(on) => plan({ isOn: on })} />
      <Tick
        label="Play as soon as all orders are in"
        value={whenAllAreIn}
        onChange={(early) => plan({ whenAllAreIn: early })}
      />
      <Choice
        label="And publish to"
        value={publishTo}
        onChange={(to) => plan({ publishTo: to })}
        options={[{ value: "", label: "Nowhere" }, ...destinationsOf(briefing.blogs)]}
      />
      {evening.isPaused && <p class="bad">It is paused, and no orders are late meanwhile.</p>}
      {evening.deadline !== "" && <p>The deadline is {evening.deadline}.</p>}
      <div class="row">
        {isOn && (
          <Button onPress={() => act("evening", { isPaused: !evening.isPaused })}>
            {evening.isPaused ? "Let it go on" : "Pause it"}
          </Button>
        )}
        {evening.deadline !== "" && (
          <Button onPress={() => act("evening", { graceFrom: evening.deadline })}>Give a day’s grace</Button>
        )}
      </div>
      {told}
      {evening.lastReport.length > 0 && <h3>What it did last</h3>}
      <div>
        {evening.lastReport.map((line, index) => (
          <p key={index}>{line}</p>
        ))}
      </div>
    </>
  );
}

export function PlayersPanel() {
  const { players, publicAddress } = useDesk().briefing;
  return (
    <>
      <h2>Each player’s own page</h2>
      {players.length === 0 && <p>This campaign has no players, so all orders are yours.</p>}
      {players.length > 0 && (
        <p class="faint">
          Whoever has a player’s link can read his dispatches and give his orders.{" "}
          {publicAddress === null
            ? "The desk has no public address, so links work only on this computer."
            : "Each is in his dispatch."}
        </p>
      )}
      <ul class="plain lines">
        {players.map((player) => (
          <Invitation key={player.name} player={player} />
        ))}
      </ul>
      <EveningPlan />
    </>
  );
}
