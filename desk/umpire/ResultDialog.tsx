import type { ComponentChildren } from "preact";
import { useRef, useState } from "preact/hooks";
import { Button, Choice, Dialog, Messages, Text, Tick } from "../common/controls";
import type { Message } from "../common/types";
import { useDesk } from "./context";
import { type Field, type FormLine, linesOf, lossAndMorale, textOf, withValue, written } from "./formLines";
import { Overtaken } from "./NotesPanel";
import type { Battle, NextStep } from "./types";
import { usePaper } from "./usePaper";
import { Progress } from "./work";

interface FieldProps {
  field: Field;
  winners: string[];
  mistake: string;
  onChange: (value: string) => void;
}

const states = [
  { value: "", label: "Formed" },
  { value: "shaken", label: "Shaken" },
  { value: "routed", label: "Routed" },
];
const fates = [
  { value: "", label: "Unhurt" },
  { value: "wounded", label: "Wounded" },
  { value: "killed", label: "Killed" },
  { value: "taken", label: "Taken" },
];

function FormField({ field: { label, value, section, hint }, winners, mistake, onChange }: FieldProps) {
  const listed = (options: { value: string; label: string }[], title: string) => (
    <div>
      <Choice
        label={title}
        value={value}
        onChange={onChange}
        options={options.some((each) => each.value === value) ? options : [...options, value]}
      />
      {mistake !== "" && (
        <strong class="bad" role="alert">
          {mistake}
        </strong>
      )}
    </div>
  );
  const text = { value, mistake, onChange };
  if (label === "winner") {
    const results = winners.map((camp) => ({ value: camp, label: camp }));
    return listed([{ value: "", label: "Choose…" }, ...results, { value: "draw", label: "A draw" }], "The winner");
  }
  if (label === "general") return listed(fates, "Its commander");
  if (label === "retreat") return <Text label="Where it falls back to, if you wish to choose" {...text} />;
  if (section === "") {
    const title = label.charAt(0).toUpperCase() + label.slice(1);
    return <Text label={hint === "" ? title : `${title} (${hint.replace(/\.$/, "")})`} {...text} />;
  }
  const [loss, morale] = lossAndMorale(value);
  const joined = (lost: string, state: string) => onChange(state === "" ? lost : `${lost}, ${state}`);
  return (
    <div class="row">
      <Text
        label={hint === "" ? label : `${label} (${hint})`}
        value={loss}
        mistake={mistake}
        onChange={(lost) => joined(lost, morale)}
      />
      <Choice label="It ends" value={morale} onChange={(state) => joined(loss, state)} options={states} />
    </div>
  );
}

interface FormDialogProps {
  title: string;
  file: string;
  /** What takes the file up, once it is saved. */
  action: string;
  winners?: string[];
  advice: (hasDice: boolean, text: string) => ComponentChildren;
}

/** A form made from a file's own lines. What is refused is shown at its field. */
function FormDialog({ title, file, action, winners = [], advice }: FormDialogProps) {
  const desk = useDesk();
  const paper = usePaper(file);
  const [mistakes, setMistakes] = useState<(Message & { at?: Field | undefined })[]>([]);
  const [isText, setIsText] = useState(false);
  // The lines keep what is half typed, which the text trims.
  const kept = useRef<FormLine[]>([]);
  if (textOf(kept.current) !== paper.text) kept.current = linesOf(paper.text ?? "");
  const lines = kept.current;
  const [, redraw] = useState({});

  const give = async () => {
    const saved = await paper.save(false);
    const outcome = saved.isDone ? await desk.act(action) : saved;
    if (outcome.isDone) return desk.openDialog(null);
    desk.forget();
    return setMistakes(
      (outcome.messages ?? []).map((each) => ({
        ...each,
        at: each.file === file ? written(lines)[each.line - 1]?.field : undefined,
      })),
    );
  };
  const fieldsOf = (wanted: (field: Field) => boolean) =>
    lines.map((line, index) => {
      const { field } = line;
      if (!field || !wanted(field)) return null;
      const mistake = mistakes
        .filter(({ at }) => at?.label === field.label && at.section === field.section)
        .map(({ text }) => text)
        .join(" ");
      const change = (value: string) => {
        kept.current = withValue(lines, line, value);
        paper.setText(textOf(kept.current));
        redraw({});
      };
      return <FormField key={index} field={field} winners={winners} mistake={mistake} onChange={change} />;
    });

  const isDice = ({ label, section }: Field) => section === "" && label !== "winner";
  const fields = lines.flatMap(({ field }) => field ?? []);
  const hasDice = fields.some(isDice);
  const isGiven = isText || fields.some(({ section, value }) => section === "" && value.trim() !== "");
  const sections = [...new Set(fields.map(({ section }) => section))].filter((section) => section !== "");
  const losses = (
    <div class="stack">
      {fieldsOf(({ label }) => label === "winner")}
      <p class="faint">
        Change each number to the total of casualties that the unit’s markers show. Or say what the battle cost it:
        “lost 350 men”, “another 15%”, “2 guns lost” or “captured”.
      </p>
      {sections.map((section) => (
        <fieldset key={section} class="stack">
          <legend>{section}</legend>
          {fieldsOf((field) => field.section === section)}
        </fieldset>
      ))}
    </div>
  );
  const footer = (
    <>
      <Button class="main" disabled={desk.isBusy || !isGiven || paper.overtakenBy !== null} onPress={give}>
        Carry on with this
      </Button>
      <Tick label="Show it as text" value={isText} onChange={setIsText} />
      {desk.isBusy && <Progress address={desk.address} />}
      {mistakes.length > 0 && <strong class="bad">Nothing is changed until that is mended.</strong>}
    </>
  );
  return (
    <Dialog title={title} onClose={() => desk.openDialog(null)} footer={footer}>
      <Messages messages={paper.trouble?.told.messages ?? mistakes.filter(({ at }) => isText || !at)} />
      <Overtaken paper={paper} />
      {isText ? (
        <Text label={file} rows={16} value={paper.text ?? ""} onChange={paper.setText} />
      ) : (
        <>
          {advice(hasDice, paper.text ?? "")}
          {fieldsOf(isDice)}
          {sections.length > 0 && !hasDice && losses}
          {sections.length > 0 && hasDice && (
            <details open={mistakes.some(({ at }) => at && !isDice(at))}>
              <summary>Or give a winner and losses</summary>
              {losses}
            </details>
          )}
        </>
      )}
    </Dialog>
  );
}

export function ResultDialog({ battle }: { battle: Battle }) {
  const { next } = useDesk().briefing;
  const advice = (hasDice: boolean, text: string) =>
    hasDice && (
      <p>
        {/^# (The table .*)/m.exec(text)?.[1]?.concat(". ")}Throw the dice, and give the number on each, as in “1 3 3
        6”.
      </p>
    );
  return (
    <FormDialog
      title={`The battle of ${battle.name}`}
      file={battle.resultFile}
      action={next.kind === "results" ? "play" : "fight"}
      winners={battle.camps}
      advice={advice}
    />
  );
}

export function DiceDialog({ step }: { step: Extract<NextStep, { kind: "dice" }> }) {
  const advice = () => (
    <p>
      {step.isForATie
        ? "It is a tie. Throw again, and add each new number after the old."
        : "Throw a die for each, and give its number without any bonus."}
    </p>
  );
  return <FormDialog title={`The dice for turn ${step.turn}`} file={step.file} action="play" advice={advice} />;
}
