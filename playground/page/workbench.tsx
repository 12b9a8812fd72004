import type { ComponentChildren, JSX } from "preact";
import { useEffect } from "preact/hooks";

interface WorkbenchProps {
  readonly search: { follow(): () => void };
  /** The drawing, its tools and its result. */
  readonly children: ComponentChildren;
  readonly panel: JSX.Element;
  readonly code: JSX.Element;
  readonly help: JSX.Element;
}

/** The layout of every tab. A tab searches only while it is shown. */
export function Workbench({ search, children, panel, code, help }: WorkbenchProps): JSX.Element {
  useEffect(() => search.follow(), [search]);
  return (
    <>
      <div class="card drawing">{children}</div>
      <div class="card panel">{panel}</div>
      <p id="help" class="hint">
        {help}
      </p>
      {code}
    </>
  );
}
