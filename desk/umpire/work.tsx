import { useEffect, useRef, useState } from "preact/hooks";
import { ask, beneath, plainMessage, refusalIn, type Told, withQuery } from "../common/ask";
import { Button, Messages } from "../common/controls";

export interface Outcome extends Told {
  isDone: boolean;
}

export interface Work {
  isBusy: boolean;
  /** Of the last that was not quiet. */
  outcome: Outcome | null;
  forget: () => void;
  /** The screen is up to date when this gives its outcome. If it is quiet, only the caller shows that. */
  act: (action: string, details?: object, how?: { isQuiet?: boolean; file?: Blob }) => Promise<Outcome>;
}

/** One thing at a time, each on the journal as the screen last showed it. */
export function useWork(address: string, seal: string, refresh: () => Promise<unknown>): Work {
  const [isBusy, setBusy] = useState(false);
  const [outcome, setOutcome] = useState<Outcome | null>(null);
  const isInHand = useRef(false);
  const act: Work["act"] = async (action, details = {}, { isQuiet = false, file } = {}) => {
    if (isInHand.current) return { isDone: false, messages: [plainMessage("Wait until the last thing is finished.")] };
    isInHand.current = true;
    setBusy(true);
    setOutcome(null);
    const target = `${address}/do/${action}`;
    const asked = file
      ? ask<Told>(withQuery(target, { seal, ...details }), file)
      : ask<Told>(target, { seal, ...details });
    const result = await asked.then(
      (told) => ({ ...told, isDone: true }),
      (thrown: unknown) => ({ ...refusalIn(thrown).told, isDone: false }),
    );
    await refresh();
    isInHand.current = false;
    setBusy(false);
    if (!isQuiet) setOutcome(result);
    return result;
  };
  return { isBusy, outcome, forget: () => setOutcome(null), act };
}

/** Does it for each file in turn, and gives all that was told. */
export async function forEachFile(files: File[], act: (file: File) => Promise<Outcome>): Promise<Outcome> {
  const outcomes: Outcome[] = [];
  for (const file of files) outcomes.push(await act(file));
  return {
    isDone: outcomes.every(({ isDone }) => isDone),
    news: outcomes.flatMap(({ news }) => news ?? []),
    messages: outcomes.flatMap(({ messages }) => messages ?? []),
  };
}

const betweenLooks = 400;

/** It appears only once the work has lasted a moment. */
export function Progress({ address }: { address: string }) {
  const [headway, setHeadway] = useState<{ title: string; share: number } | null>(null);
  useEffect(() => {
    const look = () => ask<typeof headway>(`${address}/work`).then(setHeadway, () => undefined);
    const timer = setInterval(() => void look(), betweenLooks);
    return () => clearInterval(timer);
  }, [address]);
  if (!headway) return null;
  return (
    <div class="row progress">
      <label>
        <span>{headway.title}…</span>
        {headway.share > 0 ? <progress value={headway.share} /> : <progress />}
      </label>
      <Button onPress={() => ask(`${address}/stop`, {}).catch(() => undefined)}>Stop</Button>
    </div>
  );
}

export function OutcomeWords({ address, outcome }: { address: string; outcome: Outcome | null }) {
  const { news = [], messages = [], files = [] } = outcome ?? {};
  const box = useRef<HTMLDivElement>(null);
  // On a narrow screen it may be far from the button that was pressed.
  useEffect(() => {
    if (outcome?.isDone === false) box.current?.scrollIntoView({ block: "nearest" });
  }, [outcome]);
  if (news.length + messages.length + files.length === 0) return null;
  return (
    <div ref={box} class="stack outcome" role="log" aria-label="What was done" tabIndex={0}>
      <Messages messages={messages.filter(({ isWarning }) => !isWarning)} />
      <div>
        {news.map((line, index) => (
          <p key={index}>{line}</p>
        ))}
      </div>
      <Messages messages={messages.filter(({ isWarning }) => isWarning)} />
      <div class="row">
        {files.map((file) => (
          <a key={file} class="button" download href={beneath(`${address}/out`, file)}>
            Download {file.split("/").pop()}
          </a>
        ))}
      </div>
    </div>
  );
}
