import { computed, type ReadonlySignal, type Signal, signal } from "@preact/signals";
import { session } from "./storage.js";

/** The colours of drawings. They are here and not in CSS, since canvases and exported files need them too. */
export const LIGHT = {
  paper: "#ffffff",
  floor: "#fbfcfd",
  wall: "#39424f",
  rule: "#39424f1f",
  text: "#1d2430",
  frame: "#8994a3",
  rough: "#6f9a58",
  road: "#8ecbee",
  route: "#1660e0",
  straight: "#c2410c",
  start: "#12803c",
  goal: "#d42a33",
  unit: "#7d4bc9",
  oneWay: "#a85a00",
  toll: "#b3256b",
  link: "#087f8c",
  margin: "#e2d3da",
  box: "#ffffff",
};

export type Palette = typeof LIGHT;

const DARK: Palette = {
  ...LIGHT,
  paper: "#12161d",
  floor: "#161b23",
  wall: "#76839a",
  rule: "#c8d4e81a",
  text: "#e6eaf1",
  frame: "#6b788c",
  rough: "#3f7040",
  road: "#1f5074",
  route: "#8fc4ff",
  straight: "#f57c1f",
  unit: "#b18cf0",
  oneWay: "#ffc24d",
  toll: "#ff85bd",
  link: "#3fd0dc",
  margin: "#40323d",
  box: "#212a3a",
};

const DARK_UNDER_HEAT: Palette = { ...LIGHT, floor: "#9aa4b3", wall: "#2b3340", rough: "#5f8a4c", road: "#7fbfe6" };

/** Heat is bright in either theme, so only dark walls stand out from it, and they need a lighter floor beyond it. */
export function underHeat(colours: Palette): Palette {
  return colours === LIGHT ? LIGHT : DARK_UNDER_HEAT;
}

const system = matchMedia("(prefers-color-scheme: dark)");
const isDark: Signal<boolean> = signal((session.get("theme") || (system.matches ? "dark" : "light")) === "dark");
system.addEventListener("change", () => {
  isDark.value = system.matches;
  session.set("theme", "");
});
isDark.subscribe((dark) => {
  document.documentElement.dataset.theme = dark ? "dark" : "light";
});

export const palette: ReadonlySignal<Palette> = computed(() => (isDark.value ? DARK : LIGHT));

export function switchTheme(): void {
  isDark.value = !isDark.value;
  session.set("theme", isDark.value ? "dark" : "light");
}
