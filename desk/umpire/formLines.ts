// A result, or a turn's dice, is a text of "label: value" lines. The desk shows each as a field, and changes no other.

export interface Field {
  label: string;
  value: string;
  /** The formation that it stands under, if any. */
  section: string;
  /** The remark that is above it, or after it. */
  hint: string;
}

export interface FormLine {
  /** As it was read. Null for one that is only offered, and is written if it is filled in. */
  typed: string | null;
  field?: Field;
  isChanged?: boolean;
}

const offeredInEachSection = ["retreat", "general"];

function fieldIn(line: string, section: string, above: string): Field | undefined {
  const [, label, value, remark] = /^\s*([^#[:][^#]*):([^#:]*)(?:#\s*(.*))?$/.exec(line) ?? [];
  if (label === undefined || value === undefined || label.trim() === "") return undefined;
  return { label: label.trim(), value: value.trim(), section, hint: remark ?? (section === "" ? above : "") };
}

export function linesOf(text: string): FormLine[] {
  let section = "";
  const lines = text.split("\n").map((typed, index, all): FormLine => {
    section = /^\s*\[(.*)\]\s*$/.exec(typed)?.[1] ?? section;
    const field = fieldIn(typed, section, /^#\s*(.*)/.exec(all[index - 1] ?? "")?.[1] ?? "");
    return field ? { typed, field } : { typed };
  });
  return lines.flatMap((line, index) => {
    const under = line.field?.section ?? "";
    const isLast = under !== "" && !lines.slice(index + 1).some(({ field }) => field?.section === under);
    const lacks = (label: string) => !lines.some(({ field }) => field?.section === under && field.label === label);
    const offered = isLast ? offeredInEachSection.filter(lacks) : [];
    return [line, ...offered.map((label) => ({ typed: null, field: { label, value: "", section: under, hint: "" } }))];
  });
}

/** Those that are in the text, in order, so that a mistake's line finds its field. */
export function written(lines: FormLine[]): FormLine[] {
  return lines.filter(({ typed, field }) => typed !== null || field?.value.trim());
}

export function textOf(lines: FormLine[]): string {
  const lineOf = ({ typed, field, isChanged }: FormLine) => {
    if (!field || !isChanged) return typed;
    const remark = /\s*#.*/.exec(typed ?? "")?.[0] ?? "";
    return `${field.label}: ${field.value.trim()}`.trim() + remark;
  };
  return written(lines).map(lineOf).join("\n");
}

export function withValue(lines: FormLine[], changed: FormLine, value: string): FormLine[] {
  return lines.map((line) =>
    line === changed && line.field ? { ...line, field: { ...line.field, value }, isChanged: true } : line,
  );
}

/** "2, routed" is a loss and a state. */
export function lossAndMorale(value: string): [loss: string, morale: string] {
  const [, loss = value, morale = ""] = /^(.*), (shaken|routed)$/.exec(value) ?? [];
  return [loss, morale];
}
