import { useEffect, useState } from "preact/hooks";
import { Button, Choice, Messages, Text } from "../common/controls";
import { useDesk, useOwnWork } from "./context";
import type { Reader } from "./types";
import { hasUnsavedChanges, usePaper } from "./usePaper";

export function Overtaken({ paper }: { paper: ReturnType<typeof usePaper> }) {
  const other = paper.overtakenBy;
  if (!other) return null;
  return (
    <div class="card problem stack" role="alert">
      <p>The file has been changed elsewhere since you began, and now says:</p>
      <p class="typed">{other.text}</p>
      <div class="row">
        <Button onPress={() => paper.setText(paper.text ?? "", other.version)}>Keep what I wrote here</Button>
        <Button onPress={() => paper.setText(other.text, other.version)}>Throw it away</Button>
      </div>
    </div>
  );
}

function audienceOf({ name, kind, noteMark }: Reader) {
  const labels = { umpire: "You alone", public: "Everyone", side: `The ${name} side`, player: name };
  return { value: noteMark, label: labels[kind] };
}

/** `stem` is the name of the note for everyone, without its ending: "notes/4". */
export function NoteEditor({ stem }: { stem: string }) {
  const { address, briefing } = useDesk();
  const { run, forget, told } = useOwnWork();
  // When in doubt about a secret, it is hidden.
  const [mark, setMark] = useState(".private");
  const paper = usePaper(`${stem}${mark}.md`);
  const audiences = briefing.readers.map(audienceOf);
  const unsaved = audiences.filter(({ value }) => value !== mark && hasUnsavedChanges(address, `${stem}${value}.md`));
  useEffect(forget, [stem, mark]);
  const change = (text: string) => {
    forget();
    paper.setText(text);
  };
  return (
    <>
      <Choice label="To be read by" value={mark} onChange={setMark} options={audiences} />
      {unsaved.map(({ value, label }) => (
        <div key={value} class="card problem stack">
          <p>What you wrote for “{label}” is not saved.</p>
          <Button onPress={() => setMark(value)}>Go back to it</Button>
        </div>
      ))}
      <Messages messages={paper.trouble?.told.messages} />
      <Overtaken paper={paper} />
      {paper.text !== null && <Text label="The note" rows={7} value={paper.text} onChange={change} />}
      <Button
        class="main"
        disabled={!paper.isUnsaved || paper.overtakenBy !== null}
        onPress={() => run(() => paper.save(true))}
      >
        Save the note
      </Button>
      {told}
    </>
  );
}

export function NotesPanel() {
  const { day } = useDesk();
  return (
    <>
      <h2>Your notes on {day === 0 ? "the eve of the campaign" : `day ${day}`}</h2>
      <p class="faint">Each audience has a note of its own. For another day’s, choose that day above the map.</p>
      <NoteEditor stem={`notes/${day}`} />
    </>
  );
}
