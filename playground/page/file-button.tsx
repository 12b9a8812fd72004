import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { Button } from "./icons.js";

interface FileButtonProps {
  readonly label: string;
  readonly onFiles: (files: readonly File[]) => void;
}

export function OpeningStatus({ name }: { readonly name: string }): JSX.Element {
  return (
    <p class="hint" role="status">
      <span class="spinner" /> Opening {name}…
    </p>
  );
}

export function FileButton({ label, onFiles }: FileButtonProps): JSX.Element {
  const input = useRef<HTMLInputElement>(null);
  const onChange = (element: HTMLInputElement): void => {
    const files = [...(element.files ?? [])];
    // Otherwise, choosing the same file again would be no change.
    element.value = "";
    if (files.length > 0) onFiles(files);
  };
  return (
    <>
      <Button icon="open" label={label} onClick={() => input.current?.click()} />
      <input ref={input} type="file" multiple hidden onChange={(event) => onChange(event.currentTarget)} />
    </>
  );
}
