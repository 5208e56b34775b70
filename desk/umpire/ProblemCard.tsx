import { useState } from "preact/hooks";
import { Button, Choice, Text } from "../common/controls";
import { asSentence } from "../common/words";
import { useDesk, useOwnWork } from "./context";
import type { Problem } from "./types";

export function ProblemCard({ problem }: { problem: Problem }) {
  const { briefing } = useDesk();
  const { act, told } = useOwnWork();
  const [retyped, setRetyped] = useState<string | null>(null);
  const [whose, setWhose] = useState("");
  const isWhole = problem.words === "";
  const decide = (decided: string, more: object = {}) =>
    act("settle", { decisions: [{ number: problem.number, decided, ...more }] });
  const senders = [
    { value: "", label: "Choose…" },
    ...briefing.players.map(({ name }) => name),
    { value: "umpire", label: "Yours" },
  ];
  return (
    <li class="card problem stack">
      <h3>From {problem.sender}</h3>
      <p class="typed">{isWhole ? `The whole of ${problem.file.split("/").pop()} is held.` : `“${problem.words}”`}</p>
      {problem.heldText !== "" && (
        <details>
          <summary>Read it</summary>
          <p class="typed">{problem.heldText}</p>
        </details>
      )}
      <p>{asSentence(problem.cause)}</p>
      {problem.guess !== null && (
        <p>
          The guess is: <strong>{problem.guess}</strong>
        </p>
      )}
      {problem.isQueried && <p class="faint">It is marked to be asked about.</p>}
      {problem.isFromNobodyKnown && problem.canBeTaken && (
        <Choice label="Whose is it?" value={whose} onChange={setWhose} options={senders} />
      )}
      {retyped !== null && <Text label="What it should say" rows={2} value={retyped} onChange={setRetyped} />}
      <div class="row">
        {retyped !== null && (
          <Button class="main" onPress={() => decide("retyped", { text: retyped })}>
            Use these words
          </Button>
        )}
        {retyped !== null && <Button onPress={() => setRetyped(null)}>Leave it as it was</Button>}
        {retyped === null && problem.guess !== null && (
          <Button class="main" onPress={() => decide("accepted")}>
            Take the guess
          </Button>
        )}
        {isWhole && problem.canBeTaken && (
          <Button
            class="main"
            disabled={problem.isFromNobodyKnown && whose === ""}
            onPress={() => decide("taken", { as: whose })}
          >
            Take it
          </Button>
        )}
        {retyped === null && !isWhole && <Button onPress={() => setRetyped(problem.words)}>Retype</Button>}
        {problem.isConditional && <Button onPress={() => decide("reminded")}>Keep as a reminder</Button>}
        {problem.canBeQueried && !problem.isQueried && <Button onPress={() => decide("queried")}>Ask him</Button>}
        <Button onPress={() => decide("ignored")}>Ignore</Button>
      </div>
      {told}
    </li>
  );
}
