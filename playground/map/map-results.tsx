import type { JSX } from "preact";
import { shown, shownTime } from "../page/numbers.js";
import { Figures, HeatLegend, Results } from "../page/results.js";
import { palette } from "../page/theme.js";
import type { MapAnswer, Trace } from "./solve.js";
import { COMPARED } from "./state.js";
import { search } from "./store.js";

export function MapResults(): JSX.Element {
  const { answer } = search;
  return <Results search={search}>{answer && <Answer answer={answer} />}</Results>;
}

function Answer({ answer }: { readonly answer: MapAnswer }): JSX.Element {
  const { view, searches, heat, verdict } = answer;
  const [{ trace, ms }] = searches;
  return (
    <>
      {view === "compare" && trace ? <Comparison answer={answer} /> : <Figures of={figuresOf(trace, ms)} />}
      {verdict && <p class="verdict">{verdict}</p>}
      {heat && <HeatLegend most={heat.most} caption={`${heat.measure}, over ${shown(heat.count)} cells in reach`} />}
    </>
  );
}

function figuresOf(trace: Trace | null, ms: number): Record<string, string> {
  const figure = (value: number | undefined): string => (value === undefined ? "–" : shown(value));
  const { turns, moves, cost, distance } = trace ?? {};
  return {
    Turns: figure(turns),
    Moves: figure(moves),
    Cost: figure(cost),
    Distance: figure(distance),
    Time: shownTime(ms),
  };
}

function Comparison({ answer }: { readonly answer: MapAnswer }): JSX.Element {
  const rows = answer.searches.map(({ trace, ms }) => figuresOf(trace, ms));
  const colours = [palette.value.route, palette.value.straight];
  return (
    <table class="comparison">
      <thead>
        <tr>
          {["Route", ...Object.keys(rows[0])].map((name) => (
            <th key={name} scope="col">
              {name}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map((row, i) => (
          <tr key={i}>
            <th scope="row" style={{ color: colours[i] }}>
              {COMPARED[i].name}
            </th>
            {Object.entries(row).map(([name, value]) => (
              <td key={name}>{value}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
