/** One stone to throw, as Team 1, and something to do with it. */
import { FREEZING, type Goal } from "../analysis/tasks/goals.ts";
import type { Aimed } from "../curling/calls.ts";
import { CURLS } from "../curling/turns.ts";
import type { Layout } from "../match/practice.ts";
import type { Placed } from "../match/scoring.ts";
import { round } from "../math.ts";
import { WEIGHTS } from "../weights.ts";

export const THEMES = [
  "draw",
  "comeAround",
  "double",
  "raise",
  "runBack",
  "freeze",
  "call",
] as const;
export type Theme = (typeof THEMES)[number];

/** Every broom on the tee line `from` one x `to` another meets the goal, with this weight and turn. */
export interface Answer extends Pick<Aimed, "weight" | "curl"> {
  readonly from: number;
  readonly to: number;
}

export interface Puzzle {
  readonly stones: readonly Placed[];
  readonly goal: Goal;
  readonly answer: Answer;
  readonly theme: Theme;
  /** How many of the computer's three levels find a shot that meets the goal. */
  readonly foundBy: number;
  /** Where the puzzle is to work out the goal: the player's lead, and the ends left with this one. */
  readonly stakes?: { readonly lead: number; readonly endsLeft: number };
}

/**
 * Limits on an answer's width, in metres. `least` is three taps of a nudge key, and a wider answer is cut
 * to `most`.
 */
export const WINDOW = { least: 0.06, most: 0.4 } as const;
export const TRIES = 3;

export const widthOf = ({ from, to }: Answer): number => round(to - from, 3);

export const aimOf = ({ weight, curl, from, to }: Answer): Aimed => ({
  weight,
  curl,
  broom: { x: round((from + to) / 2, 3), y: 0 },
});

/** A freeze is the other team's to answer. Every other puzzle is the end's last stone. */
export const isLastStone = ({ theme }: Pick<Puzzle, "theme">): boolean => theme !== "freeze";

export const layoutOf = (puzzle: Pick<Puzzle, "stones" | "theme">): Layout => ({
  stones: puzzle.stones,
  team: 1,
  left: isLastStone(puzzle) ? 1 : 2,
  rules: "world",
});

/**
 * A puzzle's rating, from 600 to 2,100. Halving the window adds 330, and each level that misses it adds
 * 200.
 */
export const ratingOf = ({ answer, foundBy }: Puzzle): number =>
  Math.round(600 + 330 * Math.log2(WINDOW.most / widthOf(answer)) + 200 * (3 - foundBy));

/** A puzzle as whole numbers, with lengths in cm: ten for the puzzle, then team, x and y for each stone. */
export type Packed = readonly number[];

/** No team can lie more than eight. */
const NO_BOUND = 9;
const cm = (metres: number): number => Math.round(100 * metres) + 0;

export const pack = ({ stones, goal, answer, theme, foundBy, stakes }: Puzzle): Packed => [
  THEMES.indexOf(theme),
  foundBy,
  goal.least ?? NO_BOUND,
  goal.most ?? NO_BOUND,
  stakes?.lead ?? 0,
  stakes?.endsLeft ?? 0,
  WEIGHTS.indexOf(answer.weight),
  CURLS.indexOf(answer.curl),
  cm(answer.from),
  cm(answer.to),
  ...stones.flatMap(({ team, x, y }) => [team, cm(x), cm(y)]),
];

export function unpack(packed: Packed): Puzzle {
  const [kind, foundBy, least, most, lead, endsLeft, weight, curl, from, to, ...rest] = packed;
  const theme = THEMES[kind!]!;
  return {
    stones: Array.from({ length: rest.length / 3 }, (_, at) => ({
      team: rest[3 * at] === 1 ? 1 : 2,
      x: rest[3 * at + 1]! / 100,
      y: rest[3 * at + 2]! / 100,
    })),
    goal: theme === "freeze" ? FREEZING : { least, ...(most !== NO_BOUND && { most }) },
    answer: { weight: WEIGHTS[weight!]!, curl: CURLS[curl!]!, from: from! / 100, to: to! / 100 },
    theme,
    foundBy: foundBy!,
    ...(endsLeft! > 0 && { stakes: { lead: lead!, endsLeft: endsLeft! } }),
  };
}
