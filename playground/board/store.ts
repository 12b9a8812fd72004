import { History } from "../page/history.js";
import { Search } from "../worker/search.js";
import type { BoardAnswer } from "./solve.js";
import { type BoardState, KNIGHT } from "./state.js";

export const history: History<BoardState> = new History(KNIGHT);

export const search: Search<BoardState, BoardAnswer> = new Search(history, (runner, state) =>
  runner.run("solveBoard", state),
);
