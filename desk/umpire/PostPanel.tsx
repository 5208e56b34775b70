import { useState } from "preact/hooks";
import { Button, Choice, FileDrop, Messages, Text } from "../common/controls";
import { useKept } from "../common/kept";
import { listOf } from "../common/words";
import { usePointing } from "../map/pointing";
import { OrderWords } from "../orders/OrderWriter";
import { useDesk, useOwnWork } from "./context";
import { ProblemCard } from "./ProblemCard";
import { NoticeDialog } from "./SendPanel";
import type { Player } from "./types";
import { forEachFile } from "./work";

function standingOf({ isIn, hasWritten }: Player) {
  if (isIn) return <span class="good">{hasWritten ? "has sent orders" : "need send nothing"}</span>;
  return <span class="bad">{hasWritten ? "has written, but no order is taken" : "has sent nothing"}</span>;
}

function Intake() {
  const desk = useDesk();
  const { run, act, told } = useOwnWork();
  const [typed, setTyped] = useKept<{ sender: string; pasted: string }>(`${desk.address} pasted`);
  const { sender = "", pasted = "" } = typed ?? {};
  const file = (each: File) => desk.act("file", { name: each.name }, { file: each, isQuiet: true });
  const filePasted = async () => {
    // A text with no date would beat whatever he sent later.
    const text = sender === "" ? pasted : `From: ${sender}\nDate: ${new Date().toUTCString()}\n\n${pasted}`;
    if ((await run(() => file(new File([text], `${sender.replaceAll("/", " ") || "pasted"}.txt`)))).isDone)
      setTyped(null);
  };
  const [wasBegun] = useState(pasted !== "");
  const senders = [
    { value: "", label: "As its first line says, or else yours" },
    ...desk.briefing.players.map(({ name }) => name),
  ];
  return (
    <>
      {desk.briefing.canFetch && <Button onPress={() => act("fetch")}>Fetch the mail</Button>}
      <FileDrop
        label="Drop mails or texts here, or choose them"
        onFiles={(files) => run(() => forEachFile(files, file))}
      />
      <details open={wasBegun}>
        <summary>Paste a player’s orders</summary>
        <div class="stack">
          <Choice
            label="From"
            value={sender}
            onChange={(name) => setTyped({ sender: name, pasted })}
            options={senders}
          />
          <Text label="What he wrote" rows={5} value={pasted} onChange={(text) => setTyped({ sender, pasted: text })} />
          <Button disabled={pasted.trim() === ""} onPress={filePasted}>
            File it
          </Button>
        </div>
      </details>
      {told}
    </>
  );
}

function Problems() {
  const { briefing, act, openDialog } = useDesk();
  const guessed = briefing.problems.filter(({ guess, isQueried }) => guess !== null && !isQueried);
  if (briefing.problems.length === 0) return null;
  return (
    <>
      <h2>For you to settle</h2>
      <ul class="plain stack">
        {briefing.problems.map((problem) => (
          <ProblemCard key={`${problem.number} ${problem.file} ${problem.words}`} problem={problem} />
        ))}
      </ul>
      {guessed.length > 1 && (
        <Button
          onPress={() => act("settle", { decisions: guessed.map(({ number }) => ({ number, decided: "accepted" })) })}
        >
          Take all {guessed.length} guesses
        </Button>
      )}
      {briefing.problems.some(({ isQueried }) => isQueried) && (
        <Button onPress={() => openDialog(<NoticeDialog what="queries" />)}>Write the questions</Button>
      )}
    </>
  );
}

function Readings() {
  const { post } = useDesk().briefing;
  const senders = [...new Set(post.orders.map(({ sender }) => sender))];
  const settled = post.problems.filter(({ isOpen }) => !isOpen).map(({ text }) => text);
  const remarks = [...post.notes, ...settled, ...post.passedOver.map((words) => `Passed over: “${words}”`)];
  return (
    <>
      {senders.map((sender) => (
        <section key={sender}>
          <h2>From {sender}</h2>
          <ul class="plain lines">
            {post.orders
              .filter((order) => order.sender === sender)
              .map((order, index) => (
                <li key={index}>
                  <OrderWords order={order} />
                </li>
              ))}
          </ul>
        </section>
      ))}
      {remarks.length > 0 && <h2>Also in the post</h2>}
      {remarks.map((remark, index) => (
        <p key={index} class="faint">
          {remark}
        </p>
      ))}
    </>
  );
}

/** Those that were left open, while the rest of the campaign marches on. */
function OpenBattles() {
  const { briefing, openTab } = useDesk();
  const names = briefing.battles.filter(({ isWaiting }) => isWaiting).map(({ name }) => name);
  if (names.length === 0) return null;
  return (
    <div class="card row">
      <p class="wide">The fighting at {listOf(names)} still waits for its result.</p>
      <Button onPress={() => openTab("Battles")}>Go to it</Button>
    </div>
  );
}

export function PostPanel() {
  const { briefing, board, isPresent, openDialog } = useDesk();
  usePointing(isPresent ? { orders: briefing.post.orders } : {});
  const reminders = briefing.reminders.map((reminder) => (
    <p key={reminder} class="card">
      {reminder}
    </p>
  ));
  if (briefing.next.kind !== "orders") {
    return (
      <>
        {reminders}
        <p>
          {briefing.next.kind === "over" ? "The campaign is over." : "No orders are wanted until the day is finished."}
        </p>
        {board?.status.verdict && <p class="card">{board.status.verdict.reason}</p>}
      </>
    );
  }
  const byMail = briefing.players.filter(({ dispatch }) => dispatch !== "no-address");
  return (
    <>
      <Problems />
      <OpenBattles />
      {reminders}
      <h2>The post for day {briefing.next.day}</h2>
      <ul class="plain">
        {briefing.players.map((player) => (
          <li key={player.name}>
            <strong>{player.name}</strong> {standingOf(player)}
          </li>
        ))}
      </ul>
      <Intake key={briefing.next.day} />
      <Messages messages={briefing.troubles.filter(({ isWarning }) => isWarning)} />
      <Readings />
      <div class="row">
        {byMail.some(({ hasWritten }) => hasWritten) && (
          <Button onPress={() => openDialog(<NoticeDialog what="receipts" />)}>Receipts…</Button>
        )}
        {byMail.some(({ isIn }) => !isIn) && (
          <Button onPress={() => openDialog(<NoticeDialog what="reminders" />)}>Remind the silent…</Button>
        )}
      </div>
    </>
  );
}
