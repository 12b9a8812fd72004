import type { JSX } from "preact";
import type { Direction } from "turnwise";
import { hexOf } from "../page/colours.js";
import { Checkbox, type Choices, NumberField, Segments, Select } from "../page/controls.js";
import { Icon } from "../page/icons.js";
import { palette } from "../page/theme.js";
import { directionsOf, sidesOf } from "./layout.js";
import { colourOf } from "./picture/images.js";
import { history } from "./store.js";
import { type Brush, brush, hasWidth, isOffered, setBrush, type Tool } from "./tools/brush.js";

const SIZES: Choices<number> = [1, 3, 9, 27].map((size) => [size, `${size} × ${size}`]);

function bind<Key extends keyof Brush>(key: Key): { value: Brush[Key]; onChange: (value: Brush[Key]) => void } {
  return { value: brush.value[key], onChange: (value) => setBrush({ [key]: value }) };
}

export function Toolbar(): JSX.Element {
  const { tool, rough, road, offersAll } = brush.value;
  const { layout } = history.state.ground;
  const colours = palette.value;
  const swatch = (background: string, shape = ""): JSX.Element => (
    <i class={`swatch ${shape}`} style={{ background }} />
  );
  const ground = (cost: number): JSX.Element => swatch(hexOf(colourOf(cost, colours)));
  const tools: Choices<Tool> = [
    ["wall", "Wall", ground(Infinity)],
    ["rough", "Rough", ground(rough)],
    ["road", "Road", ground(road)],
    ["oneWay", "One-way", <Icon name="oneWay" />],
    ["fence", "Fence", swatch(colours.wall, "thin")],
    ["link", "Link", swatch(colours.link, "diamond")],
    ["toll", "Toll", swatch(colours.toll, "thin")],
    ["avoid", "Avoid", swatch(colours.unit, "round")],
    ["erase", "Erase", <Icon name="erase" />],
    ["starts", "Start", swatch(colours.start, "round")],
    ["goals", "Goal", swatch(colours.goal, "round")],
    ["moreGoals", "± Goal", swatch(colours.goal, "round")],
    ["unit", "Unit", swatch(colours.frame, "round")],
    ["send", "Send", <Icon name="flag" />],
    ["pan", "Pan", <Icon name="pan" />],
  ];
  const offered = tools.filter(([name]) => isOffered(name));
  const named = (directions: readonly Direction[]): Choices<Direction> => directions.map((way) => [way, way]);
  return (
    <div class={offersAll ? "toolbar full" : "toolbar"}>
      <Segments label="Tool" choices={offered} {...bind("tool")} />
      <div class="settings">
        {tool === "rough" && <NumberField label="Cost" least={1} {...bind("rough")} />}
        {tool === "road" && <NumberField label="Cost" least={1e-6} most={1} {...bind("road")} />}
        {tool === "toll" && <NumberField label="Cost" least={1e-6} {...bind("toll")} />}
        {(tool === "oneWay" || tool === "toll") && (
          <Select label="Exit" choices={named(directionsOf(layout))} {...bind("exit")} />
        )}
        {tool === "fence" && (
          <Select label="Side" choices={[[undefined, "nearest"], ...named(sidesOf(layout))]} {...bind("side")} />
        )}
        {tool === "link" && <NumberField label="Cost" {...bind("linkCost")} />}
        {tool === "link" && <Checkbox label="Both ways" {...bind("bothWays")} />}
        {tool !== "fence" && tool !== "link" && (
          <Select label="Brush" choices={SIZES} disabled={!hasWidth(tool)} {...bind("size")} />
        )}
      </div>
    </div>
  );
}
