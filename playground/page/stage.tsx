import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Point } from "turnwise";
import type { Area, Camera } from "./camera.js";
import type { History } from "./history.js";
import { IconButton } from "./icons.js";
import { isShortcut } from "./keys.js";
import { type PointerHandlers, trackPointers } from "./pointers.js";

const ZOOM_STEP = 1.6;

interface StageProps {
  readonly label: string;
  readonly camera: Camera;
  /** The camera fits each new source, and a new era ends any drag. */
  readonly history: Pick<History<object>, "source" | "era">;
  readonly extent: () => Area;
  /** The camera fits the drawing again when this changes. */
  readonly shape?: string;
  readonly pointers: PointerHandlers;
  /** The point of the drawing that the buttons and keys zoom towards. */
  readonly centre?: () => Point | undefined;
  readonly onKeyDown: (event: KeyboardEvent) => void;
  readonly cursor?: string;
  /** To stand beside those that zoom. */
  readonly buttons?: ComponentChildren;
  readonly children: ComponentChildren;
}

/** A drawing that pans and zooms. */
export function Stage(props: StageProps): JSX.Element {
  const { label, camera, history, extent, shape, pointers, centre, onKeyDown, cursor, buttons, children } = props;
  const [source, era] = [history.source.value, history.era.value];
  const surface = useRef<HTMLDivElement>(null);

  useLayoutEffect(() => {
    const element = surface.current as HTMLDivElement;
    const measure = (): void => camera.resize(element.clientWidth, element.clientHeight);
    const observer = new ResizeObserver(measure);
    measure();
    observer.observe(element);
    return () => observer.disconnect();
  }, [camera]);
  useLayoutEffect(() => {
    const listeners = new AbortController();
    trackPointers(surface.current as HTMLDivElement, camera, pointers, listeners.signal);
    return () => listeners.abort();
  }, [camera, pointers, era]);
  const showAll = (): void => camera.fit(extent());
  useLayoutEffect(() => {
    if (camera.subject?.source !== source || camera.subject.shape !== shape) showAll();
    camera.subject = { source, shape };
  }, [source, shape]);

  const zoom = (factor: number): void => {
    const point = centre?.();
    camera.zoomBy(factor, point && camera.toStage(point));
  };
  const onKey = (event: KeyboardEvent): void => {
    if (isShortcut(event)) return;
    if (event.key === "+" || event.key === "=") zoom(ZOOM_STEP);
    else if (event.key === "-") zoom(1 / ZOOM_STEP);
    else if (event.key === "0") showAll();
    else onKeyDown(event);
  };

  return (
    <div class="stage">
      <div
        ref={surface}
        class="surface"
        role="application"
        aria-label={label}
        aria-describedby="help"
        // biome-ignore lint/a11y/noNoninteractiveTabindex: an application takes the keyboard.
        tabIndex={0}
        style={{ cursor }}
        onKeyDown={onKey}
      >
        {children}
      </div>
      <div class="zoom">
        {buttons}
        <IconButton icon="plus" label="Zoom in" onClick={() => zoom(ZOOM_STEP)} />
        <IconButton icon="minus" label="Zoom out" onClick={() => zoom(1 / ZOOM_STEP)} />
        <IconButton icon="fit" label="Fit to view" onClick={showAll} />
      </div>
    </div>
  );
}
