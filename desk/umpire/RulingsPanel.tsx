import { useState } from "preact/hooks";
import { Button, Choice, Dialog, Messages, Text } from "../common/controls";
import { useKept } from "../common/kept";
import type { Board, Formation, Message, Numbers } from "../common/types";
import { placeName } from "../common/words";
import { usePointing } from "../map/pointing";
import { useDesk, useOwnWork } from "./context";
import { Progress } from "./work";

/** Every ruling is put into words, and shown before it is made. */
function RulingDialog({ words }: { words: string }) {
  const { address, act, forget, isBusy, openDialog } = useDesk();
  const [ruling, setRuling] = useState(words);
  const [reason, setReason] = useState("");
  const [mistakes, setMistakes] = useState<Message[]>([]);
  const rule = async () => {
    const outcome = await act("ruling", { text: reason.trim() === "" ? ruling : `${ruling} because ${reason}` });
    if (outcome.isDone) return openDialog(null);
    forget();
    return setMistakes(outcome.messages ?? []);
  };
  const footer = (
    <Button class="main" disabled={isBusy} onPress={rule}>
      Make this ruling
    </Button>
  );
  return (
    <Dialog title="A ruling" onClose={() => openDialog(null)} footer={footer}>
      <Text label="The ruling" rows={2} value={ruling} onChange={setRuling} />
      <Text label="Because (those whom it concerns will read this)" value={reason} onChange={setReason} />
      <Messages messages={mistakes} />
      {isBusy && <Progress address={address} />}
    </Dialog>
  );
}

interface FigureProps {
  label: string;
  value: string | number;
  ruling: (value: string) => string;
}

function Figure({ label, value, ruling }: FigureProps) {
  const { openDialog } = useDesk();
  const [typed, setTyped] = useState<string | null>(null);
  const change = (event: Event) => {
    event.preventDefault();
    if (typed !== null) openDialog(<RulingDialog words={ruling(typed.trim())} />);
    setTyped(null);
  };
  return (
    <form class="row" onSubmit={change}>
      <Text label={label} isNumber={typeof value === "number"} value={typed ?? String(value)} onChange={setTyped} />
      {typed !== null && <button class="main">Change it…</button>}
    </form>
  );
}

function NumberFigures({ numbers, owner }: { numbers: Numbers; owner?: string }) {
  return (
    <>
      {Object.entries(numbers).map(([name, value]) => {
        const whose = owner === undefined ? name : `${name} of ${owner}`;
        return <Figure key={name} label={whose} value={value} ruling={(given) => `set ${whose} to ${given}`} />;
      })}
    </>
  );
}

function Figures({ formation, board }: { formation: Formation; board: Board }) {
  const { name, at, supplies, units, numbers } = formation;
  const hasSupplies = board.status.depots.length > 0 && units.length > 0;
  return (
    <>
      <Figure label="Where it is" value={at ?? ""} ruling={(place) => `place ${name} at ${place}`} />
      {hasSupplies && (
        <Figure label="Days’ supplies" value={supplies ?? 0} ruling={(days) => `${name} has ${days} days supplies`} />
      )}
      {units.map((unit) => (
        <Figure
          key={unit.name}
          label={`${unit.name}, in ${board.measure}`}
          value={unit.strength}
          ruling={(left) => `${unit.name} of ${name} has ${left} ${board.measure} left`}
        />
      ))}
      <NumberFigures numbers={numbers} owner={name} />
    </>
  );
}

function Position({ board }: { board: Board }) {
  const { openDialog } = useDesk();
  const [chosen, setChosen] = useState("");
  const { status } = board;
  const formations = [...status.formations, ...status.headquarters].filter(
    ({ state }) => state === "on-map" || state === "waiting",
  );
  const formation = formations.find(({ name }) => name === chosen);
  usePointing({
    formation: chosen,
    hint: "Drag a counter to move it, or point at it to change its figures.",
    onPoint: (place, counter) =>
      setChosen((counter ?? board.counters.find(({ at }) => at === place.at))?.name ?? chosen),
    onDrop: (counter, place) =>
      openDialog(<RulingDialog words={`place ${counter.name} at ${place.town || place.at}`} />),
  });
  const hasOthers =
    status.depots.length > 0 || [status, ...status.sides].some(({ numbers }) => Object.keys(numbers).length > 0);
  return (
    <>
      <h2>Change the position</h2>
      <Choice
        label="Formation"
        value={chosen}
        onChange={setChosen}
        options={[{ value: "", label: "Choose…" }, ...formations.map(({ name }) => name)]}
      />
      {formation && <Figures key={chosen} formation={formation} board={board} />}
      {hasOthers && (
        <details>
          <summary>Depots, and your own numbers</summary>
          <div class="stack">
            {status.depots.map(({ at, supplies }) => (
              <Figure
                key={at}
                label={`Days’ supplies at ${placeName(board, at)}`}
                value={supplies}
                ruling={(days) => `the depot at ${at} has ${days} days supplies`}
              />
            ))}
            <NumberFigures numbers={status.numbers} />
            {status.sides.map(({ name, numbers }) => (
              <NumberFigures key={name} numbers={numbers} owner={name} />
            ))}
          </div>
        </details>
      )}
    </>
  );
}

function UndoDialog({ wholeDay }: { wholeDay: boolean }) {
  const { briefing, act, isBusy, openDialog } = useDesk();
  // What is taken back is what he saw when he asked, whatever has happened since.
  const [{ seal, day }] = useState(briefing);
  const what = wholeDay ? `day ${day}, with its rulings` : "the last ruling, or the last stage of the day";
  const undo = async () => {
    await act("undo", { wholeDay, seal });
    openDialog(null);
  };
  const footer = (
    <Button class="main" disabled={isBusy} onPress={undo}>
      Take it back
    </Button>
  );
  return (
    <Dialog title="Taking back" onClose={() => openDialog(null)} footer={footer}>
      <p>
        This takes back {what}. Nothing is deleted. Orders, results and notes stay, and the dice will fall as they did.
      </p>
    </Dialog>
  );
}

export function RulingsPanel() {
  const { address, briefing, board, isPresent, openDialog } = useDesk();
  const { act, told } = useOwnWork();
  const [typed, setWords] = useKept<string>(`${address} ruling`);
  const words = typed ?? "";
  const rule = async () => {
    if ((await act("ruling", { text: words })).isDone) setWords(null);
  };
  return (
    <>
      {board && isPresent && <Position board={board} />}
      <h2>Rule in words</h2>
      <Text label="Any ruling" rows={2} value={words} onChange={setWords} />
      <Button disabled={words.trim() === ""} onPress={rule}>
        Make the ruling
      </Button>
      {told}
      <details>
        <summary>Examples</summary>
        <ul class="plain lines">
          {briefing.exampleRulings.map((example) => (
            <li key={example}>{example}</li>
          ))}
        </ul>
      </details>
      <h2>Undo</h2>
      <div class="row">
        <Button disabled={briefing.seal === ""} onPress={() => openDialog(<UndoDialog wholeDay={false} />)}>
          Take back the last step…
        </Button>
        <Button disabled={briefing.day === 0} onPress={() => openDialog(<UndoDialog wholeDay />)}>
          Take back the whole day…
        </Button>
      </div>
    </>
  );
}
