/** The endless run's idea of how good this device's player is, on the scale of the puzzles' ratings. */
import { clamp } from "../../../shared/math.ts";
import { type Puzzle, ratingOf, type Theme } from "../../../shared/puzzles/puzzle.ts";
import { recallJson, remember } from "../../device/storage.ts";

const LEVEL = { first: 500, least: 500, most: 2300, step: 120 } as const;
/** What a puzzle is worth when it is made with the first try, the second or the third. */
const WORTH = [1, 0.75, 0.5];
/** The next puzzle is picked from this many puzzles nearest to the player's level. */
const NEAREST = 12;

interface Progress {
  readonly level: number;
  /** The numbers of the puzzles that are finished, the latest last. */
  readonly done: readonly number[];
}

export function progress(): Progress {
  const { level, done } = Object(recallJson("puzzles")) as Partial<Progress>;
  return {
    level: clamp(Number(level) || LEVEL.first, LEVEL.least, LEVEL.most),
    done: Array.isArray(done) ? done.filter(Number.isInteger) : [],
  };
}

/** Moves the level as Elo's method would. A puzzle that has been finished before does not move it. */
export function finish(number: number, puzzle: Puzzle, tries: readonly boolean[]): void {
  const { level, done } = progress();
  const expected = 1 / (1 + 10 ** ((ratingOf(puzzle) - level) / 400));
  const change = done.includes(number)
    ? 0
    : LEVEL.step * ((WORTH[tries.indexOf(true)] ?? 0) - expected);
  const next = {
    level: Math.round(level + change),
    done: [...done.filter((each) => each !== number), number],
  };
  remember("puzzles", JSON.stringify(next));
}

/** Once a theme has been played through, its puzzles come round again, the oldest first. */
export function nextNumber(puzzles: readonly Puzzle[], theme: Theme | undefined): number {
  const { level, done } = progress();
  const fits = (number: number): boolean =>
    number in puzzles && (!theme || puzzles[number]!.theme === theme);
  const gap = (number: number): number => Math.abs(ratingOf(puzzles[number]!) - level);
  const fresh = [...puzzles.keys()]
    .filter((number) => fits(number) && !done.includes(number))
    .toSorted((a, b) => gap(a) - gap(b))
    .slice(0, NEAREST);
  return fresh[Math.floor(Math.random() * fresh.length)] ?? done.find(fits)!;
}
