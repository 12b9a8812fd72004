import { type ComponentChildren, type Context, createContext, type JSX } from "preact";
import { useContext, useId, useRef, useState } from "preact/hooks";
import type { Gesture } from "./history.js";
import { shown } from "./numbers.js";
import { inPlainWords, Problem } from "./problem.js";

export type Choices<Value> = readonly (readonly [value: Value, label: string, icon?: JSX.Element])[];

/** The era of the history that the controls edit. */
export const Era: Context<object> = createContext({});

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

/** Applies each keystroke. Where `onChange` throws, its message stands under the text, and the last good value holds. */
export function TextField({ label, value, wide, onChange, ...rest }: TextProps): JSX.Element {
  const id = useId();
  const gesture = useRef<Gesture>({});
  const era = useContext(Era);
  // What was typed stays as typed, such as "1." or "10^18", until the value changes by other means, or the era does.
  const [typed, setTyped] = useState<{ text: string; era: object; error?: string; standsFor?: string }>();
  if (typed) typed.standsFor ??= value;
  const draft = typed?.standsFor === value && typed.era === era ? typed : undefined;
  if (typed && !draft) setTyped(undefined);

  const onInput = (text: string): void => {
    try {
      onChange(text, gesture.current);
      setTyped({ text, era });
    } catch (error) {
      setTyped({ text, era, error: inPlainWords(error) });
    }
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
        value={draft?.text ?? value}
        aria-invalid={draft?.error !== undefined}
        aria-describedby={draft?.error && `${id}-error`}
        onFocus={() => {
          gesture.current = {};
        }}
        onInput={(event) => onInput(event.currentTarget.value)}
      />
      {draft?.error && (
        <p id={`${id}-error`} class="error" role="alert">
          {draft.error}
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
    throw new Problem(`Use a ${whole ? "whole " : ""}number from ${shown(least)} to ${shown(most)}.`);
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
