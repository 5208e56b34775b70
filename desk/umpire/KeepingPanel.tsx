import { useState } from "preact/hooks";
import { Button, Choice } from "../common/controls";
import { useDesk, useOwnWork } from "./context";

export function KeepingPanel() {
  const { briefing, board } = useDesk();
  const [book, bundle, mending] = [useOwnWork(), useOwnWork(), useOwnWork()];
  const [reader, setReader] = useState("public");
  const readers = briefing.readers.flatMap(({ name, kind }) => {
    const labels = { public: "The public", umpire: "You, with every secret", side: `The ${name} side` };
    return kind === "player" ? [] : { value: name, label: labels[kind] };
  });
  const archive = (part: string) => book.act("archive", { part, reader });
  return (
    <>
      {board?.status.verdict && (
        <p class="card">
          {board.status.verdict.reason} When the secrets may be published, make the ruling “reveal everything”.
        </p>
      )}
      <h2>The book</h2>
      <Choice label="As it is known to" value={reader} onChange={setReader} options={readers} />
      <div class="row">
        <Button onPress={() => archive("book")}>Make the book</Button>
        <Button onPress={() => archive("csv")}>Spreadsheets</Button>
        <Button onPress={() => archive("replay")}>A moving map</Button>
      </div>
      {book.told}
      <h2>A safe copy</h2>
      <p>A bundle is the whole campaign in one file.</p>
      <div class="row">
        <Button onPress={() => bundle.act("archive", { part: "bundle" })}>Make a bundle</Button>
        <a class="button" href="#list">
          Restore one, or open another campaign
        </a>
      </div>
      {bundle.told}
      <h2>If something is amiss</h2>
      <div class="row">
        <Button onPress={() => mending.act("render")}>Make the pages again</Button>
        <Button onPress={() => mending.act("repair")}>Repair the journal</Button>
      </div>
      {mending.told}
    </>
  );
}
