import { useEffect, useState } from "preact/hooks";
import { beneath } from "../common/ask";
import { Button, Choice, Dialog, Document, Tick } from "../common/controls";
import { useDesk, useOwnWork } from "./context";
import type { Player } from "./types";

const dispatchStates: Record<Player["dispatch"], string> = {
  "no-address": "has no mail address",
  "not-made": "has not had his dispatch",
  written: "has a dispatch written as a file",
  "in-doubt": "may or may not have had his dispatch",
  failed: "could not be sent his dispatch",
  sent: "has been sent his dispatch",
};

function pageOfDay(folder: string, day: number): string {
  return `${folder}/day-${String(day).padStart(3, "0")}/index.html`;
}

/** By the umpire's mail server if he has one, and as files in any case. */
function MailButtons({ label, send }: { label: string; send: (bySmtp: boolean) => unknown }) {
  const { briefing, isBusy } = useDesk();
  return (
    <>
      {briefing.canSend && (
        <Button class="main" disabled={isBusy} onPress={() => send(true)}>
          Send {label}
        </Button>
      )}
      <Button class={briefing.canSend ? "" : "main"} disabled={isBusy} onPress={() => send(false)}>
        Write {label} as files
      </Button>
    </>
  );
}

export function DispatchDialog({ what = "dispatches", only }: { what?: "dispatches" | "corrections"; only?: string }) {
  const { address, briefing, isBusy, openDialog } = useDesk();
  const { act, told } = useOwnWork();
  const readers = only === undefined ? briefing.players.map(({ name }) => name) : [only];
  const [reader, setReader] = useState(readers[0] ?? "");
  const next = readers[readers.indexOf(reader) + 1];
  const hasMail = !briefing.isDayOpen && briefing.players.some(({ dispatch }) => dispatch !== "no-address");
  const send = (bySmtp: boolean) =>
    act("mail", { what, bySmtp, ...(only !== undefined && { only: [only], again: true }) });
  const footer = (
    <>
      {hasMail && <MailButtons label={only === undefined ? `the ${what}` : "it again"} send={send} />}
      {briefing.isUnderEmbargo && (
        <Button class={hasMail ? "" : "main"} disabled={isBusy} onPress={() => act("release")}>
          {hasMail ? "Only show them on the players’ pages" : "Show them on the players’ pages"}
        </Button>
      )}
    </>
  );
  return (
    <Dialog title="The dispatches" class="broad tall" onClose={() => openDialog(null)} footer={footer}>
      <div class="row">
        <Choice label="For" value={reader} onChange={setReader} options={readers} />
        <button type="button" disabled={next === undefined} onClick={() => setReader(next ?? reader)}>
          The next
        </button>
      </div>
      <Document
        key={briefing.seal}
        title={`The dispatch for ${reader}`}
        address={beneath(`${address}/dispatch`, `${briefing.day}/${reader}/index.html`)}
      />
      {told}
    </Dialog>
  );
}

export function NoticeDialog({ what }: { what: "receipts" | "reminders" | "queries" }) {
  const { openDialog } = useDesk();
  const { act, told } = useOwnWork();
  const [mails, setMails] = useState<string[] | null>(null);
  useEffect(() => void act("show-notices", { what }).then(({ texts }) => setMails(texts ?? [])), []);
  const label = what === "queries" ? "questions" : what;
  const send = (bySmtp: boolean) => act("mail", { what, bySmtp });
  return (
    <Dialog
      title={`The ${label}`}
      class="broad"
      onClose={() => openDialog(null)}
      footer={mails?.length ? <MailButtons label={`the ${label}`} send={send} /> : null}
    >
      {told}
      {mails?.length === 0 && <p>There are none to go.</p>}
      {mails?.map((mail, index) => (
        <p key={index} class="card letter">
          {mail}
        </p>
      ))}
    </Dialog>
  );
}

export const destinations: Record<string, string> = {
  wordpress: "Your WordPress blog",
  blogger: "Your Blogger blog",
  html: "Files to paste into a blog",
  hugo: "Files for Hugo",
  jekyll: "Files for Jekyll",
};

export function destinationsOf(blogs: string[]) {
  return [...blogs, "html", "hugo", "jekyll"].map((value) => ({ value, label: destinations[value] ?? value }));
}

export function PublishDialog() {
  const { address, briefing, day: chosenDay, isBusy, openDialog } = useDesk();
  const { act, told } = useOwnWork();
  const [to, setTo] = useState(briefing.blogs[0] ?? "html");
  const [isLive, setLive] = useState(false);
  const [again, setAgain] = useState(false);
  const [isMade, setMade] = useState(false);
  const day = Math.min(chosenDay, briefing.publicDay);
  useEffect(() => void act("render").then(({ isDone }) => setMade(isDone)), []);
  const isBlog = briefing.blogs.includes(to);
  const footer = (
    <>
      <Button
        class="main"
        disabled={isBusy || !isMade}
        onPress={() => act("publish", { to, isLive, ...(again && isBlog && { againDay: day }) })}
      >
        {isBlog ? "Publish all that is new" : "Write the posts"}
      </Button>
      {to === "wordpress" && <Tick label="Make them public at once" value={isLive} onChange={setLive} />}
      {isBlog && <Tick label="Even if it has gone before (this day only)" value={again} onChange={setAgain} />}
    </>
  );
  return (
    <Dialog
      title={`The public’s post for day ${day}`}
      class="broad tall"
      onClose={() => openDialog(null)}
      footer={footer}
    >
      <Choice label="To" value={to} onChange={setTo} options={destinationsOf(briefing.blogs)} />
      {isMade && <Document title="The post" address={beneath(`${address}/out`, pageOfDay("public", day))} />}
      {told}
    </Dialog>
  );
}

export function SendPanel() {
  const { address, briefing, day, act, openDialog } = useDesk();
  const { players, isDayOpen } = briefing;
  const wasGiven = ({ dispatch }: Player) => ["sent", "written", "in-doubt"].includes(dispatch);
  const readOwn = async () => {
    if (!(await act("render")).isDone) return;
    openDialog(
      <Dialog title={`Your own page for day ${day}`} class="broad tall" onClose={() => openDialog(null)}>
        <Document title="Your own page" address={beneath(`${address}/out`, pageOfDay("umpire", day))} />
      </Dialog>,
    );
  };
  return (
    <>
      <Button onPress={readOwn}>Read your own page of the day</Button>
      {players.length > 0 && <h2>The dispatches</h2>}
      {briefing.isUnderEmbargo && players.length > 0 && (
        <p>The players’ pages will not show day {briefing.day} until you send the dispatches, or let them.</p>
      )}
      <ul class="plain lines" hidden={isDayOpen}>
        {players.map((player) => (
          <li key={player.name} class="row">
            <span class="wide">
              <strong>{player.name}</strong> {dispatchStates[player.dispatch]}.
            </span>
            {wasGiven(player) && (
              <Button
                label={`Send again to ${player.name}`}
                onPress={() => openDialog(<DispatchDialog only={player.name} />)}
              >
                Send again
              </Button>
            )}
          </li>
        ))}
      </ul>
      <div class="row">
        {players.length > 0 && <Button onPress={() => openDialog(<DispatchDialog />)}>Read and send them…</Button>}
        {!isDayOpen && players.some(wasGiven) && (
          <Button onPress={() => openDialog(<DispatchDialog what="corrections" />)}>Send corrections…</Button>
        )}
      </div>
      <h2>The blog</h2>
      {briefing.publicDay < 0 ? (
        <p>The public may see no day yet.</p>
      ) : (
        <Button onPress={() => openDialog(<PublishDialog />)}>Read the post, and publish…</Button>
      )}
    </>
  );
}
