import { PUZZLES } from "./collection.ts";
import { weekdayOf } from "./days.ts";
import { isLastStone, ratingOf, type Puzzle } from "./puzzle.ts";

/**
 * Daily puzzles come from this many at the start of the collection, so that adding more changes no day. For
 * the same reason these must not be mined again.
 */
const POOL = 1000;
/** A prime above any band's size, which makes the weeks go through all of a band in no plain order. */
const STRIDE = 251;

const ranked = PUZZLES.slice(0, POOL)
  .filter(isLastStone)
  .toSorted((a, b) => ratingOf(a) - ratingOf(b));

/** Monday's is from the easiest seventh, and Sunday's from the hardest. */
export function puzzleOn(day: number): Puzzle {
  const size = Math.floor(ranked.length / 7);
  const weekday = weekdayOf(day);
  const week = (day - weekday + 3) / 7;
  return ranked[weekday * size + ((((week * STRIDE) % size) + size) % size)]!;
}
