import type { JSX } from "preact";
import { type Choices, NumberField, Segments, Select } from "../page/controls.js";
import { Icon } from "../page/icons.js";
import { palette } from "../page/theme.js";
import { colourOf } from "./ground-image.js";
import { DIRECTIONS } from "./state.js";
import { type Brush, brush, hasWidth, type Tool } from "./tools.js";

const SIZES: Choices<number> = [1, 3, 9, 27].map((size) => [size, `${size} × ${size}`]);

function set(patch: Partial<Brush>): void {
  brush.value = { ...brush.value, ...patch };
}

export function Toolbar(): JSX.Element {
  const { tool, size, rough, road, exit } = brush.value;
  const colours = palette.value;
  const ground = (cost: number): JSX.Element => (
    <i class="swatch" style={{ background: `rgb(${colourOf(cost, colours).join()})` }} />
  );
  const disc = (background: string): JSX.Element => <i class="swatch round" style={{ background }} />;
  const tools: Choices<Tool> = [
    ["wall", "Wall", ground(Infinity)],
    ["rough", "Rough", ground(rough)],
    ["road", "Road", ground(road)],
    ["oneWay", "One-way", <Icon name="oneWay" />],
    ["avoid", "Avoid", disc(colours.unit)],
    ["erase", "Erase", <Icon name="erase" />],
    ["starts", "Start", disc(colours.start)],
    ["goals", "Goal", disc(colours.goal)],
    ["pan", "Pan", <Icon name="pan" />],
  ];
  return (
    <div class="toolbar">
      <Segments label="Tool" value={tool} choices={tools} onChange={(tool) => set({ tool })} />
      <div class="settings">
        {tool === "rough" && <NumberField label="Cost" value={rough} least={1} onChange={(rough) => set({ rough })} />}
        {tool === "road" && (
          <NumberField label="Cost" value={road} least={1e-6} most={1} onChange={(road) => set({ road })} />
        )}
        {tool === "oneWay" && (
          <Select
            label="Exit"
            value={exit}
            choices={DIRECTIONS.map((d) => [d, d])}
            onChange={(exit) => set({ exit })}
          />
        )}
        <Select
          label="Brush"
          value={size}
          choices={SIZES}
          disabled={!hasWidth(tool)}
          onChange={(size) => set({ size })}
        />
      </div>
    </div>
  );
}
