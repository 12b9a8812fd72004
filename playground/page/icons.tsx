import type { JSX } from "preact";

/** Strokes on a square of 20 units. */
const PATHS = {
  undo: "M7 4 3 8l4 4M3 8h9a4.5 4.5 0 0 1 0 9H8",
  redo: "m13 4 4 4-4 4M17 8H8a4.5 4.5 0 0 0 0 9h4",
  link: "m8 12 4-4M9 5.5l1-1a3.9 3.9 0 0 1 5.5 5.5l-1 1M11 14.5l-1 1A3.9 3.9 0 0 1 4.5 10l1-1",
  save: "M10 3v10M6 9l4 4 4-4M3 17h14",
  open: "M2.5 16V4.5h5l2 2h8V16z",
  copy: "M7 7h10v10H7zM13 4V3H3v10h1",
  theme: "M10 3a7 7 0 1 0 0 14 7 7 0 0 0 0-14v14M12 4v12M14 5v10",
  recent: "M10 3a7 7 0 1 0 0 14 7 7 0 0 0 0-14M10 6v4l3 2",
  close: "m5 5 10 10M15 5 5 15",
  plus: "M10 4v12M4 10h12",
  minus: "M4 10h12",
  fit: "M3 7V3h4M13 3h4v4M17 13v4h-4M7 17H3v-4",
  pan: "M10 2v16M2 10h16M8 4l2-2 2 2M8 16l2 2 2-2M4 8l-2 2 2 2M16 8l2 2-2 2",
  erase: "m8 16-5-4.5L11 3l6 5.5-7 7.5zM7 7.5l6 5.5M8 16h9",
  oneWay: "M3 10h13M11 5l5 5-5 5",
  play: "M6 4v12l10-6z",
  pause: "M7 4v12M13 4v12",
  step: "M5 4v12l8-6zM15.5 4v12",
  restart: "M15 4v12l-8-6zM4.5 4v12",
  flag: "M5 17V3l10 4-10 4",
  rename: "M3 17l1-4L13.5 3.5l3 3L7 16zM11.5 5.5l3 3",
  bin: "M4 6h12M8 6V3.5h4V6M5.5 6l.7 11h7.6l.7-11",
} as const;

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { readonly name: IconName }): JSX.Element {
  return (
    <svg class="icon" viewBox="0 0 20 20" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}

interface ButtonProps {
  readonly icon: IconName;
  readonly label: string;
  /** Unlike `disabled`, this lets a button keep the focus. Its click must then do nothing. */
  readonly "aria-disabled"?: boolean;
  readonly onClick: () => void;
}

export function IconButton({ icon, label, ...rest }: ButtonProps): JSX.Element {
  return (
    <button type="button" class="quiet" aria-label={label} title={label} {...rest}>
      <Icon name={icon} />
    </button>
  );
}

export function Button({ icon, label, ...rest }: ButtonProps): JSX.Element {
  return (
    <button type="button" {...rest}>
      <Icon name={icon} />
      <span>{label}</span>
    </button>
  );
}
