import { type Signal, signal } from "@preact/signals";

export type TabName = "map" | "board" | "diagram";

export const currentTab: Signal<TabName> = signal("map");
