import { type ComponentChildren, type Context, createContext, type JSX } from "preact";
import { useContext, useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import { type Gesture, History } from "./history.js";
import { shown } from "./numbers.js";
import { inPlainWords, Problem } from "./problem.js";

export type Choices<Value> = readonly (readonly [value: Value, label: string, icon?: JSX.Element])[];

/** A longer value would crowd the message that repeats it. */
const LONGEST_REPEATED = 24;

type EditedHistory = Pick<History<object>, "era" | "step" | "abandon">;

/** The history that the controls edit. */
export const Edited: Context<EditedHistory> = createContext<EditedHistory>(new History({}));

interface ControlProps<Value> {
  readonly label: string;
  readonly value: Value;
  readonly disabled?: boolean;
  readonly onChange: (value: Value, gesture?: Gesture) => void;
}

interface ChoiceProps<Value> extends ControlProps<Value> {
  readonly choices: Choices<NoInfer<Value>>;
}

export function Section(props: { readonly title: string; readonly children: ComponentChildren }): JSX.Element {
  return (
    <section class="fields" aria-label={props.title} tabIndex={-1}>
      <h2>{props.title}</h2>
      {props.children}
    </section>
  );
}

export function Select<Value>({ label, value, choices, disabled, onChange }: ChoiceProps<Value>): JSX.Element {
  const id = useId();
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <select
        id={id}
        disabled={disabled}
        value={choices.findIndex(([choice]) => choice === value)}
        onChange={(event) => onChange(choices[event.currentTarget.selectedIndex][0])}
      >
        {choices.map(([, text], index) => (
          <option key={index} value={index}>
            {text}
          </option>
        ))}
      </select>
    </div>
  );
}

/** Radio buttons that look like a row of keys. */
export function Segments<Value>({ label, value, choices, onChange }: ChoiceProps<Value>): JSX.Element {
  const name = useId();
  return (
    <div class="segments" role="radiogroup" aria-label={label}>
      {choices.map(([choice, text, icon]) => (
        <label key={text}>
          <input type="radio" name={name} checked={choice === value} onChange={() => onChange(choice)} />
          {icon}
          <span>{text}</span>
        </label>
      ))}
    </div>
  );
}

export function Checkbox({ label, value, disabled, onChange }: ControlProps<boolean>): JSX.Element {
  return (
    <label class="checkbox">
      <input
        type="checkbox"
        checked={value}
        disabled={disabled}
        onChange={(event) => onChange(event.currentTarget.checked)}
      />
      {label}
    </label>
  );
}

interface TextProps extends ControlProps<string> {
  readonly placeholder?: string;
  readonly inputMode?: "numeric" | "decimal";
  readonly wide?: boolean;
}

/**
 * Applies each keystroke. Where `onChange` throws, its message stands under the text, and the keystrokes that led there
 * are taken back too: "2.5" must not leave 2 in force. Enter, or leaving the field, ends such a run of keystrokes.
 */
export function TextField({ label, value, wide, onChange, ...rest }: TextProps): JSX.Element {
  const id = useId();
  const history = useContext(Edited);
  const era = history.era.value;
  // The run of keystrokes is the gesture of its changes.
  const run = useRef<{ readonly before: string }>(undefined);
  // What was typed stays as typed, such as "1." or "10^18", until the value changes by other means, or the era does.
  const [typed, setTyped] = useState<{ text: string; era: object; error?: string; standsFor?: string }>();
  if (typed) typed.standsFor ??= value;
  const draft = typed?.standsFor === value && typed.era === era ? typed : undefined;
  if (typed && !draft) setTyped(undefined);

  const onInput = (entered: string): void => {
    if (run.current === undefined || draft === undefined) run.current = { before: value };
    const gesture = run.current;
    try {
      onChange(entered, gesture);
      setTyped({ text: entered, era });
    } catch (error) {
      const step = history.step.value;
      history.abandon(gesture);
      // Some values, such as a brush's, are in no history.
      if (history.step.value === step && value !== gesture.before) onChange(gesture.before);
      setTyped({ text: entered, era, error: inPlainWords(error) });
    }
  };
  const complaint = useRef<HTMLParagraphElement>(null);
  useLayoutEffect(() => void complaint.current?.scrollIntoView({ block: "nearest" }), [draft?.error]);
  const text = draft?.text ?? value;
  const endRun = (): void => {
    run.current = undefined;
  };
  return (
    <div class={wide ? "field wide" : "field"}>
      <label for={id}>{label}</label>
      <input
        {...rest}
        id={id}
        type="text"
        autocomplete="off"
        autocapitalize="off"
        spellcheck={false}
        value={text}
        size={Math.max(3, (text || rest.placeholder || "").length)}
        aria-invalid={draft?.error !== undefined}
        aria-describedby={draft?.error && `${id}-error`}
        onFocus={endRun}
        onKeyDown={(event) => event.key === "Enter" && endRun()}
        onInput={(event) => onInput(event.currentTarget.value)}
      />
      {draft?.error && (
        <p ref={complaint} id={`${id}-error`} class="error">
          <span role="alert">{draft.error}</span>{" "}
          {value === "" || value.length > LONGEST_REPEATED ? "Nothing was changed." : `It is still ${value}.`}
        </p>
      )}
    </div>
  );
}

interface NumberProps<Value> extends ControlProps<Value> {
  readonly least?: number;
  readonly most?: number;
  readonly whole?: boolean;
  /** What an empty field means. Without it, a number is needed. */
  readonly placeholder?: string;
}

export function NumberField<Value extends number | undefined>(props: NumberProps<Value>): JSX.Element {
  const { value, least = 0, most = 1e9, whole = false, onChange, ...rest } = props;
  const read = (text: string): number | undefined => {
    if (text === "" && rest.placeholder !== undefined) return undefined;
    // Some keyboards have only a decimal comma. Before three digits, a comma may as well group thousands.
    const number = text === "" ? Number.NaN : Number(text.replace(/,(?!\d{3}$)/, "."));
    if (number >= least && number <= most && (!whole || Number.isInteger(number))) return number + 0;
    // A message stands in its field's narrow column, so it gives only what was wrong.
    if (/,\d{3}(?!\d)/.test(text)) throw new Problem("Type it without commas.");
    const end = most < 1e6 || number > most ? `to ${shown(most)}` : "up";
    throw new Problem(`Use a ${whole ? "whole " : ""}number from ${shown(least)} ${end}.`);
  };
  return (
    <TextField
      {...rest}
      value={String(value ?? "")}
      inputMode={whole ? "numeric" : "decimal"}
      onChange={(text, gesture) => onChange(read(text.trim()) as Value, gesture)}
    />
  );
}
