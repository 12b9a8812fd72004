import { shown } from "../page/numbers.js";
import { svgFileOf } from "../page/svg-file.js";
import { LIGHT } from "../page/theme.js";
import { runAlone } from "../worker/runner.js";
import { Pattern, SIDE } from "./pattern.js";
import { letterOf } from "./sketch.js";
import { history, search } from "./store.js";
import { NO_WAY, shiftText } from "./wording.js";

const LINE_HEIGHT = 26;
/** As much as fits across the picture, up to a space or the end of a group of digits. */
const LINES = /.{1,76}(?:[, ]|$)/g;

/** The pattern, over the words that explain it on the page. */
export async function exportBoard(): Promise<string> {
  const answer = (!search.isBusy && search.answer) || (await runAlone("solveBoard", history.state));
  const { route, state } = answer;
  const [from, to] = [state.start, state.target].map(({ x, y }) => `(${shown(x)}, ${shown(y)})`);
  const lines = [
    `From ${from} to ${to}. ${route ? `Moves: ${shown(route.moves)}` : NO_WAY}`,
    ...(route?.legs ?? []).map((leg, i) => `${letterOf(i)}: ${shown(leg.times)} × ${shiftText(leg)}`),
  ].flatMap((line) => line.match(LINES) ?? []);
  const height = SIDE + (lines.length + 1) * LINE_HEIGHT;
  return svgFileOf(
    <svg viewBox={`0 0 ${SIDE} ${height}`} width={SIDE} height={height} font-family="system-ui, sans-serif">
      <title>The fewest moves on an unbounded board</title>
      <rect width={SIDE} height={height} fill={LIGHT.paper} />
      <Pattern answer={answer} palette={LIGHT} width={SIDE} height={SIDE} />
      <text font-size={17} fill={LIGHT.text}>
        {lines.map((line, i) => (
          <tspan key={i} x={12} y={SIDE + (i + 1.2) * LINE_HEIGHT}>
            {line}
          </tspan>
        ))}
      </text>
    </svg>,
  );
}
