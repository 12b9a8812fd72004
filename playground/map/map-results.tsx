import type { JSX } from "preact";
import { shown } from "../page/numbers.js";
import { Figures, HeatLegend, Results } from "../page/results.js";
import { palette } from "../page/theme.js";
import { COMPARED } from "./options.js";
import type { MapAnswer } from "./solve.js";
import { search } from "./store.js";
import { figuresOf } from "./summary.js";

export function MapResults(): JSX.Element {
  const { answer } = search;
  return <Results search={search}>{answer && <Answer answer={answer} />}</Results>;
}

function Answer({ answer }: { readonly answer: MapAnswer }): JSX.Element {
  const { view, searches, heat, verdict } = answer;
  if (searches.length === 0) {
    return (
      <p class="verdict error" role="alert">
        {verdict}
      </p>
    );
  }
  const cells = view === "reach" ? "in reach" : "with a route";
  return (
    <>
      {view === "compare" && searches[0].trace ? <Comparison answer={answer} /> : <Figures of={figuresOf(answer, 0)} />}
      {verdict && <p class="verdict">{verdict}</p>}
      {heat && <HeatLegend most={heat.most} caption={`${heat.measure}, over ${shown(heat.count)} cells ${cells}`} />}
    </>
  );
}

function Comparison({ answer }: { readonly answer: MapAnswer }): JSX.Element {
  const rows = answer.searches.map((_, index) => figuresOf(answer, index));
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
