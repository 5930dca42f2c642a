/** The puzzles that `npm run puzzles -- mine` has made. A puzzle's number is its place here. */
import mined from "./mined.json" with { type: "json" };
import { unpack, type Puzzle } from "./puzzle.ts";

export const PUZZLES: readonly Puzzle[] = (mined as number[][]).map(unpack);
