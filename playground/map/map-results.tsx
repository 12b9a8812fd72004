import type { JSX } from "preact";
import { shown, shownTime } from "../page/numbers.js";
import { Figures, HeatLegend, Results } from "../page/results.js";
import { palette } from "../page/theme.js";
import { kindAt } from "./ground.js";
import type { MapAnswer, Trace } from "./solve.js";
import { COMPARED } from "./state.js";
import { history, search } from "./store.js";

export function MapResults(): JSX.Element {
  const { answer } = search;
  const Answer = answer?.view === "compare" && answer.searches[0].trace ? Comparison : OneRoute;
  return <Results search={search}>{answer && <Answer answer={answer} />}</Results>;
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

function OneRoute({ answer: { searches, heat } }: { readonly answer: MapAnswer }): JSX.Element {
  const [{ trace, ms }] = searches;
  return (
    <>
      <Figures of={figuresOf(trace, ms)} />
      {heat ? (
        <HeatLegend most={heat.most} caption={`${history.state.minimize}, over ${shown(heat.count)} cells in reach`} />
      ) : (
        !trace?.reached && <p class="verdict">{trace ? "No route. This is the nearest that it gets." : whyNoRoute()}</p>
      )}
    </>
  );
}

function whyNoRoute(): string {
  const { ground, goals, openEnds, maxCost, maxTurns, maxMoves } = history.state;
  if (!openEnds && goals.every((goal) => kindAt(ground, goal).cost === Infinity))
    return "No route: the goal is on a wall.";
  return (maxCost ?? maxTurns ?? maxMoves) === undefined ? "No route." : "No route within the limits.";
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
