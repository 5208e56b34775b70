import type { ComponentChildren } from "preact";
import { useEffect, useId, useRef } from "preact/hooks";
import type { Message } from "./types";
import { asSentence } from "./words";

interface ButtonProps {
  onPress: () => unknown;
  children: ComponentChildren;
  class?: string;
  disabled?: boolean;
  label?: string;
}

/** The second click of a double click does nothing, since the button may mean something else by then. */
export function Button({ onPress, children, label, ...rest }: ButtonProps) {
  return (
    <button type="button" aria-label={label} {...rest} onClick={(event) => event.detail > 1 || void onPress()}>
      {children}
    </button>
  );
}

export type Option = string | { value: string; label: string };

interface FieldProps<Value> {
  label: string;
  value: Value;
  onChange: (value: Value) => unknown;
}

export function Choice({ label, value, onChange, options }: FieldProps<string> & { options: Option[] }) {
  const id = useId();
  return (
    <label>
      <span id={id}>{label}</span>
      <select aria-labelledby={id} value={value} onChange={(event) => onChange(event.currentTarget.value)}>
        {options.map((option) => {
          const each = typeof option === "string" ? { value: option, label: option } : option;
          return (
            <option key={each.value} value={each.value}>
              {each.label}
            </option>
          );
        })}
      </select>
    </label>
  );
}

interface TextProps extends FieldProps<string> {
  rows?: number;
  isNumber?: boolean;
  /** Offered as he types. */
  suggestions?: string[];
  mistake?: string;
}

export function Text({ label, value, onChange, rows, isNumber, suggestions, mistake }: TextProps) {
  const id = useId();
  const shared = {
    value,
    "aria-labelledby": id,
    "aria-invalid": Boolean(mistake),
    "aria-describedby": mistake ? `${id}-mistake` : undefined,
    onInput: (event: { currentTarget: { value: string } }) => onChange(event.currentTarget.value),
  };
  return (
    <>
      <label class={rows ? "whole" : undefined}>
        <span id={id}>{label}</span>
        {rows ? (
          <textarea rows={rows} {...shared} />
        ) : (
          <input
            inputMode={isNumber ? "numeric" : "text"}
            autocomplete="off"
            list={suggestions && `${id}-list`}
            {...shared}
          />
        )}
        {suggestions && (
          <datalist id={`${id}-list`}>
            {suggestions.map((each) => (
              <option key={each} value={each} />
            ))}
          </datalist>
        )}
      </label>{" "}
      {mistake && (
        <strong class="bad mistake" id={`${id}-mistake`} role="alert">
          {mistake}
        </strong>
      )}
    </>
  );
}

export function Tick({ label, value, onChange }: FieldProps<boolean>) {
  return (
    <label class="tick">
      <input type="checkbox" checked={value} onChange={(event) => onChange(event.currentTarget.checked)} />
      {label}
    </label>
  );
}

interface FileDropProps {
  label: string;
  onFiles: (files: File[]) => unknown;
  accept?: string;
  isSingle?: boolean;
}

/** The browser's own file field, spread unseen over the box, takes both a drop and a click. */
export function FileDrop({ label, onFiles, accept, isSingle }: FileDropProps) {
  return (
    <label class="drop">
      {label}
      <input
        type="file"
        multiple={!isSingle}
        accept={accept}
        onChange={({ currentTarget }) => {
          const files = [...(currentTarget.files ?? [])];
          currentTarget.value = "";
          if (files.length > 0) onFiles(files);
        }}
      />
    </label>
  );
}

interface DialogProps {
  title: string;
  onClose: () => void;
  children: ComponentChildren;
  footer?: ComponentChildren;
  class?: string;
}

export function Dialog({ title, onClose, children, footer, ...rest }: DialogProps) {
  const dialog = useRef<HTMLDialogElement>(null);
  const id = useId();
  useEffect(() => {
    const opener = document.activeElement;
    dialog.current?.showModal();
    return () => {
      if (opener instanceof HTMLElement) setTimeout(() => opener.focus());
    };
  }, []);
  const cancel = (event: Event) => {
    if (event.target !== dialog.current) return;
    event.preventDefault();
    onClose();
  };
  return (
    <dialog ref={dialog} aria-labelledby={id} onCancel={cancel} onClose={onClose} {...rest}>
      <header>
        <h2 id={id}>{title}</h2>
        <Button onPress={onClose}>Close</Button>
      </header>
      <div class="stack" tabIndex={0}>
        {children}
      </div>
      {footer && <footer>{footer}</footer>}
    </dialog>
  );
}

/** A page that was made from users' texts, where it can run nothing. */
export function Document({ title, address }: { title: string; address: string }) {
  return (
    <iframe
      key={address}
      title={title}
      src={address}
      sandbox="allow-same-origin allow-popups allow-popups-to-escape-sandbox"
    />
  );
}

export function Messages({ messages = [] }: { messages?: Message[] | undefined }) {
  return (
    <>
      {messages.map(({ text, file, line, isWarning }, index) => (
        <p key={index} class={isWarning ? undefined : "bad"} role={isWarning ? undefined : "alert"}>
          {file !== "" && <strong>{line > 0 ? `${file}, line ${line}: ` : `${file}: `}</strong>}
          {file === "" ? asSentence(text) : text}
        </p>
      ))}
    </>
  );
}

interface DaysProps {
  day: number;
  lastDay: number;
  /** Null is the latest, whichever that comes to be. */
  onChange: (day: number | null) => void;
}

export function Days({ day, lastDay, onChange }: DaysProps) {
  const go = (to: number) => onChange(to === lastDay ? null : to);
  return (
    <div class="days">
      <button type="button" aria-label="The day before" disabled={day <= 0} onClick={() => go(day - 1)}>
        ‹
      </button>
      <select aria-label="Day" value={day} onChange={(event) => go(Number(event.currentTarget.value))}>
        {Array.from({ length: lastDay + 1 }, (_, each) => (
          <option key={each} value={each}>
            {each === 0 ? "The eve" : `Day ${each}`}
          </option>
        ))}
      </select>
      <button type="button" aria-label="The day after" disabled={day >= lastDay} onClick={() => go(day + 1)}>
        ›
      </button>
    </div>
  );
}

interface TabsProps<Name> {
  names: readonly Name[];
  chosen: Name;
  onChoose: (name: Name) => void;
}

export function Tabs<Name extends string>({ names, chosen, onChoose }: TabsProps<Name>) {
  return (
    <nav class="tabs" aria-label="Sections">
      {names.map((name) => (
        <button key={name} type="button" aria-current={name === chosen} onClick={() => onChoose(name)}>
          {name}
        </button>
      ))}
    </nav>
  );
}
